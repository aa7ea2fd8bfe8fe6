"""Versions of one play against many opponents on the same dice, with no files written."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from rushsim.coach.arrays import Array, Bools, Ints, joined
from rushsim.coach.results import Results
from rushsim.engine.model.codes import Unit
from rushsim.engine.model.records import Records
from rushsim.engine.model.status import Outcome
from rushsim.engine.model.units import OFFENSE
from rushsim.playbook import CompiledBook, Play, Playbook, Rules, compile_book, limits
from rushsim.playbook.editing.sketch import Shortlist
from rushsim.reports.intervals import Estimate, mean_of, share_of
from rushsim.sim.match import Match
from rushsim.sim.starts import Starts, play_starts
from rushsim.training.trials import run_trials

WAVE = 2048  # plays simulated at once; each wave has to win the GIL back from a window
LEAST_A_THREAD = 128  # plays
TURNOVER_YARDS = 45  # what a turnover costs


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

    def worth(self, side: int, turnover_yards: float) -> Array:
        """Of each play, in yards, to that side."""
        worth: Array = self.yards - turnover_yards * self.turnovers
        return worth if side == OFFENSE else -worth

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


@dataclass(frozen=True, eq=False)
class Contrast:
    """How an old play and a new one did on the same dice."""

    side: int
    before: Outcomes
    after: Outcomes
    turnover_yards: float

    @property
    def gain(self) -> Estimate:
        """In yards a play to the play's own side, with the cost of turnovers."""
        old, new = (
            each.worth(self.side, self.turnover_yards) for each in (self.before, self.after)
        )
        return mean_of(new - old)

    @property
    def is_confirmed(self) -> bool:
        return (self.gain.low or 0) > 0

    def __str__(self) -> str:
        what = "Yards a play" if self.side == OFFENSE else "Yards allowed a play"
        old, new = self.before, self.after
        return (
            f"On {new.yards.size:,} fresh plays of each version:\n"
            f"{what}: from {old.mean_yards:.2f} to {new.mean_yards:.2f}\n"
            f"Turnovers: from {old.turnover_rate.value:.1%} to {new.turnover_rate.value:.1%}\n"
            f"Gain, with a turnover at {self.turnover_yards:g} yards: {self.gain:+.2f}"
        )


def opponents_of(playbook: Playbook, play: Play) -> list[Play]:
    """Every play that can line up against it, but for kneels and spikes."""
    others = [p for p in playbook.plays.values() if p.side != play.side and p.unit == play.unit]
    return [other for other in others if not other.special] or others


class Conditions(NamedTuple):
    rules: Rules | None = None
    tuning: Mapping[str, float] | None = None
    workers: int = 1  # threads, which change no result


class Matchups:
    """Plays of one side and their opponents, compiled once. All meet the first one's dice."""

    def __init__(
        self,
        versions: Sequence[Play],
        opponents: Sequence[Play],
        conditions: Conditions | None = None,
    ) -> None:
        self._first, self._opponents = versions[0], opponents
        rules, tuning, self._workers = conditions or Conditions()
        room = limits.FORMATIONS - len({other.formation for other in opponents})
        self._room = min(room, limits.PLAYS - len(opponents))  # versions in a book
        self._books: list[CompiledBook] = []
        for start in range(0, len(versions), self._room):
            some = versions[start : start + self._room]
            lineups = {
                play.lineup.stances: replace(play.lineup, name=f"*{k}")
                for k, play in enumerate(some)
            }
            # The first in each book has the id that gives the dice.
            ids = [self._first.id, *(f"*/{k}" for k in range(1, len(some)))]
            twins = [
                replace(play, id=key, lineup=lineups[play.lineup.stances])
                for key, play in zip(ids, some, strict=True)
            ]
            plays = Shortlist([*twins, *opponents])
            self._books.append(compile_book(plays, rules=rules, tuning=tuning))

    def play(
        self, places: Sequence[int], reps: range, seed: int, training: bool = False
    ) -> list[Outcomes]:
        """The outcomes of the versions at those places."""
        first = self._first
        found: dict[int, Outcomes] = {}
        for number, book in enumerate(self._books):
            if not (held := [place for place in places if place // self._room == number]):
                continue
            theirs = np.array([[book.number(other.id)] for other in self._opponents])
            offense, defense = (first.id, theirs) if first.side == OFFENSE else (theirs, first.id)
            dice = play_starts(book, offense, defense, np.array(reps), seed, training=training)
            starts = dice[np.tile(np.arange(len(dice)), len(held))]
            starts.records["called"][:, first.side] = np.repeat(held, len(dice)) % self._room
            results = self._results(book, starts)
            yards = results.yards.astype(np.int64)
            if first.unit != Unit.SCRIMMAGE:
                yards += results.outcome["kick_distance"] - results.outcome["return_yards"]
            shape = (len(held), len(theirs), len(reps))
            outcomes = map(Outcomes, yards.reshape(shape), results.turnover.reshape(shape))
            found |= dict(zip(held, outcomes, strict=True))
        return [found[place] for place in places]

    def scores(self, seed: int, turnover_yards: float, places: Sequence[int], reps: range) -> Array:
        """The mean worth of each to its own side, on training dice."""
        found = self.play(places, reps, seed, training=True)
        return np.array([each.worth(self._first.side, turnover_yards).mean() for each in found])

    def _results(self, book: CompiledBook, starts: Starts) -> Results:
        def run(part: Starts) -> Records:
            match = Match(book, None, None, min(WAVE, len(part)), log=False)
            return run_trials(match, part, None, False, None).results.outcome

        count = min(self._workers, len(starts) // LEAST_A_THREAD)
        if count <= 1:
            return Results(run(starts))
        parts = [starts[rows] for rows in np.array_split(np.arange(len(starts)), count)]
        with ThreadPoolExecutor(count) as threads:
            return Results(joined(Outcome, list(threads.map(run, parts))))


def play_out(
    versions: Sequence[Play], opponents: Sequence[Play], reps: range, seed: int = 0
) -> list[Outcomes]:
    """The dice are those of `sim plays` for the first version's id."""
    return Matchups(versions, opponents).play(range(len(versions)), reps, seed)
