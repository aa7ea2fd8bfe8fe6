"""Running with the ball: of sixteen lanes, take the one that gains most before it closes."""

import math

import numpy as np

from rushsim.engine.basics.dice import chance
from rushsim.engine.basics.geometry import (
    FAR,
    ahead,
    catch_rate,
    free_opponents,
    nearest,
    scrimmage,
    unit,
)
from rushsim.engine.basics.possession import tuck
from rushsim.engine.basics.sides import first_opponent
from rushsim.engine.basics.steps import current_step
from rushsim.engine.behaviours.running import want
from rushsim.engine.behaviours.tackling import begin_move
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, Move
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import GOAL_LINE, HALF_WIDTH, SIDE, f32

_DEGREES = np.array([3, 12, 22, 33, 45, 58, 72, 88])
_ANGLES = np.radians(np.concatenate([-_DEGREES[::-1], _DEGREES]))
LANE_FORWARD, LANE_ACROSS = np.cos(_ANGLES).astype(np.float32), np.sin(_ANGLES).astype(np.float32)
LANES = len(_ANGLES)
COMMITTED = f32(0.25)  # seconds for which everyone's present velocity is taken as given


@inlined
def _weigh_danger(game: Game, book: Book, i: int, speed: float) -> None:
    """Leave in the scratch column each lane's sum of squared rates of being cut off."""
    players, tuning, danger = game.players, book.tuning, game.schedule.scratch
    x, y = players.x[i] + players.vx[i] * COMMITTED, players.y[i] + players.vy[i] * COMMITTED
    forward, horizon = speed * ahead(i), 1.0 / tuning.vision_seconds
    for lane in range(LANES):
        across = LANE_ACROSS[lane]
        to_sideline = max(HALF_WIDTH - (y if across > 0.0 else -y), 0.2)
        rate = speed * abs(across) / to_sideline
        danger[lane] = horizon * horizon + rate * rate
    first = first_opponent(i)
    for j in range(first, first + SIDE):
        dx = players.x[j] + players.vx[j] * COMMITTED - x
        dy = players.y[j] + players.vy[j] * COMMITTED - y
        is_free = (players.rival[j] < 0) & (game.situation.tick >= players.stumble_until[j])
        chase = players.top_speed[j] * tuning.feared_pace if is_free else tuning.blocked_speed
        reach, weight = (0.6, 1.0) if is_free else (0.9, tuning.blocked_threat)
        for lane in range(LANES):
            rate = catch_rate(
                dx, dy, forward * LANE_FORWARD[lane], speed * LANE_ACROSS[lane], chase, reach
            )
            danger[lane] += weight * rate * rate


@inlined
def _use_moves(game: Game, book: Book, i: int, to_goal: float) -> None:
    players = game.players
    j, apart = nearest(players, free_opponents(game, i), players.x[i], players.y[i])
    if apart > 3.0 or game.situation.tick < game.intents.steer_until[i]:
        return
    if to_goal < 1.8:
        begin_move(game, book, i, Move.DIVE)
    elif (players.x[j] - players.x[i]) * ahead(i) > 1.0 and chance(game, 0.4 * players.skill[i]):
        begin_move(game, book, i, Move.JUKE)


@kernel
def carry(game: Game, book: Book, i: int) -> None:
    players, intents, tuning = game.players, game.intents, book.tuning
    if not game.ball.running:
        tuck(game)
    speed, forward = players.top_speed[i] * tuning.expected_pace, ahead(i)
    _weigh_danger(game, book, i, speed)

    # He leans toward the way he is already going and, until he is through the line, to the hole.
    lean_x, lean_y = players.vx[i] * tuning.momentum_lean, players.vy[i] * tuning.momentum_lean
    step = current_step(game, book, i)
    is_called = step.action == Action.CARRY or step.action == Action.SCRAMBLE
    if is_called and step.aimed and players.x[i] < scrimmage(game) - 0.5:
        hole_x, hole_y = unit(
            max(intents.goal_x[i] - players.x[i], 1.0), intents.goal_y[i] - players.y[i]
        )
        lean_x, lean_y = lean_x + hole_x * tuning.hole_lean, lean_y + hole_y * tuning.hole_lean
    to_goal = GOAL_LINE - players.x[i] if i < SIDE else players.x[i]
    worth = game.schedule.scratch
    for lane in range(LANES):
        seconds = 1.0 / math.sqrt(worth[lane]) + tuning.fall_forward_seconds
        gain = min(LANE_FORWARD[lane] * speed * seconds, to_goal + 2.0 * LANE_FORWARD[lane])
        worth[lane] = gain + LANE_FORWARD[lane] * forward * lean_x + LANE_ACROSS[lane] * lean_y
    best, best_worth = 0, -FAR
    for lane in range(LANES):
        if worth[lane] > best_worth:
            best, best_worth = lane, worth[lane]
    top = players.top_speed[i]
    want(game, i, top * forward * LANE_FORWARD[best], top * LANE_ACROSS[best])
    _use_moves(game, book, i, to_goal)
