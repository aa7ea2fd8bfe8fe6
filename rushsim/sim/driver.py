"""One coach at work in a simulation: when he is woken, and how he is asked."""

import copy
import json
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, cast

import numpy as np

from rushsim.coach.arrays import Bools, Ints, raw
from rushsim.coach.base import (
    ADJUST,
    CALL,
    CLOCK,
    HOOK_BY_PHASE,
    HOOKS,
    REVIEW,
    BaseCoach,
    BatchCoach,
    Coach,
    CompiledCoach,
    defines,
)
from rushsim.coach.book_index import side_number
from rushsim.coach.compiled.batch import CompiledBatch
from rushsim.coach.errors import CoachCode, OrderError
from rushsim.coach.game_slots import EVERY_TICK, Wishes
from rushsim.coach.loading.prepared import PreparedCoach, Recipe
from rushsim.coach.memory import Memories, Memory, written
from rushsim.coach.orders import Answer, Orders
from rushsim.coach.seeds import text_seed
from rushsim.coach.views import Views
from rushsim.coach.views.single import View
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import MAX_TICKS
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook
from rushsim.sim.simulation import Simulation


class CoachPerGame(BatchCoach):
    """The simple form as a batch coach: one `Coach` for each game."""

    def __init__(self, make: Callable[[], BaseCoach]) -> None:
        self.make = make
        self.coaches: dict[int, Any] = {}  # by slot
        self.row: int | None = None  # the game that is being asked

    def new_games(self, slots: Ints) -> None:
        for slot in slots.tolist():
            self.coaches.pop(slot, None)

    def _coach_of(self, slot: int) -> Any:
        if (coach := self.coaches.get(slot)) is None:
            coach = self.coaches[slot] = self.make()
            if self.model is not None:
                coach.model = self.model
        return coach

    def recall(self, slot: int, memory: Memory, opponent: str) -> None:
        self._coach_of(slot).recall(memory, opponent)

    def remember(self, slot: int) -> Any:
        return self._coach_of(slot).remember()

    def ask(self, hook: str, views: Views, orders: Orders) -> None:
        answers: list[Answer] = []
        for self.row, slot in enumerate(views.slots.tolist()):
            answers.append(getattr(self._coach_of(slot), hook)(View(views, self.row)))
        self.row = None
        orders.add_each(answers)


class CoachDriver:
    """Wakes one coach of a stack, shows him his games and hands on his orders."""

    def __init__(
        self, recipe: Recipe, book: CompiledBook, team: int, size: int, rank: int, namesakes: int
    ) -> None:
        """`namesakes` counts the coaches of his class who are ahead of him in the stack."""
        self.name, self.team, self.rank = recipe.name, team, rank
        self.key = f"{recipe.kind.__name__} {namesakes}"  # stored memories go by it
        self.salt = text_seed(self.key)
        recipe.check_copy()
        with CoachCode(self.name):
            first, kind = recipe.make(), recipe.kind
            self.coach = _as_batch(first, recipe, book, team, self.salt)
            self.coach.begin(size)
            self.has_hook = [defines(kind, hook) for hook in HOOKS]
            self.ticks = _ticks_of(first) & self.has_hook[ADJUST]
            self.choices = bool(first.wake_at_choices) and self.has_hook[ADJUST]
            self.sides = sides_of(first)
        self.history: list[list[View]] | None = None
        if first.keeps_history:
            self.history = [[] for _ in range(size)]
        self.decisions, self.seconds = 0, 0.0
        self.wakes = np.array(self.has_hook)
        self.wakes[REVIEW] |= first.keeps_history

    @property
    def last_tick(self) -> int:
        """The last tick at which he could ask for a trail, or -1."""
        if isinstance(self.coach, CompiledBatch) and not self.coach.reads_trail:
            return -1
        if self.choices or self.wakes[REVIEW]:
            return MAX_TICKS
        return int(np.flatnonzero(self.ticks).max(initial=-1))

    def new_games(self, slots: Ints) -> None:
        with CoachCode(self.name):
            self.coach.new_games(slots)
        if self.history is not None:
            for slot in slots.tolist():
                self.history[slot] = []

    def wishes(self, side: int) -> Wishes:
        """When he wants to be woken on that side."""
        if not self.sides[side]:
            return Wishes(whistle=self.history is not None)
        calls, whistle, huddle = self.wakes[[CALL, REVIEW, CLOCK]].tolist()
        ticks = np.flatnonzero(self.ticks).tolist()
        return Wishes(
            calls=calls, ticks=ticks, choices=self.choices, whistle=whistle, huddle=huddle
        )

    @property
    def is_compiled(self) -> bool:
        return isinstance(self.coach, CompiledBatch) and self.coach.is_compiled

    def compile(self) -> Records | None:
        """His `Program`, if he runs as compiled code."""
        with CoachCode(self.name, traces_refusals=False):
            return cast(CompiledBatch, self.coach).program if self.is_compiled else None

    def look(self, simulation: Simulation, slots: Ints) -> Views:
        return Views(simulation.observe(self.team, slots), self.salt, self.history)

    def recall(self, slot: int, memories: Memories, opponent: str, game: tuple[int, int]) -> None:
        with CoachCode(self.name, games=lambda error: [game]):
            self.coach.recall(slot, json.loads(memories.get(self.key, "{}")), opponent)

    def remember(self, slot: int, game: tuple[int, int]) -> Memories:
        with CoachCode(self.name, games=lambda error: [game]):
            memory = self.coach.remember(slot)
            return {} if memory is None else {self.key: written(memory)}

    def answer(self, simulation: Simulation, hook: int, views: Views) -> None:
        if hook == REVIEW and self.history is not None:
            self._remember(views, self.history)
            views = views[self.sides[views.side]]
        if not self.has_hook[hook] or not len(views):
            return
        orders, began = Orders(views), time.perf_counter()
        with CoachCode(self.name, games=partial(self._games_at_fault, simulation, views)):
            if isinstance(self.coach, CoachPerGame):
                self.coach.ask(HOOKS[hook], views, orders)
            elif isinstance(self.coach, CompiledBatch):
                self.coach.ask(HOOKS[hook], simulation, views, orders)
            elif getattr(self.coach, HOOKS[hook])(views, orders) not in (None, orders):
                raise RushsimError("A BatchCoach fills in `orders` and returns nothing.")
            simulation.give(orders, self.name)
        self.decisions += len(views)
        self.seconds += time.perf_counter() - began

    def fail(self, simulation: Simulation, slots: Ints, cause: Exception | Records) -> None:
        """Put in words what he raised inside the loop, or why those orders were refused there."""
        assert isinstance(self.coach, CompiledBatch)
        views = self.look(simulation, slots)
        with CoachCode(self.name, games=partial(self._games_at_fault, simulation, views)):
            if isinstance(cause, Exception):
                self.coach.retrace(cause, HOOKS[HOOK_BY_PHASE[views.phase[0]]], views, 0)
            orders = Orders(views)
            raw(orders.records)[:] = raw(cause)
            simulation.give(orders)

    def _games_at_fault(
        self, simulation: Simulation, views: Views, error: BaseException
    ) -> Sequence[tuple[int, int]]:
        row = self.coach.row if isinstance(self.coach, CoachPerGame | CompiledBatch) else None
        row = error.row if row is None and isinstance(error, OrderError) else row
        rows = slice(None) if row is None else slice(row, row + 1)
        ids = simulation.games["game_id"][views.slots[rows]]
        return sorted(zip(ids.tolist(), views.play_id[rows].tolist(), strict=True))

    @staticmethod
    def _remember(views: Views, history: list[list[View]]) -> None:
        for view, slot in zip(views, views.slots.tolist(), strict=True):
            view.trail = view.trail.copy()  # its own ticks, not the whole batch's longest
            history[slot].append(view)
        del views.trail
        views.keep_motion()

    def copy(self, book: CompiledBook) -> "CoachDriver":
        """A copy with what he remembers of his games. The book and the model are shared."""
        shared = (book, self.coach.model, getattr(self.coach, "make", None))
        return copy.deepcopy(self, {id(each): each for each in shared})


def _as_batch(
    coach: BaseCoach, recipe: Recipe, book: CompiledBook, team: int, salt: int
) -> BatchCoach:
    """Any form as a batch coach, with his model loaded."""
    model = coach.load(recipe.arrays or {}, book, team) if recipe.loads else coach.model
    if isinstance(coach, CompiledCoach):
        return CompiledBatch(coach, model, book, team, salt)
    batch = coach if isinstance(coach, BatchCoach) else CoachPerGame(_maker(recipe))
    if recipe.loads:
        batch.model = model
    return batch


def _maker(recipe: Recipe) -> Callable[[], BaseCoach]:
    """`recipe.make`, without its look-ups where a coach is made for every play."""
    if isinstance(recipe.source, Coach):
        return recipe.make
    return cast(Callable[[], BaseCoach], partial(recipe.kind, **recipe.options))


class Post(NamedTuple):
    """Where a stack has been put, and whether the calls and the clock are left to it."""

    coach: PreparedCoach
    sides: Sequence[str]
    calls: bool = True
    clock: bool = True

    @property
    def hooks(self) -> list[str]:
        is_asked = {"call_play": self.calls, "manage_clock": self.clock}
        return [hook for hook in HOOKS if is_asked.get(hook, True)]

    def wakes(self, recipe: Recipe) -> bool:
        with CoachCode(recipe.name):
            first = recipe.make()
            has_ticks = first.wake_at_choices or _ticks_of(first).any()
            is_there = any(sides_of(first)[side_number(side)] for side in self.sides)
        hooks = (hook for hook in self.hooks if hook != "adjust" or has_ticks)
        return is_there and any(defines(recipe.kind, hook) for hook in hooks)


def check_woken(*posts: Post) -> None:
    """Refuse a stack of which nobody would be woken at any post: it would play as `baseline`."""
    woken = {post.coach.name for post in posts if any(map(post.wakes, post.coach.recipes))}
    for post in posts:
        coach, sides = post.coach, post.sides
        if coach.name not in woken and (coach.recipes or coach.has_idlers):
            methods = ", ".join(f"`{hook}`" for hook in post.hooks)
            raise RushsimError(
                f"{coach.name} would never be woken on {' or '.join(sides)}, and would play as "
                f"baseline. Check his `sides` and `wake_at`. Only these are asked here: {methods}."
            )


def sides_of(coach: BaseCoach) -> Bools:
    """By side: whether he coaches it."""
    names = [coach.sides] if isinstance(coach.sides, str) else coach.sides
    return np.isin(np.arange(2), [side_number(name) for name in names])


def _ticks_of(coach: BaseCoach) -> Bools:
    given: Any = coach.wake_at
    if given is None:
        given = () if coach.wake_at_choices else (0,)
    ticks = list(given) if np.iterable(given) else [given]
    for tick in ticks:
        if not isinstance(tick, int | np.integer) or tick not in EVERY_TICK:
            raise RushsimError(f"`wake_at` lists ticks from 0 to {MAX_TICKS}, not {tick!r}.")
    at = np.zeros(MAX_TICKS + 1, bool)
    at[ticks] = True
    return at
