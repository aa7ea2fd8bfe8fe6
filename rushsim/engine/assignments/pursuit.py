"""Who has contain on a runner, and who is the last man."""

from rushsim.engine.assignments.matching import FARTHEST
from rushsim.engine.basics.geometry import (
    UNRANKED,
    ahead,
    free_opponents,
    nearest,
    ranked,
    sign,
    winner,
)
from rushsim.engine.basics.leverage import HEADING
from rushsim.engine.basics.sides import first_opponent
from rushsim.engine.jit import kernel
from rushsim.engine.model.codes import Pursuit
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import PASSER, SIDE, f32

LEFT_BEHIND = f32(1)  # yd behind the runner from which a defender can no longer turn him in
OFF_TO_THE_SIDE = f32(1.5)  # yd of a defender's depth that each yard to the side takes away


@kernel
def assign_pursuit(game: Game, runner: int) -> None:
    """Of those who chase a runner, one turns him in from the side that he makes for."""
    players, intents = game.players, game.intents
    forward, first, free = ahead(runner), first_opponent(runner), free_opponents(game, runner)
    x, y = players.x[runner], players.y[runner]
    outward = sign(y + HEADING * players.seen_vy[runner] - players.stance_y[PASSER])
    deepest, outside = UNRANKED, 0
    for k in range(SIDE):
        j = first + k
        lead = (players.x[j] - x) * forward
        rank = ranked(FARTHEST - lead + OFF_TO_THE_SIDE * abs(players.y[j] - y), j)
        deepest = min(deepest, rank if (free >> j & 1 == 1) & (lead > 0.0) else UNRANKED)
        outside |= ((lead > -LEFT_BEHIND) & ((players.y[j] - y) * outward > 0.0)) << j
        intents.pursuit[j] = Pursuit.INSIDE_OUT
    if outside & free:
        intents.pursuit[nearest(players, outside & free, x, y)[0]] = Pursuit.CONTAIN
    game.ball.is_in_the_clear = deepest == UNRANKED
    if deepest < UNRANKED:
        intents.pursuit[winner(deepest)] = Pursuit.LAST_MAN
