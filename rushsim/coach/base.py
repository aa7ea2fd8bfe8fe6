"""The classes from which coaches derive. Every method is optional."""

from collections.abc import Iterable, Sequence
from typing import Any

from rushsim.coach.arrays import Ints, Model
from rushsim.coach.memory import Memory
from rushsim.coach.orders import Answer, Orders
from rushsim.coach.views import Views
from rushsim.coach.views.single import View
from rushsim.playbook import CompiledBook


class BaseCoach:
    """What all forms share. A constructor's keywords are the coach's options."""

    wake_at: Iterable[int] | None = None
    """Ticks at which `adjust` is called. None is the line-up, unless he wakes at choices."""

    wake_at_choices: bool = False
    """Whether `adjust` is also called when one of his players is about to take an option."""

    sides: Sequence[str] = ("offense", "defense")
    """The sides on which he is woken at all."""

    keeps_history: bool = False
    """Whether his views have a `history`."""

    model: Any = None
    """What `load` returned. All his games share it."""

    def train(self, scout: Any) -> Model:
        """Learn from a `rushsim.Scout` before the first game, and return plain arrays by name."""
        return {}

    def load(self, arrays: Model, book: CompiledBook, team: int) -> Any:
        """Turn what `train` returned into `self.model`, once for a batch of games."""
        return arrays


class Coach(BaseCoach):
    """A coach of one game. Each method returns an order, a list of them, or None."""

    def call_play(self, view: View) -> Answer:
        """Before his side's call. Return a play's id, or None to leave it to the call sheet."""
        return None

    def adjust(self, view: View) -> Answer:
        """During a play, when `wake_at` or `wake_at_choices` says."""
        return None

    def review(self, view: View) -> Answer:
        """At the whistle, with `view.result`. Only a note has any effect."""
        return None

    def manage_clock(self, view: View) -> Answer:
        """Between plays while the clock runs. Return a word that `Tempo` takes."""
        return None

    def recall(self, memory: Memory, opponent: str) -> None:
        """Before a game of a series: what `remember` last returned, or at first an empty dict."""

    def remember(self) -> Memory | None:
        """After a game of a series. Return the plain data that he wants to recall."""
        return None


class BatchCoach(BaseCoach):
    """A coach of many games. Each method is called for all that wait, and fills in `orders`."""

    def begin(self, size: int) -> None:
        """Before any game: `views.slots` will be under `size`."""

    def new_games(self, slots: Ints) -> None:
        """These slots now hold new games."""

    def call_play(self, views: Views, orders: Orders) -> None:
        """Before his side's call."""

    def adjust(self, views: Views, orders: Orders) -> None:
        """During a play, when `wake_at` or `wake_at_choices` says."""

    def review(self, views: Views, orders: Orders) -> None:
        """At the whistle, with `views.result`."""

    def manage_clock(self, views: Views, orders: Orders) -> None:
        """Between plays while the clock runs."""

    def recall(self, slot: int, memory: Memory, opponent: str) -> None:
        """After `new_games`, for each game that is one of a series."""

    def remember(self, slot: int) -> Memory | None:
        """After a game of a series. Return the plain data that he wants to recall."""
        return None


class CompiledCoach(BaseCoach):
    """A coach of one game whose methods numba compiles. Each fills in `orders`.

    Each game has its own copy of the numbers and arrays on `self`. `self.model` is a dict of
    them that all games share.
    """

    interpreted: bool = False
    """Whether to run him as plain Python, for a debugger."""

    def call_play(self, view: Any, orders: Any) -> None:
        """Before his side's call."""

    def adjust(self, view: Any, orders: Any) -> None:
        """During a play, when `wake_at` or `wake_at_choices` says."""

    def review(self, view: Any, orders: Any) -> None:
        """At the whistle, with `view.result`."""

    def manage_clock(self, view: Any, orders: Any) -> None:
        """Between plays while the clock runs."""

    def recall(self, memory: Memory, opponent: str) -> None:
        """In plain Python, before a game of a series: what `remember` last returned, or {}."""

    def remember(self) -> Memory | None:
        """In plain Python, after a game of a series. Return the data that he wants to recall."""
        return None


FORMS = Coach, BatchCoach, CompiledCoach
FORM_NAMES = "rushsim.Coach, BatchCoach or CompiledCoach"
HOOKS = ("call_play", "adjust", "review", "manage_clock")
CALL, ADJUST, REVIEW, CLOCK = range(len(HOOKS))
HOOK_BY_PHASE = CALL, CALL, ADJUST, REVIEW, CLOCK


def form_of(kind: type[BaseCoach]) -> type[BaseCoach]:
    return next(form for form in FORMS if issubclass(kind, form))


def defines(kind: type[BaseCoach], method: str) -> bool:
    """Whether a coach's class has that method of its own."""
    return getattr(kind, method) is not getattr(form_of(kind), method)
