"""The result of a run: its tables and its summary, in memory or in a folder."""

import os
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pyarrow as pa

from rushsim.errors import RushsimError
from rushsim.plain_text import counted
from rushsim.playbook import Playbook, Team, load_playbook, load_team
from rushsim.playbook.files.locations import MANIFEST, user_path
from rushsim.runs.storage import folder
from rushsim.runs.storage.manifest import read_manifest
from rushsim.runs.storage.migration import upgraded
from rushsim.runs.summary_text import describe_totals
from rushsim.runs.tables.columns import decoded, values_of
from rushsim.runs.tables.lineups import TEAMS
from rushsim.runs.tables.totals import TOTALLED, VALUED, Totals, totals_of

if TYPE_CHECKING:
    from rushsim.runs.execution.batch import Batch

_WHY_NOT = {
    "plays": "It was run with tables=False, or has not finished a chunk.",
    "tracking": "Run it with --tracking, or tracking=True.",
    "games": "Only runs of whole games have one, once a game has finished.",
}


@contextmanager
def totalled_tables(
    path: Path, number: int, has_games: bool, has_values: bool
) -> Iterator[dict[str, pa.Table]]:
    """The columns of a chunk on disk that totals are made of."""
    names = ["plays", *["games"] * has_games]
    columns = TOTALLED | {"plays": TOTALLED["plays"] + VALUED * has_values}
    tables = {name: folder.read_columns(path, name, number, columns[name]) for name in names}
    try:
        yield tables
    except (pa.ArrowException, BufferError, TypeError, ValueError):
        raise RushsimError(f"Chunk {number} of {path} has been edited or damaged.") from None


def _holds(path: Path, run_id: object) -> bool:
    # The id comes first, which saves parsing a sweep's long manifest for every chunk.
    with suppress(OSError), (path / MANIFEST).open("rb") as file:
        if f'"id": "{run_id}"'.encode() in file.read(80):
            return True
    return read_manifest(path).get("id") == run_id


class Run:
    """`plays`, `games`, `events` and `tracking` are Arrow tables, read on first use."""

    def __init__(
        self,
        manifest: dict[str, Any],
        path: Path | None = None,
        chunks: Sequence[Mapping[str, pa.Table]] = (),
        batches: Sequence["Batch"] = (),
        totals: Totals | None = None,
        timing: Mapping[str, float] | None = None,
    ) -> None:
        """All after `path` is for a run that has just been played."""
        self.manifest, self.path = manifest, path
        self._chunks, self.batches, self._totals = chunks, batches, totals
        self._setups, self._timing = [batch.setup for batch in batches], timing or {}
        self._folder = path.absolute() if path else Path()  # the working directory may change
        self._numbers = folder.chunk_numbers(path) if path else []

    @contextmanager
    def _reading(self) -> Iterator[Path]:
        """Checked afterwards, since the folder may be overwritten in the middle of a read."""
        try:
            yield self._folder
        finally:
            if self.path and not _holds(self._folder, self.manifest.get("id")):
                gone = f"This run's files are gone: another run has replaced it in {self.path}."
                raise RushsimError(f"{gone} `open_run` reads that one.") from None

    def __getstate__(self) -> dict[str, Any]:
        """Without its coaches, who may belong to this process."""
        return vars(self) | {"batches": ()}

    def __repr__(self) -> str:
        return f"<Run {self.settings.get('command')}, in {self.path or 'memory'}>"

    def __str__(self) -> str:
        text = describe_totals(self.totals, self._timing)
        if missing := self.missing_chunks:
            return f"Unfinished: {counted(missing, 'chunk')} missing. Use --resume.\n\n{text}"
        return text

    def _repr_html_(self) -> str:
        return f"<pre>{escape(str(self))}</pre>"

    @property
    def missing_chunks(self) -> int:
        """Above 0 if the run was stopped, is under way, or has lost files of `plays`."""
        return max(int(self.manifest.get("chunks", 0)) - len(self._numbers), 0) if self.path else 0

    @property
    def settings(self) -> dict[str, Any]:
        return dict(self.manifest["settings"])

    @property
    def totals(self) -> Totals:
        if self._totals is None:
            totals, with_games = Totals(), set(self._parts("games"))
            has_values = bool(self.settings.get("values"))
            with self._reading() as path:
                for number in self._numbers:
                    with totalled_tables(path, number, number in with_games, has_values) as tables:
                        totals.add(totals_of(tables))
            self._totals = totals
        return self._totals

    @property
    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        missing = {"missing_chunks": self.missing_chunks} if self.missing_chunks else {}
        return self.totals.summary() | dict(self._timing) | missing

    @cached_property
    def plays(self) -> pa.Table:
        return self.table("plays")

    @cached_property
    def games(self) -> pa.Table:
        return self.table("games")

    @cached_property
    def events(self) -> pa.Table:
        return self.table("events")

    @cached_property
    def tracking(self) -> pa.Table:
        return self.table("tracking")

    def has(self, name: str) -> bool:
        """Whether there is such a table."""
        return bool(self._parts(name)) or any(name in chunk for chunk in self._chunks)

    def table(self, name: str, columns: Sequence[str] | None = None) -> pa.Table:
        """A whole table, or some of its columns."""
        if name not in folder.TABLES:
            known = ", ".join(reversed(folder.TABLES))
            raise RushsimError(f"A run's tables are {known}, not {name!r}.")
        if not self.has(name):
            raise RushsimError(f"This run has no {name} table. {_WHY_NOT.get(name, '')}".strip())
        try:
            return pa.concat_tables(self.chunks(name, columns))
        except pa.ArrowInvalid:
            raise RushsimError(f"The files of {name} in {self.path} differ in columns.") from None

    def chunks(self, name: str, columns: Sequence[str] | None = None) -> Iterator[pa.Table]:
        """A table a chunk at a time, for a run that is larger than memory."""
        columns = [columns] if isinstance(columns, str) else columns
        for rows in (chunk[name] for chunk in self._chunks if name in chunk):
            folder.check_columns(columns, rows.column_names, f"The {name} table")
            yield decoded(rows.select(columns) if columns else rows)
        for number in self._parts(name):
            yield self._read(name, number, columns)

    def _read(self, name: str, number: int, columns: Sequence[str] | None) -> pa.Table:
        with self._reading() as path:
            return folder.read_columns(path, name, number, columns)

    def _parts(self, name: str) -> list[int]:
        """The chunks that should have a file of that table, so that a lost one is noticed."""
        with self._reading() as path:
            found = set(folder.chunk_numbers(path, name)) if self.path else set()
        # A game that is recorded play by play has a `games` file only in its last chunk.
        is_sparse = name == "games" and "chunks" not in self.manifest
        return [n for n in self._numbers if n in found or (found and not is_sparse)]

    def rows(self, name: str, game_id: int, play_id: int = 1) -> pa.Table:
        """One play's rows of `plays`, `events` or `tracking`. Only its own chunk is read."""
        count = len(self._chunks or self._numbers)
        wanted: tuple[float, float] = game_id, play_id
        place = bisect_right(range(count), wanted, key=self._first_play) - 1
        if place < 0 or not len(self._rows_in(place, "plays", game_id, play_id)):
            raise RushsimError(f"This run has no play {play_id} of game {game_id}.")
        return self._rows_in(place, name, game_id, play_id)

    def _first_play(self, place: int) -> tuple[float, float]:
        """Of that chunk or, if it has no plays, of the next."""
        for later in range(place, len(self._chunks or self._numbers)):
            if self.path is None:
                rows = self._chunks[later]["plays"]
            else:
                rows = self._read("plays", self._numbers[later], ["game_id", "play_id"])
            if len(rows):
                return rows["game_id"][0].as_py(), rows["play_id"][0].as_py()
        return np.inf, np.inf

    def _rows_in(self, place: int, name: str, game_id: int, play_id: int) -> pa.Table:
        if self.path is None:
            rows = self._chunks[place][name]
        else:
            with (
                self._reading() as path,
                folder.open_parquet(folder.chunk_path(path, name, self._numbers[place])) as file,
            ):
                groups = map(file.metadata.row_group, range(file.num_row_groups))
                ids = (group.column(0).statistics for group in groups)
                wanted = [
                    k for k, seen in enumerate(ids) if seen and seen.min <= game_id <= seen.max
                ]
                rows = upgraded(name, file.read_row_groups(wanted))
        is_its = (values_of(rows["game_id"]) == game_id) & (values_of(rows["play_id"]) == play_id)
        return decoded(rows.slice(int(is_its.argmax()) if is_its.any() else 0, int(is_its.sum())))

    def batch_of(self, game_id: int) -> int:
        """The place in `manifest["batches"]` of the batch that a game belongs to."""
        batches = self.manifest["batches"]
        return max(bisect_right(batches, game_id, key=lambda batch: batch["first_game_id"]) - 1, 0)

    def is_game(self, game_id: int) -> bool:
        """Whether that is a whole game or a play from one, and no play of `sim plays`."""
        batch = self.manifest["batches"][self.batch_of(game_id)]
        return bool(batch.get("request", {}).get("command") != "plays")

    def teams(self, game_id: int = 0) -> tuple[Team, Team]:
        """The home and away teams of a game."""
        if self._setups:
            return self._setups[self.batch_of(game_id)].teams
        home, away = (load_team(self.input(f"{name}_team", game_id) or "") for name in TEAMS)
        return home, away

    def playbooks(self, game_id: int = 0) -> tuple[Playbook, Playbook]:
        """The home and away playbooks of a game, on top of the shipped plays as they are now."""
        if self._setups:
            return self._setups[self.batch_of(game_id)].playbooks
        home, away = (load_playbook(self.input(f"{name}_playbook", game_id)) for name in TEAMS)
        return home, away

    def input(self, name: str, game_id: int = 0) -> Path | None:
        """The folder's copy of `rules`, `home_team`, `away_playbook`... if it has one."""
        try:
            file = self.manifest["batches"][self.batch_of(game_id)]["files"][name]
            with self._reading() as path:
                return path / file if self.path and file else None
        except (LookupError, TypeError):
            raise RushsimError(f"The {MANIFEST} of {self.path} is damaged.") from None


def open_run(path: str | os.PathLike[str]) -> Run:
    """The chunks of a run folder that are finished at this moment."""
    return Run(read_manifest(user_path(path)), user_path(path))
