"""Key areas bias the passer's choice.

After Cheng and others, "YuShan2023 Team Description Paper for RoboCup2023".
"""

from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import Field

import rushsim
from rushsim_ai.coaches.pass_zones.densities import cells_of, directions_of, key_areas
from rushsim_ai.coaches.pass_zones.passes import passes_in_run, play_for_passes
from rushsim_ai.toolkit.drills import PASSER, affordable
from rushsim_ai.toolkit.targets import AHEAD, is_reading, targets_of

WINDUP = 0.3  # seconds from the order to the throw
QUICK_GAMES = 500
LOYALTY = 1.0  # yards by which another must beat the plan's receiver


class PassZones(rushsim.BatchCoach):
    """Learns where the passes of scoring drives go, and prefers the receiver who is there."""

    sides = ("offense",)
    wake_at_choices = True

    def __init__(
        self,
        bias: Annotated[float, Field(ge=0, le=100)] = 3.0,
        failures: bool = True,
        games: Annotated[int, Field(ge=1, le=100_000)] = 1000,
        run: Path | None = None,
    ) -> None:
        """`bias` is the best area's worth in yards of openness. `run` replaces the `games`."""
        self.bias, self.failures, self.games, self.run = bias, failures, games, run

    def train(self, scout: rushsim.Scout) -> rushsim.Model:
        games = affordable(scout, self.games, QUICK_GAMES)

        def learn() -> rushsim.Model:
            passes = passes_in_run(self.run) if self.run else play_for_passes(scout, games)
            return {"areas": key_areas(passes, self.failures, scout.rng("subclasses"))}

        if self.run:
            arrays = learn()
            if not arrays["areas"].any():
                raise rushsim.RushsimError(f"{self.run} has too few passes: play more games.")
            return arrays
        books = [scout.playbook, scout.opponent_playbook, scout.rules, scout.team]
        options = {"failures": self.failures, "games": games}
        return scout.cached("pass-zones", books, learn, options)

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        rows = np.flatnonzero(is_reading(views) & (views.choices[:, PASSER] >= 0))
        if not len(rows):
            return
        views, orders, games = views[rows], orders[rows], np.arange(len(rows))
        planned = views.option_targets[games, PASSER, views.choices[:, PASSER]]
        targets = targets_of(views)
        each = targets.rows, targets.slots
        ends = views.positions[each] + (WINDUP + AHEAD) * views.velocities[each]
        directions = directions_of(views.positions[targets.rows, PASSER], ends)
        keys = self.model["areas"][(directions, *cells_of(ends))]
        scores = targets.by_slot(views.openness[each] + self.bias * keys, len(rows))
        best = scores.argmax(axis=1)
        is_better = scores[games, best] > scores[games, planned] + LOYALTY
        told = np.flatnonzero((planned >= 0) & is_better)
        orders[told].throw(best[told])
        roles, formations = views.book.roles, views.formation
        areas = targets.by_slot(keys, len(rows))

        def reason(k: int) -> str:
            row = told[k]
            new, old = (roles[formations[row]][slots[row]] for slots in (best, planned))
            return f"{new}, not {old}: area {areas[row, best[row]]:+.1f}"

        orders[told].note(reason)
