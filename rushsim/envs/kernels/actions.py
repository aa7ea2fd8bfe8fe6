"""From an agent's actions to a coach's orders. What is not allowed leaves a player to his plan."""

from enum import IntEnum

import numpy as np

from rushsim.engine.basics.possession import can_pass, is_winding_up
from rushsim.engine.basics.sides import first_of, player, slot_of
from rushsim.engine.behaviours.moves import can_move
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import BallState, Move, Phase, PlayType, Unit
from rushsim.engine.model.records import Records
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import NOBODY, OFFENSE, OFFENSE_MASK, PASSER, SIDE, f32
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


CONTROLS = len(Control)
_LEGS, _MOVES = (2 << Control.STAND) - 1, 1 << Control.JUKE | 1 << Control.DIVE
_WAY_X = np.array([0, 1, 1, 0, -1, -1, -1, 0, 1, 0], np.float32)  # orders cap the length at 1
_WAY_Y = np.array([0, 0, 1, 1, 1, 0, -1, -1, -1, 0], np.float32)
_SILENCE = blank_orders(1)
_FOUR_FLAGS = (np.arange(16)[:, None] >> np.arange(4) & 1).astype(np.int8).view(np.uint32)[:, 0]


@inlined
def first_row(task: EnvTask, team: int) -> int:
    """Where a team's agents begin among all of a game's."""
    return team * (task.teams - 1) * SIDE & SIDE  # the mask spares tests for a negative index


@inlined
def _carrier(game: Game) -> int:
    """The offense's slot that has the ball or is about to take the snap, or NOBODY."""
    if game.ball.state == BallState.SNAPPED:
        return PASSER
    return game.ball.holder if game.ball.holder < SIDE else NOBODY


@inlined
def _can_steer(game: Game, book: Book, side: int) -> bool:
    """Kicks, kneels and spikes play themselves."""
    if game.situation.phase != Phase.LIVE or game.situation.unit != Unit.SCRIMMAGE:
        return False
    kind = book.plays[game.calls.called[side]].kind
    return side != OFFENSE or kind == PlayType.RUN or kind == PlayType.PASS


@inlined
def _allowed(game: Game, i: int) -> int:
    """Mask of the Controls that a player who can be steered would act on."""
    allowed = _LEGS | _MOVES * (can_move(game, i) & (game.situation.tick > 0))
    if i == game.ball.holder and can_pass(game) and not is_winding_up(game, i):
        allowed |= (
            game.players.eligible & OFFENSE_MASK & ~(1 << i) | 1
        ) << Control.THROW_AWAY.value
    return allowed


@inlined
def _can_run(game: Game, book: Book, side: int, number: int) -> bool:
    """Whether he could call that play now, or switch to it."""
    situation = game.situation
    if situation.phase == Phase.LIVE:
        return number != NOBODY and book.plays[number].formation == situation.formation[side]
    is_his_call = situation.phase == Phase.OFFENSE_CALL + side
    return is_his_call and is_legal_call(situation, book, side, number)


@kernel
def mark_allowed(view: Game, book: Book, task: EnvTask, team: int, masks: Records) -> None:
    """Fill in the team's rows of `masks[agent or player, action]`."""
    side = view.situation.offense ^ team
    if task.job == AgentJob.CALLS:
        masks[0, 0] = 1
        for k in range(1, task.options):
            masks[0, k] = _can_run(view, book, side, task.plays[k - 1])
        return
    is_on, first = _can_steer(view, book, side), first_row(task, team)
    words = masks.view(np.uint32)
    for row in range(1 if task.job == AgentJob.CARRIER else SIDE):
        slot = _carrier(view) if task.job == AgentJob.CARRIER else row
        allowed = _allowed(view, player(first_of(side) + slot)) if is_on and slot != NOBODY else 1
        for k in range(CONTROLS // 4):
            words[first + row, k] = _FOUR_FLAGS[allowed >> 4 * k & 15]


@inlined
def _control(game: Game, task: EnvTask, i: int, control: int, orders: OrderRecord) -> None:
    slot = slot_of(i)
    if control == Control.PLAN or (
        control > Control.STAND and not _allowed(game, i) >> control & 1
    ):
        return
    if control <= Control.STAND:
        orders.steer[slot] = task.ticks
        orders.steer_x[slot], orders.steer_y[slot] = _WAY_X[control], _WAY_Y[control]
    elif control <= Control.DIVE:
        orders.move[slot] = Move.JUKE.value if control == Control.JUKE else Move.DIVE.value
    else:
        orders.throw = (
            THROW_AWAY if control == Control.THROW_AWAY else control - Control.THROW_AWAY.value
        )
    if i == game.ball.passer and control <= Control.DIVE:
        orders.hold[slot] = task.ticks


@kernel
def decode(
    game: Game, book: Book, task: EnvTask, team: int, actions: Records, orders: OrderRecord
) -> None:
    """Fill in silent orders. `game` may be the team's view of it: nothing hidden is read."""
    side = game.situation.offense ^ team
    if task.job == AgentJob.CALLS:
        number = task.plays[int(actions[0]) - 1] if actions[0] else NOBODY
        if not _can_run(game, book, side, number):
            return
        if game.situation.phase == Phase.LIVE:
            for slot in range(SIDE):
                orders.switch[slot] = number
        else:
            orders.call = number
        return
    if not _can_steer(game, book, side):
        return
    first = first_row(task, team)
    for row in range(1 if task.job == AgentJob.CARRIER else SIDE):
        slot, agent = _carrier(game) if task.job == AgentJob.CARRIER else row, first + row
        if slot == NOBODY:
            return
        if task.continuous:
            orders.steer[slot] = task.ticks
            orders.steer_x[slot] = f32(actions[2 * agent])
            orders.steer_y[slot] = f32(actions[2 * agent + 1])
        else:
            _control(game, task, player(first_of(side) + slot), int(actions[agent]) & 31, orders)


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
