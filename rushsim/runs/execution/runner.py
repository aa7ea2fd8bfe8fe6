"""Playing jobs to the end: chunks go out to workers, and into the folder as they come back."""

import os
import shutil
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, suppress
from itertools import accumulate, chain
from typing import Any, TypedDict, TypeVar, Unpack, cast

import pyarrow as pa

from rushsim.coach.errors import CoachError
from rushsim.coach.kernels import warm_up
from rushsim.errors import RushsimError
from rushsim.playbook.files.locations import user_path
from rushsim.playbook.names import suggest
from rushsim.runs.execution import workers
from rushsim.runs.execution.batch import Coaches, Job, prepare
from rushsim.runs.execution.chunks import Chunk, Failure, Keep, Piece, chunk_size, plays_in
from rushsim.runs.execution.progress import reporting
from rushsim.runs.requests.changes import book_of
from rushsim.runs.requests.request import Request, whole_number
from rushsim.runs.run import Run, read_digest
from rushsim.runs.storage.folder import (
    RESUMABLE,
    TABLES,
    FolderWriter,
    chunk_numbers,
    new_manifest,
    part,
    reading,
    run_in,
)
from rushsim.runs.storage.inputs import Inputs
from rushsim.runs.tables.columns import Label
from rushsim.runs.tables.summary import Digest, Totals
from rushsim.runs.tables.tracking import BYTES_PER_PLAY
from rushsim.sim.simulation import Simulation
from rushsim.training.scout import Progress

R = TypeVar("R", bound=Run)

MOST_WORKERS = 1024
WORTH_PROCESSES = 4.0  # seconds of work left, above which starting processes pays


class How(TypedDict, total=False):
    """How to run, as opposed to what. Only `tracking` has any effect on the tables."""

    out: str | os.PathLike[str] | None
    tracking: bool
    csv: bool
    resume: bool
    overwrite: bool
    workers: int | None
    scheduler: Any  # a Dask address, cluster or Client
    progress: Progress | bool | None
    tables: bool  # without `out`, False keeps only the summary


class Runner:
    """Use it in a `with`: `add` requests, go through `outcomes` or `digests`, then `finish`."""

    def __init__(self, command: str, **how: Unpack[How]) -> None:
        for name in how.keys() - How.__annotations__.keys():
            raise TypeError(f"There is no option {name!r}. {suggest(name, How.__annotations__)}")
        self.how, self.tracking = how, bool(how.get("tracking"))
        self.keep: Keep = "tables" if how.get("tables", True) else "totals"
        if how.get("out") is not None:
            self.keep = "files"
        for name in ("csv", "resume", "overwrite", *["tracking"] * (self.keep == "totals")):
            if how.get(name) and self.keep != "files":
                raise RushsimError(f"--{name} needs a run folder: give --out DIR.")
        self._choices = {name: bool(how.get(name)) for name in ("resume", "overwrite")}
        if (out := how.get("out")) is not None:
            run_in(user_path(out), **self._choices)  # refuse now, and not after the training
        self.workers = how.get("workers")
        if self.workers is not None:
            self.workers = whole_number("workers", self.workers, 1, MOST_WORKERS)
        self.settings: dict[str, Any] = {"command": command, "tracking": self.tracking}
        self.inputs = Inputs()
        self.jobs: list[Job] = []
        self.totals: list[Totals] = []  # by job
        self.folder: FolderWriter | None = None
        self._dropped: set[int] = set()
        self._kept: dict[int, dict[str, pa.Table]] = {}
        self._resumed_plays = 0

    def __enter__(self) -> "Runner":
        self._stack = ExitStack()
        self._client = self._stack.enter_context(workers.connected(self.how.get("scheduler")))
        self.progress = self._stack.enter_context(reporting(self.how.get("progress")))
        return self

    def __exit__(self, kind: Any, error: Any, trace: Any) -> None:
        self._stack.__exit__(kind, error, trace)
        if kind is KeyboardInterrupt and self.folder and self.progress:
            print(f"Stopped. {RESUMABLE}", file=sys.stderr)

    @property
    def threads(self) -> int:
        """For training."""
        return self.workers or workers.cores()

    def add(
        self,
        request: Request,
        labels: Mapping[str, Label] | None = None,
        coaches: Coaches | None = None,
    ) -> Job:
        self.jobs.append(prepare(request, labels, self.threads, self.progress, coaches))
        self.totals.append(Totals())
        return self.jobs[-1]

    def drop(self, place: int) -> None:
        """Play no more of that job, and strike what it has played from the run."""
        if place in self._dropped:
            return
        self._dropped.add(place)
        self.totals[place] = Totals()
        for chunk in self._chunks_of(place):
            self._kept.pop(chunk.number, None)
            if self.folder:
                self.folder.remove(chunk.number)
        self._manifest["chunks"] -= self._first_numbers[place + 1] - self._first_numbers[place]
        if self.folder:
            self.folder.expect(self._manifest["chunks"])

    def digests(self, in_step: bool = False) -> Iterator[tuple[Chunk, Digest]]:
        for chunk, outcome in self.outcomes(in_step):
            if isinstance(outcome, Failure):
                raise outcome.error
            yield chunk, outcome

    def outcomes(
        self, in_step: bool = False, limit: float | None = None
    ) -> Iterator[tuple[Chunk, Digest | Failure]]:
        """Every chunk once it is stored, in no fixed order. `in_step` takes the jobs in turns.

        With a `limit` in seconds, coaches are watched from outside their processes.
        """
        self._lay_out()
        done: set[int] = set()
        played, total = 0, sum(job.batch.size for job in self.jobs)
        label = f"Simulating {self.jobs[0].request.COMMAND}"
        fresh = (
            chunk
            for chunk in self._chunks(in_step)
            if chunk.number not in done and chunk.batch not in self._dropped
        )
        results = self._stack.enter_context(closing(self._play(fresh, limit)))
        for chunk, outcome in chain(self._stored(in_step, done), results):
            if chunk.batch in self._dropped:
                continue
            if isinstance(outcome, Failure):
                self._add_repeat(outcome.error, chunk)
                yield chunk, outcome
                continue
            if self.folder and outcome.tables:
                self.folder.commit(chunk.number, outcome.tables)
            elif outcome.tables:
                self._kept[chunk.number] = outcome.tables
            self.totals[chunk.batch].add(outcome.digest.totals)
            played += chunk.stop - chunk.start
            if self.progress:
                self.progress(label, played, total)
            yield chunk, outcome.digest

    def finish(self, kind: type[R]) -> R:
        path, totals = self.folder.path if self.folder else None, Totals()
        if self.folder and self.how.get("csv"):
            from rushsim.runs.storage.spreadsheet import write_csv

            stored = Run(self._manifest, path)
            for name in filter(stored.has, TABLES):
                with self.folder.report(f"{name}.csv") as file:
                    write_csv(file, stored.chunks(name))
        for each in self.totals:
            totals.add(each)
        timing = {"seconds": time.perf_counter() - self._began}
        timing |= {"resumed_plays": self._resumed_plays} if self.how.get("resume") else {}
        return kind(
            self._manifest,
            path,
            chunks=[self._kept[number] for number in sorted(self._kept)],
            setups=[job.batch.setup for job in self.jobs],
            totals=totals,
            timing=timing,
        )

    def _lay_out(self) -> None:
        """Fix the chunks and game ids, and open the folder."""
        batches = [job.batch for job in self.jobs]
        self._size = chunk_size(batches, self.tracking)
        # A lone batch counts from its first rep, so that a game keeps its id when it is repeated.
        first = batches[0].first * batches[0].matchups if len(batches) == 1 else 0
        self._first_ids = list(accumulate((batch.size for batch in batches), initial=first))
        counts = (-(-batch.size // self._size) for batch in batches)
        self._first_numbers = list(accumulate(counts, initial=0))
        described = [
            {
                "first_game_id": first_id,
                "labels": dict(job.batch.labels),
                "request": {"command": job.request.COMMAND, **job.request.as_json()},
                **self.inputs.describe(job.batch.setup, job.batch.coaches),
            }
            for job, first_id in zip(self.jobs, self._first_ids, strict=False)
        ]
        out = self.how.get("out")
        self._manifest = new_manifest(self.settings | {"chunk": self._size}, described)
        self._manifest["chunks"] = self._first_numbers[-1]
        if out is not None:
            writer = FolderWriter(out, self._manifest, self.inputs.files, **self._choices)
            self.folder = self._stack.enter_context(writer)
        if self.tracking and self.progress and self.folder:
            size = sum(map(plays_in, batches)) * BYTES_PER_PLAY
            free = shutil.disk_usage(self.folder.path).free
            sizes = f"about {size / 1e6:,.1f} MB, and {free / 1e6:,.0f} MB are free"
            print(f"Tracking will take {sizes}.", file=sys.stderr)
        self._began = time.perf_counter()

    def _chunks_of(self, place: int) -> Iterator[Chunk]:
        size, first_id = self.jobs[place].batch.size, self._first_ids[place]
        for number, start in enumerate(range(0, size, self._size), self._first_numbers[place]):
            stop = min(start + self._size, size)
            yield Chunk(number, place, start, stop, first_id, self.tracking, self.keep)

    def _chunks(self, in_step: bool) -> Iterator[Chunk]:
        by_job = map(self._chunks_of, range(len(self.jobs)))
        return chain.from_iterable(zip(*by_job, strict=True) if in_step else by_job)

    def _stored(self, in_step: bool, done: set[int]) -> Iterator[tuple[Chunk, Piece]]:
        """The chunks that are whole in the folder, which are added to `done`."""
        if not self.folder or not (stored := set(chunk_numbers(self.folder.path))):
            return
        names = ["events", *["tracking"] * self.tracking]
        for chunk in (chunk for chunk in self._chunks(in_step) if chunk.number in stored):
            with suppress(RushsimError):  # a chunk that a power cut has damaged is played again
                for name in names:
                    with reading(part(self.folder.path, name, chunk.number)):
                        pass
                found = read_digest(self.folder.path, chunk.number, self.jobs[0].batch.is_games)
                done.add(chunk.number)
                self._resumed_plays += found.totals.counts["plays"]
            if chunk.number in done:
                yield chunk, Piece(found, {})

    def _play(self, chunks: Iterator[Chunk], limit: float | None) -> workers.Results:
        batches = [job.batch for job in self.jobs]
        is_coached = any(batch.is_coached for batch in batches)
        limit, left = limit if is_coached else None, self._first_numbers[-1]
        count = min(self.threads, left)
        if self._client:
            yield from workers.on_cluster(batches, chunks, self._client, self.workers, limit)
            return
        warm_up()
        if limit is not None or (is_coached and count > 1 and self.workers):
            self._began = time.perf_counter()
            yield from workers.on_processes(batches, chunks, count, limit)
            return
        Simulation(book_of(batches[0].setup), 1).advance()  # loading the engine is not timed
        self._began = time.perf_counter()
        if count > 1 and not is_coached:
            yield from workers.on_threads(batches, chunks, count)
            return
        # Left to choose, stay here until the run has shown itself to be long. A coach given as an
        # object stays in any case, since its owner may be counting on what it does here.
        may_move = count > 1 and all(job.request.is_plain for job in self.jobs)
        for played, result in enumerate(workers.in_this_thread(batches, chunks), 1):
            yield result
            pace = (time.perf_counter() - self._began) / played
            if may_move and played > 1 and pace * (left - played) > WORTH_PROCESSES:
                yield from workers.on_processes(batches, chunks, count, None)

    def _add_repeat(self, error: CoachError, chunk: Chunk) -> None:
        job = self.jobs[chunk.batch]
        number = chunk.start if error.game_id is None else error.game_id - chunk.first_id
        request, what = job.request_for(number), f"just that {job.request.COMMAND[:-1]}"
        if len(error.games) > 1:
            reps = (chunk.stop - 1) // job.batch.matchups - chunk.start // job.batch.matchups + 1
            first = job.request_for(chunk.start).first
            request, what = job.request.but(first=first, **{request.COUNT: reps}), "that batch"
        lines = [str(error), "", f"To repeat {what} in one process:", f"  {request.command()}"]
        error.args = ("\n".join(lines),)


def split_options(options: Mapping[str, Any]) -> tuple[dict[str, Any], How]:
    """Keywords, as those that say what to play and those that say how."""
    how = {name: value for name, value in options.items() if name in How.__annotations__}
    settings = {k: value for k, value in options.items() if k not in how and value is not None}
    return settings, cast(How, how)
