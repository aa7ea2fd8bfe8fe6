"""What coaches say for the log and the window. Words are made only when somebody reads them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rushsim.coach.arrays import Floats, Ints
from rushsim.engine.model.units import NOBODY

Text = str | Sequence[str] | Callable[[int], str]


class PendingNote(NamedTuple):
    """A note on some rows of a batch of orders."""

    rows: Ints
    text: Text
    belief: Floats | None
    plays: Ints | None
    recognized: Ints


class NoteLine(NamedTuple):
    game_id: int
    play_id: int
    tick: int
    phase: int
    team: int
    coach: str
    text: str
    belief: dict[str, float]
    recognized: str | None


@dataclass(frozen=True, eq=False)
class Notes:
    """One coach's notes on several games. Arrays are by game."""

    game_id: Ints
    play_id: Ints
    tick: Ints
    phase: Ints
    side: Ints
    team: int
    coach: str
    text: Text
    belief: Floats | None  # [games, k]
    plays: Ints | None  # [games, k]: the play of each column, or NOBODY
    recognized: Ints
    ids: Sequence[str]  # the book's

    def __len__(self) -> int:
        return len(self.game_id)

    def texts(self) -> list[str]:
        if isinstance(self.text, str):
            return [self.text] * len(self)
        return list(
            map(str, map(self.text, range(len(self))) if callable(self.text) else self.text)
        )

    def __iter__(self) -> Iterator[NoteLine]:
        for row, text in enumerate(self.texts()):
            belief, named = {}, self.recognized[row]
            if self.belief is not None and self.plays is not None:
                shares = zip(self.plays[row].tolist(), self.belief[row].tolist(), strict=True)
                belief = {self.ids[play]: share for play, share in shares if play != NOBODY}
            yield NoteLine(
                int(self.game_id[row]),
                int(self.play_id[row]),
                int(self.tick[row]),
                int(self.phase[row]),
                self.team,
                self.coach,
                text,
                belief,
                None if named == NOBODY else self.ids[named],
            )
