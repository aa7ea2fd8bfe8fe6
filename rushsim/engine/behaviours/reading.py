"""What a defender believes the offense is doing. He is late to see what is behind him."""

from rushsim.engine.assignments.alignment import SAFETY_DEPTH
from rushsim.engine.basics.formation import BOX_HALF_WIDTH, is_split
from rushsim.engine.basics.geometry import length, scrimmage, ticks_in
from rushsim.engine.basics.leverage import HEADING, is_blocking
from rushsim.engine.basics.possession import thrower
from rushsim.engine.basics.sides import player, slot_of
from rushsim.engine.jit import inlined
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, BallState, CommitCode, Duty, Job, Look
from rushsim.engine.model.state import Game, Players
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import NOBODY, PASSER, f32

CORNER_OF_THE_EYE = f32(-0.1)  # cosine of the widest angle at which he still sees the ball
RELEASING = f32(2)  # yd/s: at which a receiver tells his man that this may be a pass
BACKFIELD = f32(2)  # yd behind the line
LINEBACKER_DEPTH = f32(4.5)  # yd, from which the line is plain to see
KEY_TICKS = 3  # by when he can tell that a tight end is not blocking


@inlined
def sees(players: Players, i: int, x: float, y: float) -> bool:
    dx, dy = x - players.x[i], y - players.y[i]
    return players.face_x[i] * dx + players.face_y[i] * dy > CORNER_OF_THE_EYE * length(dx, dy)


@inlined
def _may_carry(game: Game, r: int) -> bool:
    """Whether he is coming for the ball, or seems to have it."""
    return r == game.ball.shown or game.intents.action[r] == Action.TAKE


@inlined
def has_a_route(game: Game, i: int) -> bool:
    """Whether the receiver who is his alone is on his way out of the backfield."""
    players, duty, r = game.players, game.intents.duty[i], slot_of(game.intents.charge[i])
    if (duty != Duty.COVER and duty != Duty.KEY) or is_blocking(game, r):
        return False
    is_going = length(players.seen_vx[r], players.seen_vy[r]) > RELEASING
    across = players.y[r] + HEADING * players.seen_vy[r] - players.stance_y[PASSER]
    depth = players.x[r] + (HEADING * players.seen_vx[r] if duty == Duty.COVER else 0.0)
    is_out = depth > scrimmage(game) - BACKFIELD or abs(across) > BOX_HALF_WIDTH
    return is_out and is_going and not _may_carry(game, r)


@inlined
def _is_pass_first(game: Game, tuning: Tuning, i: int) -> bool:
    """Whether a fake must not fool him, since he is a safety or has a receiver to himself."""
    intents, r = game.intents, slot_of(game.intents.charge[i])
    job, is_safety = intents.job[i], game.players.x[i] > scrimmage(game) + SAFETY_DEPTH
    has_receiver = (
        intents.charge[i] > PASSER and not is_blocking(game, r) and not _may_carry(game, r)
    )
    is_feared = intents.duty[i] == Duty.COVER or game.players.top_speed[r] > tuning.flanker_speed
    is_in_man = job == Job.MAN and is_feared and has_receiver
    has_pitch_man = intents.charge[i] > PASSER and intents.action[r] == Action.TAKE
    if has_pitch_man and game.ball.look == Look.RUN and r != game.ball.shown:
        return True
    return is_in_man or (job == Job.DEEP and (is_safety or has_receiver)) or has_a_route(game, i)


@inlined
def _lag(game: Game, tuning: Tuning, i: int) -> int:
    """Ticks that he needs to react to the present look."""
    ball, players, lag = game.ball, game.players, game.rolls.lag[i]
    watched = thrower(game) if ball.look == Look.BALL_OUT else player(ball.shown)
    if not sees(players, i, players.x[watched], players.y[watched]):
        lag += ticks_in(tuning.back_turned_seconds)
    if ball.look == Look.BALL_OUT:
        return lag - ticks_in(tuning.windup_tell_seconds)
    if game.intents.action[i] == Action.FIT:
        return lag + (ticks_in(tuning.pass_first_seconds) if ball.look == Look.PASS else -1)
    if ball.look == Look.RUN_BLOCKS:
        depth = players.stance_x[i] - scrimmage(game)
        return lag + ticks_in(tuning.key_seconds * max(depth - LINEBACKER_DEPTH, 0.0))
    is_hidden = ball.x < scrimmage(game) and ball.state == BallState.HELD and ball.shown != PASSER
    if ball.look == Look.RUN and is_hidden and _is_pass_first(game, tuning, i):
        return max(lag, ticks_in(tuning.fake_seconds) + 1)  # he waits until it can be no fake
    return lag


@inlined
def read_offense(game: Game, book: Book, i: int) -> int:
    """The Look that this defender acts on."""
    ball, intents = game.ball, game.intents
    if intents.read[i] != ball.look:
        is_keying = intents.read[i] == Look.RUN_BLOCKS and not _is_pass_first(game, book.tuning, i)
        was_ready = ball.look == Look.RUN and (is_keying or intents.duty[i] == Duty.FORCE)
        if was_ready or game.situation.tick >= ball.look_since + _lag(game, book.tuning, i):
            intents.read[i] = ball.look
    read, job = intents.read[i], intents.job[i]
    if read == Look.BALL_OUT:
        return read
    if intents.commit[i] == CommitCode.ATTACK:
        return Look.RUN.value
    if intents.commit[i] == CommitCode.STAY and game.players.x[ball.shown] < scrimmage(game):
        return Look.PASS.value
    if intents.duty[i] == Duty.FORCE:
        return Look.ESCAPE.value
    if read == Look.ESCAPE:
        is_his = (job == Job.RUSH or job == Job.SPY) and intents.charge[i] == NOBODY
        return read if is_his else Look.PASS.value
    if read == Look.RUN_BLOCKS:
        is_free = job != Job.DEEP and job != Job.RUSH and not has_a_route(game, i)
        is_covering = Action.COVER <= intents.action[i] <= Action.SPY
        is_wide = intents.duty[i] == Duty.COVER and is_split(game, slot_of(intents.charge[i]))
        return read if is_free and is_covering and not is_wide else Look.NOTHING.value
    return read


@inlined
def is_run_off(game: Game, book: Book, i: int) -> bool:
    """Whether a route needs him more than his gap does."""
    r, duty = game.intents.charge[i], game.intents.duty[i]
    if r <= PASSER or duty == Duty.HELP_UNDER or (is_blocking(game, r) and not is_split(game, r)):
        return False
    if duty == Duty.HELP_OVER:
        return game.players.x[r] > scrimmage(game) + BACKFIELD
    is_on_the_line = game.players.x[r] > scrimmage(game) - BACKFIELD
    is_flanker = game.players.top_speed[r] > book.tuning.flanker_speed
    is_releasing = is_on_the_line and (is_flanker or game.situation.tick >= KEY_TICKS)
    return is_releasing or has_a_route(game, i) or is_split(game, r)
