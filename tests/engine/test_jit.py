"""The cache of compiled code, tried on a copy of the engine through its quickest entry point."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rushsim

PROGRAM = """
import numpy as np
from rushsim.engine.model.book import Book
from rushsim.engine.loop import start_games
from rushsim.engine.model.records import new
from rushsim.engine.model.state import Game, Start

games, starts = new(Game), new(Start)
starts["situation"]["offense"] = -1
start_games(games, np.zeros(1, np.int64), starts, new(Book))
print(games["situation"]["drive"][0], len(start_games.stats.cache_hits))
"""


@pytest.fixture
def copy(tmp_path):
    package = Path(rushsim.__file__).parent
    shutil.copytree(
        package / "engine",
        tmp_path / "rushsim/engine",
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    (tmp_path / "rushsim/__init__.py").touch()
    return tmp_path


def launch(folder, **settings):
    ours = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    command = [sys.executable, "-c", PROGRAM]
    return subprocess.Popen(
        command, cwd=folder, env=ours | settings, stdout=subprocess.PIPE, text=True
    )


def finish(process):
    """The number of the first drive, and whether the cache was used."""
    printed = process.communicate()[0]
    assert process.returncode == 0
    return [int(word) for word in printed.split()]


def test_editing_a_callee_cannot_leave_old_code_running(copy):
    together = [launch(copy), launch(copy)]
    assert [finish(process)[0] for process in together] == [1, 1]
    assert finish(launch(copy)) == [1, 1]
    callee = copy / "rushsim/engine/rules/downs.py"
    callee.write_text(callee.read_text().replace("situation.drive += 1", "situation.drive += 70"))
    assert finish(launch(copy)) == [70, 0]
    assert len(list(copy.rglob("loop.start_games*.nbi"))) == 1


def test_bounds_checking_has_a_cache_of_its_own(copy):
    finish(launch(copy))
    assert finish(launch(copy, NUMBA_BOUNDSCHECK="1")) == [1, 0]


def test_it_runs_with_nowhere_to_write(copy):
    # A file in a folder's place stops even the superuser, whom permissions do not.
    (copy / "rushsim/engine/__pycache__").touch()
    (copy / "home").touch()
    home = str(copy / "home")
    assert finish(launch(copy, HOME=home, XDG_CACHE_HOME=home)) == [1, 0]
    assert not list(copy.rglob("*.nbi"))
