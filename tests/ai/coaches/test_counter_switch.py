import pytest

import rushsim
from rushsim.lab.contract import check_coach

SPEC = "counter-switch[budget=200,situational=false]"


@pytest.fixture(scope="module")
def counter(book):
    return rushsim.prepare_coach(SPEC, book, team=1)


def test_it_allows_far_less_than_the_baseline(run, counter):
    allowed = run(reps=40, opponent=counter).results.yards.mean()
    assert allowed < run(reps=40).results.yards.mean() - 1


def test_it_names_the_offensive_play(run, counter):
    calls = run(reps=8, opponent=counter).log.plays["calls"]
    assert (calls["recognized"][:, 1] == calls["called"][:, 0]).mean() > 0.8
    assert (calls["switched_to"][:, 0] == -1).all()


def test_it_passes_the_contract(book):
    report = check_coach(SPEC, book, plays=24, games=1)
    assert report.passed, report
