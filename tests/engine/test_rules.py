"""Each case ends a down with a made-up outcome, and says how the game must stand after it."""

import pytest

import rushsim
from rushsim.engine.model.codes import Ending, Phase, Stage
from tests.field import BOOK

HOME, AWAY = 0, 1
SCRIMMAGE, KICKOFF, TRY = Stage.SCRIMMAGE, Stage.KICKOFF, Stage.TRY


def tackled(spot, first_down=False, ending=Ending.TACKLE):
    return {"ending": ending, "spot": spot, "first_down": first_down}


def taken(spot, ending=Ending.TACKLE, points=0):
    return {"ending": ending, "spot": spot, "ball_side": 1, "points": (0, points)}


def won_back(spot):
    return tackled(spot) | {"exchanges": 2}


def scored(points, ending=Ending.TOUCHDOWN):
    return {"ending": ending, "spot": 100, "points": (points, 0)}


TOUCHDOWN, FIELD_GOAL = scored(6), scored(3, Ending.KICK_GOOD)
EXTRA_POINT, NO_GOOD = scored(1, Ending.KICK_GOOD), taken(80, Ending.KICK_MISSED)
SAFETY = {"ending": Ending.SAFETY, "spot": 0, "points": (0, 2)}
TOUCHBACK = taken(100, Ending.TOUCHBACK)
OVER = {"phase": Phase.OVER}
LAST_SECOND, OVERTIME = {"quarter": 4, "clock": 1}, {"quarter": 5}

CASES = {
    "a gain": ({}, [tackled(29)], {"down": 2, "to_go": 6, "yardline": 29, "offense": HOME}),
    "a loss": ({}, [tackled(20)], {"down": 2, "to_go": 15, "yardline": 20}),
    "first and goal": ({"yardline": 80}, [tackled(94, True)], {"down": 1, "to_go": 6}),
    "turnover on downs": ({"down": 4}, [tackled(30)], {"offense": AWAY, "down": 1, "yardline": 70}),
    "an interception": ({}, [taken(45)], {"offense": AWAY, "yardline": 55, "to_go": 10}),
    "a fumble through the end zone": (
        {"yardline": 95},
        [TOUCHBACK],
        {"offense": AWAY, "yardline": 20},
    ),
    "a pick six": (
        {},
        [taken(0, Ending.TOUCHDOWN, 6)],
        {"offense": AWAY, "stage": TRY, "score": [0, 6]},
    ),
    "a safety": (
        {"yardline": 1},
        [SAFETY],
        {"offense": HOME, "stage": KICKOFF, "yardline": 20, "score": [0, 2]},
    ),
    "a touchback on the kickoff": ({}, [FIELD_GOAL, TOUCHBACK], {"offense": AWAY, "yardline": 25}),
    "an onside kick recovered": (
        {},
        [FIELD_GOAL, tackled(47)],
        {"offense": HOME, "down": 1, "yardline": 47},
    ),
    "a try run back": (
        {},
        [TOUCHDOWN, taken(0, Ending.TOUCHDOWN, 2)],
        {"offense": HOME, "stage": KICKOFF, "score": [6, 2]},
    ),
    "a quarter ends in mid-drive": (
        {"clock": 1},
        [tackled(29)],
        {"quarter": 2, "clock": 900, "down": 2},
    ),
    "halftime": (
        {"quarter": 2, "clock": 1, "home_timeouts": 0},
        [tackled(29)],
        {"quarter": 3, "stage": KICKOFF, "offense": HOME, "timeouts": [3, 3]},
    ),
    "a fourth-down touchdown as time expires gets its try": (
        LAST_SECOND | {"down": 4, "away_score": 7},
        [TOUCHDOWN],
        {"stage": TRY, "quarter": 4, "clock": 0, "phase": Phase.OFFENSE_CALL},
    ),
    "and the try forces overtime": (
        LAST_SECOND | {"away_score": 7},
        [TOUCHDOWN, EXTRA_POINT],
        {"quarter": 5, "clock": 600, "stage": KICKOFF, "timeouts": [2, 2]},
    ),
    "or is missed": (
        LAST_SECOND | {"away_score": 7},
        [TOUCHDOWN, NO_GOOD],
        OVER | {"score": [6, 7]},
    ),
    "a safety on the last play wins": (
        LAST_SECOND | {"home_score": 1},
        [SAFETY],
        OVER | {"score": [1, 2]},
    ),
    "a safety on the last play ties": (LAST_SECOND | {"home_score": 2}, [SAFETY], {"quarter": 5}),
    "a turnover on downs in a tied overtime": (
        OVERTIME | {"down": 4},
        [tackled(30)],
        {"offense": AWAY, "phase": Phase.OFFENSE_CALL},
    ),
    "and then any score wins": (OVERTIME | {"down": 4}, [tackled(30), FIELD_GOAL], OVER),
    "the first score in overtime can be answered": (
        OVERTIME,
        [TOUCHDOWN, EXTRA_POINT, TOUCHBACK, TOUCHDOWN],
        {"stage": TRY, "score": [7, 6], "phase": Phase.OFFENSE_CALL},
    ),
    "an answer that falls short ends it": (
        OVERTIME,
        [TOUCHDOWN, EXTRA_POINT, TOUCHBACK, FIELD_GOAL],
        OVER,
    ),
    "an answer that goes ahead needs no try": (OVERTIME, [FIELD_GOAL, TOUCHBACK, TOUCHDOWN], OVER),
    "a turnover on downs by the team behind ends it": (
        OVERTIME,
        [FIELD_GOAL, TOUCHBACK, *[tackled(25)] * 4],
        OVER | {"score": [3, 0]},
    ),
    "the third down of that drive does not": (
        OVERTIME,
        [FIELD_GOAL, TOUCHBACK, *[tackled(25)] * 3],
        {"down": 4, "phase": Phase.OFFENSE_CALL},
    ),
    "a safety on the first drive of overtime": (OVERTIME, [SAFETY], OVER),
    "overtime runs out tied": (OVERTIME | {"clock": 1}, [tackled(29)], OVER | {"score": [0, 0]}),
    "a start in overtime from behind goes on": (
        OVERTIME | {"away_score": 3},
        [tackled(29)],
        {"down": 2, "phase": Phase.OFFENSE_CALL},
    ),
    "until that drive fails": (OVERTIME | {"away_score": 3, "down": 4}, [tackled(29)], OVER),
    "or goes ahead": (OVERTIME | {"away_score": 3}, [TOUCHDOWN], OVER),
    "a start late in a tied overtime": (OVERTIME | {"overtime_possessions": 2}, [FIELD_GOAL], OVER),
    "a muffed punt is a possession": (OVERTIME, [won_back(70), FIELD_GOAL], OVER),
    "and ends the drive of a team that is behind": (
        OVERTIME | {"away_score": 3},
        [won_back(70)],
        OVER,
    ),
    "the opening kicker receives after halftime": (
        {"quarter": 2, "clock": 1, "opening_kicker": "home"},
        [tackled(29)],
        {"quarter": 3, "offense": AWAY},
    ),
    "no try follows a winning touchdown": (LAST_SECOND, [TOUCHDOWN], OVER | {"score": [6, 0]}),
    "nor one that falls short": (LAST_SECOND | {"away_score": 9}, [TOUCHDOWN], OVER),
    "but a lead of two could be run back": (
        LAST_SECOND | {"away_score": 4},
        [TOUCHDOWN],
        {"stage": TRY, "phase": Phase.OFFENSE_CALL},
    ),
    "and the first half always has its try": (
        {"quarter": 2, "clock": 1},
        [TOUCHDOWN],
        {"stage": TRY, "quarter": 2},
    ),
    "out of bounds is timed at the whistle": (
        {"quarter": 4, "clock": 303},
        [tackled(26, ending=Ending.OUT_OF_BOUNDS)],
        {"clock": 298, "clock_running": False},
    ),
    "an incompletion stops the clock": (
        {},
        [tackled(25, ending=Ending.INCOMPLETE)],
        {"clock": 895},
    ),
    "a tackle does not": ({}, [tackled(26)], {"clock": 868, "clock_running": True}),
    "the two-minute warning": (
        {"quarter": 4, "clock": 135, "home_score": 40},
        [tackled(26)],
        {"clock": 120, "clock_running": False},
    ),
    "out of bounds late stops it": (
        {"quarter": 4, "clock": 100},
        [tackled(26, ending=Ending.OUT_OF_BOUNDS)],
        {"clock": 95},
    ),
    "a trailing defense takes a time-out": (
        {"quarter": 4, "clock": 100, "home_score": 3},
        [tackled(26)],
        {"clock": 95, "timeouts": [3, 2]},
    ),
}


def after(situation, downs, book):
    simulation = rushsim.Simulation(book, 1)
    simulation.listen(rushsim.WATCHER, calls=True, ticks=[0])
    simulation.start(rushsim.game_starts(book, [0], situation=rushsim.Situation(**situation)))
    game = simulation.games[0]
    simulation.advance()
    for outcome in downs:
        while game.situation.phase != Phase.LIVE:
            assert game.situation.phase != Phase.OVER
            simulation.advance(rushsim.WATCHER)
        fields = outcome | {"ticks": 40}
        game.ball.exchanges = fields.pop("exchanges", fields.get("ball_side", 0))
        for name, value in fields.items():
            game.outcome[name] = value
        game.situation.phase = Phase.WHISTLE
        simulation.advance(rushsim.WATCHER)
    return game.situation


@pytest.mark.parametrize("case", CASES)
def test_standard_rules(case):
    situation, downs, expected = CASES[case]
    standing = after(situation, downs, BOOK())
    assert {name: standing[name].tolist() for name in expected} == expected


@pytest.mark.parametrize(
    ("rules", "situation", "downs", "expected"),
    [
        ({"overtime": "none"}, LAST_SECOND, [tackled(29)], OVER),
        ({"overtime": "sudden-death"}, OVERTIME, [FIELD_GOAL], OVER),
        (
            {"kicks": False},
            {},
            [TOUCHDOWN, tackled(99)],
            {"offense": AWAY, "stage": SCRIMMAGE, "yardline": 25},
        ),
        ({"kicks": False}, {}, [SAFETY], {"offense": AWAY, "stage": SCRIMMAGE, "score": [0, 2]}),
        ({"downs": 3}, {"down": 3}, [tackled(30)], {"offense": AWAY}),
    ],
)
def test_other_rules(rules, situation, downs, expected):
    book = rushsim.compile_book(rules=rushsim.load_rules().replace(**rules))
    standing = after(situation, downs, book)
    assert {name: standing[name].tolist() for name in expected} == expected
