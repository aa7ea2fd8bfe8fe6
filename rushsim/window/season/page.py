"""What every page of a league's screen is."""

from typing import TYPE_CHECKING

from pygame import Surface

from rushsim.render.style import GOLD, WHITE, Color
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import UiAction

if TYPE_CHECKING:
    from rushsim.window.season.hub import SeasonScreen

TOP, HEIGHT = 146, 522  # of the room under the tabs, in layout units


class LeaguePage:
    """It is made anew whenever the league changes, so it works its figures out only once."""

    name = ""

    def __init__(self, hub: "SeasonScreen") -> None:
        self.hub, self.box, self.league = hub, hub.box, hub.season.league
        self.franchises = self.league.franchises
        self.seconds = 0.0  # for which it has been shown

    @property
    def u(self) -> float:
        return self.hub.u

    def color_of(self, *teams: int) -> Color:
        return GOLD if self.league.user in teams else WHITE

    def layout(self) -> None:
        """Add its controls to the hub."""

    def actions(self) -> dict[Command, UiAction]:
        return {}

    def draw(self, surface: Surface) -> None:
        """Draw what lies under them."""
