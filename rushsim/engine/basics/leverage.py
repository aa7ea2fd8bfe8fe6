"""Where a defender stands against a receiver."""

from rushsim.engine.basics.formation import is_wildcat, squeezed
from rushsim.engine.basics.geometry import clamp, scrimmage
from rushsim.engine.basics.steps import is_blocking_action
from rushsim.engine.jit import inlined
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action
from rushsim.engine.model.state import Game, Players
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import PASSER, SIDE, f32

CARRY_ON = f32(1.1)  # s for which both keep their speeds, before either can do much about it
NOTICEABLY_FASTER, MOST_RESPECTED = f32(0.15), f32(0.5)  # yd/s of a back over a deep man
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


@inlined
def support_line(game: Game, book: Book, i: int, depth: float) -> float:
    """The x to which a deep man comes up against a run.

    He stays deeper for a wildcat, a faster back or two backs, since he cannot make up a wrong step.
    """
    faster, backs = 0.0, 0
    for r in range(SIDE):
        may_carry = (r == game.ball.shown) | (game.intents.action[r] == Action.TAKE)
        faster = max(faster, outpaced(game.players, i, r) if may_carry else 0.0)
        backs += may_carry & (r != PASSER)
    depth += book.tuning.misdirection_depth if backs > 1 else 0.0
    depth += book.tuning.speed_respect * clamp(faster - NOTICEABLY_FASTER, 0.0, MOST_RESPECTED)
    depth += book.tuning.wildcat_depth if is_wildcat(game, book) else 0.0
    return scrimmage(game) + squeezed(game, depth)
