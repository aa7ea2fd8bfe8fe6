"""Stage: each player who is due decides where to run.

His plan's step says what to do until the ball says otherwise: a receiver turns blocker once a
teammate is running with it, and a defender leaves his zone once he reads the run.
"""

from rushsim.engine.basics.flight import ball_spot
from rushsim.engine.basics.geometry import ahead, gap_to, is_out, nearest, scrimmage
from rushsim.engine.basics.possession import is_winding_up
from rushsim.engine.basics.sides import player, side_of
from rushsim.engine.basics.steps import current_step, is_blocking_action, is_giving
from rushsim.engine.behaviours.blocking import block
from rushsim.engine.behaviours.carrying import carry
from rushsim.engine.behaviours.coverage import cover, spy, zone
from rushsim.engine.behaviours.exchange import give, take
from rushsim.engine.behaviours.kicking import field_kick, run_down_kick
from rushsim.engine.behaviours.passing import improvise, work_pocket
from rushsim.engine.behaviours.pursuit import break_on_ball, fill, fit, pursue, rush
from rushsim.engine.behaviours.running import (
    get_open,
    go,
    meet_ball,
    run_at,
    run_route,
    stand,
    trail_play,
)
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, BallState, Commit, Look
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import OFFENSE_MASK, PASSER, SIDE, f32

LEFT_BEHIND = f32(6)  # yards behind the ball from which a blocker is out of the play

PATIENCE_TICKS = 70  # after this long the whole defense goes for a passer who will not throw


@inlined
def _do_step(game: Game, book: Book, i: int) -> None:
    action, step = game.intents.action[i], current_step(game, book, i)
    if action == Action.GO or (action == Action.CARRY and step.aimed):
        go(game, book, i, step)
    elif action == Action.ROUTE:
        run_route(game, book, i, step)
    elif is_blocking_action(action):
        block(game, book, i)
    elif action == Action.ZONE:
        zone(game, book, i, step)
    elif action == Action.COVER:
        cover(game, book, i, step)
    elif action == Action.RUSH:
        rush(game, i, step)
    elif action == Action.FIT:
        fit(game, i, step)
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
    elif is_giving(action):
        give(game, book, i)
    elif game.ball.running or action == Action.CARRY or action == Action.SCRAMBLE:
        carry(game, book, i)
    elif action == Action.WAIT or is_winding_up(game, i):
        stand(game, i)
    else:
        work_pocket(game, book)
        if action != Action.CHOOSE:
            improvise(game, book)


@inlined
def _support(game: Game, book: Book, i: int) -> None:
    """His side has the ball, and he does not."""
    ball, action = game.ball, game.intents.action[i]
    in_backfield = ball.exchanges == 0 and ball.x < scrimmage(game)
    is_on_path = action == Action.GO or action == Action.ROUTE or action == Action.CARRY
    is_on_path = is_on_path or action == Action.TAKE
    is_before_it_goes = not ball.running and ball.state != BallState.PASSED
    if ball.target == i and ball.state != BallState.SNAPPED:
        meet_ball(game, i)
    elif is_before_it_goes or (in_backfield and ball.running and is_on_path):
        _do_step(game, book, i)
    elif i == PASSER or (ball_spot(game)[0] - game.players.x[i]) * ahead(i) > LEFT_BEHIND:
        trail_play(game, i)
    else:
        block(game, book, i)


@kernel
def _can_force(game: Game, book: Book, i: int, has_eyes_downfield: bool) -> bool:
    """Whether he may go for an escaping passer. Nobody leaves a receiver alone downfield."""
    players, line = game.players, scrimmage(game)
    if has_eyes_downfield:
        receiver, _ = nearest(players, players.eligible, players.x[i], players.y[i])
        if players.x[receiver] + players.seen_vx[receiver] > line + book.tuning.downfield_yards:
            return False
    heading = game.ball.y + players.seen_vy[PASSER]
    return gap_to(players, i, line, heading) < book.tuning.force_yards


@inlined
def _read_offense(game: Game, book: Book, i: int) -> int:
    """The Look that this defender acts on."""
    ball, intents, tick = game.ball, game.intents, game.situation.tick
    step = current_step(game, book, i)
    has_eyes_downfield = step.action == Action.COVER or step.deep
    lag = game.rolls.lag[i]
    if has_eyes_downfield:
        lag += int(book.tuning.coverage_lag_ticks) if ball.look < Look.BALL_OUT else 0
    elif step.action == Action.FIT:
        lag += int(book.tuning.coverage_lag_ticks) if ball.look == Look.PASS else -1
    if tick >= ball.look_since + lag or (intents.read[i] == Look.ESCAPE and ball.look == Look.RUN):
        intents.read[i] = ball.look
    read = intents.read[i]
    if read == Look.BALL_OUT:
        return read
    if intents.commit[i] == Commit.ATTACK or tick > PATIENCE_TICKS:
        return Look.RUN.value
    if intents.commit[i] == Commit.STAY and game.players.x[ball.shown] < scrimmage(game):
        return Look.PASS.value
    if read == Look.ESCAPE:
        return read if _can_force(game, book, i, has_eyes_downfield) else Look.PASS.value
    is_underneath = (step.action == Action.ZONE and not step.deep) or step.action == Action.SPY
    return read if read != Look.RUN_BLOCKS or is_underneath else Look.NOTHING.value


@inlined
def _defend(game: Game, book: Book, i: int) -> None:
    read = _read_offense(game, book, i)
    if read == Look.BALL_OUT and game.ball.state == BallState.PASSED:
        break_on_ball(game, book, i)
    elif read == Look.BALL_OUT or read == Look.RUN or read == Look.ESCAPE:
        pursue(game, book, i)
    elif read == Look.RUN_BLOCKS:
        fill(game, book, i)
    else:
        _do_step(game, book, i)


@inlined
def _play_kick(game: Game, book: Book, i: int) -> None:
    if i < SIDE:
        run_down_kick(game, i)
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
    elif ball.state == BallState.KICKED:
        _play_kick(game, book, i)
    elif ball.state == BallState.LOOSE:
        run_at(game, i, ball.x + 0.3 * ball.vx, ball.y + 0.3 * ball.vy, 1.0, 2.0)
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
            _decide(game, book, i)
            if game.situation.tick < intents.steer_until[i]:
                intents.want_vx[i], intents.want_vy[i] = intents.steer_vx[i], intents.steer_vy[i]
                game.players.stepped_out |= is_out(game.players.x[i], game.players.y[i]) << i
