"""Getting somewhere: points, routes, and a ball in the air."""

from rushsim.engine.basics.flight import ball_spot
from rushsim.engine.basics.geometry import (
    clamp,
    gap_to,
    in_bounds,
    nearest,
    per_length,
    scrimmage,
    sign,
    unit,
)
from rushsim.engine.basics.steps import step_point
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book, Step
from rushsim.engine.model.codes import Action
from rushsim.engine.model.state import Game
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import DEFENSE_MASK, HALF_WIDTH, TICK, f32

FLAT_OUT = f32(20)  # as a speed on arrival: no slowing down
# Two straight lines stand in for the curve of braking at 5 yd/s2, which his grip can better.
NEAR_BRAKING, FAR_BRAKING, FAR_BRAKING_SPEED = f32(2.5), f32(0.85), f32(2.9)  # 1/s, 1/s, yd/s
CUT_SECONDS, STOP_SECONDS = f32(0.25), f32(0.1)  # before a point, at which he starts to
CUT_YARDS, STOP_YARDS = f32(0.15), f32(0.5)  # from it, within which he has arrived
BEND_SPEED = f32(7)  # yd/s more than `cut_speed` through a point that is no cut at all
TOP_GEAR_YARDS = f32(9)  # past the line, from which a receiver who is going deep goes all out
UPFIELD = f32(0.8)  # cosine of the widest angle at which he is going deep
SIDELINE_ROOM = f32(1.5)  # yd that a receiver leaves
TURNING_UPFIELD = f32(0.5)  # share of his speed toward a sideline that he then takes along it
ROAMING_DEPTH, ROAMING_SPEED = f32(4), f32(3.5)  # yd, yd/s: of a receiver with no route left
TRAILING_YARDS = f32(5)  # from the ball, at which a man who is out of the play eases up
JOG, WALK = f32(0.5), f32(0.1)  # shares of top speed


@inlined
def want(game: Game, i: int, vx: float, vy: float) -> None:
    game.intents.want_vx[i], game.intents.want_vy[i] = vx, vy


@inlined
def stand(game: Game, i: int) -> None:
    want(game, i, 0.0, 0.0)


@inlined
def watch(game: Game, i: int, x: float, y: float) -> None:
    """Face that point, unless he has to turn and run."""
    eyes_x, eyes_y = unit(x - game.players.x[i], y - game.players.y[i])
    game.intents.eyes_x[i], game.intents.eyes_y[i] = eyes_x, eyes_y


@inlined
def run_at(game: Game, i: int, x: float, y: float, pace: float, arrival_speed: float) -> None:
    """Run for a point at that share of top speed, slowing so as to reach it at `arrival_speed`."""
    dx, dy = x - game.players.x[i], y - game.players.y[i]
    per_yard = per_length(dx, dy)
    rate = min(
        arrival_speed * per_yard + NEAR_BRAKING,
        max(arrival_speed, FAR_BRAKING_SPEED) * per_yard + FAR_BRAKING,
    )
    rate = min(rate, pace * game.players.top_speed[i] * per_yard)
    want(game, i, dx * rate, dy * rate)


@inlined
def has_arrived(game: Game, i: int, step: Step) -> bool:
    """Whether he is about to cross the line through his point."""
    players, intents = game.players, game.intents
    early = STOP_SECONDS if step.settle else CUT_SECONDS
    dx = intents.goal_x[i] - players.x[i] - players.vx[i] * early
    dy = intents.goal_y[i] - players.y[i] - players.vy[i] * early
    return dx * intents.leg_x[i] + dy * intents.leg_y[i] < (
        STOP_YARDS if step.settle else CUT_YARDS
    )


@kernel
def go(game: Game, book: Book, i: int, step: Step) -> None:
    """Run to the step's point, slowing for the cut that follows it."""
    intents, following = game.intents, book.steps[step.next]
    x, y, arrival_speed = intents.goal_x[i], intents.goal_y[i], FLAT_OUT
    if step.settle:
        arrival_speed = 0.0
    elif following.action == Action.GO or following.action == Action.ROUTE:
        next_x, next_y = step_point(game, following, i)
        out_x, out_y = unit(next_x - x, next_y - y)
        straightness = max(out_x * intents.leg_x[i] + out_y * intents.leg_y[i], 0.0)
        arrival_speed = book.tuning.cut_speed + BEND_SPEED * straightness * straightness
    pace = step.pace * (book.tuning.route_pace if step.action == Action.ROUTE else 1.0)
    run_at(game, i, x, y, pace, arrival_speed)


@inlined
def _stay_in_bounds(game: Game, i: int, vx: float, vy: float) -> None:
    """Run that way, but along a line that he would otherwise cross."""
    x, y = game.players.x[i], game.players.y[i]
    to_x, to_y = in_bounds(x + vx, y + vy, SIDELINE_ROOM)
    if abs(y + vy) > HALF_WIDTH:
        to_x, to_y = in_bounds(to_x + TURNING_UPFIELD * abs(vy), to_y, SIDELINE_ROOM)
    want(game, i, to_x - x, to_y - y)


@inlined
def _route_speed(game: Game, tuning: Tuning, i: int, forward: float) -> float:
    """The most that he does with an eye on the passer. `forward` is the cosine of his course."""
    is_deep = game.players.x[i] > scrimmage(game) + TOP_GEAR_YARDS
    gear = max(forward - UPFIELD, 0.0) / (1.0 - UPFIELD) if is_deep else 0.0
    pace = tuning.route_pace + (tuning.vertical_pace - tuning.route_pace) * gear
    return pace * game.players.top_speed[i]


@inlined
def follow_steering(game: Game, tuning: Tuning, i: int) -> None:
    """A steered receiver has a passer to watch too, so he is no faster than one on a route."""
    vx, vy, share = game.intents.steer_vx[i], game.intents.steer_vy[i], 1.0
    if game.players.eligible >> i & 1 and not game.ball.running and game.ball.target != i:
        per_speed = per_length(vx, vy)
        share = min(_route_speed(game, tuning, i, vx * per_speed) * per_speed, 1.0)
    want(game, i, vx * share, vy * share)


@inlined
def run_route(game: Game, book: Book, i: int, step: Step) -> None:
    if step.looking and not step.settle:
        speed = step.pace * _route_speed(game, book.tuning, i, game.intents.leg_x[i])
        _stay_in_bounds(game, i, game.intents.leg_x[i] * speed, game.intents.leg_y[i] * speed)
    else:
        go(game, book, i, step)
        if step.looking:
            watch(game, i, game.ball.x, game.ball.y)


@kernel
def get_open(game: Game, i: int) -> None:
    """With no route left, drift away from the nearest defender and past the line."""
    players = game.players
    j, _ = nearest(players, DEFENSE_MASK, players.x[i], players.y[i])
    vx = clamp(scrimmage(game) + ROAMING_DEPTH - players.x[i], -1.0, ROAMING_SPEED)
    _stay_in_bounds(game, i, vx, ROAMING_SPEED * sign(players.y[i] - players.y[j]))


@inlined
def meet_ball(game: Game, i: int) -> None:
    """Be where the ball comes down just as it does. In its last tick he keeps his stride."""
    ball, players, ticks = game.ball, game.players, game.ball.lands_at - game.situation.tick
    if ticks >= 2:
        seconds = f32(ticks) * TICK
        drift_x = (ball.land_x - players.x[i]) / seconds - players.vx[i]
        drift_y = (ball.land_y - players.y[i]) / seconds - players.vy[i]
        want(game, i, players.vx[i] + 2.0 * drift_x, players.vy[i] + 2.0 * drift_y)
    watch(game, i, ball.x, ball.y)


@kernel
def trail_play(game: Game, i: int) -> None:
    """Jog after the ball, and keep out of its way."""
    x, y = ball_spot(game)
    run_at(game, i, x, y, JOG if gap_to(game.players, i, x, y) > TRAILING_YARDS else WALK, 0.0)
