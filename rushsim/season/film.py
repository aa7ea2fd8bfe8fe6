"""What every staff of a league has studied: the quick solution, and film of each matchup.

The solution knows what a call is worth on each down, but has seen too little of any one matchup to
know what stops what. The film tells that, and what each play looks like.
"""

from functools import partial
from pathlib import Path

import numpy as np

from rushsim.coach.arrays import Floats, Model
from rushsim.engine.version import source_version
from rushsim.playbook import CompiledBook
from rushsim.sim.starts import Situation
from rushsim.training.scout import Progress, Scout
from rushsim.values.learning import cached, scout_for
from rushsim.values.solving import solve

PLAYS, MOST_REPS = 90_000, 60  # in all, and of one matchup
DOUBT = 20  # plays without an edge that are counted along with each matchup's
LONGEST_GAIN, TURNOVER_YARDS = 30, -20  # so that a few big plays do not decide
POINTS_A_YARD = 0.08
LOOKS, LOOK_REPS = (6, 12, 18), 2  # ticks at which he compares a play with the film
SPOT = Situation(yardline=35)


def moves_in(trail: Floats) -> Floats:
    """How far everybody has gone at each look. The last axes are time, the player and (x, y)."""
    moves: Floats = trail.take(LOOKS, axis=-3, mode="clip") - trail[..., :1, :, :]
    return moves


def _watch(scout: Scout) -> Model:
    """Both arrays begin with [the offense's call, the defense's]."""
    offense, defense = scout.plays("offense"), scout.opponent_plays("defense")
    reps = min(PLAYS // (len(offense) * len(defense)), MOST_REPS)

    def watch(play: str) -> tuple[Floats, Floats]:
        run = partial(scout.run_plays, [play], defense, situation=SPOT)
        results = run(reps).results[0]
        yards = np.where(results.turnover, TURNOVER_YARDS, np.minimum(results.yards, LONGEST_GAIN))
        trails = run(LOOK_REPS, trail=LOOKS[-1], stop=True).trail[0]
        return yards.mean(axis=1), moves_in(trails).mean(axis=1)

    yards, moves = map(np.array, zip(*scout.each("Watching film", offense, watch), strict=True))
    # What a call is worth against all alike is the solution's to say.
    edges = yards - yards.mean(axis=0) - yards.mean(axis=1, keepdims=True) + yards.mean()
    return {"edges": edges * POINTS_A_YARD * reps / (reps + DOUBT), "moves": moves}


def study(book: CompiledBook, progress: Progress | None = None) -> Model:
    """It is of two ordinary teams, so that all share it, and it is cached."""

    def report(label: str, done: int, total: int) -> None:
        if progress:
            progress(f"The coaches study the playbook, once: {label.lower()}", done, total)

    scout = scout_for(Scout(book, report=report), quick=True)
    solution, name = solve(scout, quick=True), f"film {source_version(Path(__file__).parent)}"
    return solution.arrays | cached(scout, name, True, partial(_watch, scout))
