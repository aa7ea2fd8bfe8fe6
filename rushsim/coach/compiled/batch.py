"""A compiled coach in many games: his memory of each, and the ways to ask him."""

import copy
from contextlib import suppress
from functools import cached_property
from typing import Any, NoReturn

import numba
import numpy as np

from rushsim.coach.arrays import Array, Ints
from rushsim.coach.base import HOOKS, BatchCoach, CompiledCoach
from rushsim.coach.book_index import index_of
from rushsim.coach.compiled.compiler import compile_hooks
from rushsim.coach.compiled.entries import Program, answer
from rushsim.coach.compiled.interpreted import PlainSelf, PlainView
from rushsim.coach.compiled.layout import CoachLayout
from rushsim.coach.compiled.view import ALL_GROUPS, TRAIL, groups_with
from rushsim.coach.compiled.words import Words
from rushsim.coach.game_slots import GameSlots
from rushsim.coach.memory import Memory
from rushsim.coach.orders import Orders
from rushsim.coach.views import Views
from rushsim.engine.model.records import Records, new
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook

_FAMILIES = RushsimError, ArithmeticError  # within which Python may raise another kind than numba


def _put_back(place: Array, value: Any, name: str) -> None:
    """numpy would cut 2.5 down to 2 in silence."""
    with suppress(TypeError, ValueError, OverflowError):
        place[...] = value
        if value is not None and (place.dtype.kind == "f" or np.all(place == value)):
            return
    held = f"an array of {place.dtype} with shape {place.shape}" if place.ndim else place.dtype
    raise RushsimError(
        f"`self.{name}` is {held}, as `__init__` made it, and cannot take {value!r:.60} "
        "from `recall`."
    )


class CompiledBatch(BatchCoach):
    """The compiled form as a batch coach. A `Match` may also run his `program` by itself."""

    def __init__(
        self, coach: CompiledCoach, model: Any, book: CompiledBook, team: int, salt: int
    ) -> None:
        if coach.keeps_history:
            raise RushsimError("A compiled coach has no `history`. Use `self` in `review`.")
        self.layout, self._words, self._salt = CoachLayout(coach, model), Words(book, team), salt
        self.is_compiled = not (coach.interpreted or numba.config.DISABLE_JIT)
        code = self.layout.code
        self.groups = ALL_GROUPS if code.unknown else groups_with(code.names | code.texts)
        self.reads_trail = bool(self.groups & TRAIL) or not self.is_compiled
        self.row: int | None = None  # the game that is being asked

    def __getstate__(self) -> dict[str, Any]:
        """A copy has its memory at another address."""
        return {
            name: each for name, each in vars(self).items() if name not in ("program", "_functions")
        }

    def begin(self, size: int) -> None:
        self.memory = self.layout.memory.repeat(size)
        self._recalled: dict[int, CompiledCoach] = {}  # by slot

    def new_games(self, slots: Ints) -> None:
        self.memory[slots] = self.layout.memory
        for slot in slots.tolist() if self._recalled else ():
            self._recalled.pop(slot, None)

    def recall(self, slot: int, memory: Memory, opponent: str) -> None:
        coach = self._recalled[slot] = self._in_python(slot)
        coach.recall(memory, opponent)
        for name, text in self.layout.texts.items():
            if getattr(coach, name) != text:
                raise RushsimError(
                    f"`recall` changed `self.{name}`, but a string that compiled code reads is "
                    "the same in all games. Turn it into a number there."
                )
        for name in self.memory.dtype.names or ():
            _put_back(self.memory[name][slot, ...], getattr(coach, name), name)

    def remember(self, slot: int) -> Memory | None:
        return self._in_python(slot).remember()

    def _in_python(self, slot: int) -> CompiledCoach:
        """An instance of his class, with that game's memory."""
        first, model = self.layout.coach, self.layout.given_model
        coach = self._recalled.get(slot) or copy.deepcopy(first, {id(model): model})
        coach.model = model
        for name in self.memory.dtype.names or ():
            value = self.memory[name][slot]
            setattr(coach, name, value.copy() if value.ndim else value.item())
        return coach

    @cached_property
    def program(self) -> Records:
        """His `Program` record. The first use compiles him."""
        layout, team = self.layout, self._words.team
        layout.addresses = layout.addresses or compile_hooks(layout, self._words)
        index, programs = index_of(self._words.book), new(Program)
        program, count = programs[0], len(index.plays)
        program["hooks"] = [layout.addresses.get(hook, 0) for hook in HOOKS]
        program["model"] = layout.model.ctypes.data
        program["memory"], program["memory_bytes"] = self.memory.ctypes.data, self.memory.itemsize
        program["salt"], program["team"], program["groups"] = self._salt, team, self.groups
        tables = program["tables"]
        tables["count"], tables["owned"][:count] = count, index.owned[team]
        tables["steps_before"][:count] = index.steps_before[:count]
        return programs

    def ask(self, hook: str, games: GameSlots, views: Views, orders: Orders) -> None:
        if not self.is_compiled:
            for self.row in range(len(views)):
                self._interpret(hook, views[[self.row]], orders[[self.row]])
            self.row = None
            return
        program, shown = self.program, (views.records, views.slots, games.coach_seeds, games.frames)
        try:
            answer(*shown, views.book.record, program, orders.records)
        except Exception as error:
            self.retrace(error, hook, views, int(program["row"][0]))

    @cached_property
    def _functions(self) -> list[Any]:
        return self.layout.code.copies(lambda function, number: function)

    def _interpret(self, hook: str, views: Views, orders: Orders) -> None:
        coach = PlainSelf(self.layout, self._functions, self.memory, int(views.slots[0]))
        if getattr(coach, hook)(PlainView(views), orders) is not None:
            raise RushsimError("A CompiledCoach fills in `orders` and returns nothing.")

    def retrace(self, error: Exception, hook: str, views: Views, row: int) -> NoReturn:
        """Raise that error from compiled code with his line, by meeting it again in Python."""
        self.row, one = row, views[[row]]
        alike = next((kind for kind in _FAMILIES if isinstance(error, kind)), type(error))
        try:
            with np.errstate(divide="raise", invalid="raise"):
                self._interpret(hook, one, Orders(one))
        except Exception as again:
            if isinstance(again, alike):
                raise again from None
        raise error
