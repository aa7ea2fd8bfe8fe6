"""Start from the solved game, and lean away from it as far as the opponent's habits are known.

He solves the game in which the opponent follows his habit with some probability, and otherwise
plays as well as can be.
"""

from collections.abc import Sequence
from itertools import product
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

import rushsim
from rushsim_ai.recognizer import WATCH, Reading, Recognizer, train_recognizer
from rushsim_ai.toolkit.drills import is_scrimmage
from rushsim_ai.toolkit.pairs import OTHER_SIDE, Array

SIDES = "offense", "defense"
DOWN_KINDS = 3  # short, usual and long
SHORT, LONG = 3, 7  # yards to go; it is long only on the last two downs
DOUBT = 4.0  # plays that the equilibrium counts for, against what he has seen
LIKENESS = 3.0  # plays that other kinds of down count for, against those of this kind
SWITCH_DOUBT = 2.0  # plays after a call of ours before he counts on the opponent's answer to it
SURPRISE = 0.15  # the share of calls that he is always ready to be wrong about
KEPT = "seen", "tried", "answers"  # of each opponent, from one game of a series to the next


class Scouting(NamedTuple):
    solution: rushsim.Solution
    recognizers: list[Recognizer]  # by our side
    places: Array  # by number in the book, and last for none: a call's place among its side's


def _down_kinds(views: rushsim.Views) -> Array:
    is_long = (views.to_go >= LONG) & (views.down >= views.book.rules.downs - 1)
    kinds: Array = (views.to_go > SHORT).astype(int) + is_long
    return kinds


class Adaptive(rushsim.BatchCoach):
    """Plays the equilibrium until he sees a habit in the opponent's calls or switches, and then
    punishes it."""

    wake_at: Sequence[int] = WATCH  # for the call, and for what a switch has made of it

    def __init__(
        self, memory: Annotated[float, Field(gt=0, le=1)] = 0.96, quick: bool = False
    ) -> None:
        self.memory, self.quick = memory, quick

    def train(self, scout: rushsim.Scout) -> rushsim.Model:
        arrays = dict(rushsim.solve(scout, self.quick or scout.quick).arrays)
        for side in scout.sides:
            arrays |= train_recognizer(scout, side, WATCH)
        return arrays

    def load(self, arrays: rushsim.Model, book: rushsim.CompiledBook, team: int) -> Scouting:
        solution, places = rushsim.Solution(arrays, book), np.full(len(book.ids) + 1, -1)
        for plays in (solution.plays(each, side) for each in (0, 1) for side in SIDES):
            places[plays] = np.arange(len(plays))
        recognizers = [Recognizer(arrays, book, team, side, WATCH) for side in SIDES]
        return Scouting(solution, recognizers, places)

    def begin(self, size: int) -> None:
        calls = self.model.places.max() + 1
        self.seen = np.zeros((size, 2, DOWN_KINDS, calls), np.float32)  # by our side
        self.tried = np.zeros((size, 2, calls), np.float32)  # our calls
        self.answers = np.zeros((size, 2, calls, calls), np.float32)  # their switches after each
        self.first_look = np.zeros(size, np.int64)
        self.series: dict[int, tuple[rushsim.Memory, str]] = {}  # by slot

    def new_games(self, slots: Array) -> None:
        self.seen[slots] = self.tried[slots] = self.answers[slots] = 0

    def recall(self, slot: int, memory: rushsim.Memory, opponent: str) -> None:
        self.series[slot] = memory, opponent
        for name, counts in memory.get(opponent, {}).items():
            if np.shape(counts) == getattr(self, name).shape[1:]:  # or the playbook has changed
                getattr(self, name)[slot] = counts

    def remember(self, slot: int) -> rushsim.Memory:
        memory, opponent = self.series[slot]
        return memory | {opponent: {name: getattr(self, name)[slot] for name in KEPT}}

    def call_play(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        self.model.solution.call_play(views, orders, self._tilt)

    def manage_clock(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        self.model.solution.manage_clock(views, orders)

    def _tilt(self, views: rushsim.Views, payoffs: Array) -> Array:
        slots, side, (_, ours, theirs) = views.slots, views.side[0], payoffs.shape
        seen = self.seen[slots, side, :, :theirs]
        usual, plays = (
            self.model.solution.usual_mix(views, OTHER_SIDE[SIDES[side]]),
            seen.sum(axis=1),
        )
        count = plays.sum(axis=1, keepdims=True)
        habit = seen[np.arange(len(views)), _down_kinds(views)]
        habit = habit + LIKENESS * (plays + DOUBT * usual) / (count + DOUBT)
        habit /= habit.sum(axis=1, keepdims=True)
        answers = self.answers[slots, side, :ours, :theirs]
        answers = answers / (self.tried[slots, side, :ours, None] + SWITCH_DOUBT)
        expected = answers + (1 - answers.sum(axis=2, keepdims=True)) * habit[:, None]
        trust = ((1 - SURPRISE) * count / (count + DOUBT))[:, :, None]
        tilted: Array = (
            trust * (payoffs * expected).sum(axis=2, keepdims=True) + (1 - trust) * payoffs
        )
        return tilted

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        for (side, recognizer), tick in product(enumerate(self.model.recognizers), WATCH):
            is_due = (views.side == side) & (views.tick == tick) & is_scrimmage(views)
            if is_due.any() and len(
                rows := np.flatnonzero(is_due & (recognizer.pairs.of(views) >= 0))
            ):
                reading = recognizer.read(views[rows])
                if tick == WATCH[0]:
                    self.first_look[views.slots[rows]] = reading.recognized
                    orders[rows].note(
                        belief=reading.belief, plays=reading.plays, recognized=reading.recognized
                    )
                else:
                    self._count(views[rows], side, reading)

    def _count(self, views: rushsim.Views, side: int, last_look: Reading) -> None:
        slots, places = views.slots, self.model.places
        first, now, ours = (
            places[self.first_look[slots]],
            places[last_look.recognized],
            places[views.called],
        )
        self.seen[slots, side] *= self.memory
        self.seen[slots, side, _down_kinds(views), now] += 1
        self.tried[slots, side, ours] = self.tried[slots, side, ours] * self.memory + 1
        self.answers[slots, side, ours] *= self.memory
        self.answers[slots, side, ours, now] += first != now
