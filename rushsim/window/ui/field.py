"""What every screen that shows a play has in common."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from pygame import Surface

from rushsim.engine.model.codes import Happening, Pose
from rushsim.engine.model.units import HOME
from rushsim.render import Clip, Renderer
from rushsim.render.clip import Scoreboard
from rushsim.render.hud import draw_notes, draw_result, draw_scoreboard
from rushsim.render.motion import Moment
from rushsim.render.scene import Steered
from rushsim.window.ui.screen import BAR, Screen, UiAction

if TYPE_CHECKING:
    from rushsim.window.app import App

SOUNDS = {
    "snap": (Happening.BALL_SNAP, Happening.HANDOFF),
    "throw": (Happening.PASS_FORWARD, Happening.LATERAL),
    "catch": (Happening.PASS_OUTCOME_CAUGHT, Happening.KICK_RECEIVED, Happening.PASS_TIPPED),
    "kick": (
        Happening.PUNT,
        Happening.FIELD_GOAL_ATTEMPT,
        Happening.KICKOFF,
        Happening.ONSIDE_KICK,
    ),
    "hit": (Happening.TACKLE_BROKEN, Happening.FUMBLE, Happening.KICK_BLOCKED),
    "cheer": (Happening.TOUCHDOWN, Happening.FIELD_GOAL),
    "groan": (Happening.PASS_OUTCOME_INTERCEPTION, Happening.FIELD_GOAL_MISSED, Happening.SAFETY),
}


class FieldScreen(Screen):
    """Shows `clip` at `time`, in ticks."""

    def __init__(self, app: "App", attacker: int = HOME) -> None:
        super().__init__(app)
        self.renderer = Renderer(app.surface.size, attacker)
        self.clip: Clip | None = None
        self.time = 0.0
        self.insight = False  # whether the AI overlay is on
        self._undrawn = 0.0  # seconds of play for which the camera has yet to move

    @property
    def knows_call(self) -> bool:
        """Whether all who are looking may know the offense's call."""
        return True

    @property
    def is_whistled(self) -> bool:
        return bool(self.clip and self.clip.text and self.time >= self.clip.last_tick)

    def insight_action(self) -> UiAction:
        def toggle() -> None:
            self.insight = not self.insight

        return UiAction("Hide AI" if self.insight else "Show AI", toggle)

    def run_to(self, time: float, seconds: float, aloud: bool = True) -> None:
        """Play on, with the sounds of what happens on the way."""
        before, self.time, clip = self.time, time, self.clip
        self._undrawn += seconds
        if not clip or not aloud:
            return
        heard = {event.happening for event in clip.events if before <= event.tick < time}
        names = [name for name, happenings in SOUNDS.items() if heard.intersection(happenings)]
        if 0 <= int(before) < int(time) <= clip.last_tick:
            wrapped = (clip.frames["pose"][[int(before), int(time)]] == Pose.TACKLED).any(axis=1)
            names += ["hit"] if wrapped[1] > wrapped[0] else []
        names += ["whistle"] if clip.text and before <= clip.last_tick < time else []
        for name in names:
            self.app.sounds.play(name)

    def draw_play(
        self,
        surface: Surface,
        clip: Clip,
        plans: Collection[int] = (),
        steered: Sequence[Steered] = (),
    ) -> Moment:
        self.renderer = self.renderer.sized(surface.size)
        self.renderer.closest = float(self.app.options.close_camera)
        self.renderer.knows_call = self.knows_call
        seconds, self._undrawn = self._undrawn, 0.0
        return self.renderer.draw(surface, clip, self.time, seconds, plans, steered)

    def draw_hud(
        self,
        surface: Surface,
        clip: Clip,
        sides: Collection[int],
        after: Scoreboard | None = None,
        foot: float = BAR,
    ) -> None:
        """`sides` are those whose thinking is shown, and `after` is the next down."""
        left = self.renderer.attacker
        if after and self.is_whistled:
            draw_scoreboard(surface, clip.teams, after, 0, left)
        else:
            draw_scoreboard(surface, clip.teams, clip.down, min(self.time, clip.last_tick), left)
        if self.app.screen is self:
            bottom = surface.height - foot * self.u
            draw_notes(surface, clip, self.time, sides, left, self.renderer.placer, bottom)
            if self.is_whistled:
                self.draw_result(surface, clip, bottom)

    def draw_result(self, surface: Surface, clip: Clip, bottom: float) -> None:
        draw_result(surface, clip, self.time, bottom, self.renderer.placer)
