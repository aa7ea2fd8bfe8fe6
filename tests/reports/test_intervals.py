import numpy as np
import pytest
from scipy import stats

from rushsim.reports.intervals import Pairs, mean_of, share_of


def test_the_percent_interval_covers_the_truth_95_times_in_100():
    rng, covered = np.random.default_rng(0), 0
    for _ in range(1000):
        pairs, shared = Pairs(), rng.poisson(3, 600)
        pairs.add(shared + rng.poisson(3, 600), shared + rng.poisson(1, 600))
        covered += pairs.percent.low < 50 < pairs.percent.high
    assert 930 < covered < 970


@pytest.mark.parametrize("wins", [0, 7, 20])
def test_win_shares_have_wilsons_interval(wins):
    expected = stats.binomtest(wins, 20).proportion_ci(method="wilson")
    assert share_of(wins, 20)[1:] == pytest.approx(tuple(expected))


@pytest.mark.parametrize("count", [2, 30])
def test_a_mean_has_students_interval(count):
    values = np.random.default_rng(0).poisson(5, (count, 3))
    expected = stats.ttest_1samp(values.ravel(), 0).confidence_interval()
    assert mean_of(values) == pytest.approx((values.mean(), *expected))
