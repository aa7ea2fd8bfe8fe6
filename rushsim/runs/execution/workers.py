"""Who plays the chunks: this thread, other threads, processes or a Dask cluster."""

import os
import pickle
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import (
    FIRST_COMPLETED,
    CancelledError,
    Executor,
    Future,
    ThreadPoolExecutor,
    wait,
)
from contextlib import closing, contextmanager
from functools import lru_cache, partial
from itertools import islice
from typing import Any

from rushsim.coach.errors import CoachError
from rushsim.engine.version import engine_version
from rushsim.errors import RushsimError
from rushsim.runs.execution.batch import Batch
from rushsim.runs.execution.chunks import Chunk, Failure, OnCall, Outcome, play_chunk
from rushsim.runs.execution.process import WorkerLost, WorkerProcess

Results = Generator[tuple[Chunk, Outcome], None, None]
Submit = Callable[[Chunk], Future[Outcome]]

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


def _play_packed(packed: bytes, chunk: Chunk, on_call: OnCall | None = None) -> Outcome:
    if not hasattr(_local, "unpack"):  # by thread, since a coach may be an instance with state
        _local.unpack = lru_cache(maxsize=2)(unpack)
    return play_chunk(_local.unpack(packed), chunk, on_call)


def _play_on_cluster(packed: bytes, chunk: Chunk, engine: str, limit: float | None) -> Outcome:
    if engine != engine_version():
        versions = f"A Dask worker has engine {engine_version()}, and this is {engine}."
        raise RushsimError(f"{versions} Install the same rushsim everywhere.")
    if limit is None:
        return _play_packed(packed, chunk)
    with closing(WorkerProcess()) as process:
        return process.call(_play_packed, packed, chunk, limit=limit)


def _outcome(play: Callable[[], Outcome], batch: Batch, chunk: Chunk) -> Outcome:
    try:
        return play()
    except WorkerLost as lost:
        if lost.team < 0:
            raise
        games = [(chunk.first_id + number, 1) for number in range(chunk.start, chunk.stop)]
        name = batch.coaches[lost.team].name
        return Failure(lost.team, CoachError(name, f"It {lost.cause}.", games=games))


def _gather(
    batches: Sequence[Batch], chunks: Iterator[Chunk], submit: Submit, width: int
) -> Results:
    """With at most `width` chunks under way, so that memory stays flat."""
    running: dict[Future[Outcome], Chunk] = {}
    try:
        while True:
            running.update((submit(chunk), chunk) for chunk in islice(chunks, width - len(running)))
            if not running:
                return
            done, _ = wait(running, timeout=1, return_when=FIRST_COMPLETED)
            ended = [(running.pop(future), future) for future in done]
            results = [(c, _outcome(future.result, batches[c.batch], c)) for c, future in ended]
            yield from sorted(results, key=lambda result: isinstance(result[1], Failure))
    finally:
        for future in running:
            future.cancel()


def in_this_thread(batches: Sequence[Batch], chunks: Iterable[Chunk]) -> Results:
    for chunk in chunks:
        yield chunk, play_chunk(batches[chunk.batch], chunk)


def on_threads(batches: Sequence[Batch], chunks: Iterator[Chunk], workers: int) -> Results:
    """For batches without a Python coach, since the engine releases the interpreter's lock."""
    with ThreadPoolExecutor(workers) as pool:

        def submit(chunk: Chunk) -> Future[Outcome]:
            return pool.submit(play_chunk, batches[chunk.batch], chunk)

        yield from _gather(batches, chunks, submit, workers + 1)


def on_processes(
    batches: Sequence[Batch], chunks: Iterator[Chunk], workers: int, limit: float | None
) -> Results:
    own, processes, packed = threading.local(), set[WorkerProcess](), lru_cache(2)(pack)
    starting, is_over = threading.Lock(), False

    def play(batch: bytes, chunk: Chunk) -> Outcome:
        process: WorkerProcess | None = getattr(own, "process", None)
        with starting:
            if is_over:
                raise WorkerLost("was stopped", -1)
            if process is None or not process.is_alive:
                process = own.process = WorkerProcess()
                processes.add(process)
        return process.call(_play_packed, batch, chunk, limit=limit)

    def submit(chunk: Chunk) -> Future[Outcome]:
        return pool.submit(play, packed(batches[chunk.batch]), chunk)

    pool = ThreadPoolExecutor(workers)
    try:
        # Under a time limit nothing is queued, so that a coach who has hung is not asked again.
        yield from _gather(batches, chunks, submit, workers + (limit is None))
    finally:
        with starting:
            is_over = True
        for process in processes:
            process.kill()
        pool.shutdown()
        for process in processes:
            process.close()


@contextmanager
def connected(scheduler: Any) -> Iterator[Any]:
    """A Dask client: the one given, one for an address or a cluster, or None for None."""
    if scheduler is None:
        yield None
        return
    try:
        from distributed import Client
    except ImportError:
        raise RushsimError(
            'A scheduler needs Dask. In the clone: pip install ".[cluster]"'
        ) from None
    if isinstance(scheduler, Client):
        yield scheduler
        return
    try:
        client = Client(scheduler, timeout=15, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError) as error:
        raise RushsimError(f"Cannot reach a Dask scheduler at {scheduler}: {error}") from None
    with client:
        yield client


def on_cluster(
    batches: Sequence[Batch],
    chunks: Iterator[Chunk],
    client: Any,
    workers: int | None,
    limit: float | None,
) -> Results:
    from distributed import KilledWorker

    executor: Executor = client.get_executor(pure=False)

    # The result of a task and not scattered data, which would be lost with its worker.
    @lru_cache(2)
    def packed(batch: Batch) -> Any:
        return client.submit(bytes, pack(batch), pure=False)

    def submit(chunk: Chunk) -> Future[Outcome]:
        batch = packed(batches[chunk.batch])
        # Dask would take a named tuple apart.
        return executor.submit(partial(_play_on_cluster, chunk=chunk, **checks), batch)

    checks: dict[str, Any] = {"engine": engine_version(), "limit": limit}
    width = workers or max(2 * sum(client.nthreads().values()), 8)
    try:
        yield from _gather(batches, chunks, submit, width)
    except (KilledWorker, CancelledError, OSError) as error:
        raise RushsimError(f"The cluster could not finish: {error}") from None
