"""What it takes to play one game of a run again: its inputs, its coaches and its dice."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from rushsim.coach.loading.discovery import installed_coaches, split_options, split_stack
from rushsim.coach.loading.prepared import CoachSpec, PreparedCoach, recipes_of
from rushsim.engine.model.units import AWAY, HOME
from rushsim.engine.version import engine_version
from rushsim.errors import RushsimError
from rushsim.playbook.files.locations import MANIFEST
from rushsim.playbook.names import plain
from rushsim.runs.execution.batch import UNCOACHED, Batch, prepare
from rushsim.runs.execution.workers import cores
from rushsim.runs.requests.changes import apply_changes, book_of
from rushsim.runs.requests.request import REQUESTS, Request
from rushsim.runs.run import Run
from rushsim.runs.storage.inputs import fingerprints
from rushsim.runs.tables.lineups import SIDES, TEAMS
from rushsim.sim.starts import Situation, Starts
from rushsim.training.prepare import prepare_coach
from rushsim.training.scout import Progress

WHAT_IF = "what-if"  # the command of such a run
DAMAGE = (AttributeError, LookupError, TypeError, ValueError)  # what an edited folder leads to
_PLACES = ("game_id", "rep")  # the columns that say where in its run a play is


class NotRepeatableError(RushsimError):
    """Its argument is the reason."""

    def __str__(self) -> str:
        return f"This play cannot be played again: {self.args[0]}."


def damaged(error: Exception) -> RushsimError:
    return RushsimError(f"The tables or the {MANIFEST} of this run are damaged: {error}")


class StoredGame:
    """`passed` are coaches whom the caller vouches for. Raises `NotRepeatableError`."""

    def __init__(
        self,
        run: Run,
        game_id: int,
        passed: Sequence[CoachSpec] = (),
        progress: Progress | None = None,
    ) -> None:
        self.run, self.game_id, self._passed, self.progress = run, game_id, passed, progress
        place = run.batch_of(game_id)
        self.described: dict[str, Any] = run.manifest["batches"][place]
        self.first_id: int = self.described["first_game_id"]
        self.number = game_id - self.first_id  # in its batch
        if run.settings.get("command") == WHAT_IF:
            raise NotRepeatableError("it is a what-if itself. Start from the play that it changed")
        try:
            self.batch = run.batches[place] if run.batches else self._read_batch()
        except DAMAGE as error:
            raise damaged(error) from None
        self.book = book_of(self.batch.setup)

    def _read_batch(self) -> Batch:
        """With no coaches yet."""
        request = self.described.get("request")
        if request and "human" in (request.get("home"), request.get("away")):
            raise NotRepeatableError(
                "a person played in this game. Only a game of two coaches can be"
            )
        if self.run.manifest["engine_version"] != engine_version():
            raise NotRepeatableError("the engine has changed")
        if not request:
            raise NotRepeatableError("the run does not say who called the plays")
        batch = prepare(stored_request(self.run, self.game_id), coaches=UNCOACHED)
        for name, now in fingerprints(batch.setup, ()).items():
            if self.described["fingerprints"][name] != now:
                raise NotRepeatableError(f"the {name.replace('_', ' ')} has changed")
        return batch

    def starts(self) -> Starts:
        return self.batch.starts(self.book, np.array([self.number]), np.array([self.game_id]))

    def prepared(self, spec: CoachSpec, team: int) -> PreparedCoach:
        """Trained as the run trained its own."""
        side = team ^ (self.batch.situation.team if self.batch.situation else HOME)
        sides = SIDES if self.batch.is_games else [SIDES[side]]
        in_window = self.run.settings.get("command") == "play"
        return prepare_coach(spec, self.book, team, sides, cores(), self.progress, quick=in_window)

    def coach(self, team: int) -> PreparedCoach:
        """The team's own. A folder may come from anyone, so it never names code or a file."""
        if self.run.batches:
            return self.batch.coaches[team]
        request = self.batch.request
        named = getattr(request, request.by_team(request.COACHES)[team])
        try:
            stored = self.described["fingerprints"].get(f"{TEAMS[team]}_coach")
            doubt = _doubt_about(named)
        except DAMAGE as error:
            raise damaged(error) from None
        for spec in self._passed if doubt else [named]:
            coach = self.prepared(spec, team)
            if coach.fingerprint == stored or (not stored and coach.name == named):
                return coach
        if not doubt:
            raise NotRepeatableError(f"the {TEAMS[team]} coach has changed")
        fix = "None that was passed is he, as he was" if self._passed else "Pass him as `coaches=`"
        raise NotRepeatableError(f"{doubt}. {fix}")

    def coached_batch(self) -> Batch:
        return replace(self.batch, coaches=(self.coach(HOME), self.coach(AWAY)), values=None)


def check_repeated(stored: Mapping[str, Any], repeated: Sequence[dict[str, Any]]) -> None:
    """`repeated` has the play's new row, or none if the game ended before it."""
    for row in repeated:
        if all(stored[name] == row[name] for name in row.keys() & stored.keys() - {*_PLACES}):
            return
    raise NotRepeatableError("it comes out differently, so a coach does not repeat himself")


def _doubt_about(spec: str | list[Any] | None) -> str:
    """Why that coach cannot be loaded on a folder's word, if he cannot."""
    if isinstance(spec, list):
        return next(filter(None, map(_doubt_about, spec)), "")
    installed = set(map(plain, installed_coaches()))
    for coach in split_stack(spec) if spec else ():
        if plain(split_options(coach)[0]) not in installed:
            return f"{coach} is not an installed coach, and opening a run loads no code"
        if any(recipe.named_files for recipe in recipes_of(coach)):
            return f"{coach} names a file, which opening a run must leave alone"
    return ""


def stored_request(run: Run, game_id: int) -> Request:
    """The request for a game's batch, with the run's own copies of its files."""
    given = dict(run.manifest["batches"][run.batch_of(game_id)]["request"])
    given["situation"] = given["situation"] and Situation(**given["situation"])
    request = apply_changes(REQUESTS[given.pop("command")](**given))  # `changes` can add to a name
    files = {"playbook": None, "rules": run.input("rules", game_id)}
    for suffix in ("_team", "_playbook"):
        names = request.by_team(request.SIDES, suffix)
        for name, team in zip(names, TEAMS, strict=True):
            files[name] = run.input(team + suffix, game_id)
    return request.but(**files)
