"""Versions of one play against many opponents on the same dice, with no files written."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rushsim.coach.arrays import Bools, Ints
from rushsim.engine.model.codes import Unit
from rushsim.engine.model.units import OFFENSE
from rushsim.playbook import Play, Playbook, compile_book
from rushsim.playbook.editing.sketch import Shortlist
from rushsim.reports.intervals import Estimate, mean_of, share_of
from rushsim.sim.match import Match
from rushsim.sim.starts import play_starts
from rushsim.training.trials import run_trials

WAVE = 2048  # plays simulated at once; each wave has to win the GIL back from a window


@dataclass(frozen=True, eq=False)
class Outcomes:
    """Arrays of [opponent, repetition], from the offense's side. A kick counts its net yards."""

    yards: Ints
    turnovers: Bools

    @property
    def reps(self) -> int:
        return int(self.yards.shape[1])

    @property
    def mean_yards(self) -> Estimate:
        return mean_of(self.yards)

    @property
    def turnover_rate(self) -> Estimate:
        return share_of(int(self.turnovers.sum()), self.turnovers.size)

    def against(self, opponent: int) -> "Outcomes":
        return Outcomes(self.yards[[opponent]], self.turnovers[[opponent]])

    def then(self, later: "Outcomes") -> "Outcomes":
        """With more repetitions."""
        return Outcomes(
            np.hstack([self.yards, later.yards]), np.hstack([self.turnovers, later.turnovers])
        )

    def change_from(self, other: "Outcomes") -> Estimate:
        """In yards a play, paired over the repetitions that both have."""
        reps = min(self.reps, other.reps)
        return mean_of(self.yards[:, :reps] - other.yards[:, :reps])


def opponents_of(playbook: Playbook, play: Play) -> list[Play]:
    """Every play that can line up against it, but for kneels and spikes."""
    others = [p for p in playbook.plays.values() if p.side != play.side and p.unit == play.unit]
    return [other for other in others if not other.special] or others


def play_out(
    versions: Sequence[Play],
    opponents: Sequence[Play],
    reps: range,
    seed: int = 0,
    training: bool = False,
) -> list[Outcomes]:
    """The versions share an id and a formation. The dice are those of `sim plays` for that id.

    Those of a `training` run are different from any that a seed otherwise gives.
    """
    first, *rest = versions
    twins = [replace(play, id=f"{play.id}*{k}") for k, play in enumerate(rest)]
    book = compile_book(Shortlist([first, *twins, *opponents]))
    theirs = np.array([[book.number(other.id)] for other in opponents])
    offense, defense = (first.id, theirs) if first.side == OFFENSE else (theirs, first.id)
    starts = play_starts(book, offense, defense, np.array(reps), seed, training=training)
    match = Match(book, None, None, min(WAVE, len(starts)), log=False)
    shape, found = (len(opponents), len(reps)), []
    for play in (first, *twins):
        starts.records["called"][:, play.side] = book.number(play.id)
        results = run_trials(match, starts, None, False, None).results
        yards = results.yards.astype(np.int64)
        if play.unit != Unit.SCRIMMAGE:
            yards += results.outcome["kick_distance"] - results.outcome["return_yards"]
        found.append(Outcomes(yards.reshape(shape), results.turnover.reshape(shape)))
    return found
