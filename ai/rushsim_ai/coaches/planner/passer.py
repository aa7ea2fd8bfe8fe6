"""What the passer may do with the ball now."""

import numpy as np

import rushsim
from rushsim_ai.toolkit.drills import PASSER, lengths
from rushsim_ai.toolkit.pairs import Array

# A candidate from 1 to 7 throws to that slot.
AS_PLANNED, WAIT, SCRAMBLE, THROW_AWAY = 0, *range(rushsim.TEAM_SIZE, rushsim.TEAM_SIZE + 3)
WAIT_TICKS = 4
PATIENCE = 0.1  # points; a rollout lets him read alone after a wait, but he will be helped again

# A first guess at the points that each choice adds to the plan's own, which spares most rollouts.
# It is a least-squares fit to rollouts of the shipped playbook. The columns are the `_cues`.
GUESSES = {
    "throw": (0.2, -0.25, -0.08, -0.13, 0.04),
    WAIT: (-0.85 + PATIENCE, -0.05, -0.04, 0.16, 0.0),
    SCRAMBLE: (-1.1, 0.15, -0.2, 0.0, 0.25),
    THROW_AWAY: (-0.5, -0.15, -0.1, -0.1, 0.0),
}
OPEN_YARD = 0.07  # what a throw gains by each yard of the receiver's openness
COVERED, WIDE_OPEN, UNHURRIED = -5.0, 2.0, 5.0  # yards, past which more makes no difference
TRUST = 8  # rollouts for which a guess counts
HOPELESS = -0.4  # a guess that is not worth a rollout
SECOND = 10  # ticks


def _cues(views: rushsim.Views, openness: Array, target: Array) -> Array:
    """[games, 5]: 1, whether the plan is about to throw, how open its man is, the yards from the
    passer to the nearest free defender, and the seconds since the snap."""
    gaps = lengths(views.positions[:, rushsim.DEFENSE_PLAYERS] - views.positions[:, [PASSER]])
    room = np.where(views.rivals[:, rushsim.DEFENSE_PLAYERS] < 0, gaps, UNHURRIED).min(axis=1)
    planned = np.where(target >= 0, openness[np.arange(len(views)), target], 0)
    cues = (
        np.ones(len(views)),
        target >= 0,
        planned,
        np.minimum(room, UNHURRIED),
        views.tick / SECOND,
    )
    return np.column_stack(cues)


class Reads:
    """The passer's candidates in games where he is at a choice point, and a guess at each.

    Where the clock `is_pressing`, the guesses know too little to rule any out.
    """

    def __init__(self, views: rushsim.Views, is_pressing: Array) -> None:
        record = views.book.record[0]
        branches = views.option_branches[:, PASSER]
        actions = record["steps"]["action"][record["branches"]["goto"][branches]]
        runs = (actions == rushsim.Action.SCRAMBLE.value) & (branches >= 0)
        self.run_option = runs.argmax(axis=1)
        self.is_open = np.ones((len(views), THROW_AWAY + 1), bool)
        self.is_open[:, 1:WAIT] = views.looking[:, 1:]
        self.is_open[:, SCRAMBLE] = runs.any(axis=1)
        choice, games = views.choices[:, PASSER], np.arange(len(views))
        self.is_open[:, THROW_AWAY] = self.is_open[:, WAIT] = choice >= 0
        target = np.where(choice >= 0, views.option_targets[games, PASSER, choice], -1)
        self.is_open[games[target > 0], target[target > 0]] = False  # that is the plan's own

        openness = views.openness.clip(COVERED, WIDE_OPEN)
        guesses = (_cues(views, openness, target)[:, None] * [*GUESSES.values()]).sum(axis=2)
        throws = guesses[:, :1] + OPEN_YARD * openness[:, 1:]
        self.guesses = np.column_stack([PATIENCE * (choice < 0), throws, guesses[:, 1:]])
        self.is_open &= (self.guesses > HOPELESS) | is_pressing[:, None]

    def tell(self, orders: rushsim.Orders, rows: Array, candidates: Array) -> None:
        orders.throw(np.where((candidates > AS_PLANNED) & (candidates < WAIT), candidates, -1))
        orders[candidates == THROW_AWAY].throw("away")
        orders.choose(PASSER, np.where(candidates == SCRAMBLE, self.run_option[rows], -1))
        orders.hold(PASSER, np.where(candidates == WAIT, WAIT_TICKS, 0))
