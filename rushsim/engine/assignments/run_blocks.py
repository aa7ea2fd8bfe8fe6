"""Whom each blocker takes on a run or a return.

The front is shared out together. Beyond it teammates bid for a man, and the nearer wins.
"""

from rushsim.engine.assignments.matching import BARRED, match_up
from rushsim.engine.basics.geometry import FAR, UNRANKED, ahead, length, ranked, scrimmage, winner
from rushsim.engine.basics.sides import first_in, opponents, player, slot_of
from rushsim.engine.basics.steps import current_step
from rushsim.engine.behaviours.blocks import guarded_spot
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import NOBODY, PLAYERS, SIDE, f32

LOOK_AHEAD = f32(0.5)  # s of an opponent's run that he allows for
CHANGE_OF_MIND = f32(0.7)  # yd
PER_YARD_FROM_BALL = f32(0.4)  # yd farther that he would go for a man a yard nearer the ball
PER_YARD_BEHIND = f32(1.5)  # and for one whom the ball has not left a yard behind
TAKEN = f32(7)  # and for a man of his own
CLAIM_TICKS = 5
FRONT_SECONDS = f32(0.7)  # of a defender's run that tell whether he is part of the front
FRONT_DEPTH, FRONT_WIDTH = f32(2.5), f32(6)  # yd past the line, and to each side of the ball
AIM_SHARE = f32(0.3)  # of the way to his step's point, from which a blocker measures


@inlined
def _claim(game: Game, i: int, j: int, cost: float) -> None:
    work = game.work
    work.claim[j], work.claim_cost[j], work.claim_until[j] = (
        i,
        cost,
        game.situation.tick + CLAIM_TICKS,
    )


@inlined
def has_front_man(game: Game, i: int) -> bool:
    """Whether `assign_front` gave him his man. Nobody can outbid him."""
    j, work = player(game.intents.blocks[i]), game.work
    return (
        work.claim[j] == i
        and work.claim_cost[j] == 0.0
        and work.claim_until[j] > game.situation.tick
    )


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
        _claim(game, i, j, work.values[j])
    return j


@kernel
def assign_front(game: Game, book: Book) -> None:
    """Until the hand-off, the defender who is about to be nearest the ball gets a blocker first."""
    players, intents, work, ball = game.players, game.intents, game.work, game.ball
    takers, front = 0, 0
    for i in range(SIDE):
        if intents.action[i] == Action.BLOCK and players.rival[i] < 0:
            step = current_step(game, book, i)
            is_up = game.situation.tick >= players.stumble_until[i]
            takers |= (is_up and (step.foe < 0 or step.leaves) and step.man < 0) << i
            aim = AIM_SHARE * (intents.goal_y[i] - players.y[i]) if step.aimed else 0.0
            work.values[i] = players.y[i] + aim
    if not takers:
        return
    for k in range(SIDE):
        j = SIDE + k
        x = players.x[j] + FRONT_SECONDS * players.seen_vx[j]
        y = players.y[j] + FRONT_SECONDS * players.seen_vy[j]
        is_near = x <= scrimmage(game) + FRONT_DEPTH and abs(y - ball.y) < FRONT_WIDTH
        if not is_near or players.rival[j] >= 0 or game.schedule.left_alone >> j & 1:
            continue
        front, work.order[k] = front | 1 << k, length(x - ball.x, y - ball.y)
        for i in range(SIDE):
            cost = length(players.x[i] - x, work.values[i] - y)
            cost += 0.0 if intents.blocks[i] == j else CHANGE_OF_MIND
            work.costs[k][i] = BARRED if cost > book.tuning.pick_up_yards else cost
    front = match_up(work, front, takers)
    for i in range(SIDE):  # whoever loses his man looks for another
        if takers >> i & 1 and intents.blocks[i] >= 0 and front >> slot_of(intents.blocks[i]) & 1:
            intents.blocks[i] = NOBODY
    while front:
        k = slot_of(first_in(front))
        front &= front - 1
        i = slot_of(work.taker[k])
        intents.blocks[i] = SIDE + k
        _claim(game, i, player(SIDE + k), 0.0)
