"""Sizes, axes and sentinels.

Yards and seconds. `x` runs from the offense's goal line (0) to the one it attacks (100), and `y`
from the middle of the field toward the offense's right. Players 0-7 are the offense and 8-15 the
defense; a *slot* is a player's number within his side.
"""

from collections.abc import Callable
from typing import cast

import numpy as np

f32 = cast(Callable[[float], float], np.float32)
i64 = cast(Callable[[int], int], np.int64)

SIDE = 8  # a power of two: `basics/sides.py` relies on it
PLAYERS = 2 * SIDE
ROSTER = 26  # the most that a team has
OFFENSE, DEFENSE = 0, 1
HOME, AWAY = 0, 1

PASSER = 0  # the slot that takes the snap
NOBODY = -1
ANYONE = -2  # as a receiver: whoever is most open

OFFENSE_MASK = (1 << SIDE) - 1
DEFENSE_MASK = OFFENSE_MASK << SIDE
EVERYONE = OFFENSE_MASK | DEFENSE_MASK

TICKS_PER_SECOND = 10
TICK = f32(1 / TICKS_PER_SECOND)
MAX_TICKS = 300
MAX_LEAD_IN = 150  # ticks of movement before the snap

GOAL_LINE = f32(100)
END_ZONE = f32(10)
HALF_WIDTH = f32(31.5)
HASH_MARK = f32(3.5)
UPRIGHT = f32(3.08)  # from the middle of the crossbar
CROSSBAR = f32(3.33)
GRAVITY = f32(10.73)
