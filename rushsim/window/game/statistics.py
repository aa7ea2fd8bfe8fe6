"""The box score, the drive chart and the play-by-play."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from rushsim.coach.measures import FIELD_LENGTH
from rushsim.render import style
from rushsim.render.style import BOARD, GOLD, PANEL, WHITE, mix, write, write_plain
from rushsim.reports.box_score import Lines, box_score
from rushsim.reports.play_by_play import Teams, describe_clock, describe_down, describe_play
from rushsim.reports.rows import Row
from rushsim.runs.tables.lineups import TEAMS
from rushsim.window.game.drives import drives_of
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import Screen, UiAction
from rushsim.window.ui.widgets import Button, Listing

if TYPE_CHECKING:
    from rushsim.window.app import App

PAGES = ("Box score", "Drives", "Play-by-play")
SHORT_HEADINGS = {
    "Completions": "Complete",
    "Touchdowns": "TD",
    "Interceptions": "INT",
    "Sack yards": "Yd lost",
    "Field goals": "FG",
    "Extra points": "PAT",
    "Conversions": "Two-point",
}


def paint_play(surface: Surface, rect: Rect, row: Row, teams: Teams, u: float) -> None:
    """A line of play-by-play."""
    team, y = TEAMS.index(row["posteam"]), rect.centery
    write_plain(surface, describe_clock(row), 14 * u, midleft=rect.midleft)
    color = style.team_color(teams, team)
    style.tag(surface, teams[team].abbreviation, 11 * u, color, (rect.x + 100 * u, y))
    write_plain(
        surface, describe_down(row, teams), 14 * u, room=160 * u, midleft=(rect.x + 132 * u, y)
    )
    color = GOLD if row["posteam_points"] or row["defteam_points"] else WHITE
    write_plain(
        surface,
        describe_play(row, teams),
        14 * u,
        color,
        rect.width - 296 * u,
        midleft=(rect.x + 296 * u, y),
    )


class StatisticsScreen(Screen):
    def __init__(
        self, app: "App", rows: Sequence[Row], teams: Teams, is_final: bool = False
    ) -> None:
        super().__init__(app)
        self.rows, self.teams, self.page = list(rows), teams, 0
        box = box_score(self.rows, teams)
        self.tables, self.drives = box.tables(), drives_of(self.rows, is_final)
        scores = zip(teams, box.score, strict=True)
        self.title = "Final:  " * is_final + ",  ".join(
            f"{team.name} {points}" for team, points in scores
        )
        self.players: list[tuple[list[str | int], bool]] = [
            (line, k == 0)
            for name, lines in self.tables.items()
            if name not in ("score", "teams")
            for k, line in enumerate(lines)
        ]

    def layout(self) -> None:
        u, whole = self.u, self.box(60, 146, 1160, 522)
        if self.page == 0:
            self.add(
                Listing(self.box(490, 146, 730, 522), len(self.players), 26 * u, self._paint_player)
            )
        elif self.page == 1:
            self.add(Listing(whole, len(self.drives), 37 * u, self._paint_drive))
        else:
            self.add(Listing(whole, len(self.rows), 29 * u, self._paint_play, index=len(self.rows)))
        for k, name in enumerate(PAGES):
            self.add(
                Button(
                    self.box(60 + 164 * k, 98, 160, 38),
                    name,
                    partial(self._turn_to, k),
                    is_on=k == self.page,
                )
            )

    def _turn_to(self, page: int) -> None:
        self.page, self.focus.index = page % len(PAGES), 0
        self.app.relayout()

    def actions(self) -> dict[Command, UiAction]:
        back, on = (partial(self._turn_to, self.page + step) for step in (-1, 1))
        return {
            Command.PREVIOUS: UiAction("Previous page", back),
            Command.NEXT: UiAction("Next page", on),
            Command.LEFT: UiAction("", back),
            Command.RIGHT: UiAction("", on),
            Command.CONFIRM: UiAction("", on),
            **super().actions(),
        }

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        if self.page == 0:
            self._paint_table(surface, self.box(60, 146, 418, 124), self.tables["score"], 40)
            self._paint_table(surface, self.box(60, 282, 418, 386), self.tables["teams"], 80)

    def _paint_table(self, surface: Surface, panel: Rect, lines: Lines, column: float) -> None:
        surface.fill(PANEL, panel)
        inside = panel.inflate(-32 * self.u, -16 * self.u)
        height = inside.height / len(lines)
        for k, line in enumerate(lines):
            self._paint_line(
                surface,
                Rect(inside.x, inside.y + k * height, inside.width, height),
                line,
                k == 0,
                column,
            )

    def _paint_line(
        self, surface: Surface, rect: Rect, line: list[str | int], is_heading: bool, column: float
    ) -> None:
        u, color = self.u, GOLD if is_heading else WHITE
        size = (12 if is_heading else 15) * u
        face: style.Face = "Bold" if is_heading else "Regular"
        room = rect.width - (len(line) - 1.2) * column * u
        write(surface, str(line[0]), 15 * u, color, face, room, midleft=rect.midleft)
        for k, cell in enumerate(reversed(line[1:])):
            write(
                surface,
                SHORT_HEADINGS.get(str(cell), str(cell)),
                size,
                color,
                face,
                midright=(rect.right - k * column * u, rect.centery),
            )

    def _paint_player(self, surface: Surface, rect: Rect, index: int) -> None:
        self._paint_line(surface, rect, *self.players[index], 72)

    def _paint_play(self, surface: Surface, rect: Rect, index: int) -> None:
        paint_play(surface, rect, self.rows[index], self.teams, self.u)

    def _paint_drive(self, surface: Surface, rect: Rect, index: int) -> None:
        u, drive, y = self.u, self.drives[index], rect.centery
        team = self.teams[drive.team]
        color = style.team_color(self.teams, drive.team)
        write_plain(surface, describe_clock(drive.first), 14 * u, midleft=rect.midleft)
        style.tag(surface, team.abbreviation, 11 * u, color, (rect.x + 100 * u, y))
        field = Rect(rect.x + 140 * u, rect.y + u, 720 * u, rect.height - 2 * u)
        surface.fill(BOARD, field)
        for yards in range(10, FIELD_LENGTH, 10):
            line = mix(BOARD, WHITE, 0.4 if yards == FIELD_LENGTH / 2 else 0.14)
            surface.fill(
                line,
                (field.x + field.width * yards / FIELD_LENGTH, field.y, max(u, 1), field.height),
            )
        way = 1 - 2 * drive.team
        ends = (max(min(yards, FIELD_LENGTH), 0) for yards in (drive.start, drive.end))
        start, end = (
            (field.centerx + way * field.width * (x / FIELD_LENGTH - 0.5), y) for x in ends
        )
        color = style.lightened(color)
        style.stroke(surface, color, [start, end], 9 * u)
        style.arrowhead(surface, color, start if start != end else (end[0] - way, y), end, 16 * u)
        totals = f"{drive.plays} play{'s' * (drive.plays != 1)}, {drive.end - drive.start} yd"
        write_plain(surface, totals, 14 * u, midleft=(field.right + 22 * u, y))
        is_score = drive.result in ("Touchdown", "Field goal")
        write(surface, drive.result, 15 * u, GOLD if is_score else WHITE, midright=rect.midright)
