"""Hand-offs, pitches and fakes. To the defense a fake is a hand-off, until it sees otherwise."""

from rushsim.engine.basics.flight import launch
from rushsim.engine.basics.formation import find_defender
from rushsim.engine.basics.geometry import gap, gap_to, scrimmage, sign, ticks_in, unit
from rushsim.engine.basics.looks import show
from rushsim.engine.basics.possession import CARRY_HEIGHT, can_pass, fumble, give_to_runner
from rushsim.engine.basics.steps import (
    current_step,
    enter_step,
    is_giving,
    partner_of,
    start_action,
    step_point,
)
from rushsim.engine.behaviours.catching import holds_on
from rushsim.engine.behaviours.openness import where_he_will_be
from rushsim.engine.behaviours.running import FLAT_OUT, run_at, stand
from rushsim.engine.behaviours.throwing import release_lateral, release_pass
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book, Step
from rushsim.engine.model.codes import Action, BallState, Happening, Look
from rushsim.engine.model.log import note
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import NOBODY, PASSER, TICK, f32

MESH = f32(1.1)  # yards within which the ball can be handed over
PITCH_RANGE = f32(9)
PITCH_SPEED = f32(12)
PATIENCE_TICKS = 25  # for a partner who is on his way
LONE_FAKE_TICKS = 4
STEPS_AHEAD = 4  # of a partner's plan in which he looks for the take
PITCH_POINT = f32(3)  # yd from his point at which the back is ready for a pitch
LAST_YARDS = f32(2)  # of the longest toss, within which it is now or never
PITCH_TICKS, QUICKEST_PITCH_TICKS = 5, 2  # to turn and toss, and the least in the air
REACHING_BACK = f32(0.5)  # yd that a back gives so that a pitch stays level
TOSS_REACH = f32(2)  # yd
BACKING_OUT = f32(2)  # yd
BESIDE_THE_MESH = f32(0.7)  # yd
GIVING_PACE, LONE_FAKE_PACE = f32(0.47), f32(0.6)  # shares of top speed
GIVING_SPEED, TAKING_SPEED = f32(1), f32(5)  # yd/s at the mesh
KEY_SECONDS = f32(0.3)  # of a defender's course that the passer reads
OPTION_FLIGHT = f32(1)  # s from the mesh to the catch


@inlined
def _coming_take(game: Game, book: Book, j: int) -> bool:
    """Whether he is on a take step, or has only running to do before one."""
    number = game.intents.step[j]
    for _ in range(STEPS_AHEAD):
        step = book.steps[number]
        if step.action != Action.GO and step.action != Action.WAIT:
            return step.action == Action.TAKE
        number = step.next
    return game.intents.switch_at[j] > 0


@inlined
def _move_on(game: Game, book: Book, i: int) -> None:
    enter_step(game, book, i, current_step(game, book, i).next)
    game.schedule.alert |= 1 << i


@kernel
def give(game: Game, book: Book, i: int) -> None:
    """Go and meet the partner. If he is not coming, a hand-off becomes a keep."""
    players, intents = game.players, game.intents
    j, waited = partner_of(game, i), game.situation.tick - intents.began[i]
    is_fake = intents.action[i] == Action.FAKE
    if not _coming_take(game, book, j) or waited > PATIENCE_TICKS:
        if not is_fake:
            start_action(game, book, i, Action.CARRY, NOBODY)
            game.schedule.alert |= 1 << i
        elif waited >= LONE_FAKE_TICKS:
            _move_on(game, book, i)
        else:
            run_at(game, i, players.x[i] - BACKING_OUT, players.y[i], LONE_FAKE_PACE, FLAT_OUT)
    elif intents.action[i] == Action.PITCH:
        side = sign(intents.goal_y[j] - players.y[i])
        run_at(game, i, players.x[i] - BACKING_OUT, players.y[i] + side, GIVING_PACE, FLAT_OUT)
    else:
        aside = BESIDE_THE_MESH * sign(players.stance_y[i] - intents.goal_y[j])
        run_at(game, i, intents.goal_x[j], intents.goal_y[j] + aside, GIVING_PACE, GIVING_SPEED)


@kernel
def take(game: Game, book: Book, i: int, step: Step) -> None:
    """Run through the mesh point, timed to be there when the ball is."""
    players, intents, giver = game.players, game.intents, game.ball.shown
    x, y = intents.goal_x[i], intents.goal_y[i]
    if game.situation.tick - intents.began[i] > PATIENCE_TICKS:
        _move_on(game, book, i)
        stand(game, i)
    elif intents.action[giver] == Action.PITCH:
        run_at(game, i, x, y, step.pace, TAKING_SPEED)
    else:
        is_early = gap_to(players, giver, x, y) > gap_to(players, i, x, y) + 1.0
        is_early = is_early or not is_giving(intents.action[giver])
        run_at(game, i, x, y, step.pace, 0.0 if is_early else TAKING_SPEED)


@inlined
def hand_over(game: Game, j: int) -> None:
    give_to_runner(game, j)
    show(game, Look.RUN)


@inlined
def _keep_pass_alive(game: Game, book: Book, j: int) -> None:
    """A man who is given the ball behind the line may throw it, if his plan says so."""
    ball, throwers = game.ball, book.plays[game.intents.play[j]].throwers
    if throwers >> j & 1 and ball.x < scrimmage(game) and not game.outcome.pass_attempt:
        ball.running, ball.passer = False, j
        if j == PASSER:
            show(game, Look.PASS)


@inlined
def _way_on(game: Game, book: Book, i: int) -> tuple[float, float]:
    """The direction in which the ball would go by his next step."""
    step, players = book.steps[current_step(game, book, i).next], game.players
    x, y = step_point(game, step, i)
    if step.action == Action.THROW and step.man >= 0:
        x, y = where_he_will_be(game, book, step.man, OPTION_FLIGHT)
    return unit(x - players.x[i], y - players.y[i])


@inlined
def _is_kept(game: Game, book: Book, i: int, j: int) -> bool:
    """On an option the ball goes the way that the key is not going."""
    players, foe = game.players, current_step(game, book, i).foe
    if foe < 0:
        return False
    key = find_defender(game, foe)
    dx = players.x[key] + KEY_SECONDS * players.seen_vx[key] - players.x[i]
    dy = players.y[key] + KEY_SECONDS * players.seen_vy[key] - players.y[i]
    (give_x, give_y), (keep_x, keep_y) = _way_on(game, book, j), _way_on(game, book, i)
    return dx * give_x + dy * give_y > dx * keep_x + dy * keep_y


@inlined
def _pitch(game: Game, book: Book, i: int, j: int) -> bool:
    """Toss it when he is there or nearly too far. A forward one is a pass, behind the line."""
    players, intents, apart = game.players, game.intents, gap(game.players, i, j)
    if apart > PITCH_RANGE or game.situation.tick - intents.began[i] < PITCH_TICKS:
        return False
    ticks = QUICKEST_PITCH_TICKS + ticks_in(apart / PITCH_SPEED)
    seconds = f32(ticks) * TICK
    x, y = players.x[j] + players.vx[j] * seconds, players.y[j] + players.vy[j] * seconds
    spare = book.tuning.pitch_yards - gap_to(players, i, x, y)
    is_there = gap_to(players, j, intents.goal_x[j], intents.goal_y[j]) < PITCH_POINT
    is_leaving = spare < LAST_YARDS and gap_to(players, i, x, y) > apart
    if spare < 0.0 or not (is_there or is_leaving):
        return False
    is_forward = x > game.ball.x + REACHING_BACK
    is_legal = can_pass(game) and players.eligible >> j & 1 and x < scrimmage(game)
    if is_forward and not is_legal:
        return False
    launch(game, BallState.PASSED, x if is_forward else min(x, game.ball.x), y, CARRY_HEIGHT, ticks)
    if is_forward:
        release_pass(game, j)
    else:
        release_lateral(game, i, j)
    return True


@kernel
def try_exchange(game: Game, book: Book, i: int) -> None:
    players, action, j = game.players, game.intents.action[i], partner_of(game, i)
    if game.intents.action[j] != Action.TAKE:
        return
    if action == Action.PITCH:
        if _pitch(game, book, i, j):
            _move_on(game, book, i)
        return
    if gap(players, i, j) > MESH:
        return
    if action == Action.FAKE or _is_kept(game, book, i, j):
        game.ball.shown = j if not game.ball.running else i
        show(game, Look.RUN)
        note(game, Happening.PLAY_ACTION, i, j, 0)
    else:
        hand_over(game, j)
        _keep_pass_alive(game, book, j)
        game.outcome.rusher = players.number[j]
        note(game, Happening.HANDOFF, i, j, 0)
    _move_on(game, book, i)
    _move_on(game, book, j)


@kernel
def catch_pitch(game: Game, book: Book) -> None:
    """A lateral is live if he drops it. A soft toss that he expects, he only has to reach."""
    ball, j = game.ball, game.ball.target
    is_toss = game.intents.action[j] == Action.TAKE
    if gap_to(game.players, j, ball.x, ball.y) < TOSS_REACH if is_toss else holds_on(game, book, j):
        give_to_runner(game, j)
        if is_toss:
            _keep_pass_alive(game, book, j)
    else:
        fumble(game, j, NOBODY)
    if is_toss:
        _move_on(game, book, j)
