"""Playing chunks on a Dask cluster."""

import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError, Executor, Future
from contextlib import closing, contextmanager
from functools import lru_cache, partial
from typing import Any

from rushsim.engine.version import engine_version
from rushsim.errors import RushsimError
from rushsim.runs.execution.batch import Batch
from rushsim.runs.execution.chunk_plan import Chunk
from rushsim.runs.execution.chunks import ChunkOutcome
from rushsim.runs.execution.process import WorkerProcess
from rushsim.runs.execution.workers import Results, gather, pack, play_packed, play_watched

QUIET_SECONDS, PATIENCE_SECONDS = 3, 30  # without a worker, before saying so and before giving up


def _play_on_cluster(
    packed: bytes, chunk: Chunk, teams: Sequence[int], engine: str, limit: float | None
) -> ChunkOutcome:
    if engine != engine_version():
        versions = f"A Dask worker has engine {engine_version()}, and this is {engine}."
        raise RushsimError(f"{versions} Install the same rushsim everywhere.")
    if limit is None or not teams:
        return play_packed(packed, chunk)
    with closing(WorkerProcess()) as process:
        return play_watched(process, packed, chunk, teams, limit)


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


class _WorkerWatch:
    """Dask keeps its tasks for ever, in case a worker should come."""

    def __init__(self, client: Any) -> None:
        self.client, self.has_had_workers = client, bool(client.nthreads())
        self.empty_since: float | None = None
        self.has_said = False

    def check(self) -> None:
        if self.client.status != "running":
            raise OSError("its scheduler is gone.")
        if self.client.nthreads():
            self.has_had_workers, self.empty_since, self.has_said = True, None, False
            return
        self.empty_since = self.empty_since or time.monotonic()
        waited = time.monotonic() - self.empty_since
        # The first workers may stand in a job queue for hours.
        are_queued = not self.has_had_workers and getattr(self.client.cluster, "plan", None)
        if waited >= PATIENCE_SECONDS and not are_queued:
            raise OSError(f"it has had no worker for {PATIENCE_SECONDS} seconds.")
        if waited >= QUIET_SECONDS and not self.has_said:
            self.has_said = True
            print("The Dask cluster has no worker. Waiting for one.", file=sys.stderr)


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

    def submit(chunk: Chunk) -> Future[ChunkOutcome]:
        batch, teams = packed(batches[chunk.batch]), batches[chunk.batch].coached_teams
        # Dask would take a named tuple apart.
        return executor.submit(partial(_play_on_cluster, chunk=chunk, teams=teams, **checks), batch)

    checks: dict[str, Any] = {"engine": engine_version(), "limit": limit}
    width = workers or max(2 * sum(client.nthreads().values()), 8)
    try:
        yield from gather(batches, chunks, submit, width, _WorkerWatch(client).check)
    except (KilledWorker, CancelledError, OSError) as error:
        raise RushsimError(f"The cluster could not finish: {error}") from None
