import numpy as np
import pytest

from rushsim_ai.toolkit.pairs import pairs_of
from rushsim_ai.toolkit.similarity import path_features, play_distances


def test_the_features_of_an_out_route_and_of_standing_still():
    out = [(0, 0), (0, 0), (2, 0), (4, 0), (4, 3), (9, 9)]  # the last is after the whistle
    trails = np.array([[(point, (1, -2)) for point in out]] * 2, float)
    runner, stander = path_features(trails, np.array([4, 5]))[0]
    quarter = np.pi / 2
    assert runner == pytest.approx(
        [0, 0, 4, 3, 2, 0.6, 2, 0, np.arctan2(3, 4), 0, quarter, quarter, 7]
    )
    assert stander == pytest.approx([1, -2] * 4 + [0] * 5)


def test_passes_are_more_like_passes_than_like_runs(scout):
    pair = pairs_of(scout)[0]
    distances = play_distances(scout, pair)
    curls, slants, lead = (pair.ours.index(f"pro/{each}") for each in ("curls", "slants", "lead"))
    assert np.array_equal(distances, distances.swapaxes(0, 1))
    assert not distances[curls, curls].any()
    assert distances[curls, slants].mean() < distances[curls, lead].mean()
