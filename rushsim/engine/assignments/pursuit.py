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
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.codes import Pursuit, Unit
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import NOBODY, PASSER, SIDE, f32

LEFT_BEHIND = f32(1)  # yd behind the runner from which a defender can no longer turn him in
OFF_TO_THE_SIDE = f32(1.5)  # yd of a defender's depth that each yard to the side takes away
KICK_SAFETIES = 2  # who play as last men against a return, since a kicker is not enough


@inlined
def _deepest(game: Game, runner: int, chasers: int) -> int:
    """Who of them is best placed between the runner and the goal, or NOBODY."""
    players, first, best = game.players, first_opponent(runner), UNRANKED
    for j in range(first, first + SIDE):
        lead = (players.x[j] - players.x[runner]) * ahead(runner)
        rank = ranked(FARTHEST - lead + OFF_TO_THE_SIDE * abs(players.y[j] - players.y[runner]), j)
        best = min(best, rank if (chasers >> j & 1 == 1) & (lead > 0.0) else UNRANKED)
    return winner(best) if best < UNRANKED else NOBODY


@kernel
def assign_pursuit(game: Game, runner: int) -> None:
    """Of those who chase a runner, one turns him in from the side that he makes for."""
    players, intents = game.players, game.intents
    forward, first, free = ahead(runner), first_opponent(runner), free_opponents(game, runner)
    x, y, outside = players.x[runner], players.y[runner], 0
    outward = sign(y + HEADING * players.seen_vy[runner] - players.stance_y[PASSER])
    for j in range(first, first + SIDE):
        lead = (players.x[j] - x) * forward
        outside |= ((lead > -LEFT_BEHIND) & ((players.y[j] - y) * outward > 0.0)) << j
        intents.pursuit[j] = Pursuit.INSIDE_OUT
    if outside & free:
        intents.pursuit[nearest(players, outside & free, x, y)[0]] = Pursuit.CONTAIN
    game.ball.is_in_the_clear = True
    for _ in range(1 if game.situation.unit == Unit.SCRIMMAGE else KICK_SAFETIES):
        j = _deepest(game, runner, free)
        if j >= 0:
            intents.pursuit[j], game.ball.is_in_the_clear = Pursuit.LAST_MAN, False
            free &= ~(1 << j)
