"""No test may read or write the user's own caches and saves, or open a real window."""

import os

import pytest

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RUSHSIM_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("RUSHSIM_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        yield
