"""The rows and columns of a setplay's table.

A state is a play, one of its choice points, the moment and the set of transitions that are open.
Action 0 takes the first of them, as the plan would, and 1 waits. The rest take the other open ones
in order, and then the closed ones.
"""

import numpy as np

from rushsim_ai.toolkit.pairs import Array

WAIT = 1
MOST_OPTIONS, MOST_STEPS = 16, 1 << 17
# Without a clock a wait leads back to the same state, which hides that the rush is closing in.
MOMENT_TICKS, MOMENTS = 4, 16
_SHAPE = (1 << 13, MOST_STEPS, MOMENTS, 1 << MOST_OPTIONS)


def states_of(places: Array, steps: Array, ticks: Array, is_open: Array) -> Array:
    """`places` count through the table's plays, and `is_open` is [decisions, options]."""
    masks = (is_open << np.arange(MOST_OPTIONS)).sum(axis=1)
    moments = np.minimum(ticks // MOMENT_TICKS, MOMENTS - 1)
    return np.asarray(np.ravel_multi_index((places, steps, moments, masks), _SHAPE), np.int64)


def parts_of(states: Array) -> tuple[Array, Array, Array, Array]:
    places, steps, moments, masks = np.unravel_index(states, _SHAPE)
    is_open = (masks[:, None] >> np.arange(MOST_OPTIONS) & 1).astype(bool)
    return places, steps, moments * MOMENT_TICKS, is_open


def options_of(actions: Array, is_open: Array) -> Array:
    """The option that each action takes, or -1 for a wait."""
    order = np.argsort(~is_open, axis=1, kind="stable")
    taken = np.take_along_axis(order, np.maximum(actions - 1, 0)[:, None], axis=1)[:, 0]
    return np.where(actions == WAIT, -1, taken)
