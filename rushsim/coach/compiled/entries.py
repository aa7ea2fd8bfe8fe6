"""The compiled code that shows games to any compiled coach, and calls him by his address."""

from pathlib import Path
from typing import Annotated

from numba import types

from rushsim.coach.base import HOOK_BY_PHASE, HOOKS
from rushsim.coach.compiled.addresses import SLOTS, Routine, records
from rushsim.coach.compiled.view import TRAIL, PlayTables, ViewRecord, fill_trail, fill_view
from rushsim.engine import jit
from rushsim.engine.model.book import Book
from rushsim.engine.model.log import Frame
from rushsim.engine.model.records import Long, Records, Seed, dtype_of
from rushsim.engine.model.state import Game
from rushsim.engine.orders import OrderRecord, blank_orders
from rushsim.engine.sight import see
from rushsim.engine.version import source_version
from rushsim.errors import RushsimError

VERSION = source_version(Path(__file__).parents[1])

_SILENCE = blank_orders(1)
_ORDER_BYTES = dtype_of(OrderRecord).itemsize


class Program:
    """Where a compiled coach and his data are in this process, and the view that he is shown."""

    shown: ViewRecord
    tables: PlayTables
    hooks: Annotated[list[Long], len(HOOKS)]  # addresses, as are the next two
    model: Long
    memory: Long  # of the game in slot 0
    memory_bytes: Long  # of one game
    salt: Seed
    seed: Seed  # his own in this game
    drawn: int  # how many random numbers he has had at this stop
    team: int
    groups: int  # of the view's attributes, those that he reads
    row: int  # the view that he is answering


# A method takes the addresses of his memory, his model, the `Program` and the `OrderRecord`.
HOOK = Routine(types.none, *[types.int64] * 4)
LOOK = Routine(types.none, records(Game), SLOTS, types.int64, records(Game), records(Book))
ANSWER = Routine(
    types.none,
    *(records(Game), SLOTS, types.uint64[:, ::1], records(Frame, 2), records(Book)),
    *(records(Program), records(OrderRecord)),
)
_call_hook = HOOK.call


def entry(function: jit.F) -> jit.F:
    return jit.entry(function, VERSION, allocates=False)


@entry
def glance(games: Records, slots: Records, team: int, views: Records, books: Records) -> None:
    """`observe`, for a coach who does not ask what his players judge to be open."""
    for k in range(len(slots)):
        see(games, slots[k], team, views, k)


@entry
def answer(
    views: Records,
    slots: Records,
    seeds: Records,
    frames: Records,
    books: Records,
    programs: Records,
    orders: Records,
) -> None:
    """Have the coach fill in `orders[k]` from `views[k]`, which shows the game in `slots[k]`."""
    program = programs[0]
    for k in range(len(views)):
        game, slot, team = views[k], slots[k], program.team
        fill_view(game, team, books[0], program.tables, program.groups, program.shown)
        if program.groups & TRAIL and program.shown.lined_up:
            if slot >= len(frames) or game.situation.tick >= frames.shape[1]:
                raise RushsimError("This simulation does not keep the frames for a `trail`.")
            fill_trail(frames[slot], program.shown)
        program.row, program.seed, program.drawn = k, seeds[slot, team] ^ program.salt, 0
        orders[k] = _SILENCE[0]
        memory = program.memory + slot * program.memory_bytes
        places = memory, program.model, programs.ctypes.data, orders.ctypes.data + k * _ORDER_BYTES
        _call_hook(program.hooks[HOOK_BY_PHASE[game.situation.phase]], places)
