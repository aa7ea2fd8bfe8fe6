"""The ball changing hands, and what the defense is shown."""

from rushsim.engine.basics.dice import normal
from rushsim.engine.basics.geometry import ahead, clamp, side_of, whole
from rushsim.engine.jit import inlined, kernel, lowest_bit
from rushsim.engine.model.codes import Action, BallState, Ending, Happening, Look
from rushsim.engine.model.log import note
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import (
    EVERYONE,
    GOAL_LINE,
    GRAVITY,
    NOBODY,
    PASSER,
    PLAYERS,
    TICK,
    f32,
)

CARRY_HEIGHT = f32(1.2)


@inlined
def show(game: Game, look: Look) -> None:
    if game.ball.look != look:
        game.ball.look, game.ball.look_since = look, game.situation.tick


@inlined
def can_pass(game: Game) -> bool:
    return game.ball.holder == PASSER and not game.ball.running and game.ball.down_at == 0


@inlined
def is_faking(game: Game) -> bool:
    ball = game.ball
    return ball.look == Look.RUN and ball.state == BallState.HELD and ball.shown != ball.holder


@inlined
def ball_spot(game: Game) -> tuple[float, float]:
    """Where the ball is or, in the air, where it will come down."""
    ball = game.ball
    if ball.state == BallState.HELD or ball.state == BallState.LOOSE:
        return ball.x, ball.y
    return ball.land_x, ball.land_y


@inlined
def is_winding_up(game: Game, i: int) -> bool:
    return Action.THROW <= game.minds.action[i] <= Action.KICK


@inlined
def release(game: Game, blocker: int) -> None:
    """End his block."""
    players = game.players
    rival = players.rival[blocker]
    players.rival[blocker] = players.rival[rival] = NOBODY
    players.blocking &= ~(1 << blocker)
    game.minds.blocks[blocker] = NOBODY
    game.cues.alert |= 1 << blocker | 1 << rival


@kernel
def release_all(game: Game) -> None:
    while game.players.blocking:
        release(game, lowest_bit(game.players.blocking))
    for i in range(len(game.minds.blocks)):
        game.minds.blocks[i] = NOBODY
    game.cues.alert = EVERYONE


@kernel
def disengage(game: Game, i: int) -> None:
    """End the block that he is in, on either end of it."""
    rival = game.players.rival[i]
    game.minds.blocks[i] = NOBODY
    if rival >= 0:
        release(game, i if game.players.blocking >> i & 1 else rival)


@inlined
def carry_along(game: Game) -> None:
    ball, i = game.ball, game.ball.holder
    ball.x, ball.y, ball.z = game.players.x[i], game.players.y[i], CARRY_HEIGHT


@kernel
def give_to_runner(game: Game, i: int) -> None:
    ball = game.ball
    disengage(game, i)
    if side_of(i) != ball.side:
        ball.side, ball.brought_out = side_of(i), False
        ball.exchanges += 1
        release_all(game)
    ball.state, ball.since, ball.running = BallState.HELD, game.situation.tick, True
    ball.holder, ball.shown, ball.target, ball.kick = i, i, NOBODY, NOBODY
    carry_along(game)
    ball.gained_x = ball.x
    game.cues.alert |= 1 << i


@kernel
def tuck(game: Game) -> None:
    """The passer gives up on throwing and runs."""
    game.ball.running, game.ball.shown = True, PASSER
    game.ball.look, game.ball.look_since = Look.RUN, game.situation.tick
    game.outcome.rusher = game.players.number[PASSER]
    note(game, Happening.RUN, PASSER, NOBODY, 0)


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
    ball.vx, ball.vy, ball.vz = vx + 2.5 * normal(game), vy + 2.5 * normal(game), 2.0
    ball.gained_x, ball.down_at = ball.x, 0
    show(game, Look.BALL_OUT)
    release_all(game)


@kernel
def fumble(game: Game, i: int, forced_by: int) -> None:
    game.outcome.fumble, game.outcome.fumbler = True, game.players.number[i]
    game.ball.kick = NOBODY
    note(game, Happening.FUMBLE, i, forced_by, 0)
    game.players.stumble_until[i] = game.situation.tick + 6
    come_loose(game, 0.5 * game.players.vx[i], 0.5 * game.players.vy[i])


@inlined
def lose_fumble(game: Game) -> None:
    """The play is credited with the yards up to where the ball came loose."""
    game.outcome.fumble_lost = True
    if game.ball.exchanges == 0:
        spot = whole(clamp(game.ball.gained_x, 0.0, GOAL_LINE - 1.0))
        game.outcome.yards_gained = spot - game.situation.yardline


@kernel
def go_down(game: Game, ending: int, ticks: int) -> None:
    """The holder will be down in that many ticks, so everybody lets go and eases up."""
    ball, minds, players = game.ball, game.minds, game.players
    release_all(game)
    for i in range(PLAYERS):
        pace = 0.0 if i == ball.holder else 0.3
        minds.want_vx[i], minds.want_vy[i] = pace * players.vx[i], pace * players.vy[i]
    game.cues.due = 0
    ball.ending, ball.down_at = ending, game.situation.tick + ticks
    ball.falls_at = ball.down_at if ending == Ending.TACKLE else 0
    ball.progress = ball.x + 0.3 * ahead(ball.holder)
