"""Running with the ball: of sixteen lanes, take the one that gains most before it closes."""

import math

import numpy as np

from rushsim.engine.basics.dice import chance
from rushsim.engine.basics.formation import worth_of_sideline, yards_needed
from rushsim.engine.basics.geometry import (
    FAR,
    ahead,
    catch_rate,
    free_opponents,
    nearest,
    per_length,
    scrimmage,
    sign,
    unit,
)
from rushsim.engine.basics.sides import first_opponent
from rushsim.engine.basics.steps import current_step
from rushsim.engine.behaviours.moves import MOVE_RANGE, begin_move
from rushsim.engine.behaviours.running import want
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
FREE_REACH, BLOCKED_REACH = f32(0.6), f32(0.9)  # yd within which he counts on being caught
ON_THE_SIDELINE = f32(0.2)  # yd
WELL_IN = f32(2)  # yd past the goal line, beyond which more is no better
AT_THE_LINE = f32(0.5)  # yd
DIVE_YARDS = f32(1.8)  # from the goal line
WORTH_THE_FIGHT = f32(6)  # yd from the goal line, within which he stays in bounds
STEPPING_OUT = f32(0.7)  # yd forward for each yard toward the sideline


@inlined
def _sideline_rate(lane: int, y: float, speed: float) -> float:
    """One over the seconds in which that lane leads out of bounds."""
    across: float = LANE_ACROSS[lane]
    return speed * abs(across) / max(HALF_WIDTH - (y if across > 0.0 else -y), ON_THE_SIDELINE)


@inlined
def _weigh_danger(game: Game, book: Book, i: int, speed: float, is_wary: bool) -> None:
    """Leave in `work.values` each lane's sum of squared rates of being cut off."""
    players, tuning, danger = game.players, book.tuning, game.work.values
    x, y = players.x[i] + players.vx[i] * COMMITTED, players.y[i] + players.vy[i] * COMMITTED
    forward, horizon = speed * ahead(i), 1.0 / tuning.vision_seconds
    for lane in range(LANES):
        rate = _sideline_rate(lane, y, speed)
        danger[lane] = horizon * horizon + rate * rate
    feared = tuning.scramble_fear if is_wary else tuning.feared_pace
    blocked_threat = tuning.scramble_blocked_threat if is_wary else tuning.blocked_threat
    first = first_opponent(i)
    for j in range(first, first + SIDE):
        dx = players.x[j] + players.vx[j] * COMMITTED - x
        dy = players.y[j] + players.vy[j] * COMMITTED - y
        is_free = (players.rival[j] < 0) & (game.situation.tick >= players.stumble_until[j])
        chase = players.top_speed[j] * feared if is_free else tuning.blocked_speed
        if is_wary and is_free:  # a man who is already coming for him will not slow down
            closing = -(players.seen_vx[j] * dx + players.seen_vy[j] * dy) * per_length(dx, dy)
            chase = max(chase, tuning.closing_fear * closing)
        reach, weight = (FREE_REACH, 1.0) if is_free else (BLOCKED_REACH, blocked_threat)
        for lane in range(LANES):
            rate = catch_rate(
                dx, dy, forward * LANE_FORWARD[lane], speed * LANE_ACROSS[lane], chase, reach
            )
            danger[lane] += weight * rate * rate


@inlined
def _to_goal(game: Game, i: int) -> float:
    return GOAL_LINE - game.players.x[i] if i < SIDE else game.players.x[i]


@inlined
def _would_step_out(game: Game, book: Book, i: int, apart: float) -> bool:
    """Whether the sideline is worth more than what is left of the run, with a tackler that near."""
    room = HALF_WIDTH - abs(game.players.y[i])
    if apart > room + MOVE_RANGE or room > worth_of_sideline(game, book.tuning, i):
        return False
    is_short = i < SIDE and game.players.x[i] < scrimmage(game) + yards_needed(game, book)
    return not is_short and _to_goal(game, i) > WORTH_THE_FIGHT


@inlined
def _use_moves(game: Game, book: Book, i: int) -> None:
    players = game.players
    if game.situation.tick < game.intents.steer_until[i]:
        return
    j, apart = nearest(players, free_opponents(game, i), players.x[i], players.y[i])
    if _would_step_out(game, book, i, apart):
        top = players.top_speed[i]
        want(game, i, top * ahead(i) * STEPPING_OUT, top * sign(players.y[i]))
        return
    if apart > MOVE_RANGE:
        return
    if _to_goal(game, i) < DIVE_YARDS:
        begin_move(game, book, i, Move.DIVE.value, 0)
    elif (players.x[j] - players.x[i]) * ahead(i) > 1.0 and chance(
        game, book.tuning.juke_rate * players.skill[i]
    ):
        begin_move(game, book, i, Move.JUKE.value, 0)


@kernel
def _best_lane(
    game: Game, book: Book, i: int, lean_x: float, lean_y: float, is_wary: bool
) -> tuple[int, float]:
    """The lane that gains most, with a lean toward one way added, and that sum."""
    players, tuning = game.players, book.tuning
    speed, forward, to_goal = (
        players.top_speed[i] * tuning.expected_pace,
        ahead(i),
        _to_goal(game, i),
    )
    _weigh_danger(game, book, i, speed, is_wary)
    worth, y = game.work.values, players.y[i] + players.vy[i] * COMMITTED
    is_past_line = i >= SIDE or players.x[i] > scrimmage(game)
    sideline = worth_of_sideline(game, tuning, i) if is_past_line else 0.0
    for lane in range(LANES):
        free = 1.0 / math.sqrt(worth[lane])
        seconds, out = free + tuning.fall_forward_seconds, _sideline_rate(lane, y, speed) * free
        gain = min(LANE_FORWARD[lane] * speed * seconds, to_goal + WELL_IN * LANE_FORWARD[lane])
        gain += sideline * out * out  # the share of his danger that is the sideline
        worth[lane] = gain + LANE_FORWARD[lane] * forward * lean_x + LANE_ACROSS[lane] * lean_y
    best, best_worth = 0, -FAR
    for lane in range(LANES):
        if worth[lane] > best_worth:
            best, best_worth = lane, worth[lane]
    return best, best_worth


@kernel
def room(game: Game, book: Book, i: int) -> float:
    """Yards past the line that he expects to make, if he takes off now."""
    players, tuning = game.players, book.tuning
    lean_x, lean_y = players.vx[i] * tuning.head_start, players.vy[i] * tuning.head_start
    _, gain = _best_lane(game, book, i, lean_x, lean_y, True)
    return gain + tuning.scramble_yards + (players.x[i] - scrimmage(game)) * ahead(i)


@kernel
def carry(game: Game, book: Book, i: int) -> None:
    players, intents, tuning = game.players, game.intents, book.tuning
    # He leans toward the way he is already going and, until he is through the line, to the hole.
    lean_x, lean_y = players.vx[i] * tuning.momentum_lean, players.vy[i] * tuning.momentum_lean
    step = current_step(game, book, i)
    is_called = step.action == Action.CARRY or step.action == Action.SCRAMBLE
    if is_called and step.aimed and players.x[i] < scrimmage(game) - AT_THE_LINE:
        hole_x, hole_y = unit(
            max(intents.goal_x[i] - players.x[i], 1.0), intents.goal_y[i] - players.y[i]
        )
        lean_x, lean_y = lean_x + hole_x * tuning.hole_lean, lean_y + hole_y * tuning.hole_lean
    lane, _ = _best_lane(game, book, i, lean_x, lean_y, False)
    top = players.top_speed[i]
    want(game, i, top * ahead(i) * LANE_FORWARD[lane], top * LANE_ACROSS[lane])
    _use_moves(game, book, i)
