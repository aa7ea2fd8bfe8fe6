"""What the engine writes beside the games: finished plays, their events and frames."""

from typing import Annotated

import numpy as np

from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.codes import Action, Happening, Pose
from rushsim.engine.model.records import Long, Short
from rushsim.engine.model.state import MAX_EVENTS, Event, Floats, Game
from rushsim.engine.model.status import Calls, GameStatus, Outcome
from rushsim.engine.model.units import PLAYERS

LOG_PLAYS = 4096
LOG_EVENTS = 1 << 16
RESERVED_EVENTS = 20  # a plan that loops must not crowd out what happens to the ball
MOVE_POSES = np.array(
    [Pose.RUNNING, Pose.JUKING, Pose.DIVING, Pose.STIFF_ARMING, Pose.SWATTING, Pose.LUNGING]
)  # by Move


class Frame:
    """One moment of a play."""

    x: Floats
    y: Floats
    vx: Floats
    vy: Floats
    face_x: Floats  # unit vector
    face_y: Floats
    pose: Annotated[list[Short], PLAYERS]  # Pose
    ball_x: float
    ball_y: float
    ball_z: float
    holder: int


class PlayRow:
    game_id: Long
    situation: GameStatus  # at the snap; its tick is the whistle's
    calls: Calls
    outcome: Outcome
    numbers: Annotated[list[Short], PLAYERS]  # roster numbers of those on the field
    lead_in: int  # these three are as in `Players`
    from_x: Floats
    from_y: Floats


class EventRow:
    game_id: Long
    play_id: int
    event: Event


class LogBuffer:
    """Filled in the order in which whistles blow; its reader sets the counts back to 0."""

    play_count: int
    event_count: int
    film_count: int  # frames in the film beside it: `ticks + 1` for each play, in the same order
    plays: Annotated[list[PlayRow], LOG_PLAYS]
    events: Annotated[list[EventRow], LOG_EVENTS]


@kernel
def note(game: Game, happening: Happening, player: int, other: int, detail: int) -> None:
    room = MAX_EVENTS - (RESERVED_EVENTS if happening >= Happening.PUMP_FAKE else 0)
    if game.event_count < room:
        event = game.events[game.event_count]
        event.tick, event.happening = game.situation.tick, happening
        event.player, event.other, event.detail = player, other, detail
        game.event_count += 1


@kernel
def take_frame(game: Game, frame: Frame) -> None:
    players, ball, tick = game.players, game.ball, game.situation.tick
    for i in range(PLAYERS):
        frame.x[i], frame.y[i] = players.x[i], players.y[i]
        frame.vx[i], frame.vy[i] = players.vx[i], players.vy[i]
        frame.face_x[i], frame.face_y[i] = players.face_x[i], players.face_y[i]
        pose = Pose.BLOCKING.value if players.rival[i] >= 0 else Pose.RUNNING.value
        pose = Pose.STUMBLING.value if tick < players.stumble_until[i] else pose
        frame.pose[i] = MOVE_POSES[players.move[i]] if tick < players.move_until[i] else pose
    frame.ball_x, frame.ball_y, frame.ball_z, frame.holder = ball.x, ball.y, ball.z, ball.holder
    if ball.holder < 0:
        return
    action = game.intents.action[ball.holder]
    is_pumping = action == Action.WAIT and game.intents.man[ball.holder] >= 0
    if ball.tackler >= 0:
        frame.pose[ball.holder], frame.pose[ball.tackler] = Pose.TACKLED, Pose.TACKLING
    elif action == Action.THROW or action == Action.THROW_AWAY or is_pumping:
        frame.pose[ball.holder] = Pose.THROWING
    elif tick >= players.move_until[ball.holder]:
        frame.pose[ball.holder] = Pose.CARRYING


@inlined
def has_room(log: LogBuffer) -> bool:
    return log.play_count < LOG_PLAYS and log.event_count + MAX_EVENTS <= LOG_EVENTS


@kernel
def log_play(game: Game, log: LogBuffer) -> None:
    row = log.plays[log.play_count]
    log.play_count += 1
    row.game_id, row.situation = game.game_id, game.situation
    row.calls, row.outcome = game.calls, game.outcome
    for i in range(PLAYERS):
        row.numbers[i] = game.players.number[i]
        row.from_x[i], row.from_y[i] = game.players.from_x[i], game.players.from_y[i]
    row.lead_in = game.players.lead_in
    for k in range(game.event_count):
        line = log.events[log.event_count + k]
        line.game_id, line.play_id = game.game_id, game.situation.play_id
        line.event = game.events[k]
    log.event_count += game.event_count
