"""Backward induction: from the end of a period to its start, a few seconds at a time.

Values are the offense's, so a change of possession negates them. Arrays are
[page, state, the offense's time-outs, the defense's, lead].
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from rushsim.coach.arrays import Array, Bools, Floats, Ints, copied, picked
from rushsim.engine.model.codes import Stage, TempoCode
from rushsim.engine.model.units import TICKS_PER_SECOND
from rushsim.engine.rules.periods import LAST_QUARTER
from rushsim.values.grid import Grid
from rushsim.values.odds import Choice, Odds, lined_up
from rushsim.values.outcomes import KINDS, YARDS, after, between
from rushsim.values.period_table import PeriodTable
from rushsim.values.tempo import TEMPOS, snap_clock

FINE_SECONDS, STEPS = 120, (3, 6)  # the steps in the last seconds of a period, and before them
KEPT_GAP = 0.18  # between the times that a table keeps, as a share of the time left
MEMORY = 140  # seconds: more than the slowest huddle and a play
RARE = 1e-5  # outcomes that are left out
TIMEOUT_COUNTS = 0, 1  # with the full number; those between are interpolated


class Move(NamedTuple):
    """What a play does besides moving the ball."""

    changes_hands: int
    points: int  # the offense's less the defense's
    clock_running: int
    ends_scoring: int  # a score is complete, with its try


Scoring = Callable[[Floats, Move], Floats]


def add_to_lead(values: Floats, move: Move) -> Floats:
    leads = np.arange(values.shape[-1])
    return values.take(leads + move.points, axis=-1, mode="clip") if move.points else values


def add_points(values: Floats, move: Move) -> Floats:
    return values + move.points


def stop_at_a_score(values: Floats, move: Move) -> Floats:
    return values * (not move.ends_scoring) + move.points


class Transitions:
    """The choices that take one length of time, as a sparse matrix from what they lead to."""

    def __init__(
        self, odds: Odds, grid: Grid, page: int, allowed: Bools, is_late: bool, seconds: float
    ) -> None:
        from scipy.sparse import csr_array

        self.seconds, self.states = seconds, [np.flatnonzero(each) for each in allowed.T]
        rows, columns, weights, count = [], [], [], 0
        for choice, states in enumerate(self.states):
            before = lined_up(picked(grid.situations, states), choice, odds.book)
            before["offense"] = page
            if is_late:
                before["quarter"], before["clock"] = LAST_QUARTER, 1
            chances = odds.of(before, choice)
            chances = chances * (chances > RARE)
            chances /= chances.sum(axis=1, keepdims=True)
            row, codes = np.nonzero(chances)
            before = picked(before, row)
            ends = after(before, KINDS[codes], YARDS[codes], np.array(0), odds.book)
            points = ends["score"][:, page] - ends["score"][:, 1 - page]
            is_scored = (points != 0) | (before["stage"] == Stage.TRY.value)
            is_complete = is_scored & (ends["stage"] != Stage.TRY.value)
            move = ends["offense"] != page, points + _POINTS, ends["clock_running"], is_complete
            corners, shares = grid.corners(ends)
            rows.append((row + count).repeat(corners.shape[1]))
            columns.append(np.ravel_multi_index(move, _MOVES)[:, None] * grid.size + corners)
            weights.append(shares * chances[row, codes][:, None])
            count += len(states)
        column, weight = np.concatenate(columns).ravel(), np.concatenate(weights).ravel()
        used = np.flatnonzero(np.bincount(column))
        places = np.concatenate(rows), np.searchsorted(used, column)
        self.matrix: Any = csr_array((weight.astype(np.float32), places), (count, len(used)))
        self.matrix.eliminate_zeros()
        moves, targets = np.divmod(used, grid.size)
        self.targets = [(_move(int(each)), targets[moves == each]) for each in np.unique(moves)]

    def improve(self, best: Floats, own: Sequence[Floats], other: Floats, scoring: Scoring) -> None:
        """Raise `best` to what these choices give. `own` is by whether the clock runs."""
        if not self.targets:
            return
        parts = []
        for move, states in self.targets:
            if move.changes_hands:
                parts.append(scoring(-other[states].swapaxes(1, 2)[..., ::-1], move))
            else:
                parts.append(scoring(own[move.clock_running][states], move))
        sources = np.concatenate(parts)
        worth = (self.matrix @ sources.reshape(len(sources), -1)).reshape(-1, *best.shape[1:])
        for states in filter(len, self.states):
            best[states], worth = (
                np.maximum(best[states], worth[: len(states)]),
                worth[len(states) :],
            )


_POINTS = 8  # more than a play can score
_MOVES = 2, 2 * _POINTS, 2, 2


def _move(number: int) -> Move:
    move = Move(*map(int, np.unravel_index(number, _MOVES)))
    return move._replace(points=move.points - _POINTS)


@dataclass(frozen=True, eq=False)
class Rulebook:
    """The transitions of each page. `habits` fix the choices that are made until the endgame."""

    odds: Odds
    grid: Grid
    habits: Ints  # [page, state of the fine grid]: a choice, or -1 for the best one

    @cached_property
    def early(self) -> list[list[Transitions]]:
        return [self._transitions(page, is_late=False) for page in range(self.odds.pages)]

    @cached_property
    def late(self) -> list[list[Transitions]]:
        return [self._transitions(page, is_late=True) for page in range(self.odds.pages)]

    def _transitions(self, page: int, is_late: bool) -> list[Transitions]:
        """Of plays, of kneels, and last of tries, which take no time."""
        odds, grid, states = self.odds, self.grid, copied(self.grid.situations)
        states["offense"] = page
        allowed = odds.legal(states)
        if not is_late:
            allowed[:, Choice.KNEEL] = False
            allowed[: grid.downs, Choice.PUNT :] &= (
                states["down"][: grid.downs, None] == grid.rules.downs
            )
            habit = self.habits[page, odds.grid.corners(states)[0][:, 0]]
            usual = allowed & (habit[:, None] == np.arange(len(Choice)))
            allowed = np.where(usual.any(axis=1, keepdims=True), usual, allowed)
        is_try, is_kneel = (
            states["stage"][:, None] == Stage.TRY,
            np.arange(len(Choice)) == Choice.KNEEL,
        )
        ticks = odds.plays[page].mean(axis=0) @ odds.ticks[Choice.PLAY], odds.ticks[Choice.KNEEL, 0]
        play, kneel = (
            float(each) / TICKS_PER_SECOND + 0.5 for each in ticks
        )  # the clock rounds up
        groups = (~is_try & ~is_kneel, play), (is_kneel, kneel), (is_try, 0.0)
        return [
            Transitions(odds, grid, page, allowed & mask, is_late, each) for mask, each in groups
        ]


@dataclass(frozen=True, eq=False)
class Period:
    """A half or an overtime, and what is at stake in it."""

    rulebook: Rulebook
    seconds: int
    late: int  # seconds from which every choice is open, and going out of bounds stops the clock
    warning: int
    timeouts: int
    final: Floats  # [page, lead]: the value when time is up
    scoring: Scoring
    follows: Sequence[int]  # by page: the page of the team that gets the ball next
    early_tempos: Sequence[TempoCode] = (TempoCode.NORMAL,)
    decided: Floats | None = None  # [page, state, lead]: NaN unless the game ends there


class Induction:
    def __init__(self, period: Period) -> None:
        self.period, self.grid = period, period.rulebook.grid
        self.counts = np.unique(np.minimum([*TIMEOUT_COUNTS, period.timeouts], period.timeouts))
        self.times: list[int] = []
        self.history: list[list[Floats]] = []  # by time, and by whether the clock runs

    def _at(self, time: float, running: bool, is_late: bool) -> Floats:
        """Before the endgame both teams have all their time-outs."""
        above = min(bisect_left(self.times, time), len(self.times) - 1)
        ends = self.history[above - (self.times[above] > time)], self.history[above]
        low, high = (each[running] if is_late else each[running][:, :, -1:, -1:] for each in ends)
        if self.times[above] <= time:
            return high
        share = (time - self.times[above - 1]) / (self.times[above] - self.times[above - 1])
        return low + np.float32(share) * (high - low)

    def _settled(self, values: Floats) -> Floats:
        if self.period.decided is None:
            return values
        decided = self.period.decided[:, :, None, None]
        return np.where(np.isnan(decided), values, decided)

    def _snap(self, time: int, is_late: bool) -> Floats:
        period, size = self.period, len(self.counts) if is_late else 1
        transitions = period.rulebook.late if is_late else period.rulebook.early
        pages, leads = period.final.shape
        best = np.full((pages, self.grid.size, size, size, leads), -np.inf, np.float32)
        if not time:
            best[:] = period.final[:, None, None, None]
            best[:, self.grid.downs] = -np.inf
        for group in range(2 if time else 0):
            if not transitions[0][group].targets and not transitions[-1][group].targets:
                continue
            then = max(time - transitions[0][group].seconds, 0)
            stopped = self._at(then, False, is_late)
            running = stopped if time > period.warning >= then else self._at(then, True, is_late)
            for page, follower in enumerate(period.follows):
                transitions[page % len(transitions)][group].improve(
                    best[page], (stopped[page], running[page]), stopped[follower], period.scoring
                )
        known = self._settled(best)
        for page, follower in enumerate(period.follows):
            transitions[page % len(transitions)][-1].improve(
                best[page], (known[page],) * 2, known[follower], period.scoring
            )
        best[:, self.grid.downs :][np.isinf(best[:, self.grid.downs :])] = (
            0  # rules without kickoffs
        )
        return self._settled(best)

    def _whistle(self, time: int, snap: Floats, is_late: bool) -> Floats:
        """The offense picks the tempo, and either side may stop the clock."""
        period = self.period
        tempos = TEMPOS if is_late else period.early_tempos
        clocks = {int(snap_clock(time, each, period.warning, self.grid.rules)) for each in tempos}
        best: Floats = np.maximum.reduce([self._at(clock, False, is_late) for clock in clocks])
        if is_late and time:
            fewer = list(enumerate(zip(*between(self.counts, self.counts - 1), strict=True)))[1:]
            for axis, better in ((3, np.minimum), (2, np.maximum)):  # the offense speaks first
                options, values = np.moveaxis(best, axis, 0), np.moveaxis(snap, axis, 0)
                for count, (low, high, share) in fewer:
                    spent = values[low] + np.float32(share) * (values[high] - values[low])
                    better(options[count], spent, out=options[count])
        return self._settled(best)

    def table(self) -> PeriodTable:
        period, time = self.period, 0
        kept: dict[int, Array] = {}
        edges = 1, period.warning, period.warning + 1, period.late, period.seconds
        while not self.times or self.times[-1] < period.seconds:
            is_late = time <= period.late
            snap = self._snap(time, is_late)
            self.times.append(time)
            self.history.append([snap, snap])
            self.history[-1][True] = self._whistle(time, snap, is_late)
            if time in edges or time >= (1 + KEPT_GAP) * max(kept, default=0):
                kept[time] = np.array(self.history[-1])
            while self.times[0] < time - MEMORY:
                del self.times[0], self.history[0]
            step = STEPS[time > FINE_SECONDS]
            time = min([time + step, *(edge for edge in edges if edge > time)])
        return self._packed(kept)

    def _packed(self, kept: dict[int, Array]) -> PeriodTable:
        scale = max(float(np.abs(each).max()) for each in kept.values()) / np.iinfo(np.int16).max
        values: list[Array] = []
        layers = np.zeros((len(kept), len(self.counts), len(self.counts)), np.int64)
        for numbers, each in zip(layers, kept.values(), strict=True):
            size = each.shape[3]
            numbers[:] = len(values) + np.arange(size * size).reshape(size, size)
            whole = np.rint(each / (scale or 1)).astype(np.int16)
            values += [whole[:, :, :, own, other] for own, other in np.ndindex(size, size)]
        return PeriodTable(
            np.array(values), np.array(scale), np.array([*kept]), self.counts, layers
        )
