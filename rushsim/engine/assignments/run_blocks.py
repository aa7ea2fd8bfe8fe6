"""Whom each blocker takes on a run or a return. Teammates bid for a man, and the nearer wins."""

from rushsim.engine.basics.geometry import FAR, UNRANKED, ahead, length, ranked, winner
from rushsim.engine.basics.sides import opponents, player
from rushsim.engine.behaviours.blocks import guarded_spot
from rushsim.engine.jit import inlined
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import NOBODY, PLAYERS, f32

LOOK_AHEAD = f32(0.5)  # s of an opponent's run that he allows for
CHANGE_OF_MIND = f32(0.7)  # yd
PER_YARD_FROM_BALL = f32(0.4)  # yd farther that he would go for a man a yard nearer the ball
PER_YARD_BEHIND = f32(1.5)  # and for one whom the ball has not left a yard behind
TAKEN = f32(7)  # and for a man of his own
CLAIM_TICKS = 5


@inlined
def pick_man(game: Game, i: int, x: float, y: float, limit: float) -> int:
    """The opponent short of `limit` who is nearest to (x, y) and to the ball, and his to take."""
    players, work, tick = game.players, game.work, game.situation.tick
    ball_x, ball_y = guarded_spot(game, i)
    forward, current, best = ahead(i), game.intents.blocks[i], UNRANKED
    targets = opponents(i) & ~game.schedule.left_alone
    for j in range(PLAYERS):
        to_x = players.x[j] + LOOK_AHEAD * players.seen_vx[j]
        to_y = players.y[j] + LOOK_AHEAD * players.seen_vy[j]
        claim = length(to_x - x, to_y - y) + (0.0 if j == current else CHANGE_OF_MIND)
        is_claimed = (
            (work.claim[j] != i) & (work.claim_until[j] > tick) & (work.claim_cost[j] <= claim)
        )
        work.values[j] = FAR if is_claimed else claim
        cost = claim + PER_YARD_FROM_BALL * length(to_x - ball_x, to_y - ball_y)
        cost += TAKEN if is_claimed | (players.rival[j] >= 0) else 0.0
        cost += PER_YARD_BEHIND * max((ball_x - to_x) * forward, 0.0)
        rank = ranked(cost, j)
        best = min(best, rank if (targets >> j & 1 == 1) & (to_x < limit) else UNRANKED)
    if best == UNRANKED:
        return NOBODY
    j = winner(best)
    if work.values[j] < FAR:
        owner = player(work.claim[j])
        if owner != i and game.intents.blocks[owner] == j and players.rival[owner] < 0:
            game.intents.blocks[owner] = NOBODY
            game.schedule.due |= 1 << owner  # he picks again at once
        work.claim[j], work.claim_cost[j], work.claim_until[j] = (
            i,
            work.values[j],
            tick + CLAIM_TICKS,
        )
    return j
