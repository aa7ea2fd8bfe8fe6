"""95% confidence intervals from running sums."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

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


def around(value: float, scatter: float, count: int) -> Estimate:
    """`scatter` is the sum of `count` squared deviations from the mean."""
    if count < 2:
        return Estimate(value, None, None)
    factor = Z
    if count < LARGE:
        from scipy.special import stdtrit

        factor = float(stdtrit(count - 1, 0.975))
    reach = factor * sqrt(max(scatter, 0) / (count - 1) / count)
    return Estimate(value, value - reach, value + reach)


def mean_of(total: float, squares: float, count: int) -> Estimate:
    return around(total / count, squares - total * total / count, count)


def share_of(successes: float, count: int) -> Estimate:
    """Wilson's score interval, which stays honest near 0 and 1."""
    share, pull = successes / count, Z * Z / count
    middle = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return Estimate(share, min(max(middle - reach, 0), share), max(min(middle + reach, 1), share))
