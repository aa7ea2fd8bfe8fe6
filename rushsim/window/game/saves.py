"""Games kept as they are played: a run folder, with a `game.json` from which to go on.

That file holds the situation by name, not the engine's bytes, so it outlives a retuned engine.
"""

from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, model_validator

from rushsim.coach.loading.discovery import installed_coaches, split_options, split_stack
from rushsim.coach.loading.prepared import recipes_of
from rushsim.coach.measures import FIELD_LENGTH
from rushsim.engine.model.codes import Phase, Stage
from rushsim.engine.model.records import Records
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook, Playbook
from rushsim.playbook.names import plain
from rushsim.reports.rows import Row
from rushsim.runs.run import open_run
from rushsim.runs.storage.recorder import Recorder
from rushsim.season.folder import write_whole
from rushsim.sim.simulation import Log
from rushsim.sim.starts import Starts, game_starts
from rushsim.window.game.settings import HUMAN, Settings
from rushsim.window.places import games_dir
from rushsim.window.stored import parse

FILE = "game.json"
TeamNumber = Literal[0, 1]
Count = Annotated[int, Field(ge=0, le=9999)]


class SavedSituation(BaseModel):
    """The fields of the engine's `Situation` that last from one down to the next."""

    stage: Literal["scrimmage", "kickoff", "try"]
    offense: TeamNumber
    quarter: int = Field(ge=1, le=5)
    clock: Count
    clock_running: bool
    down: int = Field(ge=0, le=9)
    to_go: int = Field(ge=0, le=FIELD_LENGTH)
    yardline: int = Field(ge=0, le=FIELD_LENGTH)
    across: float = Field(ge=-30, le=30)
    score: tuple[Count, Count]
    timeouts: tuple[Count, Count]
    drive: Count
    opening_kicker: TeamNumber
    overtime_receiver: TeamNumber
    overtime_possessions: Count


class Save(BaseModel):
    version: Literal[1, 2] = 2  # 2 may have two humans, and a playbook for each team
    settings: Settings
    team_names: tuple[str, str]
    plays: Count
    is_over: bool
    standing: SavedSituation

    @model_validator(mode="after")
    def _keep_old_rules(self) -> "Save":
        if self.version == 1:
            self.settings = replace(self.settings, scales_clock=False, shares_plays=True)
        return self

    @property
    def can_continue(self) -> bool:
        return not self.is_over and self.settings.human is not None

    @property
    def summary(self) -> str:
        (home, away), (points, against) = self.team_names, self.standing.score
        period = "overtime" if self.standing.quarter > 4 else f"quarter {self.standing.quarter}"
        return f"{home} {points}, {away} {against}, {'final' if self.is_over else period}"

    def starts(self, book: CompiledBook) -> Starts:
        starts, fields = game_starts(book, [0], self.settings.seed), self.standing.model_dump()
        for name, value in (fields | {"stage": Stage[self.standing.stage.upper()]}).items():
            starts.records["situation"][name] = value
        return starts


def read_save(folder: Path) -> Save:
    path = folder / FILE
    try:
        return parse(Save, path, path.read_bytes())
    except OSError as error:
        cause = f"its {FILE} cannot be read ({error.strerror})"
        raise RushsimError(f"{folder} is not a game that can be continued: {cause}.") from None


class Opponents(NamedTuple):
    """A save's coaches, with no option that has them write a file, and what they would reach."""

    coaches: tuple[str, str]
    plug_ins: list[str]  # that are not installed, and so have not been loaded
    files: list[str]


def opponents_of(save: Save) -> Opponents:
    installed, plug_ins, files = set(map(plain, installed_coaches())), [], []

    def checked(name: str) -> str:
        if plain(split_options(name)[0]) not in installed:
            plug_ins.append(name)
            return name
        name = recipes_of(name)[0].name_without_outputs()
        files.extend(recipes_of(name)[0].named_files)
        return name

    home, away = (
        coach if coach == HUMAN else "+".join(map(checked, split_stack(coach)))
        for coach in save.settings.coaches
    )
    return Opponents((home, away), plug_ins, files)


def saved_games() -> list[Path]:
    """The one last played comes first."""
    files = sorted(games_dir().glob(f"*/{FILE}"), key=lambda file: file.stat().st_mtime_ns)
    return [file.parent for file in reversed(files)]


def reopen(folder: Path, save: Save) -> tuple[Settings, tuple[Playbook, Playbook], list[Row]]:
    """The settings and playbooks, from the folder's own copies, and the plays so far."""
    run = open_run(folder)
    home, away, rules = (
        str(path) if path else None for path in map(run.input, ("home_team", "away_team", "rules"))
    )
    rows = run.plays.to_pylist()[: save.plays]
    if len(rows) < save.plays:
        raise RushsimError(f"{folder} is damaged: it has {len(rows)} of its {save.plays} plays.")
    settings = replace(save.settings, teams=(home or "", away or ""), rules=rules)
    return settings, run.playbooks(), rows


class GameSaver:
    """Writes each play as it ends. What cannot be written now is tried again after the next."""

    def __init__(
        self, book: CompiledBook, settings: Settings, folder: Path | None = None, plays: int = 0
    ) -> None:
        self.book, self.settings, self.plays = book, settings, plays
        self.folder = folder or games_dir() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{settings.seed}"
        self._recorder: Recorder | None = None
        self._unwritten: list[Log] = []

    def open(self) -> Recorder:
        if self._recorder is None:
            about = {"command": "play", "seed": self.settings.seed}
            recorder = Recorder(
                self.folder, self.book, self.settings.coaches, about, resume=self.plays > 0
            )
            for number in range(self.plays, recorder.chunks):  # written just before a crash
                recorder.remove(number)
            self._recorder, recorder.chunks = recorder, self.plays
        return self._recorder

    def keep(self, log: Log, games: Records) -> None:
        """`games` holds the game as it stands after the play."""
        self._unwritten.append(log)
        recorder, situation = self.open(), games["situation"][0]
        is_over = bool(situation["phase"] == Phase.OVER)
        while self._unwritten:
            recorder.add(
                self._unwritten[0], games if is_over and len(self._unwritten) == 1 else None
            )
            del self._unwritten[0]
        fields = {name: situation[name].tolist() for name in SavedSituation.model_fields}
        save = Save(
            settings=self.settings,
            team_names=(self.book.teams[0].name, self.book.teams[1].name),
            plays=recorder.chunks,
            is_over=is_over,
            standing=SavedSituation.model_validate(
                fields | {"stage": Stage(fields["stage"]).name.lower()}
            ),
        )
        write_whole(self.folder / FILE, save.model_dump_json(indent=1).encode())

    def close(self) -> None:
        if self._recorder:
            self._recorder.close()
