"""An SVM decides whether to throw, after "Alice2022: Team Description Paper", section 4."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

import rushsim
from rushsim_ai.coaches.throw_svm import judges
from rushsim_ai.coaches.throw_svm.formula import pass_success
from rushsim_ai.coaches.throw_svm.shots import THINKING_TICKS, sample_shots
from rushsim_ai.toolkit.drills import PASSER
from rushsim_ai.toolkit.pairs import Array
from rushsim_ai.toolkit.targets import Cue, Targets, is_reading, targets_of

CATCH_YARDS = 6.0  # what a catch is worth beyond its depth: the run after it, and a safe down
FIRST_DOWN_YARDS = 3.0
MISS_YARDS = 7.0  # what a throw that is not caught costs, for the risk of an interception
WANTED_YARDS = 8.0  # while he has time, he waits for a throw that promises this much
HURRIED = 4.5  # yards from a free rusher
PATIENCE_TICKS = 36


class ThrowSvm(rushsim.BatchCoach):
    """Throws when a support vector machine expects a catch that is worth it, and else waits."""

    sides = ("offense",)
    wake_at = THINKING_TICKS

    def __init__(
        self,
        judge: Literal["svm", "formula"] = "svm",
        threshold: Annotated[float, Field(ge=0, le=1)] = 0.3,
        shots: Annotated[int, Field(ge=50, le=20_000)] = 4000,
    ) -> None:
        """He orders no throw whose chance, as the `judge` has it, is under `threshold`."""
        self.judge, self.threshold, self.shots = judge, threshold, shots

    def train(self, scout: rushsim.Scout) -> rushsim.Model:
        def build() -> rushsim.Model:
            shots = sample_shots(scout, self.shots, "throw-svm")
            if not len(shots.cues):  # a playbook without passes
                return {}
            return judges.fit_machine(shots) | judges.fit_formula(shots)

        plays = [scout.plays("offense"), scout.opponent_plays("defense")]
        return scout.cached("throw-svm", [plays, scout.rules], build, {"shots": self.shots})

    def _chances(self, views: rushsim.Views, targets: Targets) -> Array:
        if self.judge == "svm":
            return judges.machine_chances(self.model, targets.cues)
        return judges.formula_chances(self.model, pass_success(views, targets))

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        rows = np.flatnonzero(is_reading(views))
        if not len(rows) or not self.model:
            return
        views, orders, games = views[rows], orders[rows], len(rows)
        targets = targets_of(views)
        chances = self._chances(views, targets)
        gains = np.where(chances >= self.threshold, _gains(views, targets, chances), -np.inf)
        gains = targets.by_slot(gains, games)

        # Once he is hurried any gain will do, and with none the plan takes over.
        pressure = targets.by_slot(targets.cues[:, Cue.PRESSURE], games).max(axis=1)
        has_time = (pressure >= HURRIED) & (views.tick < PATIENCE_TICKS)
        wanted = np.minimum(WANTED_YARDS, views.to_goal / 2) * has_time
        throws = np.flatnonzero(gains.max(axis=1) >= wanted)
        slots = gains.argmax(axis=1)[throws]
        orders[has_time].hold(PASSER, THINKING_TICKS.step)
        orders[throws].throw(slots)
        chance = targets.by_slot(chances, games)[throws, slots]
        roles, formations = views.book.roles, views.formation[throws]
        orders[throws].note(lambda k: f"Throw to {roles[formations[k]][slots[k]]}: {chance[k]:.0%}")


def _gains(views: rushsim.Views, targets: Targets, chances: Array) -> Array:
    """The yards that each throw promises."""
    yards = np.minimum(targets.cues[:, Cue.DEPTH] + CATCH_YARDS, views.to_goal[targets.rows])
    yards += FIRST_DOWN_YARDS * (yards >= views.to_go[targets.rows])
    gains: Array = chances * yards - (1 - chances) * MISS_YARDS
    return gains
