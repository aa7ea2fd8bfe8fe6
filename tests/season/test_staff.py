import numpy as np
import pytest

import rushsim
from rushsim.season.founding import league_settings
from rushsim.season.league import Fixture
from rushsim.season.season import Season
from rushsim.season.staff import file_on

GAMES = 200


class OneTrick(rushsim.BatchCoach):
    def __init__(self, offense, defense):
        self.calls = offense, defense

    def call_play(self, views, orders):
        rows = (views.stage == rushsim.Stage.SCRIMMAGE) & (views.unit == rushsim.Unit.SCRIMMAGE)
        orders[rows].call(np.take([views.book.number(c, 1) for c in self.calls], views.side[rows]))


@pytest.fixture(scope="module")
def season(small):
    return Season.new(league_settings(**small))


def first_calls(season, team, side, memories=None, opponent="them"):
    """His calls on first down, with that side of the ball, in many games."""
    book = season.book(Fixture(id=0, week=1, teams=(team, (team + 1) % 4)))
    match = rushsim.Match(book, season.staff(book, None, None), None, GAMES)
    where = rushsim.Situation(offense=("home", "away")[side])
    match.start(rushsim.play_starts(book, None, None, range(GAMES), situation=where))
    for slot in range(GAMES):
        match.recall(0, slot, memories or {}, opponent)
    match.run()
    return [book.plays[number] for number in match.take_log().plays["calls"]["called"][:, side]]


def scouted(season, offense, defense):
    book = season.book(Fixture(id=0, week=1, teams=(0, 1)))
    habit, memories = rushsim.prepare_coach(OneTrick(offense, defense), book, 1), {}
    match = rushsim.Match(book, season.staff(book, None, None), habit, 1)
    for game in range(3):
        match.start(rushsim.game_starts(book, [game]))
        match.recall(0, 0, memories, "them")
        match.run()
        memories = match.remember(0, 0)
    return memories


def test_teams_call_in_their_own_styles(season):
    passes = [sum("pass" in play.tags for play in first_calls(season, t, 0)) for t in (0, 1)]
    blitzes = [sum(play.family == "blitz" for play in first_calls(season, t, 1)) for t in (2, 3)]
    assert passes[0] > passes[1] + GAMES / 8 and blitzes[0] > blitzes[1] + GAMES / 8


def test_he_learns_a_habit_by_watching_and_holds_it_against_that_team_alone(season):
    runner = scouted(season, "pro/lead", "23/cover-3")
    passer = scouted(season, "pro/curls", "23/double-edge")
    habits = ({"pro/lead", "23/cover-3"}, runner), ({"pro/curls", "23/double-edge"}, passer)
    for calls, memories in habits:
        weights = file_on("them", memories)
        assert set(sorted(weights, key=weights.get)[-2:]) == calls
    assert first_calls(season, 0, 1, runner) != first_calls(season, 0, 1, passer)
    assert first_calls(season, 0, 1, runner, "others") == first_calls(season, 0, 1)
