"""A league's screen: its pages, and all that changes it."""

from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import TYPE_CHECKING, TypeVar

from pygame import Surface

from rushsim.coach.kernels import warm_up
from rushsim.render.style import MUTED, write
from rushsim.reports.situation import ordinal
from rushsim.season.league import League
from rushsim.season.season import Season
from rushsim.season.standings import standings_of
from rushsim.window.game.screen import GameScreen
from rushsim.window.game.session import Session, Stop
from rushsim.window.game.settings import Settings
from rushsim.window.season.games import DamagedGame, SeasonGame
from rushsim.window.season.history import RecordsPage, TitlesPage
from rushsim.window.season.page import LeaguePage
from rushsim.window.season.players import LeadersPage, TeamsPage
from rushsim.window.season.tables import SchedulePage, StandingsPage
from rushsim.window.season.week import WeekPage
from rushsim.window.ui.dialogs import Dialog
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import Screen, UiAction
from rushsim.window.ui.tasks import Report, progress_to
from rushsim.window.ui.widgets import Button

if TYPE_CHECKING:
    from rushsim.window.app import App

T = TypeVar("T")
PAGES = WeekPage, StandingsPage, SchedulePage, LeadersPage, TeamsPage, RecordsPage, TitlesPage


def status_of(league: League) -> str:
    """Such as `Season 2  ·  Week 4  ·  2-1, 3rd`."""
    parts = [f"Season {league.year}", league.week_name(league.week) if league.week else "Over"]
    for place, line in enumerate(standings_of(league), 1):
        if line.team == league.user and line.results:
            parts.append(f"{line.mark}, {ordinal(place)}")
    return "  ·  ".join(parts)


class SeasonScreen(Screen):
    """The season's folder must be locked, and is let go when the screen closes."""

    def __init__(self, app: "App", season: Season) -> None:
        super().__init__(app)
        self.season, user = season, season.league.user
        self.title = "League" if user is None else season.league.franchises[user].name
        self.page: LeaguePage = WeekPage(self)
        self._changing = Lock()  # a cancelled task runs on until its next report
        self._may_have_result, self._first_tab = True, 0

    @property
    def game(self) -> SeasonGame | None:
        fixture = self.season.league.users_game
        return SeasonGame(self.season, fixture) if fixture else None

    def layout(self) -> None:
        if self.page.league is not self.season.league:
            self.page = type(self.page)(self)
        self._status = status_of(self.page.league)
        self.page.layout()
        if len(self.focus.controls) != self._first_tab:  # the choices are others now
            self._first_tab, self.focus.index = len(self.focus.controls), 0
        for k, kind in enumerate(PAGES):
            place, is_on = self.box(60 + 166.3 * k, 98, 162, 38), isinstance(self.page, kind)
            self.add(Button(place, kind.name, partial(self._turn_to, k), is_on=is_on))

    def _turn_to(self, place: int) -> None:
        self.page, self.focus.index = PAGES[place % len(PAGES)](self), 0
        self.app.relayout()
        if not self._first_tab:
            self.focus.index = place % len(PAGES)

    def actions(self) -> dict[Command, UiAction]:
        place = PAGES.index(type(self.page))
        return self.page.actions() | {
            Command.PREVIOUS: UiAction("Previous page", partial(self._turn_to, place - 1)),
            Command.NEXT: UiAction("Next page", partial(self._turn_to, place + 1)),
            **super().actions(),
        }

    def update(self, seconds: float) -> None:
        self.page.seconds += seconds
        if self.page.league is not self.season.league:
            self.app.relayout()
        if self._may_have_result:
            self._may_have_result = False
            if (game := self.game) and game.is_over:
                self.simulate_week()

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        write(surface, self._status, 19 * self.u, MUTED, midright=self.box(1220, 54, 0, 0).center)
        self.page.draw(surface)

    def close(self) -> None:
        with self._changing:
            assert self.season.folder
            self.season.folder.close()

    def change(self, changed: Callable[[League], League]) -> None:
        with self._changing:
            self.season.change_to(changed(self.season.league))

    def _wait_for(
        self, title: str, work: Callable[[Report], T], then: Callable[[T], object]
    ) -> None:
        def guarded(report: Report) -> T | DamagedGame:
            warm_up()
            try:
                return work(report)
            except DamagedGame as error:
                return error

        def done(result: T | DamagedGame) -> None:
            if not isinstance(result, DamagedGame):
                then(result)
            elif game := self.game:
                choices = {"Leave it": None, "Start this game again": partial(self._forget, game)}
                self.app.push(Dialog(self.app, "This game is damaged", str(result), choices))

        self.app.wait_for(title, guarded, done)

    def _forget(self, game: SeasonGame) -> None:
        game.forget()
        self.app.relayout()

    def take_the_field(self, game: SeasonGame, steers: bool) -> None:
        def work(report: Report) -> tuple[Session, Stop, Settings]:
            session, settings = game.open(steers, report)
            return session, session.advance(), settings

        def show(opened: tuple[Session, Stop, Settings]) -> None:
            session, stop, settings = opened
            self._may_have_result = True
            self.app.push(GameScreen(self.app, session, stop, steers, settings.speed))

        self._wait_for("Taking the field", work, show)

    def simulate_week(self, to_the_end: bool = False) -> None:
        """The user's game too, or what is left of it."""
        season = self.season

        def work(report: Report) -> None:
            with self._changing:
                week = season.league.week
                while season.league.week and (to_the_end or season.league.week == week):
                    if game := self.game:
                        game.simulate(report)
                    else:
                        season.play_week(progress_to(report))

        self._wait_for("Around the league", work, lambda _: None)
