"""Each case puts the ball somewhere in a live play, and says what the referee must call."""

import pytest

import rushsim
from rushsim.engine.model.codes import BallState, Ending, KickKind, Phase
from tests.field import BOOK

RB, DEFENDER = 1, 15


def loose(x, y, **more):
    return {
        "state": BallState.LOOSE,
        "holder": -1,
        "x": x,
        "y": y,
        "vx": 0,
        "vy": 0,
        "running": True,
    } | more


def carried(holder, x, y, **more):
    taken = {"side": 1, "exchanges": 1, "gained_x": x, "brought_out": False} if holder >= 8 else {}
    return {"holder": holder, "shown": holder, "x": x, "y": y, "running": True} | taken | more


def downed(holder, x, **more):
    return carried(holder, x, 0, down_at=1, ending=Ending.DOWNED, progress=x, **more)


CASES = {
    "the goal line is in": (
        carried(RB, 100.1, 0),
        {"ending": Ending.TOUCHDOWN, "yards_gained": 50, "points": [6, 0]},
    ),
    "the sideline comes first": (
        carried(RB, 62, 32),
        {"ending": Ending.OUT_OF_BOUNDS, "spot": 62, "first_down": True},
    ),
    "short of the goal is the 1": (downed(RB, 99.8), {"spot": 99, "touchdown": False}),
    "a dive with nobody near is no tackle": (
        downed(RB, 90) | {"ending": Ending.TACKLE},
        {"ending": Ending.DOWNED, "tackler": -1},
    ),
    "down in his own end zone": (downed(RB, -0.5), {"ending": Ending.SAFETY, "points": [0, 2]}),
    "out of the back of it": (carried(RB, -10.5, 0), {"ending": Ending.SAFETY}),
    "a takeaway downed in the end zone": (
        downed(DEFENDER, 103),
        {"ending": Ending.TOUCHBACK, "ball_side": 1},
    ),
    "a takeaway whose momentum carries him there": (
        downed(DEFENDER, 102, gained_x=97),
        {"ending": Ending.DOWNED, "ball_side": 1, "spot": 97, "return_yards": 0},
    ),
    "a takeaway run back into it": (
        downed(DEFENDER, 103, brought_out=True),
        {"ending": Ending.SAFETY, "points": [2, 0]},
    ),
    "a takeaway run all the way": (
        carried(DEFENDER, -0.2, 0, gained_x=60),
        {"points": [0, 6], "return_yards": 60},
    ),
    "a fumble through the end zone": (
        loose(110.5, 0, gained_x=98),
        {"ending": Ending.TOUCHBACK, "ball_side": 1, "fumble_lost": True},
    ),
    "a fumble out of his own end zone": (loose(-3, 32, gained_x=2), {"ending": Ending.SAFETY}),
    "a punt out of his own end zone": (
        loose(-3, 32, kick=KickKind.PUNT, side=1, exchanges=1, brought_out=False),
        {"ending": Ending.SAFETY, "points": [0, 2]},
    ),
    "a fumble forward and out": (loose(60, 32, gained_x=55), {"spot": 55, "ball_side": 0}),
    "a fumble backward and out": (loose(51, 32, gained_x=55), {"spot": 51, "ball_side": 0}),
}


@pytest.mark.parametrize("case", CASES)
def test_the_call(case):
    ball, expected = CASES[case]
    simulation = rushsim.Simulation(BOOK(), 1)
    simulation.listen(rushsim.WATCHER, ticks=[3, 4], whistle=True)
    simulation.start(
        rushsim.play_starts(BOOK(), "pro/lead", "23/cover-3", 0, 0, rushsim.Situation(yardline=50))
    )
    simulation.advance()
    game = simulation.games[0]
    for name, value in ball.items():
        game.ball[name] = value
    if (holder := ball["holder"]) >= 0:
        game.players.x[holder], game.players.y[holder] = ball["x"], ball["y"]
        game.players.vx[holder] = game.players.vy[holder] = 0
    simulation.advance(rushsim.WATCHER)
    assert game.situation.phase == Phase.WHISTLE
    assert {name: game.outcome[name].tolist() for name in expected} == expected
