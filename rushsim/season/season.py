"""A league at play: its games are simulated or handed in, and each change is saved."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from rushsim.coach.arrays import Model
from rushsim.coach.loading.prepared import CoachSpec, PreparedCoach
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook, Playbook, Rules, compile_book, load_playbook, load_rules
from rushsim.playbook.files.locations import user_path
from rushsim.reports.play_by_play import Teams
from rushsim.runs.tables.columns import decoded, labelled, numbers
from rushsim.runs.tables.log_tables import tables_of
from rushsim.season.describe import describe_league, summary_of
from rushsim.season.film import study
from rushsim.season.folder import PLAYBOOK, RULES, SeasonFolder, read_league
from rushsim.season.founding import found_league
from rushsim.season.league import Fixture, League, LeagueSettings
from rushsim.season.results import enter_result
from rushsim.season.staff import staff_of
from rushsim.sim.match import Match
from rushsim.sim.series import Series
from rushsim.sim.starts import Starts, game_starts
from rushsim.training.prepare import prepare_coach
from rushsim.training.scout import Progress
from rushsim.values.solving import check_size


class Begun(NamedTuple):
    """A game as far as it has been played. It has no `starts` once it is over."""

    plays: pa.Table
    starts: Starts | None
    series: Series


class Season:
    """`league` is replaced and never changed, so one thread may draw it while another plays."""

    def __init__(
        self, league: League, playbook: Playbook, rules: Rules, folder: SeasonFolder | None = None
    ) -> None:
        seconds = league.settings.quarter_seconds
        self.league, self.playbook, self.folder = league, playbook, folder
        self.rules = rules if seconds is None else rules.with_quarters(seconds)
        self._studied: Model | None = None
        self._plays: dict[int, pa.Table] = {}  # by game, if there is no folder

    @classmethod
    def new(
        cls,
        settings: LeagueSettings,
        folder: SeasonFolder | None = None,
        load: Callable[[str], Playbook] = load_playbook,
    ) -> "Season":
        """The folder must be locked. `load` reads the playbook that the settings name."""
        league, rules = found_league(settings), load_rules(settings.rules)
        season = cls(league, load(settings.playbook), rules, folder)
        check_size(season.book(league.fixtures[0]))
        if folder:
            folder.found(league, rules.source.content, season.playbook.files)
        return season

    @classmethod
    def stored(cls, folder: SeasonFolder) -> "Season":
        league, path = read_league(folder.path), folder.path
        playbook = None if league.settings.playbook == "shipped" else path / PLAYBOOK
        return cls(league, load_playbook(playbook), load_rules(path / RULES), folder)

    def __repr__(self) -> str:
        return f"<Season {self.league.year}, in {self.path or 'memory'}>"

    def __str__(self) -> str:
        return describe_league(self.league)

    @property
    def path(self) -> Path | None:
        return self.folder.path if self.folder else None

    @property
    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        return summary_of(self.league)

    @property
    def plays(self) -> pa.Table:
        """Of every game that has been played, in all years."""
        games = self.league.fixtures
        ids = [*range(games[0].id), *(game.id for game in games if game.score)]
        if not ids:
            raise RushsimError("No game of this season has been played.")
        return _joined(list(map(self.plays_of, ids)))

    def plays_of(self, game_id: int) -> pa.Table:
        return self.folder.read_plays(game_id) if self.folder else self._plays[game_id]

    def teams(self, game: Fixture) -> Teams:
        home, away = (self.league.franchises[team].team() for team in game.teams)
        return home, away

    def book(self, game: Fixture) -> CompiledBook:
        return compile_book(self.playbook, None, *self.teams(game), self.rules)

    def seed(self, game: Fixture) -> int:
        return self.league.seed_for(f"game {game.id}")

    def series(self, game: Fixture) -> Series:
        home, away = (self.league.franchises[team] for team in game.teams)
        return Series((home.name, away.name), [home.memories, away.memories])

    def staff(
        self, book: CompiledBook, above: PreparedCoach | None, progress: Progress | None
    ) -> PreparedCoach:
        if self._studied is None:
            self._studied = study(book, progress)
        return staff_of(self._studied, above)

    def simulate(
        self,
        game: Fixture,
        progress: Progress | None = None,
        coach: CoachSpec = None,
        begun: Begun | None = None,
    ) -> None:
        """Play a game, or the rest of one. `coach` goes above the staff of the user's team."""
        book, user, games = self.book(game), self.league.user, self.league.fixtures
        if progress:
            label = f"Season {self.league.year}, {self.league.week_name(game.week).lower()}"
            progress(label, sum(each.score is not None for each in games), len(games))
        series, parts = (begun.series, [begun.plays]) if begun else (self.series(game), [])
        if starts := begun.starts if begun else game_starts(book, [0], self.seed(game)):
            above = (
                prepare_coach(coach, book, side, progress=progress, quick=True)
                if coach is not None and team == user
                else None
                for side, team in enumerate(game.teams)
            )
            home, away = (self.staff(book, each, progress) for each in above)
            match = Match(book, home, away, 1)
            match.start(starts)
            match.simulation.situations["play_id"] += sum(map(len, parts))
            series.recall(match)
            match.run()
            series.remember(match)
            parts.append(decoded(tables_of(match.take_log(), book, events=False)["plays"]))
        self._enter(game, _joined(parts), series, book.teams)

    def _enter(self, game: Fixture, plays: pa.Table, series: Series, teams: Teams) -> None:
        league = self.league.copy_to_change()
        if game not in league.due:
            raise RushsimError("That game is not due this week.")
        enter_result(league, league.fixtures[league.fixtures.index(game)], plays.to_pylist(), teams)
        for team, memories in zip(game.teams, series.memories, strict=True):
            league.franchises[team].memories = memories
        home, away = (team.abbreviation for team in teams)
        plays = plays.set_column(0, "game_id", [numbers(np.full(len(plays), game.id))])
        plays = labelled(plays, {"season": league.year, "week": game.week})
        plays = decoded(labelled(plays, {"home_team": home, "away_team": away}))
        if self.folder:
            self.folder.save_plays(game.id, plays)
        else:
            self._plays[game.id] = plays
        self.change_to(league)

    def change_to(self, league: League) -> None:
        """If it cannot be saved, the season stays as it was."""
        if self.folder:
            self.folder.save(league)
        self.league = league

    def play_week(self, progress: Progress | None = None, coach: CoachSpec = None) -> None:
        """Simulate what is left of this week."""
        for game in self.league.due:
            self.simulate(game, progress, coach)


def _joined(tables: Sequence[pa.Table]) -> pa.Table:
    """A later release may have added columns."""
    return pa.concat_tables(tables, promote_options="permissive")


def open_season(path: str | os.PathLike[str]) -> Season:
    """A saved season as it stands at this moment, to be read."""
    return Season.stored(SeasonFolder(user_path(path)))
