"""A player's place in a plan: entering a step, and joining another play's plan under way."""

from rushsim.engine.basics.engagement import disengage
from rushsim.engine.basics.formation import find_defender
from rushsim.engine.basics.geometry import in_bounds, length, scrimmage, unit
from rushsim.engine.basics.sides import first_of, side_of
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import END, Book, Step
from rushsim.engine.model.codes import Action, BallState
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import NOBODY, SIDE, f32

PAST_THE_MESH = f32(2)  # yd beyond which a back cannot come back for the ball
LASTING = sum(1 << Action[name] for name in ("BLOCK", "PROTECT", "RUSH", "COVER", "ZONE", "SPY"))


@inlined
def current_step(game: Game, book: Book, i: int) -> Step:
    return book.steps[
        game.intents.step[i] & 0xFFFFFF
    ]  # the mask spares a test for a negative index


@inlined
def step_point(game: Game, step: Step, i: int) -> tuple[float, float]:
    x = game.players.stance_x[i] if step.from_stance else scrimmage(game)
    y = game.players.stance_y[i] if step.from_stance else game.situation.across
    return in_bounds(x + step.depth, y + step.across, 1.0)


@inlined
def is_blocking_action(action: int) -> bool:
    return action == Action.BLOCK or action == Action.PROTECT


@inlined
def is_giving(action: int) -> bool:
    return Action.HAND_OFF <= action <= Action.PITCH


@inlined
def partner_of(game: Game, i: int) -> int:
    return first_of(side_of(i)) + game.intents.man[i]


@inlined
def schedule_step(game: Game, book: Book, i: int) -> None:
    """Note whether his step has a choice, and whether anything but a switch can end it."""
    step, schedule = current_step(game, book, i), game.schedule
    is_lasting = (LASTING >> step.action & 1 == 1) | step.looking
    can_end = (not is_lasting) | (step.options + step.branches + step.timeout > 0)
    schedule.choosing = schedule.choosing & ~(1 << i) | (step.options > 0) << i
    schedule.stepping = schedule.stepping & ~(1 << i) | can_end << i
    if step.leaves:
        schedule.left_alone |= 1 << find_defender(game, step.foe)


@kernel
def enter_step(game: Game, book: Book, i: int, number: int) -> None:
    intents, step = game.intents, book.steps[number]
    intents.step[i], intents.began[i], intents.choice[i] = number, game.situation.tick, NOBODY
    intents.action[i], intents.man[i] = step.action, step.man
    x, y = step_point(game, step, i)
    intents.goal_x[i], intents.goal_y[i] = x, y
    intents.leg_x[i], intents.leg_y[i] = unit(x - game.players.x[i], y - game.players.y[i])
    schedule_step(game, book, i)
    if not is_blocking_action(step.action):
        intents.blocks[i] = NOBODY
        if game.players.blocking >> i & 1:
            disengage(game, i)


@kernel
def start_action(game: Game, book: Book, i: int, action: Action, man: int) -> None:
    """Leave the plan for one last action."""
    enter_step(game, book, i, END)
    game.intents.action[i], game.intents.man[i] = action, man


@inlined
def can_still_take(game: Game, i: int) -> bool:
    """Whether a teammate could yet give him the ball."""
    ball = game.ball
    if ball.state == BallState.HELD:
        behind_line = ball.x < scrimmage(game)
        return ball.holder != i and side_of(ball.holder) == side_of(i) and behind_line
    return ball.state == BallState.SNAPPED or ball.state == BallState.PITCHED


@kernel
def join_plan(game: Game, book: Book, i: int, play: int) -> None:
    """Take up the play's plan for his role at its first step that still applies."""
    players, tick = game.players, game.situation.tick
    game.intents.play[i] = play
    number = book.plays[play].first_step[i % SIDE]
    from_x, from_y, elapsed = players.stance_x[i], players.stance_y[i], 0
    has_ball = game.ball.holder == i or (game.ball.state == BallState.SNAPPED and i == 0)
    while tick > 0 and number != END:
        step = book.steps[number]
        x, y = step_point(game, step, i)
        dx, dy = x - from_x, y - from_y
        beyond = ((players.x[i] - x) * dx + (players.y[i] - y) * dy) / length(dx, dy)
        elapsed += step.timeout
        if step.action == Action.GO or (step.action == Action.ROUTE and not step.looking):
            is_past = beyond > 0.0 or (step.timeout > 0 and elapsed <= tick)
            is_past = is_past or (has_ball and game.ball.running and x < players.x[i])
            from_x, from_y = x, y
        elif step.action == Action.TAKE:
            is_past = not can_still_take(game, i) or players.x[i] > x + PAST_THE_MESH
        elif is_giving(step.action):
            is_past = not has_ball or (game.ball.running and i == 0)
        else:
            is_past = step.options == 0 and step.timeout > 0 and elapsed <= tick
        if not is_past or (step.next != END and step.next <= number):
            break
        number = step.next
    enter_step(game, book, i, number)
