"""Who has which receiver now, and who helps.

The deepest threat picks first, from everybody in coverage. The call makes a defender cheap for the
receivers in his zone or for his own man, so zones hand routes on and man coverage does not, yet a
receiver runs free only when nobody is left.
"""

import math

import numpy as np

from rushsim.engine.assignments.alignment import ON_THE_LINE, WING_DEPTH
from rushsim.engine.assignments.matching import BARRED, FARTHEST, match_up
from rushsim.engine.basics.formation import BOX_HALF_WIDTH, squeezed
from rushsim.engine.basics.geometry import (
    FAR,
    UNRANKED,
    clamp,
    gap,
    in_bounds,
    length,
    ranked,
    scrimmage,
    winner,
)
from rushsim.engine.basics.leverage import is_blocking, on_top
from rushsim.engine.basics.sides import first_in, player, slot_of
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, Duty, Job, Look
from rushsim.engine.model.state import Game
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import NOBODY, OFFENSE_MASK, PASSER, PLAYERS, SIDE, f32

RELEASE_SPEED = f32(1.5)  # yd/s: at which a man in the box is seen to be going out
FLARE_SPEED = f32(3.5)  # yd/s at which a back who may get the ball counts as a receiver
OWN_MOMENTUM = f32(0.6)  # share of the look-ahead for which a defender keeps his course
STEM_SPEED = f32(2.5)  # yd/s upfield at which a receiver is taken to be going deep
SHORT, DEEP = f32(4), f32(12)  # yd: the depths between which a threat turns from short to deep
LATE_TICKS = 45  # after which even a passer who stands still needs a man
GETTING_OFF_TICKS = 7  # until which a receiver who has not moved is no decoy
BEATEN = f32(3)  # yd deeper that a route counts, when help is shared out, per yard he is beaten by
SAFE_LEAD = f32(2)  # yd on top, with less than which a defender counts as beaten
# Picks go by depth, but these threats come this many yards after the routes.
DECOY_ORDER, BACK_ORDER, WIDE_BLOCKER_ORDER = f32(30), f32(60), f32(90)
LOITERER_ORDER, BLOCKER_ORDER = f32(120), f32(150)
BEHIND = f32(1.4)  # yd that each yard counts as by which a defender is short of the receiver
EASY_REACH = f32(4)  # yd: being this far from a route costs as much in yards; twice as far, 4 times
WAITING_RANGE = f32(12)  # yd within which a defender waits for a man who has not gone out
SPY_DROPS = f32(14)
HELPED = f32(15)  # yd shallower that a route counts once it has a man over the top
PASSER_NEARNESS = f32(0.4)  # share of his distance that a helper counts, since he is coming
IN_PHASE = f32(5.5)  # yd
BLOCKER_WEIGHT = f32(0.5)  # of the distance to a man who has set himself to block


@inlined
def _threats(game: Game) -> tuple[int, int]:
    """The receivers who are running routes, and those who stand about outside the backfield."""
    players, line, routes, decoys = game.players, scrimmage(game), 0, 0
    is_early = game.situation.tick < GETTING_OFF_TICKS
    for r in range(SIDE):
        action, x = game.intents.action[r], players.x[r]
        vx, vy = players.seen_vx[r], players.seen_vy[r]
        is_wide = abs(players.y[r] - players.stance_y[PASSER]) > BOX_HALF_WIDTH
        is_out = is_wide | (x > line)
        least = RELEASE_SPEED if is_out | (action != Action.TAKE) else FLARE_SPEED
        is_going = vx * vx + vy * vy > least * least
        is_going |= (x > line + SHORT) | is_early & (is_out | (x > line - WING_DEPTH))
        is_busy = is_blocking(game, r) & ((x < line + DEEP) | (players.rival[r] >= 0))
        routes |= (is_going & (not is_busy)) << r
        # A wide man who only sets himself to block may yet run by.
        decoys |= (is_out & (not is_busy) | is_wide & (players.rival[r] < 0)) << r
    receivers = players.eligible & ~(1 << game.ball.shown if game.ball.look == Look.RUN else 0)
    return routes & receivers, decoys & receivers & ~routes


@inlined
def _heading(game: Game, tuning: Tuning, r: int) -> tuple[float, float]:
    """Where the defense fears that he will soon be."""
    players, seconds, vx = game.players, tuning.coverage_seconds, game.players.seen_vx[r]
    if r == PASSER:
        x = max(players.x[r] + vx * seconds, scrimmage(game)) + SHORT
    else:
        if game.situation.tick < GETTING_OFF_TICKS and not is_blocking(game, r):
            vx = max(vx, STEM_SPEED)
        burst = tuning.feared_burst * clamp(vx / STEM_SPEED, 0.0, 1.0)
        x = players.x[r] + (vx + burst * (1.0 - vx / players.top_speed[r])) * seconds
    return in_bounds(max(x, scrimmage(game)), players.y[r] + players.seen_vy[r] * seconds, 1.0)


@inlined
def _is_among(r: int, receivers: np.int32) -> bool:
    return (r >= 0) & (np.int32(receivers >> np.int32(slot_of(r))) & 1 == 1)  # type: ignore[return-value]


@inlined
def _price(game: Game, book: Book, r: int, routes: int, is_out: bool, is_run: bool) -> None:
    """What it would cost each defender to take this man: his distance squared, and his call."""
    players, intents, tuning, work = game.players, game.intents, book.tuning, game.work
    x, y = _heading(game, tuning, r)
    depth = x - scrimmage(game)
    deepness = clamp((depth - squeezed(game, SHORT)) / squeezed(game, DEEP - SHORT), 0.0, 1.0)
    work.order[r] = FARTHEST - depth
    weight = (1.0 + deepness if is_out else tuning.waiting_weight) / EASY_REACH
    weight *= BLOCKER_WEIGHT if is_blocking(game, r) else 1.0
    speed, coast = players.top_speed[r], OWN_MOMENTUM * tuning.coverage_seconds
    trade, hand_off, stray = tuning.trade_cost, tuning.hand_off_cost, tuning.stray_cost
    is_beneath_him = not is_out or (is_run and depth < 1.0)  # he is needed as the last man
    if_deep = FAR if is_beneath_him else tuning.zone_cost + tuning.come_down_cost * (1.0 - deepness)
    leaving = hand_off + tuning.leaving_cost
    if_underneath = tuning.zone_cost + tuning.carry_cost * deepness
    spying = 0.0 if r == PASSER else SPY_DROPS
    peeling = tuning.peel_cost if is_out and r != PASSER else FAR
    farthest, front = (
        FAR if is_out else WAITING_RANGE * WAITING_RANGE,
        scrimmage(game) + ON_THE_LINE,
    )
    on_top_share, mismatch, spare = tuning.on_top_share, tuning.mismatch_cost, tuning.spare_cost
    his_x, man, running, costs = players.x[r], np.int32(r), np.int32(routes), work.values
    for j in range(PLAYERS):  # all sixteen, to make vector code of it
        job, mark, charge = intents.job[j], intents.mark[j], intents.charge[j]
        short = x - players.x[j] - players.vx[j] * coast
        short = max(short * BEHIND, -short * on_top_share)
        aside = y - players.y[j] - players.vy[j] * coast
        apart2, is_his = short * short + aside * aside, charge == man
        changing = (
            leaving if _is_among(charge, running) & (intents.duty[j] == Duty.COVER) else hand_off
        )
        cost = apart2 * weight + (0.0 if is_his else changing)
        cost += mismatch * max(speed - players.top_speed[j], 0.0)
        is_deep, deeper = job == Job.DEEP, x - intents.zone_x[j]
        outside = length(0.0 if is_deep else deeper, y - intents.zone_y[j])
        outside = max(outside - intents.zone_radius[j], 0.0)
        in_zone = (if_deep if is_deep else if_underneath) + stray * outside
        in_man = trade if _is_among(mark, running) else spare
        can_peel = (players.rival[j] < 0) & (players.stance_x[j] > front)
        can_peel &= is_his | (players.x[j] > his_x)
        otherwise = peeling if can_peel & (job == Job.RUSH) else FAR
        otherwise = spying if job == Job.SPY else otherwise
        otherwise = (0.0 if mark == man else in_man) if job == Job.MAN else otherwise
        cost += in_zone if is_deep | (job == Job.UNDERNEATH) else otherwise
        costs[j] = math.sqrt(cost if apart2 < farthest else FAR)  # `match_up` adds squares
    for k in range(SIDE):
        work.costs[r][k] = costs[SIDE + k]


@inlined
def _is_in_phase(game: Game, i: int, routes: int) -> bool:
    """Whether a defender who is not deep is running with a route downfield. He does not let go."""
    r = game.intents.charge[i]
    if r <= PASSER or game.intents.job[i] == Job.DEEP or not routes >> r & 1:
        return False
    outside = abs(game.players.y[r] - game.intents.zone_y[i]) - game.intents.zone_radius[i]
    if game.intents.job[i] == Job.UNDERNEATH and outside > IN_PHASE:
        return False
    return game.players.x[r] > scrimmage(game) and gap(game.players, i, r) < IN_PHASE


@inlined
def _take_charge(game: Game, book: Book, matched: int, out: int) -> None:
    """Enter the picks, and move a route up the order by as much as its man is beaten."""
    players, intents, work = game.players, game.intents, game.work
    while matched:
        r = slot_of(first_in(matched))
        matched &= matched - 1
        i = player(SIDE + work.taker[r])
        if r != PASSER and out >> r & 1:
            intents.charge[i], intents.duty[i] = r, Duty.COVER
            work.order[r] -= BEATEN * max(SAFE_LEAD - on_top(players, book.tuning, i, r), 0.0)
        else:
            intents.charge[i], intents.duty[i] = r, Duty.FORCE if r == PASSER else Duty.KEY


@inlined
def _neediest(game: Game, tuning: Tuning, k: int, targets: int) -> int:
    """Whom that slot's defender helps on: the nearest or, if he is deep, the most dangerous."""
    work, best = game.work, UNRANKED
    by_danger = tuning.help_danger if game.intents.job[SIDE + k] == Job.DEEP else 0.0
    for r in range(SIDE):
        rank = ranked(work.costs[r][k] + by_danger * work.order[r], r)
        best = min(best, rank if targets >> r & 1 else UNRANKED)
    return slot_of(winner(best))


@inlined
def _add_help(
    game: Game, tuning: Tuning, i: int, routes: int, is_run: bool, is_coming: bool
) -> None:
    """A defender who has no man of his own is the second one on somebody else's."""
    players, intents, work, job = game.players, game.intents, game.work, game.intents.job[i]
    if work.stays_with[i] != NOBODY:
        intents.charge[i] = work.stays_with[i]
        intents.duty[i] = Duty.HELP_UNDER if job == Job.UNDERNEATH else Duty.COVER
        return
    targets = routes | is_run << PASSER
    if job != Job.DEEP and is_run:  # he is the extra man in the box
        targets = is_coming << PASSER
    if not targets or not Job.MAN <= job <= Job.DEEP:
        return
    work.costs[PASSER][slot_of(i)] = gap(players, i, PASSER) * PASSER_NEARNESS
    r = _neediest(game, tuning, slot_of(i), targets)
    if job == Job.DEEP:
        intents.charge[i], intents.duty[i] = r, Duty.HELP_OVER
        work.order[r] += HELPED
    elif r == PASSER or r == intents.mark[i]:
        intents.charge[i], intents.duty[i] = r, Duty.FORCE if r == PASSER else Duty.COVER
    elif gap(players, i, r) < tuning.help_range:
        intents.charge[i], intents.duty[i] = r, Duty.HELP_UNDER


@kernel
def assign_coverage(game: Game, book: Book) -> None:
    """Everybody who may get the ball gets a man. The rest help where a teammate needs it most."""
    intents, players, work, tuning = game.intents, game.players, game.work, book.tuning
    routes, decoys = _threats(game)
    look = game.ball.look
    is_loose = look == Look.ESCAPE or game.situation.tick >= LATE_TICKS
    heading = players.x[PASSER] + tuning.coverage_seconds * players.seen_vx[PASSER]
    is_coming = is_loose and heading > scrimmage(game) - tuning.force_depth
    is_run = is_coming or look == Look.RUN_BLOCKS or look == Look.RUN
    out, rest = routes | decoys | is_coming << PASSER, players.eligible | is_loose << PASSER
    while rest:
        r = slot_of(first_in(rest))
        rest &= rest - 1
        _price(game, book, r, routes, out >> r & 1 == 1, is_run)
        if r == PASSER:
            work.order[r] += 0.0 if is_coming else LOITERER_ORDER
        elif not routes >> r & 1:
            waiting = DECOY_ORDER if decoys >> r & 1 else BACK_ORDER
            blocking = WIDE_BLOCKER_ORDER if decoys >> r & 1 else BLOCKER_ORDER
            work.order[r] += blocking if is_blocking(game, r) else waiting
    for i in range(SIDE, PLAYERS):
        work.stays_with[i] = intents.charge[i] if _is_in_phase(game, i, routes) else NOBODY
        work.costs[PASSER][slot_of(i)] += BARRED if work.stays_with[i] != NOBODY else 0.0
        intents.charge[i], intents.duty[i] = NOBODY, Duty.NONE
    matched = match_up(work, players.eligible | is_loose << PASSER, OFFENSE_MASK)
    _take_charge(game, book, matched, out)
    is_forced = (
        matched >> PASSER & 1 == 1
        and gap(players, player(SIDE + work.taker[PASSER]), PASSER) < WAITING_RANGE
    )
    is_coming = is_coming or (look == Look.ESCAPE and not is_forced)
    is_run = is_run or is_coming
    work.order[PASSER] = FARTHEST - (tuning.keeper_threat if is_coming else tuning.run_threat)
    for turn in range(SIDE, PLAYERS):
        i = player(game.rolls.turn[turn])
        if intents.charge[i] == NOBODY:
            _add_help(game, tuning, i, routes, is_run, is_coming)
