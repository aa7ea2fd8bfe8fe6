"""The passer's feet, and his sense of the rush."""

from rushsim.engine.basics.dice import chance, clumsiness
from rushsim.engine.basics.formation import is_last_chance
from rushsim.engine.basics.geometry import (
    UNRANKED,
    cost_of,
    free_opponents,
    gap,
    gap_to,
    length,
    nearest,
    ranked,
    scrimmage,
    sign,
    ticks_in,
    winner,
)
from rushsim.engine.basics.possession import thrower, tuck
from rushsim.engine.basics.sides import player, slot_of
from rushsim.engine.basics.steps import start_action
from rushsim.engine.behaviours.carrying import carry
from rushsim.engine.behaviours.openness import lead, most_open
from rushsim.engine.behaviours.reading import sees
from rushsim.engine.behaviours.running import FLAT_OUT, run_at, stand, want, watch
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, Duty, Happening, KickKind, PlayType, Unit
from rushsim.engine.model.log import note
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import (
    ANYONE,
    DEFENSE_MASK,
    GOAL_LINE,
    NOBODY,
    PASSER,
    PLAYERS,
    SIDE,
    f32,
)

FELT = f32(1.8)  # yd within which he feels a rusher whom he cannot see
BLIND_SIDE = f32(1)  # yd behind him from which he cannot
CROWDED = f32(4)  # yd within which he edges away from a rusher who is still blocked
CLIMB_DEPTH = f32(4.5)  # yd behind the line, up to which he steps, and back to which he drops
GIVING_GROUND = f32(0.25)  # share of his speed that goes backward when he is flushed
BACK_FOR_ACROSS = f32(0.5)  # share of that which he takes from his speed across
DODGE_SECONDS = f32(0.5)  # of their two courses that he allows for, in picking a side
STRIDE = f32(1.3)  # yd/s: at which he steps into a throw
GATHERING = f32(0.6)  # share of his speed that he keeps when he throws on the run
PATIENCE_TICKS = 15  # that he looks for a receiver after his plan has run out
SCRAMBLE_SECONDS = f32(0.6)  # from a rusher, at which he then runs
DETOUR = f32(1.5)  # yd that a rusher's way would lengthen if it led through a blocker who is on him
GOING_BY = f32(2)  # yd/s faster upfield than across, at which nobody jumps a route
BITING_RANGE = f32(12)  # yd from where the ball would come down


@inlined
def _is_in_the_way(game: Game, i: int, j: int) -> bool:
    """Whether the passer can count on this blocker to stop that rusher."""
    passer = thrower(game)
    players, room = game.players, gap(game.players, i, passer)
    is_between = room + gap(players, i, j) < gap(players, j, passer) + DETOUR
    return is_between and room > FELT and game.situation.tick >= players.stumble_until[i]


@kernel
def nearest_rusher(game: Game, book: Book) -> tuple[int, float]:
    """Of the rushers he knows of, who will reach him first, and in how many seconds."""
    passer = thrower(game)
    players, picked_up = game.players, 0
    x, y = players.x[passer], players.y[passer]
    for i in range(1, SIDE):
        j = game.intents.blocks[i]
        if j >= 0 and players.rival[i] < 0 and _is_in_the_way(game, i, player(j)):
            picked_up |= 1 << j
    free, best = free_opponents(game, passer) & ~picked_up, UNRANKED
    for j in range(PLAYERS):
        dx, dy = x - players.x[j], y - players.y[j]
        apart = length(dx, dy)
        closing = (players.seen_vx[j] - players.vx[passer]) * dx + (
            players.seen_vy[j] - players.vy[passer]
        ) * dy
        seconds = (apart - book.tuning.tackle_reach) / (
            max(closing / apart, 0.0) * book.tuning.rush_fear + book.tuning.rusher_burst
        )
        is_known = (free >> j & 1 == 1) & ((dx < BLIND_SIDE) | (apart < FELT))
        is_known |= (j >= SIDE) & (apart < book.tuning.collapse_yards)  # blocked or not
        rank = ranked(seconds, j)
        best = min(best, rank if is_known else UNRANKED)
    return winner(best), cost_of(best)


@kernel
def work_pocket(game: Game, book: Book) -> None:
    """Step up and away from the rush, and run from a rusher who has come free, eyes downfield."""
    passer = thrower(game)
    players, tuning = game.players, book.tuning
    x, y = players.x[passer], players.y[passer]
    j, seconds = nearest_rusher(game, book)
    if seconds < tuning.flush_seconds:
        is_behind = players.x[j] < x
        away = sign(y - players.y[j] + DODGE_SECONDS * (players.vy[passer] - players.seen_vy[j]))
        speed = tuning.flush_speed
        back = max(GIVING_GROUND, min(x - scrimmage(game) + CLIMB_DEPTH, 1.0))
        want(
            game,
            passer,
            speed * (1.0 if is_behind else -back),
            speed * away * (1.0 - BACK_FOR_ACROSS * back),
        )
    else:
        j, apart = nearest(players, DEFENSE_MASK, x, y)
        push = tuning.pocket_speed * max(1.0 - apart / CROWDED, 0.0) / apart
        climb = min(scrimmage(game) - CLIMB_DEPTH - x, 1.0) * tuning.climb_speed
        want(game, passer, climb + (x - players.x[j]) * push, (y - players.y[j]) * push)
    watch(game, passer, x + 1.0, y)


@kernel
def wind_up(game: Game, book: Book) -> None:
    """Settle on a receiver, turn to him and step into the throw."""
    passer = thrower(game)
    players, intents = game.players, game.intents
    if intents.action[passer] != Action.THROW:
        stand(game, passer)
        return
    r = pick_receiver(game, book)
    x, y = (players.x[r], players.y[r]) if r >= 0 else (GOAL_LINE, players.y[passer])
    watch(game, passer, x, y)
    stride = STRIDE * min(gap_to(players, passer, x, y) / book.tuning.full_stride_yards, 1.0)
    vx = GATHERING * players.vx[passer] + stride * intents.eyes_x[passer]
    want(game, passer, vx, GATHERING * players.vy[passer] + stride * intents.eyes_y[passer])


@inlined
def pick_receiver(game: Game, book: Book) -> int:
    """Whom the throw that he has begun is for, or NOBODY while nobody is looking."""
    passer = thrower(game)
    intents = game.intents
    if intents.man[passer] == ANYONE:
        game.work.judged = 0
        r, _ = most_open(game, book)
        if r == NOBODY:
            return NOBODY
        intents.man[passer] = r
    return intents.man[passer]


@kernel
def improvise(game: Game, book: Book) -> None:
    """His plan has run out with the ball in his hands."""
    passer = thrower(game)
    tick, game.work.judged = game.situation.tick, 0
    is_late = tick - game.intents.began[passer] > PATIENCE_TICKS
    if game.situation.unit == Unit.KICKOFF:
        start_action(game, book, passer, Action.KICK, KickKind.KICKOFF.value)
    elif tick < game.intents.hold_until[passer]:
        return
    elif most_open(game, book)[1] >= 0.0:
        start_action(game, book, passer, Action.THROW, ANYONE)
    elif is_late or nearest_rusher(game, book)[1] < SCRAMBLE_SECONDS:
        start_action(game, book, passer, Action.SCRAMBLE, NOBODY)


@kernel
def take_off(game: Game, book: Book) -> None:
    """Run. On a scramble he can still throw, and he does not tuck the ball until near the line."""
    passer = thrower(game)
    intents, tuning, game.work.judged = game.intents, book.tuning, 0
    is_pass = book.plays[intents.play[PASSER]].kind == PlayType.PASS
    is_deep = game.players.x[passer] < scrimmage(game) - tuning.tuck_depth
    if intents.action[passer] != Action.SCRAMBLE or not is_pass or not is_deep:
        tuck(game)
    elif game.situation.tick >= intents.hold_until[passer]:
        if most_open(game, book)[1] >= tuning.on_the_run_yards:
            start_action(game, book, passer, Action.THROW, ANYONE)
            return
        is_caught = nearest_rusher(game, book)[1] < tuning.bail_out_seconds
        if is_caught and not is_last_chance(game, book):
            start_action(game, book, passer, Action.THROW_AWAY, NOBODY)
            return
    carry(game, book, passer)


@kernel
def pump(game: Game, book: Book) -> None:
    """Feign a throw. Once a play, those near it who have no other man to cover may jump it."""
    players, work, passer = game.players, game.work, thrower(game)
    r = slot_of(game.intents.man[passer])
    stand(game, passer)
    watch(game, passer, players.x[r], players.y[r])
    if game.situation.tick == game.intents.began[passer]:
        note(game, Happening.PUMP_FAKE, passer, r, 0)
    if work.biting_until or players.vx[r] > abs(players.vy[r]) + GOING_BY:
        return
    work.biting_until = game.situation.tick + ticks_in(book.tuning.bite_seconds)
    x, y, _ = lead(game, book, r, 0.0)
    for j in range(SIDE, PLAYERS):
        is_near = players.x[j] > scrimmage(game) and gap_to(players, j, x, y) < BITING_RANGE
        is_watching = is_near and sees(players, j, players.x[passer], players.y[passer])
        is_free = game.intents.duty[j] != Duty.COVER or game.intents.charge[j] == r
        if (
            is_watching
            and is_free
            and chance(game, book.tuning.bite_chance * clumsiness(players.skill[j]))
        ):
            work.biting |= 1 << j
            run_at(game, j, x, y, 1.0, FLAT_OUT)
