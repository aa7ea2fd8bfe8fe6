"""Hand-offs, pitches and fakes. To the defense a fake is a hand-off, until it sees otherwise."""

from rushsim.engine.basics.flight import launch
from rushsim.engine.basics.geometry import gap, gap_to, sign, whole
from rushsim.engine.basics.looks import show
from rushsim.engine.basics.possession import CARRY_HEIGHT, fumble, give_to_runner
from rushsim.engine.basics.steps import (
    current_step,
    enter_step,
    is_giving,
    partner_of,
    start_action,
)
from rushsim.engine.behaviours.running import FLAT_OUT, run_at, stand
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book, Step
from rushsim.engine.model.codes import Action, BallState, Happening, Look
from rushsim.engine.model.log import note
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import NOBODY, TICK, f32

MESH = f32(1.1)  # yards within which the ball can be handed over
PITCH_RANGE = f32(9)
PITCH_SPEED = f32(12)
PATIENCE_TICKS = 25  # for a partner who is on his way
LONE_FAKE_TICKS = 4


@inlined
def _coming_take(game: Game, book: Book, j: int) -> bool:
    """Whether he is on a take step, or has only running to do before one."""
    number = game.intents.step[j]
    for _ in range(4):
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
            run_at(game, i, players.x[i] - 2.0, players.y[i], 0.6, FLAT_OUT)
    elif intents.action[i] == Action.PITCH:
        side = sign(intents.goal_y[j] - players.y[i])
        run_at(game, i, players.x[i] - 2.0, players.y[i] + side, 0.5, FLAT_OUT)
    else:
        aside = 0.6 * sign(players.stance_y[i] - intents.goal_y[j])
        run_at(game, i, intents.goal_x[j], intents.goal_y[j] + aside, 0.45, 1.0)


@kernel
def take(game: Game, book: Book, i: int, step: Step) -> None:
    """Run through the mesh point, timed to be there when the ball is."""
    players, intents, giver = game.players, game.intents, game.ball.shown
    x, y = intents.goal_x[i], intents.goal_y[i]
    if game.situation.tick - intents.began[i] > PATIENCE_TICKS:
        _move_on(game, book, i)
        stand(game, i)
    elif intents.action[giver] == Action.PITCH:
        run_at(game, i, x, y, step.pace, 5.0)
    else:
        is_early = gap_to(players, giver, x, y) > gap_to(players, i, x, y) + 1.0
        is_early = is_early or not is_giving(intents.action[giver])
        run_at(game, i, x, y, step.pace, 0.0 if is_early else 5.0)


@inlined
def hand_over(game: Game, j: int) -> None:
    give_to_runner(game, j)
    show(game, Look.RUN)


@kernel
def try_exchange(game: Game, book: Book, i: int) -> None:
    players, action, j = game.players, game.intents.action[i], partner_of(game, i)
    if game.intents.action[j] != Action.TAKE:
        return
    apart = gap(players, i, j)
    if action == Action.PITCH:
        is_there = gap_to(players, j, game.intents.goal_x[j], game.intents.goal_y[j]) < 3.0
        if apart > PITCH_RANGE or not is_there or game.situation.tick - game.intents.began[i] < 5:
            return
        ticks = 2 + whole(apart / PITCH_SPEED / TICK)
        seconds = f32(ticks) * TICK
        x, y = players.x[j] + players.vx[j] * seconds, players.y[j] + players.vy[j] * seconds
        launch(game, BallState.PITCHED, x, y, CARRY_HEIGHT, ticks)
        game.ball.target, game.ball.shown, game.ball.running = j, j, True
        show(game, Look.RUN)
        note(game, Happening.LATERAL, i, j, 0)
    elif apart > MESH:
        return
    elif action == Action.FAKE:
        game.ball.shown = j if not game.ball.running else i
        show(game, Look.RUN)
        note(game, Happening.PLAY_ACTION, i, j, 0)
    else:
        hand_over(game, j)
        note(game, Happening.HANDOFF, i, j, 0)
    if action != Action.FAKE:
        game.outcome.rusher = players.number[j]
    _move_on(game, book, i)
    if action != Action.PITCH:
        _move_on(game, book, j)


@kernel
def catch_pitch(game: Game, book: Book) -> None:
    ball, j = game.ball, game.ball.target
    if gap_to(game.players, j, ball.x, ball.y) > 2.0:
        fumble(game, j, NOBODY)
    else:
        give_to_runner(game, j)
    if game.intents.action[j] == Action.TAKE:
        _move_on(game, book, j)
