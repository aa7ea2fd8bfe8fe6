"""Going after the ball: the pass rush, run fits and pursuit angles."""

from rushsim.engine.behaviours.running import FLAT_OUT, meet_ball, run_at
from rushsim.engine.behaviours.tackling import dive_if_losing_him
from rushsim.engine.book import Book, Step
from rushsim.engine.codes import Look
from rushsim.engine.geometry import ahead, catch_rate, clamp, gap_to, in_bounds, length, scrimmage
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.state import Game
from rushsim.engine.units import PASSER, TICK, f32

BOX_HALF_WIDTH = f32(8)


@kernel
def pursue(game: Game, book: Book, i: int) -> None:
    """Run for where he can cut off the man who seems to have the ball, and keep his side of him."""
    players, tuning, ball = game.players, book.tuning, game.ball
    is_fooled = game.minds.read[i] == Look.RUN
    runner = (ball.shown if is_fooled or ball.holder < 0 else ball.holder) & 15
    dx, dy = players.x[i] - players.x[runner], players.y[i] - players.y[runner]
    apart, forward = length(dx, dy), ahead(runner)
    if ball.down_at:
        run_at(game, i, players.x[runner], players.y[runner], 0.5 if apart > 3.0 else 0.0, 0.0)
        return

    # From afar he expects the runner to turn upfield and speed up.
    upfield = min(apart * 0.25, 1.0) * tuning.expected_burst if ball.running or is_fooled else 0.0
    vx, vy = players.seen_vx[runner] + forward * upfield, players.seen_vy[runner]
    scale = min(1.0, players.top_speed[runner] * tuning.carrying_pace / length(vx, vy))
    vx, vy = vx * scale, vy * scale
    dx_soon, dy_soon = dx + 0.3 * players.vx[i], dy + 0.3 * players.vy[i]
    rate = catch_rate(dx_soon, dy_soon, vx, vy, players.top_speed[i] * tuning.pursuit_pace, 0.5)
    seconds = min(1.0 / max(rate, 0.01), 0.4 + tuning.pursuit_lead * apart)
    leverage = clamp(dy * tuning.contain_share, -1.5, 1.5)
    x, y = in_bounds(
        players.x[runner] + vx * seconds, players.y[runner] + vy * seconds + leverage, 0.0
    )

    # Coming from the front he breaks down, so that one cut does not leave him behind.
    is_in_front = dx * forward > 0.5 * apart and (ball.running or is_fooled)
    run_at(game, i, x, y, 1.0, tuning.breakdown_speed if is_in_front else FLAT_OUT)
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
    flow = clamp(game.players.y[game.ball.shown & 15] - game.situation.across, -3.0, 3.0)
    run_at(game, i, game.minds.goal_x[i], game.minds.goal_y[i] + 0.5 * flow, step.pace, 0.0)


@inlined
def fill(game: Game, book: Book, i: int) -> None:
    """The line is run blocking: come up, and squeeze toward the ball if he is in the box."""
    y, middle = game.players.y[i], game.situation.across
    y = 0.5 * (y + middle) if abs(y - middle) < BOX_HALF_WIDTH else y
    run_at(game, i, scrimmage(game) + book.tuning.fill_depth, y, 0.7, 0.0)


@kernel
def break_on_ball(game: Game, i: int) -> None:
    """Play a pass that he can reach, and head off the receiver after one that he cannot."""
    ball, players = game.ball, game.players
    seconds = f32(ball.lands_at - game.situation.tick) * TICK
    late = gap_to(players, i, ball.land_x, ball.land_y) / players.top_speed[i] - seconds
    if late < 0.0:
        meet_ball(game, i)
    else:
        run, j = min(late * 0.8, 1.5), max(ball.target, 0)
        x, y = (
            ball.land_x + (2.0 + 0.6 * players.vx[j]) * run,
            ball.land_y + 0.6 * players.vy[j] * run,
        )
        run_at(game, i, x, y, 1.0, 5.0)
