"""Work that runs beside the drawing thread."""

from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

from rushsim.training.scout import Progress

T = TypeVar("T")
Report = Callable[[str, float | None], None]
"""Says what is being done, and the share that is done if that is known."""
SAVING_SECONDS = 2.0  # for which a screen that closes waits for a task that may be writing


def progress_to(report: Report) -> Progress:
    return lambda label, done, total: report(label, done / max(total, 1))


class Cancelled(BaseException):
    """Raised in a cancelled task at its next report. No `except Exception` on the way stops it."""


class Task(Generic[T]):
    """Runs `work` at once. `deliver` then calls `then` or `failed` on the drawing thread."""

    def __init__(
        self,
        work: Callable[[Report], T],
        then: Callable[[T], object],
        failed: Callable[[Exception], object],
    ) -> None:
        self.label = ""
        self.share: float | None = None
        self._work, self._then, self._failed = work, then, failed
        self._ending: Callable[[], object] | None = None
        self._is_cancelled = False
        self._thread = Thread(target=self._run, daemon=True)  # so that quitting never waits
        self._thread.start()

    def _run(self) -> None:
        try:
            result = self._work(self._report)
            self._ending = lambda: self._then(result)
        except Cancelled:
            pass
        except (Exception, SystemExit) as raised:
            error = raised if isinstance(raised, Exception) else RuntimeError(repr(raised))
            self._ending = lambda: self._failed(error)

    def _report(self, label: str, share: float | None) -> None:
        if self._is_cancelled:
            raise Cancelled
        self.label, self.share = label, share

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def cancel(self) -> None:
        """Nothing will be delivered."""
        self._is_cancelled = True

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def deliver(self) -> None:
        if self._ending and not self._is_cancelled:
            self._ending()
