"""What the line-up and the ball's spot mean to both sides."""

import numpy as np

from rushsim.engine.basics.geometry import UNRANKED, length, ranked, scrimmage, winner
from rushsim.engine.basics.sides import player, side_of, slot_of
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book, Spot
from rushsim.engine.model.codes import Mark, Stage, Unit
from rushsim.engine.model.state import Game
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import GOAL_LINE, PASSER, PLAYERS, SIDE, f32
from rushsim.engine.rules.endgame import LONG_PLAY_SECONDS, lead_of, plays_left
from rushsim.engine.rules.periods import HALFTIME, LATE_FIRST_HALF, ends_half, is_late_in_half

BOX_HALF_WIDTH = f32(5.5)  # yd to each side of the passer; a man outside it is split
FULL_FIELD = f32(24)  # yd to the goal line from which the defense has all the depth that it wants
LEAST_SQUEEZE = f32(0.25)
FRONT = f32(1)  # yd: depth that is never squeezed
# By Defender: the point, in depth and across from the passer, to which he lines up nearest.
USUAL_DEPTHS = np.array([-2, -2, -2, 4.5, 4.5, 4.5, 3, 3, 16, 16], np.float32)
USUAL_WIDTHS = np.array([-4, 0, 4, -6, 0, 6, -31, 31, -5, 5], np.float32)


@inlined
def spot_of(game: Game, book: Book, i: int) -> Spot:
    situation, side = game.situation, side_of(i)
    return book.spots[situation.offense ^ side][situation.formation[side]][slot_of(i)]


@inlined
def is_wildcat(game: Game, book: Book) -> bool:
    """Whether the snap goes to a man who is no quarterback, and so is there to run."""
    snapped_to = spot_of(game, book, PASSER)
    return game.situation.unit == Unit.SCRIMMAGE and snapped_to.passing < snapped_to.skill


@inlined
def is_split(game: Game, r: int) -> bool:
    return abs(game.players.stance_y[r] - game.players.stance_y[PASSER]) > BOX_HALF_WIDTH


@kernel
def find_defender(game: Game, name: int) -> int:
    """Who is that Defender in this line-up. One man may answer to several names."""
    players, best = game.players, UNRANKED
    x = scrimmage(game) + squeezed(game, USUAL_DEPTHS[name])
    y = players.stance_y[PASSER] + USUAL_WIDTHS[name]
    for j in range(SIDE, PLAYERS):
        best = min(best, ranked(length(players.stance_x[j] - x, players.stance_y[j] - y), j))
    return winner(best)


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
def _is_racing_the_clock(game: Game) -> bool:
    """Whether the offense wants points, and the drive ends with this period."""
    situation = game.situation
    is_ahead = situation.quarter > HALFTIME and lead_of(situation, situation.offense) > 0
    return ends_half(situation) and situation.clock <= LATE_FIRST_HALF and not is_ahead


@inlined
def is_last_chance(game: Game, book: Book) -> bool:
    """Whether the offense has nothing to save by giving up on this play."""
    situation = game.situation
    is_last_play = situation.clock <= LONG_PLAY_SECONDS and _is_racing_the_clock(game)
    return situation.stage == Stage.TRY or situation.down >= book.rules.downs or is_last_play


@inlined
def yards_needed(game: Game, book: Book) -> float:
    """What this play must gain. It is 0 while there are downs and time to spare."""
    situation = game.situation
    is_out_of_time = _is_racing_the_clock(game) and plays_left(situation, book.rules) == 1
    if situation.stage == Stage.TRY or is_out_of_time:
        return GOAL_LINE - scrimmage(game)
    return f32(situation.to_go) if situation.down >= book.rules.downs - 1 else 0.0


@inlined
def worth_of_sideline(game: Game, tuning: Tuning, i: int) -> float:
    """Yards that a carrier would give to end his run out of bounds; below 0, to stay in."""
    situation = game.situation
    if i >= SIDE or not is_late_in_half(situation):
        return tuning.sideline_yards
    if _is_racing_the_clock(game):
        return tuning.clock_yards
    return (
        -tuning.clock_yards if lead_of(situation, situation.offense) > 0 else tuning.sideline_yards
    )


@kernel
def count_off_receivers(game: Game) -> None:
    players, count = game.players, 0
    for i in range(SIDE):
        count += players.eligible >> i & 1
    for i in range(SIDE):
        if not players.eligible >> i & 1:
            continue
        place = 0
        for j in range(SIDE):
            is_left = (players.y[j] < players.y[i]) | ((players.y[j] == players.y[i]) & (j < i))
            place += is_left & (players.eligible >> j & 1)
        if place == 0:
            players.marks[Mark.L1.value] = i
        if place == min(1, count - 1):
            players.marks[Mark.L2.value] = i
        if place == max(count - 2, 0):
            players.marks[Mark.R2.value] = i
        if place == count - 1:
            players.marks[Mark.R1.value] = i
        if place == min(2, count - 1):
            players.marks[Mark.L3.value] = i
        if place == max(count - 3, 0):
            players.marks[Mark.R3.value] = i
