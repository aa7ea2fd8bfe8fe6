"""Distances, directions and the arithmetic of a foot race."""

import math
from typing import cast

import numpy as np

from rushsim.engine.basics.sides import opponents
from rushsim.engine.jit import inlined
from rushsim.engine.model.state import Game, Players
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import END_ZONE, GOAL_LINE, HALF_WIDTH, PLAYERS, SIDE, TICK, f32

FAR = f32(1e6)
UNRANKED = cast(int, np.int32(1 << 30))
RANK_BITS = 4  # enough to number the players
RANK_SCALE, WORST_COST = f32(2048), f32(30000)
TOUCHING = f32(0.05)  # yd2: keeps a rate finite for a chaser who is already there
TOE_ROOM = f32(0.5)  # yd inside the lines that a player needs


@inlined
def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


@inlined
def length(x: float, y: float) -> float:
    """Never zero, so it is safe to divide by."""
    return math.sqrt(x * x + y * y + 1e-8)


@inlined
def per_length(x: float, y: float) -> float:
    """One over the length, written so that the root and the division can run side by side."""
    square = x * x + y * y + 1e-8
    return math.sqrt(square) * (1.0 / square)


@inlined
def unit(x: float, y: float) -> tuple[float, float]:
    scale = per_length(x, y)
    return x * scale, y * scale


@inlined
def sign(value: float) -> float:
    return 1.0 if value >= 0.0 else -1.0


@inlined
def whole(value: float) -> int:
    """The nearest whole number."""
    return int(np.floor(value + 0.5))


@inlined
def ticks_in(seconds: float) -> int:
    return whole(seconds / TICK)


@inlined
def gap(players: Players, i: int, j: int) -> float:
    return length(players.x[i] - players.x[j], players.y[i] - players.y[j])


@inlined
def gap_to(players: Players, i: int, x: float, y: float) -> float:
    return length(players.x[i] - x, players.y[i] - y)


@inlined
def ahead(i: int) -> float:
    """The direction in x of the goal that this player's side attacks."""
    return 1.0 if i < SIDE else -1.0


@inlined
def scrimmage(game: Game) -> float:
    return f32(game.situation.yardline)


@inlined
def in_bounds(x: float, y: float, margin: float) -> tuple[float, float]:
    """The nearest point that is at least `margin` inside the lines."""
    return (
        clamp(x, margin - END_ZONE, GOAL_LINE + END_ZONE - margin),
        clamp(y, margin - HALF_WIDTH, HALF_WIDTH - margin),
    )


@inlined
def is_out(x: float, y: float) -> bool:
    return abs(y) > HALF_WIDTH or x < -END_ZONE or x > GOAL_LINE + END_ZONE


@inlined
def closest_pass(x: float, y: float, dx: float, dy: float) -> float:
    """How near to the origin a point comes on its way from (x, y) by (dx, dy)."""
    along = clamp(-(x * dx + y * dy) / (dx * dx + dy * dy + 1e-8), 0.0, 1.0)
    return length(x + dx * along, y + dy * along)


@inlined
def passes_within(x: float, y: float, dx: float, dy: float, radius: float) -> bool:
    """Whether `closest_pass` is under the radius, with no root or division to wait for."""
    outside, closing, sweep = x * x + y * y - radius * radius, -(x * dx + y * dy), dx * dx + dy * dy
    is_grazing = (closing > 0.0) & (closing < sweep) & (closing * closing > sweep * outside)
    return (outside < 0.0) | (outside + sweep < 2.0 * closing) | is_grazing


@inlined
def coasting(tuning: Tuning, seconds: float) -> float:
    """How much of that time a player's old velocity rules, before a new one takes over."""
    return tuning.momentum_seconds * seconds / (tuning.momentum_seconds + seconds)


@inlined
def yards_short(
    players: Players, tuning: Tuning, i: int, x: float, y: float, wait: float, seconds: float
) -> float:
    """How far he would still be from the point, if he went on for `wait` and then ran for it.

    The passer asks this of every defender, and a defender of himself once the ball is thrown.
    """
    coast = coasting(tuning, seconds)
    apart = gap_to(
        players, i, x - players.vx[i] * (wait + coast), y - players.vy[i] * (wait + coast)
    )
    return apart - players.top_speed[i] * (seconds - coast)


@inlined
def catch_rate(x: float, y: float, vx: float, vy: float, speed: float, reach: float) -> float:
    """One over the seconds that a chaser at (x, y) from a runner needs to cut him off; 0 is never.

    The runner keeps velocity (vx, vy). The reciprocal stays finite and adds up over chasers.
    """
    room = max(x * x + y * y - reach * reach, TOUCHING)
    closing = x * vx + y * vy + speed * reach
    slack = closing * closing - (vx * vx + vy * vy - speed * speed) * room
    rate = (closing + math.sqrt(max(slack, 0.0))) * (1.0 / room)
    return max(rate, 0.0) if slack >= 0.0 else 0.0


@inlined
def ranked(cost: float, k: int) -> int:
    """A cost with a number under 16 in its low bits, so that one vector minimum finds both."""
    return np.int32(np.int32(clamp(cost, 0.0, WORST_COST) * RANK_SCALE) << RANK_BITS | k)  # type: ignore[return-value]


@inlined
def winner(rank: int) -> int:
    """The number that was `ranked`."""
    return rank & ((1 << RANK_BITS) - 1)


@inlined
def cost_of(rank: int) -> float:
    return f32(rank >> RANK_BITS) / RANK_SCALE


@inlined
def nearest(players: Players, candidates: int, x: float, y: float) -> tuple[int, float]:
    """Who in a mask of players is nearest to a point, and how far; FAR if the mask is empty."""
    best = UNRANKED
    for j in range(PLAYERS):
        dx, dy = players.x[j] - x, players.y[j] - y
        rank = ranked(dx * dx + dy * dy, j)
        best = min(best, rank if candidates >> j & 1 else UNRANKED)
    return winner(best), math.sqrt(cost_of(best)) if best < UNRANKED else FAR


@inlined
def free_opponents(game: Game, i: int) -> int:
    """Mask of his opponents who are neither blocked nor stumbling."""
    players, free = game.players, 0
    for j in range(PLAYERS):
        free |= ((players.rival[j] < 0) & (game.situation.tick >= players.stumble_until[j])) << j
    return free & opponents(i)


@inlined
def closing_speed(error: float, gain: float, braking: float) -> float:
    """The speed at which to mend an error, so that he can still stop when it is mended."""
    size = abs(error)
    return sign(error) * min(gain * size, math.sqrt(2.0 * braking * size))
