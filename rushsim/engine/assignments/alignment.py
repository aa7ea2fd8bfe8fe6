"""The defense lines up to the formation that it sees. Its call plays no part, so shows nothing."""

from rushsim.engine.assignments.matching import BARRED, match_up
from rushsim.engine.basics.formation import (
    BOX_HALF_WIDTH,
    is_split,
    is_wildcat,
    receivers_span,
    shifted_middle,
    spot_of,
    squeezed,
)
from rushsim.engine.basics.geometry import UNRANKED, nearest, ranked, scrimmage, sign, winner
from rushsim.engine.basics.leverage import outpaced
from rushsim.engine.basics.sides import first_in
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Unit
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import NOBODY, OFFENSE_MASK, PASSER, PLAYERS, SIDE, f32

ON_THE_LINE = f32(2)  # yd: a defender this near the line is a lineman
NEUTRAL_ZONE = f32(0.9)  # yd from the ball to the middle of a man who is just onside
WING_DEPTH = f32(3)  # yd behind the line, beyond which a man in the box is a back
SAFETY_DEPTH = f32(8)  # yd: and one deeper than this a safety
WALKED_DEPTH = f32(5)  # yd: the least from which a linebacker takes on a split receiver
IN_LINE_POWER = f32(0.65)  # a rating from which a fast man on the line is still a tight end
GUARDS = f32(2.75)  # yd to each side of the passer, within which a man has no way out but round
OUTFLANK = f32(4.8)  # yd outside the end man, at which a corner still has the edge
NEARER = f32(2)  # yd by which a safety must be nearer the ball than the other, to come down alone
APEX = f32(0.25)  # share of the way back to the ball that he stays inside, to help on a run
MIDDLE = f32(1)  # yd from the ball within which a defender is the middle man
BUNCHED = f32(9)  # yd between two receivers, within which one defender can mind both
# What it costs to send a defender out, in yards of walking.
NOT_HIS_MARK = f32(5)
PER_YARD_DEEP = f32(1.2)
MIDDLE_MAN, SAFETY = f32(6), f32(26)
MISMATCH = f32(30)  # per yd/s by which the receiver is faster
USUAL_SPREAD = f32(30)  # yd between the outside receivers, beyond which safeties widen


@inlined
def _price_walks(game: Game, book: Book, r: int) -> None:
    players, work = game.players, game.work
    is_eligible = players.eligible >> r & 1
    work.order[r] = book.tuning.fastest - players.top_speed[r] + (0.0 if is_eligible else BARRED)
    for k in range(SIDE):
        spot, j = spot_of(game, book, SIDE + k), SIDE + k
        cost = abs(players.y[j] - players.y[r])
        cost += MISMATCH * outpaced(players, j, r)
        if spot.over != NOBODY:
            cost += 0.0 if players.marks[spot.over] == r else NOT_HIS_MARK
        elif spot.depth <= ON_THE_LINE and abs(spot.across) < BOX_HALF_WIDTH:
            is_his_side = spot.across * (players.y[r] - players.y[PASSER]) >= 0.0
            cost += BARRED if is_eligible or not is_his_side else 0.0
        else:
            cost += NOT_HIS_MARK + PER_YARD_DEEP * max(spot.depth - SAFETY_DEPTH, 0.0)
            cost += MIDDLE_MAN if abs(spot.across) < MIDDLE else 0.0
            cost += SAFETY if spot.depth > SAFETY_DEPTH else 0.0
        work.costs[r][k] = cost


@inlined
def is_flanker(game: Game, book: Book, r: int) -> bool:
    """Whether he needs a man over him, since he is split, or fast and not behind his line."""
    players = game.players
    is_fast = players.top_speed[r] > book.tuning.flanker_speed and players.power[r] < IN_LINE_POWER
    return is_split(game, r) or (is_fast and abs(players.y[r] - players.y[PASSER]) > GUARDS)


@inlined
def _is_one_sided(game: Game) -> bool:
    """Whether one side has no split receiver, and so is all open to the passer's run."""
    (left, right), middle = receivers_span(game), game.players.stance_y[PASSER]
    return left >= middle - BOX_HALF_WIDTH or right <= middle + BOX_HALF_WIDTH


@inlined
def _spare_flanker(game: Game, split: int) -> int:
    """As a mask, the slowest who is bunched with another, whose man can be spared for the box."""
    players, best = game.players, UNRANKED
    for r in range(1, SIDE):
        if split >> r & 1:
            _, apart = nearest(players, split & ~(1 << r), players.x[r], players.y[r])
            best = min(best, ranked(players.top_speed[r], r) if apart < BUNCHED else UNRANKED)
    return 1 << winner(best) if best < UNRANKED else 0


@inlined
def _walk_out(game: Game, book: Book) -> int:
    """Put a defender over each flanker. Returns who went."""
    players, split, walked = game.players, 0, 0
    for r in range(1, SIDE):
        is_threat = is_flanker(game, book, r)
        if not players.eligible >> r & 1:  # a lineman matters out there only as a receiver's escort
            j, apart = nearest(players, players.eligible, players.x[r], players.y[r])
            is_threat = is_split(game, r) and is_split(game, j) and apart < BOX_HALF_WIDTH
            is_threat = is_threat and abs(players.y[r] - game.situation.across) > BOX_HALF_WIDTH
        if is_threat:
            split |= 1 << r
            _price_walks(game, book, r)
    escorts = split & ~players.eligible
    if escorts:  # one is left to the pursuit, so that the box keeps a man for the passer
        split &= ~(1 << nearest(players, escorts, players.x[PASSER], players.y[PASSER])[0])
    elif split == players.eligible and (is_wildcat(game, book) or _is_one_sided(game)):
        split &= ~_spare_flanker(game, split)
    split = match_up(game.work, split, OFFENSE_MASK)
    while split:
        r = first_in(split)
        split &= split - 1
        j = SIDE + game.work.taker[r]
        walked |= 1 << j
        players.y[j] = players.y[r]
        if spot_of(game, book, j).over == NOBODY and players.eligible >> r & 1:
            split_by = players.y[r] - players.y[PASSER]
            players.y[j] -= sign(split_by) * min(APEX * abs(split_by), book.tuning.apex_yards)
            players.x[j] = max(players.x[j], scrimmage(game) + WALKED_DEPTH)
    return walked


@inlined
def _middle_of_the_backs(game: Game, book: Book) -> float:
    """The mean y of the receivers who are left to the linebackers, or else the passer's."""
    players, count, total = game.players, 0.0, 0.0
    for r in range(1, SIDE):
        if players.eligible >> r & 1 and not is_flanker(game, book, r):
            count, total = count + 1.0, total + players.stance_y[r]
    return total / count if count else players.stance_y[PASSER]


@inlined
def _close_ranks(game: Game, book: Book, walked: int, are_safeties: bool) -> None:
    """Those of one level who stayed spread out, over the backs or between the receivers."""
    players, stayed, count, level, lean, level_lean = game.players, 0, 0.0, 0.0, 0.0, 0.0
    for j in range(SIDE, PLAYERS):
        spot = spot_of(game, book, j)
        is_of_level = spot.depth > ON_THE_LINE and (spot.depth > SAFETY_DEPTH) == are_safeties
        if is_of_level and spot.over == NOBODY:
            level, level_lean = level + 1.0, level_lean + spot.across
            if not walked >> j & 1:
                stayed, count, lean = stayed | 1 << j, count + 1.0, lean + spot.across
    if are_safeties:
        left, right = receivers_span(game)
        middle = shifted_middle(game, book.tuning.zone_shift)
        stretch = max((right - left) / USUAL_SPREAD, 1.0)
    else:
        middle, stretch = _middle_of_the_backs(game, book), 1.0
    while stayed:
        j = first_in(stayed)
        stayed &= stayed - 1
        across = spot_of(game, book, j).across - lean / count + level_lean / level
        players.y[j] = middle + across * stretch


@inlined
def _load_the_box(game: Game, book: Book, walked: int) -> None:
    """A safety comes down when the offense has more men in the box than the defense."""
    players, line, missing, safeties = game.players, scrimmage(game), 0, 0
    backs, backers = 0, 0
    for i in range(1, SIDE):
        missing += not is_split(game, i)
        backs += not is_split(game, i) and players.eligible >> i & 1
    missing += backs == 0  # the passer may run it himself
    for j in range(SIDE, PLAYERS):
        is_safety = players.x[j] > line + SAFETY_DEPTH
        safeties |= (is_safety and not walked >> j & 1) << j
        missing -= not is_safety and not walked >> j & 1
        backers += not is_safety and not walked >> j & 1 and players.x[j] > line + ON_THE_LINE
    is_unwatched = backs > 0 and not backers  # a back with no linebacker left to take him
    if (missing <= 0 and not is_unwatched) or not safeties:
        return
    middle = players.stance_y[PASSER]
    j, apart = nearest(players, safeties, line, middle)
    if safeties == 1 << j:
        players.x[j], players.y[j] = players.x[j] - book.tuning.creep_yards, middle
        return
    other, farther = nearest(players, safeties & ~(1 << j), line, middle)
    share = min(0.5 + (farther - apart) / (2.0 * NEARER), 1.0)  # two who are alike come half-way
    creep = players.x[j] - line - SAFETY_DEPTH if is_unwatched else book.tuning.creep_yards
    players.x[other] -= (1.0 - share) * creep
    players.x[j] -= share * creep
    if not backers:
        players.y[j] += share * (middle - players.y[j])
        players.y[other] += (share if is_unwatched else 1.0 - share) * (middle - players.y[other])


@kernel
def align(game: Game, book: Book) -> None:
    """From the formation's own points, at which the defenders stand when this is called."""
    players, line = game.players, scrimmage(game)
    is_scrimmage = game.situation.unit == Unit.SCRIMMAGE
    for j in range(SIDE, PLAYERS):
        spot = spot_of(game, book, j)
        if is_scrimmage:
            players.y[j] += players.stance_y[PASSER] - game.situation.across
        if spot.over != NOBODY:
            width = players.y[players.marks[spot.over]] - game.situation.across
            side = sign(spot.across)
            if width * spot.across > spot.across * spot.across:
                players.y[j] = game.situation.across + width
            elif is_scrimmage:  # with nobody out there, he squeezes toward the ball
                players.y[j] -= side * max(
                    abs(spot.across) - max(side * width + OUTFLANK, 0.0), 0.0
                )
    if is_scrimmage:
        walked = _walk_out(game, book)
        _close_ranks(game, book, walked, False)
        _close_ranks(game, book, walked, True)
        _load_the_box(game, book, walked)
        for j in range(SIDE, PLAYERS):
            players.x[j] = line + max(squeezed(game, players.x[j] - line), NEUTRAL_ZONE)
