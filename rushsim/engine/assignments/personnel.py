"""Who takes the field: the defense answers extra fast receivers with extra backs."""

from rushsim.engine.assignments.alignment import ON_THE_LINE, SAFETY_DEPTH, WING_DEPTH, is_flanker
from rushsim.engine.basics.geometry import FAR, nearest, scrimmage
from rushsim.engine.jit import inlined
from rushsim.engine.model.book import NICKELS, Book, Spot
from rushsim.engine.model.state import Game
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import DEFENSE, PASSER, PLAYERS, SIDE, f32

BASE_RECEIVERS = 2  # and one fast back, whom any defense meets with the men that it has
WORTH_A_CHANGE = f32(0.3)  # yd/s by which the man who comes on must be faster


@inlined
def top_speed(tuning: Tuning, spot: Spot) -> float:
    return tuning.slowest + (tuning.fastest - tuning.slowest) * spot.speed


@inlined
def send_on(game: Game, book: Book, i: int, spot: Spot) -> None:
    players = game.players
    players.top_speed[i] = top_speed(book.tuning, spot)
    players.power[i], players.skill[i], players.number[i] = spot.power, spot.skill, spot.player


@inlined
def _count_speed(game: Game, book: Book) -> tuple[int, float]:
    """How many fast men need a corner, and their mean y."""
    players, wide, backs, total = game.players, 0, 0, 0.0
    for r in range(SIDE):
        if players.top_speed[r] > book.tuning.flanker_speed and (
            r == PASSER or players.eligible >> r & 1
        ):
            is_wide = is_flanker(game, book, r) or players.x[r] > scrimmage(game) - WING_DEPTH
            wide, backs, total = wide + is_wide, backs + (not is_wide), total + players.y[r]
    return wide + max(backs - 1, 0), total / f32(max(wide + backs, 1))


@inlined
def match_personnel(game: Game, book: Book) -> None:
    """A fast man comes on for a linebacker, for each fast receiver who has no corner."""
    players, (missing, middle) = game.players, _count_speed(game, book)
    if missing <= BASE_RECEIVERS:
        return
    backers = 0
    for j in range(SIDE, PLAYERS):
        if ON_THE_LINE < players.x[j] - scrimmage(game) <= SAFETY_DEPTH:
            is_fast = players.top_speed[j] > book.tuning.flanker_speed
            missing, backers = missing - is_fast, backers | (not is_fast) << j
    nickels = book.nickels[1 - game.situation.offense][game.situation.formation[DEFENSE]]
    for k in range(min(missing, NICKELS)):
        j, apart = nearest(players, backers, scrimmage(game), middle)
        if (
            apart < FAR
            and top_speed(book.tuning, nickels[k]) > players.top_speed[j] + WORTH_A_CHANGE
        ):
            send_on(game, book, j, nickels[k])
        backers &= ~(1 << j)
