"""Stage: each player who is due moves on through his plan, by one step at most."""

from rushsim.engine.basics.sides import first_in
from rushsim.engine.basics.steps import (
    can_still_take,
    current_step,
    enter_step,
    is_giving,
    join_plan,
)
from rushsim.engine.behaviours.running import has_arrived
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book, Step
from rushsim.engine.model.codes import Action, Happening, Look
from rushsim.engine.model.log import note
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import NOBODY, PASSER, PLAYERS
from rushsim.engine.stages.conditions import first_holding


@inlined
def _is_done(game: Game, i: int, step: Step) -> bool:
    action, ball, read = step.action, game.ball, game.intents.read[i]
    if action == Action.GO or action == Action.ROUTE:
        return not step.looking and has_arrived(game, i, step)
    if action == Action.TAKE:
        return not can_still_take(game, i)
    if is_giving(action):
        return ball.holder != i and not (i == PASSER and can_still_take(game, i))
    if action == Action.CARRY:
        return ball.holder != i and (not step.aimed or has_arrived(game, i, step))
    return action == Action.FIT and (read == Look.PASS or read == Look.ESCAPE)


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
    return step.next if _is_done(game, i, step) else NOBODY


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
    while due:
        i = first_in(due)
        due &= due - 1
        number = _next_step(game, book, i)
        game.intents.choice[i] = NOBODY
        if number >= 0:
            enter_step(game, book, i, number)
