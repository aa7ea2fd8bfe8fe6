"""Name the defense's system and call its counter.

After Visser, Drücker, Hübner, Schmidt and Weland, "Recognizing Formations in Opponent Teams".
"""

from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

import rushsim
from rushsim_ai.coaches.formation_coach.network import Network
from rushsim_ai.coaches.formation_coach.snapshots import TICKS, take_snapshots
from rushsim_ai.coaches.formation_coach.training import (
    FURTHEST,
    kinds_of,
    learn_counters,
    learn_systems,
)
from rushsim_ai.toolkit.drills import TURNOVER_YARDS, affordable, numbers_of
from rushsim_ai.toolkit.pairs import Array

QUICK_PLAYS = 25_000
PRIOR = 8.0  # the snapshots that an even spread over the defense's plays counts for
FADING = 0.98  # of the tally at each call, so that he follows an opponent who changes
FIRST_DOWN_YARDS = (3.0, 7.0, 22.0)  # what a conversion adds, by down
LEAD_POINTS = 28.0  # a lead that would double the cost of a turnover
CLOSING_SECONDS = 120  # at the end of a half the call sheet knows the clock better


class FormationModel(NamedTuple):
    arrays: rushsim.Model
    network: Network
    ours: Array  # numbers in the book
    theirs: Array


class FormationCoach(rushsim.BatchCoach):
    """Tallies the defense's systems with a neural network, and calls the play that beats them."""

    sides = ("offense",)
    wake_at = TICKS

    def __init__(
        self,
        threshold: Annotated[float, Field(ge=0, le=1)] = 0.8,
        plays: Annotated[int, Field(ge=200, le=1_000_000)] = 50_000,
    ) -> None:
        """An output must be above `threshold` to count, so at 1 he recognizes nothing."""
        self.threshold, self.plays = threshold, plays

    def train(self, scout: rushsim.Scout) -> rushsim.Model:
        plays = affordable(scout, self.plays, QUICK_PLAYS)
        return learn_systems(scout, plays) | learn_counters(scout, 3 * plays)

    def load(self, arrays: rushsim.Model, book: rushsim.CompiledBook, team: int) -> FormationModel:
        ours = numbers_of(book, arrays["ours"], team)
        theirs = numbers_of(book, arrays["theirs"], 1 - team)
        return FormationModel(arrays, Network.of(arrays), ours, theirs)

    def begin(self, size: int) -> None:
        self.tally = np.zeros((size, len(self.model.theirs)))

    def new_games(self, slots: Array) -> None:
        self.tally[slots] = 0

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        arrays = self.model.arrays
        rows, snapshots = take_snapshots(views)
        outputs = self.model.network.outputs(snapshots.grids)
        named, rating = outputs.argmax(axis=1), outputs.max(axis=1)
        kinds = kinds_of(snapshots, named, arrays["usual_boxes"])
        is_sure = rating > self.threshold
        rows, named, rating = rows[is_sure], named[is_sure], rating[is_sure]
        self.tally[views.slots[rows]] += arrays["plays_by_kind"][named, kinds[is_sure]]
        orders[rows].note(lambda k: f"Sees {arrays['systems'][named[k]]}: {rating[k]:.0%}")

    def call_play(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        rows = np.flatnonzero(_is_ordinary(views))
        views, orders, arrays = views[rows], orders[rows], self.model.arrays
        tally = self.tally[views.slots]
        self.tally[views.slots] *= FADING
        belief = tally + PRIOR / tally.shape[1]
        belief /= belief.sum(axis=1, keepdims=True)
        gains = (_gains(views, arrays) * belief[:, None]).sum(axis=2)
        calls = self.model.ours[gains.argmax(axis=1)]
        orders.call(calls)
        systems, system_of, ids = arrays["systems"], arrays["system_of"], views.book.ids

        def reason(k: int) -> str:
            if not tally[k].any():
                return f"Nothing recognized yet: {ids[calls[k]]}"
            shares = np.bincount(system_of, belief[k])
            return f"Expects {systems[shares.argmax()]} ({shares.max():.0%}): {ids[calls[k]]}"

        orders.note(reason)


def _is_ordinary(views: rushsim.Views) -> Array:
    """Downs on which the call sheet would not kick, kneel or spike."""
    is_closing = (views.quarter != 1) & (views.quarter != 3) & (views.clock <= CLOSING_SECONDS)
    is_scrimmage = views.stage == rushsim.Stage.SCRIMMAGE.value
    ordinary: Array = is_scrimmage & (views.down < views.book.rules.downs) & ~is_closing
    return ordinary


def _gains(views: rushsim.Views, arrays: rushsim.Model) -> Array:
    """[games, our plays, their plays], in yards, for the down, the distance and the score."""
    downs_left = np.minimum(views.book.rules.downs - views.down, len(FIRST_DOWN_YARDS))
    conversion = np.array(FIRST_DOWN_YARDS)[-downs_left][:, None, None]
    risk = TURNOVER_YARDS * (1 + np.clip(views.lead / LEAD_POINTS, -0.5, 0.5))[:, None, None]
    reaches = arrays["reaches"][np.clip(views.to_go, 1, FURTHEST) - 1]
    yards = arrays["yards"][np.clip(views.to_goal, 1, FURTHEST) - 1]
    gains: Array = yards + conversion * reaches - risk * arrays["turnovers"]
    return gains
