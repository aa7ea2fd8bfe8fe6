"""The methods of a compiled coach's `view` and `orders`. They are compiled with him.

Each is the one-game form of the method of `Views`, `Dice` or `Orders` that has its name. The
engine checks the orders afterwards, as it does anybody's.
"""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np
from numba import types
from numba.extending import overload

from rushsim.coach.compiled.entries import Program
from rushsim.coach.compiled.fields import OPTIONS, reader_of
from rushsim.coach.compiled.mistakes import mistake
from rushsim.coach.compiled.words import is_text, meaning
from rushsim.coach.errors import OrderError
from rushsim.coach.orders import COMMITS, TARGETS, TEMPOS, word_code
from rushsim.coach.seeds import jitable, moment_of, share_from, stir
from rushsim.engine.model.codes import Move
from rushsim.engine.model.records import dtype_of
from rushsim.engine.model.units import MAX_TICKS, NOBODY, SIDE
from rushsim.engine.orders import OrderRecord
from rushsim.errors import RushsimError
from rushsim.playbook.names import plain

Function = Callable[..., Any]

VIEW_METHODS: dict[str, Function] = {}
VIEW_PROPERTIES: dict[str, Function] = {}
DICE_METHODS: dict[str, Function] = {}
ORDER_METHODS: dict[str, Function] = {}

_LARGEST = 2**31 - 1
_NO_SLOT = f"A player is a slot from 0 to {SIDE - 1} on either side, or a mask of {SIDE}."
_WHOLE = types.Integer, types.Boolean, types.IntEnumMember
_program = reader_of(dtype_of(Program), 0)
_record = reader_of(dtype_of(OrderRecord), 1)


def _listed(table: dict[str, Function]) -> Callable[[Function], Function]:
    return lambda function: table.setdefault(function.__name__, function)


def _by_type(choose: Function) -> Function:
    """A compiled function, for which `choose` takes the arguments' types and returns the code."""
    overload(choose, strict=False, prefer_literal=True, jit_options=OPTIONS)(choose)
    return choose


@_by_type
def _whole(value: Any) -> Any:
    """As a record can hold it: one that is too large stays too large."""
    if not isinstance(value, _WHOLE):
        raise mistake(f"This takes a whole number, not {types.unliteral(value)}.")
    return lambda value: max(min(np.int64(value + 0), _LARGEST), -_LARGEST)


@_by_type
def _real(value: Any) -> Any:
    if not isinstance(value, (*_WHOLE, types.Float)):
        raise mistake(f"This takes one number, not {types.unliteral(value)}.")
    return lambda value: np.float32(value + 0)


@_by_type
def _members(fields: Any, word: Any, formation: Any) -> Any:
    table = meaning(word, fields.members.words.players)
    return lambda fields, word, formation: table[formation]


@jitable
def _bits_of(mask: Any) -> int:
    if len(mask) != SIDE:
        raise OrderError(_NO_SLOT)
    bits = 0
    for slot in range(SIDE):
        bits |= mask[slot] << slot
    return bits


@jitable
def _bit_of(slot: int) -> int:
    if not 0 <= slot < SIDE:
        raise OrderError(_NO_SLOT)
    return 1 << slot


@jitable
def _only(mask: Any) -> int:
    """The slot of the one player in it, or NOBODY."""
    count, found = 0, NOBODY
    for slot in range(SIDE):
        if mask[slot]:
            count, found = count + 1, slot
    return found if count == 1 else NOBODY


@_by_type
def _who(orders: Any, players: Any) -> Any:
    """A bit for each slot."""
    if is_text(players):
        return lambda orders, players: _bits_of(
            _members(orders, players, _program(orders).shown.formation)
        )
    if isinstance(players, types.Array) and (players.dtype, players.ndim) == (types.bool_, 1):
        return lambda orders, players: _bits_of(players)
    if isinstance(players, types.Integer):
        return lambda orders, players: _bit_of(players)
    raise mistake(f"`players` is a role, a group, a slot or a mask of {SIDE}, not {players}.")


@_by_type
def _play(orders: Any, play: Any) -> Any:
    if is_text(play):
        number = meaning(play, orders.members.words.play)
        return lambda orders, play: number

    def checked(orders: Any, play: int) -> int:
        tables, number = _program(orders).tables, _whole(play)
        if number != NOBODY and not (0 <= number < tables.count and tables.owned[number]):
            raise OrderError("That team's playbook has no play of that number.")
        return int(number)

    return checked


def _coder(known: Mapping[str, int]) -> Function:
    def code(word: Any) -> Any:
        if not is_text(word):
            return lambda word: _whole(word)
        number = meaning(word, partial(word_code, known=known))
        return lambda word: number

    return _by_type(code)


_commit_code, _tempo_code, _target_code = _coder(COMMITS), _coder(TEMPOS), _coder(TARGETS)


@_by_type
def _receiver(orders: Any, target: Any) -> Any:
    if not is_text(target) or meaning(target, plain) in TARGETS:
        return lambda orders, target: _target_code(target)

    def by_role(orders: Any, target: str) -> int:
        slot = _only(_members(orders, target, _program(orders).shown.formation))
        if slot == NOBODY:
            raise OrderError("That target is not one player on the field.")
        return int(slot)

    return by_role


@jitable
def _tell(column: Any, bits: int, value: Any) -> None:
    for slot in range(SIDE):
        column[slot] = value if bits >> slot & 1 else column[slot]


@_listed(ORDER_METHODS)
def call(orders: Any, play: Any) -> None:
    _record(orders).call = _play(orders, play)


@_listed(ORDER_METHODS)
def switch(orders: Any, play: Any, players: Any = "team") -> None:
    number, bits = _play(orders, play), _who(orders, players)
    if number != NOBODY:
        _tell(_record(orders).switch, bits, number)


@_listed(ORDER_METHODS)
def choose(orders: Any, players: Any, option: int) -> None:
    _tell(_record(orders).option, _who(orders, players), _whole(option))


@_listed(ORDER_METHODS)
def hold(orders: Any, players: Any, ticks: int = 1) -> None:
    _tell(_record(orders).hold, _who(orders, players), min(_whole(ticks), MAX_TICKS))


@_listed(ORDER_METHODS)
def steer(orders: Any, players: Any, x: float, y: float, ticks: int = 1) -> None:
    record, bits = _record(orders), _who(orders, players)
    _tell(record.steer_x, bits, _real(x))
    _tell(record.steer_y, bits, _real(y))
    _tell(record.steer, bits, min(_whole(ticks), MAX_TICKS))


@_listed(ORDER_METHODS)
def throw(orders: Any, target: Any = "any", lead: Any = (0, 0), loft: float = 0.0) -> None:
    record, (x, y) = _record(orders), lead
    record.throw = _receiver(orders, target)
    record.lead_x, record.lead_y, record.loft = _real(x), _real(y), _real(loft)


@_listed(ORDER_METHODS)
def commit(orders: Any, players: Any, how: Any) -> None:
    _tell(_record(orders).commit, _who(orders, players), _commit_code(how))


@_listed(ORDER_METHODS)
def juke(orders: Any, players: Any, side: float = 0) -> None:
    record, bits = _record(orders), _who(orders, players)
    _tell(record.move, bits, Move.JUKE.value)
    _tell(record.juke_side, bits, int(_real(side) > 0) - int(_real(side) < 0))


def _mover(code: int) -> Function:
    def move(orders: Any, players: Any) -> None:
        _tell(_record(orders).move, _who(orders, players), code)

    return move


for _move in (Move.DIVE, Move.STIFF_ARM, Move.SWAT, Move.TACKLE):
    ORDER_METHODS[_move.name.lower()] = _mover(_move.value)


@_listed(ORDER_METHODS)
def kick(orders: Any, power: float, aim: float = 0.0) -> None:
    record = _record(orders)
    record.kick_power, record.kick_aim = _real(power), _real(aim)


@_listed(ORDER_METHODS)
def tempo(orders: Any, tempo: Any) -> None:
    _record(orders).tempo = _tempo_code(tempo)


@_listed(VIEW_METHODS)
def players(view: Any, word: str) -> Any:
    return _members(view, word, view.formation)


@_listed(VIEW_METHODS)
def player(view: Any, role: str) -> int:
    for is_theirs in range(2):
        formation = view.opponent_formation if is_theirs else view.formation
        slot = _only(_members(view, role, formation))
        if slot != NOBODY:
            return int((view.side ^ is_theirs) * SIDE + slot)
    raise RushsimError("Nobody on the field plays that role.")


@_listed(VIEW_PROPERTIES)
def own(view: Any) -> slice:
    return slice(view.side * SIDE, (view.side + 1) * SIDE)


@_listed(VIEW_PROPERTIES)
def opponents(view: Any) -> slice:
    return slice((1 - view.side) * SIDE, (2 - view.side) * SIDE)


@_listed(VIEW_PROPERTIES)
def legal_calls(view: Any) -> Any:
    return _program(view).shown.legal_calls[: _program(view).tables.count].view(np.bool_)


@_listed(VIEW_PROPERTIES)
def trail(view: Any) -> Any:
    if not view.lined_up:
        raise RushsimError("There is a trail only from the line-up to the whistle.")
    return _program(view).shown.trail[: view.tick + 1]


@jitable
def _mix(first: Any, second: int) -> Any:
    return stir(stir(np.uint64(0), first), np.uint64(second))


@jitable
def _next_seed(program: Any) -> Any:
    view = program.shown
    program.drawn += 1
    return _mix(_mix(program.seed, moment_of(view.play_id, view.phase, view.tick)), program.drawn)


@_listed(DICE_METHODS)
def random(rng: Any) -> float:
    return float(share_from(_next_seed(_program(rng))))


@_listed(DICE_METHODS)
def normal(rng: Any) -> float:
    radius = math.sqrt(-2 * math.log1p(-rng.random()))
    return radius * math.cos(2 * math.pi * rng.random())


@_listed(DICE_METHODS)
def integers(rng: Any, high: int) -> int:
    return int(rng.random() * high)


@_listed(DICE_METHODS)
def choice(rng: Any, weights: Any) -> int:
    total = 0.0
    for weight in weights:
        total += weight
    if not total > 0:
        raise ValueError("Each game's weights must add up to more than 0.")
    mark, total, column = share_from(_mix(_next_seed(_program(rng)), 0)) * total, 0.0, 0
    for weight in weights:
        total += weight
        column += total <= mark
    return column
