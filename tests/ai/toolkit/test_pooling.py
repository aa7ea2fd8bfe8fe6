import numpy as np
import pytest

from rushsim_ai.toolkit import pooling
from rushsim_ai.toolkit.pairs import pairs_of
from rushsim_ai.toolkit.scrimmage import Scrimmage


def test_a_mean_borrows_from_like_plans_until_its_own_runs_outweigh_them():
    plans = np.array([[0] * 8, [0] * 7 + [1], [1] * 8])
    alike = pooling.likeness(plans, np.zeros(3), np.tile([[1, 0.8], [0.8, 1]], (8, 1, 1)))
    counts = np.array([[1000.0, 0, 1000]])
    good, untried, bad = pooling.smoothed(counts * [9, 0, 3], counts, alike, 6)[0]
    assert (good, bad) == pytest.approx((9, 3), abs=0.1)
    assert 7 < untried < good


def test_two_plays_are_alike_for_a_player_who_runs_the_same_path_in_both(scout):
    field = Scrimmage(scout, pairs_of(scout)[0])
    alike = pooling.player_likeness(field)[field.plays[0].lineup.roles.index("FB")]
    slants, flood, lead = (
        field.pair.ours.index(f"pro/{name}") for name in ("slants", "flood-right", "lead")
    )
    assert alike[slants, slants] == 1
    assert alike[slants, flood] > alike[slants, lead] + 0.1  # he runs to the flat in the first two
