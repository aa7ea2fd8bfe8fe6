"""Stage: what everyone perceives, and who thinks next."""

from rushsim.engine.basics.flight import ball_spot
from rushsim.engine.basics.formation import is_wildcat
from rushsim.engine.basics.geometry import scrimmage, ticks_in
from rushsim.engine.basics.leverage import HEADING, is_blocking
from rushsim.engine.basics.looks import show
from rushsim.engine.basics.possession import can_pass, thrower, tuck
from rushsim.engine.basics.sides import first_in
from rushsim.engine.basics.steps import current_step, is_giving
from rushsim.engine.jit import inlined
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, BallState, Look
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import DEFENSE_MASK, OFFENSE_MASK, PASSER, PLAYERS, SIDE, TICK, f32
from rushsim.engine.stages.conditions import first_holding

FAR_FROM_THE_BALL = f32(8)  # yd, from which half as many decisions are enough
FAR_FROM_A_PASS = f32(16)  # yd
SETTLED_TICKS = 6  # after it was taken or thrown
LINE_SHOWS_AT = 2  # ticks after the snap
RUN_BLOCKERS = 2  # linemen who must fire out to show a run
PASS_DEPTH = f32(5.5)  # yd behind the line at which a passer shows pass whatever they do
OVER_THE_LINE_BY = f32(0.5)  # yd at which he can no longer throw
CLIMBING_SPEED = f32(2.2)  # yd/s
DROPPING_SPEED = f32(2)  # yd/s backward, at which he does too
HOLDING_TICKS = 7  # and after which one who is going to no mesh does


@inlined
def _is_escaping(game: Game, book: Book) -> bool:
    """Whether the passer is about to be outside the pocket, or is making for the line."""
    passer = thrower(game)
    players, vx = game.players, game.players.vx[passer]
    across = players.y[passer] + HEADING * players.vy[passer] - players.stance_y[PASSER]
    return vx > CLIMBING_SPEED or abs(across) > book.tuning.pocket_half_width


@inlined
def _show_the_play(game: Game, book: Book) -> None:
    """What the backfield and the line give away while the passer has the ball."""
    ball, tick = game.ball, game.situation.tick
    depth = ball.x - scrimmage(game)
    if depth > OVER_THE_LINE_BY:
        tuck(game)
    elif ball.look != Look.RUN and _is_escaping(game, book):
        show(game, Look.ESCAPE)
    elif ball.look == Look.RUN:
        is_selling = ball.holder != PASSER and game.intents.action[ball.holder] == Action.GO
        is_selling = is_selling and game.players.vx[ball.holder] > -DROPPING_SPEED
        seconds = book.tuning.fake_seconds
        seconds *= book.tuning.wildcat_fake if is_wildcat(game, book) else 1.0
        if f32(tick - ball.look_since) * TICK >= seconds and not is_selling:
            if ball.shown != ball.holder and not is_blocking(game, ball.shown):
                until = tick + ticks_in(book.tuning.selling_seconds)
                game.players.stumble_until[ball.shown] = until
            show(game, Look.PASS)
    elif ball.look == Look.ESCAPE:
        show(game, Look.PASS)
    elif ball.look == Look.NOTHING and tick >= LINE_SHOWS_AT:
        firing_out = 0
        for i in range(1, SIDE):
            is_lineman = not game.players.eligible >> i & 1
            firing_out += is_lineman and game.intents.action[i] == Action.BLOCK
        show(game, Look.RUN_BLOCKS if firing_out >= RUN_BLOCKERS else Look.PASS)
    elif ball.look == Look.RUN_BLOCKS:
        action = game.intents.action[PASSER]
        is_dropping = depth < -PASS_DEPTH or game.players.vx[PASSER] < -DROPPING_SPEED
        is_holding_it = is_dropping or tick >= HOLDING_TICKS
        if action >= Action.CHOOSE or (is_holding_it and not is_giving(action)):
            show(game, Look.PASS)


@inlined
def _show_the_run(game: Game, book: Book) -> None:
    """A runner who is looking to give the ball away sells the run no longer than a fake does."""
    ball = game.ball
    is_stale = f32(game.situation.tick - ball.since) * TICK >= book.tuning.fake_seconds
    if is_stale and is_giving(game.intents.action[ball.holder]):
        show(game, Look.PASS)
    else:
        show(game, Look.RUN)


@inlined
def _out_of_the_play(game: Game) -> int:
    """Those who are far from a runner or from where a pass lands, on the turns that they skip."""
    ball, players, far = game.ball, game.players, 0
    is_thrown = ball.state == BallState.PASSED or ball.state == BallState.FALLING
    is_out = is_thrown or (ball.running and ball.holder >= 0)
    if is_out and game.situation.tick >= ball.since + SETTLED_TICKS and game.situation.tick & 2:
        (x, y), yards = ball_spot(game), FAR_FROM_A_PASS if is_thrown else FAR_FROM_THE_BALL
        for i in range(PLAYERS):
            dx, dy = players.x[i] - x, players.y[i] - y
            far |= (dx * dx + dy * dy > yards * yards) << i
    return far


@inlined
def sense(game: Game, book: Book) -> None:
    players, schedule = game.players, game.schedule
    share = TICK / max(book.tuning.perception_seconds, TICK)
    for i in range(PLAYERS):
        dvx = (players.vx[i] - players.seen_vx[i]) * share
        dvy = (players.vy[i] - players.seen_vy[i]) * share
        players.seen_vx[i], players.seen_ax[i] = players.seen_vx[i] + dvx, dvx * (1.0 / TICK)
        players.seen_vy[i], players.seen_ay[i] = players.seen_vy[i] + dvy, dvy * (1.0 / TICK)
    if can_pass(game):
        _show_the_play(game, book)
    elif game.ball.running and 0 <= game.ball.holder < SIDE and game.ball.look != Look.BALL_OUT:
        _show_the_run(game, book)

    # People decide about five times a second, so the sides take turns.
    turn = DEFENSE_MASK if game.situation.tick & 1 else OFFENSE_MASK
    schedule.due = schedule.alert | (turn & ~_out_of_the_play(game))
    schedule.alert = 0
    choosing = schedule.choosing & schedule.due
    while choosing:
        i = first_in(choosing)
        choosing &= choosing - 1
        step = current_step(game, book, i)
        game.intents.choice[i] = first_holding(game, book, i, step.first_option, step.options)
