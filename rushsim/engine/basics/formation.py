"""What the line-up and the ball's spot mean to both sides."""

from rushsim.engine.basics.geometry import scrimmage
from rushsim.engine.basics.sides import player, side_of, slot_of
from rushsim.engine.jit import inlined
from rushsim.engine.model.book import Book, Spot
from rushsim.engine.model.codes import Mark, Stage
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import GOAL_LINE, PASSER, f32

BOX_HALF_WIDTH = f32(5.5)  # yd to each side of the passer; a man outside it is split
FULL_FIELD = f32(24)  # yd to the goal line from which the defense has all the depth that it wants
LEAST_SQUEEZE = f32(0.25)
FRONT = f32(1)  # yd: depth that is never squeezed
LAST_SECONDS = 7  # on the clock, with which no other play is likely


@inlined
def spot_of(game: Game, book: Book, i: int) -> Spot:
    situation, side = game.situation, side_of(i)
    return book.spots[situation.offense ^ side][situation.formation[side]][slot_of(i)]


@inlined
def is_split(game: Game, r: int) -> bool:
    return abs(game.players.stance_y[r] - game.players.stance_y[PASSER]) > BOX_HALF_WIDTH


@inlined
def receivers_span(game: Game) -> tuple[float, float]:
    """The y of the formation's two edges. A side with no receiver still has the edge of the box."""
    players, middle = game.players, game.players.stance_y[PASSER]
    left = players.stance_y[player(players.marks[Mark.L1.value])]
    right = players.stance_y[player(players.marks[Mark.R1.value])]
    return min(left, middle - BOX_HALF_WIDTH), max(right, middle + BOX_HALF_WIDTH)


@inlined
def shifted_middle(game: Game, share: float) -> float:
    """The y that is that share of the way from the passer's stance to the receivers' middle."""
    left, right = receivers_span(game)
    middle = game.players.stance_y[PASSER]
    return middle + share * (0.5 * (left + right) - middle)


@inlined
def squeezed(game: Game, depth: float) -> float:
    """A defender's depth, less as the field behind him shrinks."""
    room = min((GOAL_LINE - scrimmage(game)) / FULL_FIELD, 1.0)
    return min(depth, FRONT + (depth - FRONT) * (LEAST_SQUEEZE + (1.0 - LEAST_SQUEEZE) * room))


@inlined
def _is_last_play(game: Game) -> bool:
    situation = game.situation
    is_ahead = situation.score[situation.offense] > situation.score[1 - situation.offense]
    wants_points = situation.quarter == 2 or (situation.quarter >= 4 and not is_ahead)
    return wants_points and situation.clock <= LAST_SECONDS


@inlined
def is_last_chance(game: Game, book: Book) -> bool:
    """Whether the offense has nothing to save by giving up on this play."""
    situation = game.situation
    return situation.stage == Stage.TRY or situation.down >= book.rules.downs or _is_last_play(game)


@inlined
def yards_needed(game: Game, book: Book) -> float:
    """What this play must gain. It is 0 while there are downs and time to spare."""
    situation = game.situation
    if situation.stage == Stage.TRY or _is_last_play(game):
        return GOAL_LINE - scrimmage(game)
    return f32(situation.to_go) if situation.down >= book.rules.downs - 1 else 0.0
