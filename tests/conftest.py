"""Shared fixtures. No test may touch the user's own caches and saves, or open a real window."""

import os

import numpy as np
import pytest

import rushsim
from rushsim.engine.model.units import HOME
from rushsim.sim.match import Match
from rushsim.sim.simulation import Simulation
from rushsim.sim.starts import play_starts

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RUSHSIM_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("RUSHSIM_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def book():
    return rushsim.compile_book()


@pytest.fixture
def play(book):
    """Run one matchup with coaches, and return the log with its plays in order."""

    def run(home=None, away=None, offense="pro/curls", defense="23/cover-3", reps=4, size=256):
        coaches = [
            rushsim.prepare_coach(spec, book, team) for team, spec in enumerate((home, away))
        ]
        match = Match(book, *coaches, size)
        match.play(play_starts(book, offense, defense, np.arange(reps)))
        log = match.take_log()
        return log._replace(plays=log.plays[np.argsort(log.plays["game_id"])])

    return run


@pytest.fixture
def stopped(book):
    """A simulation of one matchup, stopped at a tick for one team."""

    def run(tick, offense="pro/curls", defense="23/cover-3", reps=1, team=HOME):
        simulation = Simulation(book, reps, frames=True)
        simulation.listen(team, ticks=range(tick, 301))
        simulation.start(play_starts(book, offense, defense, np.arange(reps)))
        simulation.advance()
        return simulation

    return run


def pytest_collection_modifyitems(items):
    """One worker compiles the engine with bounds checks while the other compiles it without."""
    items.sort(key=lambda item: item.path.name != "test_chaos.py")
