"""Stage: blocks, tackles, and bodies that get in each other's way."""

from rushsim.engine.basics.geometry import clamp, gap, length, passes_within, unit
from rushsim.engine.basics.sides import SLOT_BITS, first_in, slot_of
from rushsim.engine.behaviours.blocking import BRACING, engage, work_block
from rushsim.engine.behaviours.tackling import drag_down, try_tackles
from rushsim.engine.jit import inlined, kernel, lowest_bit
from rushsim.engine.model.book import Book
from rushsim.engine.model.state import Game, Players
from rushsim.engine.model.units import SIDE, TICK, f32

BODY = f32(0.6)  # yards between the middles of two players who touch
CLINCH = f32(0.45)  # and of a tackler and his man
WARNING = f32(0.3)  # seconds before a collision at which players give way


@inlined
def _collisions(players: Players) -> int:
    """Bit `8 * i + j` is set if attacker i and defender j are about to overlap."""
    pairs = 0
    for i in range(SIDE):
        x, y, vx, vy = players.x[i], players.y[i], players.vx[i], players.vy[i]
        for j in range(SIDE):
            dx, dy = players.x[SIDE + j] - x, players.y[SIDE + j] - y
            dvx, dvy = players.vx[SIDE + j] - vx, players.vy[SIDE + j] - vy
            pairs |= passes_within(dx, dy, dvx * WARNING, dvy * WARNING, BODY) << (i * SIDE + j)
    return pairs


@inlined
def _knock(players: Players, i: int, dvx: float, dvy: float) -> None:
    vx, vy = players.vx[i] + dvx, players.vy[i] + dvy
    scale = min(1.0, players.top_speed[i] / length(vx, vy))
    players.vx[i], players.vy[i] = vx * scale, vy * scale


@kernel
def _collide(game: Game, book: Book, i: int, j: int) -> None:
    """Keep two opponents from overlapping. They give way if there is time, except to the ball."""
    players, holder = game.players, game.ball.holder
    dx, dy = players.x[j] - players.x[i], players.y[j] - players.y[i]
    dvx, dvy = players.vx[j] - players.vx[i], players.vy[j] - players.vy[i]
    apart = gap(players, i, j)
    if apart < BRACING and players.rival[i] < 0 and players.rival[j] < 0:
        if game.intents.blocks[i] >= 0:
            engage(game, book, i, j)
        elif game.intents.blocks[j] >= 0:
            engage(game, book, j, i)
    is_hit = (i == holder or j == holder) and players.rival[i] < 0 and players.rival[j] < 0
    is_hit = is_hit or passes_within(dx, dy, dvx * TICK, dvy * TICK, 0.3)  # too late to give way
    closing = -(dvx * dx + dvy * dy) / apart
    can_brace = closing * closing < 3.0 * book.tuning.jostle * (apart - 0.3)
    if is_hit or (players.rival[i] == j and can_brace):
        nx, ny = dx / apart, dy / apart
        room = (apart - CLINCH) / TICK if is_hit else (apart - BODY) / WARNING
        excess = max(closing - max(room, -1.0), 0.0)
    else:
        seconds = clamp(-(dx * dvx + dy * dvy) / (dvx * dvx + dvy * dvy + 1e-6), 0.0, WARNING)
        # The sliver of a turn makes two who are dead on course pass on one side.
        miss_x, miss_y = dx + dvx * seconds - 1e-3 * dy, dy + dvy * seconds + 1e-3 * dx
        nx, ny = unit(miss_x, miss_y)
        excess = 4.0 * (BODY - length(miss_x, miss_y)) / max(seconds, TICK)
    yields = (1.0 + players.power[j]) / (2.0 + players.power[i] + players.power[j])
    for who, push in ((i, -excess * yields), (j, excess * (1.0 - yields))):
        if is_hit:
            _knock(players, who, nx * push, ny * push)
        else:
            players.push_x[who] += nx * push
            players.push_y[who] += ny * push


@inlined
def resolve_contact(game: Game, book: Book) -> None:
    blocking = game.players.blocking
    while blocking:
        work_block(game, book, first_in(blocking))
        blocking &= blocking - 1
    if game.ball.tackler >= 0:
        drag_down(game)
    elif game.ball.holder >= 0 and not game.ball.down_at:
        try_tackles(game, book)
    pairs = _collisions(game.players)
    while pairs:
        pair = lowest_bit(pairs)
        pairs &= pairs - 1
        _collide(game, book, slot_of(pair >> SLOT_BITS), SIDE + slot_of(pair))
