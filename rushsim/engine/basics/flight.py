"""The ball in the air or on the ground."""

from rushsim.engine.basics.dice import normal
from rushsim.engine.basics.engagement import release_all
from rushsim.engine.basics.looks import show
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.codes import BallState, Look
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import (
    GRAVITY,
    NOBODY,
    TICK,
    f32,
)

SQUIRT, HOP = f32(2.5), f32(2)  # yd/s: a loose ball's stray speed, and its speed upward
GROUND = f32(0.1)  # yd: the height of a ball at rest


@inlined
def ball_spot(game: Game) -> tuple[float, float]:
    """Where the ball is or, in the air, where it will come down."""
    ball = game.ball
    if ball.state == BallState.HELD or ball.state == BallState.LOOSE:
        return ball.x, ball.y
    return ball.land_x, ball.land_y


@kernel
def launch(game: Game, state: BallState, x: float, y: float, z: float, ticks: int) -> None:
    """Send the ball on the arc that reaches (x, y, z) in that many ticks."""
    ball, seconds = game.ball, f32(ticks) * TICK
    ball.state, ball.since, ball.holder = state, game.situation.tick, NOBODY
    ball.lands_at, ball.land_x, ball.land_y = game.situation.tick + ticks, x, y
    ball.vx, ball.vy = (x - ball.x) / seconds, (y - ball.y) / seconds
    ball.vz = (z - ball.z) / seconds + 0.5 * GRAVITY * seconds
    ball.cleared = 0


@kernel
def come_loose(game: Game, vx: float, vy: float) -> None:
    """The ball is on the ground, bouncing roughly that way."""
    ball = game.ball
    ball.state, ball.since, ball.running = BallState.LOOSE, game.situation.tick, True
    ball.holder = ball.target = ball.tackler = NOBODY
    ball.vx, ball.vy, ball.vz = vx + SQUIRT * normal(game), vy + SQUIRT * normal(game), HOP
    ball.gained_x, ball.down_at = ball.x, 0
    show(game, Look.BALL_OUT)
    release_all(game)
