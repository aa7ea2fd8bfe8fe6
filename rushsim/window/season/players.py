"""The league's leaders, and each team's roster."""

from typing import TYPE_CHECKING

from pygame import Rect, Surface

from rushsim.render.style import WHITE
from rushsim.season.leaders import BOARDS, deeds_of, leaders_of, performances
from rushsim.season.league import League, RosterPlayer
from rushsim.season.scouting import about_team, strengths_of
from rushsim.window.season.drawing import (
    Cell,
    Column,
    paint_banner,
    paint_cells,
    paint_headings,
    paint_notes,
    paint_panel,
    paint_strengths,
    rows_in,
)
from rushsim.window.season.page import HEIGHT, TOP, LeaguePage
from rushsim.window.ui.widgets import Chooser, Listing

if TYPE_CHECKING:
    from rushsim.window.season.hub import SeasonScreen

LEADERS = 7  # on a board
BOARD = Column("", 54), Column("", 146), Column("", 53, True)
RATED = tuple(Column(title, 56, True) for title in ("Speed", "Power", "Skill"))
ROSTER = (
    *(Column("", 34), Column("Player", 160), Column("Age", 36, True), *RATED),
    *(Column("", 24), Column("This season", 300)),
)


def ratings_of(player: RosterPlayer) -> list[Cell]:
    """Under the headings of RATED."""
    is_kicker = player.position == "K"
    return ["", "Kick", player.kick] if is_kicker else [player.speed, player.power, player.skill]


class TeamCard:
    """A team's banner and strengths, over some notes."""

    def __init__(self, league: League, team: int, caption: str, notes: list[str]) -> None:
        self.team, self.strengths = league.franchises[team].team(), strengths_of(league, team)
        self.caption, self.notes = caption, notes

    def paint(self, surface: Surface, area: Rect, u: float) -> None:
        inside = paint_panel(surface, area, "", u)
        paint_banner(surface, Rect(*area.topleft, area.width, 150 * u), self.team, self.caption, u)
        bars = Rect(inside.x, area.y + 160 * u, inside.width, 100 * u)
        paint_strengths(surface, bars, self.strengths, u)
        top = bars.bottom + 10 * u
        paint_notes(surface, Rect(inside.x, top, inside.width, inside.bottom - top), self.notes, u)


class LeadersPage(LeaguePage):
    name = "Leaders"

    def __init__(self, hub: "SeasonScreen") -> None:
        super().__init__(hub)
        everybody = list(performances(self.league))
        self.boards = {name: leaders_of(everybody, name, LEADERS) for name in BOARDS}

    def draw(self, surface: Surface) -> None:
        for k, (name, leaders) in enumerate(self.boards.items()):
            panel = self.box(60 + 293 * (k % 4), TOP + 267 * (k // 4), 281, 255)
            inside = paint_panel(surface, panel, BOARDS[name], self.u)
            for row, best in zip(rows_in(inside, LEADERS, inside.height), leaders, strict=False):
                cells = self.franchises[best.team], best.player.label, f"{best.counts[name]:,}"
                paint_cells(surface, row, BOARD, cells, self.u, self.color_of(best.team))


class TeamsPage(LeaguePage):
    name = "Teams"

    def __init__(self, hub: "SeasonScreen") -> None:
        super().__init__(hub)
        self._show(self.league.user or 0)

    def _show(self, team: int) -> None:
        franchise, league = self.franchises[team], self.league
        years = [str(title.year) for title in league.titles if title.champion == team]
        notes = [about_team(league, team)]
        notes += [f"Champions of season {', '.join(years)}."] * bool(years)
        caption = "Your team" if team == league.user else franchise.abbreviation
        self.team, self.card = team, TeamCard(league, team, caption, notes)
        order = list(dict.fromkeys(player.position for player in franchise.players))
        self.players = sorted(franchise.players, key=lambda p: (order.index(p.position), -p.rating))

    def _turn(self, team: int) -> None:
        self._show(team)
        self.hub.app.relayout()

    def layout(self) -> None:
        names = [franchise.name for franchise in self.franchises]
        place, teams = self.box(60, TOP, 390, 44), range(len(names))
        self.hub.add(Chooser(place, "", teams, self.team, self._turn, names.__getitem__))
        place = self.box(462, TOP + 34, 758, HEIGHT - 34)
        self.hub.add(Listing(place, len(self.players), 27 * self.u, self._paint))

    def _paint(self, surface: Surface, row: Rect, index: int) -> None:
        player = self.players[index]
        about = player.number, player.label, player.age
        cells = *about, *ratings_of(player), "", ", ".join(deeds_of(player.season))
        paint_cells(surface, row, ROSTER, cells, self.u, WHITE, 14)

    def draw(self, surface: Surface) -> None:
        self.card.paint(surface, self.box(60, TOP + 52, 390, HEIGHT - 52), self.u)
        paint_headings(surface, self.box(462, TOP, 758, 35), ROSTER, self.u)
