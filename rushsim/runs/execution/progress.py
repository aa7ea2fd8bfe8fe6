"""Progress on stderr: a bar on a terminal, and elsewhere a line now and then."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from rushsim.plain_text import one_line
from rushsim.training.scout import Progress

QUIET_SECONDS = 0.3  # work that is done sooner shows nothing
LINE_SECONDS = 10


class _Display:
    def __init__(self, stack: ExitStack) -> None:
        self.stack, self.label = stack, ""
        self.shown = time.monotonic()
        self.bar: Any = None

    def __call__(self, label: str, done: int, total: int) -> None:
        is_terminal, waited = sys.stderr.isatty(), time.monotonic() - self.shown
        if waited < (QUIET_SECONDS if is_terminal else LINE_SECONDS):
            return
        self.shown, label = time.monotonic(), one_line(label)
        if not is_terminal:
            print(f"{label}: {done:,} of {total:,}", file=sys.stderr)
            return
        self.bar = self.bar or self.stack.enter_context(_new_bar())
        if label != self.label:
            for task in self.bar.task_ids:
                self.bar.remove_task(task)
            self.label, self.task = label, self.bar.add_task(label, total=total, completed=done)
        self.bar.update(self.task, completed=done, total=total, refresh=True)


def _new_bar() -> Any:
    from rich import progress
    from rich.console import Console

    # It draws only when told and leaves the streams alone, so that `breakpoint()` is usable.
    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )


@contextmanager
def reporting(progress: Progress | bool | None) -> Iterator[Progress | None]:
    """True shows progress, None does so on a terminal, and a function is called with it."""
    if callable(progress):
        yield progress
    elif progress or (progress is None and sys.stderr is not None and sys.stderr.isatty()):
        with ExitStack() as stack:
            yield _Display(stack)
    else:
        yield None
