"""How each receiver looks from the pocket, for the coaches who pick one."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.toolkit.drills import PASSER, is_scrimmage, lengths
from rushsim_ai.toolkit.pairs import Array

AHEAD = 1.0  # seconds: a pass goes to about where the receiver's run would take him by then
END_LINE = float(rushsim.FIELD_LENGTH + rushsim.END_ZONE)


class Cue(IntEnum):
    """What is measured of a throw, in yards and yards a second."""

    DEPTH = 0  # of the point `AHEAD` of him
    DISTANCE = 1  # from the passer to that point
    ROOM = 2  # from that point to the nearest boundary
    OPENNESS = 3  # the engine's figure
    SEPARATION = 4  # from the nearest free defender
    HELP = 5  # from the next one
    CUSHION = 6  # how much deeper than him that nearest one is
    SPEED = 7
    LEG = 8  # left to run before his route breaks or ends
    TURN = 9  # his speed away from the end of that leg
    PRESSURE = 10  # from the passer to the nearest free defender


CUES = len(Cue)


class Targets(NamedTuple):
    """The receivers to whom the passer could throw, in the games that were asked about."""

    rows: Array
    slots: Array
    cues: Array  # [targets, Cue]

    def by_slot(self, values: Array, games: int) -> Array:
        """[games, 8], with minus infinity for those who are no target."""
        spread = np.full((games, rushsim.TEAM_SIZE), -np.inf)
        spread[self.rows, self.slots] = values
        return spread


def is_reading(views: rushsim.Views) -> Array:
    """Whether the passer has the ball at a choice point that names a receiver."""
    reading: Array = is_scrimmage(views) & views.can_throw & (views.options[:, PASSER] > 0)
    reading[reading] = (views[reading].option_targets[:, PASSER] >= 0).any(axis=1)
    return reading


def targets_of(views: rushsim.Views) -> Targets:
    each = rows, slots = np.nonzero(np.isfinite(views.openness))
    at, going, passer = views.positions[each], views.velocities[each], views.positions[rows, PASSER]
    ahead, leg = at + AHEAD * going, views.goals[each] - at
    speed, leg_yards = lengths(going), np.maximum(lengths(leg), 0.1)
    x, y = (views.origin[rows] + ahead).T

    defenders = views.positions[rows, rushsim.DEFENSE_PLAYERS]
    is_free = views.rivals[rows, rushsim.DEFENSE_PLAYERS] < 0
    apart, from_passer = (
        np.where(is_free, lengths(defenders - man[:, None]), np.inf) for man in (at, passer)
    )
    nearest = defenders[np.arange(len(rows)), apart.argmin(axis=1)]
    separation, helper = np.sort(apart, axis=1)[:, :2].T

    # Past these bounds more makes no difference, and would only stretch a machine's scale.
    cues = {
        Cue.DEPTH: ahead[:, 0],
        Cue.DISTANCE: lengths(ahead - passer),
        Cue.ROOM: np.minimum(np.minimum(rushsim.HALF_WIDTH - np.abs(y), END_LINE - x), 4),
        Cue.OPENNESS: views.openness[each],
        Cue.SEPARATION: np.minimum(separation, 8),
        Cue.HELP: np.minimum(helper, 12),
        Cue.CUSHION: np.clip(nearest[:, 0] - at[:, 0], -8, 8),
        Cue.SPEED: speed,
        Cue.LEG: np.minimum(leg_yards, 10),
        Cue.TURN: speed - (going * leg).sum(axis=1) / leg_yards,
        Cue.PRESSURE: np.minimum(from_passer.min(axis=1), 5),
    }
    return Targets(rows, slots, np.stack([cues[cue] for cue in Cue], axis=1, dtype=np.float32))
