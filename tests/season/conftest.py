import pytest

import rushsim
from tests.season.leagues import small_league


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    return small_league(tmp_path_factory)


@pytest.fixture(scope="session")
def two_years(small):
    return rushsim.play_season(3, seasons=2, **small)
