"""The first screen, over a game between two call sheets."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from rushsim.engine.model.units import TICKS_PER_SECOND
from rushsim.errors import RushsimError
from rushsim.playbook import DEFAULT_TEAMS, Playbook, load_team
from rushsim.render import Clip, style
from rushsim.render.clip import Scoreboard
from rushsim.render.style import GOLD, MUTED, WHITE, write
from rushsim.window.drills.screens import open_drills
from rushsim.window.game.practice import PracticeScreen
from rushsim.window.game.saves import read_save, saved_games
from rushsim.window.game.settings import HUMAN, PLAYING_RULES, Settings, get_ready
from rushsim.window.menus.launch import continue_game
from rushsim.window.menus.options import OptionsScreen
from rushsim.window.menus.setup import SetupScreen
from rushsim.window.playbooks import playing_book, usual_place
from rushsim.window.replay.clips import LazyClips, repetitions
from rushsim.window.replay.replays import ReplaysScreen
from rushsim.window.season.leagues import open_leagues
from rushsim.window.ui.dialogs import Dialog
from rushsim.window.ui.field import FieldScreen
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import UiAction
from rushsim.window.ui.tasks import Report
from rushsim.window.ui.widgets import Button

if TYPE_CHECKING:
    from rushsim.window.app import App

LINGER = 14  # ticks between the plays in the background
RECENT = 20  # saved games that are looked through for one to continue


class MenuEntry(Button):
    """Its `detail` shows beside it, while it has the focus."""

    def paint(self, surface: Surface, is_focused: bool) -> None:
        rect, u = self.rect, self.u
        color = GOLD if is_focused else WHITE
        write(surface, self.label, 21 * u, color, midleft=(rect.x + 20 * u, rect.centery))
        if is_focused:
            room = surface.width - rect.right - 100 * u
            middle = (
                rect.right + 56 * u + style.tag_rect(self.detail, 18 * u, (0, 0), room).width / 2
            )
            style.tag(surface, self.detail, 18 * u, style.NIGHT, (middle, rect.centery), room)


class MenuScreen(FieldScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._teams = load_team(DEFAULT_TEAMS[0]), load_team(DEFAULT_TEAMS[1])
        self._clips: LazyClips | None = None
        self._shown = count()
        self._warming = app.start(self._warm_up, partial(setattr, self, "_clips"))

    @staticmethod
    def _warm_up(report: Report) -> LazyClips:
        settings = Settings((HUMAN, HUMAN))
        book = settings.book()
        return repetitions(
            book, get_ready(book, settings.coaches, report), None, None, settings.seed
        )

    def _entries(self) -> dict[str, tuple[str, Callable[[], object]]]:
        app, entries = self.app, dict[str, tuple[str, Callable[[], object]]]()
        for folder in saved_games()[:RECENT]:
            with suppress(RushsimError):
                if (save := read_save(folder)).settings.human is not None:
                    if save.can_continue:
                        entries["Continue"] = save.summary, partial(continue_game, app, folder)
                    break
        return entries | {
            "Play": ("Call the plays and run them yourself", partial(self._set_up, "Play")),
            "Two players": (
                "On one keyboard, or with gamepads",
                partial(self._set_up, "Two players"),
            ),
            "Coach": (
                "Call the plays, and switch them as they unfold",
                partial(self._set_up, "Coach"),
            ),
            "Watch": ("Two coaches, and what each is thinking", partial(self._set_up, "Watch")),
            "Season": ("Lead a team to the title, year after year", partial(open_leagues, app)),
            "Practice": ("Any play against any play", self._practice),
            "Drills": (
                "Learn the controls, and beat your best",
                partial(open_drills, app),
            ),
            "Replays": ("Your games, or any run folder", lambda: app.push(ReplaysScreen(app))),
            "Play editor": ("Draw a play and see how it does", self._edit),
            "Options": (
                "Keys, volume, colors and the camera",
                lambda: app.push(OptionsScreen(app)),
            ),
        }

    def layout(self) -> None:
        entries = self._entries()
        pitch = min(500 / len(entries), 54)
        for k, (label, (detail, action)) in enumerate(entries.items()):
            place = self.box(0, 170 + pitch * k, 380, pitch - 5)
            place.x = round(44 * self.u)
            self.add(MenuEntry(place, label, action, detail))

    def _set_up(self, mode: str) -> None:
        home = "baseline" if mode == "Watch" else HUMAN
        steers = mode in ("Play", "Two players")
        settings = Settings(
            (home, HUMAN if mode == "Two players" else "baseline"),
            steers=steers,
            playbook=usual_place(self.app.playbook),
            rules=PLAYING_RULES if steers else "standard",
        )
        self.app.push(SetupScreen(self.app, mode, settings))

    def _practice(self) -> None:
        def show(playbook: Playbook) -> None:
            self.app.push(PracticeScreen(self.app, playbook))

        self.app.wait_for(
            "Reading the playbook", lambda _: playing_book(usual_place(self.app.playbook)), show
        )

    def _edit(self) -> None:
        from rushsim.window.editor import open_editor

        open_editor(self.app)

    def actions(self) -> dict[Command, UiAction]:
        return {Command.PAUSE: UiAction("Quit", self._ask_to_quit)}

    def _ask_to_quit(self) -> None:
        self.app.push(
            Dialog(self.app, "Quit rushsim?", choices={"Quit": self.app.quit, "Stay": None})
        )

    def update(self, seconds: float) -> None:
        if self._clips and (not self.clip or self.time > self.clip.last_tick + LINGER):
            clip: Clip = self._clips[next(self._shown) % len(self._clips)]
            self.clip, self.time = clip, -LINGER
        self.run_to(self.time + seconds * TICKS_PER_SECOND, seconds, aloud=False)

    def draw(self, surface: Surface) -> None:
        u, self.renderer = self.u, self.renderer.sized(surface.size)
        self.renderer.lead = -10.0  # the play runs clear of the buttons
        if self.clip:
            self.draw_play(surface, self.clip, (0,))
        else:
            self.renderer.draw_empty(surface, self._teams, Scoreboard())
        style.shade(surface, Rect(0, 0, 468 * u, surface.height), alpha=232)
        top = self.box(0, 92, 0, 0).y
        name = write(surface, "rush", 88 * u, WHITE, "BoldItalic", midleft=(42 * u, top - 8 * u))
        write(surface, "sim", 88 * u, GOLD, "BoldItalic", midleft=(name.right - 2 * u, top - 8 * u))
        write(surface, "EIGHT-ON-EIGHT FOOTBALL", 16 * u, MUTED, midleft=(48 * u, top + 50 * u))
        if self._warming.is_running and self._warming.label:
            style.tag(
                surface,
                self._warming.label,
                15 * u,
                style.NIGHT,
                ((surface.width + 468 * u) / 2, 40 * u),
            )
