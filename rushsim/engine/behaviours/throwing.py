"""The throw: how far it strays, and whether it is a forward pass."""

from rushsim.engine.basics.dice import clumsiness, normal
from rushsim.engine.basics.engagement import disengage
from rushsim.engine.basics.flight import launch
from rushsim.engine.basics.formation import spot_of
from rushsim.engine.basics.geometry import gap_to, length, nearest, scrimmage, sign, ticks_in, whole
from rushsim.engine.basics.looks import show
from rushsim.engine.basics.possession import thrower
from rushsim.engine.basics.steps import start_action
from rushsim.engine.behaviours.openness import (
    CATCH_HEIGHT,
    RELEASE_HEIGHT,
    flight_seconds,
    is_looking,
    lead,
    throwing_range,
    where_he_will_be,
)
from rushsim.engine.behaviours.pocket import STRIDE, pick_receiver
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, BallState, Happening, Look
from rushsim.engine.model.log import note
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import DEFENSE_MASK, HALF_WIDTH, NOBODY, OFFENSE, PASSER, TICK, f32

IN_HIS_FACE = f32(3)  # yd within which a defender hurries a throw
BLOCKED_HURRY = f32(0.4)  # share of that which a blocked one does
QUICKEST_TICKS = 3
SPIKE_TICKS, SPIKE_YARDS = 2, f32(0.5)
LOWEST = f32(0.05)  # yd: a ball at a receiver's feet
INTO_THE_GROUND = f32(-0.1)
THROW_AWAY_DEPTH, THROW_AWAY_WIDE = f32(7), f32(2)  # yd past the line, and past the sideline


@inlined
def _scatter(game: Game, book: Book, yards: float, aiming: float) -> float:
    """The deviation of a throw, in yards. Distance, a rusher and running feet all add to it."""
    passer = thrower(game)
    players, tuning = game.players, book.tuning
    j, apart = nearest(players, DEFENSE_MASK, players.x[passer], players.y[passer])
    hurry = max(1.0 - apart / IN_HIS_FACE, 0.0) * (1.0 if players.rival[j] < 0 else BLOCKED_HURRY)
    adrift = max(length(players.vx[passer], players.vy[passer]) - STRIDE, 0.0)
    base = (
        tuning.throw_error + (tuning.throw_error_per_yard + tuning.long_throw_error * yards) * yards
    )
    base += aiming
    base *= clumsiness(spot_of(game, book, passer).passing)
    return base * (1.0 + hurry * tuning.pressure_error + adrift * tuning.running_error)


@kernel
def release_pass(game: Game, r: int) -> None:
    """Enter the ball that has just been launched as a forward pass."""
    passer = thrower(game)
    outcome, players = game.outcome, game.players
    game.ball.target = r
    outcome.pass_attempt, outcome.passer = True, players.number[passer]
    outcome.receiver, outcome.rusher = players.number[r] if r >= 0 else NOBODY, NOBODY
    outcome.air_yards = whole(game.ball.land_x - scrimmage(game))
    show(game, Look.BALL_OUT)
    note(game, Happening.PASS_FORWARD, passer, r, 0)


@kernel
def release_lateral(game: Game, i: int, j: int) -> None:
    """Enter the ball that has just been launched as a lateral, which is live if it is dropped."""
    ball = game.ball
    ball.state, ball.target, ball.shown, ball.running = BallState.PITCHED, j, j, True
    game.outcome.rusher = game.players.number[j]
    if j == PASSER:  # it goes back to him only to be thrown
        show(game, Look.PASS)
    else:
        show(game, Look.RUN)
    note(game, Happening.LATERAL, i, j, 0)


@inlined
def _throw_to(game: Game, book: Book, r: int) -> None:
    passer = thrower(game)
    players, ball, calls = game.players, game.ball, game.calls
    _, _, flight = lead(game, book, r, 0.0)
    ticks = max(
        ticks_in(flight * (1.0 + book.tuning.lob_time * calls.loft[OFFENSE])), QUICKEST_TICKS
    )
    x, y = where_he_will_be(game, book, r, f32(ticks) * TICK)
    x, y = x + calls.lead_x[OFFENSE], y + calls.lead_y[OFFENSE]
    yards = gap_to(players, passer, x, y)
    carried = min(1.0, throwing_range(game) / yards)
    # A man who crosses his line of sight is hard to lead, and a spot off his path harder still.
    crossing = abs((x - players.x[r]) * (y - ball.y) - (y - players.y[r]) * (x - ball.x)) / yards
    placing = length(calls.lead_x[OFFENSE], calls.lead_y[OFFENSE])
    aiming = book.tuning.lead_error * crossing + book.tuning.placing_error * placing
    difficulty = length(x - ball.x, book.tuning.across_error * (y - ball.y))
    scatter = _scatter(game, book, difficulty, aiming)
    x = ball.x + (x - ball.x) * carried + scatter * normal(game)
    y = ball.y + (y - ball.y) * carried + scatter * normal(game)
    z = max(CATCH_HEIGHT + book.tuning.height_error * scatter * normal(game), LOWEST)
    launch(game, BallState.PASSED, x, y, z, ticks)
    ball.is_surprise = game.intents.action[r] != Action.ROUTE and not is_looking(game, book, r)
    disengage(game, r)
    if x < ball.x:
        release_lateral(game, passer, r)
    else:
        release_pass(game, r)


@kernel
def throw(game: Game, book: Book) -> None:
    passer = thrower(game)
    ball, action = game.ball, game.intents.action[passer]
    r = pick_receiver(game, book) if action == Action.THROW else NOBODY
    ball.z = RELEASE_HEIGHT
    if r != NOBODY:
        _throw_to(game, book, r)
    else:
        x, y, ticks = ball.x + SPIKE_YARDS, ball.y, SPIKE_TICKS
        if action != Action.SPIKE:
            x, y = scrimmage(game) + THROW_AWAY_DEPTH, (HALF_WIDTH + THROW_AWAY_WIDE) * sign(ball.y)
            ticks = ticks_in(flight_seconds(game, book.tuning, gap_to(game.players, passer, x, y)))
        launch(game, BallState.FALLING, x, y, INTO_THE_GROUND, ticks)
        release_pass(game, NOBODY)
    start_action(game, book, passer, Action.FREE, NOBODY)
