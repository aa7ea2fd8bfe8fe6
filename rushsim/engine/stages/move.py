"""Stage: everyone turns his body and his velocity, as far as legs and grip allow."""

import math

from rushsim.engine.basics.geometry import clamp, length, per_length, sign, unit
from rushsim.engine.basics.possession import carrying_speed
from rushsim.engine.basics.sides import player
from rushsim.engine.behaviours.moves import is_making
from rushsim.engine.behaviours.running import want
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Move
from rushsim.engine.model.state import Game
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import PLAYERS, TICK, f32

VEER_DECAY = f32(0.85)  # share of a stray first step that is left a tick later
INTENT_SECONDS = f32(0.3)  # how far ahead of his velocity a runner's body turns
STILL = f32(0.4)  # yd/s: below this he is running no way at all
OPENING_HIPS = f32(0.85)  # share of his backpedal at which he turns, if he must go faster yet


@inlined
def _turn_bodies(game: Game, tuning: Tuning) -> None:
    """He faces what he watches for as long as that lets him keep up, and else the way he runs."""
    players, intents = game.players, game.intents
    sideways, swing = 0.5 * (1.0 + tuning.backpedal_pace), 0.5 * (1.0 - tuning.backpedal_pace)
    most_sine = min(tuning.turn_rate * TICK, 1.0)
    least_cosine = math.sqrt(1.0 - most_sine * most_sine)
    for i in range(PLAYERS):
        vx, vy, want_x, want_y = (
            players.vx[i],
            players.vy[i],
            intents.want_vx[i],
            intents.want_vy[i],
        )
        face_x, face_y, eyes_x, eyes_y = (
            players.face_x[i],
            players.face_y[i],
            intents.eyes_x[i],
            intents.eyes_y[i],
        )
        run_x, run_y = vx + INTENT_SECONDS * want_x, vy + INTENT_SECONDS * want_y
        is_still = run_x * run_x + run_y * run_y < STILL * STILL
        run_x, run_y = unit(run_x, run_y)
        limit = players.top_speed[i] * (sideways + swing * (eyes_x * run_x + eyes_y * run_y))
        limit *= OPENING_HIPS if want_x * want_x + want_y * want_y > limit * limit else 1.0
        is_watching = ((eyes_x != 0.0) | (eyes_y != 0.0)) & (vx * vx + vy * vy < limit * limit)
        aim_x = eyes_x if is_watching else face_x if is_still else run_x
        aim_y = eyes_y if is_watching else face_y if is_still else run_y
        sine = sign(face_x * aim_y - face_y * aim_x) * most_sine
        is_there = face_x * aim_x + face_y * aim_y > least_cosine
        face_x, face_y = (
            aim_x if is_there else face_x * least_cosine - face_y * sine,
            aim_y if is_there else face_y * least_cosine + face_x * sine,
        )
        players.face_x[i], players.face_y[i] = face_x, face_y


@kernel
def move_players(game: Game, book: Book) -> None:
    players, intents, rolls, tuning = game.players, game.intents, game.rolls, book.tuning
    tick, holder = game.situation.tick, game.ball.holder
    grip, burst, sprint_rate = tuning.grip, tuning.burst, 1.0 / tuning.sprint_seconds
    stumbling, jostle, braking = tuning.stumbling_pace, tuning.jostle, tuning.braking
    carrying = carrying_speed(game, tuning, player(holder))
    if holder >= 0 and is_making(game, holder, Move.JUKE) and not game.ball.down_at:
        want(game, holder, game.ball.sidestep_vx, game.ball.sidestep_vy)
    _turn_bodies(game, tuning)  # first, so that it need not wait for the new velocities
    for i in range(PLAYERS):
        seconds = clamp(TICK - rolls.delay[i], 0.0, TICK)
        rolls.delay[i] = max(rolls.delay[i] - TICK, 0.0)
        veer = rolls.veer[i]
        rolls.veer[i] = veer * VEER_DECAY
        top = carrying if i == holder else players.top_speed[i]
        limit = top * (stumbling if tick < players.stumble_until[i] else 1.0)

        want_x = intents.want_vx[i] - veer * intents.want_vy[i]
        want_y = intents.want_vy[i] + veer * intents.want_vx[i]
        allowed = min(1.0, limit * per_length(want_x, want_y))
        vx, vy = players.vx[i], players.vy[i]
        ax, ay = want_x * allowed - vx, want_y * allowed - vy
        speed, per_change = length(vx, vy), per_length(ax, ay)
        slowing = max(-(ax * vx + ay * vy), 0.0) * per_change / (speed + STILL)
        held = min(1.0, (grip + (braking - grip) * slowing) * seconds * per_change)
        new_vx = vx + ax * held + players.push_x[i]
        new_vy = vy + ay * held + players.push_y[i]
        players.push_x[i] = players.push_y[i] = 0.0

        reachable = speed + min(burst, (top - speed) * sprint_rate) * seconds
        driven = min(1.0, reachable * per_length(new_vx, new_vy))
        ax, ay = new_vx * driven - vx, new_vy * driven - vy
        borne = min(1.0, jostle * TICK * per_length(ax, ay))
        new_vx, new_vy = vx + ax * borne, vy + ay * borne
        players.x[i] += (vx + new_vx) * 0.5 * seconds
        players.y[i] += (vy + new_vy) * 0.5 * seconds
        players.vx[i], players.vy[i] = new_vx, new_vy
    game.situation.tick += 1
