"""Stage: blocks, tackles, and bodies that get in each other's way."""

from rushsim.engine.behaviours.blocking import engage, work_block
from rushsim.engine.behaviours.tackling import drag_down, try_tackles
from rushsim.engine.book import Book
from rushsim.engine.geometry import length, sign
from rushsim.engine.jit import inlined, kernel, lowest_bit
from rushsim.engine.state import Game, Players
from rushsim.engine.units import SIDE, TICK, f32

BODY = f32(0.56)  # yards between the middles of two players who touch
CLINCH = f32(0.45)  # and of two who have hold of each other


@inlined
def _collisions(players: Players) -> int:
    """Bit `8 * i + j` is set if attacker i would be into defender j by the next tick."""
    pairs = 0
    for i in range(SIDE):
        x, y = players.x[i], players.y[i]
        vx, vy = players.vx[i], players.vy[i]
        for j in range(SIDE):
            dx, dy = players.x[SIDE + j] - x, players.y[SIDE + j] - y
            gap2 = dx * dx + dy * dy
            # The next gap, measured along this one, times this one: no square root needed.
            scaled = (
                gap2 + ((players.vx[SIDE + j] - vx) * dx + (players.vy[SIDE + j] - vy) * dy) * TICK
            )
            pairs |= (scaled * abs(scaled) < BODY * BODY * gap2) << (i * SIDE + j)
    return pairs


@inlined
def _shove(players: Players, i: int, dvx: float, dvy: float) -> None:
    vx, vy = players.vx[i] + dvx, players.vy[i] + dvy
    scale = min(1.0, players.top_speed[i] / length(vx, vy))
    players.vx[i], players.vy[i] = vx * scale, vy * scale


@kernel
def _bump(game: Game, book: Book, i: int, j: int) -> None:
    """Take away just enough closing speed that the two touch and do not overlap."""
    players = game.players
    dx, dy = players.x[j] - players.x[i], players.y[j] - players.y[i]
    apart = length(dx, dy)
    nx, ny = dx / apart, dy / apart
    dvx, dvy = players.vx[i] - players.vx[j], players.vy[i] - players.vy[j]
    is_locked = players.rival[i] == j or game.ball.tackler == i or game.ball.tackler == j
    room = (apart - (CLINCH if is_locked else BODY)) / TICK
    excess = dvx * nx + dvy * ny - max(room, -1.0)
    if excess <= 0.0:
        return
    if game.minds.blocks[i] >= 0:
        engage(game, book, i, j)
    elif game.minds.blocks[j] >= 0:
        engage(game, book, j, i)
    # Two who are not holding on to each other glance off.
    glance = 0.0 if is_locked else 0.35 * sign(dvy * nx - dvx * ny)
    push_x, push_y = excess * (nx + glance * ny), excess * (ny - glance * nx)
    yields = (1.0 + players.power[j]) / (2.0 + players.power[i] + players.power[j])
    _shove(players, i, -push_x * yields, -push_y * yields)
    _shove(players, j, push_x * (1.0 - yields), push_y * (1.0 - yields))


@kernel
def resolve_contact(game: Game, book: Book) -> None:
    blocking = game.players.blocking
    while blocking:
        work_block(game, book, lowest_bit(blocking) & 15)
        blocking &= blocking - 1
    if game.ball.tackler >= 0:
        drag_down(game)
    elif game.ball.holder >= 0 and not game.ball.down_at:
        try_tackles(game, book)
    pairs = _collisions(game.players)
    while pairs:
        pair = lowest_bit(pairs)
        pairs &= pairs - 1
        _bump(game, book, pair >> 3 & 7, SIDE + (pair & 7))
