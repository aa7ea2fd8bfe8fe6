"""A worker process that can be watched, blamed and killed by itself.

It starts from this module and not from the user's script, so a script needs no `__main__` guard,
and it ends when its parent does. Pools share one fate among their processes, whereas a
tournament must learn which coach hung or crashed, and carry on.
"""

import mmap
import os
import pickle
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, TypeVar, cast

from rushsim.errors import RushsimError
from rushsim.sim.pulse import BEATS, SPEAKER, Pulse

T = TypeVar("T")

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
ATTEMPTS = 3  # at one piece of work, since a process may be killed through no fault of its own
_OUT_OF_MEMORY = 71  # the exit code of a worker that has too little left to say so
# A coach who is stuck in compiled code stops every thread of his process, so it takes another
# process to end it, and whatever he has started, once the parent has gone.
_GUARD = "import os, sys; sys.stdin.read(); getattr(os, 'killpg', os.kill)(int(sys.argv[1]), 9)"
_answers: list[BinaryIO] = []  # in a worker, the pipe to its parent
_sending = threading.Lock()


class WorkerLost(RushsimError):
    """The process ended, hung or ran out of memory. `team` is whose coach was running, or -1.

    Unless `is_certain`, the cause may lie with another coach, or outside the process.
    """

    def __init__(self, cause: str, team: int, is_certain: bool = False, trace: str = "") -> None:
        super().__init__(cause, team, is_certain, trace)
        self.cause, self.team, self.is_certain, self.trace = cause, team, is_certain, trace

    def __str__(self) -> str:
        return f"A worker {self.cause}."


def is_out_of_memory(error: BaseException | None) -> bool:
    return error is not None and (
        isinstance(error, MemoryError) or is_out_of_memory(error.__cause__)
    )


def _map_pulse(path: str) -> memoryview:
    with Path(path).open("r+b") as file:
        return memoryview(mmap.mmap(file.fileno(), 0)).cast("q")


class _Process:
    def __init__(self) -> None:
        self._is_new = True
        with tempfile.NamedTemporaryFile(prefix="rushsim-", delete=False) as file:
            file.write(bytes(16))
        self._pulse_path, self._pulse = file.name, _map_pulse(file.name)
        self._pulse[SPEAKER] = -1
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"import {__name__} as m; m.serve()", file.name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=_ONE_THREAD | os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            start_new_session=True,  # Ctrl-C is for the parent to handle
        )
        self._guard = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _GUARD, str(self._process.pid)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def call(
        self,
        function: Callable[..., Any],
        arguments: tuple[Any, ...],
        limit: float | None,
        progress: Callable[..., None] | None,
    ) -> Any:
        assert self._process.stdin and self._process.stdout
        answered, hung = threading.Event(), threading.Event()
        if limit is not None:
            threading.Thread(target=self._watch, args=(limit, answered, hung), daemon=True).start()
        try:
            pickle.dump((function, arguments), self._process.stdin, pickle.HIGHEST_PROTOCOL)
            self._process.stdin.flush()
            while isinstance(message := pickle.load(self._process.stdout), list):
                if progress:
                    progress(*message)
            result, error = message
        except (OSError, EOFError, pickle.UnpicklingError):
            self.kill()
            raise self._loss(limit if hung.is_set() else None) from None
        finally:
            self._is_new = False
            answered.set()
        if error is not None:
            raise error
        return result

    def _loss(self, silence: float | None) -> WorkerLost:
        code, team = self._process.returncode, self._pulse[SPEAKER]
        if silence:
            return WorkerLost(f"gave no answer in {silence:g} seconds", team, is_certain=True)
        if code == _OUT_OF_MEMORY:
            return WorkerLost("ran out of memory", team)
        if code < 0:
            return WorkerLost(f"was killed by signal {-code} ({signal.strsignal(-code)})", team)
        # On Windows a process that is killed has an ordinary exit code.
        is_certain = self._is_new and team >= 0 and os.name == "posix"
        return WorkerLost(f"ended its process with exit code {code}", team, is_certain)

    def _watch(self, limit: float, answered: threading.Event, hung: threading.Event) -> None:
        # Counted in steps and not by the clock, which runs on while a whole job is suspended.
        seen, silence, step = -1, 0.0, min(limit / 4, 1)
        while not answered.wait(step):
            silence += step
            if self._pulse[BEATS] != seen or self._pulse[SPEAKER] < 0:
                seen, silence = self._pulse[BEATS], 0.0
            elif silence >= limit:
                hung.set()
                self.kill()
                return

    def kill(self) -> None:
        self._process.kill()
        cast(Any, self._guard.stdin).close()
        self._guard.wait()
        self._process.wait()

    def close(self) -> None:
        self.kill()
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                cast(Any, pipe).close()
        with suppress(OSError):
            Path(self._pulse_path).unlink()


class WorkerProcess:
    """It starts when it is first needed, and again whenever it has been lost."""

    def __init__(self) -> None:
        self._process: _Process | None = None
        self._starting, self._is_stopped = threading.Lock(), False

    def call(
        self,
        function: Callable[..., T],
        *arguments: Any,
        limit: float | None = None,
        progress: Callable[..., None] | None = None,
        attempts: int = ATTEMPTS,
    ) -> T:
        """`function(*arguments, on_call)` over there. A coach may hold control `limit` seconds.

        `progress` gets whatever is said over there to `send_progress`.
        """
        while True:
            with self._starting:
                if self._is_stopped:
                    raise WorkerLost("was stopped", -1, is_certain=True)
                process = self._process = self._process or _Process()
            try:
                return cast(T, process.call(function, arguments, limit, progress))
            except WorkerLost as lost:
                self.close()
                attempts -= 1
                if lost.is_certain or not attempts:
                    raise

    def stop(self) -> None:
        """From any thread: end the call that is under way, and refuse later ones."""
        with self._starting:
            self._is_stopped = True
            if self._process:
                self._process.kill()

    def close(self) -> None:
        """End the process. A later call starts another."""
        with self._starting:
            if self._process:
                self._process.close()
            self._process = None


def _send(message: object) -> None:
    with _sending:
        try:
            pickle.dump(message, _answers[0], pickle.HIGHEST_PROTOCOL)
            _answers[0].flush()
        except OSError:  # the parent has been killed
            os._exit(0)


def send_progress(*news: object) -> None:
    """In a worker: tell the caller how the work is going."""
    _send(list(news))


def serve() -> None:
    """The worker's side. What coaches print goes to stderr, since stdout carries the answers."""
    questions = os.fdopen(os.dup(0), "rb")
    _answers.append(os.fdopen(os.dup(1), "wb"))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    pulse = _map_pulse(sys.argv[1])
    with suppress(OSError):  # Windows keeps a mapped file
        Path(sys.argv[1]).unlink()
    with suppress(OSError):  # when memory runs out, Linux should kill this and not the parent
        Path("/proc/self/oom_score_adj").write_text("1000")
    on_call = Pulse(pulse)
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def listen() -> None:
        try:
            while True:
                inbox.put(pickle.load(questions))
        except (EOFError, pickle.UnpicklingError):  # the parent has gone, perhaps in mid-sentence
            os._exit(0)
        except BaseException:
            traceback.print_exc()
            os._exit(1)

    def answer(function: Callable[..., Any], arguments: Any) -> tuple[Any, Exception | None]:
        try:
            return function(*arguments, on_call), None
        except Exception as error:
            if is_out_of_memory(error):
                trace = getattr(error, "trace", "")
                return None, WorkerLost("ran out of memory", pulse[SPEAKER], trace=trace)
            if isinstance(error, RushsimError):
                return None, error
            return None, RuntimeError(f"In a worker process:\n{traceback.format_exc()}")
        finally:
            on_call(-1)

    threading.Thread(target=listen, daemon=True).start()
    try:
        while True:
            _send(answer(*inbox.get()))
    except MemoryError:
        os._exit(_OUT_OF_MEMORY)
