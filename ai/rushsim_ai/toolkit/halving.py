"""Successive halving: try every candidate a little, drop the worst, and try the rest again."""

from collections.abc import Callable

import numpy as np

from rushsim_ai.toolkit.pairs import Array


def successive_halving(
    run: Callable[[int, Array], Array],
    alive: Array,
    rounds: int,
    keep: Callable[[int, Array], Array],
) -> Array:
    """The last scores, which are -inf for the dropped. Candidates are on the last axis.

    `run(round, alive)` tries those that are left and returns everyone's score so far.
    `keep(round, alive)` says how many enter each round after the first. Ties keep the earlier.
    """
    scores = np.where(alive, run(0, alive), -np.inf)
    for number in range(1, rounds):
        alive = alive & (np.argsort(np.argsort(-scores, kind="stable")) < keep(number, alive))
        scores = np.where(alive, run(number, alive), -np.inf)
    return scores
