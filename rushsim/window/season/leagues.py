"""The user's saved leagues, and founding a new one."""

import secrets
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pygame import Rect, Surface

from rushsim.errors import RushsimError
from rushsim.plain_text import counted
from rushsim.playbook import shipped_playbooks
from rushsim.render.style import MUTED, WHITE
from rushsim.season.folder import FILE, SeasonFolder, read_league
from rushsim.season.founding import found_league, league_settings
from rushsim.season.league import League
from rushsim.season.scouting import style_text
from rushsim.season.season import Season
from rushsim.window.menus.setup import MINUTES
from rushsim.window.places import playbook_place, playbook_title, seasons_dir
from rushsim.window.playbooks import playing_book
from rushsim.window.season.drawing import Cell, Column, paint_cells
from rushsim.window.season.hub import SeasonScreen, status_of
from rushsim.window.season.players import TeamCard
from rushsim.window.ui.screen import Screen
from rushsim.window.ui.widgets import Button, Chooser, Listing

if TYPE_CHECKING:
    from rushsim.window.app import App

SAVED = Column("", 60), Column("", 330), Column("", 400), Column("", 140), Column("", 200, True)
TEAMS = Column("", 60), Column("", 190), Column("", 420)


def open_leagues(app: "App") -> None:
    app.wait_for("Reading the teams", _saved_leagues, partial(_show, app))


def _saved_leagues(_: object) -> list[tuple[Path, list[Cell]]]:
    """The one last played comes first."""
    files = sorted(seasons_dir().glob(f"*/{FILE}"), key=lambda file: -file.stat().st_mtime_ns)
    return [(file.parent, _about(file)) for file in files]


def _about(file: Path) -> list[Cell]:
    played = f"{datetime.fromtimestamp(file.stat().st_mtime):%Y-%m-%d  %H:%M}"
    try:
        league = read_league(file.parent)
    except RushsimError:
        return ["", file.parent.name, "Cannot be opened. Select it to see why.", "", played]
    if league.user is None:
        return ["", file.parent.name, status_of(league), "", played]
    team, titles = league.franchises[league.user], [each.champion for each in league.titles]
    return [team, team.name, status_of(league), counted(titles.count(league.user), "title"), played]


def _show(app: "App", saved: list[tuple[Path, list[Cell]]]) -> None:
    if saved:
        app.push(LeaguesScreen(app, saved))
    else:
        _begin_new(app)


def _begin_new(app: "App") -> None:
    app.wait_for(
        "Reading the teams",
        lambda _: found_league(league_settings()),
        lambda league: app.push(NewLeagueScreen(app, league)),
    )


def _enter(app: "App", path: Path, make: Callable[[SeasonFolder], Season]) -> None:
    """In place of the screens that led to it, so that Back goes to the menu."""

    def work(_: object) -> Season:
        (folder := SeasonFolder(path)).lock()
        try:
            return make(folder)
        except BaseException:
            folder.close()
            raise

    def show(season: Season) -> None:
        while isinstance(app.screen, LeaguesScreen | NewLeagueScreen):
            app.pop()
        app.push(SeasonScreen(app, season))

    app.wait_for("Opening the season", work, show)


def _playbook_title(place: str) -> str:
    return playbook_title(place) if place in shipped_playbooks() else "Yours, for every team"


class LeaguesScreen(Screen):
    title = "Season"

    def __init__(self, app: "App", saved: list[tuple[Path, list[Cell]]]) -> None:
        super().__init__(app)
        self.saved = saved

    def layout(self) -> None:
        rows = min(len(self.saved), 8)
        place = self.box(60, 104, 1160, 60 * rows + 1)
        self.add(Listing(place, len(self.saved), place.height // rows, self._paint, self._open))
        place = self.box(60, 118 + 60 * rows, 380, 56)
        self.add(Button(place, "New league", partial(_begin_new, self.app)))

    def _open(self, index: int) -> None:
        _enter(self.app, self.saved[index][0], Season.stored)

    def _paint(self, surface: Surface, row: Rect, index: int) -> None:
        paint_cells(surface, row, SAVED, self.saved[index][1], self.u, WHITE, 19)


class NewLeagueScreen(Screen):
    title = "Pick your team"

    def __init__(self, app: "App", league: League) -> None:
        """`league` shows what the teams will be."""
        super().__init__(app)
        self.league, own = league, playbook_place(app.playbook)
        self.playbooks = list(dict.fromkeys(filter(None, [own, *shipped_playbooks()])))
        self.chosen: dict[str, Any] = {
            "rounds": league.settings.rounds,
            "playbook": app.playbook or league.settings.playbook,
            "quarter_seconds": league.settings.quarter_seconds,
        }
        self._show(0)

    def _show(self, team: int) -> None:
        franchise = self.league.franchises[team]
        self.team, self.card = team, TeamCard(self.league, team, "", [style_text(franchise)])

    def layout(self) -> None:
        place, count = self.box(60, 104, 700, 564), len(self.league.franchises)
        height = place.height // min(count, 12)
        self.add(Listing(place, count, height, self._paint, self._picked, self.team, self._show))
        self._start = self.add(Button(self.box(772, 612, 448, 56), "Start the season", self._found))
        choosers: dict[str, tuple[str, list[Any], Callable[[Any], str]]] = {
            "rounds": ("Length", [1, 2], lambda rounds: counted(rounds * (count - 1), "game")),
            "quarter_seconds": (
                "Quarters",
                [60 * minutes for minutes in MINUTES],
                lambda seconds: counted(seconds // 60, "minute"),
            ),
            "playbook": ("Playbook", self.playbooks, _playbook_title),
        }
        for k, (key, (label, values, name)) in enumerate(choosers.items()):
            place, changed = self.box(772, 456 + 50 * k, 448, 44), partial(self._set, key)
            self.add(Chooser(place, label, values, self.chosen[key], changed, name))

    def _set(self, key: str, value: object) -> None:
        self.chosen[key] = value

    def _picked(self, team: int) -> None:
        self.focus.give(self._start)

    def _found(self) -> None:
        seed, team = secrets.randbelow(10**6), self.league.settings.teams[self.team]
        settings = league_settings(seed, team=team, **self.chosen)
        path = seasons_dir() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{seed}"
        _enter(self.app, path, partial(Season.new, settings, load=playing_book))

    def _paint(self, surface: Surface, row: Rect, index: int) -> None:
        team = self.league.franchises[index]
        paint_cells(surface, row, TEAMS, (team, team.name), self.u, WHITE, 18)
        paint_cells(surface, row, TEAMS, ("", "", team.description), self.u, MUTED, 14)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self.card.paint(surface, self.box(772, 104, 448, 340), self.u)
