"""The standings with the playoffs, and the schedule."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from rushsim.render.style import EDGE, MUTED, RAISED, write, write_block
from rushsim.season.league import Fixture
from rushsim.season.schedule import seeding, semifinals
from rushsim.season.standings import PLAYOFF_TEAMS, standings_of
from rushsim.window.game.saves import FILE
from rushsim.window.game.statistics import StatisticsScreen
from rushsim.window.replay.replays import open_replay
from rushsim.window.season.drawing import (
    Cell,
    Column,
    paint_cells,
    paint_headings,
    paint_panel,
    rows_in,
)
from rushsim.window.season.games import SeasonGame
from rushsim.window.season.page import HEIGHT, TOP, LeaguePage
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import UiAction
from rushsim.window.ui.widgets import Listing

if TYPE_CHECKING:
    from rushsim.window.season.hub import SeasonScreen

STANDINGS = (
    *(Column("", 28), Column("", 56), Column("Team", 180)),
    *(Column(title, 34, True) for title in "WLT"),
    *(Column("For", 56, True), Column("Against", 66, True), Column("", 22)),
    *(Column("Last five", 94), Column("Tie-break", 142), Column("Playoffs", 60)),
)
BRACKET = Column("", 22), Column("", 56), Column("", 170), Column("", 24, True)
SCHEDULE = (
    *(Column("", 96), Column("", 56), Column("Home", 172), Column("", 26, True), Column("", 26)),
    *(Column("", 56), Column("Away", 172), Column("", 26, True), Column("", 12), Column("", 44)),
    Column("Player of the game", 440),
)
FORM = 5  # results that are shown


class StandingsPage(LeaguePage):
    name = "Standings"

    def __init__(self, hub: "SeasonScreen") -> None:
        super().__init__(hub)
        self.lines, self.seeds = standings_of(self.league), seeding(self.league)
        playoffs = [game for game in self.league.fixtures if game.stage != "regular"]
        self.playoffs = playoffs or semifinals(self.league)
        self.heading = "Playoffs" if playoffs else "If the season ended today"

    def draw(self, surface: Surface) -> None:
        u = self.u
        paint_headings(surface, self.box(60, TOP, 830, 34), STANDINGS, u)
        inside = paint_panel(surface, self.box(60, TOP + 33, 830, HEIGHT - 33), "", u)
        rows = rows_in(inside, len(self.lines), 48 * u)
        for place, (row, line) in enumerate(zip(rows, self.lines, strict=True), 1):
            team = self.franchises[line.team]
            cells: list[Cell] = [place, team, team.name, line.wins, line.losses, line.ties]
            cells += [line.points_for, line.points_against, "", " ".join(line.results[-FORM:])]
            cells += [line.tiebreak * bool(line.results), line.outlook.capitalize()]
            paint_cells(surface, row, STANDINGS, cells, u, self.color_of(line.team))
            if place == PLAYOFF_TEAMS:
                surface.fill(EDGE, (row.x, row.bottom, row.width, max(u, 1)))
        paint_panel(surface, self.box(902, TOP, 318, HEIGHT), self.heading, u)
        for k, title in enumerate(("Semifinal", "Semifinal", "Final")):
            top = 192 + 128 * k
            write(surface, title, 13 * u, MUTED, topleft=self.box(916, top, 0, 0).topleft)
            surface.fill(RAISED, place_of_game := self.box(916, top + 24, 290, 84))
            if k < len(self.playoffs):
                self._draw_game(surface, place_of_game.inflate(-18 * u, -8 * u), self.playoffs[k])
        rule = "Tie-breakers: head to head, point difference, points scored, and a draw by lot."
        write_block(surface, rule, 13 * u, self.box(916, 590, 290, 70))

    def _draw_game(self, surface: Surface, area: Rect, game: Fixture) -> None:
        for row, team in zip(rows_in(area, 2, area.height), game.teams, strict=True):
            franchise, points = self.franchises[team], game.score_for(team)[0] if game.score else ""
            color = self.color_of(team) if game.winner in (None, team) else MUTED
            cells = self.seeds.index(team) + 1, franchise, franchise.name, points
            paint_cells(surface, row, BRACKET, cells, self.u, color)


class SchedulePage(LeaguePage):
    name = "Schedule"

    def __init__(self, hub: "SeasonScreen") -> None:
        super().__init__(hub)
        self.games = self.league.fixtures
        own = [k for k, game in enumerate(self.games) if self.league.user in game.teams]
        self._select(max((k for k in own if self.games[k].score), default=0))

    def _select(self, index: int) -> None:
        self.index, self.replay = index, SeasonGame(self.hub.season, self.games[index]).folder
        self.has_replay = bool(self.games[index].score) and (self.replay / FILE).exists()

    def layout(self) -> None:
        place, count = self.box(60, TOP + 34, 1160, HEIGHT - 34), len(self.games)
        self.hub.add(
            Listing(place, count, 32 * self.u, self._paint, self._open, self.index, self._select)
        )

    def actions(self) -> dict[Command, UiAction]:
        watch = UiAction("Replay", partial(open_replay, self.hub.app, self.replay))
        return {Command.REPLAY: watch} if self.has_replay else {}

    def _open(self, index: int) -> None:
        app, season, game = self.hub.app, self.hub.season, self.games[index]
        if game.score:
            rows = season.plays_of(game.id).to_pylist()
            app.push(StatisticsScreen(app, rows, season.teams(game), is_final=True))

    def _paint(self, surface: Surface, row: Rect, index: int) -> None:
        game = self.games[index]
        is_first = not index or self.games[index - 1].week != game.week
        if is_first:
            surface.fill(EDGE, (row.x, row.y, row.width, max(self.u, 1)))
        cells: list[Cell] = [self.league.week_name(game.week) * is_first]
        for team in game.teams:
            points = game.score_for(team)[0] if game.score else ""
            cells += [self.franchises[team], self.franchises[team].name, points, ""]
        cells += ["OT" * game.overtime, game.star]
        paint_cells(surface, row, SCHEDULE, cells, self.u, self.color_of(*game.teams), 14)

    def draw(self, surface: Surface) -> None:
        paint_headings(surface, self.box(60, TOP, 1160, 35), SCHEDULE, self.u)
