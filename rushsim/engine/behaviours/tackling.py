"""Tackles made and broken."""

from rushsim.engine.basics.dice import about_one, chance, clumsiness
from rushsim.engine.basics.geometry import (
    ahead,
    clamp,
    closest_pass,
    passes_within,
    per_length,
    sign,
    ticks_in,
    unit,
)
from rushsim.engine.basics.possession import can_pass, fumble, go_down, is_winding_up, thrower
from rushsim.engine.basics.sides import first_in, first_opponent, opponents, player
from rushsim.engine.behaviours.moves import DIVE_REACH, MOVE_TICKS, is_faked_out, is_making
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Ending, Happening, Look, Move, PlayType, Pursuit, Unit
from rushsim.engine.model.log import note
from rushsim.engine.model.state import Game
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import HALF_WIDTH, PLAYERS, SIDE, TICK, f32
from rushsim.engine.rules.periods import is_late_in_half

LUNGE_REACH = f32(0.35)  # yd that a lunge adds
BIG_HIT, ONE_HAND = f32(2), f32(2)  # times the usual fumbles from a lunge, and in a stiff-arm
STIFF_ARM_POWER = f32(1.5)  # share of its chance per unit of edge in power
TACKLE_RANGE = f32(2.6)  # yd beyond which nobody can have reached him in this tick
SQUARE_SECONDS = f32(0.4)  # of a tackler's course that tell how squarely he hits
FEWEST_MISSES, MOST_MISSES = f32(0.02), f32(0.9)
LEAST_HIT = f32(0.4)  # share of the usual fumbles that a tackler with no power forces
WHISTLE_SPREAD = f32(0.8)
HANGING_ON = f32(0.8)  # share of the carrier's speed at which tacklers go with him
WRAPPED, PILE = f32(0.75), f32(1.1)  # yd from the carrier to the tackler, and to his helpers
PILE_RATE = f32(2)  # 1/s
FALL_SPREAD = f32(1.6)
SHOVE_SPEED = f32(4)  # yd/s
GIVING_GROUND = f32(0.6)  # share of his drive that moves the pile


@inlined
def _wrap_up(game: Game, book: Book, i: int, j: int) -> None:
    """Tackler j has carrier i. They go down together, and a stronger man falls farther."""
    players, tuning = game.players, book.tuning
    security = clumsiness(players.skill[i]) * (LEAST_HIT + players.power[j])
    is_secured = game.ball.running or book.plays[game.intents.play[i]].kind == PlayType.RUN
    risk = tuning.fumble_chance if is_secured else tuning.strip_sack_chance
    is_lunging = is_making(game, j, Move.TACKLE)
    risk *= BIG_HIT if is_lunging else 1.0
    risk *= ONE_HAND if is_making(game, i, Move.STIFF_ARM) else 1.0
    if chance(game, risk * security):
        fumble(game, i, j)
        return

    game.ball.tackler = j
    go_down(
        game, Ending.TACKLE.value, ticks_in(tuning.tackle_seconds * about_one(game, WHISTLE_SPREAD))
    )
    edge = max(1.0 + tuning.fall_rating_weight * (players.power[i] - players.power[j]), 0.0)
    is_driving = game.ball.running and not is_lunging
    yards = tuning.fall_yards * edge * about_one(game, FALL_SPREAD) if is_driving else 0.0
    seconds = yards / max(players.vx[i] * ahead(i), tuning.leg_drive)
    game.ball.falls_at = min(game.situation.tick + ticks_in(seconds), game.ball.down_at)
    drag_down(game, book)


@kernel
def drag_down(game: Game, book: Book) -> None:
    """The tackler hangs on, and teammates who are near enough come to help him."""
    players, intents, i = game.players, game.intents, player(game.ball.holder)
    first, x, y = first_opponent(i), players.x[i], players.y[i]
    drive = book.tuning.leg_drive * ahead(i) if game.situation.tick < game.ball.falls_at else 0.0
    vx, vy = HANGING_ON * players.vx[i] + GIVING_GROUND * drive, HANGING_ON * players.vy[i]
    intents.want_vx[i] = drive
    if HALF_WIDTH - abs(y) < book.tuning.shove_yards and not is_late_in_half(game.situation):
        intents.want_vy[i] = sign(y) * SHOVE_SPEED  # but not when the clock is at stake
    for k in range(SIDE):
        j = first + k
        dx, dy = x - players.x[j], y - players.y[j]
        per_yard = per_length(dx, dy)
        pull = PILE_RATE * (1.0 - (WRAPPED if j == game.ball.tackler else PILE) * per_yard)
        is_near = per_yard * book.tuning.rally_yards > 1.0
        intents.want_vx[j] = vx + dx * pull if is_near else intents.want_vx[j]
        intents.want_vy[j] = vy + dy * pull if is_near else intents.want_vy[j]


@inlined
def _shaken_off(game: Game, tuning: Tuning, i: int, j: int) -> float:
    """What the carrier's move adds to a miss: a juke for a man in front, a stiff-arm for others."""
    players = game.players
    if is_making(game, i, Move.STIFF_ARM):
        front, _ = unit(players.x[j] - players.x[i], players.y[j] - players.y[i])
        front = max(front * ahead(i), 0.0)
        strength = 1.0 + STIFF_ARM_POWER * (players.power[i] - players.power[j])
        return tuning.stiff_arm_chance * strength * (1.0 - front * front)
    return tuning.juke_chance if is_faked_out(game, j, i) else 0.0


@kernel
def _try_tackle(game: Game, book: Book, i: int, j: int) -> None:
    players, tuning, tick = game.players, book.tuning, game.situation.tick
    dx, dy = players.x[j] - players.x[i], players.y[j] - players.y[i]
    dvx, dvy = players.vx[j] - players.vx[i], players.vy[j] - players.vy[i]
    is_diving, is_lunging = is_making(game, j, Move.DIVE), is_making(game, j, Move.TACKLE)
    reach = tuning.tackle_reach + (DIVE_REACH if is_diving else LUNGE_REACH if is_lunging else 0.0)
    if not passes_within(dx, dy, -dvx * TICK, -dvy * TICK, reach):
        return
    if tick < players.stumble_until[j] and not is_diving:
        return
    if can_pass(game) and is_winding_up(game, i) and chance(game, tuning.release_chance):
        players.stumble_until[j] = tick + MOVE_TICKS  # he is hit as he throws
        return
    edge = players.power[j] + players.skill[j] - players.power[i] - players.skill[i]
    is_unaware = j >= SIDE and i != thrower(game) and game.intents.read[j] < Look.RUN
    if players.rival[j] >= 0 or is_unaware:
        if chance(game, tuning.arm_tackle_chance * (1.0 + edge)):
            _wrap_up(game, book, i, j)
        return
    # A man who would run squarely into him has the best hold; one who only reaches has the worst.
    stretch = closest_pass(dx, dy, dvx * SQUARE_SECONDS, dvy * SQUARE_SECONDS) / tuning.tackle_reach
    miss = (
        tuning.missed_tackle_chance
        * (tuning.square_hit + stretch)
        * (1.0 - tuning.tackle_rating_weight * edge)
    )
    miss += _shaken_off(game, tuning, i, j)
    miss *= tuning.lunge_misses if is_lunging else 1.0
    miss *= tuning.last_man_misses if game.intents.pursuit[j] == Pursuit.LAST_MAN else 1.0
    miss *= tuning.makeshift_misses if j < SIDE else 1.0
    if not chance(game, clamp(miss, FEWEST_MISSES, MOST_MISSES)):
        _wrap_up(game, book, i, j)
        return
    note(game, Happening.TACKLE_BROKEN, i, j, 0)
    players.stumble_until[j] = tick + ticks_in(tuning.missed_tackle_seconds)
    players.move_until[j] = min(players.move_until[j], tick)
    players.stumble_until[i] = tick + ticks_in(tuning.broken_tackle_seconds)


@inlined
def try_tackles(game: Game, book: Book) -> None:
    players, i = game.players, player(game.ball.holder)
    if game.situation.unit == Unit.KICKOFF and not game.ball.running:
        return
    x, y, near = players.x[i], players.y[i], 0
    for j in range(PLAYERS):
        dx, dy = players.x[j] - x, players.y[j] - y
        near |= (dx * dx + dy * dy < TACKLE_RANGE * TACKLE_RANGE) << j
    near &= opponents(i)
    while near and game.ball.holder == i and not game.ball.down_at:
        _try_tackle(game, book, i, first_in(near))
        near &= near - 1
