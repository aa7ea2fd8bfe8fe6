"""Stage: the referee blows the whistle and fills in the outcome."""

from rushsim.engine.basics.geometry import ahead, clamp, is_out, whole
from rushsim.engine.basics.possession import BALL_REACH, lose_fumble
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import (
    BallState,
    Ending,
    Happening,
    KickKind,
    Phase,
    Stage,
)
from rushsim.engine.model.log import note
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import (
    CROSSBAR,
    DEFENSE,
    END_ZONE,
    GOAL_LINE,
    HALF_WIDTH,
    HASH_MARK,
    MAX_TICKS,
    NOBODY,
    OFFENSE,
    UPRIGHT,
    f32,
)
from rushsim.engine.rules.downs import is_lost_on_downs
from rushsim.engine.rules.statistics import credit_play, nearest_opponent

MOMENTUM_YARDS = f32(5)  # a takeaway inside this line may be carried into the end zone freely
FIRST_STRIDE = f32(1)  # yd upfield, after which he is returning it
TOUCHING = f32(2)  # yd within which an opponent touches down a carrier who has dived
ROLLING_TICKS = 25  # after which a punt is at rest


@inlined
def _from_own_goal(side: int, x: float) -> float:
    return x if side == OFFENSE else GOAL_LINE - x


@inlined
def _signal(game: Game, ending: int) -> Happening:
    if ending == Ending.TACKLE:
        is_sacked = game.outcome.sack and not game.outcome.fumble
        return Happening.QB_SACK if is_sacked else Happening.TACKLE
    if ending == Ending.INCOMPLETE:
        return Happening.PASS_OUTCOME_INCOMPLETE
    if ending == Ending.OUT_OF_BOUNDS:
        return Happening.OUT_OF_BOUNDS
    if ending == Ending.TOUCHDOWN:
        return Happening.TOUCHDOWN
    if ending == Ending.SAFETY:
        return Happening.SAFETY
    if ending == Ending.TOUCHBACK:
        return Happening.TOUCHBACK
    if ending == Ending.FAIR_CATCH:
        return Happening.FAIR_CATCH
    if ending == Ending.KICK_GOOD:
        return Happening.FIELD_GOAL
    if ending == Ending.KICK_MISSED:
        return Happening.FIELD_GOAL_MISSED
    return Happening.DOWNED if ending == Ending.DOWNED else Happening.TICK_LIMIT


@kernel
def _whistle(game: Game, book: Book, ending: int, side: int, x: float) -> None:
    """The ball is dead at `x` and belongs to that side."""
    outcome, ball, situation = game.outcome, game.ball, game.situation
    if ending == Ending.TACKLE and ball.tackler < 0:
        opponent, apart = nearest_opponent(game, side)
        ball.tackler = opponent if apart < TOUCHING else NOBODY
        ending = ending if apart < TOUCHING else Ending.DOWNED.value
    is_momentum = ball.holder >= 0 and _from_own_goal(side, ball.gained_x) > 0.0
    if _from_own_goal(side, x) <= 0.0 and is_momentum and not ball.brought_out:
        x = ball.gained_x
    yards = _from_own_goal(side, x)
    if yards <= 0.0:
        ending = Ending.SAFETY.value if ball.brought_out else Ending.TOUCHBACK.value
    outcome.ending, outcome.ball_side, outcome.ticks = ending, side, situation.tick
    outcome.touchdown, outcome.safety = ending == Ending.TOUCHDOWN, ending == Ending.SAFETY
    edge = 0.0 if outcome.touchdown or yards <= 0.0 else 1.0
    outcome.spot = whole(clamp(x, edge, GOAL_LINE - edge))
    is_brought_back = ending == Ending.INCOMPLETE or ending == Ending.KICK_MISSED
    outcome.spot_across = (
        situation.across if is_brought_back else clamp(ball.y, -HASH_MARK, HASH_MARK)
    )
    if side == OFFENSE and ball.exchanges == 0 and situation.stage == Stage.SCRIMMAGE:
        outcome.first_down = outcome.spot - situation.yardline >= situation.to_go
    outcome.turnover_on_downs = is_lost_on_downs(game, book.rules)
    credit_play(game, book)
    note(game, _signal(game, ending), ball.shown, ball.tackler, 0)
    situation.phase = Phase.WHISTLE


@inlined
def _watch_carrier(game: Game, book: Book) -> None:
    ball = game.ball
    forward = ahead(ball.holder)
    yards = _from_own_goal(ball.side, ball.x)
    if not ball.brought_out and not ball.down_at:
        taken_at = max(_from_own_goal(ball.side, ball.gained_x), 0.0)
        ball.brought_out = yards > min(taken_at + FIRST_STRIDE, MOMENTUM_YARDS)
    is_down = ball.down_at > 0 and game.situation.tick > ball.falls_at
    if ball.down_at and not is_down:
        ball.progress = forward * max(forward * ball.progress, forward * ball.x + BALL_REACH)
    reach = _from_own_goal(ball.side, ball.progress) if ball.down_at else yards
    if reach >= GOAL_LINE and abs(ball.y) <= HALF_WIDTH:
        _whistle(game, book, Ending.TOUCHDOWN.value, ball.side, ball.x + forward)
    elif is_out(ball.x, ball.y) and (not is_down or ball.tackler >= 0):
        x = ball.progress if is_down else ball.x
        _whistle(game, book, Ending.OUT_OF_BOUNDS.value, ball.side, x)
    elif 0 < ball.down_at <= game.situation.tick:
        _whistle(game, book, ball.ending, ball.side, ball.progress)


@inlined
def _whistle_kick(game: Game, book: Book, ending: int, x: float) -> None:
    """It is the receivers' ball, unless it never left the kickers' end zone."""
    game.ball.brought_out = x <= 0.0
    _whistle(game, book, ending, OFFENSE if x <= 0.0 else DEFENSE, x)


@kernel
def _watch_kick(game: Game, book: Book) -> None:
    """A kick that nobody has fielded."""
    ball, line = game.ball, f32(game.situation.yardline)
    end_line = GOAL_LINE + END_ZONE
    if ball.kick == KickKind.FIELD_GOAL:
        if ball.x >= end_line or ball.state == BallState.LOOSE:
            back = (ball.x - end_line) / max(ball.vx, 1.0)  # seconds since it crossed
            is_wide, is_low = (
                abs(ball.y - ball.vy * back) > UPRIGHT,
                ball.z - ball.vz * back < CROSSBAR,
            )
            if ball.state == BallState.LOOSE or is_wide or is_low:
                spot = min(ball.gained_x, GOAL_LINE - f32(book.rules.touchback_line))
                _whistle(game, book, Ending.KICK_MISSED.value, DEFENSE, max(min(spot, line), 1.0))
            else:
                _whistle(game, book, Ending.KICK_GOOD.value, OFFENSE, line)
    elif abs(ball.y) > HALF_WIDTH:
        spot = ball.x
        if ball.kick != KickKind.PUNT and spot < GOAL_LINE:
            spot = min(spot, GOAL_LINE - f32(book.rules.kickoff_out_line))
        _whistle_kick(game, book, Ending.OUT_OF_BOUNDS.value, spot)
    elif ball.state == BallState.LOOSE:
        is_still = game.situation.tick - ball.since > ROLLING_TICKS
        if ball.x >= GOAL_LINE or (is_still and ball.kick == KickKind.PUNT):
            _whistle_kick(game, book, Ending.DOWNED.value, ball.x)


@inlined
def _watch_fumble(game: Game, book: Book) -> None:
    ball = game.ball
    if not is_out(ball.x, ball.y):
        return
    if _from_own_goal(ball.side, ball.x) >= GOAL_LINE:
        lose_fumble(game)
        ball.brought_out = False
        ball.exchanges += 1
        _whistle(game, book, Ending.TOUCHBACK.value, 1 - ball.side, ball.x)
    else:
        # Nobody gains by fumbling forward.
        is_forward = _from_own_goal(ball.side, ball.x) > _from_own_goal(ball.side, ball.gained_x)
        _whistle(
            game,
            book,
            Ending.OUT_OF_BOUNDS.value,
            ball.side,
            ball.gained_x if is_forward else ball.x,
        )


@inlined
def officiate(game: Game, book: Book) -> None:
    ball, situation = game.ball, game.situation
    if ball.state == BallState.HELD:
        _watch_carrier(game, book)
    elif ball.kick != NOBODY:
        _watch_kick(game, book)
    elif ball.state == BallState.LOOSE:
        _watch_fumble(game, book)
    elif ball.state == BallState.FALLING and ball.z <= 0.0:
        _whistle(game, book, Ending.INCOMPLETE.value, OFFENSE, f32(situation.yardline))
    if situation.tick >= MAX_TICKS and situation.phase == Phase.LIVE:
        is_thrown = ball.state == BallState.PASSED or ball.state == BallState.FALLING
        x = f32(situation.yardline) if is_thrown else ball.x
        _whistle(game, book, Ending.TICK_LIMIT.value, ball.side, x)
