"""Coaches' words for plays and players, turned into a book's numbers."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

import numpy as np

from rushsim.coach.arrays import Array, Bools, Ints, Seeds
from rushsim.coach.seeds import text_seed
from rushsim.engine.model.units import NOBODY, SIDE
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook
from rushsim.playbook.model.formations import POSITIONS, SIDE_NAMES
from rushsim.playbook.names import plain, quoted, role_name, suggest

Plays = str | int | Sequence[str | int | None] | Array | None
Players = str | int | Sequence[str | int] | Array

GROUPS = {
    "team": POSITIONS,
    "backs": ("QB", "RB", "FB"),
    "line": ("OL", "DL"),
    "receivers": ("WR", "TE"),
    "linebackers": ("LB",),
    "secondary": ("CB", "S"),
}


def side_number(side: str) -> int:
    if side not in SIDE_NAMES:
        raise RushsimError(f"A side is offense or defense, not {quoted(side)}.")
    return SIDE_NAMES.index(side)


class BookIndex:
    """Tables by play or formation end with a row for NOBODY, so that -1 indexes them."""

    def __init__(self, book: CompiledBook) -> None:
        self.book = book
        self.ids = np.array([*book.ids, None], object)
        self.formation_names = np.array([*book.formation_names, None], object)
        self.plays = book.record["plays"][0][: len(book.ids)]
        self.steps = book.record["steps"][0]
        self.branches = book.record["branches"][0]
        self._masks: dict[str | int, Bools] = {}

    @cached_property
    def id_seeds(self) -> Seeds:
        return np.array([text_seed(key) for key in (*self.book.ids, "")], np.uint64)

    @cached_property
    def steps_before(self) -> Ints:
        """By play: how many of the book's steps come before its own."""
        return np.cumsum([0, *(len(play.layout.acts) for play in self.book.plays)])

    @cached_property
    def owned(self) -> Bools:
        """By team and play: whether it is in that team's playbook."""
        owned = np.zeros((2, len(self.book.ids)), bool)
        for team, playbook in enumerate(self.book.playbooks):
            owned[team, [self.book.number(key, team) for key in playbook.plays]] = True
        return owned

    @cached_property
    def formation_plays(self) -> list[Ints]:
        """By formation: its usual plays, or its special ones if it has no others."""
        special = np.array([play.special for play in self.book.plays])
        found = [self.plays["formation"] == number for number in range(len(self.book.formations))]
        return [np.flatnonzero(m & ~special if (m & ~special).any() else m) for m in found]

    def numbers(self, plays: Plays, team: int) -> Ints:
        """Ids or numbers of that team's plays, as numbers. None is NOBODY."""
        if plays is None or isinstance(plays, str):
            return np.array(NOBODY if plays is None else self.book.number(plays, team))
        given = np.asarray(plays)
        if given.dtype.kind in "UO" or not given.size:
            items = given.ravel().tolist()
            known = {item: int(self.numbers(item, team)) for item in dict.fromkeys(items)}
            return np.array([known[item] for item in items], np.int64).reshape(given.shape)
        if given.dtype.kind not in "iu":
            raise RushsimError(f"A play is an id or a whole number, not {given.dtype}.")
        is_known = (given >= 0) & (given < len(self.book.ids))
        wrong = ~(is_known & self.owned[team][given * is_known]) & (given != NOBODY)
        if wrong.any():
            raise RushsimError(f"That team's playbook has no play number {given[wrong][0]}.")
        return given

    def players(self, players: Players, formations: Ints) -> Bools:
        """[games, 8]: the slots that are meant, in each game's formation."""
        shape = len(formations), SIDE
        if isinstance(players, np.ndarray) and players.dtype.kind != "U":
            if players.dtype == bool and players.shape in (shape, shape[1:]):
                return np.broadcast_to(players, shape)
            is_slots = players.dtype.kind in "iu" and players.shape == shape[:1]
            if is_slots and ((players >= NOBODY) & (players < SIDE)).all():
                chosen: Bools = players[:, None] == np.arange(SIDE)
                return chosen
            raise RushsimError(
                f"An array of players is a slot from 0 to {SIDE - 1} for each of the {shape[0]} "
                f"games, or a mask of shape {shape}."
            )
        if isinstance(players, str) or not isinstance(players, Iterable):
            return self._mask(players)[formations]
        mask = np.zeros(shape, bool)
        for name in players:
            mask |= self._mask(name)[formations]
        return mask

    def _mask(self, name: str | int) -> Bools:
        if name not in self._masks:
            # Before the line-up it means everyone, so that an order then is refused, not lost.
            self._masks[name] = np.array([*self._members(name), [True] * SIDE])
        return self._masks[name]

    def _members(self, name: str | int) -> list[list[bool]]:
        formations = self.book.formations
        if not isinstance(name, str):
            if name not in range(SIDE):
                slots = f"a slot from 0 to {SIDE - 1}"
                raise RushsimError(f"A player is a role or {slots}, not {quoted(name)}.")
            return [[slot == name for slot in range(SIDE)] for _ in formations]
        if plain(name) in GROUPS:
            return [[p in GROUPS[plain(name)] for p in each.positions] for each in formations]
        roles = sorted({role for each in formations for role in each.roles})
        if role_name(name) not in roles:
            fix = suggest(name, [*GROUPS, *roles])
            raise RushsimError(f"No formation has a role or group named {quoted(name)}. {fix}")
        return [[role == role_name(name) for role in each.roles] for each in formations]


index_of = lru_cache(maxsize=4)(BookIndex)
