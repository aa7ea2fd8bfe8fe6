"""Where a defender stands against a receiver."""

from rushsim.engine.basics.steps import is_blocking_action
from rushsim.engine.jit import inlined
from rushsim.engine.model.state import Game, Players
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import f32

CARRY_ON = f32(1.1)  # s for which both keep their speeds, before either can do much about it
TO_THE_SIDE = f32(0.5)  # yd of his lead that each yard to the side takes away
HEADING = f32(0.7)  # s of a runner's course that the defense allows for


@inlined
def outpaced(players: Players, i: int, r: int) -> float:
    """Yards a second by which the receiver is faster."""
    return max(players.top_speed[r] - players.top_speed[i], 0.0)


@inlined
def on_top(players: Players, tuning: Tuning, i: int, r: int) -> float:
    """Yards by which he would win a race downfield that began now; below 0 he is beaten."""
    lead = players.x[i] - players.x[r] + CARRY_ON * (players.vx[i] - players.seen_vx[r])
    aside = players.y[i] - players.y[r] + CARRY_ON * (players.vy[i] - players.seen_vy[r])
    return lead - TO_THE_SIDE * abs(aside) - tuning.mismatch_cushion * outpaced(players, i, r)


@inlined
def is_blocking(game: Game, r: int) -> bool:
    """Whether a receiver can be seen to have set himself to block."""
    is_own_man = game.situation.tick >= game.intents.steer_until[r]
    return is_blocking_action(game.intents.action[r]) & is_own_man | (game.players.rival[r] >= 0)
