"""95% confidence intervals of means, shares and paired differences."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Z = NormalDist().inv_cdf(0.975)
LARGE = 500  # from this count Student's t is within 0.3% of Z, and scipy is slow to import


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


def mean_from_sums(total: float, squares: float, count: int) -> Estimate:
    return _t_interval(total / count, squares - total * total / count, count)


def share_of(successes: float, count: int) -> Estimate:
    """Wilson's score interval, which stays honest near 0 and 1."""
    share, pull = successes / count, Z * Z / count
    middle = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return Estimate(share, min(max(middle - reach, 0), share), max(min(middle + reach, 1), share))


@dataclass
class Pairs:
    """Running sums over pairs of outcomes: `a` with the coach and `b` with the other."""

    size: int = 1  # plays whose outcomes are added up in each
    count: int = 0
    a: int = 0
    b: int = 0
    aa: int = 0
    ab: int = 0
    bb: int = 0

    def add(self, a: NDArray[np.integer], b: NDArray[np.integer]) -> None:
        a, b = a.astype(np.int64), b.astype(np.int64)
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
        return mean_from_sums(total / self.size, scatter / self.size**2, self.count)

    @property
    def plays(self) -> int:
        return self.count * self.size

    @property
    def percent(self) -> Estimate | None:
        """The difference as a percentage of b, by the delta method. None unless b is positive."""
        if self.b <= 0:
            return None
        ratio, scale = self.a / self.b, 100 * self.count / self.b
        scatter = self.aa - 2 * ratio * self.ab + ratio * ratio * self.bb
        return _t_interval(100 * (ratio - 1), scatter * scale * scale, self.count)
