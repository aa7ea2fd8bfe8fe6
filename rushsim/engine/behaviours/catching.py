"""Who gets a ball in the air: catches, drops, tips and interceptions."""

from rushsim.engine.basics.dice import about_one, chance, clumsiness, normal
from rushsim.engine.basics.flight import launch
from rushsim.engine.basics.geometry import (
    clamp,
    closest_pass,
    gap_to,
    is_out,
    length,
    nearest,
    scrimmage,
    ticks_in,
)
from rushsim.engine.behaviours.moves import is_making
from rushsim.engine.behaviours.openness import CATCH_HEIGHT, LEAP
from rushsim.engine.behaviours.recovery import run_with_it
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import BallState, Happening, Look, Move
from rushsim.engine.model.log import note
from rushsim.engine.model.state import Ball, Game
from rushsim.engine.model.units import (
    DEFENSE_MASK,
    EVERYONE,
    NOBODY,
    PLAYERS,
    SIDE,
    TICK,
    f32,
)

SWAT = f32(0.9)  # yards to each side that a defender can reach as the ball goes by
PASSING_BY = f32(4)  # yd that the ball can have flown since it went by him
IN_STRIDE = f32(6)  # yd/s downfield
EASY_HEIGHT = f32(0.6)  # yd above or below the chest
STRETCH_RATE = f32(1.5)
FULL_STRETCH_DROPS = f32(0.7)  # share of balls at the fingertips that get away
AT_THE_BALL = f32(0.6)  # yd within which a defender has his whole chance
BETTER_PLACED = f32(1)  # yd nearer than the receiver, at which the ball is the defender's
SKILL_WEIGHT, POWER_WEIGHT = f32(1), f32(0.4)  # share of that chance per unit of rating edge
POP_UP_CARRY, POP_UP_SPREAD, POP_UP_TICKS = f32(0.12), f32(1.5), 6  # s of its flight, yd, ticks
KNOCKED_DOWN = f32(0.15)  # share of its speed that a ball keeps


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
        x = ball.x + POP_UP_CARRY * ball.vx + POP_UP_SPREAD * normal(game)
        y = ball.y + POP_UP_CARRY * ball.vy + POP_UP_SPREAD * normal(game)
        launch(game, BallState.PASSED, x, y, CATCH_HEIGHT, POP_UP_TICKS)
        ball.cleared = EVERYONE
    else:
        _fall(game, KNOCKED_DOWN)


@kernel
def _get_a_hand_on_it(game: Game, book: Book, j: int, pick_chance: float) -> None:
    players = game.players
    if is_out(players.x[j], players.y[j]) or not chance(
        game, pick_chance * (2.0 - clumsiness(players.skill[j]))
    ):
        _tip(game, book, j, Happening.PASS_TIPPED)
        return
    game.outcome.interception, game.outcome.interceptor = True, players.number[j]
    note(game, Happening.PASS_OUTCOME_INTERCEPTION, j, NOBODY, 0)
    run_with_it(game, book, j)
    for i in range(SIDE):  # it takes the offense a moment to become a defense
        seconds = book.tuning.turnover_seconds * about_one(game, 1.0)
        players.stumble_until[i] = game.situation.tick + ticks_in(seconds)


@inlined
def _stretch(ball: Ball) -> float:
    """Yards of reach that a high or low ball costs."""
    return STRETCH_RATE * max(abs(ball.z - CATCH_HEIGHT) - EASY_HEIGHT, 0.0)


@kernel
def holds_on(game: Game, book: Book, r: int) -> bool:
    """Whether he catches a ball that nobody contests."""
    ball, players, tuning = game.ball, game.players, book.tuning
    strain = length(gap_to(players, r, ball.x, ball.y), _stretch(ball)) / tuning.catch_reach
    drop = tuning.surprise_drop_chance if ball.is_surprise else tuning.drop_chance
    drop += FULL_STRETCH_DROPS * strain * strain * strain
    return strain < 1.0 and not chance(game, drop * clumsiness(players.skill[r]))


@inlined
def _swatted(game: Game, book: Book, j: int) -> float:
    return book.tuning.swat_chance if is_making(game, j, Move.SWAT) else 0.0


@kernel
def contest_flight(game: Game, book: Book) -> None:
    """Each defender whom a low ball passes gets one chance at it."""
    ball, players, tuning = game.ball, game.players, book.tuning
    if ball.z > LEAP or ball.lands_at - game.situation.tick < 2:
        return
    for j in range(SIDE, PLAYERS):
        dx, dy = ball.x - players.x[j], ball.y - players.y[j]
        if dx * dx + dy * dy > PASSING_BY * PASSING_BY or ball.cleared >> j & 1:
            continue
        miss = closest_pass(dx, dy, -ball.vx * TICK, -ball.vy * TICK)
        if miss > SWAT:
            continue
        ball.cleared |= 1 << j
        is_ready = players.x[j] > scrimmage(game) + 1.0 and game.intents.read[j] == Look.BALL_OUT
        odds = tuning.lane_tip_chance if is_ready else tuning.line_tip_chance
        odds += _swatted(game, book, j) * (1.0 - odds)
        if chance(game, odds * (1.0 - FULL_STRETCH_DROPS * miss / SWAT)):
            _get_a_hand_on_it(game, book, j, tuning.pick_chance if is_ready else 0.0)
            return


@inlined
def _is_broken_up(game: Game, book: Book, j: int, r: int, stretch: float) -> bool:
    """Defender j's chance at a ball that is coming down. From farther off, he jars it loose."""
    ball, players, tuning = game.ball, game.players, book.tuning
    apart = length(gap_to(players, j, ball.x, ball.y), stretch)
    closeness = min((tuning.contest_reach - apart) / (tuning.contest_reach - AT_THE_BALL), 1.0)
    has_found_it = game.intents.read[j] == Look.BALL_OUT and players.rival[j] < 0
    edge = SKILL_WEIGHT * (players.skill[j] - players.skill[r])
    edge += POWER_WEIGHT * (players.power[j] - players.power[r])
    odds = tuning.breakup_chance * (1.0 if has_found_it else tuning.back_turned_breakup)
    # A long throw gives him time to get around the receiver, who on a short one shields the ball.
    depth = clamp((ball.x - scrimmage(game)) / tuning.playing_yards, 0.0, 1.0)
    odds *= tuning.quick_breakup + (1.0 - tuning.quick_breakup) * depth
    odds *= closeness * (1.0 + edge)
    if not chance(game, odds + _swatted(game, book, j) * closeness * (1.0 - odds)):
        return False
    lead = length(gap_to(players, r, ball.x, ball.y), stretch) - apart
    share = max(clamp(lead / BETTER_PLACED, 0.0, 1.0), tuning.trailing_pick_share)
    can_pick = has_found_it and apart < tuning.catch_reach and not is_making(game, j, Move.SWAT)
    _get_a_hand_on_it(game, book, j, tuning.pick_chance * share if can_pick else 0.0)
    return True


@kernel
def contest_catch(game: Game, book: Book) -> None:
    """Each defender within reach has his chance, the nearest first, and then the receiver."""
    ball, players, tuning, defenders = game.ball, game.players, book.tuning, DEFENSE_MASK
    r, apart = nearest(players, players.eligible, ball.x, ball.y)
    stretch = _stretch(ball)
    while True:
        j, defender_gap = nearest(players, defenders, ball.x, ball.y)
        if defender_gap >= tuning.contest_reach:
            break
        if _is_broken_up(game, book, j, r, stretch):
            return
        defenders &= ~(1 << j)
    if (
        apart >= tuning.catch_reach
        or is_out(players.x[r], players.y[r])
        or players.stepped_out >> r & 1
    ):
        _fall(game, 1.0)
    elif not holds_on(game, book, r):
        _tip(game, book, r, Happening.PASS_DROPPED)
    else:
        game.outcome.complete_pass, game.outcome.receiver = True, players.number[r]
        note(game, Happening.PASS_OUTCOME_CAUGHT, r, NOBODY, 0)
        is_in_stride = (
            ball.x > scrimmage(game) + tuning.in_stride_yards and players.vx[r] > IN_STRIDE
        )
        if not is_in_stride:
            players.stumble_until[r] = game.situation.tick + ticks_in(tuning.gather_seconds)
        run_with_it(game, book, r)
