"""The ball in a player's hands: taking it, losing it and going down with it."""

from rushsim.engine.basics.engagement import disengage, release_all
from rushsim.engine.basics.flight import come_loose
from rushsim.engine.basics.geometry import FAR, ahead, clamp, scrimmage, whole
from rushsim.engine.basics.sides import side_of, slot_of
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.codes import Action, BallState, Ending, Happening, Look
from rushsim.engine.model.log import note
from rushsim.engine.model.state import Game
from rushsim.engine.model.status import MAX_FUMBLES, Fumble
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import (
    GOAL_LINE,
    NOBODY,
    PASSER,
    PLAYERS,
    SIDE,
    f32,
)

CARRY_HEIGHT = f32(1.2)
BALL_REACH = f32(0.3)  # yd by which the ball is ahead of a falling carrier's middle
FUMBLER_TICKS = 6  # for which he is off balance
CARRIED_ON = f32(0.5)  # share of his speed that a fumble keeps
IN_THE_BACKFIELD = f32(1)  # yd behind the line
ACROSS = f32(2)  # times faster sideways than forward
TIRING_YARDS = f32(20)
EASING_UP = f32(0.3)  # share of his speed that a player keeps once the play is as good as over


@inlined
def thrower(game: Game) -> int:
    """The man who took the snap, unless he has given the ball to a second passer."""
    return slot_of(game.ball.passer)


@inlined
def can_pass(game: Game) -> bool:
    return game.ball.holder == thrower(game) and not game.ball.running and game.ball.down_at == 0


@inlined
def is_winding_up(game: Game, i: int) -> bool:
    return Action.THROW <= game.intents.action[i] <= Action.KICK


@inlined
def carry_along(game: Game) -> None:
    ball, i = game.ball, game.ball.holder
    ball.x, ball.y, ball.z = game.players.x[i], game.players.y[i], CARRY_HEIGHT


@kernel
def give_to_runner(game: Game, i: int) -> None:
    ball = game.ball
    disengage(game, i)
    if side_of(i) != ball.side:
        ball.side, ball.brought_out = side_of(i), False
        ball.exchanges += 1
        release_all(game)
    ball.state, ball.since, ball.running = BallState.HELD, game.situation.tick, True
    ball.holder, ball.shown, ball.target, ball.kick = i, i, NOBODY, NOBODY
    ball.passer = PASSER
    carry_along(game)
    ball.gained_x = ball.x
    game.schedule.alert |= 1 << i


@kernel
def tuck(game: Game) -> None:
    """The passer gives up on throwing and runs."""
    passer = thrower(game)
    game.ball.running, game.ball.shown = True, passer
    game.ball.look, game.ball.look_since = Look.RUN, game.situation.tick
    game.outcome.rusher = game.players.number[passer]
    note(game, Happening.RUN, passer, NOBODY, 0)


@inlined
def yard_line(x: float) -> int:
    """The nearest one, but never a goal line for a ball that is in the field of play."""
    return min(max(whole(x), 1), int(GOAL_LINE) - 1) if 0.0 < x < GOAL_LINE else whole(x)


@inlined
def last_fumble(game: Game) -> Fumble:
    return game.outcome.fumbles[max(game.outcome.fumble_count - 1, 0)]


@inlined
def measure_kick(game: Game, x: float) -> None:
    if not game.outcome.blocked:
        game.outcome.kick_distance = max(yard_line(x), 0) - game.situation.yardline


@kernel
def credit_yards(game: Game, spot: int) -> None:
    """A carry has ended at that yard line: the play's own, a return, or a recovery."""
    ball, outcome = game.ball, game.outcome
    if not outcome.fumble and ball.exchanges == 0:
        outcome.yards_gained = min(max(spot, 0), int(GOAL_LINE)) - game.situation.yardline
    elif ball.holder >= 0:
        start = yard_line(ball.gained_x)  # one who takes it in the end zone has nothing to gain
        yards = spot - min(start, int(GOAL_LINE)) if ball.holder < SIDE else max(start, 0) - spot
        if outcome.fumble:
            last_fumble(game).recovery_yards = yards
        else:
            outcome.return_yards = yards


@kernel
def fumble(game: Game, i: int, forced_by: int) -> None:
    ball, outcome, players = game.ball, game.outcome, game.players
    credit_yards(game, yard_line(ball.x))
    outcome.fumble, outcome.fumbler = True, players.number[i]
    outcome.fumble_count = min(outcome.fumble_count + 1, MAX_FUMBLES)
    record = last_fumble(game)
    record.player, record.recovered_by = players.number[i], NOBODY
    record.forced_by = players.number[forced_by] if forced_by >= 0 else NOBODY
    outcome.muffed, ball.kick = ball.state != BallState.HELD, NOBODY
    if not outcome.muffed and 0.0 < ball.x < GOAL_LINE:
        ball.brought_out = True  # if it rolls into his end zone, he put it there
    note(game, Happening.FUMBLE, i, forced_by, 0)
    players.stumble_until[i] = game.situation.tick + FUMBLER_TICKS
    come_loose(game, CARRIED_ON * players.vx[i], CARRIED_ON * players.vy[i])


@inlined
def lose_fumble(game: Game) -> None:
    game.outcome.fumble_lost = last_fumble(game).lost = True


@kernel
def go_down(game: Game, ending: int, ticks: int) -> None:
    """The holder will be down in that many ticks, so everybody lets go and eases up."""
    ball, intents, players = game.ball, game.intents, game.players
    release_all(game)
    for i in range(PLAYERS):
        pace = 0.0 if i == ball.holder else EASING_UP
        intents.want_vx[i], intents.want_vy[i] = pace * players.vx[i], pace * players.vy[i]
    game.schedule.due = 0
    ball.ending, ball.down_at = ending, game.situation.tick + ticks
    ball.falls_at = ball.down_at if ending == Ending.TACKLE else 0
    ball.progress = ball.x + BALL_REACH * ahead(ball.holder)


@inlined
def go_down_at(game: Game, ending: int, ticks: int, x: float) -> None:
    """The holder may not advance the ball, which is dead at `x`."""
    go_down(game, ending, ticks)
    game.ball.progress = game.ball.gained_x = x


@inlined
def carrying_speed(game: Game, tuning: Tuning, i: int) -> float:
    """The most that he can do with the ball. In traffic, a sprinter has little of his edge."""
    ball, top = game.ball, game.players.top_speed[i]
    if ball.look != Look.RUN and ball.look != Look.BALL_OUT:
        return top * tuning.passer_pace
    players, start = game.players, ball.gained_x if ball.exchanges else scrimmage(game)
    gained = (players.x[i] - start) * ahead(i)
    is_sweeping = (gained < -IN_THE_BACKFIELD) & (abs(players.vy[i]) > ACROSS * players.vx[i])
    share = tuning.traffic_share + (tuning.sweep_share if is_sweeping else 0.0)
    share = tuning.return_share if ball.exchanges else share
    in_traffic = tuning.traffic_speed + share * (top - tuning.traffic_speed)
    top *= 1.0 - tuning.tiring * clamp((gained - tuning.fresh_yards) / TIRING_YARDS, 0.0, 1.0)
    return min(top * tuning.breakaway_pace, FAR if ball.is_in_the_clear else in_traffic)
