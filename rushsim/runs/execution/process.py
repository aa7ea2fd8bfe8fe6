"""A worker process that can be watched, blamed and killed by itself.

It starts from this module and not from the user's script, so a script needs no `__main__` guard,
and it ends when its parent does. Pools share one fate among their processes, whereas a
tournament must learn which coach hung or crashed, and carry on.
"""

import mmap
import os
import pickle
import queue
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, TypeVar, cast

from rushsim.errors import RushsimError

T = TypeVar("T")

_CALLS, _TEAM = 0, 1  # the pulse: how often control has changed hands, and whose coach has it
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_answers: list[BinaryIO] = []  # in a worker, the pipe to its parent
_sending = threading.Lock()


class WorkerLost(RushsimError):
    """The process ended or hung. `team` is whose coach was running, or -1."""

    def __init__(self, cause: str, team: int) -> None:
        super().__init__(cause, team)
        self.cause, self.team = cause, team

    def __str__(self) -> str:
        return f"A worker {self.cause}."


def _map_pulse(path: str) -> memoryview:
    with Path(path).open("r+b") as file:
        return memoryview(mmap.mmap(file.fileno(), 0)).cast("q")


class WorkerProcess:
    def __init__(self) -> None:
        with tempfile.NamedTemporaryFile(prefix="rushsim-", delete=False) as file:
            file.write(bytes(16))
        self._pulse_path, self._pulse = file.name, _map_pulse(file.name)
        self._pulse[_TEAM] = -1
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"import {__name__} as m; m.serve()", file.name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=_ONE_THREAD | os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            start_new_session=True,  # Ctrl-C is for the parent to handle
        )

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def call(
        self,
        function: Callable[..., T],
        *arguments: Any,
        limit: float | None = None,
        progress: Callable[..., None] | None = None,
    ) -> T:
        """`function(*arguments, on_call)` over there. A coach may hold control `limit` seconds.

        `progress` gets whatever is said over there to `send_progress`.
        """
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
            cause = f"ended its process with exit code {self._process.returncode}"
            if hung.is_set():
                cause = f"gave no answer in {limit:g} seconds"
            raise WorkerLost(cause, self._pulse[_TEAM]) from None
        finally:
            answered.set()
        if error is not None:
            raise error
        return cast(T, result)

    def _watch(self, limit: float, answered: threading.Event, hung: threading.Event) -> None:
        seen, since = -1, 0.0
        while not answered.wait(min(limit / 4, 1)):
            if self._pulse[_CALLS] != seen or self._pulse[_TEAM] < 0:
                seen, since = self._pulse[_CALLS], time.monotonic()
            elif time.monotonic() - since > limit:
                hung.set()
                self._process.kill()
                return

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        self.kill()
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                cast(Any, pipe).close()
        with suppress(OSError):
            Path(self._pulse_path).unlink()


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

    def on_call(team: int) -> None:
        pulse[_CALLS] += 1
        pulse[_TEAM] = team

    threading.Thread(target=listen, daemon=True).start()
    while True:
        function, arguments = inbox.get()
        try:
            answer: tuple[Any, Exception | None] = function(*arguments, on_call), None
        except RushsimError as error:
            answer = None, error
        except Exception:
            answer = None, RuntimeError(f"In a worker process:\n{traceback.format_exc()}")
        on_call(-1)
        _send(answer)
