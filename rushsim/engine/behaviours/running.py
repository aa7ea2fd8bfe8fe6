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
from rushsim.engine.model.units import DEFENSE_MASK, HALF_WIDTH, TICK, f32

FLAT_OUT = f32(20)  # as a speed on arrival: no slowing down


@inlined
def want(game: Game, i: int, vx: float, vy: float) -> None:
    game.intents.want_vx[i], game.intents.want_vy[i] = vx, vy


@inlined
def stand(game: Game, i: int) -> None:
    want(game, i, 0.0, 0.0)


@inlined
def run_at(game: Game, i: int, x: float, y: float, pace: float, arrival_speed: float) -> None:
    """Run for a point at that share of top speed, slowing so as to reach it at `arrival_speed`."""
    dx, dy = x - game.players.x[i], y - game.players.y[i]
    per_yard = per_length(dx, dy)
    # Two straight lines stand in for the curve of braking at 5 yd/s2, which his grip can better.
    rate = min(arrival_speed * per_yard + 2.5, max(arrival_speed, 2.9) * per_yard + 0.85)
    rate = min(rate, pace * game.players.top_speed[i] * per_yard)
    want(game, i, dx * rate, dy * rate)


@inlined
def has_arrived(game: Game, i: int, step: Step) -> bool:
    """Whether he is about to cross the line through his point. He starts a cut that early."""
    players, intents = game.players, game.intents
    early = 0.1 if step.settle else 0.25
    dx = intents.goal_x[i] - players.x[i] - players.vx[i] * early
    dy = intents.goal_y[i] - players.y[i] - players.vy[i] * early
    return dx * intents.leg_x[i] + dy * intents.leg_y[i] < (0.5 if step.settle else 0.15)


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
        arrival_speed = book.tuning.cut_speed + 7.0 * straightness * straightness
    pace = step.pace * (book.tuning.route_pace if step.action == Action.ROUTE else 1.0)
    run_at(game, i, x, y, pace, arrival_speed)


@inlined
def _stay_in_bounds(game: Game, i: int, vx: float, vy: float) -> None:
    """Run that way, but along a line that he would otherwise cross."""
    x, y = game.players.x[i], game.players.y[i]
    to_x, to_y = in_bounds(x + vx, y + vy, 1.5)
    if abs(y + vy) > HALF_WIDTH:
        to_x, to_y = in_bounds(to_x + 0.5 * abs(vy), to_y, 1.5)
    want(game, i, to_x - x, to_y - y)


@inlined
def run_route(game: Game, book: Book, i: int, step: Step) -> None:
    if step.looking and not step.settle:
        speed = step.pace * book.tuning.route_pace * game.players.top_speed[i]
        _stay_in_bounds(game, i, game.intents.leg_x[i] * speed, game.intents.leg_y[i] * speed)
    else:
        go(game, book, i, step)


@kernel
def get_open(game: Game, i: int) -> None:
    """With no route left, drift away from the nearest defender and past the line."""
    players = game.players
    j, _ = nearest(players, DEFENSE_MASK, players.x[i], players.y[i])
    vx = clamp(scrimmage(game) + 4.0 - players.x[i], -1.0, 4.0)
    _stay_in_bounds(game, i, vx, 3.5 * sign(players.y[i] - players.y[j]))


@inlined
def meet_ball(game: Game, i: int) -> None:
    """Be where the ball comes down just as it does. In its last tick he keeps his stride."""
    ball, players, ticks = game.ball, game.players, game.ball.lands_at - game.situation.tick
    if ticks >= 2:
        seconds = f32(ticks) * TICK
        dx, dy = ball.land_x - players.x[i], ball.land_y - players.y[i]
        want(game, i, dx / seconds, dy / seconds)


@kernel
def trail_play(game: Game, i: int) -> None:
    """Jog after the ball, and keep out of its way."""
    x, y = ball_spot(game)
    run_at(game, i, x, y, 0.5 if gap_to(game.players, i, x, y) > 5.0 else 0.1, 0.0)
