"""The user's own game of the week: begun, taken up again, and handed in to the league."""

from contextlib import suppress
from pathlib import Path
from shutil import rmtree

from pydantic import TypeAdapter, ValidationError

from rushsim.engine.model.records import Records
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook
from rushsim.runs.run import open_run
from rushsim.runs.storage.folder import chunk_numbers
from rushsim.season.folder import write_whole, writing_to
from rushsim.season.league import Fixture, League, StoredMemories
from rushsim.season.season import Begun, Season
from rushsim.sim.series import Series
from rushsim.sim.simulation import Log
from rushsim.sim.starts import game_starts
from rushsim.window.game.levels import coach_titles
from rushsim.window.game.saves import FILE, GameSaver, Save, read_save
from rushsim.window.game.session import Session
from rushsim.window.game.settings import HUMAN, Settings, get_ready
from rushsim.window.ui.tasks import Report, progress_to

MEMORIES = "memories.json"  # both benches', as they stand after the last play that was saved
_BOTH_BENCHES = TypeAdapter(tuple[StoredMemories, StoredMemories])


class DamagedGame(RushsimError):
    """The league is whole, and the game can be played again from its kickoff."""


def difficulty_of(league: League) -> str:
    """A folder may come from anyone, so it can name only a level or an installed coach."""
    return league.difficulty if league.difficulty in coach_titles(in_season=True) else "baseline"


class SeasonGameSaver(GameSaver):
    """Saves the opponent's memory with each play."""

    session: Session
    series: Series

    def keep(self, log: Log, games: Records) -> None:
        super().keep(log, games)
        self.series.remember(self.session.match)
        home, away = self.series.memories
        write_whole(self.folder / MEMORIES, _BOTH_BENCHES.dump_json((home, away)))


class SeasonGame:
    """A fixture, and the run folder in which the window keeps it."""

    def __init__(self, season: Season, fixture: Fixture) -> None:
        assert season.folder
        self.season, self.fixture = season, fixture
        self.folder: Path = season.folder.game_path(fixture.id)

    def save(self) -> Save | None:
        """None until a play has been saved."""
        try:
            return read_save(self.folder) if (self.folder / FILE).exists() else None
        except RushsimError as error:
            raise DamagedGame(str(error)) from None

    @property
    def is_over(self) -> bool:
        with suppress(DamagedGame):
            return bool((save := self.save()) and save.is_over)
        return False

    def begun(self, book: CompiledBook) -> Begun | None:
        if not (save := self.save()):
            return None
        series, path = self.season.series(self.fixture), self.folder / MEMORIES
        try:
            plays = open_run(self.folder).plays.slice(0, save.plays)
            if path.exists():  # a kill may have come between the first play and this file
                series.memories = list(_BOTH_BENCHES.validate_json(path.read_bytes()))
        except (RushsimError, OSError, ValidationError) as error:
            cause = f"{path} is damaged." if isinstance(error, ValidationError) else str(error)
            raise DamagedGame(cause) from None
        if not set(range(save.plays)) <= set(chunk_numbers(self.folder)):
            raise DamagedGame(f"{self.folder} has lost some of its plays.")
        return Begun(plays, None if save.is_over else save.starts(book), series)

    def forget(self) -> None:
        with writing_to(self.folder):
            if self.folder.exists():
                rmtree(self.folder)

    def simulate(self, report: Report) -> None:
        """From wherever it was left, so that a bad start cannot be wiped out."""
        begun = self.begun(self.season.book(self.fixture))
        self.season.simulate(self.fixture, progress_to(report), begun=begun)

    def open(self, steers: bool, report: Report) -> tuple[Session, Settings]:
        season, fixture, league = self.season, self.fixture, self.season.league
        book, human = season.book(fixture), fixture.teams.index(league.user)
        coaches = (difficulty_of(league), HUMAN) if human else (HUMAN, difficulty_of(league))
        seconds, seed = league.settings.quarter_seconds, season.seed(fixture)
        settings = Settings(coaches, steers=steers, quarter_seconds=seconds, seed=seed)
        benches = list(get_ready(book, coaches, report))
        benches[1 - human] = season.staff(book, benches[1 - human], progress_to(report))
        if begun := self.begun(book):
            rows, starts, series = begun.plays.to_pylist(), begun.starts, begun.series
            assert starts
        else:
            self.forget()  # what a kill during its first play has left
            rows, starts, series = [], game_starts(book, [0], seed), season.series(fixture)
        saver = SeasonGameSaver(book, settings, self.folder, len(rows))
        session = Session(book, (benches[0], benches[1]), starts, human, saver, rows)
        saver.session, saver.series = session, series
        series.recall(session.match)
        return session, settings
