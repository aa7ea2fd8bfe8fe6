"""The tracking table in the Big Data Bowl's axes, and the engine's frames again from it."""

import math
from functools import partial

import numpy as np
import pyarrow as pa

from rushsim.coach.arrays import picked
from rushsim.coach.lead_in import lead_in_frames
from rushsim.engine.jit import entry, inlined
from rushsim.engine.model import records
from rushsim.engine.model.codes import Happening, Pose
from rushsim.engine.model.log import Frame
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import (
    END_ZONE,
    HALF_WIDTH,
    NOBODY,
    PLAYERS,
    SIDE,
    TICKS_PER_SECOND,
    f32,
)
from rushsim.playbook import CompiledBook
from rushsim.runs.tables.columns import Array, TextCodes, numbers, pooled, table, values_of
from rushsim.runs.tables.lineups import BALL_ID, SIDES, TEAMS, player_ids, role_codes, role_names

ROWS = PLAYERS + 1  # of one frame: the players, and then the ball

_POSES = TextCodes.of(Pose)
_HAPPENINGS = TextCodes((code.name.lower() for code in Happening), np.int8)
_MAY_BE_NULL = ("o", "event", "pose")
# Rows of the block of floats. Until they are angles, `o` and `dir` are the x of a vector.
_X, _Y, _Z, _S, _A, _O, _DIR, _O_Y, _DIR_Y = range(9)
_FRAME_ID, _HAS_BALL = range(2)
_PER_SECOND, _DEGREES = f32(TICKS_PER_SECOND), f32(180 / np.pi)


@inlined
def _write_players(frame: Frame, before: Frame, floats: Array, first: int) -> None:
    for i in range(PLAYERS):
        row, vx, vy = first + i, frame.vx[i], frame.vy[i]
        ax, ay = (vx - before.vx[i]) * _PER_SECOND, (vy - before.vy[i]) * _PER_SECOND
        floats[_X, row], floats[_Y, row] = frame.x[i] + END_ZONE, HALF_WIDTH - frame.y[i]
        floats[_O, row], floats[_O_Y, row] = frame.face_x[i], -frame.face_y[i]
        floats[_Z, row] = 0.0
        _write_motion(floats, row, vx, vy, ax, ay, 1.0 if i < SIDE else -1.0)


@inlined
def _write_motion(
    floats: Array, row: int, vx: float, vy: float, ax: float, ay: float, forward: float
) -> None:
    speed = math.sqrt(vx * vx + vy * vy)
    floats[_S, row], floats[_A, row] = speed, math.sqrt(ax * ax + ay * ay)
    floats[_DIR, row], floats[_DIR_Y, row] = (vx, -vy) if speed > 0.0 else (forward, 0.0)


@partial(entry, allocates=False)
def _write_frames(
    film: Records, early: Records, spans: Array, floats: Array, whole: Array, poses: Array
) -> None:
    """`spans[play]` is where its frames start in `early` and how many, and the same in `film`."""
    first = 0
    for play in range(len(spans)):
        early_start, lead_in, start, count = spans[play]
        before = early[early_start] if lead_in else film[start]
        ball_vx = ball_vy = 0.0
        for tick in range(-lead_in, count):
            frame = early[early_start + lead_in + tick] if tick < 0 else film[start + tick]
            _write_players(frame, before, floats, first)
            row = first + PLAYERS
            floats[_X, row], floats[_Y, row] = frame.ball_x + END_ZONE, HALF_WIDTH - frame.ball_y
            floats[_Z, row], floats[_O, row], floats[_O_Y, row] = frame.ball_z, 0.0, 1.0
            vx = (frame.ball_x - before.ball_x) * _PER_SECOND
            vy = (frame.ball_y - before.ball_y) * _PER_SECOND
            ax, ay = (vx - ball_vx) * _PER_SECOND, (vy - ball_vy) * _PER_SECOND
            _write_motion(floats, row, vx, vy, ax, ay, 1.0)
            for i in range(ROWS):
                whole[_FRAME_ID, first + i], whole[_HAS_BALL, first + i] = tick + 1, 0
                poses[first + i] = frame.pose[i] if i < PLAYERS else NOBODY
            if frame.holder >= 0:
                whole[_HAS_BALL, first + frame.holder] = 1
            before, ball_vx, ball_vy, first = frame, vx, vy, first + ROWS


@partial(entry, allocates=False)
def _to_degrees(angles: Array) -> None:
    for k in range(len(angles)):
        angle = angles[k] * _DEGREES
        angle += 360.0 if angle < 0.0 else 0.0
        angles[k] = angle if angle < 360.0 else 0.0  # a tiny negative angle rounds up to 360


def _with_ball(players: Array, ball: int) -> Array:
    both: Array = np.empty((len(players), ROWS), np.int32)
    both[:, :PLAYERS], both[:, PLAYERS] = players, ball
    return both


def tracking_table(
    rows: Records,
    film: Records,
    starts: Array,
    events: Records,
    event_plays: Array,
    book: CompiledBook,
) -> pa.Table:
    """Each row's frames from tick 0 begin at `film[starts]`. `event_plays` is each event's row."""
    lead_ins, counts = rows["lead_in"], rows["outcome"]["ticks"] + 1
    lengths = lead_ins + counts
    size = int(lengths.sum()) * ROWS
    early = lead_in_frames(rows, picked(film, starts)) if lead_ins.any() else film[:0]
    spans = np.stack([np.cumsum(lead_ins) - lead_ins, lead_ins, starts, counts], 1, dtype=np.int64)
    floats, whole = pooled((_DIR_Y + 1, size), np.float32), pooled((2, size), np.int32)
    poses = pooled((size,), np.int8)
    _write_frames(film, early, spans, floats, whole, poses)
    for x, y in ((_O, _O_Y), (_DIR, _DIR_Y)):  # clockwise from +y
        _to_degrees(np.arctan2(floats[x], floats[y], out=floats[x]))

    happened = np.full(size // ROWS, NOBODY, np.int8)
    event, snaps = events["event"], np.cumsum(lengths) - counts
    is_shown = event["happening"] < Happening.BRANCH
    happened[(snaps[event_plays] + event["tick"])[is_shown]] = event["happening"][is_shown]

    def by_play(texts: list[str], codes: Array) -> pa.Array:
        return TextCodes([*texts, "ball"], np.int16)(_with_ball(codes, len(texts)), lengths)

    teams = rows["situation"]["offense"][:, None] ^ np.arange(PLAYERS) // SIDE
    ids = _with_ball(player_ids(book)[rows["numbers"]], BALL_ID)
    places = {"x": _X, "y": _Y, "z": _Z, "s": _S, "a": _A}
    return table(
        {
            "game_id": numbers(rows["game_id"].repeat(lengths * ROWS), dtype=np.int64),
            "play_id": numbers(rows["situation"]["play_id"].repeat(lengths * ROWS)),
            "frame_id": numbers(whole[_FRAME_ID]),
            "player_id": numbers(ids.repeat(lengths, axis=0)),
            "player_position": by_play(list(role_names(book)), role_codes(rows)),
            "player_side": by_play(list(SIDES), teams ^ teams[:, :1]),
            "team": by_play(list(TEAMS), teams),
            **{name: numbers(floats[place], dtype=np.float32) for name, place in places.items()},
            "o": numbers(floats[_O], poses >= 0, np.float32),
            "dir": numbers(floats[_DIR], dtype=np.float32),
            "event": _HAPPENINGS(happened, ROWS),
            "pose": _POSES.at(poses),
            "has_ball": numbers(whole[_HAS_BALL]),
        }
    )


def marked_full(tracking: pa.Table) -> pa.Table:
    """With the columns that never have a null marked so, which Parquet writes a third faster."""
    fields = [each.with_nullable(each.name in _MAY_BE_NULL) for each in tracking.schema]
    return pa.Table.from_arrays(tracking.columns, schema=pa.schema(fields))


def frames_of(tracking: pa.Table) -> Records:
    """One play's tracking rows as `Frame` records, in the engine's axes.

    Where no facing was recorded, a player faces the way he moves.
    """

    def grid(name: str) -> Array:
        return values_of(tracking[name]).reshape(-1, ROWS)

    x, y, heading = grid("x") - END_ZONE, HALF_WIDTH - grid("y"), np.radians(grid("dir"))
    frames = records.new(Frame, len(x))
    frames["x"], frames["ball_x"] = x[:, :PLAYERS], x[:, PLAYERS]
    frames["y"], frames["ball_y"] = y[:, :PLAYERS], y[:, PLAYERS]
    frames["ball_z"] = grid("z")[:, PLAYERS]
    frames["vx"] = (grid("s") * np.sin(heading))[:, :PLAYERS]
    frames["vy"] = -(grid("s") * np.cos(heading))[:, :PLAYERS]
    facing = np.radians(values_of(tracking["o"].fill_null(tracking["dir"])))
    facing = facing.reshape(-1, ROWS)[:, :PLAYERS]
    frames["face_x"], frames["face_y"] = np.sin(facing), -np.cos(facing)
    codes = {pose.name.lower(): pose.value for pose in Pose}
    poses = [codes.get(name, Pose.RUNNING.value) for name in tracking["pose"].to_pylist()]
    frames["pose"] = np.reshape(poses, (-1, ROWS))[:, :PLAYERS]
    held = grid("has_ball")
    frames["holder"] = np.where(held.any(axis=1), held.argmax(axis=1), NOBODY)
    return frames
