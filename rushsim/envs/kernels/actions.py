"""From an agent's actions to a coach's orders. What is not allowed leaves a player to his plan."""

from collections.abc import Iterable
from enum import IntEnum

import numpy as np

from rushsim.engine.basics.geometry import nearest, unit
from rushsim.engine.basics.possession import can_pass, is_winding_up
from rushsim.engine.basics.sides import first_of, player, slot_of
from rushsim.engine.behaviours.moves import can_move
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import BallState, Move, Phase, PlayType, Unit
from rushsim.engine.model.records import Records
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import (
    ANYONE,
    DEFENSE_MASK,
    NOBODY,
    OFFENSE,
    OFFENSE_MASK,
    PASSER,
    SIDE,
    f32,
)
from rushsim.engine.orders import THROW_AWAY, OrderRecord, blank_orders
from rushsim.engine.rules.calls import is_legal_call
from rushsim.envs.kernels.state import AgentJob, EnvTask


class Control(IntEnum):
    """One player's discrete actions. Directions are the offense's, for both sides."""

    PLAN = 0
    FORWARD = 1
    FORWARD_RIGHT = 2
    RIGHT = 3
    BACK_RIGHT = 4
    BACK = 5
    BACK_LEFT = 6
    LEFT = 7
    FORWARD_LEFT = 8
    STAND = 9
    JUKE = 10
    DIVE = 11
    THROW_AWAY = 12
    THROW_1 = 13  # to the player in slot 1, and so on
    THROW_2 = 14
    THROW_3 = 15
    THROW_4 = 16
    THROW_5 = 17
    THROW_6 = 18
    THROW_7 = 19


class MoveControl(IntEnum):
    """The actions that the option `moves` adds."""

    JUKE_LEFT = 20
    JUKE_RIGHT = 21
    STIFF_ARM = 22
    SWAT = 23
    TACKLE = 24
    THROW_OPEN = 25
    LOB_1 = 26
    LOB_2 = 27
    LOB_3 = 28
    LOB_4 = 29
    LOB_5 = 30
    LOB_6 = 31
    LOB_7 = 32
    LEAD_1 = 33
    LEAD_2 = 34
    LEAD_3 = 35
    LEAD_4 = 36
    LEAD_5 = 37
    LEAD_6 = 38
    LEAD_7 = 39


CONTROLS = len(Control)  # masks are written four at a time, so both are multiples of four
CONTROLS_WITH_MOVES = CONTROLS + len(MoveControl)
LEAD_YARDS = f32(2)  # away from the receiver's nearest defender

MOVES = np.zeros(CONTROLS_WITH_MOVES, np.int8)  # each action's Move
MOVES[[Control.JUKE, MoveControl.JUKE_LEFT, MoveControl.JUKE_RIGHT]] = Move.JUKE
MOVES[[Control.DIVE, MoveControl.STIFF_ARM]] = Move.DIVE, Move.STIFF_ARM
MOVES[[MoveControl.SWAT, MoveControl.TACKLE]] = Move.SWAT, Move.TACKLE
_FIRST_THROWS = Control.THROW_1, MoveControl.LOB_1, MoveControl.LEAD_1
_TARGETS = np.full(CONTROLS_WITH_MOVES, NOBODY, np.int8)
_TARGETS[[Control.THROW_AWAY, MoveControl.THROW_OPEN]] = THROW_AWAY, ANYONE
_TARGETS[np.add.outer(_FIRST_THROWS, range(SIDE - 1))] = range(1, SIDE)


def _mask(controls: Iterable[int]) -> int:
    return sum(1 << int(control) for control in controls)


_LEGS = _mask(range(Control.STAND + 1))
_WITH_BALL = _mask(np.flatnonzero(np.isin(MOVES, [Move.JUKE, Move.STIFF_ARM, Move.DIVE])))
_WITHOUT_BALL = _mask(np.flatnonzero(np.isin(MOVES, [Move.SWAT, Move.TACKLE, Move.DIVE])))
_TO_NO_SLOT = _mask([Control.THROW_AWAY, MoveControl.THROW_OPEN])
_TO_SLOT_1 = _mask(_FIRST_THROWS)
WAY_X = np.array([0, 1, 1, 0, -1, -1, -1, 0, 1, 0], np.float32)  # orders cap the length at 1
WAY_Y = np.array([0, 0, 1, 1, 1, 0, -1, -1, -1, 0], np.float32)
_SILENCE = blank_orders(1)
_FOUR_FLAGS = (np.arange(16)[:, None] >> np.arange(4) & 1).astype(np.int8).view(np.uint32)[:, 0]


@inlined
def first_row(task: EnvTask, team: int, rows: int) -> int:
    """Where a team's rows begin among all of a game's, if each team has that many."""
    return team * (task.teams - 1) * rows & 15  # the mask spares tests for a negative index


@inlined
def slot_in_row(game: Game, task: EnvTask, row: int) -> int:
    """Whom that row of actions is for. The carrier has the ball or is about to, or is NOBODY."""
    if task.job != AgentJob.CARRIER:
        return row
    if game.ball.state == BallState.SNAPPED:
        return PASSER
    return game.ball.holder if game.ball.holder < SIDE else NOBODY


@inlined
def can_steer(game: Game, book: Book, side: int) -> bool:
    """Kicks, kneels and spikes play themselves."""
    if game.situation.phase != Phase.LIVE or game.situation.unit != Unit.SCRIMMAGE:
        return False
    kind = book.plays[game.calls.called[side]].kind
    return side != OFFENSE or kind == PlayType.RUN or kind == PlayType.PASS


@inlined
def allowed_controls(game: Game, i: int) -> int:
    """Mask of the Controls and MoveControls that a player who can be steered would act on."""
    moves = _WITH_BALL if i == game.ball.holder else _WITHOUT_BALL
    allowed = _LEGS | moves * (can_move(game, i) & (game.situation.tick > 0))
    if i == game.ball.holder and can_pass(game) and not is_winding_up(game, i):
        receivers = game.players.eligible & OFFENSE_MASK & ~(1 << i)
        allowed |= _TO_NO_SLOT | _TO_SLOT_1 * int(receivers >> 1)
    return allowed


@inlined
def can_run(game: Game, book: Book, side: int, number: int) -> bool:
    """Whether he could call that play now, or switch to it."""
    situation = game.situation
    if situation.phase == Phase.LIVE:
        return number != NOBODY and book.plays[number].formation == situation.formation[side]
    is_his_call = situation.phase == Phase.OFFENSE_CALL + side
    return is_his_call and is_legal_call(situation, book, side, number)


@kernel
def mark_allowed(view: Game, book: Book, task: EnvTask, team: int, masks: Records) -> None:
    """Fill in the team's rows of `masks[agent or player, action]`."""
    side, first = view.situation.offense ^ team, first_row(task, team, task.players)
    if task.job == AgentJob.CALLS:
        masks[first, 0] = 1
        for k in range(1, task.options):
            masks[first, k] = can_run(view, book, side, task.plays[team][k - 1])
        return
    is_on, words = can_steer(view, book, side), masks.view(np.uint32)
    for row in range(task.players):
        slot = slot_in_row(view, task, row)
        i = player(first_of(side) + slot)
        allowed = allowed_controls(view, i) if is_on and slot != NOBODY else 1
        for k in range(CONTROLS // 4):
            words[first + row, k] = _FOUR_FLAGS[allowed >> 4 * k & 15]
        if task.options > CONTROLS:  # apart, since loops of a fixed length are unrolled
            for k in range(CONTROLS // 4, CONTROLS_WITH_MOVES // 4):
                words[first + row, k] = _FOUR_FLAGS[allowed >> 4 * k & 15]


@inlined
def _throw(game: Game, control: int, orders: OrderRecord) -> None:
    orders.throw = _TARGETS[control]
    if control >= MoveControl.LEAD_1:
        players = game.players
        x, y = players.x[orders.throw], players.y[orders.throw]
        j, _ = nearest(players, DEFENSE_MASK, x, y)
        away_x, away_y = unit(x - players.x[j], y - players.y[j])
        orders.lead_x, orders.lead_y = LEAD_YARDS * away_x, LEAD_YARDS * away_y
    elif control >= MoveControl.LOB_1:
        orders.loft = 1.0


@inlined
def _control(game: Game, task: EnvTask, i: int, control: int, orders: OrderRecord) -> None:
    slot = slot_of(i)
    if control == Control.PLAN or (
        control > Control.STAND and not allowed_controls(game, i) >> control & 1
    ):
        return
    if control <= Control.STAND:
        orders.steer[slot] = task.ticks
        orders.steer_x[slot], orders.steer_y[slot] = WAY_X[control], WAY_Y[control]
    elif MOVES[control]:
        orders.move[slot] = MOVES[control]
        is_left, is_right = control == MoveControl.JUKE_LEFT, control == MoveControl.JUKE_RIGHT
        orders.juke_side[slot] = -1 if is_left else 1 if is_right else 0
    else:
        _throw(game, control, orders)
        return
    if i == game.ball.passer:
        orders.hold[slot] = task.ticks


@kernel
def decode(
    game: Game, book: Book, task: EnvTask, team: int, actions: Records, orders: OrderRecord
) -> None:
    """Fill in silent orders. `game` may be the team's view of it: nothing hidden is read."""
    side, first = game.situation.offense ^ team, first_row(task, team, task.players)
    if task.job == AgentJob.CALLS:
        number = task.plays[team][int(actions[first]) - 1] if actions[first] else NOBODY
        if not can_run(game, book, side, number):
            return
        if game.situation.phase == Phase.LIVE:
            for slot in range(SIDE):
                orders.switch[slot] = number
        else:
            orders.call = number
        return
    if not can_steer(game, book, side):
        return
    for row in range(task.players):
        slot, agent = slot_in_row(game, task, row), first + row
        if slot == NOBODY:
            return
        if task.continuous:
            orders.steer[slot] = task.ticks
            orders.steer_x[slot] = f32(actions[2 * agent])
            orders.steer_y[slot] = f32(actions[2 * agent + 1])
        else:
            _control(game, task, player(first_of(side) + slot), int(actions[agent]) & 63, orders)


@inlined
def clear_orders(task: EnvTask) -> None:
    task.orders = _SILENCE[0]


@kernel
def first_bad_action(task: EnvTask, actions: Records) -> int:
    """The flat index of the first value that is not in the space, or NOBODY."""
    low, high = (-1, 1) if task.continuous else (0, task.options - 1)
    is_continuous, first = task.continuous, actions.size
    for k in range(actions.size):  # with no early exit this is vector code
        value = actions.flat[k]
        is_good = (value >= low) & (value <= high) & (is_continuous | (value == np.floor(value)))
        first = min(first, actions.size if is_good else k)
    return first if first < actions.size else NOBODY
