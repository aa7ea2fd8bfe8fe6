"""The off-season: who has retired, and the user's pick in the draft."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from rushsim.render.style import MUTED, WHITE
from rushsim.reports.situation import ordinal
from rushsim.season.league import RosterPlayer
from rushsim.season.offseason import Offseason, gain_from, replaced_by
from rushsim.window.season.drawing import (
    Column,
    paint_cells,
    paint_headings,
    paint_notes,
    paint_panel,
    rows_in,
)
from rushsim.window.season.players import RATED, ratings_of
from rushsim.window.ui.dialogs import Dialog
from rushsim.window.ui.screen import Screen
from rushsim.window.ui.widgets import Button, Listing

if TYPE_CHECKING:
    from rushsim.window.season.hub import SeasonScreen

PROSPECTS = (
    *(Column("Prospect", 170), *RATED, Column("", 34)),
    *(Column("In place of", 190), Column("Age", 40, True), Column("Gain", 70, True)),
)
PICKS = Column("", 28), Column("", 56), Column("", 280)


def open_draft(hub: "SeasonScreen") -> None:
    """A league in which the user has no team drafts by itself."""
    offseason = Offseason(hub.season.league)
    if (user := offseason.league.user) is None:
        hub.change(lambda _: offseason.finish(None))
    else:
        hub.app.push(DraftScreen(hub, offseason, user))


class DraftScreen(Screen):
    def __init__(self, hub: "SeasonScreen", offseason: Offseason, user: int) -> None:
        super().__init__(hub.app)
        self.hub, self.offseason, self.team = hub, offseason, offseason.league.franchises[user]
        self.title = f"The draft: you pick {ordinal(len(offseason.picks) + 1)}"
        self.prospects = sorted(offseason.prospects, key=lambda each: -gain_from(each, self.team))

    def layout(self) -> None:
        place, count = self.box(60, 138, 704, 474), len(self.prospects)
        self.add(Listing(place, count, 39 * self.u, self._paint, self._ask))
        self.add(Button(self.box(60, 624, 704, 44), "Draft nobody", partial(self._finish, None)))

    def _ask(self, index: int) -> None:
        prospect = self.prospects[index]
        if old := replaced_by(prospect, self.team):
            text = f"He is {prospect.age}, and still improving. {old.label} will leave the team."
            choices = {"Draft him": partial(self._finish, prospect), "Think again": None}
            self.app.push(Dialog(self.app, f"Draft {prospect.label}?", text, choices))

    def _finish(self, pick: RosterPlayer | None) -> None:
        self.app.pop()
        self.hub.change(lambda _: self.offseason.finish(pick))

    def _paint(self, surface: Surface, row: Rect, index: int) -> None:
        prospect = self.prospects[index]
        old, gain = replaced_by(prospect, self.team), gain_from(prospect, self.team)
        leaving = (old.label, old.age, f"{round(gain):+}") if old else ("You have no such place",)
        cells = prospect.label, *ratings_of(prospect), "", *leaving
        paint_cells(surface, row, PROSPECTS, cells, self.u, WHITE if gain > 0 else MUTED)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        u, league, picks = self.u, self.offseason.league, self.offseason.picks
        paint_headings(surface, self.box(60, 104, 704, 35), PROSPECTS, u)
        inside = paint_panel(surface, self.box(776, 104, 444, 228), "Your team", u)
        aging = "Young players have improved, and old ones have slowed."
        paint_notes(surface, inside, [aging, *(league.moves or ["Nobody has retired."])], u)
        inside = paint_panel(surface, self.box(776, 344, 444, 324), "Picks before yours", u)
        for k, (row, (team, pick)) in enumerate(
            zip(rows_in(inside, len(picks), 31 * u), picks, strict=True)
        ):
            cells = k + 1, league.franchises[team], pick.label if pick else "Nobody"
            paint_cells(surface, row, PICKS, cells, u)
        if not picks:
            paint_notes(surface, inside, ["None: the last team of the year picks first."], u)
