"""The choices that make a design, recorded as the design asks for them."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

import numpy as np

T = TypeVar("T")
Key = tuple[int, str]  # a player's slot, and what is being decided for him

YARD_GRAIN, SECOND_GRAIN = 0.5, 0.1
CROWDING = 1.5  # the power that draws numbers toward their usual value


class Genes:
    """Each gene runs from 0 to 1. One that has no value yet is drawn when it is first read.

    A design reads only the genes that matter to it, so a search wastes nothing on the others.
    """

    def __init__(self, values: Mapping[Key, float], rng: np.random.Generator) -> None:
        self.values, self._rng = dict(values), rng
        self.numbers: dict[Key, None] = {}  # the genes that were read, in order
        self.picks: dict[Key, None] = {}

    def _read(self, key: Key) -> float:
        if key not in self.values:
            self.values[key] = self._rng.random()
        return self.values[key]

    def pick(self, slot: int, name: str, options: Sequence[T]) -> T:
        """An option that is listed twice is tried twice as often."""
        self.picks[slot, name] = None
        return options[min(int(self._read((slot, name)) * len(options)), len(options) - 1)]

    def chance(self, slot: int, name: str, share: float) -> bool:
        self.picks[slot, name] = None
        return self._read((slot, name)) < share

    def number(
        self, slot: int, name: str, span: tuple[float, float, float], grain: float = YARD_GRAIN
    ) -> float:
        """`span` is the lowest, the usual and the highest value."""
        self.numbers[slot, name] = None
        (low, usual, high), lean = span, 2 * self._read((slot, name)) - 1
        value: float = usual + ((high if lean > 0 else low) - usual) * abs(lean) ** CROWDING
        return round(round(value / grain) * grain, 2)
