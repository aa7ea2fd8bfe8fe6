"""What a coach sees of many games: the down, the clock, the score and his calls."""

from functools import cached_property

import numpy as np

from rushsim.coach.arrays import Array, Bools, Floats, Ints
from rushsim.coach.book_index import Players, index_of
from rushsim.coach.game_slots import Observation
from rushsim.coach.kernels import mark_legal_calls
from rushsim.coach.measures import FIELD_LENGTH
from rushsim.coach.results import RecordField, Results
from rushsim.engine.model.codes import Phase
from rushsim.engine.model.units import NOBODY, OFFENSE


def _of_team(name: str, opponent: int = 0) -> "cached_property[Ints]":
    return cached_property(lambda views: views.records["situation"][name][:, views.team ^ opponent])


class SituationViews:
    phase = RecordField[Ints]("situation", "phase")
    stage = RecordField[Ints]("situation", "stage")
    unit = RecordField[Ints]("situation", "unit")
    tick = RecordField[Ints]("situation", "tick")
    play_id = RecordField[Ints]("situation", "play_id")
    drive = RecordField[Ints]("situation", "drive")
    quarter = RecordField[Ints]("situation", "quarter")
    clock = RecordField[Ints]("situation", "clock")
    clock_running = RecordField[Bools]("situation", "clock_running")
    down = RecordField[Ints]("situation", "down")
    to_go = RecordField[Ints]("situation", "to_go")
    yardline = RecordField[Ints]("situation", "yardline")
    across = RecordField[Floats]("situation", "across")
    score, opponent_score = _of_team("score"), _of_team("score", opponent=1)
    timeouts, opponent_timeouts = _of_team("timeouts"), _of_team("timeouts", opponent=1)

    def __init__(self, seen: Observation) -> None:
        self.book, self.team = seen.book, seen.team
        self.records, self.slots = seen.records, seen.slots
        self.index = index_of(self.book)
        self._seen = seen

    def __len__(self) -> int:
        return len(self.records)

    @cached_property
    def side(self) -> Ints:
        """0 on offense and 1 on defense."""
        side: Ints = self.records["situation"]["offense"] ^ self.team
        return side

    @property
    def on_offense(self) -> Bools:
        return np.equal(self.side, OFFENSE)

    @cached_property
    def lined_up(self) -> Bools:
        """Whether there is a play to see: from the line-up to the whistle."""
        return (self.phase >= Phase.LIVE.value) & (self.phase <= Phase.WHISTLE.value)

    @property
    def to_goal(self) -> Ints:
        return FIELD_LENGTH - self.yardline

    @property
    def lead(self) -> Ints:
        return self.score - self.opponent_score

    def _of_side(self, values: Array, side: Ints) -> Array:
        picked: Array = values[np.arange(len(self)), side]
        return picked

    def _in_play(self, values: Array) -> Ints:
        """NOBODY for the games that are between plays, where `observe` leaves zeros."""
        return np.where(self.lined_up.reshape(-1, *[1] * (values.ndim - 1)), values, NOBODY)

    @cached_property
    def formation(self) -> Ints:
        return self._of_side(self.records["situation"]["formation"], self.side)

    @cached_property
    def opponent_formation(self) -> Ints:
        return self._of_side(self.records["situation"]["formation"], 1 - self.side)

    @cached_property
    def called(self) -> Ints:
        return self._in_play(self._of_side(self.records["calls"]["called"], self.side))

    @cached_property
    def legal_calls(self) -> Bools:
        """[games, plays of the book]: what he may call now."""
        legal = np.zeros((len(self), len(self.book.ids)), bool)
        mark_legal_calls(self.records, self.team, legal, self.book.record)
        legal &= self.index.owned[self.team]
        return legal

    def players(self, players: Players) -> Bools:
        """[games, 8]: which of his slots a group, a role or a list of them means."""
        return self.index.players(players, self.formation)

    @property
    def result(self) -> Results:
        """At the whistle this play's, and between plays the last one's."""
        return Results(self.records["outcome"])
