"""Who has which receiver now, and who helps.

The deepest threat picks first, from everybody in coverage. The call makes a defender cheap for the
receivers in his zone or for his own man, so zones hand routes on and man coverage does not, yet a
receiver runs free only when nobody is left.
"""

from rushsim.engine.assignments.matching import BARRED, FARTHEST, match_up
from rushsim.engine.assignments.prices import WAITING_RANGE, price_takers
from rushsim.engine.assignments.threats import LOITERER_ORDER, later_by, sort_receivers
from rushsim.engine.basics.formation import is_wildcat
from rushsim.engine.basics.geometry import (
    UNRANKED,
    gap,
    ranked,
    scrimmage,
    winner,
)
from rushsim.engine.basics.leverage import HEADING, on_top, outpaced
from rushsim.engine.basics.sides import first_in, player, slot_of
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Duty, Job, Look
from rushsim.engine.model.state import Game
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import NOBODY, OFFENSE_MASK, PASSER, PLAYERS, SIDE, f32

LATE_TICKS = 45  # after which even a passer who stands still needs a man
BEATEN = f32(3)  # yd deeper that a route counts, when help is shared out, per yard he is beaten by
SAFE_LEAD = f32(2)  # yd on top, with less than which a defender counts as beaten
HELPED = f32(15)  # yd shallower that a route counts once it has a man over the top
PASSER_NEARNESS = f32(0.4)  # share of his distance that a helper counts, since he is coming
IN_PHASE = f32(5.5)  # yd from a receiver, within which a defender is running with him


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
def _keeps_his_man(game: Game, tuning: Tuning, i: int, routes: int, decoys: int) -> bool:
    """Whether the passer would throw over him if he came up."""
    r = game.intents.charge[i]
    if r <= PASSER:
        return False
    if (routes | decoys) >> r & 1 and gap(game.players, i, PASSER) > tuning.force_range:
        return True
    return routes >> r & 1 == 1 and game.players.x[PASSER] < scrimmage(game) - tuning.plaster_depth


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
            work.order[r] -= book.tuning.mismatch_help * outpaced(players, i, r)
            aside = players.y[r] - players.y[i] + HEADING * (players.seen_vy[r] - players.vy[i])
            work.order[r] -= book.tuning.open_help * abs(aside)
            work.order[r] += book.tuning.backfield_fade * max(scrimmage(game) - players.x[r], 0.0)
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
def _stay_with(game: Game, tuning: Tuning, i: int) -> None:
    """He keeps a route that another has been picked for. Over a man defender, that one is help."""
    intents, work, job = game.intents, game.work, game.intents.job[i]
    r = intents.charge[i] = slot_of(work.stays_with[i])
    intents.duty[i] = Duty.HELP_UNDER if job == Job.UNDERNEATH else Duty.COVER
    first = player(SIDE + work.taker[r])
    is_near = job == Job.MAN and gap(game.players, i, r) < tuning.relief_yards
    if is_near and intents.job[first] == Job.DEEP and intents.charge[first] == r:
        intents.duty[first] = Duty.HELP_OVER
        work.topped |= (on_top(game.players, tuning, first, r) > SAFE_LEAD) << r


@inlined
def _add_help(
    game: Game, tuning: Tuning, i: int, routes: int, is_run: bool, is_coming: bool
) -> None:
    """A defender who has no man of his own is the second one on somebody else's."""
    players, intents, work, job = game.players, game.intents, game.work, game.intents.job[i]
    has_own_route = job == Job.MAN and intents.mark[i] > PASSER and routes >> intents.mark[i] & 1
    if has_own_route and players.x[intents.mark[i]] < scrimmage(game):  # one man is enough there
        has_own_route = intents.job[player(SIDE + work.taker[intents.mark[i]])] != Job.MAN
    if has_own_route and work.stays_with[i] == NOBODY and game.ball.look != Look.RUN_BLOCKS:
        work.stays_with[i] = intents.mark[i]
    if work.stays_with[i] != NOBODY:
        _stay_with(game, tuning, i)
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
        work.topped |= (on_top(players, tuning, i, r) > SAFE_LEAD) << r
    elif r == PASSER or r == intents.mark[i]:
        intents.charge[i], intents.duty[i] = r, Duty.FORCE if r == PASSER else Duty.COVER
        work.topped |= 1 << r  # a bracket
    elif gap(players, i, r) < tuning.help_range:
        intents.charge[i], intents.duty[i] = r, Duty.HELP_UNDER


@kernel
def assign_coverage(game: Game, book: Book) -> None:
    """Everybody who may get the ball gets a man. The rest help where a teammate needs it most."""
    intents, players, work, tuning = game.intents, game.players, game.work, book.tuning
    routes, decoys = sort_receivers(game)
    look = game.ball.look
    is_loose = look == Look.ESCAPE or game.situation.tick >= LATE_TICKS
    heading = players.x[PASSER] + tuning.coverage_seconds * players.seen_vx[PASSER]
    is_coming = is_loose and heading > scrimmage(game) - tuning.force_depth
    is_in_range = heading > scrimmage(game) - tuning.wildcat_range
    if look != Look.RUN and is_in_range and is_wildcat(game, book):
        is_loose = is_coming = True
    is_run = is_coming or look == Look.RUN_BLOCKS or look == Look.RUN
    out = routes | decoys | is_coming << PASSER
    rest = threats = players.eligible & ~players.stepped_out | is_loose << PASSER
    while rest:
        r = slot_of(first_in(rest))
        rest &= rest - 1
        price_takers(game, book, r, routes, out >> r & 1 == 1, is_run)
        loitering = 0.0 if is_coming else LOITERER_ORDER
        work.order[r] += loitering if r == PASSER else later_by(game, r, routes, decoys)
    for i in range(SIDE, PLAYERS):
        work.stays_with[i] = intents.charge[i] if _is_in_phase(game, i, routes) else NOBODY
        rest = (threats & ~out | 1 << PASSER) if work.stays_with[i] != NOBODY else 0
        while rest:  # he leaves a route neither for the passer nor for a man who has not gone out
            work.costs[slot_of(first_in(rest))][slot_of(i)] += BARRED
            rest &= rest - 1
        if _keeps_his_man(game, tuning, i, routes, decoys):
            work.costs[PASSER][slot_of(i)] += BARRED
        intents.charge[i], intents.duty[i] = NOBODY, Duty.NONE
    matched = match_up(work, threats, OFFENSE_MASK)
    _take_charge(game, book, matched, out)
    force = player(SIDE + work.taker[PASSER])
    is_forced = matched >> PASSER & 1 == 1 and gap(players, force, PASSER) < WAITING_RANGE
    is_coming = is_coming or (look == Look.ESCAPE and not is_forced)
    is_run = is_run or is_coming or is_wildcat(game, book)
    work.topped = 0
    keeper = tuning.keeper_threat - tuning.keeper_fade * max(scrimmage(game) - heading, 0.0)
    work.order[PASSER] = FARTHEST - (keeper if is_coming else tuning.run_threat)
    for turn in range(SIDE, PLAYERS):
        i = player(game.rolls.turn[turn])
        if intents.charge[i] == NOBODY:
            _add_help(game, tuning, i, routes, is_run, is_coming)
