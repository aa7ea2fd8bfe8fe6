"""Small playbooks, so that training is quick."""

import shutil

import pytest

import rushsim
from rushsim.playbook import data_dir

OFFENSE = ["pro/flood-right", "pro/sweep-right", "pro/slants", "split/smash"]
DEFENSE = ["23/cover-3", "23/pinch", "2231/cover-1", "2231/zero"]


def playbook_of(folder, offense, defense):
    source = data_dir("plays")
    shutil.copytree(source / "formations", folder / "formations")
    for name in ("routes.yaml", "zones.yaml"):
        shutil.copy(source / name, folder)
    (folder / "playbook.yaml").write_text("version: 1\nextends: none\n")
    for side, plays in (("offense", offense), ("defense", defense)):
        for play in plays:
            target = folder / side / f"{play}.yaml"
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source / side / f"{play}.yaml", target)
    return folder


@pytest.fixture(scope="package")
def playbook(tmp_path_factory):
    return playbook_of(tmp_path_factory.mktemp("small"), OFFENSE, DEFENSE)


@pytest.fixture(scope="package")
def book(playbook):
    return rushsim.compile_book(playbook)


@pytest.fixture(scope="package")
def runs_only(tmp_path_factory):
    folder = playbook_of(tmp_path_factory.mktemp("runs"), ["power/toss-right"], ["23/pinch"])
    return rushsim.compile_book(folder)


@pytest.fixture(scope="package")
def scout(book):
    return rushsim.Scout(book)


@pytest.fixture(scope="package")
def run(scout):
    def run(coach=None, side="offense", reps=100, offense=OFFENSE, defense=DEFENSE):
        return scout.run_plays(offense, defense, reps, side=side, stream="test", coach=coach)

    return run
