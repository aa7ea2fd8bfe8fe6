"""Man and zone coverage. Defenders go by where receivers are and seem to be going."""

import math

from rushsim.engine.assignments.alignment import SAFETY_DEPTH, WING_DEPTH
from rushsim.engine.assignments.threats import DEEP, FLARE_SPEED
from rushsim.engine.basics.dice import chance
from rushsim.engine.basics.formation import (
    BOX_HALF_WIDTH,
    is_split,
    is_wildcat,
    squeezed,
    yards_needed,
)
from rushsim.engine.basics.geometry import (
    TOE_ROOM,
    clamp,
    closing_speed,
    gap,
    in_bounds,
    length,
    per_length,
    scrimmage,
    sign,
    ticks_in,
)
from rushsim.engine.basics.leverage import is_blocking, outpaced, support_line
from rushsim.engine.basics.possession import thrower
from rushsim.engine.basics.sides import player, slot_of
from rushsim.engine.behaviours.reading import BACKFIELD, RELEASING, has_a_route
from rushsim.engine.behaviours.running import run_at, want, watch
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, Duty, Job, Leverage, Look, Pursuit
from rushsim.engine.model.state import Game
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import GOAL_LINE, HALF_WIDTH, NOBODY, PASSER, TICK, f32

STEM_TICKS = 12  # until then any route may still be a deep one
VERTICAL_SPEED = f32(6)  # yd/s upfield at which a receiver gets a defender's whole cushion
SIDELINE_SECONDS = f32(0.5)  # for which he looks ahead to stay in bounds
END_ZONE_CUSHION = f32(0.4)  # yd of cushion for each yard that the receiver has left to the goal
DROP_TICKS, MATCH_TICKS = 2, 3  # a zone defender first drops, and then leans more and more
IDLE_TICKS = 18  # after which an underneath defender with no man sinks
DEEPEST_SINK = f32(8)  # yd
ON_HIM = f32(6)  # yd to the side of a receiver, within which he does not drop away from him
STICKS_FADE = f32(0.5)  # yd of cushion that he takes back for each yard past the line to gain
DEEPEST_STICKS = f32(10)  # yd
PRESS_CUSHION = f32(1)  # yd: with less than this he presses
PRESS_DEPTH = f32(5)  # yd past the line within which he may
PRESS_GIVE = f32(0.45)  # share of the receiver's speed at which he gives ground meanwhile
PRESS_STEP = f32(1.5)  # yd/s: at which he walks up
REROUTE_DEPTH = f32(1)  # yd behind the line from which he may hold up a back
JAM_REACH = f32(1.6)  # yd
SPY_DEPTH, SPY_PACE = f32(4), f32(0.8)  # yd, and share of top speed
BALL_LEAD = f32(0.5)  # s of the ball's way across that he allows for
MOST_LEAD = f32(4)  # yd on top, beyond which he trails a receiver no more
EDGE_ROOM = f32(0.5)  # yd outside the box at which he waits for a back


@inlined
def _safe_cushion(game: Game, book: Book, i: int, r: int) -> float:
    """What he needs to run with a receiver who bursts upfield.

    It concedes the short catch, so he gives it up as the route deepens or nears the line to gain.
    """
    players, tuning = game.players, book.tuning
    depth, needed = max(players.x[r] - scrimmage(game), 0.0), yards_needed(game, book)
    cushion = tuning.safe_cushion * max(1.0 - depth / tuning.cushion_depth, 0.0)
    cushion += tuning.side_cushion * abs(players.y[r] - players.y[i])
    cushion += tuning.mismatch_cushion * outpaced(players, i, r)
    if needed > 0.0:  # a catch at the line to gain is as bad as any
        at_the_sticks = tuning.sticks_cushion + STICKS_FADE * max(depth - needed, 0.0)
        cushion = min(cushion, max(needed - depth, 0.0) + at_the_sticks)
    return cushion * (tuning.helped_cushion if game.work.topped >> r & 1 else 1.0)


@inlined
def _stay_over(game: Game, book: Book, i: int, r: int, cushion: float) -> float:
    """The speed downfield that keeps him that far over the receiver, who may yet speed up."""
    players, tuning = game.players, book.tuning
    if cushion >= 0.0:  # or he is playing underneath on purpose
        cushion = max(cushion, _safe_cushion(game, book, i, r))
    cushion = min(cushion, END_ZONE_CUSHION * max(GOAL_LINE - players.x[r], 0.0))
    error = players.x[r] + cushion - players.x[i]
    gain = tuning.recovery_gain if error > 0.0 else tuning.depth_gain
    vx = players.seen_vx[r] + tuning.receiver_burst * players.seen_ax[r]
    is_last = game.intents.job[i] == Job.DEEP and error < 0.0
    return vx + closing_speed(error, gain, tuning.deep_brake if is_last else tuning.depth_brake)


@inlined
def _keep_depth(game: Game, tuning: Tuning, i: int, x: float) -> float:
    """The least speed downfield that takes him back to that line, or keeps him from crossing it."""
    return min((x - game.players.x[i]) * tuning.zone_gain, tuning.backpedal_speed)


@inlined
def _mirror(
    game: Game, tuning: Tuning, i: int, r: int, anchor: float, pull: float, shade: float
) -> float:
    """The speed across that keeps him that share of the way from `anchor` to the receiver.

    He aims `shade` yards inside him.
    """
    players = game.players
    middle = players.stance_y[PASSER]
    heading = players.y[r] + tuning.flare_seconds * players.seen_vy[r]
    is_in_the_box = max(abs(players.y[r] - middle), abs(heading - middle)) < BOX_HALF_WIDTH
    is_in_the_box = is_in_the_box and players.x[r] < scrimmage(game)
    away = players.seen_vy[r] * sign(middle - players.y[i])
    is_going_away = away + tuning.release_weight * max(players.seen_vx[r], 0.0) > FLARE_SPEED
    if (
        r != PASSER
        and is_in_the_box
        and abs(players.y[i] - middle) > BOX_HALF_WIDTH
        and not is_going_away
    ):
        # From outside he lets a back come to him, or else the back would cut under him.
        edge = middle + sign(players.y[i] - middle) * (BOX_HALF_WIDTH + EDGE_ROOM)
        return closing_speed(edge - players.y[i], tuning.man_gain, tuning.closing_brake)
    inside = clamp(players.y[PASSER] - players.y[r], -1.0, 1.0) * shade
    # While he is on top he stays on the back hip, so that no cut leaves him going the wrong way.
    lead = clamp(players.x[i] - players.x[r] - tuning.least_cushion, 0.0, MOST_LEAD)
    inside -= tuning.back_hip * lead * clamp(players.seen_vy[r] / FLARE_SPEED, -1.0, 1.0)
    if players.x[r] < scrimmage(game):  # he cuts off a back, who has room for no second move
        inside += tuning.back_lead * players.seen_vy[r]
    error = anchor + (players.y[r] + inside - anchor) * pull - players.y[i]
    closing = closing_speed(error, tuning.man_gain, tuning.closing_brake)
    # Nor does he follow every lean of a stem, which would leave him going the wrong way.
    lean = clamp(players.seen_vx[r] / VERTICAL_SPEED, 0.0, 1.0) * tuning.stem_tolerance
    lean = min(lean, lean * lean / (abs(players.seen_vy[r]) + 1e-3), abs(players.seen_vy[r]))
    vy = players.seen_vy[r] - lean * sign(players.seen_vy[r])
    vy = (vy + tuning.receiver_cut * players.seen_ay[r]) * pull + closing
    return vy * tuning.against_the_grain if vy * players.seen_vy[r] < 0.0 else vy


@inlined
def _shadow(game: Game, tuning: Tuning, i: int, vx: float, vy: float) -> None:
    """Run that way, depth first, and in bounds."""
    x, y, top = game.players.x[i], game.players.y[i], game.players.top_speed[i]
    vx = clamp(vx, -tuning.come_up_speed, top)
    room = top * top - min(vx * vx, top * top * tuning.depth_first * tuning.depth_first)
    # The sideline covers a receiver's outside, so he pulls up short of it.
    to_edge = max(HALF_WIDTH - tuning.sideline_room - sign(vy) * y, 0.0)
    vy = sign(vy) * min(abs(vy), math.sqrt(min(room, tuning.braking * to_edge)))
    to_x, to_y = in_bounds(x + SIDELINE_SECONDS * vx, y + SIDELINE_SECONDS * vy, TOE_ROOM)
    want(game, i, (to_x - x) / SIDELINE_SECONDS, (to_y - y) / SIDELINE_SECONDS)


@inlined
def _cushion(game: Game, tuning: Tuning, i: int, r: int, called: float) -> float:
    """All that was called while he may go deep, as he may whichever way he is running fast."""
    players, duty = game.players, game.intents.duty[i]
    if duty == Duty.HELP_UNDER:
        return -tuning.undercut_yards
    speed = length(max(players.seen_vx[r], 0.0), tuning.sideways_threat * players.seen_vy[r])
    threat = 1.0 if game.situation.tick < STEM_TICKS else min(speed / VERTICAL_SPEED, 1.0)
    most = max(called, tuning.least_cushion)
    return tuning.least_cushion + (most - tuning.least_cushion) * threat


@kernel
def _jam(game: Game, tuning: Tuning, i: int, r: int) -> None:
    players = game.players
    players.jammed |= 1 << r
    edge = players.power[i] + players.skill[i] - players.power[r] - players.skill[r]
    if chance(game, tuning.jam_chance * (1.0 + edge)):
        players.stumble_until[r] = game.situation.tick + ticks_in(tuning.jam_seconds)


@inlined
def _reroute(game: Game, tuning: Tuning, i: int, r: int) -> None:
    """A man who comes out of the backfield within his reach does not get by untouched."""
    players, line = game.players, scrimmage(game)
    is_at_line = line - REROUTE_DEPTH < players.x[r] < line + PRESS_DEPTH
    is_coming_out = is_at_line and players.stance_x[r] < line - WING_DEPTH
    if is_coming_out and not players.jammed >> r & 1 and gap(players, i, r) < tuning.reroute_reach:
        _jam(game, tuning, i, r)


@kernel
def cover(game: Game, book: Book, i: int, cushion: float, leverage: int) -> None:
    """Stay with one man, eyes on him."""
    players, intents, tuning, line = game.players, game.intents, book.tuning, scrimmage(game)
    if intents.charge[i] == NOBODY:
        spy(game, i)
        return
    r, is_waiting = slot_of(intents.charge[i]), intents.duty[i] == Duty.KEY
    if is_split(game, r) and is_blocking(game, r) and players.x[r] < line + DEEP:
        y = players.stance_y[r] + tuning.crack_share * (players.y[r] - players.stance_y[r])
        run_at(game, i, players.stance_x[i], y, SPY_PACE, 0.0)  # he holds the edge
        watch(game, i, players.x[PASSER], players.y[PASSER])
        return
    _reroute(game, tuning, i, r)
    is_trailing = leverage == Leverage.UNDER and game.work.topped >> r & 1
    wanted = -tuning.undercut_yards if is_trailing else _cushion(game, tuning, i, r, cushion)
    vx = _stay_over(game, book, i, r, wanted)
    floor = squeezed(game, tuning.man_floor)
    is_at_line = players.x[r] < line + PRESS_DEPTH and not players.jammed >> r & 1
    if cushion < PRESS_CUSHION and is_at_line and players.stance_x[r] > line - PRESS_DEPTH / 2.0:
        apart, floor = gap(players, i, r), PRESS_CUSHION
        vx = max(PRESS_GIVE * players.seen_vx[r] - max(apart - 2.0 * JAM_REACH, 0.0), -PRESS_STEP)
        if apart < JAM_REACH and players.x[r] > line - PRESS_CUSHION:
            _jam(game, tuning, i, r)
    elif game.situation.tick < STEM_TICKS and players.x[i] < line + SAFETY_DEPTH:
        vx = max(vx, -PRESS_STEP if is_waiting else 0.0)
    vx = max(vx, _keep_depth(game, tuning, i, line + floor))
    shade = tuning.shade_yards if leverage == Leverage.INSIDE else tuning.inside_leverage
    shade = -tuning.shade_yards if leverage == Leverage.OUTSIDE else shade
    _shadow(game, tuning, i, vx, _mirror(game, tuning, i, r, 0.0, 1.0, shade))
    seen = r if players.x[r] > line else PASSER  # a man behind the line is in view with the ball
    watch(game, i, players.x[seen], players.y[seen])


@inlined
def _zone_floor(game: Game, book: Book, i: int) -> float:
    """How far he comes up for his man before the throw."""
    intents, tuning, line = game.intents, book.tuning, scrimmage(game)
    depth = intents.zone_x[i] - line
    if intents.job[i] == Job.DEEP:
        is_alone = intents.duty[i] == Duty.COVER
        return line + depth * (tuning.deep_floor if is_alone else tuning.help_floor)
    sticks = min(yards_needed(game, book) - tuning.sticks_room, DEEPEST_STICKS)
    return line + max(
        depth * (1.0 if intents.duty[i] == Duty.HELP_UNDER else tuning.zone_floor), sticks
    )


@inlined
def _match_depth(game: Game, book: Book, i: int, r: int, deepest_floor: float) -> float:
    """The speed downfield at which a zone defender stays with that route."""
    players, intents, tuning, duty = game.players, game.intents, book.tuning, game.intents.duty[i]
    is_deep = intents.job[i] == Job.DEEP
    if intents.charge[i] == PASSER or is_blocking(game, r):  # he holds his ground against a run
        x = support_line(game, book, i, tuning.run_support_depth)
        return min(_keep_depth(game, tuning, i, x), 0.0)
    if is_deep:
        beyond = max(players.x[r] - scrimmage(game) - DEEP, 0.0)
        over = tuning.help_cushion - tuning.help_fade * beyond if duty == Duty.HELP_OVER else 0.0
        is_safety = players.stance_x[i] > scrimmage(game) + SAFETY_DEPTH
        cushion = max(over, tuning.safety_cushion if is_safety else tuning.deep_cushion)
    else:
        cushion = _cushion(game, tuning, i, r, tuning.zone_cushion)
    floor = min(
        _zone_floor(game, book, i),
        deepest_floor,
        max(players.x[r], scrimmage(game)) + tuning.most_cushion,
    )
    vx = max(_stay_over(game, book, i, r, cushion), _keep_depth(game, tuning, i, floor))
    if is_deep or duty == Duty.COVER or duty == Duty.KEY:
        return vx
    # He sinks so far, and leaves the rest to the safety.
    bottom = intents.zone_x[i] + tuning.sink_share * intents.zone_radius[i]
    return min(vx, closing_speed(bottom - players.x[i], tuning.man_gain, tuning.depth_brake))


@inlined
def _is_crossing_away(game: Game, tuning: Tuning, i: int, r: int) -> bool:
    """Whether the receiver is leaving a deep defender's side, more across the field than up it."""
    players, across = game.players, game.players.seen_vy[r]
    away = across * sign(players.y[r] - game.intents.zone_y[i])
    is_inward = across * (players.y[r] - players.y[PASSER]) < 0.0
    is_flat = away > max(tuning.crosser_speed, players.seen_vx[r])
    return game.intents.job[i] == Job.DEEP and is_inward and is_flat


@inlined
def _pull(game: Game, tuning: Tuning, i: int, r: int) -> float:
    """He leaves his landmark to help, or for a crosser, only as the route nears his depth."""
    duty, line = game.intents.duty[i], scrimmage(game)
    is_second = duty == Duty.HELP_OVER or duty == Duty.HELP_UNDER
    if game.intents.charge[i] == PASSER or not (is_second or _is_crossing_away(game, tuning, i, r)):
        return 1.0
    if duty == Duty.HELP_UNDER and gap(game.players, i, r) < ON_HIM:
        return 1.0
    coming = game.players.x[r] + game.players.seen_vx[r] - line
    depth = max(game.intents.zone_x[i] - line + 1.0, 1.0)
    if is_second:
        return tuning.help_pull * clamp(coming / depth, 0.0, 1.0)
    return clamp(coming / min(depth, tuning.crosser_depth), 0.0, 1.0)


@inlined
def _pull_to_the_edge(game: Game, tuning: Tuning, i: int, outside: float) -> float:
    """A deep man comes in for a run only so far, in case the ball goes out to his side."""
    is_corner = game.players.stance_x[i] < scrimmage(game) + squeezed(game, SAFETY_DEPTH)
    edge = tuning.edge_yards if is_corner else tuning.safety_edge
    return 1.0 - min(edge / (abs(outside) + 1e-3), 1.0)


@kernel
def zone(game: Game, book: Book, i: int, pace: float) -> None:
    """Drop to the landmark with eyes on the passer, and match the route that he is handed."""
    players, intents, tuning, line = game.players, game.intents, book.tuning, scrimmage(game)
    is_deep = intents.job[i] == Job.DEEP
    if not is_deep and intents.charge[i] == NOBODY and is_wildcat(game, book):
        spy(game, i)
        return
    shown = player(game.ball.shown) if game.ball.look == Look.RUN else thrower(game)
    flow = players.y[shown] + BALL_LEAD * players.seen_vy[shown] - players.stance_y[PASSER]
    anchor = intents.zone_y[i] + tuning.ball_pull * flow
    dx, dy = intents.zone_x[i] - players.x[i], anchor - players.y[i]
    if not is_deep and intents.charge[i] == NOBODY:  # late routes are deep ones
        idle_seconds = f32(game.situation.tick - IDLE_TICKS) * TICK
        dx += squeezed(game, clamp(tuning.idle_sink * idle_seconds, 0.0, DEEPEST_SINK))
    if is_deep and intents.read[i] == Look.RUN_BLOCKS:
        dx = min(dx, support_line(game, book, i, tuning.run_support_depth) - players.x[i], 0.0)
    speed = pace * (tuning.backpedal_speed if is_deep else tuning.drop_speed)
    rate = min(tuning.zone_gain, speed * per_length(dx, dy))
    vx, vy = dx * rate, dy * rate
    if intents.charge[i] != NOBODY and (intents.duty[i] != Duty.KEY or has_a_route(game, i)):
        r = slot_of(intents.charge[i])
        if r != PASSER:
            _reroute(game, tuning, i, r)
        r = shown if r == PASSER else r
        over = _match_depth(game, book, i, r, players.x[i] + dx)
        lean = clamp(f32(game.situation.tick - DROP_TICKS) / f32(MATCH_TICKS), 0.0, 1.0)
        vx += (over - vx) * (1.0 if over > vx or intents.charge[i] == PASSER else lean)
        aside = players.y[r] - players.y[i]
        is_on_him = abs(aside) < ON_HIM and players.x[r] > line - WING_DEPTH
        if is_on_him and intents.duty[i] != Duty.HELP_OVER and vy * aside < 0.0:
            lean = 1.0
        pull = _pull(game, tuning, i, r)
        if intents.charge[i] == PASSER and is_deep and intents.read[i] != Look.PASS:
            pull = _pull_to_the_edge(game, tuning, i, anchor - players.y[r])
        vy += (_mirror(game, tuning, i, r, anchor, pull, tuning.inside_leverage) - vy) * lean
    elif (
        intents.charge[i] > PASSER
        and vy * (players.y[slot_of(intents.charge[i])] - players.y[i]) < 0.0
    ):
        vy *= tuning.against_the_grain  # he is slow to leave a back who may yet come out
    _shadow(game, tuning, i, vx, vy)
    watch(game, i, players.x[PASSER], players.y[PASSER])


@kernel
def spy(game: Game, i: int) -> None:
    """Mirror the passer from a few yards off the line."""
    players = game.players
    y = players.y[PASSER] + BALL_LEAD * players.seen_vy[PASSER]
    run_at(game, i, scrimmage(game) + squeezed(game, SPY_DEPTH), y, SPY_PACE, 0.0)
    watch(game, i, players.x[PASSER], players.y[PASSER])


@kernel
def mind_receiver(game: Game, book: Book, i: int) -> None:
    """Whatever else draws him up, a defender lets no receiver of his run by."""
    players, intents, r = game.players, game.intents, slot_of(game.intents.charge[i])
    is_his = intents.charge[i] > PASSER and intents.duty[i] != Duty.HELP_UNDER
    depth = players.x[r] - scrimmage(game)
    is_coming_out = depth < 0.0 and players.seen_vx[r] > RELEASING
    if intents.read[i] == Look.RUN:
        is_his = is_his and r != game.ball.shown and (depth > -BACKFIELD or is_coming_out)
        is_his = is_his and intents.duty[i] != Duty.HELP_OVER  # one man is enough for a trick
        is_going_in = (
            players.seen_vy[r] * sign(players.y[game.ball.shown] - players.y[i]) > RELEASING
        )
        if is_going_in and intents.pursuit[i] == Pursuit.CONTAIN:  # the edge comes first
            return
        seconds = f32(game.situation.tick - game.ball.look_since) * TICK
        if game.ball.running and seconds > book.tuning.tuck_seconds:  # no trick can come of it
            return
    if is_his and not is_blocking(game, r) and intents.action[r] != Action.TAKE:
        vx = _stay_over(game, book, i, r, 0.0)
        if vx > intents.want_vx[i] or is_coming_out:
            vy = _mirror(game, book.tuning, i, r, 0.0, 1.0, 0.0)
            vy = vy if depth > 0.0 or is_coming_out else intents.want_vy[i]
            _shadow(game, book.tuning, i, max(vx, intents.want_vx[i]), vy)
