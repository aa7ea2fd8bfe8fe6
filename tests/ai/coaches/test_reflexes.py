import pytest

import rushsim
from rushsim.lab.contract import check_coach


def yards(**coaches):
    run = rushsim.simulate_plays("pro/*", reps=4, rules="arcade", seed=1, workers=1, **coaches)
    return run.plays["yards_gained"].to_numpy().mean()


def test_timed_moves_pay_on_both_sides_and_early_ones_cost():
    plain = yards()
    assert yards(offense_ai="reflexes") > 1.2 * plain
    assert yards(defense_ai="reflexes[share=0]") == plain
    assert yards(defense_ai="reflexes") < yards(defense_ai="reflexes[share=0.5]") < plain
    assert yards(defense_ai="reflexes[early=0.8]") > 1.1 * plain


def test_the_contract_holds(book):
    report = check_coach("reflexes[share=0.5]", book, plays=16, games=1)
    assert report.passed, report.findings


def test_a_share_is_from_0_to_1():
    with pytest.raises(rushsim.RushsimError, match="share"):
        yards(offense_ai="reflexes[share=25]")
