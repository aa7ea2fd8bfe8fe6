"""Before the snap: shifts, motion, the defense's answer, and its alignment by call.

Only the two ends are worked out here. Nobody decides anything on the way between them.
"""

from rushsim.engine.assignments.alignment import (
    NEUTRAL_ZONE,
    ON_THE_LINE,
    SAFETY_DEPTH,
    WALKED_DEPTH,
    WING_DEPTH,
    align,
)
from rushsim.engine.basics.formation import count_off_receivers, is_split, spot_of, squeezed
from rushsim.engine.basics.geometry import (
    UNRANKED,
    clamp,
    gap_to,
    nearest,
    ranked,
    scrimmage,
    sign,
    ticks_in,
    winner,
)
from rushsim.engine.basics.sides import side_of, slot_of
from rushsim.engine.basics.steps import step_point
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book, Step
from rushsim.engine.model.codes import Action, PreSnap
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import (
    DEFENSE,
    MAX_LEAD_IN,
    NOBODY,
    OFFENSE,
    PASSER,
    PLAYERS,
    SIDE,
    f32,
)

LEAST_SECONDS = f32(1.2)  # that any movement before the snap takes
OVER_HIM = f32(6)  # yd to the side of a man, within which a defender has lined up on him
LEVEL = f32(0.5)  # yd within which two receivers are equally near him
AT_HOME = f32(4)  # yd from his own spot, beyond which the formation has drawn a defender away
SLIDING = f32(0.7)  # share of his speed that a defender has who has only picked him up
HURRY = f32(0.62)  # share of top speed, on average, of a defender who answers a shift
BUMP_SECONDS = f32(0.8)  # ahead of a man who runs through a bunch, where he is picked up
TRAILING_SECONDS = f32(0.2)  # by which a defender is behind the man whom he follows


@inlined
def _early_step(game: Game, book: Book, i: int) -> Step:
    return book.steps[book.plays[game.calls.called[side_of(i)]].early_step[slot_of(i)]]


@inlined
def _seconds_needed(game: Game, book: Book, i: int) -> float:
    players, step = game.players, _early_step(game, book, i)
    speed = book.tuning.shift_speed * step.pace if step.pre_snap else HURRY * players.top_speed[i]
    return gap_to(players, i, players.from_x[i], players.from_y[i]) / speed


@inlined
def _follower(game: Game, book: Book, r: int) -> int:
    """The man defender who lined up on that receiver, or NOBODY."""
    players, play, best = game.players, book.plays[game.calls.called[DEFENSE]], UNRANKED
    for j in range(SIDE, PLAYERS):
        step = book.steps[play.first_step[slot_of(j)]]
        if step.action == Action.GO or step.action == Action.FIT:
            step = book.steps[step.next]
        aside = abs(players.from_y[j] - players.from_y[r])
        is_his = step.action == Action.COVER and aside < OVER_HIM
        for other in range(1, SIDE):  # he leaves no receiver whom he is nearer to
            is_nearer = abs(players.from_y[j] - players.from_y[other]) < aside - LEVEL
            is_his = is_his and not (is_nearer and players.eligible >> other & 1)
        if is_his:
            best = min(best, ranked(aside, j))
    return winner(best) if best < UNRANKED else NOBODY


@inlined
def _move_offense(game: Game, book: Book) -> int:
    """Returns the man in motion, or NOBODY."""
    players, runner = game.players, NOBODY
    for r in range(SIDE):
        step = _early_step(game, book, r)
        if step.pre_snap:
            players.x[r], players.y[r] = step_point(game, step, r)
            players.stance_x[r], players.stance_y[r] = players.x[r], players.y[r]
            runner = r if step.pre_snap == PreSnap.MOTION else runner
    count_off_receivers(game)
    return runner


@inlined
def _answer(game: Game, book: Book, runner: int, follower: int) -> None:
    """The defense lines up afresh, unless a man defender goes along with a lone man in motion."""
    players, line = game.players, scrimmage(game)
    for j in range(SIDE, PLAYERS):
        spot = spot_of(game, book, j)
        players.x[j], players.y[j] = line + spot.depth, game.situation.across + spot.across
    align(game, book)
    if follower == NOBODY:
        return
    for j in range(SIDE, PLAYERS):
        is_up = players.from_x[j] < line + squeezed(game, SAFETY_DEPTH)
        home = game.situation.across + spot_of(game, book, j).across
        is_walked_out = abs(players.from_y[j] - home) > OVER_HIM  # a safety with a man of his own
        if is_up or is_walked_out or j == follower:
            players.x[j], players.y[j] = players.from_x[j], players.from_y[j]
    players.y[follower] = players.y[runner]
    players.x[follower] = max(players.x[follower], line + squeezed(game, WALKED_DEPTH))


@inlined
def _align_by_call(game: Game, book: Book, j: int) -> None:
    players, step = game.players, _early_step(game, book, j)
    home = players.stance_y[PASSER] + spot_of(game, book, j).across
    if step.pre_snap == PreSnap.SHIFT:
        if abs(players.y[j] - home) > AT_HOME:
            return
        players.y[j] = players.stance_y[PASSER] + step.across
    if step.pre_snap:
        players.x[j] = scrimmage(game) + max(squeezed(game, step.depth), NEUTRAL_ZONE)


@inlined
def _set_running(game: Game, i: int, vy: float) -> None:
    players = game.players
    players.vy[i] = players.seen_vy[i] = game.intents.want_vy[i] = vy
    players.face_x[i], players.face_y[i] = 0.0, sign(vy)


@inlined
def _joins_a_bunch(game: Game, runner: int) -> bool:
    players, joins = game.players, False
    for r in range(1, SIDE):
        if r != runner and players.eligible >> r & 1 and is_split(game, r):
            is_up = players.x[r] > scrimmage(game) - WING_DEPTH
            joins |= is_up and abs(players.y[r] - players.y[runner]) < OVER_HIM
    return joins


@inlined
def _slide_with(game: Game, runner: int, y: float) -> None:
    """Whoever is left there to face the man in motion is on the move too, at the snap."""
    players, line = game.players, scrimmage(game)
    backs = 0
    for j in range(SIDE, PLAYERS):
        backs |= (players.x[j] > line + ON_THE_LINE) << j
    j, apart = nearest(players, backs, line + squeezed(game, WALKED_DEPTH), y)
    if apart < OVER_HIM:
        _set_running(game, j, SLIDING * players.vy[runner])


@kernel
def move_before_snap(game: Game, book: Book) -> None:
    """From where both sides first lined up, at which they stand when this is called."""
    players, runner, follower = game.players, NOBODY, NOBODY
    for i in range(PLAYERS):
        players.from_x[i], players.from_y[i] = players.x[i], players.y[i]
    movers = book.plays[game.calls.called[OFFENSE]].movers
    if movers:
        runner = _move_offense(game, book)
        if runner >= 0 and movers == 1 << runner:
            follower = _follower(game, book, runner)
        _answer(game, book, runner, follower)
    for j in range(SIDE, PLAYERS):
        if j != follower:
            _align_by_call(game, book, j)
    seconds = LEAST_SECONDS
    for i in range(PLAYERS):
        seconds = max(seconds, _seconds_needed(game, book, i))
    players.lead_in = min(ticks_in(seconds), MAX_LEAD_IN)
    if runner >= 0:
        # He gathers speed all the way, and may not be coming forward at the snap.
        most = book.tuning.motion_speed * _early_step(game, book, runner).pace
        vy = clamp(2.0 * (players.y[runner] - players.from_y[runner]) / seconds, -most, most)
        _set_running(game, runner, vy)
        if _joins_a_bunch(game, runner):  # he is passed on to the next man
            _slide_with(game, runner, players.y[runner] + BUMP_SECONDS * vy)
        elif follower >= 0:
            _set_running(game, follower, vy)
            players.y[follower] -= TRAILING_SECONDS * vy
        else:
            _slide_with(game, runner, players.y[runner])
