"""What a coach sees of many games, as arrays. All of it comes from the engine's `observe`."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from rushsim.coach.arrays import Ints, Rows, Seeds, picked
from rushsim.coach.book_index import Plays
from rushsim.coach.futures import Futures
from rushsim.coach.game_slots import Observation
from rushsim.coach.orders import Answer
from rushsim.coach.seeds import Dice, mix, moment_of
from rushsim.coach.views.plans import PlanViews
from rushsim.coach.views.single import View
from rushsim.errors import RushsimError

History = Sequence[Sequence[View]]  # by slot


class Views(PlanViews):
    """Arrays whose first axis is the game. Players 0-7 are the offense and 8-15 the defense.

    Points are (x, y) in yards from the ball at the snap: x toward the goal that the offense
    attacks and y to its right. Plays and formations are numbers in `book`, and -1 is none.
    """

    def __init__(self, seen: Observation, salt: int = 0, history: History | None = None) -> None:
        """`salt` tells his random stream from those of the rest of his stack."""
        super().__init__(seen)
        self.columns: dict[str, Any] = {}  # what the simple views have asked for, as lists
        self._salt, self._history = salt, history
        self._whole: tuple[Views, Ints] | None = None

    def __getitem__(self, rows: Rows) -> "Views":
        """Some of the games. Draws from its `rng` move on only those games' streams."""
        kept = np.atleast_1d(np.arange(len(self))[rows])
        book, team, records, slots, seeds, film, snaps = self._seen
        seen = Observation(book, team, picked(records, kept), slots[kept], seeds[kept], film, snaps)
        part = Views(seen, self._salt, self._history)
        part._whole = self, kept
        return part

    def __iter__(self) -> Iterator[View]:
        return (View(self, row) for row in range(len(self)))

    def __deepcopy__(self, memo: object) -> "Views":
        return self

    def view(self, row: int) -> View:
        return View(self, row)

    @property
    def history(self) -> list[Sequence[View]]:
        """By game: the view at each earlier whistle, with its result and trail."""
        if self._history is None:
            raise RushsimError("To read `history`, set `keeps_history = True` on the coach.")
        places = zip(self.slots.tolist(), self.play_id.tolist(), strict=True)
        return [self._history[slot][: play_id - 1] for slot, play_id in places]

    @cached_property
    def keys(self) -> Seeds:
        """The seed of this coach, at this moment of each game."""
        moment = moment_of(self.play_id, self.phase, self.tick)
        return mix(self._seen.seeds ^ np.uint64(self._salt), moment)

    @cached_property
    def rng(self) -> Dice:
        return self._whole[0].rng[self._whole[1]] if self._whole else Dice(self.keys)

    def imagine(
        self,
        guesses: Plays = None,
        rollouts: int = 1,
        candidates: int | Sequence[Answer] = 1,
        seeds: Seeds | None = None,
    ) -> Futures:
        """Futures shaped [games, candidates, rollouts]. Candidates share guesses and dice.

        `guesses` at the opponent's play are one for all, [games] or [games, rollouts].
        """
        return Futures(self, guesses, rollouts, candidates, seeds)
