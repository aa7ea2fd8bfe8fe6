"""Going after the ball: the pass rush, run fits and pursuit angles."""

import numpy as np

from rushsim.engine.assignments.threats import FLARE_SPEED
from rushsim.engine.basics.formation import squeezed
from rushsim.engine.basics.geometry import (
    UNRANKED,
    ahead,
    clamp,
    closing_speed,
    coasting,
    gap,
    length,
    nearest,
    per_length,
    ranked,
    scrimmage,
    sign,
    unit,
    winner,
    yards_short,
)
from rushsim.engine.basics.leverage import HEADING, support_line
from rushsim.engine.basics.possession import carrying_speed, thrower
from rushsim.engine.basics.sides import player, slot_of
from rushsim.engine.basics.steps import partner_of
from rushsim.engine.behaviours.moves import dive_if_losing_him, is_faked_out
from rushsim.engine.behaviours.running import meet_ball, run_at, want, watch
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book, Step
from rushsim.engine.model.codes import Action, Duty, Job, Look, Pursuit
from rushsim.engine.model.state import Game, Players
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import HALF_WIDTH, PASSER, SIDE, TICK, f32

SECONDS = np.geomspace(0.25, 4.5, 16).astype(np.float32)  # at which a chaser tries out a meeting
MEETINGS = len(SECONDS)
Course = tuple[float, float, float, float]  # the way to the runner, and the velocity he is after

SPEEDING_UP = f32(0.3)  # s/yd: how much faster he expects a runner to go, per yd/s of burst
MOST_LEVERAGE = f32(1.5)  # yd
SIDELINE = HALF_WIDTH - f32(2)  # where he expects a runner to turn upfield at the latest
UP_THE_SIDELINE = f32(0.6)  # share of his way across that then goes forward
HEAD_ON = f32(0.6)  # cosine of the widest angle from which he breaks down
BREAKDOWN_RATE = f32(0.5)  # yd/s faster for each yard still between them
SQUARING_GAIN = f32(4)  # 1/s
REACTION = f32(0.2)  # s between two of his decisions
GATHERING_SPEED = f32(2)  # yd/s that he expects the runner to add before they meet
GIVING_WAY_SPEED = f32(3)  # yd/s
SUPPORT_LEAD, SUPPORT_ANGLE = f32(4), f32(0.3)  # yd and a sine: from where and how he comes up
RUSH_LEAD, MOST_RUSH_LEAD = f32(0.14), f32(0.9)  # s/yd and s: by which a rusher leads the passer
BEND_YARDS = f32(4)  # short of the passer, over which he closes from his lane
SACK_SPEED = f32(5)  # yd/s
FIT_FLOW, MOST_FIT_FLOW = f32(0.5), f32(1.5)  # share of the ball's way across, and yd
FILL_WIDTH = f32(8)  # yd from the ball within which a defender flows with the back
FOLDING_IN = f32(2)  # yd that one outside it aims toward the ball
FILL_PACE = f32(0.9)  # share of top speed
KEEPER_SPEED = f32(1)  # yd/s faster across than the back, at which the passer is the one to follow
TAILBACK_DEPTH = f32(9)  # yd


@inlined
def _meeting(
    players: Players, tuning: Tuning, i: int, runner: int, k: int, course: Course
) -> tuple[float, float, float]:
    """Where the runner will be at meeting k, from where the chaser's momentum takes him, and the
    seconds that his legs have to get there."""
    (dx, dy, aim_x, aim_y), coasted = course, coasting(tuning, SECONDS[k])
    driven = SECONDS[k] - coasted
    run_x = players.seen_vx[runner] * coasted + aim_x * driven
    run_y = players.seen_vy[runner] * coasted + aim_y * driven
    inside = clamp(run_y, -SIDELINE - players.y[runner], SIDELINE - players.y[runner])
    run_x += UP_THE_SIDELINE * abs(run_y - inside) * ahead(runner)
    return dx + run_x - players.vx[i] * coasted, dy + inside - players.vy[i] * coasted, driven


@inlined
def _cut_off(game: Game, book: Book, i: int, runner: int, upfield: float) -> tuple[float, float]:
    """The way to run, momentum allowed for, to meet the runner soonest or miss him by least.

    He expects the runner to keep his course, bent upfield by `upfield` yards a second, and aims
    at the hip on his own side, so that the runner can only cut into a teammate.
    """
    players, tuning = game.players, book.tuning
    vx, vy = players.seen_vx[runner], players.seen_vy[runner]
    aim_x, aim_y = vx + upfield * ahead(runner), vy
    top = carrying_speed(game, tuning, runner)
    pace = min(top * per_length(aim_x, aim_y), 1.0 + SPEEDING_UP * upfield)
    aim_x, aim_y = aim_x * pace, aim_y * pace
    dx, dy = players.x[runner] - players.x[i], players.y[runner] - players.y[i]
    has_contain = game.intents.pursuit[i] == Pursuit.CONTAIN
    share = tuning.contain_share if has_contain else tuning.leverage_share
    dy -= clamp(dy * share, -MOST_LEVERAGE, MOST_LEVERAGE)
    is_last = game.intents.pursuit[i] == Pursuit.LAST_MAN
    speed = players.top_speed[i] * (tuning.last_man_pace if is_last else tuning.pursuit_pace)
    best, course = UNRANKED, (dx, dy, aim_x, aim_y)
    for k in range(MEETINGS):
        x, y, seconds = _meeting(players, tuning, i, runner, k, course)
        short = max(length(x, y) - speed * seconds - tuning.pursuit_reach, 0.0)
        best = min(best, ranked(short + tuning.pursuit_hurry * SECONDS[k], k))
    x, y, _ = _meeting(players, tuning, i, runner, winner(best), course)
    return x, y


@inlined
def _square_up(game: Game, book: Book, i: int, runner: int, room: float) -> None:
    """The last man stays in front of the runner, and has stopped coming by the time they meet."""
    players, tuning, forward = game.players, book.tuning, ahead(runner)
    across = players.seen_vy[runner]
    # He can always stop where the runner could turn upfield, so that no cutback leaves him by.
    aside = players.y[runner] + tuning.last_man_lead * across * abs(across) - players.y[i]
    slack = tuning.last_man_slack * room if i >= SIDE else 0.0  # so that he does not overrun it
    aside -= clamp(aside, -slack, slack)
    braking = tuning.last_man_brake if i >= SIDE else tuning.makeshift_brake
    vy = closing_speed(aside + REACTION * (across - players.vy[i]), SQUARING_GAIN, braking)
    closing = max(players.seen_vx[runner] * forward, 0.0) + max(-players.vx[i] * forward, 0.0)
    spare_seconds = room / (closing + GATHERING_SPEED) - tuning.last_man_patience
    speed = max(tuning.last_man_eagerness * spare_seconds, -GIVING_WAY_SPEED)
    if players.x[runner] < scrimmage(game) and not game.ball.exchanges:  # he stays out of the pile
        spare = players.x[i] - support_line(game, book, i, tuning.last_man_depth)
        speed = min(speed, closing_speed(max(spare, 0.0), SQUARING_GAIN, tuning.last_man_brake))
    want(game, i, -forward * min(speed, players.top_speed[i]), vy)
    watch(game, i, players.x[runner], players.y[runner])


@kernel
def chase(game: Game, book: Book, i: int, runner: int) -> None:
    players, tuning = game.players, book.tuning
    if is_faked_out(game, i, runner):
        return  # he keeps going as he was
    lead = (players.x[i] - players.x[runner]) * ahead(runner)
    if game.intents.pursuit[i] == Pursuit.LAST_MAN or game.intents.job[i] == Job.DEEP:
        aside = players.y[runner] + HEADING * players.seen_vy[runner] - players.y[i]
        if lead > abs(aside):
            _square_up(game, book, i, runner, lead - abs(aside))
            return
    apart = gap(players, i, runner)
    is_passer = runner == thrower(game) and game.ball.look != Look.RUN and not game.ball.exchanges
    is_rushing = is_passer and game.intents.duty[i] != Duty.FORCE
    upfield = tuning.escape_burst if is_rushing else tuning.expected_burst
    x, y = _cut_off(game, book, i, runner, upfield)
    # Coming from the front he breaks down, so that one cut does not leave him behind.
    speed = players.top_speed[i]
    if lead > HEAD_ON * apart:
        speed = min(speed, tuning.breakdown_speed + BREAKDOWN_RATE * apart)
    way_x, way_y = unit(x, y)
    is_inside_run = abs(players.seen_vy[runner]) < FLARE_SPEED and game.ball.look == Look.RUN
    if (
        is_inside_run
        and i >= SIDE
        and players.x[runner] < scrimmage(game) + 1.0
        and lead > SUPPORT_LEAD
    ):
        way_x, way_y = unit(min(way_x, -SUPPORT_ANGLE), way_y)  # nobody gives ground to it yet
    want(game, i, way_x * speed, way_y * speed)


@inlined
def pursue(game: Game, book: Book, i: int) -> None:
    """Go after the man who seems to him to have the ball."""
    ball = game.ball
    is_fooled = game.intents.read[i] == Look.RUN
    runner = player(ball.shown if is_fooled or ball.holder < 0 else ball.holder)
    chase(game, book, i, runner)
    if runner == ball.holder:
        dive_if_losing_him(game, book, i, runner)


@inlined
def rush_point(game: Game, i: int, lane: float) -> tuple[float, float]:
    """Where a rusher is making for: ahead of the passer, and bending in from his lane."""
    passer = thrower(game)
    players = game.players
    lead = min(RUSH_LEAD * gap(players, i, passer), MOST_RUSH_LEAD)
    bend = clamp((players.x[i] - players.x[passer] - 1.0) / BEND_YARDS, 0.0, 1.0)
    x = players.x[passer] + players.seen_vx[passer] * lead
    return x, players.y[passer] + players.seen_vy[passer] * lead + lane * bend


@inlined
def rush(game: Game, book: Book, i: int, step: Step) -> None:
    passer = thrower(game)
    if game.intents.action[passer] == Action.PITCH:  # he lets no pitch man get outside him
        back = partner_of(game, passer)
        if sign(step.across) * game.players.seen_vy[back] > book.tuning.peel_speed:
            x, y = game.players.x[back], game.players.y[back]
            y += HEADING * game.players.seen_vy[back]
            run_at(game, i, x + book.tuning.peel_depth, y, 1.0, SACK_SPEED)
            return
    x, y = rush_point(game, i, step.across)
    run_at(game, i, x, y, step.pace, SACK_SPEED)
    if game.ball.holder == passer:
        dive_if_losing_him(game, book, i, passer)


@inlined
def fit(game: Game, i: int, step: Step) -> None:
    """Fill a gap, and slide with the ball."""
    players, shown = game.players, player(game.ball.shown)
    middle = players.stance_y[PASSER]
    flow = FIT_FLOW * (players.y[shown] - middle)
    x = scrimmage(game) + squeezed(game, step.depth)
    run_at(
        game,
        i,
        x,
        middle + step.across + clamp(flow, -MOST_FIT_FLOW, MOST_FIT_FLOW),
        step.pace,
        0.0,
    )
    watch(game, i, players.x[shown], players.y[shown])


@kernel
def fill(game: Game, book: Book, i: int) -> None:
    """The line is run blocking: come up and, if he is in the box, flow with the deepest back."""
    players, tuning, middle = game.players, book.tuning, game.players.stance_y[PASSER]
    y = players.y[i]
    if abs(y - middle) < FILL_WIDTH:
        back, _ = nearest(players, players.eligible, scrimmage(game) - TAILBACK_DEPTH, middle)
        is_keeper = abs(players.seen_vy[PASSER]) > abs(players.seen_vy[back]) + KEEPER_SPEED
        key = PASSER if is_keeper else back
        y = players.y[key] + tuning.flow_seconds * players.seen_vy[key]
        y += tuning.fill_spread * (players.stance_y[i] - players.stance_y[key])
    else:
        y += sign(middle - y) * min(abs(y - middle) - FILL_WIDTH, FOLDING_IN)
    run_at(game, i, scrimmage(game) + squeezed(game, tuning.fill_depth), y, FILL_PACE, 0.0)
    watch(game, i, players.x[PASSER], players.y[PASSER])


@inlined
def break_on_ball(game: Game, book: Book, i: int) -> None:
    """Play a pass that he can reach, and head off the receiver after one that he cannot."""
    ball = game.ball
    seconds = f32(ball.lands_at - game.situation.tick) * TICK
    short = yards_short(game.players, book.tuning, i, ball.land_x, ball.land_y, 0.0, seconds)
    is_last = game.intents.pursuit[i] == Pursuit.LAST_MAN and game.intents.job[i] == Job.DEEP
    if short < (book.tuning.last_man_gamble if is_last else book.tuning.gamble_yards):
        meet_ball(game, i)
    else:
        chase(game, book, i, slot_of(ball.target))
