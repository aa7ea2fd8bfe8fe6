"""Going after the ball: the pass rush, run fits and pursuit angles."""

import numpy as np

from rushsim.engine.basics.geometry import (
    MOMENTUM_SECONDS,
    UNRANKED,
    ahead,
    clamp,
    coasting,
    gap,
    gap_to,
    length,
    nearest,
    per_length,
    ranked,
    scrimmage,
    unit,
    winner,
)
from rushsim.engine.basics.sides import player, slot_of
from rushsim.engine.behaviours.running import meet_ball, run_at, want
from rushsim.engine.behaviours.tackling import dive_if_losing_him
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book, Step
from rushsim.engine.model.codes import Look
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import PASSER, TICK, f32

BOX_HALF_WIDTH = f32(8)

# The times at which a chaser tries out a meeting, split into momentum's share and his legs'.
SECONDS = np.geomspace(0.25, 4.5, 16).astype(np.float32)
COASTED = MOMENTUM_SECONDS * SECONDS / (MOMENTUM_SECONDS + SECONDS)
DRIVEN = SECONDS - COASTED
MEETINGS = len(SECONDS)


@inlined
def _cut_off(game: Game, book: Book, i: int, runner: int, upfield: float) -> tuple[float, float]:
    """The way to run, momentum allowed for, to meet the runner soonest or miss him by least.

    He expects the runner to keep his course, bent upfield by `upfield` yards a second.
    """
    players, tuning = game.players, book.tuning
    vx, vy = players.seen_vx[runner], players.seen_vy[runner]
    aim_x, aim_y = vx + upfield * ahead(runner), vy
    top = players.top_speed[runner] * tuning.carrying_pace
    pace = min(top * per_length(aim_x, aim_y), 1.0 + 0.3 * upfield)
    aim_x, aim_y = aim_x * pace, aim_y * pace
    dx, dy = players.x[runner] - players.x[i], players.y[runner] - players.y[i]
    dy -= clamp(dy * tuning.contain_share, -1.5, 1.5)
    dvx, dvy = vx - players.vx[i], vy - players.vy[i]
    speed, best = players.top_speed[i] * tuning.pursuit_pace, UNRANKED
    for k in range(MEETINGS):
        x, y = dx + dvx * COASTED[k] + aim_x * DRIVEN[k], dy + dvy * COASTED[k] + aim_y * DRIVEN[k]
        short = max(length(x, y) - speed * DRIVEN[k] - tuning.pursuit_reach, 0.0)
        best = min(best, ranked(short + tuning.pursuit_hurry * SECONDS[k], k))
    k = winner(best)
    return dx + dvx * COASTED[k] + aim_x * DRIVEN[k], dy + dvy * COASTED[k] + aim_y * DRIVEN[k]


@kernel
def chase(game: Game, book: Book, i: int, runner: int) -> None:
    players, tuning = game.players, book.tuning
    apart = gap(players, i, runner)
    is_passer = runner == PASSER and not game.ball.running and game.ball.look != Look.ESCAPE
    upfield = 0.0 if is_passer else tuning.expected_burst
    if game.ball.look == Look.ESCAPE:
        upfield = tuning.escape_burst  # keep him in front, wherever he is heading now
    x, y = _cut_off(game, book, i, runner, upfield)
    # Coming from the front he breaks down, so that one cut does not leave him behind.
    is_in_front = (players.x[i] - players.x[runner]) * ahead(runner) > 0.6 * apart
    speed = players.top_speed[i]
    if is_in_front and not is_passer:
        speed = min(speed, tuning.breakdown_speed + 0.5 * apart)
    way_x, way_y = unit(x, y)
    want(game, i, way_x * speed, way_y * speed)


@inlined
def pursue(game: Game, book: Book, i: int) -> None:
    """Go after the man who seems to him to have the ball."""
    ball = game.ball
    is_fooled = game.intents.read[i] == Look.RUN
    runner = player(ball.shown if is_fooled or ball.holder < 0 else ball.holder)
    chase(game, book, i, runner)
    if runner == ball.holder:
        dive_if_losing_him(game, book, i, runner)


@inlined
def rush(game: Game, i: int, step: Step) -> None:
    """Go for the passer, bending in from the step's lane."""
    players = game.players
    x, y = players.x[PASSER], players.y[PASSER]
    apart = gap_to(players, i, x, y)
    lead, bend = min(0.12 * apart, 0.5), clamp(0.25 * (players.x[i] - x - 1.0), 0.0, 1.0)
    x, y = x + players.seen_vx[PASSER] * lead, y + players.seen_vy[PASSER] * lead
    run_at(game, i, x, y + step.across * bend, step.pace, 4.0)


@inlined
def fit(game: Game, i: int, step: Step) -> None:
    """Fill a gap, and slide with the ball."""
    flow = clamp(game.players.y[player(game.ball.shown)] - game.situation.across, -3.0, 3.0)
    run_at(game, i, game.intents.goal_x[i], game.intents.goal_y[i] + 0.5 * flow, step.pace, 0.0)


@kernel
def fill(game: Game, book: Book, i: int) -> None:
    """The line is run blocking: come up and, if he is in the box, flow with the deepest back."""
    players, middle = game.players, game.situation.across
    y = players.y[i]
    if abs(y - middle) < BOX_HALF_WIDTH:
        back, _ = nearest(players, players.eligible, scrimmage(game) - 9.0, middle)
        y = (
            middle
            + 0.8 * (players.stance_y[i] - middle)
            + book.tuning.flow_seconds * players.seen_vy[back]
        )
    run_at(game, i, scrimmage(game) + book.tuning.fill_depth, y, 0.7, 0.0)


@inlined
def break_on_ball(game: Game, book: Book, i: int) -> None:
    """Play a pass that he can reach, and head off the receiver after one that he cannot."""
    ball, players = game.ball, game.players
    seconds = f32(ball.lands_at - game.situation.tick) * TICK
    coast = coasting(seconds)
    short = gap_to(
        players, i, ball.land_x - players.vx[i] * coast, ball.land_y - players.vy[i] * coast
    )
    if short < players.top_speed[i] * (seconds - coast) + book.tuning.gamble_yards:
        meet_ball(game, i)
    else:
        chase(game, book, i, slot_of(ball.target))
