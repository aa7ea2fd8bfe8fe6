"""Tackles made and broken, and the jukes and dives that tilt them."""

from rushsim.engine.basics.dice import chance, uniform
from rushsim.engine.basics.geometry import clamp, closest_pass, length, passes_within, unit, whole
from rushsim.engine.basics.possession import fumble, go_down
from rushsim.engine.basics.sides import first_in, opponents, player
from rushsim.engine.behaviours.running import want
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Ending, Happening, Move, Unit
from rushsim.engine.model.log import note
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import PLAYERS, TICK, f32

MOVE_TICKS = 4
MOVE_REST_TICKS = 10
DIVE_REACH = f32(0.6)  # yards that a dive adds


@inlined
def is_making(game: Game, i: int, move: Move) -> bool:
    return game.situation.tick < game.players.move_until[i] and game.players.move[i] == move


@inlined
def can_move(game: Game, i: int) -> bool:
    """Whether he could juke or dive now."""
    players, tick = game.players, game.situation.tick
    until = players.move_until[i]
    is_rested = (until == 0) | (tick >= until + MOVE_REST_TICKS)
    is_free = (tick >= players.stumble_until[i]) & (players.rival[i] < 0)
    return is_rested & is_free & (game.ball.down_at == 0)


@kernel
def begin_move(game: Game, book: Book, i: int, move: Move) -> None:
    """A juke costs speed and spoils tackles. A dive gains reach and ends on the ground."""
    if not can_move(game, i):
        return
    players, tick = game.players, game.situation.tick
    players.move[i], players.move_until[i] = move, tick + MOVE_TICKS
    if move == Move.JUKE:
        players.push_x[i] -= book.tuning.juke_cost * players.vx[i]
        players.push_y[i] -= book.tuning.juke_cost * players.vy[i]
    elif i == game.ball.holder:
        go_down(game, Ending.TACKLE.value, 2)
    else:
        players.stumble_until[i] = tick + MOVE_TICKS + MOVE_REST_TICKS


@inlined
def _wrap_up(game: Game, book: Book, i: int, j: int) -> None:
    """Tackler j has carrier i. They go down together, and a stronger man falls farther."""
    players, tuning = game.players, book.tuning
    security = (1.75 - players.skill[i]) * (0.4 + players.power[j])
    risk = tuning.fumble_chance if game.ball.running else tuning.strip_sack_chance
    if chance(game, risk * security):
        fumble(game, i, j)
        return

    game.ball.tackler = j
    go_down(
        game, Ending.TACKLE.value, whole(tuning.tackle_seconds * (0.6 + 0.8 * uniform(game)) / TICK)
    )
    drag = tuning.fall_seconds * (1.0 + players.power[i] - players.power[j]) * (0.5 + uniform(game))
    game.ball.falls_at = game.situation.tick + whole(drag / TICK)
    drag_down(game)


@kernel
def drag_down(game: Game) -> None:
    players, i, j = game.players, game.ball.holder, game.ball.tackler
    dx, dy = players.x[i] - players.x[j], players.y[i] - players.y[j]
    pull = 3.0 * (1.0 - 0.75 / length(dx, dy))
    want(game, j, 0.8 * players.vx[i] + dx * pull, 0.8 * players.vy[i] + dy * pull)


@kernel
def _try_tackle(game: Game, book: Book, i: int, j: int) -> None:
    players, tuning, tick = game.players, book.tuning, game.situation.tick
    dx, dy = players.x[j] - players.x[i], players.y[j] - players.y[i]
    dvx, dvy = players.vx[j] - players.vx[i], players.vy[j] - players.vy[i]
    is_diving = is_making(game, j, Move.DIVE)
    reach = tuning.tackle_reach + (DIVE_REACH if is_diving else 0.0)
    if not passes_within(dx, dy, -dvx * TICK, -dvy * TICK, reach):
        return
    if tick < players.stumble_until[j] and not is_diving:
        return
    edge = players.power[j] + players.skill[j] - players.power[i] - players.skill[i]
    if players.rival[j] >= 0:
        if chance(game, tuning.arm_tackle_chance * (1.0 + edge)):
            _wrap_up(game, book, i, j)
        return
    # A man who would run squarely into him has the best hold; one who only reaches has the worst.
    stretch = closest_pass(dx, dy, dvx * 0.4, dvy * 0.4) / tuning.tackle_reach
    miss = (
        tuning.missed_tackle_chance * (0.5 + stretch) * (1.0 - tuning.tackle_rating_weight * edge)
    )
    miss += tuning.juke_chance if is_making(game, i, Move.JUKE) else 0.0
    if not chance(game, clamp(miss, 0.02, 0.9)):
        _wrap_up(game, book, i, j)
        return
    note(game, Happening.TACKLE_BROKEN, i, j, 0)
    players.stumble_until[j] = tick + whole(tuning.missed_tackle_seconds / TICK)
    players.move_until[j] = min(players.move_until[j], tick)
    players.stumble_until[i] = tick + whole(tuning.broken_tackle_seconds / TICK)


@inlined
def try_tackles(game: Game, book: Book) -> None:
    players, i = game.players, player(game.ball.holder)
    if game.situation.unit == Unit.KICKOFF and not game.ball.running:
        return
    x, y, near = players.x[i], players.y[i], 0
    for j in range(PLAYERS):
        dx, dy = players.x[j] - x, players.y[j] - y
        near |= (dx * dx + dy * dy < 2.4 * 2.4) << j
    near &= opponents(i)
    while near and game.ball.holder == i and not game.ball.down_at:
        _try_tackle(game, book, i, first_in(near))
        near &= near - 1


@inlined
def dive_if_losing_him(game: Game, book: Book, i: int, runner: int) -> None:
    players = game.players
    dx, dy = players.x[runner] - players.x[i], players.y[runner] - players.y[i]
    reach = book.tuning.tackle_reach + DIVE_REACH
    if dx * dx + dy * dy < reach * reach and game.situation.tick >= game.intents.steer_until[i]:
        way_x, way_y = unit(dx, dy)
        dvx, dvy = players.vx[runner] - players.vx[i], players.vy[runner] - players.vy[i]
        if dvx * way_x + dvy * way_y > 0.0:
            begin_move(game, book, i, Move.DIVE)
