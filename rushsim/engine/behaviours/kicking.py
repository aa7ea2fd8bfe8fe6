"""Punts, place kicks and kickoffs: the kick, its coverage and fielding it."""

import math

from rushsim.engine.basics.dice import chance, clumsiness, normal
from rushsim.engine.basics.engagement import release
from rushsim.engine.basics.flight import GROUND, come_loose, launch
from rushsim.engine.basics.formation import spot_of
from rushsim.engine.basics.geometry import (
    free_opponents,
    gap_to,
    length,
    nearest,
    ticks_in,
    unit,
    whole,
)
from rushsim.engine.basics.looks import show
from rushsim.engine.basics.possession import CARRY_HEIGHT, fumble, go_down_at, measure_kick
from rushsim.engine.basics.steps import current_step, start_action
from rushsim.engine.behaviours.catching import SWAT
from rushsim.engine.behaviours.openness import LEAP, RELEASE_HEIGHT
from rushsim.engine.behaviours.recovery import run_with_it
from rushsim.engine.behaviours.running import JOG, run_at, stand
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import (
    Action,
    BallState,
    Ending,
    Happening,
    KickKind,
    Look,
    PlayType,
    Stage,
)
from rushsim.engine.model.log import note
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import (
    DEFENSE,
    DEFENSE_MASK,
    END_ZONE,
    GOAL_LINE,
    GRAVITY,
    NOBODY,
    OFFENSE,
    PASSER,
    PLAYERS,
    SIDE,
    f32,
)

LET_IT_GO = f32(6)  # a punt that lands inside this line may well bounce into the end zone
WEAKEST_LEG, LEG_RANGE = f32(0.76), f32(0.3)  # share of the usual length at 0, and more at 100
WILDEST_LEG = f32(1.8)  # times the usual error in aim, at a rating of 0
PLACE_KICK_SPEED = f32(21)  # yd/s
PUNT_TARGET, SHORTEST_PUNT = f32(9), f32(20)  # yd from the goal line, and from the foot
PUNT_HEIGHT = f32(1)  # yd
PUNT_LENGTH_ERROR, OPEN_FIELD_AIM_ERROR = f32(1.5), f32(2.5)  # times a field goal's
KICKOFF_HANG = f32(4)  # s
ONSIDE_LENGTH, ONSIDE_ANGLE, ONSIDE_HANG = f32(14), f32(0.6), f32(1.5)  # yd, rad, s
SHORTEST_TICKS = 5
LANES_CLOSE, WIDEST_LANES = f32(40), f32(0.8)  # yd over which they narrow, and share of the width
COVERING_SPEED = f32(3)  # yd/s at the returner
UNDER_IT = f32(1.5)  # yd from the ball
FIRST_BOUNCE = f32(0.4)  # share of its speed that a kick keeps
RISING_SECONDS = f32(0.5)  # after which no kick can be blocked
REBOUND = f32(0.2)  # share of its speed with which a blocked kick comes back


@inlined
def leg_strength(leg: float) -> float:
    return WEAKEST_LEG + LEG_RANGE * leg


@inlined
def aim_error(book: Book, leg: float) -> float:
    """The deviation of a field goal, in radians."""
    return book.tuning.kick_aim_error * (WILDEST_LEG - leg)


@inlined
def _kick_error(game: Game, book: Book) -> float:
    """A normal roll, less whatever the rules leave to the coach who aims the kick."""
    is_ordered = game.calls.kick_power[OFFENSE] > 0.0
    return normal(game) * (book.tuning.ordered_kick_error if is_ordered else 1.0)


@inlined
def _plan_kick(game: Game, book: Book, kind: int, leg: float) -> tuple[float, float, float]:
    """The yards, angle and hang time that he is trying for."""
    ball, tuning = game.ball, book.tuning
    strength = leg_strength(leg)
    if kind == KickKind.FIELD_GOAL:
        yards = tuning.place_kick_yards * strength
        return yards, math.atan2(-ball.y, GOAL_LINE + END_ZONE - ball.x), yards / PLACE_KICK_SPEED
    if kind == KickKind.PUNT:
        yards = min(tuning.punt_yards * strength, GOAL_LINE - PUNT_TARGET - ball.x)
        return max(yards, SHORTEST_PUNT), 0.0, tuning.punt_hang_seconds * strength
    if kind == KickKind.KICKOFF:
        return tuning.kickoff_yards * strength, 0.0, KICKOFF_HANG * strength
    return ONSIDE_LENGTH, ONSIDE_ANGLE, ONSIDE_HANG


@inlined
def _try_to_block(game: Game, book: Book) -> None:
    """A rusher blocks a kick that has not risen over him. It is then like a punt on the ground."""
    ball, players = game.ball, game.players
    lift = ball.vz * (1.0 + book.tuning.kick_lift_error * _kick_error(game, book))
    speed, (way_x, way_y) = length(ball.vx, ball.vy), unit(ball.vx, ball.vy)
    for j in range(SIDE, PLAYERS):
        dx, dy = players.x[j] - ball.x, players.y[j] - ball.y
        seconds = (dx * way_x + dy * way_y) / speed
        height = ball.z + (lift - 0.5 * GRAVITY * seconds) * seconds
        is_under = 0.0 < seconds < RISING_SECONDS and abs(dx * way_y - dy * way_x) < SWAT
        if is_under and height < (LEAP if players.rival[j] < 0 else RELEASE_HEIGHT):
            game.outcome.blocked, ball.kick = True, KickKind.PUNT
            note(game, Happening.KICK_BLOCKED, j, PASSER, 0)
            come_loose(game, -REBOUND * ball.vx, -REBOUND * ball.vy)
            return


@kernel
def kick(game: Game, book: Book, seconds_held: float) -> None:
    ball, outcome, tuning, situation = game.ball, game.outcome, book.tuning, game.situation
    kind = game.intents.man[PASSER]
    setting = tuning.punt_seconds if kind == KickKind.PUNT else tuning.place_kick_seconds
    if kind <= KickKind.FIELD_GOAL and seconds_held < setting:
        return
    leg = spot_of(game, book, PASSER).kick
    yards, angle, hang = _plan_kick(game, book, kind, leg)
    power = game.calls.kick_power[OFFENSE] if game.calls.kick_power[OFFENSE] > 0.0 else 1.0
    power *= 1.0 + tuning.kick_length_error * _kick_error(game, book) * (
        PUNT_LENGTH_ERROR if kind == KickKind.PUNT else 1.0
    )
    stray = aim_error(book, leg) * (1.0 if kind == KickKind.FIELD_GOAL else OPEN_FIELD_AIM_ERROR)
    angle += game.calls.kick_aim[OFFENSE] + stray * _kick_error(game, book)
    x, y = ball.x + yards * power * math.cos(angle), ball.y + yards * power * math.sin(angle)

    outcome.kicker = game.players.number[PASSER]
    if kind == KickKind.FIELD_GOAL:
        is_try = situation.stage == Stage.TRY
        outcome.play_type = PlayType.EXTRA_POINT if is_try else PlayType.FIELD_GOAL
        outcome.kick_distance = whole(GOAL_LINE + END_ZONE - ball.x)
        note(game, Happening.FIELD_GOAL_ATTEMPT, PASSER, NOBODY, 0)
    elif kind == KickKind.PUNT:
        outcome.play_type = PlayType.PUNT
        note(game, Happening.PUNT, PASSER, NOBODY, 0)
    else:
        outcome.play_type = PlayType.KICKOFF
        note(
            game,
            Happening.KICKOFF if kind == KickKind.KICKOFF else Happening.ONSIDE_KICK,
            PASSER,
            NOBODY,
            0,
        )
    ball.z = PUNT_HEIGHT if kind == KickKind.PUNT else GROUND
    height = 0.0 if kind == KickKind.FIELD_GOAL else CARRY_HEIGHT
    launch(
        game, BallState.KICKED, x, y, height, max(ticks_in(hang * math.sqrt(power)), SHORTEST_TICKS)
    )
    ball.kick, ball.side, ball.brought_out, ball.running = kind, DEFENSE, False, True
    ball.exchanges, ball.gained_x = 1, ball.x
    ball.target = ball.shown = nearest(game.players, DEFENSE_MASK, x, y)[0]
    show(game, Look.BALL_OUT)
    for i in range(SIDE):
        if game.players.blocking >> i & 1:
            release(game, i)
        game.intents.blocks[i] = NOBODY
    start_action(game, book, PASSER, Action.FREE, NOBODY)
    if kind <= KickKind.FIELD_GOAL:
        _try_to_block(game, book)


@kernel
def run_down_kick(game: Game, book: Book, i: int) -> None:
    """Keep to his lane, narrowing it as he nears the ball. The kicker stays back as a last man."""
    ball, players = game.ball, game.players
    if ball.kick == KickKind.FIELD_GOAL:
        stand(game, i)
        return
    width = min(abs(ball.land_x - players.x[i]) / LANES_CLOSE, WIDEST_LANES)
    y = ball.land_y + (players.stance_y[i] - game.situation.across) * width
    run_at(
        game,
        i,
        min(ball.land_x - UNDER_IT, GOAL_LINE),
        y,
        JOG if i == PASSER else current_step(game, book, i).pace,
        COVERING_SPEED,
    )


@inlined
def _is_worth_fielding(game: Game) -> bool:
    ball = game.ball
    if ball.kick == KickKind.PUNT:
        return ball.land_x < GOAL_LINE - LET_IT_GO
    return ball.kick != KickKind.FIELD_GOAL


@kernel
def field_kick(game: Game, i: int) -> None:
    if _is_worth_fielding(game):
        run_at(
            game, i, min(game.ball.land_x, GOAL_LINE + END_ZONE - 1.0), game.ball.land_y, 1.0, 0.0
        )
    else:
        stand(game, i)


@kernel
def come_down(game: Game, book: Book) -> None:
    """The kick is caught, muffed or left to bounce."""
    ball, players, i = game.ball, game.players, game.ball.target
    is_under_it = _is_worth_fielding(game) and gap_to(players, i, ball.x, ball.y) < UNDER_IT
    is_onside = ball.kick == KickKind.ONSIDE
    if not is_under_it or (is_onside and not chance(game, book.tuning.onside_catch_chance)):
        kicked_from = ball.gained_x
        come_loose(game, FIRST_BOUNCE * ball.vx, FIRST_BOUNCE * ball.vy)
        ball.gained_x = kicked_from
        return
    game.outcome.returner = players.number[i]
    if ball.x < GOAL_LINE and chance(game, book.tuning.muff_chance * clumsiness(players.skill[i])):
        measure_kick(game, ball.x)
        fumble(game, i, NOBODY)
        return
    is_crowded = (
        nearest(players, free_opponents(game, i), ball.x, ball.y)[1] < book.tuning.fair_catch_yards
    )
    note(game, Happening.KICK_RECEIVED, i, NOBODY, 0)
    run_with_it(game, book, i)
    measure_kick(game, ball.x)
    if is_crowded or is_onside:
        go_down_at(game, Ending.FAIR_CATCH.value, 1, ball.x)
