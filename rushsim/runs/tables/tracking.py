"""The tracking table in the Big Data Bowl's axes, and the engine's frames again from it."""

import numpy as np
import pyarrow as pa

from rushsim.coach.arrays import picked, raw
from rushsim.coach.lead_in import lead_in_frames
from rushsim.engine.model import records
from rushsim.engine.model.codes import Happening, Pose
from rushsim.engine.model.log import Frame
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import END_ZONE, HALF_WIDTH, NOBODY, PLAYERS, SIDE, TICKS_PER_SECOND
from rushsim.playbook import CompiledBook
from rushsim.runs.tables.columns import Array, TextCodes, numbers, table, values_of
from rushsim.runs.tables.lineups import BALL_ID, SIDES, TEAMS, player_ids, role_codes, role_names

ROWS = PLAYERS + 1  # of one frame: the players, and then the ball

_POSES = TextCodes.of(Pose)
_HAPPENINGS = TextCodes.of(Happening)


def _with_ball(players: Array | float, ball: Array | float, count: int, dtype: type) -> Array:
    both: Array = np.empty((count, ROWS), dtype)
    both[:, :PLAYERS], both[:, PLAYERS] = players, ball
    return both


def _degrees(x: Array, y: Array) -> Array:
    """Clockwise from +y."""
    angle: Array = np.arctan2(x, y) * np.float32(180 / np.pi)
    angle += (angle < 0) * np.float32(360)
    angle *= angle < 360  # a tiny negative angle rounds up to it
    return angle


def _with_lead_ins(rows: Records, film: Records) -> Records:
    if not rows["lead_in"].any():
        return film
    lengths = rows["outcome"]["ticks"] + 1
    snaps = np.cumsum(lengths) - lengths
    early = lead_in_frames(rows, picked(film, snaps))
    return np.insert(raw(film), snaps.repeat(rows["lead_in"]), raw(early)).view(film.dtype)


def tracking_table(
    rows: Records, film: Records, events: Records, event_plays: Array, book: CompiledBook
) -> pa.Table:
    """`film` holds each row's frames from tick 0, and `event_plays` is each event's row."""
    film = _with_lead_ins(rows, film)
    count, lengths = len(film), rows["lead_in"] + rows["outcome"]["ticks"] + 1
    firsts = np.cumsum(lengths) - lengths
    snaps = firsts + rows["lead_in"]

    def by_frame(players: Array | float, ball: Array | float, dtype: type = np.float32) -> Array:
        return _with_ball(players, ball, count, dtype)

    def by_play(players: Array, ball: int) -> Array:
        return _with_ball(players, ball, len(rows), np.int32)

    def change(values: Array) -> Array:
        """A second, since the frame before."""
        rate = np.diff(values, axis=0, prepend=values[:1]) * np.float32(TICKS_PER_SECOND)
        rate[firsts] = 0
        return rate

    vx = by_frame(film["vx"], change(film["ball_x"]))
    vy = -by_frame(film["vy"], change(film["ball_y"]))
    speed = np.sqrt(vx * vx + vy * vy)
    forward = np.array([90] * SIDE + [270] * SIDE + [90], np.float32)
    facing = by_frame(_degrees(film["face_x"], -film["face_y"]), 0)

    happened = np.full(count, NOBODY, np.int32)
    event = events["event"]
    is_shown = event["happening"] < Happening.BRANCH
    happened[(snaps[event_plays] + event["tick"])[is_shown]] = event["happening"][is_shown]

    sides = np.arange(PLAYERS) // SIDE
    teams = rows["situation"]["offense"][:, None] ^ sides
    frame_ids = np.arange(1, count + 1, dtype=np.int32) - snaps.repeat(lengths)
    ids = by_play(player_ids(book)[rows["numbers"]], BALL_ID)
    roles = by_play(role_codes(rows) + 1, 0)
    floats = {
        "x": by_frame(film["x"], film["ball_x"]) + END_ZONE,
        "y": HALF_WIDTH - by_frame(film["y"], film["ball_y"]),
        "z": by_frame(0, film["ball_z"]),
        "s": speed,
        "a": np.sqrt(change(vx) ** 2 + change(vy) ** 2),
    }
    return table(
        {
            "game_id": numbers(rows["game_id"].repeat(lengths * ROWS), dtype=np.int64),
            "play_id": numbers(rows["situation"]["play_id"].repeat(lengths * ROWS)),
            "frame_id": numbers(frame_ids.repeat(ROWS)),
            "player_id": numbers(ids.repeat(lengths, axis=0)),
            "player_position": TextCodes(["ball", *role_names(book)])(roles, lengths),
            "player_side": TextCodes([*SIDES, "ball"])(by_play(sides, len(SIDES)), lengths),
            "team": TextCodes([*TEAMS, "ball"])(by_play(teams, len(TEAMS)), lengths),
            **{name: numbers(values, dtype=np.float32) for name, values in floats.items()},
            "o": numbers(facing, by_frame(True, False, bool), np.float32),
            "dir": numbers(np.where(speed > 0, _degrees(vx, vy), forward), dtype=np.float32),
            "event": _HAPPENINGS(happened, ROWS),
            "pose": _POSES(by_frame(film["pose"], NOBODY, np.intp)),
            "has_ball": numbers(film["holder"][:, None] == np.arange(ROWS)),
        }
    )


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
