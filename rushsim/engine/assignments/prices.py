"""What it would cost each defender to take a receiver. The call makes his own man or zone cheap."""

import math

import numpy as np

from rushsim.engine.assignments.alignment import ON_THE_LINE, SAFETY_DEPTH
from rushsim.engine.assignments.matching import FARTHEST
from rushsim.engine.assignments.threats import DEEP, SHORT, feared_spot
from rushsim.engine.basics.formation import squeezed
from rushsim.engine.basics.geometry import FAR, clamp, length, scrimmage
from rushsim.engine.basics.leverage import is_blocking
from rushsim.engine.basics.sides import slot_of
from rushsim.engine.jit import inlined
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Duty, Job
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import PASSER, PLAYERS, SIDE, f32

OWN_MOMENTUM = f32(0.6)  # share of the look-ahead for which a defender keeps his course
BEHIND = f32(1.4)  # yd that each yard counts as by which a defender is short of the receiver
EASY_REACH = f32(4)  # yd: being this far from a route costs as much in yards; twice as far, 4 times
WAITING_RANGE = f32(12)  # yd within which a defender waits for a man who has not gone out
SPY_DROPS = f32(14)
BLOCKER_WEIGHT = f32(0.5)  # of the distance to a man who has set himself to block


@inlined
def _is_among(r: int, receivers: np.int32) -> bool:
    return (r >= 0) & (np.int32(receivers >> np.int32(slot_of(r))) & 1 == 1)  # type: ignore[no-any-return]


@inlined
def price_takers(game: Game, book: Book, r: int, routes: int, is_out: bool, is_run: bool) -> None:
    """What it would cost each defender to take this man: his distance squared, and his call."""
    players, intents, tuning, work = game.players, game.intents, book.tuning, game.work
    x, y = feared_spot(game, tuning, r)
    depth = x - scrimmage(game)
    deepness = clamp((depth - squeezed(game, SHORT)) / squeezed(game, DEEP - SHORT), 0.0, 1.0)
    work.order[r] = FARTHEST - depth
    weight = (1.0 + deepness if is_out else tuning.waiting_weight) / EASY_REACH
    weight *= BLOCKER_WEIGHT if is_blocking(game, r) else 1.0
    speed, coast = players.top_speed[r], OWN_MOMENTUM * tuning.coverage_seconds
    trade, hand_off, stray = tuning.trade_cost, tuning.hand_off_cost, tuning.stray_cost
    is_near = abs(players.y[r] - players.y[PASSER]) < tuning.support_width
    is_beneath_him = not is_out or (is_run and is_near and depth < 1.0)  # he is the last man
    if_deep = FAR if is_beneath_him else tuning.zone_cost + tuning.come_down_cost * (1.0 - deepness)
    # Zones hand routes on, men do not, and nobody leaves a route for a blocker.
    leaving = hand_off + tuning.leaving_cost if is_out else FAR
    deserting = leaving + tuning.deserting_cost
    if_underneath = tuning.zone_cost + tuning.carry_cost * deepness
    spying = 0.0 if r == PASSER else SPY_DROPS
    peeling = tuning.peel_cost if is_out and r != PASSER else FAR
    farthest = FAR if is_out else WAITING_RANGE * WAITING_RANGE
    front = scrimmage(game) + ON_THE_LINE
    # A safety is the last man: he leaves a blocker to others and, on a run, a decoy too.
    is_stalking = (is_run or is_blocking(game, r)) and not routes >> r & 1
    safety = scrimmage(game) + squeezed(game, SAFETY_DEPTH) if is_stalking else FAR
    on_top_share, mismatch, spare = tuning.on_top_share, tuning.mismatch_cost, tuning.spare_cost
    his_x, man, running, costs = players.x[r], np.int32(r), np.int32(routes), work.values
    for j in range(PLAYERS):  # all sixteen, to make vector code of it
        job, mark, charge = intents.job[j], intents.mark[j], intents.charge[j]
        short = x - players.x[j] - players.vx[j] * coast
        short = max(short * BEHIND, -short * on_top_share)
        aside = y - players.y[j] - players.vy[j] * coast
        apart2, is_his = short * short + aside * aside, charge == man
        is_busy = _is_among(charge, running) & (intents.duty[j] == Duty.COVER)
        change = (deserting if job == Job.MAN else leaving) if is_busy else hand_off
        cost = apart2 * weight + (0.0 if is_his else change)
        cost += mismatch * max(speed - players.top_speed[j], 0.0)
        is_deep, deeper = job == Job.DEEP, x - intents.zone_x[j]
        outside = length(0.0 if is_deep else deeper, y - intents.zone_y[j])
        outside = max(outside - intents.zone_radius[j], 0.0)
        in_zone = (if_deep if is_deep else if_underneath) + stray * outside
        in_zone = FAR if is_deep & (players.stance_x[j] > safety) else in_zone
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
