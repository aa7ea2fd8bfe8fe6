"""Means and paired differences with their 95% intervals."""

import numpy as np
from numpy.typing import ArrayLike

import rushsim


def share(hits: ArrayLike) -> rushsim.Estimate:
    return rushsim.share_of(int(np.count_nonzero(hits)), int(np.size(hits)))


def difference(first: ArrayLike, second: ArrayLike) -> rushsim.Estimate:
    """First less second, where the two hold the same plays on the same dice."""
    return rushsim.mean_of(np.subtract(first, second, dtype=float))


def percent(first: ArrayLike, second: ArrayLike) -> rushsim.Estimate | None:
    """That difference for whole yards, in percent of the second. None unless this is positive."""
    pairs = rushsim.Pairs()
    pairs.add(np.ravel(first), np.ravel(second))
    return pairs.percent
