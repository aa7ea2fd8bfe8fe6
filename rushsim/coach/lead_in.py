"""The frames before tick 0. The engine works out only their two ends."""

import numpy as np

from rushsim.coach.arrays import Array, Ints, picked
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import PLAYERS, SIDE, TICK

TURNING_SPEED = 2.0  # yd/s across the field, at which a man has turned half-way to the sideline
AHEAD = np.where(np.arange(PLAYERS) < SIDE, 1.0, -1.0)


def lead_in_frames(starts: Records, snaps: Records) -> Records:
    """Each play's `lead_in` frames in turn, from its `Players` or `PlayRow` and its tick 0.

    Everybody goes along a cubic, from rest to his place and velocity at tick 0.
    """
    counts: Ints = starts["lead_in"]
    plays = np.arange(len(counts)).repeat(counts)
    frames, ticks = picked(snaps, plays), counts[plays, None]
    t = (np.arange(len(plays)) - (np.cumsum(counts) - counts)[plays])[:, None] / ticks
    seconds = ticks * TICK
    for axis in "xy":
        start = starts[f"from_{axis}"][plays]
        way, pace = frames[axis] - start, frames[f"v{axis}"] * seconds
        frames[axis] = start + t * t * (way * (3 - 2 * t) + pace * (t - 1))
        frames[f"v{axis}"] = t * (6 * way * (1 - t) + pace * (3 * t - 2)) / seconds
    face_x: Array = TURNING_SPEED * (AHEAD + t * (frames["face_x"] - AHEAD))
    face_y: Array = TURNING_SPEED * t * frames["face_y"] + frames["vy"]
    size = np.hypot(face_x, face_y)
    frames["face_x"], frames["face_y"] = face_x / size, face_y / size
    return frames
