"""Stage: each player who is due moves on through his plan, by one step at most."""

from rushsim.engine.basics.geometry import scrimmage
from rushsim.engine.basics.possession import can_pass, thrower
from rushsim.engine.basics.sides import first_in
from rushsim.engine.basics.steps import (
    can_still_take,
    current_step,
    enter_step,
    is_giving,
    join_plan,
)
from rushsim.engine.behaviours.pocket import nearest_rusher
from rushsim.engine.behaviours.reading import is_run_off
from rushsim.engine.behaviours.running import has_arrived
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book, Step
from rushsim.engine.model.codes import Action, BallState, Duty, Happening, Look
from rushsim.engine.model.log import note
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import NOBODY, PASSER, PLAYERS, f32
from rushsim.engine.stages.conditions import first_holding

BLITZ_TICKS = 22  # after which a free rusher no longer changes the routes
SHORTEST_STEM = f32(2)  # yd
DROP_STEPS = 3  # the most that he skips
DROPPING = 1 << Action.GO | 1 << Action.WAIT | 1 << Action.FAKE  # what he skips


@inlined
def _is_done(game: Game, book: Book, i: int, step: Step) -> bool:
    action, ball, read = step.action, game.ball, game.intents.read[i]
    if action == Action.GO or action == Action.ROUTE:
        is_hot = action == Action.ROUTE and game.intents.duty[PASSER] == Duty.HOT
        is_hot = is_hot and game.players.x[i] > scrimmage(game) + SHORTEST_STEM
        return not step.looking and (is_hot or has_arrived(game, i, step))
    if action == Action.TAKE:
        return not can_still_take(game, i)
    if is_giving(action):
        return ball.holder != i and not (i == PASSER and can_still_take(game, i))
    if action == Action.CARRY:
        is_snap_coming = i == PASSER and ball.state == BallState.SNAPPED
        return (
            ball.holder != i
            and not is_snap_coming
            and (not step.aimed or has_arrived(game, i, step))
        )
    return action == Action.FIT and (
        read == Look.PASS or read == Look.ESCAPE or is_run_off(game, book, i)
    )


@inlined
def _next_step(game: Game, book: Book, i: int) -> int:
    intents, step, tick = game.intents, current_step(game, book, i), game.situation.tick
    fired = first_holding(game, book, i, step.first_branch, step.branches)
    is_held = step.options > 0 and tick < intents.hold_until[i]
    if fired >= 0:
        fired += step.first_branch
    elif intents.choice[i] >= 0 and not is_held:
        fired = step.first_option + intents.choice[i]
    if fired >= 0:
        note(game, Happening.BRANCH, i, NOBODY, fired)
        return book.branches[fired].goto
    if 0 < step.timeout <= tick - intents.began[i] and not is_held:
        return step.on_timeout
    return step.next if _is_done(game, book, i, step) else NOBODY


@kernel
def _beat_the_blitz(game: Game, book: Book) -> None:
    """A free rusher cuts short a drop that leads to a choice and, if he is early, the routes."""
    passer = thrower(game)
    intents, number, tick = game.intents, game.intents.step[passer], game.situation.tick
    for _ in range(DROP_STEPS):
        step = book.steps[number]
        if step.options or not DROPPING >> step.action & 1:
            break
        number = step.next
    is_held = tick < max(intents.hold_until[passer], intents.steer_until[passer])
    if is_held or not book.steps[number].options:
        return
    j, seconds = nearest_rusher(game, book)
    is_blitz = (
        tick <= BLITZ_TICKS and game.players.rival[j] < 0 and not game.players.has_shed >> j & 1
    )
    if seconds > (book.tuning.blitz_seconds if is_blitz else book.tuning.hot_seconds):
        return
    if is_blitz:
        intents.duty[PASSER] = Duty.HOT
    if number != intents.step[passer]:
        enter_step(game, book, passer, number)
        game.schedule.alert |= 1 << passer


@kernel
def _make_switches(game: Game, book: Book) -> None:
    for i in range(PLAYERS):
        if game.schedule.switching >> i & 1 and game.situation.tick >= game.intents.switch_at[i]:
            game.intents.switch_at[i] = 0
            game.schedule.switching &= ~(1 << i)
            game.schedule.due |= 1 << i
            join_plan(game, book, i, game.intents.switch_to[i])


@inlined
def follow_plans(game: Game, book: Book) -> None:
    if game.schedule.switching:
        _make_switches(game, book)
    due = game.schedule.due
    if due >> thrower(game) & 1 and can_pass(game):
        _beat_the_blitz(game, book)
    due &= game.schedule.stepping
    while due:
        i = first_in(due)
        due &= due - 1
        number = _next_step(game, book, i)
        game.intents.choice[i] = NOBODY
        if number >= 0:
            enter_step(game, book, i, number)
