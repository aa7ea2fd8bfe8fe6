"""Who plays the chunks: this thread, other threads or processes."""

import os
import pickle
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import Any

from rushsim.coach.errors import CoachError
from rushsim.coach.kernels import warm_up
from rushsim.coach.loading.prepared import PreparedCoach
from rushsim.errors import RushsimError
from rushsim.runs.execution.batch import Batch
from rushsim.runs.execution.chunk_plan import Chunk
from rushsim.runs.execution.chunks import ChunkFailure, ChunkOutcome, OnCall, play_chunk
from rushsim.runs.execution.process import WorkerLost, WorkerProcess
from rushsim.runs.requests.changes import book_of
from rushsim.sim.simulation import Simulation

Results = Generator[ChunkOutcome, None, None]
Submit = Callable[[Chunk], Future[ChunkOutcome]]

WORTH_PROCESSES = 4.0  # seconds of work left, above which starting processes pays

_local = threading.local()


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def pack(thing: object) -> bytes:
    import cloudpickle  # it sends a script's or a notebook's classes by value

    try:
        return bytes(cloudpickle.dumps(thing))
    except (pickle.PicklingError, TypeError) as error:
        fix = "Use one worker, or make that part of it in `load`."
        raise RushsimError(f"A coach cannot be sent to other processes: {error}. {fix}") from None


def unpack(packed: bytes) -> Any:
    try:
        return pickle.loads(packed)
    except (ImportError, AttributeError) as error:
        fix = "Install the coach's package there, or name the coach by its .py file."
        raise RushsimError(f"A worker cannot load a coach: {error}. {fix}") from None


def play_packed(packed: bytes, chunk: Chunk, on_call: OnCall | None = None) -> ChunkOutcome:
    if not hasattr(_local, "unpack"):  # by thread, since a coach may be an instance with state
        _local.unpack = lru_cache(maxsize=2)(unpack)
    return play_chunk(_local.unpack(packed), chunk, on_call)


def _play_alone(packed: bytes, chunk: Chunk, team: int, on_call: OnCall) -> None:
    """That team's coach against the baseline."""
    batch = unpack(packed)
    home, away = (c if k == team else PreparedCoach() for k, c in enumerate(batch.coaches))
    play_chunk(replace(batch, request=None, coaches=(home, away)), chunk, on_call)


def play_watched(
    process: WorkerProcess, packed: bytes, chunk: Chunk, teams: Sequence[int], limit: float | None
) -> ChunkOutcome:
    """Raises `WorkerLost` for the one of the coached `teams` who is to blame, or else for -1.

    Whoever is running when memory gives out need not be the one who took it. So if the chunk
    keeps failing, each coach plays it without the other.
    """
    try:
        return process.call(play_packed, packed, chunk, limit=limit)
    except WorkerLost as lost:
        if lost.is_certain:
            raise
        suspects = sorted(teams, key=lost.team.__ne__)
    for team in suspects:
        try:
            process.call(_play_alone, packed, chunk, team, limit=limit, attempts=1)
        except WorkerLost as lost:
            raise WorkerLost(lost.cause, team, trace=lost.trace) from None
        process.close()
    return process.call(play_packed, packed, chunk, limit=limit, attempts=1)


def _outcome(play: Callable[[], ChunkOutcome], batch: Batch, chunk: Chunk) -> ChunkOutcome:
    try:
        return play()
    except WorkerLost as lost:
        if lost.team not in batch.coached_teams:
            raise
        games = [(chunk.first_id + number, 1) for number in range(chunk.start, chunk.stop)]
        name = batch.coaches[lost.team].name
        return ChunkFailure(
            chunk, lost.team, CoachError(name, f"It {lost.cause}.", lost.trace, games)
        )


def gather(
    batches: Sequence[Batch],
    chunks: Iterator[Chunk],
    submit: Submit,
    width: int,
    on_wait: Callable[[], None] = lambda: None,
) -> Results:
    """With at most `width` chunks under way, so that memory stays flat.

    `on_wait` is called after each second in which none has ended.
    """
    running: dict[Future[ChunkOutcome], Chunk] = {}
    try:
        while True:
            running.update((submit(chunk), chunk) for chunk in islice(chunks, width - len(running)))
            if not running:
                return
            done, _ = wait(running, timeout=1, return_when=FIRST_COMPLETED)
            if not done:
                on_wait()
            ended = [(running.pop(future), future) for future in done]
            results = [_outcome(future.result, batches[c.batch], c) for c, future in ended]
            yield from sorted(results, key=lambda result: isinstance(result, ChunkFailure))
    finally:
        for future in running:
            future.cancel()


def on_threads(batches: Sequence[Batch], chunks: Iterator[Chunk], workers: int) -> Results:
    """For batches without a Python coach, since the engine releases the interpreter's lock."""
    with ThreadPoolExecutor(workers) as pool:
        yield from gather(
            batches, chunks, lambda c: pool.submit(play_chunk, batches[c.batch], c), workers + 1
        )


def on_processes(
    batches: Sequence[Batch], chunks: Iterator[Chunk], workers: int, limit: float | None
) -> Results:
    processes, packed = [WorkerProcess() for _ in range(workers)], lru_cache(2)(pack)
    idle = processes.copy()

    def play(batch: bytes, chunk: Chunk) -> ChunkOutcome:
        process = idle.pop()
        try:
            return play_watched(process, batch, chunk, batches[chunk.batch].coached_teams, limit)
        finally:
            idle.append(process)

    def submit(chunk: Chunk) -> Future[ChunkOutcome]:
        return pool.submit(play, packed(batches[chunk.batch]), chunk)

    pool = ThreadPoolExecutor(workers)
    try:
        # Under a time limit nothing is queued, so that a coach who has hung is not asked again.
        yield from gather(batches, chunks, submit, workers + (limit is None))
    finally:
        for process in processes:
            process.stop()
        pool.shutdown()
        for process in processes:
            process.close()


def on_this_machine(
    batches: Sequence[Batch],
    chunks: Iterator[Chunk],
    chunk_count: int,
    workers: int | None,
    limit: float | None,
    on_start: Callable[[], None],
) -> Results:
    """In whichever way is quickest. `on_start` is called once the engine is loaded."""
    is_coached = any(batch.is_coached for batch in batches)
    count = min(workers or cores(), chunk_count)
    warm_up()
    if limit is not None or (is_coached and count > 1 and workers):
        on_start()
        yield from on_processes(batches, chunks, count, limit)
        return
    Simulation(book_of(batches[0].setup), 1).advance()
    on_start()
    if count > 1 and not is_coached:
        yield from on_threads(batches, chunks, count)
        return
    # Left to choose, stay here until the run has shown itself to be long. A coach given as an
    # object stays in any case, since its owner may be counting on what it does here.
    may_move = count > 1 and all(batch.request.is_plain for batch in batches)
    began = time.perf_counter()
    for played, chunk in enumerate(chunks, 1):
        yield play_chunk(batches[chunk.batch], chunk)
        pace = (time.perf_counter() - began) / played
        if may_move and played > 1 and pace * (chunk_count - played) > WORTH_PROCESSES:
            yield from on_processes(batches, chunks, count, None)
