"""Jukes, stiff-arms, dives, swats and lunges. Each pays for a moment, and costs if it is wasted."""

from rushsim.engine.basics.geometry import (
    ahead,
    free_opponents,
    gap,
    length,
    nearest,
    sign,
    ticks_in,
    unit,
)
from rushsim.engine.basics.possession import go_down
from rushsim.engine.basics.sides import first_in
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Ending, Move
from rushsim.engine.model.state import Game
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import f32

MOVE_TICKS = 4
MOVE_REST_TICKS = 10
MOVE_RANGE = f32(3)  # yd from the carrier within which a move tells on a tackler
DIVE_REACH = f32(0.6)  # yd that a dive adds
DIVE_TICKS = 2  # for which a carrier is in the air
STANDING = f32(0.5)  # yd/s upfield that give a course to a man who has none


@inlined
def is_making(game: Game, i: int, move: Move) -> bool:
    return game.situation.tick < game.players.move_until[i] and game.players.move[i] == move


@inlined
def can_move(game: Game, i: int) -> bool:
    """Whether he could begin a move now."""
    players, tick = game.players, game.situation.tick
    until = players.move_until[i]
    is_rested = (until == 0) | (tick >= until + MOVE_REST_TICKS)
    is_free = (tick >= players.stumble_until[i]) & (players.rival[i] < 0)
    return is_rested & is_free & (game.ball.down_at == 0)


@inlined
def _sidestep(game: Game, tuning: Tuning, i: int, side: int) -> None:
    """Step across his course: to that side in y or, with none, away from the nearest tackler."""
    players, ball = game.players, game.ball
    way_x, way_y = unit(players.vx[i] + STANDING * ahead(i), players.vy[i])
    j, _ = nearest(players, free_opponents(game, i), players.x[i], players.y[i])
    away = (players.y[i] - players.y[j]) * way_x - (players.x[i] - players.x[j]) * way_y
    across = tuning.juke_speed * sign(f32(side) * way_x if side else away)
    along = length(players.vx[i], players.vy[i]) * (1.0 - tuning.juke_cost)
    ball.sidestep_vx = along * way_x - across * way_y
    ball.sidestep_vy = along * way_y + across * way_x


@kernel
def begin_move(game: Game, book: Book, i: int, move: int, side: int) -> None:
    """Only the man with the ball can juke or stiff-arm, and only the others swat or lunge."""
    players, tick, has_ball = game.players, game.situation.tick, i == game.ball.holder
    is_his = move == Move.DIVE or has_ball == (move == Move.JUKE or move == Move.STIFF_ARM)
    if not is_his or not can_move(game, i):
        return
    players.move[i], players.move_until[i] = move, tick + MOVE_TICKS
    if move == Move.JUKE:
        _sidestep(game, book.tuning, i, side)
    elif move == Move.STIFF_ARM:
        players.push_x[i] -= book.tuning.stiff_arm_cost * players.vx[i]
        players.push_y[i] -= book.tuning.stiff_arm_cost * players.vy[i]
    elif move != Move.DIVE:
        game.schedule.reaching |= 1 << i
    elif has_ball:
        go_down(game, Ending.TACKLE.value, DIVE_TICKS)
    else:
        players.stumble_until[i] = tick + MOVE_TICKS + MOVE_REST_TICKS


@kernel
def lose_balance(game: Game, book: Book) -> None:
    """Those whose swat or lunge has run out need a moment to recover."""
    players, tick, reaching = game.players, game.situation.tick, game.schedule.reaching
    while reaching:
        i = first_in(reaching)
        reaching &= reaching - 1
        if tick >= players.move_until[i]:
            game.schedule.reaching &= ~(1 << i)
            if i != game.ball.tackler and i != game.ball.holder:
                until = tick + ticks_in(book.tuning.overreach_seconds)
                players.stumble_until[i] = max(players.stumble_until[i], until)


@inlined
def is_faked_out(game: Game, i: int, runner: int) -> bool:
    """Whether a juke has frozen this tackler, as it does one who is close in front of it."""
    players = game.players
    if not is_making(game, runner, Move.JUKE):
        return False
    is_in_front = (players.x[i] - players.x[runner]) * ahead(runner) > 0.0
    return is_in_front and gap(players, i, runner) < MOVE_RANGE


@inlined
def dive_if_losing_him(game: Game, book: Book, i: int, runner: int) -> None:
    players = game.players
    dx, dy = players.x[runner] - players.x[i], players.y[runner] - players.y[i]
    reach = book.tuning.tackle_reach + DIVE_REACH
    if dx * dx + dy * dy < reach * reach and game.situation.tick >= game.intents.steer_until[i]:
        way_x, way_y = unit(dx, dy)
        dvx, dvy = players.vx[runner] - players.vx[i], players.vy[runner] - players.vy[i]
        if dvx * way_x + dvy * way_y > 0.0:
            begin_move(game, book, i, Move.DIVE.value, 0)
