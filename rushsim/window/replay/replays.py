"""Saved games, and the list of a run's plays."""

from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from rushsim.errors import RushsimError
from rushsim.render.style import GOLD, MUTED, WHITE, write, write_plain
from rushsim.reports.play_by_play import describe_play
from rushsim.runs.run import open_run
from rushsim.window.game.levels import coach_title
from rushsim.window.game.saves import Save, read_save, saved_games
from rushsim.window.game.settings import HUMAN, Settings
from rushsim.window.game.statistics import StatisticsScreen, paint_play
from rushsim.window.menus.launch import continue_game
from rushsim.window.replay.clips import RunClips
from rushsim.window.replay.what_if import RunViewer, ask_what_if
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import Screen, UiAction
from rushsim.window.ui.widgets import Listing, TextBox

if TYPE_CHECKING:
    from rushsim.window.app import App


def open_replay(app: "App", folder: str | Path) -> None:
    app.wait_for(
        "Opening the run",
        lambda _: RunClips(open_run(folder)),
        lambda clips: app.push(PlayList(app, clips)),
    )


def _who_played(settings: Settings) -> str:
    if settings.is_two_player:
        return "Two players"
    names = ["You"] * (settings.human is not None)
    return " against ".join(names + [coach_title(c) for c in settings.coaches if c != HUMAN])


class ReplaysScreen(Screen):
    title = "Replays"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.index = 0

    def layout(self) -> None:
        self.folders, self._save_of = saved_games(), lru_cache(maxsize=None)(self._read)
        if self.folders:
            place, moved = self.box(60, 104, 1160, 484), partial(setattr, self, "index")
            self.add(
                Listing(
                    place,
                    len(self.folders),
                    44 * self.u,
                    self._paint,
                    self._open,
                    self.index,
                    moved,
                )
            )
        self.add(
            TextBox(
                self.box(250, 612, 970, 44), "", lambda text: open_replay(self.app, text.strip())
            )
        )

    @staticmethod
    def _read(folder: Path) -> Save | None:
        try:
            return read_save(folder)
        except RushsimError:
            return None

    def _open(self, index: int) -> None:
        open_replay(self.app, self.folders[index])

    def actions(self) -> dict[Command, UiAction]:
        save = (
            self._save_of(self.folders[self.index])
            if self.folders and not self.focus.is_typing
            else None
        )
        if not save or not save.can_continue:
            return super().actions()
        go_on = UiAction(
            "Continue this game", partial(continue_game, self.app, self.folders[self.index])
        )
        return {Command.CHANGE: go_on, **super().actions()}

    def _paint(self, surface: Surface, rect: Rect, index: int) -> None:
        u, folder = self.u, self.folders[index]
        write_plain(surface, folder.name[:10], 15 * u, midleft=rect.midleft)
        save, at = self._save_of(folder), (rect.x + 110 * u, rect.centery)
        write(surface, save.summary if save else "A damaged game", 17 * u, room=660 * u, midleft=at)
        if save:
            write_plain(
                surface,
                _who_played(save.settings),
                15 * u,
                room=340 * u,
                midright=rect.midright,
            )

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        write(
            surface,
            "Or any run folder",
            17 * self.u,
            MUTED,
            midleft=self.box(60, 612, 0, 44).midleft,
        )
        if not self.folders:
            write_plain(
                surface,
                "The games that you play or watch are kept here.",
                20 * self.u,
                center=self.box(640, 330, 0, 0).center,
            )


class PlayList(Screen):
    def __init__(self, app: "App", clips: RunClips, index: int = 0) -> None:
        super().__init__(app)
        self.clips, self.title = clips, Path(clips.run.path or "").absolute().name
        with suppress(RushsimError):
            self.title = read_save(Path(clips.run.path or "")).summary
        self.viewer = RunViewer(app, clips, index=index)
        self._row, self._teams = (
            lru_cache(maxsize=64)(clips.row),
            lru_cache(maxsize=64)(clips.run.teams),
        )
        self._has_games = self._row(0)["game_id"] != self._row(len(clips) - 1)["game_id"]

    def layout(self) -> None:
        place, moved = self.box(60, 104, 1160, 560), partial(setattr, self.viewer, "index")
        self.add(
            Listing(
                place,
                len(self.clips),
                31 * self.u,
                self._paint,
                self.watch,
                self.viewer.index,
                moved,
            )
        )

    def watch(self, index: int) -> None:
        self.viewer.clip = None
        self.viewer.index = index
        self.app.push(self.viewer)

    def _show_statistics(self) -> None:
        game = self._row(self.viewer.index)["game_id"]
        self.app.wait_for(
            "Adding up",
            lambda _: RunClips(self.clips.run, game).plays.to_pylist(),
            lambda rows: self.app.push(StatisticsScreen(self.app, rows, self._teams(game))),
        )

    def _skip(self, rows: int) -> None:
        self.viewer.index = max(min(self.viewer.index + rows, len(self.clips) - 1), 0)
        self.app.relayout()

    def actions(self) -> dict[Command, UiAction]:
        actions = {
            Command.PREVIOUS: UiAction("Page up", partial(self._skip, -18)),
            Command.NEXT: UiAction("Page down", partial(self._skip, 18)),
            Command.CHANGE: UiAction(
                "What if", partial(ask_what_if, self.app, self.clips, self.viewer.index)
            ),
        }
        if self.clips.is_game(self._row(self.viewer.index)):
            actions[Command.STATISTICS] = UiAction("Box score", self._show_statistics)
        return actions | super().actions()

    def _paint(self, surface: Surface, rect: Rect, index: int) -> None:
        u, row = self.u, self._row(index)
        teams = self._teams(row["game_id"])
        if self._has_games:
            write_plain(surface, str(row["game_id"]), 13 * u, midleft=rect.midleft)
            rect = Rect(rect.x + 56 * u, rect.y, rect.width - 56 * u, rect.height)
        if self.clips.is_game(row):
            paint_play(surface, rect, row, teams, u)
            return
        color = GOLD if row["touchdown"] else WHITE
        for x, room, text in (
            (0, 200, row["offense_play"]),
            (210, 180, row["defense_play"]),
            (400, 670, describe_play(row, teams)),
        ):
            write_plain(
                surface, text, 14 * u, color, room * u, midleft=(rect.x + x * u, rect.centery)
            )
