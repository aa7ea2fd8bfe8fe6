"""Means and paired differences with their 95% intervals."""

import numpy as np
from numpy.typing import ArrayLike

import rushsim

PARTS = 10_000  # of a share, since `Pairs` adds up whole numbers


def share(hits: ArrayLike) -> rushsim.Estimate:
    return rushsim.share_of(int(np.count_nonzero(hits)), int(np.size(hits)))


def grouped_mean(shares: ArrayLike, groups: ArrayLike) -> rushsim.Estimate:
    """The mean of values from 0 to 1, where those of one group are not independent."""
    _, places, sizes = np.unique(np.ravel(groups), return_inverse=True, return_counts=True)
    pairs = rushsim.Pairs()
    pairs.add(np.rint(PARTS * np.bincount(places, np.ravel(shares))), PARTS * sizes)
    return pairs.ratio


def difference(first: ArrayLike, second: ArrayLike) -> rushsim.Estimate:
    """First less second, where the two hold the same plays on the same dice."""
    return rushsim.mean_of(np.subtract(first, second, dtype=float))


def ratio(first: ArrayLike, second: ArrayLike) -> rushsim.Estimate:
    """The sum of the first over that of the second, for whole yards on the same dice."""
    pairs = rushsim.Pairs()
    pairs.add(np.ravel(first), np.ravel(second))
    return pairs.ratio


def percent(first: ArrayLike, second: ArrayLike) -> rushsim.Estimate | None:
    """That difference for whole yards, in percent of the second. None unless this is positive."""
    pairs = rushsim.Pairs()
    pairs.add(np.ravel(first), np.ravel(second))
    return pairs.percent
