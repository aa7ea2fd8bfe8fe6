"""The conditions of plans."""

from rushsim.engine.basics.formation import is_last_chance
from rushsim.engine.basics.geometry import free_opponents, gap_to, nearest, scrimmage, unit
from rushsim.engine.basics.sides import first_of, first_opponent, opponents, side_of
from rushsim.engine.behaviours.carrying import room
from rushsim.engine.behaviours.openness import most_open, recalled_openness
from rushsim.engine.behaviours.pocket import nearest_rusher
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import END, YES, Book, Check, Step
from rushsim.engine.model.codes import Condition, Duty, Leverage, Look
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import ANYONE, NOBODY, PASSER, SIDE, TICK, f32


@inlined
def _has_lasted(ticks: int, seconds: float) -> bool:
    return (f32(ticks) + 0.5) * TICK >= seconds


@inlined
def _is_in_box(game: Game, check: Check, j: int) -> bool:
    across = game.players.y[j] - game.situation.across
    depth = game.players.x[j] - scrimmage(game)
    return check.left <= across <= check.right and check.near <= depth <= check.far


@kernel
def _is_covered(game: Game, i: int, leverage: int) -> bool:
    """How the nearest defender plays him. One in a zone has his eyes on the ball."""
    players, ball = game.players, game.ball
    j, _ = nearest(players, opponents(i), players.x[i], players.y[i])
    dx, dy = players.x[i] - players.x[j], players.y[i] - players.y[j]
    if leverage <= Leverage.UNDER:
        return (dx < 0.0) == (leverage == Leverage.OVER)
    if leverage <= Leverage.OUTSIDE:
        is_inside = dy * (players.stance_y[i] - game.situation.across) > 0.0
        return is_inside == (leverage == Leverage.INSIDE)
    his_x, his_y = unit(dx, dy)
    ball_x, ball_y = unit(ball.x - players.x[j], ball.y - players.y[j])
    eyes_x, eyes_y = game.intents.eyes_x[j], game.intents.eyes_y[j]
    is_man = eyes_x * (his_x - ball_x) + eyes_y * (his_y - ball_y) > 0.0
    return is_man == (leverage == Leverage.MAN)


@inlined
def _passes(game: Game, book: Book, i: int, check: Check) -> bool:
    players, intents, condition = game.players, game.intents, check.condition
    mate = first_of(side_of(i)) + check.man
    if condition == Condition.AFTER:
        return _has_lasted(game.situation.tick - intents.began[i], check.value)
    if condition == Condition.TIME:
        return _has_lasted(game.situation.tick, check.value)
    if condition == Condition.OPEN:
        if check.man == ANYONE:
            return most_open(game, book)[1] >= check.value
        return recalled_openness(game, book, check.man) >= check.value
    if condition == Condition.PRESSURE:
        threat = nearest(players, free_opponents(game, i), players.x[i], players.y[i])
        return threat[1] <= check.value
    if condition == Condition.HURRIED:
        return nearest_rusher(game, book)[1] <= check.value
    if condition == Condition.ROOM:
        return room(game, book, i) >= check.value
    if condition == Condition.LAST_CHANCE:
        return is_last_chance(game, book)
    if condition == Condition.BLITZ:
        return intents.duty[PASSER] == Duty.HOT
    if condition == Condition.COVERED:
        return _is_covered(game, i, check.man)
    if condition == Condition.ARRIVED:
        return gap_to(players, i, intents.goal_x[i], intents.goal_y[i]) <= check.value
    if condition == Condition.HAS_BALL:
        return game.ball.holder == mate
    if condition == Condition.TEAMMATE_IN:
        return _is_in_box(game, check, mate)
    if condition == Condition.OPPONENTS_IN:
        count = 0
        for j in range(SIDE):
            count += _is_in_box(game, check, first_opponent(i) + j)
        return count >= check.value
    look = intents.read[i] if i >= SIDE else game.ball.look
    if condition == Condition.READ_RUN:
        return look == Look.RUN or look == Look.RUN_BLOCKS
    if condition == Condition.READ_PASS:
        return look == Look.PASS or look == Look.ESCAPE
    if condition == Condition.REACHED:
        # Nobody waits for a teammate who is running another play.
        is_gone = intents.play[mate] != intents.play[i] or intents.step[mate] == END
        return is_gone or intents.step[mate] >= check.step
    return True


@kernel
def holds(game: Game, book: Book, i: int, branch: int) -> bool:
    """Whether the branch's condition holds for this player."""
    number = book.branches[branch].check
    while number >= 0:
        check = book.checks[number]
        number = check.if_true if _passes(game, book, i, check) else check.if_false
    return number == YES


@inlined
def first_holding(game: Game, book: Book, i: int, first: int, count: int) -> int:
    """Which of that run of branches is the first to hold, or NOBODY."""
    game.work.judged = 0
    for k in range(count):
        if holds(game, book, i, first + k):
            return k
    return NOBODY


@inlined
def open_options(game: Game, book: Book, i: int, step: Step) -> int:
    """Mask of all the step's options that hold."""
    mask = game.work.judged = 0
    for k in range(step.options):
        mask |= holds(game, book, i, step.first_option + k) << k
    return mask
