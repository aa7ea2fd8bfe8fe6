"""Both sides take their stances."""

from rushsim.engine.assignments.alignment import align
from rushsim.engine.assignments.personnel import match_personnel, send_on
from rushsim.engine.basics.dice import PLAY, about_one, chance, clumsiness, normal, reseed, uniform
from rushsim.engine.basics.flight import GROUND, launch
from rushsim.engine.basics.formation import count_off_receivers, spot_of
from rushsim.engine.basics.geometry import TOE_ROOM, ahead, gap_to, in_bounds, scrimmage, ticks_in
from rushsim.engine.basics.possession import CARRY_HEIGHT, carry_along
from rushsim.engine.basics.sides import first_of
from rushsim.engine.basics.steps import enter_step
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import BallState, Happening, Phase, Unit
from rushsim.engine.model.log import note
from rushsim.engine.model.records import new
from rushsim.engine.model.state import Game
from rushsim.engine.model.status import Outcome
from rushsim.engine.model.units import (
    DEFENSE,
    EVERYONE,
    NOBODY,
    OFFENSE,
    PASSER,
    PLAYERS,
    SIDE,
    TICK,
    f32,
)
from rushsim.engine.stages.motion import move_before_snap

BLANK = new(Game)
CARELESS_YARDS = f32(5)  # from the line, at which a stance has all its scatter
SETTLING = f32(10)  # 1/s2: how fast a stray first step stops mattering


@inlined
def _take_places(game: Game, book: Book, side: int) -> None:
    players, situation = game.players, game.situation
    situation.formation[side] = book.plays[game.calls.called[side]].formation
    for i in range(first_of(side), first_of(side) + SIDE):
        spot = spot_of(game, book, i)
        players.x[i], players.y[i] = scrimmage(game) + spot.depth, situation.across + spot.across
        send_on(game, book, i, spot)
        players.rival[i], players.face_x[i] = NOBODY, ahead(i)
        players.eligible |= spot.eligible << i


@kernel
def _take_stances(game: Game, book: Book, side: int) -> None:
    """Nobody stands exactly on his spot, least of all far from the ball."""
    players = game.players
    for i in range(first_of(side), first_of(side) + SIDE):
        care = (1.0 + abs(players.x[i] - scrimmage(game))) / CARELESS_YARDS
        scatter = book.tuning.stance_scatter * min(care, 1.0)
        x, y = players.x[i] + scatter * normal(game), players.y[i] + scatter * normal(game)
        players.x[i], players.y[i] = in_bounds(x, y, TOE_ROOM)
        players.stance_x[i], players.stance_y[i] = players.x[i], players.y[i]


@inlined
def _draw_turns(game: Game) -> None:
    """Each side decides from one sideline to the other. A coin says which way."""
    stance, is_from_left = game.players.stance_y, chance(game, 0.5)
    for i in range(PLAYERS):
        first, place = i & SIDE, 0
        for j in range(first, first + SIDE):
            place += (stance[j] < stance[i]) | ((stance[j] == stance[i]) & (j < i))
        game.rolls.turn[first + (place if is_from_left else SIDE - 1 - place)] = i


@kernel
def roll_for_players(game: Game, book: Book) -> None:
    """Each player's start, sharpness and so on for this down, as of the present tick."""
    rolls, tuning = game.rolls, book.tuning
    elapsed = f32(game.situation.tick) * TICK
    _draw_turns(game)
    for i in range(PLAYERS):
        first_step = tuning.first_step_seconds + tuning.first_step_spread * (uniform(game) - 0.5)
        rolls.helped_until[i] = 0
        rolls.delay[i] = max(first_step - elapsed, 0.0) if game.players.vy[i] == 0.0 else 0.0
        rolls.veer[i] = tuning.first_step_veer * normal(game) / (1.0 + SETTLING * elapsed * elapsed)
    for i in range(SIDE):
        rolls.misjudged[i] = (
            tuning.misjudgement * clumsiness(spot_of(game, book, PASSER).passing) * normal(game)
        )
        slowness = clumsiness(game.players.skill[SIDE + i])
        rolls.lag[SIDE + i] = ticks_in(tuning.read_seconds * slowness * about_one(game, 1.0))


@inlined
def clear_outcome(outcome: Outcome) -> None:
    outcome.passer = outcome.receiver = outcome.rusher = outcome.tackler = NOBODY
    outcome.interceptor = outcome.fumbler = outcome.kicker = NOBODY
    outcome.returner = outcome.scorer = NOBODY


@inlined
def _snap(game: Game, book: Book) -> None:
    ball, players = game.ball, game.players
    ball.x, ball.y, ball.z = scrimmage(game), game.situation.across, GROUND
    ball.kick = ball.tackler = NOBODY
    ball.brought_out = True
    if game.situation.unit == Unit.KICKOFF:
        ball.state, ball.holder, ball.target = BallState.HELD, PASSER, NOBODY
        carry_along(game)
    else:
        ticks = 1 + int(gap_to(players, PASSER, ball.x, ball.y) / book.tuning.snap_speed / TICK)
        launch(game, BallState.SNAPPED, players.x[PASSER], players.y[PASSER], CARRY_HEIGHT, ticks)
        note(game, Happening.BALL_SNAP, PASSER, NOBODY, 0)


@inlined
def forget_assignment(game: Game, i: int) -> None:
    game.intents.job_step[i] = game.intents.mark[i] = game.intents.charge[i] = NOBODY


@kernel
def line_up(game: Game, book: Book) -> None:
    blank = BLANK[0]
    game.players, game.intents, game.ball = blank.players, blank.intents, blank.ball
    game.schedule, game.work = blank.schedule, blank.work
    game.outcome, game.event_count = blank.outcome, 0
    game.situation.phase, game.situation.tick = Phase.LIVE, 0
    clear_outcome(game.outcome)
    reseed(game, PLAY)
    _take_places(game, book, OFFENSE)
    _take_stances(game, book, OFFENSE)
    count_off_receivers(game)
    _take_places(game, book, DEFENSE)
    if game.situation.unit == Unit.SCRIMMAGE:
        match_personnel(game, book)
    align(game, book)
    has_motion = book.plays[game.calls.called[OFFENSE]].movers != 0
    if has_motion or book.plays[game.calls.called[DEFENSE]].movers:
        move_before_snap(game, book)
    _take_stances(game, book, DEFENSE)
    roll_for_players(game, book)
    _snap(game, book)
    for i in range(PLAYERS):
        play = game.calls.called[i // SIDE]
        game.intents.play[i], game.intents.blocks[i] = play, NOBODY
        forget_assignment(game, i)
        enter_step(game, book, i, book.plays[play].first_step[i % SIDE])
    game.schedule.due = EVERYONE
