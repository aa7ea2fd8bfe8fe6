"""Who has which receiver now, and who helps.

The deepest threat picks first, from everybody in coverage. The call makes a defender cheap for the
receivers in his zone or for his own man, so zones hand routes on and man coverage does not, yet a
receiver runs free only when nobody is left.
"""

from rushsim.engine.assignments.matching import BARRED, FARTHEST, match_up
from rushsim.engine.basics.formation import BOX_HALF_WIDTH, is_split, squeezed
from rushsim.engine.basics.geometry import clamp, gap, in_bounds, length, scrimmage
from rushsim.engine.basics.sides import first_in, player, slot_of
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, Duty, Job, Look
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import NOBODY, OFFENSE_MASK, PASSER, PLAYERS, SIDE, f32

RELEASE_SPEED = f32(1.5)  # yd/s: at which a man in the box is seen to be going out
FLARE_SPEED = f32(3.5)  # yd/s across, at which a back who may get the ball counts as a receiver
OWN_MOMENTUM = f32(0.6)  # share of the look-ahead for which a defender keeps his course
STEM_SPEED = f32(2.5)  # yd/s upfield at which a receiver is taken to be going deep
SHORT, DEEP = f32(4), f32(12)  # yd: the depths between which a threat turns from short to deep
OVER_HIM = f32(2)  # yd to the side of a receiver within which a defender lined up on him
LATE_TICKS = 45  # after which even a passer who stands still needs a man
GETTING_OFF_TICKS = 7  # until which a receiver who has not moved is no decoy
STAYING_IN_TICKS = 12  # after which a blocker is taken to be no receiver
# Costs, in yards that the defender would have to make up.
BEHIND, ON_TOP = f32(1.4), f32(0.5)  # per yard that he is short of the receiver, or beyond him
SPY_DROPS = f32(14)
RUSHER_PEELS = f32(60)


@inlined
def _threats(game: Game) -> tuple[int, int, int]:
    """The receivers who are running routes, those who stand about, and those who block."""
    players, line, routes, decoys, blockers = game.players, scrimmage(game), 0, 0, 0
    for r in range(SIDE):
        action, x, is_free = game.intents.action[r], players.x[r], players.rival[r] < 0
        is_blocking = (action == Action.BLOCK) | (action == Action.PROTECT) | (not is_free)
        is_blocking &= (x < line + DEEP) | (not is_free)
        vx, vy = players.seen_vx[r], players.seen_vy[r]
        is_out = (abs(players.y[r] - players.stance_y[PASSER]) > BOX_HALF_WIDTH) | (x > line)
        is_going = vx * vx + vy * vy > RELEASE_SPEED * RELEASE_SPEED
        is_going &= is_out | (action != Action.TAKE) | (abs(vy) > FLARE_SPEED)
        is_going |= (x > line + SHORT) | is_out & (game.situation.tick < GETTING_OFF_TICKS)
        routes |= (is_going & (not is_blocking)) << r
        decoys |= (is_out & (not is_blocking)) << r
        blockers |= is_blocking << r
    receivers = players.eligible & ~(1 << game.ball.shown if game.ball.look == Look.RUN else 0)
    return routes & receivers, decoys & receivers & ~routes, blockers


@inlined
def _price(game: Game, book: Book, r: int, idle: int) -> None:
    """What it would cost each defender to take this receiver."""
    players, intents, tuning, work = game.players, game.intents, book.tuning, game.work
    seconds, vx = tuning.coverage_seconds, players.seen_vx[r]
    vx += tuning.feared_burst * clamp(vx / STEM_SPEED, 0.0, 1.0) * (1.0 - vx / players.top_speed[r])
    x, y = in_bounds(players.x[r] + vx * seconds, players.y[r] + players.seen_vy[r] * seconds, 1.0)
    if r == PASSER:
        x = max(x, scrimmage(game)) + tuning.passer_threat * length(vx, players.seen_vy[r])
    depth = x - scrimmage(game)
    deepness = clamp((depth - squeezed(game, SHORT)) / squeezed(game, DEEP - SHORT), 0.0, 1.0)
    work.order[r] = FARTHEST - depth
    weight, speed, coast = 1.0 + deepness, players.top_speed[r], OWN_MOMENTUM * seconds
    trade, hand_off, stray = tuning.trade_cost, tuning.hand_off_cost, tuning.stray_cost
    if_deep = tuning.zone_cost + tuning.come_down_cost * (1.0 - deepness)
    if_underneath = tuning.zone_cost + tuning.carry_cost * deepness
    spying = 0.0 if r == PASSER else SPY_DROPS
    stance_y, costs = players.stance_y[r], work.costs[r]
    for k in range(SIDE):
        j = SIDE + k
        job, mark = intents.job[j], intents.mark[j]
        short = x - players.x[j] - players.vx[j] * coast
        cost = length(
            max(short * BEHIND, -short * ON_TOP), y - players.y[j] - players.vy[j] * coast
        )
        cost += tuning.mismatch_cost * max(speed - players.top_speed[j], 0.0)
        cost += 0.0 if intents.charge[j] == r else hand_off
        is_deep = job == Job.DEEP
        outside = length(0.0 if is_deep else x - intents.zone_x[j], y - intents.zone_y[j])
        outside = max(outside - intents.zone_radius[j], 0.0)
        in_zone = (if_deep if is_deep else if_underneath) + stray * outside
        is_spare = (mark < 0) | (idle >> slot_of(mark) & 1 == 1)
        in_man = 0.0 if mark == r else tuning.spare_cost if is_spare else trade
        is_over_him = (abs(players.stance_y[j] - stance_y) < OVER_HIM) & is_split(game, r)
        otherwise = RUSHER_PEELS if is_over_him & (job == Job.RUSH) else BARRED
        otherwise = spying if job == Job.SPY else otherwise
        otherwise = in_man if job == Job.MAN else otherwise
        cost += in_zone if is_deep | (job == Job.UNDERNEATH) else otherwise
        costs[k] = cost * weight


@inlined
def _spare(game: Game, blockers: int) -> tuple[int, int]:
    """The slots of the deep men who have nobody, and of the others who have nobody to wait for."""
    intents, deep, underneath = game.intents, 0, 0
    is_late = game.situation.tick >= STAYING_IN_TICKS
    for k in range(SIDE):
        job, mark = intents.job[SIDE + k], intents.mark[SIDE + k]
        is_spare = (job == Job.MAN) & ((mark < 0) | is_late & (blockers >> slot_of(mark) & 1 == 1))
        deep |= (job == Job.DEEP) << k
        underneath |= ((job == Job.UNDERNEATH) | is_spare) << k
    return deep, underneath


@inlined
def _add_help(game: Game, book: Book, r: int, first: int, second: int) -> bool:
    players, intents = game.players, game.intents
    if intents.job[second] == Job.DEEP:
        intents.charge[second], intents.duty[second] = r, Duty.HELP_OVER
        is_there = players.x[second] - players.x[r] > abs(players.y[second] - players.y[r]) + SHORT
        if r != PASSER and is_there and intents.job[first] != Job.DEEP:
            intents.duty[first] = Duty.TRAIL
    elif gap(players, second, r) < book.tuning.help_range or r == PASSER:
        intents.charge[second] = r
        intents.duty[second] = Duty.FORCE if r == PASSER else Duty.HELP_UNDER
    return intents.charge[second] == r


@kernel
def _share_out(game: Game, book: Book, targets: int, takers: int, is_help: bool) -> tuple[int, int]:
    """One round of picks. Returns the targets who got a man, and the takers who were used."""
    intents, work, used = game.intents, game.work, 0
    rest = matched = match_up(work, targets, takers)
    while rest:
        r = slot_of(first_in(rest))
        rest &= rest - 1
        i = player(SIDE + work.taker[r])
        if not is_help:
            work.first_taker[r] = i
            intents.charge[i], intents.duty[i] = r, Duty.FORCE if r == PASSER else Duty.COVER
        if not is_help or _add_help(game, book, r, player(work.first_taker[r]), i):
            used |= 1 << slot_of(i)
    return matched, used


@kernel
def assign_coverage(game: Game, book: Book) -> None:
    """Routes get a man each, then deep help; those who stand about get one of whoever is left."""
    intents, players = game.intents, game.players
    routes, decoys, blockers = _threats(game)
    is_loose = game.ball.look == Look.ESCAPE or game.situation.tick >= LATE_TICKS
    passer = is_loose << PASSER
    rest = routes | decoys | passer
    while rest:
        _price(game, book, slot_of(first_in(rest)), blockers | decoys)
        rest &= rest - 1
    for i in range(SIDE, PLAYERS):
        intents.charge[i], intents.duty[i] = NOBODY, Duty.NONE
    deep, underneath = _spare(game, blockers)
    routes, used = _share_out(game, book, routes, OFFENSE_MASK, False)
    for k in range(SIDE):  # a man defender stays with his man even if a teammate is better placed
        mark = intents.mark[SIDE + k]
        if mark != NOBODY and routes >> mark & 1 and not used >> k & 1:
            intents.charge[SIDE + k], intents.duty[SIDE + k] = mark, Duty.COVER
            used |= 1 << k
    heading = players.x[PASSER] + book.tuning.coverage_seconds * players.seen_vx[PASSER]
    if is_loose and heading > scrimmage(game) - book.tuning.force_depth:
        routes, passer = routes | passer, 0
        used |= _share_out(game, book, 1 << PASSER, OFFENSE_MASK & ~deep & ~used, False)[1]
    used |= _share_out(game, book, routes, deep & ~used, True)[1]
    used |= _share_out(game, book, decoys, OFFENSE_MASK & ~used, False)[1]
    _share_out(game, book, routes | passer, underneath & ~used, True)
