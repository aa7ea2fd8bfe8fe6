"""What a coach knows of his kicker."""

import math

from rushsim.engine.behaviours.kicking import PLACE_KICK_SPEED, aim_error, leg_strength
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Unit
from rushsim.engine.model.units import CROSSBAR, END_ZONE, GRAVITY, OFFENSE, PASSER, UPRIGHT, f32

USUAL_RANGE = f32(0.8)  # share of his longest flight from which he makes more than he misses
LEAST_ERROR = f32(1e-4)  # since a tuning value may be 0


@inlined
def _share_below(margin: float, deviation: float) -> float:
    """Of normal errors with that deviation."""
    return 0.5 + 0.5 * math.erf(margin / (max(deviation, LEAST_ERROR) * math.sqrt(2.0)))


@inlined
def _chance(book: Book, leg: float, flight: float, yards: float) -> float:
    """That a kick is both high enough and straight enough at the posts."""
    along, hang = yards / flight, flight / PLACE_KICK_SPEED
    lift = 0.5 * GRAVITY * hang * hang * along  # its height at the posts if it never fell
    if lift <= CROSSBAR:
        return 0.0
    least_power = along / (1.0 - CROSSBAR / lift)
    is_long = _share_below(1.0 - least_power, book.tuning.kick_length_error)
    return is_long * (2.0 * _share_below(UPRIGHT / yards, aim_error(book, leg)) - 1.0)


@kernel
def judge_field_goal(book: Book, team: int, to_goal: int) -> tuple[int, int]:
    """The percent chance from there, and the yards to goal from which the team is in range.

    Both are 0 if it has no way to kick.
    """
    for number in range(book.play_count if book.rules.kicks else 0):
        play = book.plays[number]
        if play.unit == Unit.FIELD_GOAL and play.side == OFFENSE:
            kicker = book.spots[team][play.formation][PASSER]
            flight = max(book.tuning.place_kick_yards * leg_strength(kicker.kick), 1.0)
            extra = END_ZONE - kicker.depth
            chance = _chance(book, kicker.kick, flight, f32(to_goal) + extra)
            return int(100.0 * chance), max(int(USUAL_RANGE * flight - extra), 0)
    return 0, 0
