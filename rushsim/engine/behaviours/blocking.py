"""Picking a man, getting between him and the ball, and holding on for as long as it lasts."""

from rushsim.engine.basics.dice import chance, normal, uniform
from rushsim.engine.basics.engagement import release
from rushsim.engine.basics.flight import ball_spot
from rushsim.engine.basics.geometry import (
    FAR,
    UNRANKED,
    ahead,
    clamp,
    length,
    passes_within,
    ranked,
    scrimmage,
    unit,
    winner,
)
from rushsim.engine.basics.sides import player, side_of
from rushsim.engine.basics.steps import current_step
from rushsim.engine.behaviours.running import run_at, want
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, BallState, Look, PlayType, Unit
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import NOBODY, PASSER, PLAYERS, SIDE, TICK, f32

ARMS = f32(0.85)  # yards between two players who are locked in a block
IDLE = -2  # in `Intents.blocks`: he has looked, and found nobody
BRACING = f32(2.6)  # yards from which two who will collide can lock on
TAKEN = f32(7)  # yards farther that he would go for a man of his own


@inlined
def _is_pass_coming(game: Game, book: Book) -> bool:
    """Until the throw, the offense may not block downfield."""
    ball = game.ball
    if ball.running:
        return False
    if ball.state == BallState.PASSED:
        return ball.land_x > scrimmage(game) + 1.0
    return book.plays[game.intents.play[PASSER]].kind == PlayType.PASS


@inlined
def _guarded_spot(game: Game, i: int) -> tuple[float, float]:
    """What he keeps his man from: the ball or, before a kick, where it will be fielded."""
    if side_of(i) != game.ball.side:
        return scrimmage(game) + 50.0, game.situation.across
    return ball_spot(game)


@inlined
def _pick_man(game: Game, i: int, x: float, y: float, limit: float) -> int:
    """The opponent short of `limit` who is nearest to (x, y) and to the ball, and is his to take.

    A teammate's man is his to take if he is better placed.
    """
    players, schedule, tick = game.players, game.schedule, game.situation.tick
    ball_x, ball_y = _guarded_spot(game, i)
    forward, side, current, best = ahead(i), side_of(i), game.intents.blocks[i], UNRANKED
    for j in range(PLAYERS):
        to_x = players.x[j] + 0.5 * players.seen_vx[j]
        to_y = players.y[j] + 0.5 * players.seen_vy[j]
        claim = length(to_x - x, to_y - y) + (0.0 if j == current else 0.7)
        is_claimed = (
            (schedule.claim[j] != i)
            & (schedule.claim_until[j] > tick)
            & (schedule.claim_cost[j] <= claim)
        )
        schedule.scratch[j] = FAR if is_claimed else claim
        cost = claim + 0.4 * length(to_x - ball_x, to_y - ball_y)
        cost += TAKEN if is_claimed | (players.rival[j] >= 0) else 0.0
        cost += 1.5 * max((ball_x - to_x) * forward, 0.0)  # the ball has left him behind
        rank = ranked(cost, j)
        best = min(best, rank if (side_of(j) != side) & (to_x < limit) else UNRANKED)
    if best == UNRANKED:
        return NOBODY
    j = winner(best)
    if schedule.scratch[j] < FAR:
        owner = player(schedule.claim[j])
        if owner != i and game.intents.blocks[owner] == j and players.rival[owner] < 0:
            game.intents.blocks[owner] = NOBODY
            schedule.due |= 1 << owner  # he picks again at once
        schedule.claim[j], schedule.claim_cost[j], schedule.claim_until[j] = (
            i,
            schedule.scratch[j],
            tick + 5,
        )
    return j


@kernel
def engage(game: Game, book: Book, i: int, j: int) -> None:
    """Blocker i tries to lock on to j. He may not from behind, and may whiff in the open."""
    players, tuning, tick = game.players, book.tuning, game.situation.tick
    if players.rival[i] >= 0 or tick < players.stumble_until[i] or game.ball.holder == j:
        return
    if players.rival[j] >= 0:
        game.rolls.hold[players.rival[j]] += tuning.double_team_seconds
        return
    ball_x, ball_y = _guarded_spot(game, i)
    way_x, way_y = unit(ball_x - players.x[j], ball_y - players.y[j])
    if (players.x[i] - players.x[j]) * way_x + (players.y[i] - players.y[j]) * way_y < -0.3:
        return
    strength = players.power[i] - players.power[j]
    craft = players.skill[i] - players.skill[j]
    closing = length(players.vx[i] - players.vx[j], players.vy[i] - players.vy[j])
    if chance(game, tuning.whiff_chance * closing * (1.0 - craft)):
        players.stumble_until[i] = tick + int(tuning.beaten_seconds / TICK)
        return
    is_protecting = game.intents.action[i] == Action.PROTECT and not game.ball.running
    seconds = tuning.protection_seconds if is_protecting else tuning.run_block_seconds
    is_return = game.situation.unit != Unit.SCRIMMAGE
    if not is_protecting and not is_return and abs(players.x[j] - scrimmage(game)) > 3.0:
        seconds = tuning.open_field_block_seconds
    edge = max(1.0 + tuning.block_rating_weight * (0.6 * strength + 0.4 * craft), 0.2)
    game.rolls.hold[i] = seconds * edge * (0.1 + 0.9 * (uniform(game) + uniform(game)))
    drive = -tuning.pocket_push if is_protecting else tuning.run_block_drive
    game.rolls.drive[i] = drive + tuning.drive_spread * (2.0 * strength + normal(game))
    players.rival[i], players.rival[j], game.intents.blocks[i] = j, i, j
    players.blocking |= 1 << i


@kernel
def block(game: Game, book: Book, i: int) -> None:
    players, ball, step = game.players, game.ball, current_step(game, book, i)
    line, (ball_x, ball_y) = scrimmage(game), _guarded_spot(game, i)
    is_protecting = step.action == Action.PROTECT and not ball.running and ball.kick == NOBODY
    is_restrained = is_protecting or (i < SIDE and _is_pass_coming(game, book))
    x, y = players.x[i], players.y[i]
    if step.aimed and ball.exchanges == 0 and ball.x < line and step.action <= Action.PROTECT:
        x, y = game.intents.goal_x[i], game.intents.goal_y[i]
    j = game.intents.blocks[i]
    if j == NOBODY or game.situation.tick & 2:  # or he stays on him
        j = game.intents.blocks[i] = _pick_man(game, i, x, y, line + 1.5 if is_restrained else FAR)
    dx, dy = players.x[i] - players.x[player(j)], players.y[i] - players.y[player(j)]
    apart2 = dx * dx + dy * dy
    if j < 0 or (is_restrained and apart2 > 49.0):
        game.intents.blocks[i] = IDLE
        set_x = clamp(players.x[i], line - 4.5, line - 1.5) if is_protecting else line
        run_at(game, i, set_x, 0.5 * (y + players.y[i]), 0.5, 0.0)
        return

    # Meet him on his way to the ball: a pass blocker waits there, a run blocker goes and gets him.
    lead = min(0.12 + 0.03 * apart2, 0.5)
    man_x, man_y = players.x[j] + lead * players.vx[j], players.y[j] + lead * players.vy[j]
    way_x, way_y = unit(ball_x - man_x, ball_y - man_y)
    abreast = (players.x[i] - man_x) * way_x + (players.y[i] - man_y) * way_y
    is_returning = i >= SIDE and game.situation.unit != Unit.SCRIMMAGE
    along = max(abreast * (0.9 if is_protecting else 0.7 if is_returning else 0.35), 0.5)
    x, y = man_x + way_x * along, man_y + way_y * along
    if is_restrained:
        x = min(x, line + (-0.8 if is_protecting else 1.0))
    run_at(game, i, x, y, 1.0, 0.0 if is_protecting else 1.0)
    # Two who are about to collide brace for it.
    dvx, dvy = players.vx[i] - players.vx[j], players.vy[i] - players.vy[j]
    is_coming = apart2 < BRACING * BRACING and passes_within(dx, dy, 0.35 * dvx, 0.35 * dvy, ARMS)
    if is_coming or apart2 < book.tuning.block_reach * book.tuning.block_reach:
        engage(game, book, i, j)


@inlined
def work_block(game: Game, book: Book, i: int) -> None:
    """The pair moves as one: along the drive, and sideways as the defender works to the ball."""
    players, tuning = game.players, book.tuning
    j = player(players.rival[i])
    dx, dy = players.x[i] - players.x[j], players.y[i] - players.y[j]
    apart, (nx, ny) = length(dx, dy), unit(dx, dy)
    ball_x, ball_y = _guarded_spot(game, i)
    if game.intents.read[j] == Look.RUN and game.ball.look == Look.RUN:
        ball_x, ball_y = players.x[player(game.ball.shown)], players.y[player(game.ball.shown)]
    way_x, way_y = unit(ball_x - players.x[j], ball_y - players.y[j])
    leverage = nx * way_x + ny * way_y  # 1 while he is squarely in the way
    rate = tuning.escape_rate if game.ball.look == Look.ESCAPE else 1.0
    game.rolls.hold[i] -= TICK * (rate + tuning.lost_leverage_rate * (1.0 - leverage))
    if game.rolls.hold[i] <= 0.0 or dx * dx + dy * dy > BRACING * BRACING:
        players.stumble_until[i] = game.situation.tick + int(tuning.beaten_seconds / TICK)
        release(game, i)
        return
    across_x, across_y = way_x - leverage * nx, way_y - leverage * ny
    drive = game.rolls.drive[i]
    vx, vy = (
        across_x * tuning.blocked_speed - nx * drive,
        across_y * tuning.blocked_speed - ny * drive,
    )
    pull = min(2.5 * (apart - ARMS), 1.0)
    want(game, j, vx + nx * pull, vy + ny * pull)
    want(game, i, vx - nx * pull + 0.4 * across_x, vy - ny * pull + 0.4 * across_y)
