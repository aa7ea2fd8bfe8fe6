"""Threads that each take their own share of every step."""

import threading
import weakref
from collections.abc import Callable, Sequence
from queue import SimpleQueue
from typing import Any

Step = Callable[..., int]


def _serve(jobs: SimpleQueue[Any]) -> None:
    for step, arguments, answers in iter(jobs.get, None):
        try:
            answers.put(step(*arguments))
        except Exception as error:
            answers.put(error)


class Threads:
    """`count` threads, the caller's among them. The others end when this is closed or dropped.

    A step is over so soon that an executor's futures would cost much of what a thread gains. A
    share also stays with one thread, and so in one core's cache.
    """

    def __init__(self, count: int) -> None:
        self.count = count
        self._jobs: list[SimpleQueue[Any]] = [SimpleQueue() for _ in range(count - 1)]
        for jobs in self._jobs:
            threading.Thread(target=_serve, args=(jobs,), name="rushsim-env", daemon=True).start()
        self._endings = [weakref.finalize(self, jobs.put, None) for jobs in self._jobs]

    def run(self, shares: Sequence[Step], *arguments: Any) -> int:
        """Call every share with those arguments, and return the last one's answer."""
        answers: SimpleQueue[Any] = SimpleQueue()
        helpers = len(self._jobs)
        for jobs, share in zip(self._jobs, shares, strict=False):
            jobs.put((share, arguments, answers))
        try:
            for share in shares[helpers:]:
                answer = share(*arguments)
        finally:
            others = [answers.get() for _ in range(helpers)]
        for other in others:
            if isinstance(other, Exception):
                raise other
        return answer

    def close(self) -> None:
        """From now on the caller does every share."""
        self._jobs = []
        for end in self._endings:
            end()
