"""The engine's own tests of what is allowed, for a batch of views; and the first compile."""

import sys
import threading
from pathlib import Path
from typing import Any

import numpy as np

from rushsim.engine.basics.possession import can_pass
from rushsim.engine.behaviours.openness import is_looking
from rushsim.engine.jit import entry, inlined
from rushsim.engine.loop import Wake, advance, start_games
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Phase
from rushsim.engine.model.log import Frame, LogBuffer
from rushsim.engine.model.records import Records, new
from rushsim.engine.model.state import Game, Start
from rushsim.engine.model.units import OFFENSE, SIDE
from rushsim.engine.orders import OrderRecord, give_orders
from rushsim.engine.rules.calls import is_legal_call
from rushsim.engine.sight import imagine, observe


@inlined
def find_legal_calls(view: Game, team: int, legal: list[bool], book: Book) -> None:
    situation = view.situation
    side = situation.offense ^ team
    is_time = situation.phase == Phase.OFFENSE_CALL + side
    for number in range(len(legal)):
        legal[number] = is_time and is_legal_call(situation, book, side, number)


@inlined
def has_passer(view: Game, team: int) -> bool:
    situation = view.situation
    return situation.phase == Phase.LIVE and situation.offense ^ team == OFFENSE and can_pass(view)


@inlined
def find_looking(view: Game, team: int, looking: list[bool], book: Book) -> None:
    for slot in range(SIDE):
        looking[slot] = view.situation.offense ^ team == OFFENSE and is_looking(view, book, slot)


@entry
def mark_legal_calls(views: Records, team: int, legal: Records, books: Records) -> None:
    for k in range(len(views)):
        find_legal_calls(views[k], team, legal[k], books[0])


@entry
def mark_passers(views: Records, team: int, able: Records) -> None:
    for k in range(len(views)):
        able[k] = has_passer(views[k], team)


@entry
def mark_looking(views: Records, team: int, looking: Records, books: Records) -> None:
    for k in range(len(views)):
        find_looking(views[k], team, looking[k], books[0])


_ENTRIES: tuple[Any, ...] = (
    start_games,
    advance,
    give_orders,
    observe,
    imagine,
    mark_legal_calls,
    mark_passers,
    mark_looking,
)
_compiling = threading.Lock()
_ready = threading.Event()


def is_at_hand(function: Any) -> bool:
    if not hasattr(function, "stats") or function.signatures:  # the first: the JIT is off
        return True
    folder, name = function.stats.cache_path, function.py_func.__qualname__
    return folder is not None and any(Path(folder).glob(f"*.{name}-*.nbc"))


def is_compiled() -> bool:
    """Whether the engine can start at once, from memory or from the cache on disk."""
    if not _ready.is_set() and all(map(is_at_hand, _ENTRIES)):
        _ready.set()
    return _ready.is_set()


def warm_up() -> None:
    """Compile the engine, saying so, unless that has been done. Any thread may call this."""
    with _compiling:
        if is_compiled():
            return
        print("Compiling the engine. This happens once and takes about a minute.", file=sys.stderr)
        games, books, none = new(Game, 0), new(Book), np.zeros(0, np.int64)
        start_games(games, none, new(Start, 0), books)
        advance(games, new(Frame, (0, 0)), new(Frame, 0), new(LogBuffer), new(Wake), books, 0)
        give_orders(games, none, 0, new(OrderRecord, 0), books)
        observe(games, none, 0, games, books)
        imagine(games, none, 0, none, np.zeros(0, np.uint64), games, books)
        mark_legal_calls(games, 0, np.zeros((0, 0), bool), books)
        mark_passers(games, 0, np.zeros(0, bool))
        mark_looking(games, 0, np.zeros((0, 0), bool), books)
