"""A batch: games under one set of conditions, ready to be played anywhere and in any order."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from rushsim.coach.arrays import Model
from rushsim.coach.loading.prepared import PreparedCoach
from rushsim.engine.model.units import AWAY, HOME
from rushsim.playbook import CompiledBook
from rushsim.runs.requests.changes import Setup, apply_changes, book_of, setup_of
from rushsim.runs.requests.request import GamesRequest, Plays, PlaysRequest, Request
from rushsim.runs.tables.columns import Array, Label
from rushsim.runs.tables.lineups import SIDES
from rushsim.sim.driver import Post, check_woken
from rushsim.sim.match import Match
from rushsim.sim.series import Series, play_series
from rushsim.sim.starts import Situation, Starts, game_starts, play_starts
from rushsim.training.prepare import prepare_coach
from rushsim.training.scout import Progress

Coaches = tuple[PreparedCoach, PreparedCoach]
UNCOACHED = PreparedCoach(), PreparedCoach()


@dataclass(frozen=True, eq=False)
class Batch:
    """Its games are numbered from 0. Single plays go through every matchup before the next rep."""

    request: Request
    setup: Setup
    situation: Situation | None
    seed: int
    first: int  # rep
    reps: int
    offense: tuple[str, ...] = ()  # none for whole games
    defense: tuple[str, ...] = ()
    labels: Mapping[str, Label] = field(default_factory=dict)  # constant columns
    coaches: Coaches = UNCOACHED  # home, away
    values: Model | None = None  # the arrays of its `Values`, if the plays are to be valued
    series: int | None = None  # its length; the first begins with rep 0

    def __getstate__(self) -> dict[str, object]:
        """Workers do not need the request, which may hold objects that cannot be sent."""
        return {name: value for name, value in vars(self).items() if name != "request"}

    @property
    def is_games(self) -> bool:
        return not self.offense

    @property
    def coached_teams(self) -> list[int]:
        return [team for team, coach in enumerate(self.coaches) if not coach.is_baseline]

    @property
    def is_coached(self) -> bool:
        return bool(self.coached_teams)

    @property
    def matchups(self) -> int:
        return len(self.offense) * len(self.defense) or 1

    @property
    def size(self) -> int:
        return self.matchups * self.reps

    def rep_of(self, numbers: Array) -> Array:
        return np.asarray(self.first + numbers // self.matchups)

    def starts(self, book: CompiledBook, numbers: Array, game_ids: Array) -> Starts:
        reps = self.rep_of(numbers)
        if self.is_games:
            return game_starts(book, reps, self.seed, self.situation, game_ids)
        team = self.situation.team if self.situation else HOME
        calls = np.divmod(numbers % self.matchups, len(self.defense))
        offense, defense = (
            np.array([book.number(play, team ^ side) for play in plays]).take(calls[side])
            for side, plays in enumerate((self.offense, self.defense))
        )
        return play_starts(book, offense, defense, reps, self.seed, self.situation, game_ids)

    def series_before(self, match: Match, number: int, first_id: int) -> Series:
        """That game's series. Its earlier games are played for the coaches' sake, and dropped."""
        assert self.series
        series = Series((self.coaches[HOME].name, self.coaches[AWAY].name))
        if count := (self.first + number) % self.series:
            earlier = np.arange(number - count, number)
            starts = self.starts(match.book, earlier, earlier + first_id)
            play_series(match, starts, [series] * count)
            match.take_log()
        return series

    def request_for(self, number: int) -> Request:
        """The request for that one game alone."""
        rep, matchup = divmod(number, self.matchups)
        request = self.request.but(first=self.first + rep, **{self.request.COUNT: 1})
        if self.is_games:
            return request
        offense, defense = divmod(matchup, len(self.defense))
        return request.but(offense=self.offense[offense], defense=self.defense[defense])


def _glob(plays: Plays) -> str:
    return ",".join(map(str, plays)) if isinstance(plays, list | tuple) else str(plays)


def prepare(
    request: Request,
    labels: Mapping[str, Label] | None = None,
    workers: int = 1,
    progress: Progress | None = None,
    coaches: Coaches | None = None,
) -> Batch:
    """Load and check everything that the request names, and train its coaches unless given."""
    request = apply_changes(request)
    setup = setup_of(request)
    book, calls = book_of(setup), []
    sides: list[tuple[str, ...]] = [SIDES, SIDES]
    if isinstance(request, PlaysRequest):
        sides = [(side,) for side in request.by_team(SIDES)]
        for side in SIDES:
            playbook = setup.playbooks[sides.index((side,))]
            calls.append(tuple(playbook.select(_glob(getattr(request, side)), side)))

    offense, defense = calls or ((), ())
    start = request.situation, request.seed, request.first, request.count
    series = request.series if isinstance(request, GamesRequest) else None
    batch = Batch(request, setup, *start, offense, defense, labels or {}, series=series)
    # A matchup or situation that cannot be played is refused before anything is trained or written.
    batch.starts(book, np.arange(batch.matchups), np.arange(batch.matchups))

    def coach(team: int) -> PreparedCoach:
        spec = getattr(request, request.by_team(request.COACHES)[team])
        return prepare_coach(spec, book, team, sides[team], workers, progress)

    coaches = coaches or (coach(HOME), coach(AWAY))
    is_games = batch.is_games
    check_woken(*(Post(coaches[team], sides[team], is_games, is_games) for team in (HOME, AWAY)))
    return replace(batch, coaches=coaches)
