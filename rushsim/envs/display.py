"""Pictures of an arena's games, and a window that shows the first of them as it is played."""

import numpy as np

from rushsim.coach.arrays import Array, Ints
from rushsim.engine.model.codes import Phase
from rushsim.engine.model.units import HOME, TICKS_PER_SECOND
from rushsim.render import Clip, Renderer, clip_of, hud, style
from rushsim.render.clip import Scoreboard
from rushsim.sim.simulation import Simulation

import pygame  # isort: skip  (`render` silences its greeting)

SIZE = 960, 540
FRAMES_PER_TICK = 3


def _is_open(window: pygame.Window) -> bool:
    """Any other library may quit pygame, which closes every window."""
    try:
        window.get_surface()
    except pygame.error:
        return False
    return True


class Display:
    def __init__(self, simulation: Simulation, has_window: bool) -> None:
        self.simulation, self._has_window = simulation, has_window
        self._renderers: dict[int, Renderer] = {}
        self._last: dict[int, Clip] = {}  # by slot: the play that ended last
        self._window: pygame.Window | None = None
        self._clock = pygame.time.Clock()
        self._play, self._frame = 0, 0  # what the window is to show next

    def forget(self, slots: Ints) -> None:
        for slot in slots.tolist():
            self._last.pop(slot, None)
            self._play *= slot != 0

    def keep(self, slots: Ints) -> None:
        """Call at those games' whistles."""
        for slot in slots.tolist():
            self._last[slot] = self._live_clip(slot)
        self.catch_up()

    def _is_lined_up(self, slot: int) -> bool:
        return bool(Phase.LIVE <= self.simulation.situations["phase"][slot] <= Phase.WHISTLE)

    def _live_clip(self, slot: int) -> Clip:
        simulation = self.simulation
        return clip_of(simulation.book, simulation.games[slot], simulation.frames[slot])

    def _renderer(self, slot: int) -> Renderer:
        if slot not in self._renderers:
            situation = self.simulation.situations[slot]
            attacker = int(situation["offense"]) if situation["one_play"] else HOME
            self._renderers[slot] = Renderer(SIZE, attacker)
        return self._renderers[slot]

    def picture(self, slot: int) -> Array:
        """Between plays it is of the last whistle, and before the first of the scoreboard."""
        clip = self._live_clip(slot) if self._is_lined_up(slot) else self._last.get(slot)
        if clip:
            return self._renderer(slot).rgb_array(clip)
        surface, down = pygame.Surface(SIZE), Scoreboard.of(self.simulation.situations[slot])
        surface.fill(style.PANEL)
        hud.draw_scoreboard(surface, self.simulation.book.teams, down)
        return np.ascontiguousarray(pygame.surfarray.array3d(surface).swapaxes(0, 1))

    def catch_up(self) -> None:
        """Show in real time what the window has not yet shown of the first game's play."""
        if not self._has_window or not self._is_lined_up(0):
            return
        if self._window is None or not _is_open(self._window):
            pygame.display.init()
            self._window = pygame.Window("rushsim", SIZE)
        clip, play = self._live_clip(0), int(self.simulation.situations["play_id"][0])
        first = self._frame if play == self._play else 0
        self._play, self._frame = play, clip.last_tick * FRAMES_PER_TICK + 1
        rate = TICKS_PER_SECOND * FRAMES_PER_TICK
        for frame in range(first, self._frame):
            if pygame.event.get((pygame.QUIT, pygame.WINDOWCLOSE)):
                return self.close()
            pygame.event.clear()
            surface = self._window.get_surface()
            self._renderer(0).broadcast(surface, clip, frame / FRAMES_PER_TICK, 1 / rate)
            self._window.flip()
            self._clock.tick(rate)

    def close(self) -> None:
        """The games go on without the window."""
        if self._window is not None and _is_open(self._window):
            self._window.destroy()
        self._window, self._has_window = None, False
