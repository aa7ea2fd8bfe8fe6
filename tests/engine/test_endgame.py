"""What the shipped call sheet does when the score and the clock matter. Home has the ball."""

from functools import cache
from itertools import product

import numpy as np
import pytest

import rushsim
from rushsim.engine.model.codes import Ending, PlayType, Stage
from tests.field import BOOK, play_games

ALWAYS_KNEEL = b"""
offense: [{call: tag:kneel}]
clock: [{when: {has_ball: true}, call: slow}, {call: time-out}]
"""
GOES = {"run", "pass"}


@cache
def book_with(**rules):
    return rushsim.compile_book(rules=rushsim.load_rules().replace(**rules))


def played(book, situations, is_running=False):
    simulation = rushsim.Simulation(book, len(situations))
    starts = rushsim.game_starts(book, range(len(situations)), 1, situations)
    starts.records["situation"]["clock_running"] = is_running
    simulation.start(starts)
    simulation.advance()
    return simulation.take_log().plays


def first_plays(book, situations, is_running=False):
    rows = played(book, situations, is_running)
    return rows[rows["situation"]["play_id"] == 1]


def kinds(book, rows):
    return [book.plays[number].kind.name.lower() for number in rows["calls"]["called"][:, 0]]


def late(clock, lead, yardline, quarter=4, **more):
    score = {"home_score": 30 + lead, "away_score": 30}
    return rushsim.Situation(quarter=quarter, clock=clock, yardline=yardline, **score, **more)


CALLS = {
    "a lead is not thrown away": ({}, late(150, 3, 40, down=3), {"run"}),
    "no knee while they can stop the clock": ({}, late(80, 1, 25), {"run"}),
    "no knee in his own end zone": ({}, late(20, 1, 1, away_timeouts=0), {"run"}),
    "the last kick wins": ({}, late(4, -2, 75), {"field_goal"}),
    "or ties": ({}, late(4, -3, 75), {"field_goal"}),
    "but is not taken to lose": ({}, late(4, -4, 75), {"pass"}),
    "nor on the last down": ({}, late(100, -5, 85, down=4), {"pass"}),
    "nor in overtime": ({}, late(400, -7, 85, 5, down=4), {"pass"}),
    "one of two scores may be a kick": ({}, late(100, -10, 85, down=4), {"field_goal"}),
    "a time-out allows one more play": ({}, late(14, -3, 70, home_timeouts=1), {"pass"}),
    "without one it is time to kick": ({}, late(14, -3, 70, home_timeouts=0), {"field_goal"}),
    "time-outs make a punt safe": ({}, late(200, -7, 20, down=4), {"punt"}),
    "without them it gives up": ({}, late(200, -7, 20, down=4, home_timeouts=0), {"pass"}),
    "a short kick ends sudden death": (
        {"overtime": "sudden-death"},
        late(400, 0, 95, 5),
        {"field_goal"},
    ),
    "but not a first possession": ({}, late(400, 0, 95, 5), GOES),
    "a half with nothing to gain": ({}, late(15, 0, 10, 2, away_timeouts=0), {"qb_kneel"}),
    "three downs": ({"downs": 3}, late(60, 3, 18, down=3), {"punt"}),
    "five downs": ({"downs": 5}, late(600, 0, 18, 1, down=4), GOES),
    "one down": ({"downs": 1}, late(600, 0, 18, 1), GOES),
    "short quarters": ({"quarter_seconds": 60}, late(50, -7, 30, 3, down=4), {"pass"}),
    "no kicks": ({"kicks": False}, late(4, -2, 75), {"pass"}),
}


@pytest.mark.parametrize("case", CALLS)
def test_the_call(case):
    rules, situation, expected = CALLS[case]
    book = book_with(**rules)
    assert set(kinds(book, first_plays(book, [situation] * 20))) <= expected


@pytest.mark.parametrize(
    "rules",
    [{}, {"downs": 3}, {"warning_seconds": 0}, {"warning_seconds": 45, "slow_seconds": 25}],
    ids=str,
)
def test_a_leader_kneels_exactly_when_that_ends_the_game(rules):
    book = book_with(**rules)
    grid = product(range(1, 135), range(1, book.rules.downs + 1), range(3))
    situations = [late(t, 1, 50, down=down, away_timeouts=left) for t, down, left in grid]
    playbook = book.playbooks[0].with_files({"call-sheet.yaml": ALWAYS_KNEEL})
    knelt = played(rushsim.compile_book(playbook, rules=book.rules), situations)
    given_back = knelt["game_id"][knelt["situation"]["offense"] == 1]
    first = first_plays(book, situations)
    is_knee = np.array(kinds(book, first)) == "qb_kneel"
    assert np.array_equal(is_knee, ~np.isin(first["game_id"], given_back))


@pytest.mark.parametrize("rules", [{}, {"hurry_seconds": 25}, {"warning_seconds": 0}], ids=str)
def test_the_clock_does_not_die_in_range_of_the_winning_kick(rules):
    book = book_with(**rules)
    situations = [late(clock, -1, 80, home_timeouts=1) for clock in range(1, 130)]
    rows = played(book, situations, is_running=True)
    play = rows["outcome"]
    is_settled = (play["play_type"] == PlayType.FIELD_GOAL) | play["touchdown"]
    is_settled |= play["interception"] | play["fumble_lost"]
    assert len(set(rows["game_id"][is_settled])) >= len(situations) - 3


def test_the_kick_chance_is_what_the_kicker_makes():
    sheet = b"offense: [{when: {kick_chance: [40, 70]}, call: tag:field-goal}, {call: tag:punt}]"
    book = rushsim.compile_book(BOOK().playbooks[0].with_files({"call-sheet.yaml": sheet}))
    situations = [rushsim.Situation(yardline=yardline) for yardline in range(45, 80)] * 60
    simulation = rushsim.Simulation(book, len(situations))
    simulation.start(rushsim.play_starts(book, None, None, range(len(situations)), 1, situations))
    simulation.advance()
    plays = simulation.take_log().plays["outcome"]
    kicks = plays[plays["play_type"] == PlayType.FIELD_GOAL]
    assert len(kicks) > 200 and 0.5 < np.mean(kicks["ending"] == Ending.KICK_GOOD) < 0.68


def test_only_a_team_that_is_behind_kicks_onside():
    rows, _ = play_games(200, book_with(quarter_seconds=120))
    rows = rows[rows["situation"]["stage"] == Stage.KICKOFF]
    is_onside = rows["calls"]["called"][:, 0] == BOOK().number("kickoff/onside")
    now = rows["situation"][is_onside]
    lead = (now["score"][:, 0] - now["score"][:, 1]) * (1 - 2 * now["offense"])
    assert len(now) > 3 and (lead < 0).all() and (now["quarter"] > 2).all()
