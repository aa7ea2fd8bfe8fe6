"""What lasts from year to year: the record book, and the roll of champions."""

from pygame import Rect, Surface

from rushsim.render.style import write_plain
from rushsim.reports.situation import ordinal
from rushsim.season.records import NAMES, SPANS
from rushsim.window.season.drawing import (
    Cell,
    Column,
    paint_cells,
    paint_headings,
    paint_panel,
    rows_in,
)
from rushsim.window.season.page import HEIGHT, TOP, LeaguePage
from rushsim.window.ui.widgets import Listing

RECORD = (
    *(Column("", 138), Column("", 40, True), Column("", 8), Column("", 48)),
    *(Column("", 94), Column("", 26, True)),
)
TITLES = (
    *(Column("Season", 64), Column("", 56), Column("Champion", 180), Column("Final", 70)),
    *(Column("", 56), Column("Runner-up", 170), Column("You", 106), Column("Most valuable", 430)),
)


class RecordsPage(LeaguePage):
    name = "Records"

    def draw(self, surface: Surface) -> None:
        u = self.u
        for k, (span, title) in enumerate(SPANS.items()):
            inside = paint_panel(surface, self.box(60 + 390 * k, TOP, 380, HEIGHT), title, u)
            book = self.league.records.get(span, {})
            feats = [(NAMES[name], book[name]) for name in NAMES if name in book]
            for row, (name, feat) in zip(rows_in(inside, len(feats), 34 * u), feats, strict=True):
                holder = feat.holder.partition(" ")[2]  # without his position
                cells = name, f"{feat.value:,}", "", self.franchises[feat.team], holder
                color = self.color_of(feat.team)
                paint_cells(surface, row, RECORD, (*cells, f"S{feat.year}"), u, color, 13)
            if not feats:
                when = "the first game" if span == "game" else "the regular season"
                write_plain(surface, f"Entered after {when}.", 15 * u, topleft=inside.topleft)


class TitlesPage(LeaguePage):
    name = "Titles"

    def layout(self) -> None:
        if count := len(self.league.titles):
            place = self.box(60, TOP + 34, 1160, HEIGHT - 34)
            self.hub.add(Listing(place, count, 40 * self.u, self._paint))

    def _paint(self, surface: Surface, row: Rect, index: int) -> None:
        title, user = self.league.titles[-1 - index], self.league.user
        champion, beaten = self.franchises[title.champion], self.franchises[title.runner_up]
        own = "" if user is None else f"{title.marks[user]}, {ordinal(title.order.index(user) + 1)}"
        cells: list[Cell] = [title.year, champion, champion.name, "{}-{}".format(*title.score)]
        cells += [beaten, beaten.name, own, title.most_valuable]
        paint_cells(surface, row, TITLES, cells, self.u, self.color_of(title.champion), 14)

    def draw(self, surface: Surface) -> None:
        if self.league.titles:
            paint_headings(surface, self.box(60, TOP, 1160, 35), TITLES, self.u)
        else:
            inside = paint_panel(surface, self.box(60, TOP, 1160, HEIGHT), "", self.u)
            write_plain(surface, "Nobody has won a title yet.", 20 * self.u, center=inside.center)
