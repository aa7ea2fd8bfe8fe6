"""What a coach may tell his side, and how it takes effect. At one stop the first word wins."""

import math
from enum import IntEnum
from typing import Annotated

from rushsim.engine.basics.geometry import clamp, length, whole
from rushsim.engine.basics.possession import can_pass, is_winding_up, thrower
from rushsim.engine.basics.sides import first_of
from rushsim.engine.basics.steps import current_step, join_plan, start_action
from rushsim.engine.behaviours.moves import begin_move
from rushsim.engine.behaviours.running import follow_steering
from rushsim.engine.jit import entry, inlined, kernel, lowest_bit
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, CommitCode, Happening, Move, Phase, TempoCode
from rushsim.engine.model.log import note
from rushsim.engine.model.records import Records, new
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import ANYONE, MAX_TICKS, NOBODY, OFFENSE, SIDE, TICK, f32
from rushsim.engine.rules.calls import is_legal_call

THROW_AWAY = -3  # as a receiver: throw it away

BySlot = Annotated[list[int], SIDE]
SOFTEST_KICK = f32(0.05)  # share of the kicker's leg
LONGEST_LEAD = f32(5)  # yd


class OrderRecord:
    """One coach's answer for one game. Arrays are by slot. See `blank_orders` for silence."""

    call: int  # a play's number
    tempo: int  # TempoCode, in the huddle
    recognized: int  # the number of the opposing play that he believes in, for the log
    throw: int  # a receiver's slot, ANYONE or THROW_AWAY
    lead_x: float  # yards from where the passer would aim it
    lead_y: float
    loft: float  # 0 to 1
    kick_power: float  # above 0, up to 1
    kick_aim: float  # radians
    switch: BySlot  # a play's number; at the line-up it costs no time
    option: BySlot  # of his choice point, whether or not it holds
    hold: BySlot  # ticks for which he takes no option and makes no throw of his own accord
    steer: BySlot  # ticks for which his legs follow `steer_x` and `steer_y`
    steer_x: Annotated[list[float], SIDE]  # shares of top speed
    steer_y: Annotated[list[float], SIDE]
    commit: BySlot  # CommitCode
    move: BySlot  # Move
    juke_side: BySlot  # the sign of y, or 0 to leave it to him


class Fault(IntEnum):
    NONE = 0
    NOT_TIME_TO_CALL = 1
    ILLEGAL_CALL = 2
    NOT_LIVE = 3
    OTHER_FORMATION = 4
    NO_SUCH_OPTION = 5
    CANNOT_THROW = 6
    NOT_ELIGIBLE = 7
    OUT_OF_RANGE = 8


# Rows of `Schedule.ordered`. Orders that steer the same part of a player exclude each other.
_PLAN, _CHOICE, _LEGS, _EYES, _NOTE = range(5)


def blank_orders(count: int) -> Records:
    """Orders that say nothing."""
    return _BLANK.repeat(count, axis=0).view(_SILENCE.dtype)[:, 0]


_SILENCE = new(OrderRecord)
for _name in ("call", "recognized", "throw", "switch", "option"):
    _SILENCE[_name] = NOBODY
_BLANK = _SILENCE.view("u1")[None]  # numpy copies bytes far faster than records


@inlined
def _player_fault(game: Game, book: Book, side: int, orders: OrderRecord, slot: int) -> Fault:
    play, option = orders.switch[slot], orders.option[slot]
    small = orders.steer[slot] | orders.hold[slot] | orders.commit[slot] | orders.move[slot]
    if play == NOBODY and option == NOBODY and small == 0:
        return Fault.NONE
    if game.situation.phase != Phase.LIVE:
        return Fault.NOT_LIVE
    if play != NOBODY:
        if not 0 <= play < book.play_count:
            return Fault.OUT_OF_RANGE
        if book.plays[play].formation != game.situation.formation[side]:
            return Fault.OTHER_FORMATION
    if not NOBODY <= option < current_step(game, book, first_of(side) + slot).options:
        return Fault.NO_SUCH_OPTION
    is_finite = math.isfinite(length(orders.steer_x[slot], orders.steer_y[slot]))
    if (
        small < 0
        or orders.commit[slot] > CommitCode.STAY
        or orders.move[slot] > Move.TACKLE
        or abs(orders.juke_side[slot]) > 1
        or not is_finite
    ):
        return Fault.OUT_OF_RANGE
    return Fault.NONE


@kernel
def find_fault(game: Game, book: Book, side: int, orders: OrderRecord) -> Fault:
    situation = game.situation
    if orders.call != NOBODY:
        if situation.phase != Phase.OFFENSE_CALL + side:
            return Fault.NOT_TIME_TO_CALL
        if not is_legal_call(situation, book, side, orders.call):
            return Fault.ILLEGAL_CALL
    is_sane = 0.0 <= orders.kick_power <= 1.0 and abs(orders.kick_aim) <= 1.0
    is_sane = is_sane and 0 <= orders.tempo <= TempoCode.LAST_SECOND
    if not is_sane or not NOBODY <= orders.recognized < book.play_count:
        return Fault.OUT_OF_RANGE
    if orders.throw != NOBODY:
        if side != OFFENSE or situation.phase != Phase.LIVE or not can_pass(game):
            return Fault.CANNOT_THROW
        is_placed = (
            math.isfinite(length(orders.lead_x, orders.lead_y)) and 0.0 <= orders.loft <= 1.0
        )
        if not THROW_AWAY <= orders.throw < SIDE or not is_placed:
            return Fault.OUT_OF_RANGE
        targets = game.players.eligible & ~(1 << thrower(game))
        if orders.throw >= 0 and not targets >> orders.throw & 1:
            return Fault.NOT_ELIGIBLE
    for slot in range(SIDE):
        fault = _player_fault(game, book, side, orders, slot)
        if fault != Fault.NONE:
            return fault
    return Fault.NONE


@inlined
def _is_first(game: Game, kind: int, i: int) -> bool:
    """Whether he has had no such order at this stop. From now on he has."""
    is_first = not game.schedule.ordered[kind] >> i & 1
    game.schedule.ordered[kind] |= 1 << i
    return is_first


@inlined
def _switch(game: Game, book: Book, side: int, orders: OrderRecord) -> None:
    intents, calls, tick, switched = game.intents, game.calls, game.situation.tick, 0
    for slot in range(SIDE):
        i, play = first_of(side) + slot, orders.switch[slot]
        if play == NOBODY or not _is_first(game, _PLAN, i):
            continue
        if play == (intents.switch_to[i] if intents.switch_at[i] else intents.play[i]):
            continue
        switched |= 1 << slot
        if tick == 0:
            join_plan(game, book, i, play)
        else:
            intents.switch_to[i] = play
            intents.switch_at[i] = tick + whole(book.tuning.switch_seconds / TICK)
            game.schedule.switching |= 1 << i
    calls.switched_players[side] |= switched
    while switched:  # one event for each play that somebody joins
        play, joining = orders.switch[lowest_bit(switched)], 0
        for slot in range(SIDE):
            joining |= (orders.switch[slot] == play) << slot
        if calls.switched_to[side] == NOBODY:
            calls.switched_to[side], calls.switch_tick[side] = play, tick
        note(game, Happening.SWITCH, first_of(side), joining & switched, play)
        switched &= ~joining


@inlined
def _direct(game: Game, book: Book, i: int, orders: OrderRecord) -> None:
    intents, slot, tick = game.intents, i % SIDE, game.situation.tick
    if orders.option[slot] != NOBODY and _is_first(game, _CHOICE, i):
        if orders.option[slot] < current_step(game, book, i).options:  # a switch may have moved him
            intents.choice[i], intents.hold_until[i] = orders.option[slot], 0
            game.schedule.due |= 1 << i
    elif orders.hold[slot] and _is_first(game, _CHOICE, i):
        intents.hold_until[i] = tick + min(orders.hold[slot], MAX_TICKS)
    if orders.steer[slot] and _is_first(game, _LEGS, i):
        x, y = orders.steer_x[slot], orders.steer_y[slot]
        speed = game.players.top_speed[i] / max(length(x, y), 1.0)
        intents.steer_vx[i], intents.steer_vy[i] = x * speed, y * speed
        intents.steer_until[i] = tick + min(orders.steer[slot], MAX_TICKS)
        if game.players.rival[i] < 0 and not game.ball.down_at:
            follow_steering(game, book.tuning, i)
    if orders.commit[slot] and _is_first(game, _EYES, i):
        intents.commit[i] = orders.commit[slot]
    if orders.move[slot] and tick > 0:
        begin_move(game, book, i, orders.move[slot], orders.juke_side[slot])


@kernel
def obey(game: Game, book: Book, side: int, orders: OrderRecord) -> None:
    """Carry out orders in which `find_fault` found none."""
    calls = game.calls
    if calls.called[side] == NOBODY:
        calls.called[side] = orders.call
    if calls.tempo[side] == TempoCode.UNSAID and game.situation.phase == Phase.HUDDLE:
        calls.tempo[side] = orders.tempo
    if orders.recognized != NOBODY and _is_first(game, _NOTE, side):
        calls.recognized[side] = orders.recognized
    if orders.kick_power > 0.0 and calls.kick_power[side] == 0.0:
        calls.kick_power[side] = clamp(orders.kick_power, SOFTEST_KICK, 1.0)
        calls.kick_aim[side] = orders.kick_aim
    if game.situation.phase != Phase.LIVE:
        return
    _switch(game, book, side, orders)
    passer = thrower(game)
    if (
        orders.throw != NOBODY
        and _is_first(game, _CHOICE, passer)
        and not is_winding_up(game, passer)
    ):
        action = Action.THROW_AWAY if orders.throw == THROW_AWAY else Action.THROW
        start_action(game, book, passer, action, max(orders.throw, ANYONE))
        game.schedule.due |= 1 << passer
        share = min(LONGEST_LEAD / length(orders.lead_x, orders.lead_y), 1.0)
        calls.lead_x[side], calls.lead_y[side] = orders.lead_x * share, orders.lead_y * share
        calls.loft[side] = orders.loft
    for slot in range(SIDE):
        _direct(game, book, first_of(side) + slot, orders)


@entry
def give_orders(
    games: Records, slots: Records, team: int, orders: Records, books: Records
) -> tuple[int, int]:
    """Give `orders[k]` to the team in `games[slots[k]]`.

    Returns (-1, 0), or the first faulty row and its Fault, in which case no game has changed.
    """
    for k in range(len(slots)):
        game = games[slots[k]]
        fault = find_fault(game, books[0], game.situation.offense ^ team, orders[k])
        if fault != Fault.NONE:
            return k, fault.value
    for k in range(len(slots)):
        game = games[slots[k]]
        obey(game, books[0], game.situation.offense ^ team, orders[k])
    return NOBODY, Fault.NONE.value
