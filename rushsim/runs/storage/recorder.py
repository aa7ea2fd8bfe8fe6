"""A run folder written play by play, for games that somebody else drives."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from rushsim.engine.model.records import Records
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook
from rushsim.runs.requests.request import GamesRequest
from rushsim.runs.storage.folder import PENDING, chunk_numbers, chunk_path, encode, open_parquet
from rushsim.runs.storage.inputs import InputFiles
from rushsim.runs.storage.manifest import new_manifest
from rushsim.runs.storage.migration import CHANGED_TABLES, is_outdated, upgraded
from rushsim.runs.storage.writer import FolderWriter
from rushsim.runs.tables.log_tables import tables_of
from rushsim.runs.tables.plays import games_table
from rushsim.sim.simulation import Log


class Recorder(FolderWriter):
    """Logs must have their film, and come in rising order of game and play."""

    def __init__(
        self,
        path: str | os.PathLike[str],
        book: CompiledBook,
        coaches: Sequence[str],
        settings: Mapping[str, Any],
        *,
        resume: bool = False,
    ) -> None:
        inputs = InputFiles()
        rules = {f"rules.{name}": value for name, value in book.rules.values.items()}
        game = GamesRequest(home=coaches[0], away=coaches[1], changes=rules)
        request = {"command": game.COMMAND, **game.as_json(), "seed": settings.get("seed")}
        batch = {"first_game_id": 0, "request": request, **inputs.describe(book)}
        manifest = new_manifest({**settings, "tracking": True}, [batch])
        super().__init__(path, manifest, inputs.files, resume=resume)
        self.book, self.coaches = book, coaches
        self.chunks = max(chunk_numbers(self.path), default=-1) + 1

    def _take_over(self, resume: bool, overwrite: bool) -> None:
        """Old chunks get today's columns, since other programs want one schema for a dataset."""
        super()._take_over(resume, overwrite)
        (self.path / PENDING).mkdir(exist_ok=True)
        for name in CHANGED_TABLES:
            for number in chunk_numbers(self.path, name):
                self._upgrade(name, number)

    def _upgrade(self, name: str, number: int) -> None:
        try:
            with open_parquet(chunk_path(self.path, name, number)) as file:
                rows = file.read() if is_outdated(name, file.schema_arrow) else None
        except RushsimError:  # a damaged replay is no reason to stop saving the game
            return
        if rows is not None:
            self.commit(number, {name: encode(upgraded(name, rows))})

    def _refuse_changes(self, old: Mapping[str, Any]) -> None:
        """Frames are stored, so a game may go on under another engine or other inputs."""

    def add(self, log: Log, finished: Records | None = None) -> None:
        """Store a log as the next chunk. `finished` holds the `Game` records that ended in it."""
        tables = tables_of(log, self.book, tracking=True)
        if finished is not None:
            ids, situations = finished["game_id"], finished["situation"]
            tables["games"] = games_table(ids, situations, self.book, self.coaches)
        self.commit(self.chunks, {name: encode(rows) for name, rows in tables.items()})
        self.chunks += 1
