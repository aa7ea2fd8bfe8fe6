import numpy as np
import pytest

import rushsim
from rushsim_ai.studies.measures import grouped_mean


def test_copies_within_a_group_do_not_narrow_the_interval():
    shares = np.random.default_rng(0).random(40)
    grouped = grouped_mean(np.tile(shares, 5), np.tile(3 * np.arange(40), 5))
    assert grouped == pytest.approx(rushsim.mean_of(shares), abs=1e-4)
