"""What the defense makes of each man who may get the ball."""

from rushsim.engine.assignments.alignment import WING_DEPTH
from rushsim.engine.basics.formation import BOX_HALF_WIDTH
from rushsim.engine.basics.geometry import clamp, in_bounds, scrimmage
from rushsim.engine.basics.leverage import is_blocking
from rushsim.engine.jit import inlined
from rushsim.engine.model.codes import Action, Look
from rushsim.engine.model.state import Game
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import PASSER, SIDE, f32

RELEASE_SPEED = f32(1.5)  # yd/s: at which a man in the box is seen to be going out
FLARE_SPEED = f32(3.5)  # yd/s at which a back who may get the ball counts as a receiver
STEM_SPEED = f32(2.5)  # yd/s upfield at which a receiver is taken to be going deep
SHORT, DEEP = f32(4), f32(12)  # yd: the depths between which a threat turns from short to deep
GETTING_OFF_TICKS = 7  # until which a receiver who has not moved is no decoy
# Picks go by depth, but these threats come this many yards after the routes.
DECOY_ORDER, BACK_ORDER, WIDE_BLOCKER_ORDER = f32(30), f32(60), f32(90)
LOITERER_ORDER, BLOCKER_ORDER = f32(120), f32(150)


@inlined
def sort_receivers(game: Game) -> tuple[int, int]:
    """The receivers who are running routes, and those who stand about outside the backfield."""
    players, line, routes, decoys = game.players, scrimmage(game), 0, 0
    is_early = game.situation.tick < GETTING_OFF_TICKS
    for r in range(SIDE):
        action, x = game.intents.action[r], players.x[r]
        vx, vy = players.seen_vx[r], players.seen_vy[r]
        is_wide = abs(players.y[r] - players.stance_y[PASSER]) > BOX_HALF_WIDTH
        is_out = is_wide | (x > line)
        least = RELEASE_SPEED if is_out | (action != Action.TAKE) else FLARE_SPEED
        is_going = vx * vx + vy * vy > least * least
        is_going |= (x > line + SHORT) | is_early & (is_out | (x > line - WING_DEPTH))
        is_busy = is_blocking(game, r) & ((x < line + DEEP) | (players.rival[r] >= 0))
        routes |= (is_going & (not is_busy)) << r
        # A wide man who only sets himself to block may yet run by.
        decoys |= (is_out & (not is_busy) | is_wide & (players.rival[r] < 0)) << r
    carrier = 1 << game.ball.shown if game.ball.look == Look.RUN else 0
    receivers = players.eligible & ~players.stepped_out & ~carrier
    return routes & receivers, decoys & receivers & ~routes


@inlined
def feared_spot(game: Game, tuning: Tuning, r: int) -> tuple[float, float]:
    """Where the defense fears that he will soon be."""
    players, seconds, vx = game.players, tuning.coverage_seconds, game.players.seen_vx[r]
    if r == PASSER:
        x = max(players.x[r] + vx * seconds, scrimmage(game)) + SHORT
    else:
        if game.situation.tick < GETTING_OFF_TICKS and not is_blocking(game, r):
            vx = max(vx, STEM_SPEED)
        burst = tuning.feared_burst * clamp(vx / STEM_SPEED, 0.0, 1.0)
        x = players.x[r] + (vx + burst * (1.0 - vx / players.top_speed[r])) * seconds
    return in_bounds(max(x, scrimmage(game)), players.y[r] + players.seen_vy[r] * seconds, 1.0)


@inlined
def later_by(game: Game, r: int, routes: int, decoys: int) -> float:
    """How many yards after the routes this receiver comes in the order of picks."""
    if routes >> r & 1:
        return 0.0
    if is_blocking(game, r):
        return WIDE_BLOCKER_ORDER if decoys >> r & 1 else BLOCKER_ORDER
    return DECOY_ORDER if decoys >> r & 1 else BACK_ORDER
