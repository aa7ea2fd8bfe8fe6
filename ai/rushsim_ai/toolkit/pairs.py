"""Formation pairs: the unit in which the switching coaches learn and cache."""

import hashlib
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import rushsim

Array = NDArray[Any]
OTHER_SIDE = {"offense": "defense", "defense": "offense"}


class Pair(NamedTuple):
    """The ids of the usual plays of one of our formations, and of one of theirs."""

    ours: list[str]
    theirs: list[str]

    @property
    def name(self) -> str:
        return " v ".join(plays[0].rpartition("/")[0] for plays in self)


def pairs_of(scout: rushsim.Scout, side: str = "offense") -> list[Pair]:
    """Every pair that can meet when we are on that side."""
    other = OTHER_SIDE[side]
    return [
        Pair(scout.plays(side, ours), scout.opponent_plays(other, theirs))
        for ours in scout.formations(side)
        for theirs in scout.opponent_formations(other)
    ]


def matchups_of(scout: rushsim.Scout, side: str) -> int:
    return max(len(scout.plays(side)) * len(scout.opponent_plays(OTHER_SIDE[side])), 1)


def digest(array: Array) -> str:
    """Stands for a large array in a piece's `depends_on`, which is slow to go through one."""
    return hashlib.blake2b(array.tobytes()).hexdigest()


def learn_pairs(
    scout: rushsim.Scout, label: str, side: str, learn: Callable[[Pair], Mapping[str, Array]]
) -> rushsim.Model:
    """What `learn` returns for each pair, with the pair's plays, in one dict of arrays."""
    pairs = pairs_of(scout, side)
    models = scout.each(label, pairs, learn)
    return {
        f"{label}/{number}/{name}": np.asarray(array)
        for number, (pair, model) in enumerate(zip(pairs, models, strict=True))
        for name, array in {**model, **pair._asdict()}.items()
    }


class LearnedPairs:
    """The result of `learn_pairs`, with plays as numbers in a book."""

    def __init__(
        self, arrays: rushsim.Model, label: str, book: rushsim.CompiledBook, team: int
    ) -> None:
        found: dict[int, dict[str, Array]] = {}
        for key, array in arrays.items():
            if key.startswith(f"{label}/"):
                _, place, name = key.split("/", 2)
                found.setdefault(int(place), {})[name] = array
        self.models = [found[number] for number in sorted(found)]
        self.ours = [_numbers(model["ours"], book, team) for model in self.models]
        self.theirs = [_numbers(model["theirs"], book, 1 - team) for model in self.models]
        formation_of = book.record["plays"][0]["formation"]
        self._table = np.full((len(book.formations),) * 2, -1)
        for number, (ours, theirs) in enumerate(zip(self.ours, self.theirs, strict=True)):
            self._table[formation_of[ours[0]], formation_of[theirs[0]]] = number
        # Kneels and spikes may be called from a formation that has usual plays too.
        self._is_usual = np.array([not play.special for play in book.plays])

    def of(self, views: rushsim.Views) -> Array:
        """Each game's pair, or -1 on a kick, a kneel or a spike."""
        pairs = self._table[views.formation, views.opponent_formation]
        return np.where(self._is_usual[views.called], pairs, -1)


def _numbers(ids: Array, book: rushsim.CompiledBook, team: int) -> Array:
    return np.array([book.number(each, team) for each in ids.tolist()], np.int64)
