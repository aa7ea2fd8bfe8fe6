"""What each tempo leaves on the clock at the next snap."""

import numpy as np

from rushsim.coach.arrays import Array, Ints
from rushsim.engine.model.codes import TempoCode
from rushsim.engine.rules.periods import SETTING_SECONDS
from rushsim.playbook import Rules

TEMPOS = TempoCode.NORMAL, TempoCode.HURRY, TempoCode.SLOW, TempoCode.LAST_SECOND


def snap_clock(
    clock: Array | int, tempo: TempoCode | None, warning: Array | int, rules: Rules
) -> Ints:
    """0 if the period runs out. It follows the engine's `huddle` and `get_set`.

    With no tempo, the huddle is already over.
    """
    setting = min(SETTING_SECONDS, rules.hurry_seconds)
    if tempo is None:
        seconds, runs_out = np.array(0), np.array(False)
    elif tempo in (TempoCode.NORMAL, TempoCode.SLOW):
        seconds = np.array(rules.slow_seconds if tempo == TempoCode.SLOW else rules.normal_seconds)
        runs_out = seconds >= clock
    else:
        slowest = np.minimum(rules.slow_seconds, clock - 1) * (tempo == TempoCode.LAST_SECOND)
        seconds = np.maximum(slowest, rules.hurry_seconds)
        runs_out = seconds - setting >= clock
    left = np.where(runs_out, 0, np.maximum(clock - np.maximum(seconds, setting), 1))
    return np.where(clock > warning, np.maximum(left, warning), np.minimum(left, clock))
