"""What the call asks of each defender against this formation: his zone, or his own man."""

from rushsim.engine.assignments.alignment import ON_THE_LINE
from rushsim.engine.assignments.matching import FARTHEST, match_up
from rushsim.engine.basics.formation import shifted_middle, spot_of, squeezed
from rushsim.engine.basics.geometry import clamp, gap, in_bounds, scrimmage
from rushsim.engine.basics.leverage import outpaced
from rushsim.engine.basics.sides import first_in, slot_of
from rushsim.engine.basics.steps import current_step
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, Job, Mark, Unit
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import NOBODY, PASSER, PLAYERS, SIDE, f32

LONGEST_TRIP = f32(8)  # yd across to his zone, for one whom the formation has drawn away from it
# Costs, in yards, of taking another man than the one called, and one whom the call does not name.
TRADE_AT_THE_LINE, NOT_IN_THE_CALL = f32(3), f32(9)
TOO_WIDE_TO_BLITZ = f32(9)  # yd from the passer
USUAL_RECEIVERS = 4


@inlined
def _is_walked_out(game: Game, book: Book, i: int) -> bool:
    """Whether the formation has drawn a blitzer so far out that he covers instead."""
    spot, width = spot_of(game, book, i), game.players.stance_y[i] - game.players.stance_y[PASSER]
    is_backer = spot.over == NOBODY and spot.depth > ON_THE_LINE
    return is_backer and abs(width) > max(abs(spot.across) + 1.0, TOO_WIDE_TO_BLITZ)


@inlined
def _take_job(game: Game, book: Book, i: int, number: int) -> None:
    intents, step = game.intents, book.steps[number]
    intents.job_step[i], intents.mark[i], job = number, NOBODY, Job.NONE
    if step.action == Action.COVER:
        job = Job.MAN
        if step.man != Mark.NEAREST:
            intents.mark[i] = game.players.marks[step.man]
    elif step.action == Action.ZONE:
        job = Job.DEEP if step.deep else Job.UNDERNEATH
        trip = max(abs(step.across - spot_of(game, book, i).across), LONGEST_TRIP)
        y, stance = (
            shifted_middle(game, book.tuning.zone_shift) + step.across,
            game.players.stance_y[i],
        )
        x = scrimmage(game) + squeezed(game, step.depth)
        intents.zone_x[i], intents.zone_y[i] = in_bounds(
            x, clamp(y, stance - trip, stance + trip), 1.0
        )
        intents.zone_radius[i] = step.yards
    elif step.action == Action.SPY:
        job = Job.SPY
    elif step.action == Action.RUSH:
        job = Job.MAN if _is_walked_out(game, book, i) else Job.RUSH
    intents.job[i] = job


@inlined
def _trade_marks(game: Game, book: Book) -> None:
    """Man defenders change men where the formation has put another in front of them."""
    players, intents, work, named, defenders = game.players, game.intents, game.work, 0, 0
    for k in range(SIDE):
        r = intents.mark[SIDE + k]
        if r != NOBODY and not named >> r & 1:  # a second defender on one man stays on him
            named, defenders = named | 1 << r, defenders | 1 << k
    rest = defenders
    while rest:
        k = slot_of(first_in(rest))
        rest &= rest - 1
        j = SIDE + k
        work.order[k] = FARTHEST - abs(players.y[j] - players.y[PASSER])
        for r in range(SIDE):
            cost = abs(players.y[j] - players.y[r]) + book.tuning.mismatch_cost * outpaced(
                players, j, r
            )
            cost += 0.0 if r == intents.mark[j] else TRADE_AT_THE_LINE
            work.costs[k][r] = cost + (0.0 if named >> r & 1 else NOT_IN_THE_CALL)
    rest = match_up(work, defenders, players.eligible)
    while rest:
        k = slot_of(first_in(rest))
        rest &= rest - 1
        intents.mark[SIDE + k] = work.taker[k]


@inlined
def _call_off_blitz(game: Game, book: Book) -> None:
    """Against a fifth receiver and with nobody to spare, the farthest blitzer stays in coverage."""
    players, intents = game.players, game.intents
    receivers, covering, widest, farthest = 0, 0, NOBODY, f32(0)
    for k in range(SIDE):
        j = SIDE + k
        receivers += players.eligible >> k & 1
        covering += intents.job[j] != Job.RUSH
        is_blitzer = intents.job[j] == Job.RUSH and spot_of(game, book, j).depth > ON_THE_LINE
        if is_blitzer and gap(players, j, PASSER) > farthest:
            widest, farthest = j, gap(players, j, PASSER)
    if receivers > USUAL_RECEIVERS and covering <= receivers and widest != NOBODY:
        intents.job[widest] = Job.MAN


@kernel
def update_jobs(game: Game, book: Book) -> None:
    """A defender on a first step or in a gap already has the job that follows it."""
    has_new_marks = has_new_jobs = False
    for i in range(SIDE, PLAYERS):
        number, action = game.intents.step[i], game.intents.action[i]
        if action == Action.GO or action == Action.FIT:
            number = current_step(game, book, i).next
        if number != game.intents.job_step[i]:
            _take_job(game, book, i, number)
            has_new_jobs = True
            has_new_marks |= game.intents.mark[i] != NOBODY
    if has_new_jobs and game.situation.unit == Unit.SCRIMMAGE:
        _call_off_blitz(game, book)
    if has_new_marks:
        _trade_marks(game, book)
