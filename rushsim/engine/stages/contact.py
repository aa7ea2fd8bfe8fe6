"""Stage: blocks, tackles, and bodies that get in each other's way."""

import numpy as np

from rushsim.engine.basics.geometry import clamp, gap, length, passes_within, unit
from rushsim.engine.basics.sides import first_in, first_of, opponents, player, side_of, slot_of
from rushsim.engine.behaviours.blocks import (
    BRACING,
    FIRING_OUT_TICKS,
    chip,
    engage,
    passer_adrift,
    work_block,
)
from rushsim.engine.behaviours.moves import lose_balance
from rushsim.engine.behaviours.tackling import drag_down, try_tackles
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.state import Game, Players
from rushsim.engine.model.units import PLAYERS, SIDE, TICK, f32

BODY = f32(0.6)  # yards between the middles of two players who touch
CLINCH = f32(0.45)  # and of a tackler and his man
WARNING = f32(0.3)  # seconds before a collision at which players give way
CORE = f32(0.3)  # yards within which no body can pass another
GIVING_WAY = f32(4)  # times the speed that would just do, since two share it and legs are slow
BRACED = f32(3)  # times `jostle`: twice the braking of two players who lock on
REBOUND = f32(1)  # yd/s: the most at which a hit parts them
SLIVER = f32(1e-3)  # rad: makes two who are dead on course pass on one side


@inlined
def _near(players: Players, i: int) -> int:
    """Those who are about to run into him."""
    x, y, vx, vy, near = players.x[i], players.y[i], players.vx[i], players.vy[i], np.int32(0)
    for j in range(PLAYERS):
        dvx, dvy = (players.vx[j] - vx) * WARNING, (players.vy[j] - vy) * WARNING
        is_near = passes_within(players.x[j] - x, players.y[j] - y, dvx, dvy, BODY)
        near = np.int32(near | np.int32(is_near) << j)  # 32 bits fit twice as many in a vector
    return int(near)


@inlined
def _knock(players: Players, i: int, dvx: float, dvy: float) -> None:
    vx, vy = players.vx[i] + dvx, players.vy[i] + dvy
    scale = min(1.0, players.top_speed[i] / length(vx, vy))
    players.vx[i], players.vy[i] = vx * scale, vy * scale


@inlined
def _sidestep(players: Players, i: int, j: int) -> tuple[float, float, float]:
    """The way from i to j where they would pass, and the speed that way that keeps them apart."""
    dx, dy = players.x[j] - players.x[i], players.y[j] - players.y[i]
    dvx, dvy = players.vx[j] - players.vx[i], players.vy[j] - players.vy[i]
    seconds = clamp(-(dx * dvx + dy * dvy) / (dvx * dvx + dvy * dvy + 1e-6), 0.0, WARNING)
    urgency = GIVING_WAY / max(seconds, TICK)
    miss_x, miss_y = dx + dvx * seconds - SLIVER * dy, dy + dvy * seconds + SLIVER * dx
    nx, ny = unit(miss_x, miss_y)
    return nx, ny, urgency * (BODY - length(miss_x, miss_y))


@inlined
def _push_apart(players: Players, i: int, j: int, vx: float, vy: float, is_hit: bool) -> None:
    yields = (1.0 + players.power[j]) / (2.0 + players.power[i] + players.power[j])
    for who, share in ((i, -yields), (j, 1.0 - yields)):
        if is_hit:
            _knock(players, who, vx * share, vy * share)
        else:
            players.push_x[who] += vx * share
            players.push_y[who] += vy * share


@kernel
def _collide(game: Game, book: Book, i: int, j: int) -> None:
    """Keep two opponents from overlapping. They give way if there is time, except to the ball."""
    players, holder = game.players, game.ball.holder
    dx, dy = players.x[j] - players.x[i], players.y[j] - players.y[i]
    dvx, dvy = players.vx[j] - players.vx[i], players.vy[j] - players.vy[i]
    apart = gap(players, i, j)
    is_hit = (i == holder or j == holder) and players.rival[i] < 0 and players.rival[j] < 0
    is_hit = is_hit or passes_within(dx, dy, dvx * TICK, dvy * TICK, CORE)  # too late to give way
    closing = -(dvx * dx + dvy * dy) / apart
    can_brace = closing * closing < BRACED * book.tuning.jostle * (apart - CORE)
    if is_hit or (players.rival[i] == j and can_brace):
        nx, ny = dx / apart, dy / apart
        room = (apart - CLINCH) / TICK if is_hit else (apart - BODY) / WARNING
        excess = max(closing - max(room, -REBOUND), 0.0)
    else:
        nx, ny, excess = _sidestep(players, i, j)
    _push_apart(players, i, j, nx * excess, ny * excess, is_hit)


@inlined
def _keep_apart(game: Game, book: Book, i: int, j: int) -> None:
    if side_of(i) != side_of(j):
        is_free = game.players.rival[i] < 0 and game.players.rival[j] < 0
        if is_free and game.intents.blocks[i] >= 0 and gap(game.players, i, j) < BRACING:
            engage(game, book, i, j)
        _collide(game, book, min(i, j), max(i, j))
    elif game.players.rival[i] < 0 or game.players.rival[j] < 0:
        nx, ny, excess = _sidestep(game.players, i, j)
        _push_apart(game.players, i, j, nx * excess, ny * excess, False)


@inlined
def resolve_contact(game: Game, book: Book) -> None:
    blocking = game.players.blocking & ~(game.work.settled if game.situation.tick & 1 else 0)
    adrift = passer_adrift(game) if blocking and not game.ball.running else 0.0
    while blocking:
        work_block(game, book, first_in(blocking), adrift)
        blocking &= blocking - 1
    if game.situation.tick <= FIRING_OUT_TICKS and game.situation.tick & 1:
        chip(game, book)
    if game.schedule.reaching:
        lose_balance(game, book)
    if game.ball.tackler >= 0:
        drag_down(game, book)
    elif game.ball.holder >= 0 and not game.ball.down_at:
        try_tackles(game, book)
    first = first_of(game.situation.tick)  # teammates: every other tick, and not in a pile
    is_easing_up = game.ball.down_at > 0 and first > 0  # then only the pile needs every tick
    crowded = 0
    for turn in range(1 if is_easing_up else SIDE):  # with no branch, so that these overlap
        # In slot order, a blocker on the left would come first.
        i = player(game.ball.holder if is_easing_up else game.rolls.turn[first + turn])
        near = _near(game.players, i) & (opponents(i) | (0 if game.ball.down_at else (1 << i) - 1))
        game.work.near[turn] = near
        crowded |= (near != 0) << turn
    while crowded:
        turn = slot_of(first_in(crowded))
        crowded &= crowded - 1
        i = player(game.ball.holder if is_easing_up else game.rolls.turn[first + turn])
        near = game.work.near[turn]
        while near:
            _keep_apart(game, book, i, first_in(near))
            near &= near - 1
