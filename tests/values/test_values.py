import re
from pathlib import Path

import numpy as np
import pytest

import rushsim
from rushsim import Situation
from rushsim.engine.model.codes import TempoCode
from rushsim.testing import make_view, make_views
from rushsim.values import solving
from rushsim_ai.coaches.equilibrium import Equilibrium
from tests.ai.conftest import copy_playbook


def rises(measure, *situations):
    return (np.diff(measure(situations)) > 0).all()


def test_points_rise_with_field_position_downs_and_time(values):
    assert rises(values.expected_points, *(Situation(yardline=y) for y in (5, 30, 60, 85, 99)))
    assert rises(values.expected_points, *(Situation(down=d, yardline=50) for d in (4, 3, 2, 1)))
    assert abs(values.expected_points(Situation(quarter=2, clock=1))[0]) < 0.5


@pytest.mark.parametrize("quarter", [1, 2, 3, 4])
def test_the_chance_of_winning_rises_with_the_lead(values, quarter):
    leads = (Situation(quarter=quarter, home_score=s, away_score=10) for s in (0, 7, 10, 14, 24))
    assert rises(values.win_probability, *leads)


def test_time_outs_help_the_team_that_needs_the_ball(values):
    late = {"quarter": 4, "clock": 55, "home_score": 2}
    chances = [values.win_probability(Situation(**late, away_timeouts=n))[0] for n in (3, 0)]
    assert chances[0] < 0.99 < chances[1]


def test_values_are_worked_out_once(values, book, monkeypatch):
    monkeypatch.setattr(rushsim.Match, "step", None)
    assert rushsim.learn_values(book).expected_points(Situation()) == values.expected_points(
        Situation()
    )


def test_a_view_is_valued_like_its_situation(values, book):
    view = make_view(book=book, side="defense", yardline=70)
    assert values.expected_points(view) == pytest.approx(
        values.expected_points(Situation(yardline=70))
    )


@pytest.mark.parametrize("where", [None, "midfield", [], [50]])
def test_what_is_no_situation_is_refused(values, where):
    with pytest.raises(rushsim.RushsimError, match="of a Situation"):
        values.win_probability(where)


def test_plays_are_worth_what_they_do_for_the_chance_of_winning(values, book):
    plays = ["power/dive", "split/verticals"], ["31/quarters"]
    results = rushsim.Scout(book).run_plays(*plays, 150).results
    is_incomplete = results.pass_attempt & ~results.complete_pass & ~results.interception
    is_short = ~results.pass_attempt & ~results.turnover & (results.yards <= 2)
    early = values.worth(Situation(), results)
    assert early[results.turnover].mean() < early[is_incomplete].mean() < 0
    assert early[results.first_down].mean() > 0
    costs = [
        worth[is_short].mean() - worth[is_incomplete].mean()
        for worth in (
            values.worth(
                Situation(quarter=4, clock=55, home_timeouts=0, away_timeouts=0, **score), results
            )
            for score in ({"away_score": 4}, {"home_score": 4, "down": 3})
        )
    ]
    assert costs[0] < 0 < costs[1]


@pytest.mark.parametrize(
    ("situation", "call"),
    [
        ({}, None),
        ({"down": 4, "to_go": 1, "yardline": 55}, None),
        ({"down": 4, "to_go": 25, "yardline": 20}, "punt/punt"),
        ({"down": 4, "to_go": 20, "yardline": 80}, "field-goal/kick"),
        (
            {"quarter": 4, "clock": 2, "yardline": 80, "away_score": 2, "home_timeouts": 0},
            "field-goal/kick",
        ),
        (
            {"quarter": 4, "clock": 20, "down": 4, "to_go": 15, "yardline": 80, "away_score": 6},
            None,
        ),
        ({"quarter": 4, "clock": 30, "home_score": 3, "away_timeouts": 0}, "victory/kneel"),
        ({"quarter": 5, "down": 4, "to_go": 9, "yardline": 90}, "field-goal/kick"),
    ],
)
def test_kicks_and_kneels(values, book, situation, call):
    number = values.special_calls(make_views(1, book=book, **situation))[0]
    assert (book.ids[number] if number >= 0 else None) == call


def test_the_team_that_is_behind_saves_time(values):
    late = {"quarter": 4, "clock": 50, "yardline": 40}
    assert values.tempos(Situation(**late, away_score=4, home_timeouts=0))[0] == TempoCode.HURRY
    assert values.tempos(Situation(**late, home_score=4, down=2))[1] == TempoCode.TIME_OUT
    assert values.tempos(Situation(**late, away_score=4))[1] == TempoCode.NORMAL


def test_the_better_team_is_the_favourite_on_both_sides_of_the_ball(small_setting):
    rules = rushsim.load_rules().replace(quarter_seconds=60, overtime_seconds=60)
    weak = rushsim.load_team("harbor").adjusted(speed=-30, power=-30, skill=-30)
    values = rushsim.learn_values(
        rushsim.compile_book(small_setting["playbook"], away_team=weak, rules=rules)
    )
    for quarter in (1, 3, 5):
        home, away = (
            values.win_probability(Situation(team, quarter=quarter, yardline=50))[0]
            for team in ("home", "away")
        )
        assert home > away + 0.05


def test_one_play_with_three_downs_and_no_kicks_is_solved(tmp_path, monkeypatch):
    monkeypatch.setitem(solving.BUDGETS, True, (1, 3000, 3000))
    rules = rushsim.load_rules("no-kicks").replace(downs=3, quarter_seconds=45, overtime="none")
    book = rushsim.compile_book(
        copy_playbook(tmp_path / "book", ["pro/curls"], ["23/cloud"]), rules=rules
    )
    solution = rushsim.solve(book, quick=True)
    assert solution.usual_mix(Situation(), "offense") == pytest.approx(1)
    assert rises(solution.win_probability, Situation(), Situation(yardline=95))
    coach = rushsim.prepare_coach(Equilibrium(quick=True), book)
    plays = rushsim.Scout(book).run_games(4, coach)[1].plays
    assert (plays["situation"]["unit"] == rushsim.Unit.SCRIMMAGE).all()


def test_too_many_matchups_are_refused_at_once(book, monkeypatch):
    monkeypatch.setattr(solving, "MOST_MATCHUPS", 8)
    with pytest.raises(rushsim.RushsimError, match="9 matchups, and at most 8"):
        rushsim.solve(book)


def test_the_documented_coach_plays(book, values):
    page = (Path(__file__).parents[2] / "docs/values.md").read_text("utf-8")
    names = {"__name__": "example"}
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], names)
    coach = names["Analyst"]()
    coach.model = values
    plays = rushsim.Scout(book).run_games(2, coach)[1].plays
    assert (plays["situation"]["unit"] == rushsim.Unit.KICKOFF).any()


def test_the_odds_of_outcomes_value_plays_on_another_down(values, book):
    here, there = Situation(), Situation(down=3, to_go=4)
    plays = rushsim.Scout(book).run_plays(["power/dive", "power/mesh"], ["23/pinch"], 100)
    results = plays.results[:, 0]
    odds = values.outcome_odds(here, results)
    assert odds.sum(axis=1) == pytest.approx(1)
    exact = values.worth(there, results).mean(axis=1)
    assert odds @ values.outcome_worth(there)[0] == pytest.approx(exact, abs=0.03)
