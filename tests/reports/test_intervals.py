import numpy as np
import pytest
from scipy import stats

from rushsim.reports.intervals import GameRecord, Pairs, mean_of, share_of


def test_the_percent_interval_covers_the_truth_95_times_in_100():
    rng, covered = np.random.default_rng(0), 0
    for _ in range(1000):
        pairs, shared = Pairs(), rng.poisson(3, 600)
        pairs.add(shared + rng.poisson(3, 600), shared + rng.poisson(1, 600))
        covered += pairs.percent.low < 50 < pairs.percent.high
    assert 930 < covered < 970


def covers(estimate, truth):
    return estimate.low <= truth <= estimate.high


@pytest.mark.parametrize(("seeds", "opponents"), [(10, 1), (10, 7), (50, 3)])
@pytest.mark.parametrize("edge", [0, 0.8])
def test_a_record_covers_the_truth_although_all_pairs_share_their_seeds(seeds, opponents, edge):
    rng, covered = np.random.default_rng(0), np.zeros(2)
    for _ in range(1000):
        # A seed favours one side, and the coach's own dice are the same against everybody.
        home_luck = np.array([1, -1])[:, None] * rng.normal(0, 0.6, seeds)
        luck = (
            home_luck + rng.normal(0, 0.64, (2, seeds)) + rng.normal(0, 0.48, (opponents, 2, seeds))
        )
        record = GameRecord()
        record.add(np.rint(1000 * (edge + luck)).reshape(-1, seeds))
        covered += (
            covers(record.win_share, stats.norm.cdf(edge)),
            covers(record.margin, 1000 * edge),
        )
    assert all(covered > 930) and all(covered < 980)


def test_yards_a_play_are_covered_although_games_differ_in_length_and_form():
    rng, covered = np.random.default_rng(0), 0
    for _ in range(1000):
        pairs, plays = Pairs(), rng.integers(60, 180, 20)
        pairs.add(rng.poisson(plays * rng.gamma(25, 0.2, 20)), plays)
        covered += covers(pairs.ratio, 5)
    assert 930 < covered < 970


@pytest.mark.parametrize("wins", [0, 7, 20])
def test_win_shares_have_wilsons_interval(wins):
    expected = stats.binomtest(wins, 20).proportion_ci(method="wilson")
    assert share_of(wins, 20)[1:] == pytest.approx(tuple(expected))
    for copies in (1, 6):  # games that only repeat each other add nothing
        record = GameRecord()
        record.add([[1] * wins + [-1] * (20 - wins)] * copies)
        assert record.win_share[1:] == pytest.approx(tuple(expected))


@pytest.mark.parametrize("count", [2, 30])
def test_a_mean_has_students_interval(count):
    values = np.random.default_rng(0).poisson(5, (count, 3))
    expected = stats.ttest_1samp(values.ravel(), 0).confidence_interval()
    assert mean_of(values) == pytest.approx((values.mean(), *expected))
