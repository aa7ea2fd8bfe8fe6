"""Games in a row, through which both benches keep their memories."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rushsim.coach.arrays import raw
from rushsim.coach.memory import Memories
from rushsim.engine.model.records import Records, new
from rushsim.engine.model.status import GameStatus
from rushsim.sim.match import Match
from rushsim.sim.starts import Starts


@dataclass(eq=False)
class Series:
    """Pairs are (home, away). `names` are what each is known as to the other."""

    names: tuple[str, str]
    memories: list[Memories] = field(default_factory=lambda: [{}, {}])

    def recall(self, match: Match, slot: int = 0) -> None:
        """Once its next game has been started in that slot."""
        for team, memories in enumerate(self.memories):
            match.recall(team, slot, memories, self.names[1 - team])

    def remember(self, match: Match, slot: int = 0) -> None:
        """A coach who has nothing to say, or is not there today, keeps what he had."""
        self.memories = [old | match.remember(t, slot) for t, old in enumerate(self.memories)]


def play_series(match: Match, starts: Starts, series: Sequence[Series]) -> Records:
    """Play each game as the next of its series, and return their final situations.

    The match needs a slot for each series, and plays one game of each at a time.
    """
    games: dict[Series, list[int]] = {}
    for row, each in enumerate(series):
        games.setdefault(each, []).append(row)
    finals = new(GameStatus, len(starts))
    for turn in range(max(map(len, games.values()), default=0)):
        rows = [own[turn] for own in games.values() if turn < len(own)]
        match.start(starts[rows])
        for slot, row in enumerate(rows):
            series[row].recall(match, slot)
        match.run()
        for slot, row in enumerate(rows):
            series[row].remember(match, slot)
        raw(finals)[rows] = raw(match.simulation.situations[: len(rows)])
    return finals
