"""When a coach goes wrong."""

import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rushsim.errors import RushsimError

_PACKAGE = Path(__file__).parent.parent


class OrderError(RushsimError):
    """An order that cannot be given, and the row of the batch that it was for."""

    def __init__(self, problem: str, row: int | None = None) -> None:
        super().__init__(problem)
        self.row = row


class CoachError(RushsimError):
    """`games` holds (game_id, play_id) for the game that failed, or for all that may have."""

    def __init__(
        self, coach: str, problem: str, trace: str = "", games: Sequence[tuple[int, int]] = ()
    ) -> None:
        self.coach, self.problem, self.trace, self.games = coach, problem, trace, list(games)
        where = f" in game {self.game_id}, play {self.play_id}" if len(games) == 1 else ""
        where = f" in a batch of {len(games)} games" if len(games) > 1 else where
        super().__init__(f"Coach {coach} failed{where}: {problem}\n{trace}".rstrip())

    def __reduce__(self) -> tuple[Any, ...]:
        return CoachError, (self.coach, self.problem, self.trace, self.games), self.__dict__

    @property
    def game_id(self) -> int | None:
        return self.games[0][0] if self.games else None

    @property
    def play_id(self) -> int | None:
        return self.games[0][1] if self.games else None


@dataclass
class CoachCode:
    """A block of a coach's code, whose exceptions become a `CoachError`."""

    coach: str
    traces_refusals: bool = True  # a refusal is a `RushsimError`, whose words may be enough
    games: Callable[[BaseException], Sequence[tuple[int, int]]] = lambda error: ()

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if not isinstance(error, Exception | SystemExit):
            return
        if type(error).__module__ == "bdb":  # somebody has quit the debugger
            return
        if isinstance(error, CoachError):  # from a training run, whose games are not the user's
            raise CoachError(error.coach, error.problem, error.trace) from error
        is_worded = isinstance(error, RushsimError)
        problem = str(error) if is_worded else f"{type(error).__name__}: {error}"
        lines = _own_trace(error) if self.traces_refusals or not is_worded else ""
        raise CoachError(self.coach, problem, lines, self.games(error)) from error


def _own_trace(error: BaseException) -> str:
    """The traceback without the simulator's frames."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [
        frame
        for frame in report.stack
        if not Path(frame.filename).is_relative_to(_PACKAGE) and "<frozen" not in frame.filename
    ]
    if not report.stack and not isinstance(error, SyntaxError):
        return ""
    return "".join(report.format(chain=not isinstance(error, RushsimError)))
