"""What the coaches who learn from single plays have in common."""

from collections.abc import Sequence

import numpy as np

import rushsim
from rushsim_ai.toolkit.pairs import Array

PASSER = 0  # his slot
TURNOVER_YARDS = 45.0  # about what a punt would have gained


def worth(results: rushsim.Results) -> Array:
    """What plays were worth to the offense, in yards."""
    return results.yards - TURNOVER_YARDS * results.turnover


def affordable(scout: rushsim.Scout, plays: float, quick_plays: float) -> int:
    """That many, but no more than `quick_plays` when somebody is waiting."""
    return max(round(min(plays, quick_plays) if scout.quick else plays), 1)


def numbers_of(book: rushsim.CompiledBook, plays: Sequence[str] | Array, team: int) -> Array:
    return np.array([book.number(str(play), team) for play in plays], np.int64)


def draw_matchups(
    scout: rushsim.Scout,
    side: str,
    ours: Sequence[str],
    theirs: Sequence[str],
    count: int,
    stream: str = "",
) -> tuple[Array, Array]:
    """The offense's and the defense's numbers for that many plays, with his team on `side`."""
    rng = scout.rng(f"matchups {stream}")
    own = rng.choice(numbers_of(scout.book, ours, scout.team), count)
    other = rng.choice(numbers_of(scout.book, theirs, 1 - scout.team), count)
    return (own, other) if side == "offense" else (other, own)


def lengths(points: Array) -> Array:
    """Of vectors along a last axis of two."""
    found: Array = np.sqrt(points[..., 0] ** 2 + points[..., 1] ** 2)
    return found


def is_scrimmage(views: rushsim.Views) -> Array:
    return np.equal(views.unit, rushsim.Unit.SCRIMMAGE.value)


def places_of(book: rushsim.CompiledBook, plays: Sequence[str] | Array, team: int) -> Array:
    """By number in the book, and last for no play: the place among those plays, or -1."""
    places = np.full(len(book.ids) + 1, -1)
    places[numbers_of(book, plays, team)] = np.arange(len(plays))
    return places
