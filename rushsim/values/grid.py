"""The downs, distances and places at which values are worked out. Others are interpolated."""

from functools import lru_cache

import numpy as np

from rushsim.coach.arrays import Floats, Ints
from rushsim.coach.measures import FIELD_LENGTH
from rushsim.engine.model.codes import Stage
from rushsim.engine.model.records import Records, new
from rushsim.engine.model.status import GameStatus
from rushsim.playbook import Rules
from rushsim.values.outcomes import between

Spacing = tuple[tuple[int, ...], tuple[int, ...]]  # yards to goal, and to go if a first down is 10
FINE: Spacing = (
    (1, 2, 4, 7, *range(10, 50, 4), *range(50, 96, 5), 99),
    (1, 2, 3, 4, 5, 7, 10, 13, 17, 25),
)
COARSE: Spacing = (1, 4, 10, 22, 30, 34, 42, 50, 65, 80, 90, 99), (1, 3, 7, 10, 20)


class Grid:
    """Its states are the scrimmage downs, then a try, a kickoff and the kick after a safety."""

    def __init__(self, rules: Rules, spacing: Spacing) -> None:
        self.rules, self.to_goal = rules, np.array(spacing[0])
        scaled = np.round(np.array(spacing[1]) * max(rules.first_down_yards / 10, 1)).astype(int)
        self.to_go = np.unique([1, rules.first_down_yards, *scaled.clip(1, FIELD_LENGTH - 1)])
        self.shape = rules.downs, len(self.to_go), len(self.to_goal)
        down, to_go, to_goal = np.indices(self.shape).reshape(3, -1)
        self.downs = len(down)
        self.size = self.downs + 3
        self.situations = states = new(GameStatus, self.size)
        states["quarter"], states["clock"], states["one_play"] = 1, rules.quarter_seconds, True
        states["timeouts"] = rules.timeouts
        states["stage"][self.downs :] = Stage.TRY, Stage.KICKOFF, Stage.KICKOFF
        lines = rules.two_point_line, rules.kickoff_line, rules.safety_kick_line
        states["yardline"] = [*(FIELD_LENGTH - self.to_goal[to_goal]), *lines]
        states["down"][: self.downs] = down + 1
        states["to_go"][: self.downs] = np.minimum(self.to_go[to_go], self.to_goal[to_goal])
        self._corners, self._weights = self._interpolation()

    def _interpolation(self) -> tuple[Ints, Floats]:
        """By yards to go and to the goal: four states of the first down, and their weights."""
        to_go, to_goal = np.indices((FIELD_LENGTH + 1,) * 2)
        near, far, share = between(self.to_goal, to_goal)
        corners, weights = [], []
        for place, weight in ((near, 1 - share), (far, share)):
            is_goal_to_go = to_go >= np.minimum(to_goal, self.to_goal[place])
            short, long, part = between(self.to_go, np.where(is_goal_to_go, FIELD_LENGTH, to_go))
            corners += [each * len(self.to_goal) + place for each in (short, long)]
            weights += [weight * (1 - part), weight * part]
        return np.stack(corners, axis=-1), np.stack(weights, axis=-1)

    def corners(self, situations: Records) -> tuple[Ints, Floats]:
        """[situations, 4]: the states around each, and their weights."""
        place = situations["to_go"], FIELD_LENGTH - situations["yardline"]
        stage, per_down = situations["stage"], self.downs // self.rules.downs
        corners = self._corners[place] + ((situations["down"] - 1) * per_down)[:, None]
        others = np.flatnonzero(stage != Stage.SCRIMMAGE.value)
        is_kick = stage[others] == Stage.KICKOFF.value
        is_after_safety = is_kick & (situations["yardline"][others] != self.rules.kickoff_line)
        corners[others] = (self.downs + is_kick + is_after_safety)[:, None]
        return corners, self._weights[place]

    def nearest(self, situations: Records) -> Ints:
        """The most similar scrimmage down that is no nearer to the goal. A try is a last down."""
        is_down, to_goal = situations["down"] > 0, FIELD_LENGTH - situations["yardline"]
        down = np.where(is_down, situations["down"], self.rules.downs) - 1
        to_go = np.where(
            is_down & (situations["to_go"] < to_goal), situations["to_go"], FIELD_LENGTH
        )
        distance = np.searchsorted((self.to_go[1:] + self.to_go[:-1]) / 2, to_go, "right")
        places = down, distance, np.searchsorted(self.to_goal, to_goal)
        return np.asarray(np.ravel_multi_index(places, self.shape))


grid_of = lru_cache(maxsize=8)(Grid)
