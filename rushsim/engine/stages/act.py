"""Stage: each player who is due decides where to run.

His plan's step says what to do until the ball says otherwise: a receiver turns blocker once a
teammate is running with it, and a defender leaves his zone once he reads the run.
"""

from rushsim.engine.basics.flight import ball_spot
from rushsim.engine.basics.geometry import ahead, is_out, scrimmage, ticks_in
from rushsim.engine.basics.possession import is_winding_up
from rushsim.engine.basics.sides import player, side_of
from rushsim.engine.basics.steps import current_step, is_blocking_action, is_giving
from rushsim.engine.behaviours.blocking import block, protect
from rushsim.engine.behaviours.blocks import is_protecting
from rushsim.engine.behaviours.carrying import carry
from rushsim.engine.behaviours.coverage import cover, mind_receiver, spy, zone
from rushsim.engine.behaviours.exchange import give, take
from rushsim.engine.behaviours.kicking import field_kick, run_down_kick
from rushsim.engine.behaviours.pocket import improvise, pump, take_off, wind_up, work_pocket
from rushsim.engine.behaviours.pursuit import break_on_ball, fill, fit, pursue, rush
from rushsim.engine.behaviours.reading import read_offense
from rushsim.engine.behaviours.running import (
    follow_steering,
    get_open,
    go,
    meet_ball,
    run_at,
    run_route,
    stand,
    trail_play,
    watch,
)
from rushsim.engine.jit import inlined
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, BallState, Leverage, Look
from rushsim.engine.model.log import is_pumping
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import END_ZONE, GOAL_LINE, NOBODY, OFFENSE_MASK, PASSER, SIDE, f32

LEFT_BEHIND = f32(4)  # yards behind the ball from which a blocker is out of the play
LONG_SNAP_TICKS = 4  # for a longer snap than this he has to wait where he is
LOOSE_BALL_LEAD, LOOSE_BALL_SPEED = f32(0.3), f32(2)  # s and yd/s: how he goes for one


@inlined
def _do_step(game: Game, book: Book, i: int) -> None:
    action, step = game.intents.action[i], current_step(game, book, i)
    if action == Action.GO or (action == Action.CARRY and step.aimed):
        go(game, book, i, step)
        if i >= SIDE:
            watch(game, i, game.ball.x, game.ball.y)
    elif action == Action.ROUTE:
        run_route(game, book, i, step)
    elif is_protecting(game, i):
        protect(game, book, i)
    elif is_blocking_action(action):
        block(game, book, i)
    elif action == Action.ZONE:
        zone(game, book, i, step.pace)
    elif action == Action.COVER:
        cover(game, book, i, step.yards, step.leverage)
    elif (action == Action.RUSH or action == Action.SPY) and game.intents.charge[i] != NOBODY:
        cover(game, book, i, book.tuning.deep_cushion, Leverage.OVER.value)  # nobody else can
    elif action == Action.RUSH:
        rush(game, book, i, step)
    elif action == Action.FIT:
        fit(game, i, step)
        mind_receiver(game, book, i)
    elif action == Action.SPY:
        spy(game, i)
    elif action == Action.TAKE:
        take(game, book, i, step)
    elif action == Action.WAIT or action == Action.FIELD:
        stand(game, i)
    elif action == Action.CHOOSE:
        pass  # he keeps going as he was
    elif i >= SIDE:
        pursue(game, book, i)
    elif game.players.eligible >> i & 1:
        get_open(game, i)
    elif i == PASSER:
        stand(game, i)
    else:
        block(game, book, i)


@inlined
def _have_ball(game: Game, book: Book, i: int) -> None:
    action = game.intents.action[i]
    if action == Action.GO:
        go(game, book, i, current_step(game, book, i))
        if not game.ball.running:
            watch(game, i, GOAL_LINE + END_ZONE, game.ball.y)
    elif is_giving(action):
        give(game, book, i)
    elif game.ball.running:
        carry(game, book, i)
    elif action == Action.CARRY or action == Action.SCRAMBLE:
        take_off(game, book)
    elif is_winding_up(game, i):
        wind_up(game, book)
    elif is_pumping(game, i):
        pump(game, book)
    else:
        work_pocket(game, book)
        if action != Action.CHOOSE and action != Action.WAIT:
            improvise(game, book)


@inlined
def _support(game: Game, book: Book, i: int) -> None:
    """His side has the ball, and he does not."""
    ball, action = game.ball, game.intents.action[i]
    in_backfield = ball.exchanges == 0 and ball.x < scrimmage(game)
    is_on_path = action == Action.GO or action == Action.ROUTE or action == Action.CARRY
    is_on_path = is_on_path or action == Action.TAKE or (i == PASSER and action == Action.WAIT)
    is_before_it_goes = not ball.running and ball.state != BallState.PASSED
    if ball.target == i and ball.state != BallState.SNAPPED:
        if game.situation.tick >= ball.since + ticks_in(book.tuning.finding_seconds):
            meet_ball(game, i)  # until he has found it in the air, he keeps going as he was
    elif is_before_it_goes or (in_backfield and ball.running and is_on_path):
        _do_step(game, book, i)
    elif i == PASSER or (ball_spot(game)[0] - game.players.x[i]) * ahead(i) > LEFT_BEHIND:
        trail_play(game, i)
    else:
        block(game, book, i)


@inlined
def _defend(game: Game, book: Book, i: int) -> None:
    read = read_offense(game, book, i)
    if read == Look.BALL_OUT and game.ball.state == BallState.PASSED:
        break_on_ball(game, book, i)
    elif read == Look.BALL_OUT or read == Look.RUN or read == Look.ESCAPE:
        pursue(game, book, i)
        if read == Look.RUN and game.ball.x < scrimmage(game):
            mind_receiver(game, book, i)
    elif game.situation.tick < game.work.biting_until and game.work.biting >> i & 1:
        pass  # a pump fake has frozen him
    elif read == Look.RUN_BLOCKS:
        fill(game, book, i)
        mind_receiver(game, book, i)
    else:
        _do_step(game, book, i)


@inlined
def _play_kick(game: Game, book: Book, i: int) -> None:
    if i < SIDE:
        run_down_kick(game, book, i)
    elif i == game.ball.target:
        field_kick(game, i)
    elif game.intents.action[i] == Action.GO:
        go(game, book, i, current_step(game, book, i))
    else:
        block(game, book, i)


@inlined
def _decide(game: Game, book: Book, i: int) -> None:
    ball = game.ball
    if i == ball.holder:
        _have_ball(game, book, i)
    elif i == PASSER and ball.state == BallState.SNAPPED and ball.lands_at > LONG_SNAP_TICKS:
        stand(game, i)
    elif ball.state == BallState.KICKED:
        _play_kick(game, book, i)
    elif ball.state == BallState.LOOSE:
        run_at(
            game,
            i,
            ball.x + LOOSE_BALL_LEAD * ball.vx,
            ball.y + LOOSE_BALL_LEAD * ball.vy,
            1.0,
            LOOSE_BALL_SPEED,
        )
    elif ball.state == BallState.FALLING:
        trail_play(game, i)
    elif side_of(i) == ball.side:
        _support(game, book, i)
    elif ball.exchanges:
        pursue(game, book, i)
    else:
        _defend(game, book, i)


@inlined
def act(game: Game, book: Book) -> None:
    intents, schedule = game.intents, game.schedule
    turn = 0 if schedule.due & OFFENSE_MASK else SIDE
    while schedule.due:  # a blocker who loses his man to a teammate falls due again
        i = player(game.rolls.turn[player(turn)])
        turn += 1
        is_due = schedule.due >> i & 1
        schedule.due &= ~(1 << i)
        if is_due and game.players.rival[i] < 0:  # or else a block moves him
            intents.eyes_x[i] = intents.eyes_y[i] = 0.0
            _decide(game, book, i)
            if game.situation.tick < intents.steer_until[i]:
                follow_steering(game, book.tuning, i)
                game.players.stepped_out |= is_out(game.players.x[i], game.players.y[i]) << i
