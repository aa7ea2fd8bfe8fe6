"""What is wrong with a file, said to the person who wrote it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rushsim.errors import RushsimError
from rushsim.plain_text import one_line


class Problem(NamedTuple):
    file: str
    line: int  # from 1; 0 when it is about a folder or a file as a whole
    cause: str
    fix: str = ""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return one_line(f"{place}: {self.cause} {self.fix}".rstrip())


class PlaybookError(RushsimError):
    """Every problem found in a playbook, team or rule set, in `problems`."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(dict.fromkeys(problems), key=lambda p: (p.file, p.line)))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Mistake(Exception):
    """A cause and a fix, raised by code that does not know the file or the line."""

    def __init__(self, cause: str, fix: str = "") -> None:
        super().__init__(cause, fix)
        self.cause, self.fix = cause, fix


class Problems(list[Problem]):
    """Problems gathered so far, so that one does not hide the next."""

    @contextmanager
    def gathering(self) -> Iterator[None]:
        try:
            yield
        except PlaybookError as error:
            self.extend(error.problems)

    def raise_any(self) -> None:
        if self:
            raise PlaybookError(self)
