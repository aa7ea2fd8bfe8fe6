"""The passes of logged games: where each went, and whether its drive scored."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

import rushsim
from rushsim_ai.toolkit.drills import PASSER
from rushsim_ai.toolkit.pairs import Array
from rushsim_ai.toolkit.targets import AHEAD

if TYPE_CHECKING:
    import pyarrow as pa

WAVE = 20  # games whose film is held at once

_PLAY_COLUMNS = ("game_id", "play_id", "drive", "down", "posteam_points", "receiver_player_id")
_TRACKING_COLUMNS = ("game_id", "play_id", "player_id", "x", "y", "s", "dir", "event")


class Passes(NamedTuple):
    """Points are yards from the ball at the snap, downfield and to the right."""

    starts: Array
    ends: Array
    is_valid: Array  # caught, on a drive that scored


def _joined(parts: list[Passes]) -> Passes:
    return Passes(*map(np.concatenate, zip(*parts, strict=True)))


def _places(games: Array, numbers: Array) -> Array:
    """One whole number for each play or drive of each game."""
    places: Array = games.astype(np.int64) << 20 | numbers
    return places


def passes_in_log(log: rushsim.Log, team: int) -> Passes:
    """That team's, from a log with film. A ball thrown away is no pass."""
    situation, outcome, event = log.plays["situation"], log.plays["outcome"], log.events["event"]
    throws = log.events[
        (event["happening"] == rushsim.Happening.PASS_FORWARD.value) & (event["other"] >= 0)
    ]
    keys = _places(log.plays["game_id"], situation["play_id"])
    order = np.argsort(keys)
    plays = order[np.searchsorted(keys[order], _places(throws["game_id"], throws["play_id"]))]
    is_down = situation["stage"] == rushsim.Stage.SCRIMMAGE.value
    is_kept = (is_down & (situation["offense"] == team))[plays]
    throws, plays = throws["event"][is_kept], plays[is_kept]

    lengths = outcome["ticks"] + 1
    frames = log.film[(np.cumsum(lengths) - lengths)[plays] + throws["tick"]]
    origin = np.stack([situation["yardline"], situation["across"]], axis=1)[plays]
    at = np.stack([frames["x"], frames["y"]], axis=2) - origin[:, None]
    ahead = at + AHEAD * np.stack([frames["vx"], frames["vy"]], axis=2)
    drives = _places(log.plays["game_id"], situation["drive"])
    scored = np.isin(drives, drives[is_down & (outcome["points"][:, 0] > 0)])
    ends = ahead[np.arange(len(plays)), throws["other"]]
    return Passes(at[:, PASSER], ends, (scored & outcome["complete_pass"])[plays])


def play_for_passes(scout: rushsim.Scout, games: int) -> Passes:
    """His team's passes in that many games without coaches."""

    def wave(first: int) -> Passes:
        stream = f"pass-zones {first}"
        _, log = scout.run_games(min(WAVE, games - first), stream=stream, film=True)
        return passes_in_log(log, scout.team)

    return _joined(scout.each("Collecting passes", range(0, games, WAVE), wave))


def passes_in_run(folder: Path) -> Passes:
    """Both teams', from a run folder of whole games with tracking."""
    run = rushsim.open_run(folder)
    if not (run.has("games") and run.has("tracking")):
        raise rushsim.RushsimError(
            f"{folder} holds no tracked games. Make some with `rushsim sim games --tracking`."
        )
    plays = run.table("plays")
    play = {name: plays[name].fill_null(0).to_numpy() for name in _PLAY_COLUMNS}
    is_down = play["down"] > 0
    drives = _places(play["game_id"], play["drive"])
    scored = np.isin(drives, drives[is_down & (play["posteam_points"] > 0)])
    is_valid = scored & (plays["complete_pass"].to_numpy() > 0)
    keys = _places(play["game_id"], play["play_id"])
    rows = np.flatnonzero(is_down & (play["receiver_player_id"] > 0))
    rows = rows[np.argsort(keys[rows])]
    passes = keys[rows], play["receiver_player_id"][rows], is_valid[rows]
    return _joined([_tracked(each, *passes) for each in run.chunks("tracking", _TRACKING_COLUMNS)])


def _tracked(tracking: "pa.Table", keys: Array, receivers: Array, is_valid: Array) -> Passes:
    """Those of the passes that are in a chunk. A frame is 17 rows, from the passer to the ball."""
    import pyarrow.compute as pc

    def frames(event: str) -> dict[str, Array]:
        rows = tracking.filter(pc.equal(tracking["event"], event)).drop_columns("event")
        found = {name: rows[name].to_numpy().reshape(-1, 17) for name in rows.column_names}
        return found | {"key": _places(found["game_id"][:, 0], found["play_id"][:, 0])}

    def points(frame: dict[str, Array]) -> Array:
        return np.stack([frame["x"], -frame["y"]], axis=2)

    throw, snap = frames("pass_forward"), frames("ball_snap")
    _, thrown, passes = np.intersect1d(throw["key"], keys, return_indices=True)
    _, snapped, _ = np.intersect1d(snap["key"], keys[passes], return_indices=True)
    throw = {name: values[thrown] for name, values in throw.items()}
    at, heading = points(throw) - points(snap)[snapped, -1:], np.radians(throw["dir"])
    going = throw["s"][..., None] * np.stack([np.sin(heading), -np.cos(heading)], axis=2)
    ends = (at + AHEAD * going)[throw["player_id"] == receivers[passes, None]]
    return Passes(at[:, PASSER], ends, is_valid[passes])
