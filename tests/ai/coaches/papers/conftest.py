"""Small playbooks, so that training is quick."""

import pytest

import rushsim
from tests.ai.conftest import copy_playbook

OFFENSE = ["pro/flood-right", "pro/sweep-right", "pro/slants", "split/smash"]
DEFENSE = ["23/cover-3", "23/pinch", "2231/cover-1", "2231/zero"]


@pytest.fixture(scope="package")
def playbook(tmp_path_factory):
    return copy_playbook(tmp_path_factory.mktemp("small") / "book", OFFENSE, DEFENSE)


@pytest.fixture(scope="package")
def runs_only(tmp_path_factory):
    folder = copy_playbook(
        tmp_path_factory.mktemp("runs") / "book", ["pro/sweep-right"], ["23/contain"]
    )
    return rushsim.compile_book(folder)


@pytest.fixture(scope="module")
def run(scout):
    def run(coach=None, side="offense", reps=100, offense=OFFENSE, defense=DEFENSE):
        return scout.run_plays(offense, defense, reps, side=side, stream="test", coach=coach)

    return run
