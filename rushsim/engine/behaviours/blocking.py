"""Getting between a man and the ball: a pass blocker waits there, a run blocker goes to him."""

from rushsim.engine.assignments.run_blocks import has_front_man, pick_man
from rushsim.engine.basics.formation import find_defender
from rushsim.engine.basics.geometry import FAR, clamp, gap, length, per_length, scrimmage, unit
from rushsim.engine.basics.sides import player, slot_of
from rushsim.engine.basics.steps import current_step, is_giving
from rushsim.engine.behaviours.blocks import engage_if_near, guarded_spot, is_returning
from rushsim.engine.behaviours.running import run_at, watch
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book, Step
from rushsim.engine.model.codes import Action, BallState, PlayType
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import END_ZONE, GOAL_LINE, NOBODY, PASSER, SIDE, f32

IDLE = -2  # in `Intents.blocks`: he has looked, and found nobody
DOWNFIELD = f32(1)  # yd past the line that a blocker may go before a pass
WAITING_RANGE = f32(7)  # yd within which he then goes for a man
LEAST_LEAD, LEAD_PER_AREA, MOST_LEAD = f32(0.12), f32(0.03), f32(0.5)  # s, s/yd2 and s
# Shares of the way back to himself at which he cuts his man's path to the ball.
PASS_SET, RETURN_SET, RUN_SET = f32(0.9), f32(0.7), f32(0.35)
LEAST_SET = f32(0.5)  # yd
HITTING_SPEED = f32(1)  # yd/s
SET_NEAR, SET_DEEP, SET_LINE = f32(1.5), f32(4.5), f32(0.8)  # yd behind the line, in protection
IDLE_PACE = f32(0.5)
WAITING_SHARE = f32(0.6)  # of the way to him that he lets a cover man come


@inlined
def _is_pass_coming(game: Game, book: Book) -> bool:
    """Until the throw, the offense may not block downfield."""
    ball = game.ball
    is_changing_hands = ball.state == BallState.PITCHED or (
        ball.holder >= 0 and is_giving(game.intents.action[ball.holder])
    )
    if ball.running and not is_changing_hands:
        return False
    if ball.state == BallState.PASSED:
        return ball.land_x > scrimmage(game) + DOWNFIELD
    return book.plays[game.intents.play[PASSER]].kind == PlayType.PASS


@inlined
def _cut_his_path(game: Game, book: Book, i: int, j: int, share: float, limit: float) -> None:
    players, (ball_x, ball_y) = game.players, guarded_spot(game, i)
    dx, dy = players.x[i] - players.x[j], players.y[i] - players.y[j]
    lead = min(LEAST_LEAD + LEAD_PER_AREA * (dx * dx + dy * dy), MOST_LEAD)
    if share == RETURN_SET:  # he waits for a man who is coming to him, and does not run ahead
        lead = min(lead, WAITING_SHARE * length(dx, dy) * per_length(players.vx[j], players.vy[j]))
    man_x, man_y = players.x[j] + lead * players.vx[j], players.y[j] + lead * players.vy[j]
    way_x, way_y = unit(ball_x - man_x, ball_y - man_y)
    abreast = (players.x[i] - man_x) * way_x + (players.y[i] - man_y) * way_y
    along = max(abreast * share, LEAST_SET)
    x, y = min(man_x + way_x * along, limit), man_y + way_y * along
    run_at(game, i, x, y, 1.0, 0.0 if share == PASS_SET else HITTING_SPEED)
    watch(game, i, players.x[j], players.y[j])
    engage_if_near(game, book, i, j)


@kernel
def protect(game: Game, book: Book, i: int) -> None:
    """Take the rusher whom the line has given him, or else set and wait for one."""
    players, line, j = game.players, scrimmage(game), game.intents.blocks[i]
    if j >= 0:
        _cut_his_path(game, book, i, player(j), PASS_SET, line - SET_LINE)
        return
    y = game.intents.goal_y[i] if current_step(game, book, i).aimed else players.y[i]
    x = clamp(players.x[i], line - SET_DEEP, line - SET_NEAR)
    run_at(game, i, x, 0.5 * (y + players.y[i]), IDLE_PACE, 0.0)
    watch(game, i, GOAL_LINE + END_ZONE, y)


@inlined
def _named_man(game: Game, step: Step) -> int:
    """Whom his step tells him to block, by name or as a teammate's, until the ball is by him."""
    if step.action != Action.BLOCK or step.leaves or (step.foe < 0 and step.man < 0):
        return NOBODY
    j = find_defender(game, step.foe) if step.foe >= 0 else game.intents.blocks[slot_of(step.man)]
    is_in_play = j >= 0 and game.ball.exchanges == 0 and game.players.x[j] > game.ball.x
    return j if is_in_play else NOBODY


@kernel
def block(game: Game, book: Book, i: int) -> None:
    players, ball, step, line = (
        game.players,
        game.ball,
        current_step(game, book, i),
        scrimmage(game),
    )
    is_restrained = i < SIDE and _is_pass_coming(game, book)
    limit = line + DOWNFIELD if is_restrained else FAR
    x, y = players.x[i], players.y[i]
    if step.aimed and ball.exchanges == 0 and ball.x < line and step.action == Action.BLOCK:
        x, y = game.intents.goal_x[i], game.intents.goal_y[i]
    named = _named_man(game, step)
    if named >= 0:
        game.intents.blocks[i] = named
    elif game.intents.blocks[i] == NOBODY or (
        game.situation.tick & 2 and not has_front_man(game, i)
    ):
        game.intents.blocks[i] = pick_man(game, i, x, y, limit + LEAST_SET)
    j = game.intents.blocks[i]
    if j < 0 or (is_restrained and gap(players, i, player(j)) > WAITING_RANGE):
        game.intents.blocks[i] = IDLE
        run_at(game, i, line, 0.5 * (y + players.y[i]), IDLE_PACE, 0.0)
        return
    _cut_his_path(game, book, i, player(j), RETURN_SET if is_returning(game, i) else RUN_SET, limit)
