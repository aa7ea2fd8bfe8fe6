from collections import Counter

import numpy as np
import pytest

import rushsim
from rushsim.lab.contract import check_coach
from rushsim.testing import make_views, trained
from rushsim_ai.coaches.champion import Champion
from rushsim_ai.coaches.champion.calls import leaned

SMALL = {"effort": 0.1, "rollouts": 100}


@pytest.fixture(scope="module")
def champion(book):
    return rushsim.prepare_coach(Champion(**SMALL), book)


@pytest.fixture(scope="module")
def calls(book):
    model = trained(Champion(**SMALL), book).model

    def calls(go_for_it=0, **situation):
        coach = Champion(**SMALL, go_for_it=go_for_it)
        coach.model = model
        coach.begin(300)
        orders = rushsim.Orders(make_views(300, book=book, **situation))
        coach.call_play(orders.views, orders)
        return Counter(book.ids[call] if call >= 0 else None for call in orders.records["call"])

    return calls


def trap_share(log):
    texts = [line.text for notes in log.notes for line in notes if line.team == 0 and line.tick < 7]
    return np.mean([text.startswith("They read us") for text in texts])


def test_it_routs_the_baseline_and_sets_no_traps_for_it(scout, champion):
    scores, log = scout.run_games(6, champion)
    margins = scores[:, 0] - scores[:, 1]
    assert (margins > 0).sum() >= 5 and margins.mean() > 14
    assert trap_share(log) < 0.05


def test_it_sets_traps_for_an_offense_that_switches(scout, champion):
    match = scout.match(champion, "best-switch[budget=200,situational=false]", size=8)
    halves = rushsim.game_starts(scout.book, range(8), situation=rushsim.Situation(quarter=3))
    scores, log = match.play(halves), match.take_log()
    assert scores[:, 0].sum() > scores[:, 1].sum()
    assert trap_share(log) > 0.25


@pytest.mark.parametrize("side", ["offense", "defense"])
def test_its_calls_are_mixed(calls, side):
    made = calls(side=side, offense="pro/lead")
    assert None not in made
    assert len(made) >= 6
    assert max(made.values()) < 0.35 * made.total()


def test_its_calls_lean_on_the_equilibrium_and_on_their_worth():
    usual, worth = np.array([[0.8, 0.2, 0], [1 / 3] * 3]), np.array([[0, 0, 0], [0, 0.1, 0.2]])
    by_mix, by_worth = leaned(usual, worth)
    assert by_mix[0] > by_mix[1] > by_mix[2] > 0
    assert 0 < by_worth[0] < by_worth[1] < by_worth[2]


def test_it_learns_an_opponents_habit_and_calls_its_answer(book):
    coach = trained(Champion(**SMALL), book)
    views, habit, answer = make_views(400, book=book, side="defense", offense="pro/lead"), 2, 5
    table = coach.model.defense.calls
    table[:], table[answer], table[answer, habit] = 0, -0.5, 0.5

    def share_of_the_answer():
        orders = rushsim.Orders(views)
        coach.call_play(views, orders)
        return np.mean(coach.model.places[orders.records["call"]] == answer)

    coach.begin(len(views))
    before = share_of_the_answer()
    coach.seen[:, 1, :, habit] = 5
    assert share_of_the_answer() > 0.15 > 0.03 > before


@pytest.mark.parametrize(
    ("situation", "call"),
    [
        ({"down": 4, "to_go": 25}, "punt/punt"),
        ({"quarter": 4, "clock": 30, "home_score": 3, "away_timeouts": 0}, "victory/kneel"),
        ({"quarter": 4, "clock": 3, "down": 4, "to_go": 2, "yardline": 80}, "field-goal/kick"),
        ({"quarter": 2, "clock": 2, "yardline": 80}, "field-goal/kick"),
        ({"side": "defense", "offense": "punt/punt", "down": 4}, None),
    ],
)
def test_it_kicks_and_kneels_by_the_values(calls, situation, call):
    assert set(calls(**situation)) == {call}


def test_it_can_be_told_to_go_for_it_where_the_values_punt(calls):
    assert set(calls(down=4, to_go=25)) == {"punt/punt"}
    assert not {None, "punt/punt"} & set(calls(go_for_it=25, down=4, to_go=25))


def test_it_passes_the_contract(champion, book):
    report = check_coach(champion, book, plays=16, games=2)
    assert report.passed, report


@pytest.mark.parametrize("side", ["offense", "defense"])
def test_it_can_be_trained_for_one_side(scout, side):
    coach = Champion(**SMALL)
    prepared = rushsim.prepare_coach(coach, scout.book, sides=[side])
    trials = scout.run_plays(["pro/curls"], ["23/cloud"], 3, side=side, coach=prepared)
    assert len(trials.log.notes) > 0


def test_it_and_its_parts_coach_a_playbook_that_they_were_not_written_for(odd_book):
    coach = rushsim.prepare_coach("champion[effort=0.02,rollouts=100]", odd_book)
    scores, _ = rushsim.Scout(odd_book).run_games(24, coach)
    # With two plays against one defense there is little to find, so he need only hold his own.
    assert scores[:, 0].sum() > 0.75 * scores[:, 1].sum() > 0
