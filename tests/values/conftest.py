"""One small playbook and short quarters, so that everything is worked out once, and quickly."""

import pytest

import rushsim
from rushsim.values import learning
from tests.ai.conftest import copy_playbook

OFFENSE = ["power/dive", "power/mesh", "split/verticals"]
DEFENSE = ["23/pinch", "2231/press", "31/quarters"]


@pytest.fixture(scope="module", autouse=True)
def few_plays():
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(learning.PLAYS, False, 6000)
        patch.setitem(learning.KICKS, False, 1000)
        patch.setitem(learning.ENDGAMES, False, 300)
        yield


@pytest.fixture(scope="session")
def small_setting(tmp_path_factory):
    folder = copy_playbook(tmp_path_factory.mktemp("solved") / "book", OFFENSE, DEFENSE)
    return {"playbook": folder, "rules": "short-quarters"}


@pytest.fixture(scope="module")
def book(small_setting):
    return rushsim.compile_book(small_setting["playbook"], rules=small_setting["rules"])


@pytest.fixture(scope="module")
def values(book):
    return rushsim.learn_values(book)


@pytest.fixture(scope="module")
def solution(book):
    return rushsim.solve(book, quick=True)
