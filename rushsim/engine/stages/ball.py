"""Stage: the ball leaves a hand, flies, bounces or is taken."""

from rushsim.engine.basics.possession import can_pass, carry_along, go_down, is_winding_up, thrower
from rushsim.engine.basics.steps import is_giving
from rushsim.engine.behaviours.catching import contest_catch, contest_flight
from rushsim.engine.behaviours.exchange import catch_pitch, try_exchange
from rushsim.engine.behaviours.kicking import come_down, kick
from rushsim.engine.behaviours.recovery import scramble_for_ball
from rushsim.engine.behaviours.throwing import throw
from rushsim.engine.jit import inlined
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, BallState, Ending
from rushsim.engine.model.state import Ball, Game
from rushsim.engine.model.units import GRAVITY, NOBODY, PASSER, TICK, f32

SKID, BOUNCE = f32(0.8), f32(0.35)  # shares of its speed along and off the ground that a ball keeps
KNEEL_TICKS = 8
ACROSS_HIS_BODY = f32(-0.2)  # cosine of the widest angle at which he can throw
LONGEST_WINDUP = f32(1)  # s


@inlined
def _fly(ball: Ball) -> None:
    ball.x += ball.vx * TICK
    ball.y += ball.vy * TICK
    ball.z = max(ball.z + (ball.vz - 0.5 * GRAVITY * TICK) * TICK, 0.0)
    ball.vz -= GRAVITY * TICK


@inlined
def _bounce(ball: Ball) -> None:
    if ball.z <= 0.0:
        ball.vx, ball.vy, ball.vz = ball.vx * SKID, ball.vy * SKID, abs(ball.vz) * BOUNCE


@inlined
def _is_squared_up(game: Game, seconds: float) -> bool:
    """A passer who is running the other way has to slow down and turn first."""
    passer = thrower(game)
    players, intents = game.players, game.intents
    aim = (
        players.face_x[passer] * intents.eyes_x[passer]
        + players.face_y[passer] * intents.eyes_y[passer]
    )
    return aim > ACROSS_HIS_BODY or seconds > LONGEST_WINDUP


@inlined
def _let_go(game: Game, book: Book) -> None:
    """Finish the passer's wind-up once it has taken its time."""
    passer = thrower(game)
    action = game.intents.action[passer]
    seconds = f32(game.situation.tick - max(game.intents.began[passer], game.ball.since)) * TICK
    if action == Action.KICK:
        kick(game, book, seconds)
    elif action == Action.KNEEL:
        go_down(game, Ending.DOWNED.value, KNEEL_TICKS)
    elif seconds + 0.5 * TICK >= book.tuning.windup_seconds and _is_squared_up(game, seconds):
        throw(game, book)


@inlined
def move_ball(game: Game, book: Book) -> None:
    ball = game.ball
    if ball.state == BallState.HELD:
        carry_along(game)
        if is_giving(game.intents.action[ball.holder]) and not ball.down_at:
            try_exchange(game, book, ball.holder)
        elif can_pass(game) and is_winding_up(game, ball.holder):
            _let_go(game, book)
        return
    _fly(ball)
    has_landed = game.situation.tick >= ball.lands_at
    if ball.state == BallState.LOOSE:
        _bounce(ball)
        scramble_for_ball(game, book)
    elif ball.state == BallState.PASSED:
        if has_landed:
            contest_catch(game, book)
        else:
            contest_flight(game, book)
    elif not has_landed:
        return
    elif ball.state == BallState.SNAPPED:
        ball.state, ball.since = BallState.HELD, game.situation.tick
        ball.holder, ball.target = PASSER, NOBODY
        game.schedule.alert |= 1 << PASSER
        carry_along(game)
    elif ball.state == BallState.PITCHED:
        catch_pitch(game, book)
    elif ball.state == BallState.KICKED:
        come_down(game, book)
