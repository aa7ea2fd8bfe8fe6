"""What the offense shows the defense."""

from rushsim.engine.jit import inlined
from rushsim.engine.model.codes import BallState, Look
from rushsim.engine.model.state import Game


@inlined
def show(game: Game, look: Look) -> None:
    if game.ball.look != look:
        game.ball.look, game.ball.look_since = look, game.situation.tick


@inlined
def is_faking(game: Game) -> bool:
    ball = game.ball
    return ball.look == Look.RUN and ball.state == BallState.HELD and ball.shown != ball.holder
