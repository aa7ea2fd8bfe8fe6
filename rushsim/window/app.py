"""The window itself: a stack of screens, the frame loop and background tasks."""

import os
import sys
import traceback
from collections.abc import Callable
from typing import Any, TypeVar

import pygame
import pygame_gui
from pygame import Event

from rushsim.errors import RushsimError
from rushsim.render import style
from rushsim.render.figures import football
from rushsim.render.hud import draw_corner_tag
from rushsim.window.options import WindowOptions
from rushsim.window.ui.dialogs import Dialog, Waiting
from rushsim.window.ui.inputs import InputState
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import Screen, UiAction
from rushsim.window.ui.sounds import Sounds
from rushsim.window.ui.tasks import Report, Task
from rushsim.window.ui.theme import theme
from rushsim.window.ui.widgets import Widget

T = TypeVar("T")
FRAME_RATE = 60
LONGEST_FRAME = 0.05  # seconds; after a stall the game goes on from where it was
TOAST_SECONDS = 4.0
TURN_SECONDS = 0.0005  # for which a task may keep Python busy while a frame waits
WHILE_TYPING = (pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_UP, pygame.K_DOWN)


class NoDisplayError(RushsimError):
    def __init__(self) -> None:
        super().__init__(
            "There is no display to open a window on. Without one, try `rushsim sim games` or "
            "`rushsim watch --export play.gif`."
        )


def _open_display(size: tuple[int, int] | None) -> None:
    try:
        pygame.display.init()
        # SDL falls back on these in silence, and a window that nobody sees would never close.
        is_blind = pygame.display.get_driver() in ("offscreen", "dummy")
        if is_blind and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplayError
        desktop = pygame.display.get_desktop_sizes()[0]
        share = max(0.75 * style.unit_of(desktop), min(style.unit_of(desktop), 0.8))
        pygame.display.set_icon(football(64, 40))
        pygame.display.set_caption("rushsim")
        pygame.display.set_mode(size or (round(1280 * share), round(720 * share)), pygame.RESIZABLE)
    except pygame.error:
        raise NoDisplayError from None
    pygame.key.set_repeat(350, 60)


class App:
    """`playbook` is the folder or name given as `--playbook`, if any."""

    def __init__(self, playbook: str | None = None, size: tuple[int, int] | None = None) -> None:
        _open_display(size)
        pygame.font.init()
        self.playbook = playbook
        self.options, self.inputs, self.sounds = WindowOptions(), InputState({}), Sounds()
        self.screens: list[Screen] = []
        self.tasks: list[Task[Any]] = []
        self.insight = True  # whether replays and watched games start with the AI overlay on
        self._toast, self._toast_left = "", 0.0
        self._windowed = pygame.display.get_window_size()
        self._fit()
        try:
            self.options = WindowOptions.read()
        except RushsimError as error:
            self.toast(str(error))
        self.apply_options()

    def apply_options(self) -> None:
        self.inputs.use_keys(self.options.keys)
        self.sounds.set_volume(self.options.volume / 100)
        style.vision.is_color_blind = self.options.color_blind

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def _focused(self) -> Widget | None:
        return self.screen.focus.current if self.screens else None

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.inputs.settle()
        self.relayout()

    def pop(self) -> None:
        """Close the top screen. The window closes with the last."""
        self.remove(self.screen)

    def remove(self, screen: Screen) -> None:
        self.screens.remove(screen)
        screen.close()
        self.inputs.settle()
        self.relayout()

    @property
    def backdrop(self) -> Screen | None:
        """The highest screen that is not a dialog."""
        return next((each for each in reversed(self.screens) if not each.is_dialog), None)

    def relayout(self) -> None:
        """Build the top screen's controls anew. The focus keeps its place."""
        self._lay_out(self.screen if self.screens else None)

    def _lay_out(self, screen: Screen | None) -> None:
        self.ui.clear_and_reset()  # type: ignore[no-untyped-call]
        if screen:
            focus = screen.focus
            focus.controls.clear()
            screen.layout()
            if focus.current:
                focus.give(focus.current)

    def start(
        self,
        work: Callable[[Report], T],
        then: Callable[[T], object],
        failed: Callable[[Exception], object] | None = None,
    ) -> Task[T]:
        """Run `work` on a thread, and later `then` with its result on this one."""
        task = Task(work, then, failed or self.complain)
        self.tasks.append(task)
        return task

    def wait_for(
        self, title: str, work: Callable[[Report], T], then: Callable[[T], object]
    ) -> None:
        """`start`, behind a dialog that shows the progress."""
        self.push(Waiting(self, title, work, then))

    def complain(self, error: Exception) -> None:
        if not isinstance(error, RushsimError):
            traceback.print_exception(error)
        self.push(Dialog(self, "That did not work", explain(error)))

    def toast(self, text: str) -> None:
        """A line that shows for a moment."""
        self._toast, self._toast_left = text, TOAST_SECONDS

    def actions(self) -> dict[Command, UiAction]:
        """What works on every screen."""
        return {
            Command.MUTE: UiAction(
                "Unmute" if self.sounds.is_muted else "Mute", self.sounds.toggle
            ),
            Command.FULL_SCREEN: UiAction("", self._toggle_full_screen),
        }

    def quit(self) -> None:
        if all(screen.may_quit() for screen in self.screens[::-1]):
            self.close()

    def close(self) -> None:
        while self.screens:
            self.screens.pop().close()

    def run(self) -> None:
        clock = pygame.Clock()
        sys.setswitchinterval(TURN_SECONDS)
        try:
            while self.screens:
                self.frame(clock.tick(FRAME_RATE) / 1000)
        finally:
            self.close()
            pygame.display.quit()

    def frame(self, seconds: float) -> None:
        self.advance(seconds)
        if self.screens:
            self.draw()
            pygame.display.flip()

    def advance(self, seconds: float) -> None:
        """Take input and let that much time pass."""
        seconds = min(seconds, LONGEST_FRAME)
        events = pygame.event.get()
        if pygame.display.get_surface() is not self.surface or self.surface.size != self._size:
            self._fit()
        pressed_on = self._focused
        try:
            for event in events:
                if event.type == pygame.KEYDOWN:
                    pressed_on = self._focused
                # A key that leads into a text box is followed by its letter, which is not for it.
                is_stray = event.type == pygame.TEXTINPUT and pressed_on is not self._focused
                if self.screens and not is_stray:
                    self._dispatch(event)
            for task in [task for task in self.tasks if not task.is_running]:
                self.tasks.remove(task)
                if self.screens:
                    task.deliver()
            if self.screens:
                self.screen.update(seconds)
        except RushsimError as error:
            self.complain(error)
        self.ui.update(seconds)
        self._toast_left -= seconds

    def draw(self) -> None:
        surface, u = self.surface, self.u
        if backdrop := self.backdrop:
            backdrop.draw(surface)
        else:
            surface.fill(style.NIGHT)
        if self.screen.is_dialog:
            if backdrop:
                backdrop.focus.paint_idle(surface)
            self.screen.draw(surface)
        self.ui.draw_ui(surface)
        self.screen.focus.paint(surface)
        self.screen.draw_bar(surface)
        if self._toast_left > 0:
            draw_corner_tag(surface, self._toast, style.GOLD, room=surface.width - 60 * u)

    def _dispatch(self, event: Event) -> None:
        screen, commands = self.screen, self.inputs.read(event)
        if event.type == pygame.QUIT:
            self.quit()
            return
        self.ui.process_events(event)
        if (
            screen.focus.is_typing
            and event.type == pygame.KEYDOWN
            and event.key not in WHILE_TYPING
        ):
            return
        if screen.click_bar(event) or screen.focus.handle(event) or screen.handle(event):
            return
        if commands and not screen.obey(commands):
            for command in self.actions().keys() & commands:
                self.actions()[command].run()

    def _fit(self) -> None:
        """Lay everything out for the window's real size."""
        surface = pygame.display.get_surface()
        assert surface
        self.surface, self._size = surface, surface.size
        self.u = max(style.unit_of(surface.size), 0.3)
        self.ui = pygame_gui.UIManager(surface.size, theme(self.u), enable_live_theme_updates=False)
        if self.screens and self.screen.is_dialog:
            self._lay_out(self.backdrop)
        self.relayout()

    def _toggle_full_screen(self) -> None:
        if pygame.display.is_fullscreen():
            pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
        else:
            self._windowed = self._size
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        self._fit()


def explain(error: Exception) -> str:
    return str(error) if isinstance(error, RushsimError) else f"{type(error).__name__}: {error}"
