"""A game between two coaches, to be watched."""

from typing import TYPE_CHECKING

from rushsim.engine.model.codes import Phase
from rushsim.render import Clip
from rushsim.window.game.session import Session, Stop
from rushsim.window.game.statistics import StatisticsScreen
from rushsim.window.game.summary import SummaryScreen
from rushsim.window.replay.viewer import Viewer
from rushsim.window.ui.dialogs import Choices, Dialog
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import UiAction
from rushsim.window.ui.tasks import SAVING_SECONDS, Report

if TYPE_CHECKING:
    from rushsim.window.app import App


class WatchScreen(Viewer):
    """Each play is simulated when it is wanted. `endings` are offered at the final score."""

    clips: list[Clip]

    def __init__(self, app: "App", session: Session, endings: Choices) -> None:
        super().__init__(app, [])
        self.session, self.endings = session, endings
        self._is_over = False
        self._troubles: list[str] = []

    def close(self) -> None:
        super().close()
        if self._task:
            self._task.wait(SAVING_SECONDS)
        self.session.close()

    def _next_play(self) -> Stop:
        stop = self.session.advance()
        self.clips += [stop.finished] if stop.finished else []
        self._is_over = stop.phase == Phase.OVER
        self._troubles += [stop.trouble] if stop.trouble else []
        return stop

    def go_to(self, index: int) -> None:
        if index < len(self.clips):
            super().go_to(index)
        elif self._is_over:
            self._show_final(None)
        elif not self._is_busy:
            self.index = index
            self._fetch(lambda: self._next_play().finished)

    def update(self, seconds: float) -> None:
        if self._troubles:
            self.app.push(Dialog(self.app, "Something went wrong", self._troubles.pop()))
        else:
            super().update(seconds)

    def _skip_to_end(self) -> None:
        def play_out(report: Report) -> None:
            try:
                while not self._is_over:
                    report(f"Quarter {self._next_play().down.quarter}", None)
            finally:
                self._is_busy = False

        if not self._is_busy:
            self._is_busy = True
            self.app.wait_for("Playing out the game", play_out, self._show_final)

    def _show_final(self, _: None) -> None:
        self.app.remove(self)
        self.app.push(SummaryScreen(self.app, self.session, None, self.endings))
        for trouble in self._troubles:
            self.app.push(Dialog(self.app, "Something went wrong", trouble))

    def skips(self) -> dict[Command, UiAction]:
        def statistics() -> None:
            seen = self.session.rows[: self.index + self.is_whistled]
            self.app.push(StatisticsScreen(self.app, seen, self.session.book.teams))

        return {
            Command.PREVIOUS: UiAction("Previous", lambda: self.go_to(max(self.index - 1, 0))),
            Command.NEXT: UiAction("Next play", lambda: self.go_to(self.index + 1)),
            Command.FINISH: UiAction("To the end", self._skip_to_end),
            Command.STATISTICS: UiAction("Box score", statistics),
        }

    def place_text(self) -> str:
        return f"Play {self.index + 1}"
