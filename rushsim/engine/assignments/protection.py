"""Whom each pass blocker takes: the most dangerous rusher first, and then double teams."""

from rushsim.engine.assignments.matching import BARRED, match_up
from rushsim.engine.basics.geometry import gap, gap_to, length, scrimmage
from rushsim.engine.basics.possession import thrower
from rushsim.engine.basics.sides import first_in, slot_of
from rushsim.engine.jit import kernel
from rushsim.engine.model.codes import Action
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import NOBODY, SIDE, f32

LOOK_AHEAD = f32(0.7)  # s of a defender's run that tell whether he is coming
COMING_DEPTH = f32(2)  # yd past the line, inside which he then is
COMING_WIDTH = f32(11)  # yd to each side of the passer
MEETING = f32(0.3)  # share of the way from a rusher to the passer at which he is met
BEATEN = f32(1.5)  # yd by which a rusher must be nearer the passer to be out of a blocker's reach
CHANGE_OF_MIND = f32(1)  # yd
HELP_RANGE = f32(3.5)  # yd that a blocker goes to double a man
SLIDE = f32(0.5)  # share of the way to his step's point from which a blocker measures


@kernel
def assign_protection(game: Game) -> None:
    passer = thrower(game)
    players, intents, work, takers, rushers = game.players, game.intents, game.work, 0, 0
    for i in range(SIDE):
        takers |= ((intents.action[i] == Action.PROTECT) & (players.rival[i] < 0)) << i
    if not takers:
        return
    passer_x, passer_y, line = players.x[passer], players.y[passer], scrimmage(game)
    for k in range(SIDE):
        j = SIDE + k
        x = players.x[j] + LOOK_AHEAD * players.seen_vx[j]
        y = players.y[j] + LOOK_AHEAD * players.seen_vy[j]
        is_coming = x <= line + COMING_DEPTH and abs(y - passer_y) <= COMING_WIDTH
        if not is_coming or game.schedule.left_alone >> j & 1:
            continue
        is_blocked, left = players.rival[j] >= 0, gap(players, j, passer)
        rushers |= 1 << k
        work.order[k] = length(x - passer_x, y - passer_y) + (COMING_WIDTH if is_blocked else 0.0)
        x, y = x + MEETING * (passer_x - x), y + MEETING * (passer_y - y)
        costs, farthest = work.costs[k], HELP_RANGE if is_blocked else BARRED
        for i in range(SIDE):
            from_y = players.y[i] + SLIDE * (intents.goal_y[i] - game.situation.across)
            cost = length(players.x[i] - x, from_y - y)
            cost += 0.0 if intents.blocks[i] == j else CHANGE_OF_MIND
            is_lost = gap_to(players, i, passer_x, passer_y) > left + BEATEN
            is_lost |= game.situation.tick < players.stumble_until[i]
            costs[i] = BARRED if is_lost | (cost > farthest) else cost
    for i in range(SIDE):
        intents.blocks[i] = NOBODY if takers >> i & 1 else intents.blocks[i]
    rushers = match_up(work, rushers, takers)
    while rushers:
        k = slot_of(first_in(rushers))
        rushers &= rushers - 1
        intents.blocks[slot_of(work.taker[k])] = SIDE + k
