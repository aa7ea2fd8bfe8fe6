"""A ball is put on the ground, with one man on top of it and nobody else near."""

from functools import cache

import pytest

import rushsim
from rushsim.engine.model.codes import BallState, Ending
from rushsim.engine.model.units import PLAYERS, SIDE

FUMBLER, TEAMMATE, OPPONENT = 1, 2, 15
AFTER_THE_WARNING = {"quarter": 2, "clock": 100}


@cache
def _book():
    return rushsim.compile_book(tuning={"recovery_chance": 1, "scoop_chance": 1})


def recovered(by, at, fumbler=FUMBLER, muffed=False, is_kick=False, **situation):
    """The outcome of a snap at the 50, and a fumble at the 55 that he finds at that yard line."""
    simulation = rushsim.Simulation(_book(), 1)
    simulation.listen(rushsim.WATCHER, ticks=[4], whistle=True)
    start = rushsim.Situation(yardline=50, **situation)
    simulation.start(rushsim.play_starts(_book(), "pro/lead", "23/cover-3", 0, 0, start))
    simulation.advance()
    game = simulation.games[0]
    ball, players, outcome = game.ball, game.players, game.outcome
    for i in range(PLAYERS):
        players.x[i], players.y[i] = (at, 0) if i == by else (10 + 2 * i, 30)
        players.vx[i] = players.vy[i] = 0
        players.top_speed[i] = 8 if i == by else 0.01
    ball.state, ball.since, ball.holder, ball.running = BallState.LOOSE, 0, -1, True
    ball.x, ball.y, ball.z, ball.vx, ball.vy, ball.vz, ball.gained_x = at, 0, 0, 0, 0, 0, 55
    ball.side, ball.exchanges = fumbler // SIDE, fumbler // SIDE
    outcome.fumble, outcome.fumbler, outcome.muffed = True, players.number[fumbler], muffed
    outcome.fumble_count, outcome.yards_gained = 1, 5
    outcome.kicker = players.number[0] if is_kick else -1
    simulation.advance(rushsim.WATCHER)
    return outcome


@pytest.mark.parametrize("situation", [{"down": 4}, AFTER_THE_WARNING])
def test_only_the_fumbler_advances_it_on_the_last_down_or_after_the_warning(situation):
    assert recovered(TEAMMATE, 62, **situation).spot == 55
    assert recovered(TEAMMATE, 103, **situation).spot == 55
    assert recovered(TEAMMATE, 52, **situation).spot == 52
    assert recovered(FUMBLER, 62, **situation).touchdown
    assert recovered(OPPONENT, 52, **situation).touchdown
    assert recovered(TEAMMATE, 62, muffed=True, **situation).touchdown


@pytest.mark.parametrize("situation", [{"down": 3}, {"quarter": 3, "clock": 100}])
def test_a_teammate_advances_it_at_other_times(situation):
    assert recovered(TEAMMATE, 62, **situation).touchdown


def test_the_kicking_team_advances_a_fumbled_return_but_not_a_muff():
    muff = recovered(TEAMMATE, 62, OPPONENT, muffed=True, is_kick=True)
    assert (muff.ending, muff.ball_side, muff.spot) == (Ending.DOWNED, 0, 62)
    assert recovered(TEAMMATE, 103, OPPONENT, muffed=True, is_kick=True).touchdown
    assert recovered(TEAMMATE, 62, OPPONENT, is_kick=True).touchdown


def test_the_yards_after_a_recovery_are_the_recoverers():
    outcome = recovered(TEAMMATE, 62)
    assert (outcome.yards_gained, outcome.fumbles[0].recovery_yards) == (5, 38)
    assert outcome.first_down and outcome.scorer == outcome.fumbles[0].recovered_by
    assert recovered(TEAMMATE, 103).fumbles[0].recovery_yards == 0
    assert recovered(OPPONENT, 52).return_yards == 52
