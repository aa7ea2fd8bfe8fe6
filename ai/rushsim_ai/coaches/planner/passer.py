"""What the passer may do with the ball now."""

import numpy as np

import rushsim
from rushsim_ai.toolkit.drills import PASSER
from rushsim_ai.toolkit.pairs import Array

# A candidate from 1 to 7 throws to that slot.
AS_PLANNED, WAIT, SCRAMBLE, THROW_AWAY = 0, *range(rushsim.TEAM_SIZE, rushsim.TEAM_SIZE + 3)
WAIT_TICKS = 4
PATIENCE = 0.06  # points; a rollout lets him read alone after a wait, but he will be helped again


class Reads:
    """The passer's candidates in games where he is at a choice point."""

    def __init__(self, views: rushsim.Views) -> None:
        record = views.book.record[0]
        branches = views.option_branches[:, PASSER]
        actions = record["steps"]["action"][record["branches"]["goto"][branches]]
        runs = (actions == rushsim.Action.SCRAMBLE.value) & (branches >= 0)
        self.run_option = runs.argmax(axis=1)
        self.is_open = np.ones((len(views), THROW_AWAY + 1), bool)
        self.is_open[:, 1:WAIT] = views.looking[:, 1:]
        self.is_open[:, SCRAMBLE] = runs.any(axis=1)
        self.is_open[:, THROW_AWAY] = self.is_open[:, WAIT] = views.choices[:, PASSER] >= 0
        self.bonus = np.zeros(self.is_open.shape)
        self.bonus[:, WAIT] = PATIENCE
        self.bonus[:, AS_PLANNED] = PATIENCE * (views.choices[:, PASSER] < 0)

    def tell(self, orders: rushsim.Orders, rows: Array, candidates: Array) -> None:
        orders.throw(np.where((candidates > AS_PLANNED) & (candidates < WAIT), candidates, -1))
        orders[candidates == THROW_AWAY].throw("away")
        orders.choose(PASSER, np.where(candidates == SCRAMBLE, self.run_option[rows], -1))
        orders.hold(PASSER, np.where(candidates == WAIT, WAIT_TICKS, 0))
