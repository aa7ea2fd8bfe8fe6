import shutil

import pytest

import rushsim
from rushsim.playbook import data_dir


def copy_playbook(folder, offense, defense):
    """A stand-alone playbook with only those of the shipped usual plays."""
    shutil.copytree(data_dir("plays"), folder, ignore=shutil.ignore_patterns("call-sheet.yaml"))
    (folder / "playbook.yaml").write_text("extends: none\n")
    for side, kept in (("offense", offense), ("defense", defense)):
        for path in (folder / side).glob("*/*.yaml"):
            if not any(path.match(f"{each}.yaml") for each in kept):
                path.unlink()
    return str(folder)


@pytest.fixture
def playbook_of(tmp_path):
    return lambda offense, defense: copy_playbook(tmp_path / "book", offense, defense)


@pytest.fixture(scope="session")
def playbook(tmp_path_factory):
    """One pair of formations, so that training is quick."""
    return copy_playbook(tmp_path_factory.mktemp("pro") / "book", ["pro/*"], ["23/*"])


@pytest.fixture(scope="module")
def book(playbook):
    return rushsim.compile_book(playbook)


@pytest.fixture(scope="module")
def scout(book):
    return rushsim.Scout(book)


@pytest.fixture(scope="module")
def run(scout):
    """Every matchup under a coach, on dice that no coach trains on."""

    def run(coach=None, reps=40, **more):
        plays = scout.plays("offense"), scout.opponent_plays("defense")
        return scout.run_plays(*plays, reps, coach=coach, stream="test", **more)

    return run
