"""Playing batches to the end: chunks go out to workers, and into the folder as they come back."""

import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import chain
from typing import Any, TypeVar, Unpack

import pyarrow as pa

from rushsim.coach.arrays import Model
from rushsim.errors import RushsimError
from rushsim.playbook.files.locations import user_path
from rushsim.runs.execution import cluster, workers
from rushsim.runs.execution.batch import Batch, Coaches, prepare
from rushsim.runs.execution.chunk_plan import Chunk, ChunkPlan, Keep
from rushsim.runs.execution.chunks import ChunkFailure, ChunkOutcome, ChunkResult, read_chunk
from rushsim.runs.execution.progress import reporting
from rushsim.runs.requests.changes import book_of
from rushsim.runs.requests.options import RunOptions, check_options
from rushsim.runs.requests.request import Request, whole_number
from rushsim.runs.run import Run
from rushsim.runs.storage.folder import TABLES, chunk_numbers
from rushsim.runs.storage.inputs import InputFiles
from rushsim.runs.storage.manifest import new_manifest
from rushsim.runs.storage.space import check_space
from rushsim.runs.storage.writer import RESUMABLE, FolderWriter, existing_run, place_for
from rushsim.runs.tables.columns import Label
from rushsim.runs.tables.totals import Totals
from rushsim.training.scout import Scout

R = TypeVar("R", bound=Run)

MOST_WORKERS = 1024


class Runner:
    """Use it in a `with`: `add` requests, `play` or go through `outcomes`, then `finish`."""

    def __init__(self, command: str, **options: Unpack[RunOptions]) -> None:
        check_options(options)
        self.options, self.workers = options, options.get("workers")
        self._choices = {name: bool(options.get(name)) for name in ("resume", "overwrite")}
        if (out := options.get("out")) is not None:
            existing_run(user_path(out), **self._choices)  # refuse now, and not after the training
        if self.workers is not None:
            self.workers = whole_number("workers", self.workers, 1, MOST_WORKERS)
        self.threads = self.workers or workers.cores()  # for training
        self.settings: dict[str, Any] = {"command": command}
        self.settings["tracking"] = bool(options.get("tracking"))
        self.settings |= {"values": True} if options.get("values") else {}
        self.inputs = InputFiles()
        self.batches: list[Batch] = []
        self.totals: list[Totals] = []  # by batch
        self.folder: FolderWriter | None = None
        self._dropped: set[int] = set()
        self._kept: dict[int, dict[str, pa.Table]] = {}
        self._values: dict[str, Model] = {}  # by book, so that batches share them
        self._resumed_plays = 0

    def __enter__(self) -> "Runner":
        self._stack = ExitStack()
        self._client = self._stack.enter_context(cluster.connected(self.options.get("scheduler")))
        self.progress = self._stack.enter_context(reporting(self.options.get("progress")))
        return self

    def __exit__(self, kind: Any, error: Any, trace: Any) -> None:
        self._stack.__exit__(kind, error, trace)
        if kind is KeyboardInterrupt and self.folder and self.progress:
            print(f"Stopped. {RESUMABLE}", file=sys.stderr)

    def add(
        self,
        request: Request,
        labels: Mapping[str, Label] | None = None,
        coaches: Coaches | None = None,
    ) -> Batch:
        batch = prepare(request, labels, self.threads, self.progress, coaches)
        self.batches.append(replace(batch, values=self._values_for(batch)))
        self.totals.append(Totals())
        return self.batches[-1]

    def _values_for(self, batch: Batch) -> Model | None:
        if not self.options.get("values"):
            return None
        from rushsim.values.learning import learn_values

        book = book_of(batch.setup)
        if book.fingerprint not in self._values:
            scout = Scout(book, workers=self.threads, report=self.progress)
            self._values[book.fingerprint] = learn_values(scout).arrays
        return self._values[book.fingerprint]

    def drop(self, batch: int) -> None:
        """Play no more of that batch, and strike what it has played from the run."""
        if batch in self._dropped:
            return
        self._dropped.add(batch)
        self.totals[batch] = Totals()
        for chunk in self._plan.chunks_of(batch):
            self._kept.pop(chunk.number, None)
            self._manifest["chunks"] -= 1
            if self.folder:
                self.folder.remove(chunk.number)
        if self.folder:
            self.folder.expect(self._manifest["chunks"])

    def play(
        self, on_result: Callable[[ChunkResult], None] | None = None, in_step: bool = False
    ) -> None:
        """Play everything, or until a coach fails."""
        for outcome in self.outcomes(in_step):
            if isinstance(outcome, ChunkFailure):
                raise outcome.error
            if on_result:
                on_result(outcome)

    def outcomes(self, in_step: bool = False, limit: float | None = None) -> Iterator[ChunkOutcome]:
        """Every chunk once it is stored, in no fixed order. `in_step` takes the batches in turns.

        With a `limit` in seconds, even an infinite one, coaches run in processes that are watched.
        """
        self._open()
        done: set[int] = set()
        played, label = 0, f"Simulating {self.batches[0].request.COMMAND}"
        chunks = self._plan.chunks(in_step)
        fresh = (c for c in chunks if c.number not in done and c.batch not in self._dropped)
        results = self._stack.enter_context(closing(self._hand_out(fresh, limit)))
        for outcome in chain(self._stored(in_step, done), results):
            chunk = outcome.chunk
            if chunk.batch in self._dropped:
                continue
            if isinstance(outcome, ChunkFailure):
                outcome.add_repeat_command(self.batches[chunk.batch])
            else:
                if self.folder and outcome.tables:
                    self.folder.commit(chunk.number, outcome.tables)
                elif outcome.tables:
                    self._kept[chunk.number] = outcome.tables
                self.totals[chunk.batch].add(outcome.totals)
                played += chunk.stop - chunk.start
                if self.progress:
                    self.progress(label, played, self._plan.games)
            yield outcome

    def write_records(self, name: str, records: list[dict[str, Any]]) -> None:
        if self.folder:
            from rushsim.runs.storage.spreadsheet import write_records

            with self.folder.new_file(name) as path:
                write_records(path, records)

    def finish(self, kind: type[R]) -> R:
        path, totals = self.folder.path if self.folder else None, Totals()
        if self.folder and self.options.get("csv"):
            from rushsim.runs.storage.spreadsheet import write_csv

            stored = Run(self._manifest, path)
            for name in filter(stored.has, TABLES):
                with self.folder.new_file(f"{name}.csv") as file:
                    write_csv(file, stored.chunks(name))
        if self.folder:
            self.folder.finish()
            path = self.folder.path
        for each in self.totals:
            totals.add(each)
        timing = {"seconds": time.perf_counter() - self._began}
        timing |= {"resumed_plays": self._resumed_plays} if self.options.get("resume") else {}
        kept = [self._kept[number] for number in sorted(self._kept)]
        return kind(self._manifest, path, kept, self.batches, totals, timing)

    def _open(self) -> None:
        """Fix the chunks and game ids, and open the folder."""
        out, tracking = self.options.get("out"), self.settings["tracking"]
        keep: Keep = "tables" if self.options.get("tables", True) else "totals"
        self._plan = ChunkPlan(self.batches, tracking, keep if out is None else "files")
        described = [
            {
                "first_game_id": first_id,
                "labels": dict(batch.labels),
                "request": {"command": batch.request.COMMAND, **batch.request.as_json()},
                **self.inputs.describe(batch.setup, batch.coaches),
            }
            for batch, first_id in zip(self.batches, self._plan.first_ids, strict=True)
        ]
        settings = self.settings | {"chunk": self._plan.chunk_size}
        self._manifest = new_manifest(settings, described) | {"chunks": self._plan.chunk_count}
        if out is not None:
            place = place_for(user_path(out), self._manifest, **self._choices)
            sizes = check_space(place, self._plan.plays, self._plan.chunk_count, self.options)
            if tracking and self.progress:
                print(f"Tracking will take {sizes}.", file=sys.stderr)
            writer = FolderWriter(out, self._manifest, self.inputs.files, **self._choices)
            self.folder = self._stack.enter_context(writer)
            self._manifest["id"] = writer.run_id
        self._start_clock()

    def _start_clock(self) -> None:
        self._began = time.perf_counter()

    def _stored(self, in_step: bool, done: set[int]) -> Iterator[ChunkResult]:
        """The chunks that are whole in the folder, which are added to `done`."""
        if not self.folder or not (stored := set(chunk_numbers(self.folder.path))):
            return
        for chunk in (chunk for chunk in self._plan.chunks(in_step) if chunk.number in stored):
            try:
                result = read_chunk(self.folder.path, self.batches[chunk.batch], chunk)
            except RushsimError:  # a chunk that a power cut has damaged is played again
                continue
            done.add(chunk.number)
            self._resumed_plays += result.totals.counts["plays"]
            yield result

    def _hand_out(self, chunks: Iterator[Chunk], limit: float | None) -> workers.Results:
        batches, count = self.batches, self._plan.chunk_count
        limit = limit if any(batch.is_coached for batch in batches) else None
        if self._client:
            return cluster.on_cluster(batches, chunks, self._client, self.workers, limit)
        return workers.on_this_machine(
            batches, chunks, count, self.workers, limit, self._start_clock
        )
