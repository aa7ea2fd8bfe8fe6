"""Choose each switch by simulating it."""

from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.toolkit.drills import TURNOVER_YARDS
from rushsim_ai.toolkit.mixes import Groups
from rushsim_ai.toolkit.pairs import Array
from rushsim_ai.toolkit.race import Stakes
from rushsim_ai.toolkit.scrimmage import Scrimmage
from rushsim_ai.toolkit.switching import BUDGET, TICK, SwitchCoach, rate_plans

GROUPS = ("team",), ("backs",), ("receivers",), ("line",), ("backs", "receivers"), ("backs", "line")
APART_BUDGET = 250  # with fewer plays he could not try the mixes of more than two plays


class DownKind(NamedTuple):
    """A kind of down with its own table."""

    name: str
    situations: tuple[rushsim.Situation, ...]  # all that it serves, or it would fit one yard line
    prize: float  # what a first down or a touchdown adds, in yards
    share: float = 1 / 3  # of the budget


def _to_go(yards: range) -> tuple[rushsim.Situation, ...]:
    return tuple(rushsim.Situation(yardline=45, to_go=each) for each in yards)


def _to_goal(yards: range) -> tuple[rushsim.Situation, ...]:
    return tuple(rushsim.Situation(yardline=rushsim.FIELD_LENGTH - each) for each in yards)


SPOTS = (
    DownKind("open field", (rushsim.Situation(),), 0, share=1),
    DownKind("short yardage", _to_go(range(1, 4)), 40),
    DownKind("middle yardage", _to_go(range(4, 10)), 40),
    DownKind("red zone", _to_goal(range(5, 13)), 20),
    DownKind("goal line", _to_goal(range(1, 5)), 25),
)
OPEN_FIELD, SHORT, MIDDLE, RED_ZONE, GOAL_LINE = range(len(SPOTS))


def spots_of(views: rushsim.Views) -> Array:
    spots = np.where(views.to_goal <= 12, RED_ZONE, OPEN_FIELD)
    is_late = views.down >= max(views.book.rules.downs - 1, 2)
    spots[is_late & (views.to_go <= 9) & (spots == OPEN_FIELD)] = MIDDLE
    spots[is_late & (views.to_go <= 3)] = SHORT
    spots[views.to_goal <= 4] = GOAL_LINE
    return spots


class BestSwitch(SwitchCoach):
    """Recognizes the defense just after the snap, and makes the switch, of whichever players, that
    did best in simulation on that kind of down."""

    groups: Groups = GROUPS

    def __init__(
        self,
        tick: int = TICK,
        budget: int = BUDGET,
        turnover: float = TURNOVER_YARDS,
        situational: bool = True,
        cautious: bool = True,
        watch: bool = True,
        noise: float = 0.0,
    ) -> None:
        super().__init__(self.groups, tick, budget, cautious, watch, noise)
        if not 0 <= turnover < np.inf:
            raise rushsim.RushsimError(f"turnover is a cost of 0 yards or more, not {turnover}.")
        self.turnover, self.situational = float(turnover), situational

    def spots(self, views: rushsim.Views) -> Array:
        return spots_of(views) if self.model.worth.shape[1] > 1 else super().spots(views)

    def rate(self, field: Scrimmage) -> list[rushsim.Model]:
        budget = self.budget_of(field.scout)

        def table(spot: DownKind) -> rushsim.Model:
            stakes = Stakes(spot.situations, self.turnover, spot.prize)
            apart = budget >= APART_BUDGET
            return rate_plans(field, self.groups, apart, self.tick, stakes, budget, spot.share)

        has_time = self.situational and not field.scout.quick
        return [table(spot) for spot in (SPOTS if has_time else SPOTS[:1])]
