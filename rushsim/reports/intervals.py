"""95% confidence intervals of means, shares and paired differences.

Each takes its values as independent. Plays or games that share a seed are not, so they are added
up first and count as one value.
"""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

Z = NormalDist().inv_cdf(0.975)
LARGE = 500  # from this count Student's t is within 0.3% of Z, and scipy is slow to import
DOUBT = 0.125  # added to the scatter of shares, lest a few seeds that agree by chance seem certain


class Estimate(NamedTuple):
    """The bounds are None when there is too little to tell."""

    value: float
    low: float | None
    high: float | None

    def __format__(self, form: str) -> str:
        bounds = "" if self.low is None else f" ({self.low:{form}} to {self.high:{form}})"
        return f"{self.value:{form}}{bounds}"

    def columns(self, name: str) -> dict[str, float | None]:
        return {name: self.value, f"{name}_low": self.low, f"{name}_high": self.high}


def _t_interval(value: float, scatter: float, count: int) -> Estimate:
    """`scatter` is the sum of `count` squared deviations from the mean."""
    if count < 2:
        return Estimate(value, None, None)
    factor = Z
    if count < LARGE:
        from scipy.special import stdtrit

        factor = float(stdtrit(count - 1, 0.975))
    reach = factor * sqrt(max(scatter, 0) / (count - 1) / count)
    return Estimate(value, value - reach, value + reach)


def mean_of(values: ArrayLike) -> Estimate:
    flat = np.ravel(values).astype(float)
    return _t_interval(float(flat.mean()), float(flat.var()) * flat.size, flat.size)


def share_of(successes: float, count: float) -> Estimate:
    """Wilson's score interval, which stays honest near 0 and 1."""
    share, pull = successes / count, Z * Z / count
    middle = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return Estimate(share, min(max(middle - reach, 0), share), max(min(middle + reach, 1), share))


@dataclass
class Pairs:
    """Running sums over independent pairs of whole numbers, such as one pair for each seed.

    `a` and `b` are two coaches' outcomes, or a total and the number of plays or games in it.
    """

    size: int = 1  # plays whose outcomes are added up in each
    count: int = 0
    a: int = 0
    b: int = 0
    aa: int = 0
    ab: int = 0
    bb: int = 0

    def add(self, a: ArrayLike, b: ArrayLike) -> None:
        a, b = np.broadcast_arrays(np.asarray(a, np.int64), np.asarray(b, np.int64))
        self.count += len(a)
        self.a += int(a.sum())
        self.b += int(b.sum())
        self.aa += int(a @ a)
        self.ab += int(a @ b)
        self.bb += int(b @ b)

    @property
    def difference(self) -> Estimate:
        """For one play."""
        total, scatter = self.a - self.b, self.aa - 2 * self.ab + self.bb
        scatter_a_play = (scatter - total * total / self.count) / self.size**2
        return _t_interval(total / self.plays, scatter_a_play, self.count)

    @property
    def plays(self) -> int:
        return self.count * self.size

    @property
    def ratio(self) -> Estimate:
        """Of all a to all b, by the delta method."""
        return _t_interval(self.a / self.b, self._ratio_scatter, self.count)

    @property
    def percent(self) -> Estimate | None:
        """The difference as a percentage of b. None unless b is positive."""
        if self.b <= 0:
            return None
        return _t_interval(100 * (self.a / self.b - 1), 100**2 * self._ratio_scatter, self.count)

    @property
    def share(self) -> Estimate:
        """The ratio where a is a part of b: Wilson's interval, for as many independent trials as
        would scatter this much, and for at least one a pair."""
        share = self.a / self.b
        most = (self.count - 1) * share * (1 - share)  # if every pair were all or nothing
        trials = self.count * max((most + DOUBT) / (self._ratio_scatter + DOUBT), 1)
        return share_of(share * trials, trials)._replace(value=share)

    @property
    def _ratio_scatter(self) -> float:
        a, b = self.a, self.b
        return (self.aa * b * b - 2 * self.ab * a * b + self.bb * a * a) * self.count**2 / b**4


class GameRecord:
    """One side's results in whole games. A tie counts as half a win."""

    def __init__(self) -> None:
        self.wins = self.losses = self.ties = 0
        self._half_wins, self._margins = Pairs(), Pairs()

    def add(self, margins: ArrayLike) -> None:
        """His points less the other side's, as [games on one seed, seed]."""
        points = np.atleast_2d(margins)
        self.wins += int((points > 0).sum())
        self.losses += int((points < 0).sum())
        self.ties += int((points == 0).sum())
        self._half_wins.add((np.sign(points) + 1).sum(axis=0), 2 * len(points))
        self._margins.add(points.sum(axis=0), len(points))

    @property
    def win_share(self) -> Estimate | None:
        return self._half_wins.share if self._half_wins.b else None

    @property
    def margin(self) -> Estimate | None:
        """In points a game."""
        return self._margins.ratio if self._margins.b else None
