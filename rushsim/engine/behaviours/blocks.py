"""A block from the moment of contact: locking on, and holding on for as long as it lasts."""

from rushsim.engine.basics.dice import chance, normal, uniform
from rushsim.engine.basics.engagement import release
from rushsim.engine.basics.flight import ball_spot
from rushsim.engine.basics.formation import BOX_HALF_WIDTH
from rushsim.engine.basics.geometry import (
    free_opponents,
    length,
    nearest,
    passes_within,
    scrimmage,
    ticks_in,
    unit,
)
from rushsim.engine.basics.leverage import HEADING, outpaced
from rushsim.engine.basics.possession import thrower
from rushsim.engine.basics.sides import first_in, player, side_of
from rushsim.engine.behaviours.running import want
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, Look, Pursuit, Unit
from rushsim.engine.model.state import Game, Players
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import PASSER, SIDE, TICK, f32

ARMS = f32(0.85)  # yd between two players who are locked in a block
BRACING = f32(2.6)  # yd from which two who will collide can lock on
BRACING_SECONDS = f32(0.35)
FROM_BEHIND = f32(0.3)  # yd: a blocker this far on the wrong side of his man lets him go
KICK_FIELDED = f32(50)  # yd past the line, roughly
TRENCH = f32(3)  # yd to each side of the line, outside which a block is in the open field
POWER_SHARE = f32(0.6)  # of a blocker's edge; the rest is skill
LEAST_EDGE = f32(0.2)
MEAN_SQUARE = f32(7 / 6)  # of the sum of two uniform rolls
SHORTEST_LIFE = f32(0.3)  # share of a block's mean life
FIRING_OUT_TICKS = 12  # for which linemen may drive their men before a pass
OFF_THE_BALL = f32(2.5)  # yd/s that a lineman has when he meets his blocker
PUNCH = f32(0.6)  # yd that a back steps into a rusher who is going by
HELP_TICKS = 3  # for which a second blocker's lean counts
GRIP_RATE, MOST_GRIP = f32(2.5), f32(1)  # 1/s and yd/s: at which the pair keeps arm's length
FOOTWORK = f32(0.4)  # yd/s by which a blocker slides faster than his man
POCKET_DEPTH, POCKET_RADIUS = f32(6), f32(2.5)  # yd: where the line expects the passer to be
OPEN_FIELD = f32(4)  # yd past the line, from which a defender has room to dodge
LAST_MAN_DODGE = f32(1.5)  # yd/s that the last man counts as quicker
IMPACT = f32(0.35)  # share of their closing speed that each loses


@inlined
def guarded_spot(game: Game, i: int) -> tuple[float, float]:
    """What he keeps his man from: the ball or, before a kick, where it will be fielded."""
    if side_of(i) != game.ball.side:
        return scrimmage(game) + KICK_FIELDED, game.situation.across
    return ball_spot(game)


@inlined
def is_protecting(game: Game, i: int) -> bool:
    return game.intents.action[i] == Action.PROTECT and not game.ball.running


@inlined
def _is_in_the_open(game: Game, j: int) -> bool:
    return (
        game.situation.unit == Unit.SCRIMMAGE and game.players.x[j] > scrimmage(game) + OPEN_FIELD
    )


@inlined
def is_returning(game: Game, i: int) -> bool:
    return i >= SIDE and game.situation.unit != Unit.SCRIMMAGE


@inlined
def _collide_head_on(players: Players, i: int, j: int) -> None:
    """A cover man comes too fast to be stopped by arms alone."""
    dvx, dvy = IMPACT * (players.vx[j] - players.vx[i]), IMPACT * (players.vy[j] - players.vy[i])
    players.vx[i], players.vy[i] = players.vx[i] + dvx, players.vy[i] + dvy
    players.vx[j], players.vy[j] = players.vx[j] - dvx, players.vy[j] - dvy


@inlined
def _mean_life(game: Game, tuning: Tuning, i: int, j: int) -> float:
    if game.situation.unit != Unit.SCRIMMAGE:
        return tuning.protection_seconds if is_protecting(game, i) else tuning.return_block_seconds
    if game.players.has_shed >> j & 1:
        return tuning.second_block_seconds
    if abs(game.players.y[j] - game.players.stance_y[PASSER]) > BOX_HALF_WIDTH:
        return tuning.open_field_block_seconds
    if is_protecting(game, i):
        return tuning.protection_seconds
    is_at_line = abs(game.players.x[j] - scrimmage(game)) <= TRENCH
    return tuning.run_block_seconds if is_at_line else tuning.open_field_block_seconds


@kernel
def engage(game: Game, book: Book, i: int, j: int) -> None:
    """Blocker i tries to lock on to j. He may not from behind, and may whiff in the open."""
    players, tuning, tick = game.players, book.tuning, game.situation.tick
    if players.rival[i] >= 0 or tick < players.stumble_until[i] or game.ball.holder == j:
        return
    if game.schedule.left_alone >> j & 1:
        return
    if players.rival[j] >= 0:
        game.rolls.helped_until[players.rival[j]] = tick + HELP_TICKS
        return
    ball_x, ball_y = guarded_spot(game, i)
    way_x, way_y = unit(ball_x - players.x[j], ball_y - players.y[j])
    if (players.x[i] - players.x[j]) * way_x + (players.y[i] - players.y[j]) * way_y < -FROM_BEHIND:
        return
    strength = players.power[i] - players.power[j]
    craft = players.skill[i] - players.skill[j]
    closing = length(players.vx[i] - players.vx[j], players.vy[i] - players.vy[j])
    whiff = tuning.whiff_chance * closing * (1.0 - craft)
    if _is_in_the_open(game, j):  # where there is room, a quicker man slips him
        is_last = game.intents.pursuit[j] == Pursuit.LAST_MAN  # and he must, whatever it costs
        whiff += tuning.dodge_chance * (
            outpaced(players, i, j) + (LAST_MAN_DODGE if is_last else 0.0)
        )
    if chance(game, whiff * (tuning.return_whiffs if is_returning(game, i) else 1.0)):
        players.stumble_until[i] = tick + ticks_in(tuning.beaten_seconds)
        return
    edge = tuning.block_rating_weight * (POWER_SHARE * strength + (1.0 - POWER_SHARE) * craft)
    roll = uniform(game) + uniform(game)  # squared, since most blocks are brief and a few last
    luck = SHORTEST_LIFE + (1.0 - SHORTEST_LIFE) * roll * roll / MEAN_SQUARE
    if is_protecting(game, i):
        run_up = max(length(players.vx[j], players.vy[j]) - OFF_THE_BALL, 0.0)
        luck /= 1.0 + tuning.running_start * run_up
    game.rolls.hold[i] = _mean_life(game, tuning, i, j) * max(1.0 + edge, LEAST_EDGE) * luck
    drive = -tuning.pocket_push if is_protecting(game, i) else tuning.run_block_drive
    game.rolls.drive[i] = drive + tuning.drive_spread * (2.0 * strength + normal(game))
    if is_returning(game, i):
        _collide_head_on(players, i, j)
    game.work.settled &= ~(1 << i)
    players.rival[i], players.rival[j], game.intents.blocks[i] = j, i, j
    players.blocking |= 1 << i


@inlined
def engage_if_near(game: Game, book: Book, i: int, j: int) -> None:
    """Two who are about to collide brace for it."""
    players = game.players
    dx, dy = players.x[i] - players.x[j], players.y[i] - players.y[j]
    dvx, dvy = players.vx[i] - players.vx[j], players.vy[i] - players.vy[j]
    apart2 = dx * dx + dy * dy
    is_back = is_protecting(game, i) and players.eligible >> i & 1
    reach = book.tuning.block_reach + (PUNCH if is_back else 0.0)
    reach = book.tuning.return_reach if is_returning(game, i) else reach
    is_coming = passes_within(dx, dy, BRACING_SECONDS * dvx, BRACING_SECONDS * dvy, ARMS)
    if apart2 < reach * reach or (is_coming and apart2 < BRACING * BRACING):
        engage(game, book, i, j)


@inlined
def passer_adrift(game: Game) -> float:
    """Yards by which the passer is leaving the spot that his line is guarding."""
    passer = thrower(game)
    players, line = game.players, scrimmage(game)
    deeper = max(line - POCKET_DEPTH - players.x[passer] - HEADING * players.seen_vx[passer], 0.0)
    wider = players.y[passer] + HEADING * players.seen_vy[passer] - players.stance_y[PASSER]
    return max(length(deeper, wider) - POCKET_RADIUS, 0.0)


@kernel
def chip(game: Game, book: Book) -> None:
    """A defender who shoots the gap beside a blocker is held up by his free arm, once."""
    players = game.players
    free = free_opponents(game, PASSER) & ~players.jammed & ~game.schedule.left_alone
    while free:
        j = first_in(free)
        free &= free - 1
        if players.x[j] < scrimmage(game):
            _, apart = nearest(players, players.blocking, players.x[j], players.y[j])
            if apart < book.tuning.chip_reach:
                players.jammed |= 1 << j
                players.stumble_until[j] = game.situation.tick + ticks_in(book.tuning.chip_seconds)


@inlined
def work_block(game: Game, book: Book, i: int, adrift: float) -> None:
    """The pair moves as one: along the drive, and sideways as the defender works to the ball.

    Like any decision, this is made on every other tick.
    """
    players, tuning, tick = game.players, book.tuning, game.situation.tick
    j = player(players.rival[i])
    dx, dy = players.x[i] - players.x[j], players.y[i] - players.y[j]
    apart, (nx, ny) = length(dx, dy), unit(dx, dy)
    ball_x, ball_y = guarded_spot(game, i)
    if game.ball.look == Look.RUN:
        ball_x, ball_y = players.x[player(game.ball.shown)], players.y[player(game.ball.shown)]
    way_x, way_y = unit(ball_x - players.x[j], ball_y - players.y[j])
    leverage = nx * way_x + ny * way_y  # 1 while he is squarely in the way
    is_helped = tick < game.rolls.helped_until[i]
    rate = tuning.double_team_rate if is_helped else 1.0
    rate += tuning.lost_leverage_rate * (1.0 - leverage) + tuning.escape_rate * adrift
    if is_protecting(game, i) and game.situation.unit == Unit.SCRIMMAGE:
        rate += tuning.wear_rate * max(f32(tick) * TICK - tuning.pocket_seconds, 0.0)
    game.rolls.hold[i] -= 2.0 * TICK * rate
    game.work.settled |= 1 << i
    if game.rolls.hold[i] <= 0.0 or apart > BRACING:
        players.stumble_until[i] = tick + ticks_in(tuning.beaten_seconds)
        players.has_shed |= 1 << j
        release(game, i)
        return
    across_x, across_y = way_x - leverage * nx, way_y - leverage * ny
    drive = game.rolls.drive[i]
    if drive > 0.0 and game.ball.look == Look.PASS and tick > FIRING_OUT_TICKS:
        drive = -tuning.pocket_push  # a run blocker may not go on downfield
    drive += tuning.double_team_drive if is_helped else 0.0
    vx = across_x * tuning.blocked_speed - nx * drive
    vy = across_y * tuning.blocked_speed - ny * drive
    pull = min(GRIP_RATE * (apart - ARMS), MOST_GRIP)
    want(game, j, vx + nx * pull, vy + ny * pull)
    want(game, i, vx - nx * pull + FOOTWORK * across_x, vy - ny * pull + FOOTWORK * across_y)
    intents = game.intents
    intents.eyes_x[j], intents.eyes_y[j], intents.eyes_x[i], intents.eyes_y[i] = nx, ny, -nx, -ny
