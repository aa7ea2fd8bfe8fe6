"""Who gets a ball that nobody holds: catches, drops, tips, interceptions and recoveries."""

from rushsim.engine.basics.dice import chance, normal
from rushsim.engine.basics.flight import launch
from rushsim.engine.basics.geometry import closest_pass, is_out, length, nearest, scrimmage, whole
from rushsim.engine.basics.possession import give_to_runner, go_down, lose_fumble
from rushsim.engine.basics.sides import side_of
from rushsim.engine.basics.steps import start_action
from rushsim.engine.behaviours.passing import CATCH_HEIGHT, LEAP
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, BallState, Ending, Happening, Kick, Look
from rushsim.engine.model.log import note
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import (
    DEFENSE,
    DEFENSE_MASK,
    EVERYONE,
    GOAL_LINE,
    NOBODY,
    OFFENSE,
    PLAYERS,
    SIDE,
    TICK,
    f32,
)

SWAT = f32(0.9)  # yards to each side that a defender can reach as the ball goes by


@kernel
def run_with_it(game: Game, book: Book, i: int) -> None:
    """He has the ball. If he took it away in his own end zone, he kneels."""
    give_to_runner(game, i)
    start_action(game, book, i, Action.CARRY, NOBODY)
    if i >= SIDE and game.ball.x > GOAL_LINE + 1.0 and not game.ball.brought_out:
        go_down(game, Ending.DOWNED.value, 6)


@inlined
def _fall(game: Game, pace: float) -> None:
    ball = game.ball
    ball.state, ball.vx, ball.vy = BallState.FALLING, ball.vx * pace, ball.vy * pace
    ball.vz = min(ball.vz, 0.0)


@kernel
def _tip(game: Game, book: Book, i: int, happening: Happening) -> None:
    """Off his hands. Now and then it pops up, and is anybody's."""
    ball = game.ball
    note(game, happening, i, NOBODY, 0)
    if chance(game, book.tuning.pop_up_chance):
        x = ball.x + 0.12 * ball.vx + 1.5 * normal(game)
        y = ball.y + 0.12 * ball.vy + 1.5 * normal(game)
        launch(game, BallState.PASSED, x, y, CATCH_HEIGHT, 6)
        ball.cleared = EVERYONE
    else:
        _fall(game, 0.15)


@kernel
def _get_a_hand_on_it(game: Game, book: Book, j: int, pick_chance: float) -> None:
    players = game.players
    if is_out(players.x[j], players.y[j]) or not chance(
        game, pick_chance * (0.3 + players.skill[j])
    ):
        _tip(game, book, j, Happening.PASS_TIPPED)
        return
    game.outcome.interception, game.outcome.interceptor = True, players.number[j]
    note(game, Happening.PASS_OUTCOME_INTERCEPTION, j, NOBODY, 0)
    run_with_it(game, book, j)


@kernel
def contest_flight(game: Game, book: Book) -> None:
    """Each defender whom a low ball passes gets one chance at it."""
    ball, players, tuning = game.ball, game.players, book.tuning
    if ball.z > LEAP or ball.lands_at - game.situation.tick < 2:
        return
    for j in range(SIDE, PLAYERS):
        dx, dy = ball.x - players.x[j], ball.y - players.y[j]
        if dx * dx + dy * dy > 16.0 or ball.cleared >> j & 1:
            continue
        miss = closest_pass(dx, dy, -ball.vx * TICK, -ball.vy * TICK)
        if miss > SWAT:
            continue
        ball.cleared |= 1 << j
        is_ready = players.x[j] > scrimmage(game) + 1.0 and game.intents.read[j] == Look.BALL_OUT
        odds = tuning.lane_tip_chance if is_ready else tuning.line_tip_chance
        if chance(game, odds * (1.0 - 0.7 * miss / SWAT)):
            _get_a_hand_on_it(game, book, j, tuning.pick_chance if is_ready else 0.0)
            return


@kernel
def contest_catch(game: Game, book: Book) -> None:
    ball, players, tuning = game.ball, game.players, book.tuning
    r, receiver_gap = nearest(players, players.eligible, ball.x, ball.y)
    j, defender_gap = nearest(players, DEFENSE_MASK, ball.x, ball.y)
    stretch = 1.5 * max(abs(ball.z - CATCH_HEIGHT) - 0.6, 0.0)
    receiver_gap, defender_gap = length(receiver_gap, stretch), length(defender_gap, stretch)

    closeness = 1.0 - defender_gap / tuning.contest_reach
    closeness *= 1.0 if game.intents.read[j] == Look.BALL_OUT and players.rival[j] < 0 else 0.5
    edge = 1.5 * (players.skill[j] - players.skill[r]) + 0.4 * (players.power[j] - players.power[r])
    if chance(game, tuning.breakup_chance * closeness * (1.0 + edge)):
        is_his_ball = defender_gap + 0.3 < receiver_gap
        _get_a_hand_on_it(game, book, j, tuning.pick_chance * (1.0 if is_his_ball else 0.3))
        return
    strain = receiver_gap / tuning.catch_reach
    drop = tuning.surprise_drop_chance if ball.is_surprise else tuning.drop_chance
    if strain >= 1.0 or is_out(players.x[r], players.y[r]) or players.stepped_out >> r & 1:
        _fall(game, 1.0)
    elif chance(game, (drop + 0.7 * strain * strain * strain) * (1.75 - players.skill[r])):
        _tip(game, book, r, Happening.PASS_DROPPED)
    else:
        game.outcome.complete_pass, game.outcome.receiver = True, players.number[r]
        note(game, Happening.PASS_OUTCOME_CAUGHT, r, NOBODY, 0)
        players.stumble_until[r] = game.situation.tick + whole(tuning.gather_seconds / TICK)
        run_with_it(game, book, r)


@inlined
def _take_loose_kick(game: Game, book: Book, i: int) -> None:
    ball = game.ball
    is_onside = ball.kick != Kick.PUNT and ball.x >= scrimmage(game) + 10.0
    is_short = ball.kick == Kick.ONSIDE
    if side_of(i) == DEFENSE:
        game.outcome.returner = game.players.number[i]
        note(game, Happening.KICK_RECEIVED, i, NOBODY, 0)
    run_with_it(game, book, i)
    if side_of(i) == OFFENSE or is_short:
        go_down(game, Ending.DOWNED.value, 3)
    if side_of(i) == OFFENSE and not is_onside:
        ball.side = DEFENSE  # the kicking team may only down it


@kernel
def scramble_for_ball(game: Game, book: Book) -> None:
    ball = game.ball
    if game.situation.tick - ball.since < 3 or ball.z > 2.0 or ball.kick == Kick.FIELD_GOAL:
        return
    i, apart = nearest(game.players, EVERYONE, ball.x, ball.y)
    if apart > 1.1 or is_out(ball.x, ball.y) or not chance(game, book.tuning.recovery_chance):
        return
    if ball.kick != NOBODY:
        _take_loose_kick(game, book, i)
        return
    if side_of(i) != ball.side:
        lose_fumble(game)
    is_kept = side_of(i) == OFFENSE
    note(
        game,
        Happening.FUMBLE_OFFENSE_RECOVERED if is_kept else Happening.FUMBLE_DEFENSE_RECOVERED,
        i,
        NOBODY,
        0,
    )
    run_with_it(game, book, i)
    if not chance(game, book.tuning.scoop_chance):
        go_down(game, Ending.DOWNED.value, 4)
