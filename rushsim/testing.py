"""Ready-made views, for the unit tests of a coach."""

from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

import numpy as np

from rushsim.coach.arrays import copied
from rushsim.coach.base import BaseCoach
from rushsim.coach.book_index import side_number
from rushsim.coach.game_slots import EVERY_TICK
from rushsim.coach.orders import Answer, Orders
from rushsim.coach.views import Views
from rushsim.coach.views.single import View
from rushsim.engine.model.codes import Phase
from rushsim.engine.model.units import HOME, NOBODY
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook, compile_book
from rushsim.sim.simulation import Simulation
from rushsim.sim.starts import TEAM_NAMES, Situation, play_starts
from rushsim.training.prepare import prepare_coach

AnyCoach = TypeVar("AnyCoach", bound=BaseCoach)

_MOMENTS = {"call": "calls", "choice": "choices", "whistle": "whistle", "huddle": "huddle"}
_shipped = cache(compile_book)


def make_views(
    count: int,
    at: int | str = "call",
    *,
    side: str = "offense",
    offense: str | None = None,
    defense: str | None = None,
    seed: int = 0,
    book: CompiledBook | None = None,
    **situation: Any,
) -> Views:
    """The home coach's views of `count` real plays, stopped at one moment.

    `at` is a tick, "call", "choice", "whistle" or "huddle". A play that is None comes from the
    call sheet. Other keywords are those of `Situation`, such as `down=3`.
    """
    book = book or _shipped()
    if at not in _MOMENTS and at not in EVERY_TICK:
        raise RushsimError(f"`at` is a tick or one of {', '.join(_MOMENTS)}, not {at!r}.")
    where = replace(Situation(**situation), offense=TEAM_NAMES[side_number(side)])
    starts = play_starts(book, offense, defense, np.arange(count), seed, where)
    if at == "call":
        starts.records["called"][:, side_number(side)] = NOBODY
    starts.records["situation"]["clock_running"] = at == "huddle"
    simulation = Simulation(book, count, frames=True, log=False)
    wish: dict[str, Any] = {_MOMENTS[at]: True} if isinstance(at, str) else {"ticks": [at]}
    simulation.listen(HOME, **wish)
    simulation.start(starts)
    if at != "huddle":  # a game starts in one
        simulation.advance()
    if (simulation.situations["phase"] == Phase.OVER).any():
        raise RushsimError(f"A play ended before {at!r} came. Try another moment, play or seed.")
    return simulation.views(HOME, np.arange(count), history=[()] * count)


def make_view(at: int | str = "call", **keywords: Any) -> View:
    """One view, for a `Coach`. The keywords are those of `make_views`."""
    return make_views(1, at, **keywords).view(0)


def trained(coach: AnyCoach, book: CompiledBook | None = None) -> AnyCoach:
    """The same coach, trained for the home team and with his `model` loaded."""
    book = book or _shipped()
    for recipe in prepare_coach(coach, book).recipes:
        if recipe.loads:
            coach.model = coach.load(recipe.arrays or {}, book, HOME)
    return coach


def check_orders(orders: Orders) -> None:
    """Raise the error that these orders would meet in a game, if any."""
    orders.apply(copied(orders.views.records), np.arange(len(orders.views)))


def check_answer(view: View, answer: Answer) -> None:
    """The same for what a `Coach` returned."""
    orders = Orders(view.batch[[view.row]])
    orders.add(answer)
    check_orders(orders)
