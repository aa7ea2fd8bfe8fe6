"""One stored play as frames: from its tracking, or by simulating it again."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import pyarrow as pa

from rushsim.coach.loading.discovery import installed_coaches, split_options, split_stack
from rushsim.coach.loading.prepared import recipes_of
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import PLAYERS
from rushsim.engine.version import engine_version
from rushsim.errors import RushsimError
from rushsim.playbook import Team
from rushsim.playbook.files.locations import MANIFEST
from rushsim.playbook.names import plain
from rushsim.runs.execution.batch import prepare
from rushsim.runs.requests.changes import apply_changes
from rushsim.runs.requests.request import REQUESTS, Request
from rushsim.runs.run import Run
from rushsim.runs.simulate import simulate
from rushsim.runs.storage.inputs import fingerprints
from rushsim.runs.tables.lineups import TEAMS, shirt_of
from rushsim.runs.tables.tracking import frames_of
from rushsim.sim.starts import Situation

_OUTCOME = ("offense_play", "defense_play", "ticks", "yards_gained", "ending")


@dataclass(frozen=True, eq=False)
class Replay:
    """Players are in the engine's order: the offense, then the defense."""

    row: dict[str, Any]  # of the plays table
    events: list[dict[str, Any]]  # notes included
    frames: Records  # `Frame`s in the engine's axes; frame_id 1 is frames[0]
    roles: list[str]
    player_ids: list[int]
    teams: tuple[Team, Team]  # home, away
    lead_in: Records  # the `Frame`s before those, if anybody moved before the snap

    @property
    def shirts(self) -> list[int]:
        return [shirt_of(player) for player in self.player_ids]


def load_replay(run: Run, game_id: int, play_id: int = 1) -> Replay:
    """Raises `RushsimError`, saying why, if the play is not stored and cannot be repeated."""
    try:
        row = run.rows("plays", game_id, play_id).to_pylist()[0]
        if run.settings.get("tracking"):
            tracking = run.rows("tracking", game_id, play_id)
        else:
            tracking = _tracked_again(run, row)
        players = tracking.slice(0, PLAYERS)
        frames, snap = frames_of(tracking), 1 - tracking["frame_id"][0].as_py()
        return Replay(
            row,
            run.rows("events", game_id, play_id).to_pylist(),
            frames[snap:],
            players["player_position"].to_pylist(),
            players["player_id"].to_pylist(),
            run.teams(game_id),
            frames[:snap],
        )
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        cause = f"The tables or the {MANIFEST} of this run are damaged: {error}"
        raise RushsimError(cause) from None


def _refusal(reason: str) -> RushsimError:
    cause = f"This run has no tracking, and its plays cannot be simulated again: {reason}."
    return RushsimError(f"{cause} Repeat the run with --tracking.")


def _tracked_again(run: Run, row: dict[str, Any]) -> pa.Table:
    again = _game_again(run, row["game_id"])
    place = again.manifest["batches"][0]["first_game_id"], row["play_id"]
    repeated = again.rows("plays", *place).to_pylist()[0]
    if any(repeated[name] != row[name] for name in _OUTCOME):
        raise _refusal("this one comes out differently, so a coach does not repeat itself")
    return again.rows("tracking", *place)


@lru_cache(maxsize=1)
def _game_again(run: Run, game_id: int) -> Run:
    if run.manifest["engine_version"] != engine_version():
        raise _refusal("the engine has changed")
    stored = run.manifest["batches"][run.batch_of(game_id)]
    request = stored_request(run, game_id)
    for name in request.COACHES:
        _check_is_inert(getattr(request, name))
    batch = prepare(request)
    for name, now in fingerprints(batch.setup, batch.coaches).items():
        if stored["fingerprints"][name] != now:
            raise _refusal(f"the {name.replace('_', ' ')} has changed")
    request = batch.request_for(game_id - stored["first_game_id"])
    return simulate(request, tracking=True, workers=1, progress=False)


def _check_is_inert(spec: str | list[str] | None) -> None:
    """A folder may come from anyone, so it never gets to name code to run or a file to touch."""
    installed = set(map(plain, installed_coaches()))
    for stack in filter(None, spec if isinstance(spec, list) else [spec]):
        for coach in split_stack(stack):
            if plain(split_options(coach)[0]) not in installed:
                cause = f"{coach} is not an installed coach, and opening a run loads no code"
                raise _refusal(cause)
            if any(recipe.named_files for recipe in recipes_of(coach)):
                raise _refusal(f"{coach} names a file, which opening a run must leave alone")


def stored_request(run: Run, game_id: int) -> Request:
    """The request for a game's batch, with the run's own copies of its files."""
    if run.path is None:
        raise _refusal("it has no folder")
    given = dict(run.manifest["batches"][run.batch_of(game_id)]["request"])
    given["situation"] = given["situation"] and Situation(**given["situation"])
    request = apply_changes(REQUESTS[given.pop("command")](**given))  # `changes` can add to a name
    files = {"playbook": None, "rules": run.input("rules", game_id)}
    for suffix in ("_team", "_playbook"):
        names = request.by_team(request.SIDES, suffix)
        for name, team in zip(names, TEAMS, strict=True):
            files[name] = run.input(team + suffix, game_id)
    return request.but(**files)
