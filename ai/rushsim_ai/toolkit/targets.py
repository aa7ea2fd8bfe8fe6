"""How each receiver looks from the pocket, for the coaches who pick one."""

import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.toolkit.drills import is_scrimmage
from rushsim_ai.toolkit.pairs import Array

PASSER = 0
WINDUP = 0.3  # seconds
END_LINE = float(rushsim.FIELD_LENGTH + rushsim.END_ZONE)


class Cue(IntEnum):
    """What is measured of a throw, in yards and yards a second."""

    DEPTH = 0  # where the ball would meet him
    ACROSS = 1
    DISTANCE = 2
    MARGIN = 3  # by which the nearest defender would be late there
    HELP = 4  # the same for the next defender
    CUSHION = 5  # how far behind the catch that nearest one is
    SEPARATION = 6  # from the nearest defender now
    LANE = 7  # from the line of the throw to the nearest defender underneath
    SPEED = 8
    LEG = 9  # left to run before his route breaks or ends
    TURN = 10  # his speed away from that point
    ROOM = 11  # from the catch to the nearest boundary
    PRESSURE = 12  # from the passer to the nearest free defender


CUES = len(Cue)


class Targets(NamedTuple):
    """The receivers who are looking for the ball, in the games that were asked about."""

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
    rows, slots = np.nonzero(views.looking & (np.arange(rushsim.TEAM_SIZE) != PASSER))
    cues = np.zeros((len(rows), CUES), np.float32)
    players = views.positions, views.velocities, views.goals, views.rivals < 0
    _measure(rows.copy(), slots.copy(), *players, views.origin, cues)
    return Targets(rows, slots, cues)


@rushsim.entry
def _measure(
    rows: Array,
    slots: Array,
    positions: Array,
    velocities: Array,
    goals: Array,
    is_free: Array,
    origin: Array,
    cues: Array,
) -> None:
    for k in range(len(rows)):
        row, r, cue = rows[k], slots[k], cues[k]
        at, going = positions[row], velocities[row]
        x, y, flight = at[r, 0], at[r, 1], 0.0
        for _ in range(2):
            flight = 0.15 + math.hypot(x - at[PASSER, 0], y - at[PASSER, 1]) / 27.0
            x = at[r, 0] + going[r, 0] * (WINDUP + flight)
            y = at[r, 1] + going[r, 1] * (WINDUP + flight)
        dx, dy = x - at[PASSER, 0], y - at[PASSER, 1]
        distance = max(math.hypot(dx, dy), 1.0)
        chase = max(flight - 0.3, 0.0)
        closing = 8.0 * chase * chase / (chase + 1.5)
        drift = WINDUP + flight - closing / 8.0

        margin = second = separation = lane = pressure = 8.0
        cushion = 0.0
        for j in range(rushsim.TEAM_SIZE, rushsim.PLAYERS):
            if not is_free[row, j]:
                continue
            to_x, to_y = at[j, 0] + going[j, 0] * drift - x, at[j, 1] + going[j, 1] * drift - y
            late = math.hypot(to_x, to_y) - closing
            if late < margin:
                margin, second, cushion = late, margin, to_x
            else:
                second = min(second, late)
            separation = min(separation, math.hypot(at[j, 0] - at[r, 0], at[j, 1] - at[r, 1]))
            off_x, off_y = at[j, 0] - at[PASSER, 0], at[j, 1] - at[PASSER, 1]
            pressure = min(pressure, math.hypot(off_x, off_y))
            off_x, off_y = off_x + 0.5 * going[j, 0], off_y + 0.5 * going[j, 1]
            along = (off_x * dx + off_y * dy) / distance
            if 3.0 < along < distance and (distance < 18.0 or along > 0.7 * distance):
                lane = min(lane, abs(off_x * dy - off_y * dx) / distance)

        leg_x, leg_y = goals[row, r, 0] - at[r, 0], goals[row, r, 1] - at[r, 1]
        leg, speed = max(math.hypot(leg_x, leg_y), 0.1), math.hypot(going[r, 0], going[r, 1])
        room = min(rushsim.HALF_WIDTH - abs(origin[row, 1] + y), END_LINE - origin[row, 0] - x)
        cue[Cue.DEPTH.value], cue[Cue.ACROSS.value], cue[Cue.DISTANCE.value] = x, y, distance
        cue[Cue.MARGIN.value], cue[Cue.HELP.value] = margin, second
        cue[Cue.CUSHION.value], cue[Cue.SEPARATION.value] = cushion, separation
        cue[Cue.LANE.value], cue[Cue.PRESSURE.value] = min(lane, 3.0), min(pressure, 5.0)
        cue[Cue.SPEED.value], cue[Cue.LEG.value] = speed, min(leg, 10.0)
        cue[Cue.TURN.value] = speed - (going[r, 0] * leg_x + going[r, 1] * leg_y) / leg
        cue[Cue.ROOM.value] = min(room, 4.0)
