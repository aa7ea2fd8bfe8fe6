"""Ending blocks."""

from rushsim.engine.jit import inlined, kernel, lowest_bit
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import (
    EVERYONE,
    NOBODY,
)


@inlined
def release(game: Game, blocker: int) -> None:
    """End his block."""
    players = game.players
    rival = players.rival[blocker]
    players.rival[blocker] = players.rival[rival] = NOBODY
    players.blocking &= ~(1 << blocker)
    game.intents.blocks[blocker] = NOBODY
    game.schedule.alert |= 1 << blocker | 1 << rival


@kernel
def release_all(game: Game) -> None:
    while game.players.blocking:
        release(game, lowest_bit(game.players.blocking))
    for i in range(len(game.intents.blocks)):
        game.intents.blocks[i] = NOBODY
    game.schedule.alert = EVERYONE


@kernel
def disengage(game: Game, i: int) -> None:
    """End the block that he is in, on either end of it."""
    rival = game.players.rival[i]
    game.intents.blocks[i] = NOBODY
    if rival >= 0:
        release(game, i if game.players.blocking >> i & 1 else rival)
