"""The passer: who is open, where to lead him, the pocket and the throw."""

from rushsim.engine.basics.dice import normal
from rushsim.engine.basics.engagement import disengage
from rushsim.engine.basics.flight import launch
from rushsim.engine.basics.geometry import (
    FAR,
    clamp,
    coasting,
    free_opponents,
    gap_to,
    in_bounds,
    length,
    nearest,
    scrimmage,
    sign,
    whole,
)
from rushsim.engine.basics.looks import show
from rushsim.engine.basics.sides import first_in
from rushsim.engine.basics.steps import current_step, start_action
from rushsim.engine.behaviours.running import stand, want
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import END, Book
from rushsim.engine.model.codes import Action, BallState, Happening, Kick, Look, Unit
from rushsim.engine.model.log import note
from rushsim.engine.model.state import Game
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import (
    ANYONE,
    GRAVITY,
    HALF_WIDTH,
    NOBODY,
    PASSER,
    PLAYERS,
    SIDE,
    TICK,
    f32,
)

RELEASE_HEIGHT = f32(2.2)
CATCH_HEIGHT = f32(1.5)
LEAP = f32(2.9)  # the highest ball that a defender can touch


@inlined
def _flight_seconds(game: Game, tuning: Tuning, yards: float) -> float:
    """Long throws need air under them; short ones need touch."""
    arm = 1.25 - 0.4 * game.players.power[PASSER]
    return 0.18 + (yards / tuning.throw_speed + tuning.throw_loft * yards * yards) * arm


@inlined
def _reach(game: Game) -> float:
    return 45.0 + 20.0 * game.players.power[PASSER]


@inlined
def _where_he_will_be(game: Game, book: Book, r: int, seconds: float) -> tuple[float, float]:
    """By the route that he is really running, whichever play it comes from."""
    players, intents = game.players, game.intents
    coast = coasting(seconds)
    driven = (seconds - coast) * book.tuning.lead_share
    dx = players.vx[r] * coast + intents.want_vx[r] * driven
    dy = players.vy[r] * coast + intents.want_vy[r] * driven
    if current_step(game, book, r).settle:
        left = gap_to(players, r, intents.goal_x[r], intents.goal_y[r])
        if left * left < dx * dx + dy * dy:
            return intents.goal_x[r], intents.goal_y[r]
    return in_bounds(players.x[r] + dx, players.y[r] + dy, 1.0)


@kernel
def _lead(game: Game, book: Book, r: int, delay: float) -> tuple[float, float, float]:
    """Where a ball thrown `delay` seconds from now meets him, and its time in the air."""
    players = game.players
    x, y, flight = players.x[r] + players.vx[r], players.y[r] + players.vy[r], 0.0
    for _ in range(2):
        flight = _flight_seconds(game, book.tuning, gap_to(players, PASSER, x, y))
        x, y = _where_he_will_be(game, book, r, delay + flight)
    return x, y, flight


@inlined
def is_looking(game: Game, book: Book, r: int) -> bool:
    is_roaming = game.intents.step[r] == END and game.players.eligible >> r & 1 == 1
    return (current_step(game, book, r).looking or is_roaming) and game.players.rival[r] < 0


@kernel
def openness(game: Game, book: Book, r: int) -> float:
    """Yards by which the receiver looks more open than the passer needs; below 0 he is covered."""
    if not is_looking(game, book, r):
        return -FAR
    players, tuning, margins = game.players, book.tuning, game.schedule.scratch
    x, y, flight = _lead(game, book, r, tuning.windup_seconds)
    from_x, from_y = players.x[PASSER], players.y[PASSER]
    dx, dy = x - from_x, y - from_y
    yards = length(dx, dy)
    if yards > _reach(game):
        return -FAR
    chase = max(flight - tuning.read_seconds, 0.0)
    drift = tuning.windup_seconds + flight - chase + coasting(chase)
    closing, arc = chase - coasting(chase), 0.5 * GRAVITY * flight * flight
    for j in range(PLAYERS):
        to_x, to_y = players.x[j] + players.vx[j] * drift, players.y[j] + players.vy[j] * drift
        is_free = players.rival[j] < 0
        at_catch = length(to_x - x, to_y - y) - (
            players.top_speed[j] * closing if is_free else -1.0
        )

        # A man underneath matters where the ball is low enough for him to touch.
        near_x = players.x[j] + players.vx[j] * 0.5 - from_x
        near_y = players.y[j] + players.vy[j] * 0.5 - from_y
        along = (near_x * dx + near_y * dy) / (yards * yards)
        height = RELEASE_HEIGHT + along * (CATCH_HEIGHT - RELEASE_HEIGHT + arc * (1.0 - along))
        is_under = is_free & (along * yards > 3.0) & (along < 1.0) & (height < LEAP)
        in_lane = abs(near_x * dy - near_y * dx) / yards * 2.0 - 1.0 if is_under else FAR
        margins[j] = min(at_catch, in_lane)
    margin = FAR
    for j in range(SIDE, PLAYERS):
        margin = min(margin, margins[j])
    depth = clamp(x - scrimmage(game), -3.0, 35.0)
    return margin + game.rolls.misjudged[r] - tuning.open_yards + tuning.depth_boldness * depth


@kernel
def most_open(game: Game, book: Book) -> tuple[int, float]:
    best, best_margin, receivers = NOBODY, -FAR, game.players.eligible
    while receivers:
        r = first_in(receivers)
        receivers &= receivers - 1
        margin = openness(game, book, r)
        if margin > best_margin:
            best, best_margin = r, margin
    return best, best_margin


@inlined
def _nearest_rusher(game: Game) -> tuple[int, float]:
    players = game.players
    return nearest(players, free_opponents(game, PASSER), players.x[PASSER], players.y[PASSER])


@kernel
def work_pocket(game: Game, book: Book) -> None:
    """Stand in, and slide away from a rusher who is coming free."""
    players = game.players
    j, apart = _nearest_rusher(game)
    if apart > 5.0:
        stand(game, PASSER)
        return
    speed = book.tuning.pocket_speed
    is_behind = players.x[j] < players.x[PASSER] + 1.0
    away = sign(players.y[PASSER] - players.y[j])
    want(game, PASSER, 0.7 * speed if is_behind else -0.2 * speed, away * speed)


@kernel
def improvise(game: Game, book: Book) -> None:
    """His plan has run out with the ball in his hands."""
    tick = game.situation.tick
    if game.situation.unit == Unit.KICKOFF:
        start_action(game, book, PASSER, Action.KICK, Kick.KICKOFF.value)
    elif tick < game.intents.hold_until[PASSER]:
        return
    elif most_open(game, book)[1] >= 0.0:
        start_action(game, book, PASSER, Action.THROW, ANYONE)
    elif _nearest_rusher(game)[1] < 3.0 or tick - game.intents.began[PASSER] > 15:
        start_action(game, book, PASSER, Action.SCRAMBLE, NOBODY)


@inlined
def _scatter(game: Game, tuning: Tuning, yards: float) -> float:
    """The deviation of a throw, in yards. Distance, a rusher and moving feet all add to it."""
    players = game.players
    hurry = clamp(1.0 - _nearest_rusher(game)[1] / 3.5, 0.0, 1.0) * tuning.pressure_error
    on_the_run = length(players.vx[PASSER], players.vy[PASSER]) * 0.05
    base = tuning.throw_error + tuning.throw_error_per_yard * yards
    return base * (1.75 - players.skill[PASSER]) * (1.0 + hurry + on_the_run)


@kernel
def throw(game: Game, book: Book) -> None:
    players, ball, outcome, tuning = game.players, game.ball, game.outcome, book.tuning
    action, r = game.intents.action[PASSER], game.intents.man[PASSER]
    r = NOBODY if action != Action.THROW else most_open(game, book)[0] if r == ANYONE else r
    ball.z = RELEASE_HEIGHT
    if action == Action.SPIKE:
        launch(game, BallState.FALLING, ball.x + 0.5, ball.y, -0.1, 2)
    elif r == NOBODY:
        x, y = scrimmage(game) + 7.0, (HALF_WIDTH + 2.0) * sign(ball.y)
        flight = _flight_seconds(game, tuning, gap_to(players, PASSER, x, y))
        launch(game, BallState.FALLING, x, y, -0.1, whole(flight / TICK))
    else:
        x, y, flight = _lead(game, book, r, 0.0)
        ticks = max(whole(flight / TICK), 3)
        x, y = _where_he_will_be(game, book, r, f32(ticks) * TICK)
        yards = gap_to(players, PASSER, x, y)
        carried, scatter = min(1.0, _reach(game) / yards), _scatter(game, tuning, yards)
        x = ball.x + (x - ball.x) * carried + scatter * normal(game)
        y = ball.y + (y - ball.y) * carried + scatter * normal(game)
        z = max(CATCH_HEIGHT + tuning.height_error * scatter * normal(game), 0.05)
        launch(game, BallState.PASSED, x, y, z, ticks)
        outcome.receiver = players.number[r]
        ball.is_surprise = game.intents.action[r] != Action.ROUTE and not is_looking(game, book, r)
        disengage(game, r)
    ball.target = r
    outcome.pass_attempt, outcome.passer = True, players.number[PASSER]
    outcome.air_yards = whole(ball.land_x - scrimmage(game))
    show(game, Look.BALL_OUT)
    note(game, Happening.PASS_FORWARD, PASSER, r, 0)
    start_action(game, book, PASSER, Action.FREE, NOBODY)
