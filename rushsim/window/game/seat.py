"""One human at the window: his team, his controls and, during a play, his controller."""

from pygame import Vector2

from rushsim.coach.views import Views
from rushsim.render import Renderer
from rushsim.render.style import GOLD, SKY, Point
from rushsim.window.game.controller import HumanController
from rushsim.window.ui.inputs import InputState

COLORS = GOLD, SKY  # of the first and second player's ring
FULL_PULL = 1.5  # yards from his man at which the pointer asks for top speed
DEAD_DRAG = 1.0  # yards by which a pointer that aims a pass may slip


class Seat:
    def __init__(self, team: int, inputs: InputState, is_shared: bool) -> None:
        """In a two-player game the home team is the first player's, and nobody has the mouse."""
        self.team, self.is_shared, self._inputs = team, is_shared, inputs
        self.controls = inputs.pair[team] if is_shared else inputs
        self.color = COLORS[team * is_shared]
        self.controller: HumanController | None = None
        self.clicked: Point = (0, 0)  # where the mouse picked a receiver

    def line_up(self, views: Views) -> None:
        self.controller = HumanController(views, self.controls, self.is_shared)

    @property
    def pointer(self) -> Point | None:
        return None if self.is_shared else self._inputs.pointer

    def way(self, renderer: Renderer, hand: int, take: bool = False) -> Point:
        """The stick in the engine's axes. The mouse pulls his man, or drags a pass's lead."""
        way = Vector2(self.controls.take_stick() if take else self.controls.stick) * hand
        if (pointer := self.pointer) and (controller := self.controller):
            way = Vector2(renderer.ground_at(pointer))
            if controller.aimed and not controller.aimed.key:
                way = (Vector2(pointer) - self.clicked) * hand / renderer.camera.scale
                way *= way.length() > DEAD_DRAG
            else:
                way -= controller.views.field_positions[0, controller.player].tolist()
            way /= max(way.length(), FULL_PULL)
        return way.x, way.y
