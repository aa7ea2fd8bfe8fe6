"""The game's random stream: SplitMix64, restarted for each down from the seed and its number."""

import numpy as np

from rushsim.engine.jit import inlined
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import f32

# Separate streams, so that who makes the calls does not change the dice of the play.
TOSS, CALLS, PLAY = 0, 1, 3

_STRIDE = np.uint64(0x9E3779B97F4A7C15)
_FIRST, _SECOND = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
ORDINARY_SKILL = f32(0.75)


@inlined
def _draw(game: Game) -> np.uint64:
    z = np.uint64(game.rolls.dice) + _STRIDE
    game.rolls.dice = z  # type: ignore[assignment]
    z = (z ^ (z >> np.uint64(30))) * _FIRST
    z = (z ^ (z >> np.uint64(27))) * _SECOND
    return z ^ (z >> np.uint64(31))


@inlined
def reseed(game: Game, stream: int) -> None:
    game.rolls.dice = game.situation.play_id * 4 + stream
    game.rolls.dice = _draw(game) ^ game.seed  # type: ignore[assignment]


@inlined
def uniform(game: Game) -> float:
    return f32(np.int32(_draw(game) >> np.uint64(40))) * 2.0**-24  # type: ignore[arg-type]


@inlined
def chance(game: Game, probability: float) -> bool:
    return uniform(game) < probability


@inlined
def normal(game: Game) -> float:
    """Mean 0 and deviation 1, as a sum of four uniform parts: cheap, and never past 3.5."""
    bits = np.int64(_draw(game))
    total = (bits & 0xFFFF) + (bits >> 16 & 0xFFFF) + (bits >> 32 & 0xFFFF) + (bits >> 48 & 0xFFFF)
    return (f32(total) - 131070.0) * (3.0**0.5 / 65536.0)  # type: ignore[arg-type, no-any-return]


@inlined
def clumsiness(skill: float) -> float:
    """The factor on a player's errors: 1 at an ordinary skill."""
    return 1.0 + ORDINARY_SKILL - skill


@inlined
def about_one(game: Game, width: float) -> float:
    return 1.0 + width * (uniform(game) - 0.5)
