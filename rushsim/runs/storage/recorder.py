"""A run folder written play by play, for games that somebody else drives."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from rushsim.engine.model.records import Records
from rushsim.playbook import CompiledBook
from rushsim.runs.storage.folder import chunk_numbers, encode
from rushsim.runs.storage.inputs import InputFiles
from rushsim.runs.storage.manifest import new_manifest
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
        batch = {"first_game_id": 0, **inputs.describe(book)}
        manifest = new_manifest({**settings, "tracking": True}, [batch])
        super().__init__(path, manifest, inputs.files, resume=resume)
        self.book, self.coaches = book, coaches
        self.chunks = max(chunk_numbers(self.path), default=-1) + 1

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
