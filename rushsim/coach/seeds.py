"""Seeds made from what a thing is, never from when or where it runs."""

import hashlib
from functools import lru_cache
from typing import Any, cast

import numpy as np
from numba.extending import register_jitable
from numpy.typing import ArrayLike

from rushsim.coach.arrays import Array, Floats, Ints, Seeds
from rushsim.engine.jit import F
from rushsim.engine.model.codes import Phase
from rushsim.engine.model.units import MAX_TICKS

_PHASES = len(Phase)
_STRIDE = np.uint64(0x9E3779B97F4A7C15)
_FIRST, _SECOND = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


def jitable(function: F) -> F:
    """A plain function that compiled code may also call."""
    return cast(F, register_jitable(function))


@lru_cache(maxsize=1 << 14)
def text_seed(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), "little")


@jitable
def stir(z: Any, word: Any) -> Any:
    """One round of `mix`. Like the next two, it takes arrays, or numbers in compiled code."""
    z = (z ^ word) + _STRIDE
    z = (z ^ (z >> np.uint64(30))) * _FIRST
    z = (z ^ (z >> np.uint64(27))) * _SECOND
    return z ^ (z >> np.uint64(31))


@jitable
def share_from(seed: Any) -> Any:
    """Uniform from 0 up to 1."""
    return (seed >> np.uint64(11)) * 2.0**-53


@jitable
def moment_of(play_id: Any, phase: Any, tick: Any) -> Any:
    """A different number for each stop of a game."""
    return (play_id * _PHASES + phase) * (MAX_TICKS + 1) + tick


def mix(*parts: ArrayLike) -> Seeds:
    """A hash of whole numbers (SplitMix64's), broadcast over arrays of them."""
    z = np.zeros(1, np.uint64)
    for part in parts:
        word = np.uint64(part % 2**64) if isinstance(part, int) else np.asarray(part)
        z = stir(z, word.astype(np.uint64))
    return z


class Dice:
    """A random stream for each game of a batch, whatever other games are in it.

    Each method gives one value a game, or with `count` that many along a second axis.
    """

    def __init__(self, keys: Seeds, drawn: Array | None = None, rows: Ints | None = None) -> None:
        self._keys = keys
        self._drawn = np.zeros(len(keys), np.uint64) if drawn is None else drawn
        self._rows = np.arange(len(keys)) if rows is None else rows

    def __getitem__(self, rows: Ints) -> "Dice":
        return Dice(self._keys, self._drawn, self._rows[rows])

    def seeds(self, count: int | None = None) -> Seeds:
        self._drawn[self._rows] += np.uint64(1)
        seeds = mix(self._keys[self._rows], self._drawn[self._rows])
        return seeds if count is None else mix(seeds[:, None], np.arange(count))

    def random(self, count: int | None = None) -> Floats:
        """Uniform from 0 up to 1."""
        shares: Floats = share_from(self.seeds(count))
        return shares

    def normal(self, count: int | None = None) -> Floats:
        radius = np.sqrt(-2 * np.log1p(-self.random(count)))
        normal: Floats = radius * np.cos(2 * np.pi * self.random(count))
        return normal

    def integers(self, high: ArrayLike, count: int | None = None) -> Ints:
        """From 0 up to `high`, which is one number or one a game."""
        limit = np.asarray(high) if count is None else np.reshape(high, (-1, 1))
        whole: Ints = (self.random(count) * limit).astype(np.int64)
        return whole

    def choice(self, weights: ArrayLike, count: int | None = None) -> Ints:
        """Columns of `weights`, which is [k] or [games, k], in proportion to them."""
        totals = np.atleast_2d(np.cumsum(weights, axis=-1, dtype=np.float64))
        if not (totals[:, -1] > 0).all():
            raise ValueError("Each game's weights must add up to more than 0.")
        marks = self.random(1 if count is None else count) * totals[:, -1:]
        columns: Ints = (totals[:, None, :] <= marks[:, :, None]).sum(axis=2)
        return columns[:, 0] if count is None else columns
