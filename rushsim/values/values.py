"""Expected points and win probability, and the kicks, tries and tempos that follow from them."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from rushsim.coach.arrays import Array, Bools, Floats, Ints, Model, copied, picked, raw
from rushsim.coach.orders import Orders
from rushsim.coach.results import Results
from rushsim.coach.views import Views
from rushsim.coach.views.single import View
from rushsim.engine.model.codes import Phase, Stage, TempoCode
from rushsim.engine.model.records import Records
from rushsim.engine.rules.periods import (
    HALFTIME,
    LAST_QUARTER,
    LATE_FIRST_HALF,
    LATE_GAME,
    OVERTIME,
)
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook
from rushsim.sim.starts import Situation, game_starts
from rushsim.values.endgame import ENDGAME, correction
from rushsim.values.grid import COARSE, grid_of
from rushsim.values.odds import Choice, Odds, lined_up
from rushsim.values.outcomes import KINDS, YARDS, after, reduced, tally
from rushsim.values.period_table import PeriodTable, by_side, lead_of, seconds_left
from rushsim.values.tables import MOST_LEAD, TABLES, openings
from rushsim.values.tempo import TEMPOS, snap_clock

Where = Situation | Sequence[Situation] | View | Views | Records
Measure = Callable[[Records, Records], Floats]  # of what follows some situations, to their offense

# Where the winner is no longer in doubt, a team still wants points, and the leader wants the game
# over. These are in the units of `wins`, and small beside a point in a close game (about 0.05).
POINT, SECOND = 1e-3, 5e-5
VICTORY_SECONDS = 120  # from here a leader with the ball wants no more points
SWING = 7  # points either way, over which a point's worth is measured
# The utility by which an unusual choice or tempo must be better, before halftime and after it.
MARGINS = 0.02, 2e-4


def _is_turned(before: Records, ends: Records) -> Bools:
    return np.asarray(ends["offense"] != before["offense"][:, None])


def _margin(situations: Records) -> Floats:
    return np.take(MARGINS, situations["quarter"] > HALFTIME)


class Values:
    """Each method takes situations, a view or views, and answers for the offense, by game."""

    def __init__(self, arrays: Model, book: CompiledBook) -> None:
        self.arrays, self.book, self.rules = arrays, book, book.rules
        self.odds = Odds(book, arrays["play odds"], arrays["special odds"], arrays["play ticks"])
        self._tables = {
            name: PeriodTable.of(arrays, name) for name in TABLES if f"{name} times" in arrays
        }
        self._coarse = grid_of(book.rules, COARSE)

    def __deepcopy__(self, memo: object) -> "Values":
        return self

    def situations(self, where: Where) -> Records:
        """As the engine's records. Once a huddle is over, a view stands for the snap."""
        if isinstance(where, np.ndarray):
            return where
        if isinstance(where, View):
            where = where.batch[[where.row]]
        if not isinstance(where, Views):
            listed = where if isinstance(where, Sequence) else [where]
            if not listed or not all(isinstance(each, Situation) for each in listed):
                raise RushsimError("Values are of a Situation, a list of them, a view or views.")
            starts = game_starts(self.book, range(len(listed)), situation=listed)
            return copied(starts.records["situation"])
        snaps = copied(where.records["situation"])
        is_calling = where.clock_running & (where.phase <= Phase.DEFENSE_CALL.value)
        later = snap_clock(where.clock, None, self._warning(snaps), self.rules)
        snaps["clock"][is_calling] = later[is_calling]
        snaps["clock_running"] &= where.phase == Phase.HUDDLE.value
        return snaps

    def expected_points(self, where: Where) -> Floats:
        """Of the next score in this half, with its try. The opponent's counts against."""
        situations = self.situations(where)
        points = self._points("next", situations)
        if ENDGAME in self.arrays:
            points += correction(situations, points, self.book, self.arrays[ENDGAME])
        return points

    def win_probability(self, where: Where) -> Floats:
        """A tie counts as half."""
        situations = self.situations(where)
        wins, is_early = np.zeros(len(situations)), situations["quarter"] <= HALFTIME
        wins[is_early] = self._first_half_wins(picked(situations, np.flatnonzero(is_early)))
        wins[~is_early] = self._wins(picked(situations, np.flatnonzero(~is_early)))
        return np.asarray((1 + wins.clip(-1, 1)) / 2)

    def worth(self, where: Where, results: Results) -> Floats:
        """What plays from there did for the offense's chance of winning, on the scale of points.

        The first axis of `results` is the game.
        """
        situations = self.situations(where)
        outcomes = results.outcome.reshape(len(situations), -1)
        coded = reduced(outcomes, situations["yardline"][:, None])
        ends = after(situations[:, None], *coded, outcomes["ticks"], self.book)
        return self._worth(situations, ends).reshape(results.outcome.shape)

    def outcome_odds(self, where: Situation, results: Results) -> Floats:
        """[groups, outcome]: how often the plays of `results`, which are [groups, plays] from that
        situation, ended in each of a few dozen ways. These hold good in other situations."""
        groups, plays = results.outcome.shape
        coded = reduced(results.outcome.ravel(), np.array(where.yardline))
        odds: Floats = tally(*coded, np.arange(groups).repeat(plays), groups) / plays
        return odds

    def outcome_worth(self, where: Where) -> Floats:
        """[games, outcome]: the `worth` of each of the ways of `outcome_odds`."""
        return self.by_outcome(self.situations(where), self._worth)

    def _worth(self, situations: Records, ends: Records) -> Floats:
        # Beside the ends go the start, and the start with the score moved to measure a point.
        marks = picked(situations, np.arange(len(situations)).repeat(3)).reshape(-1, 3)
        marks["score"][np.arange(len(marks)), :, situations["offense"]] += [-SWING, 0, SWING]
        utility = self.utility(situations, np.hstack([raw(marks), raw(ends)]).view(ends.dtype))
        point = np.maximum((utility[:, 2:3] - utility[:, :1]) / (2 * SWING), POINT)
        worth: Floats = (utility[:, 3:] - utility[:, 1:2]) / point
        return worth

    def _points(self, name: str, situations: Records) -> Floats:
        return self._tables[name].look_up(self.odds.grid, situations, self.odds.page(situations))

    def _wins(self, situations: Records) -> Floats:
        """After halftime: the chance of a win less that of a loss."""
        grid, pages = self._coarse, self.odds.page(situations)
        wins = self._tables["wins"].look_up(grid, situations, pages)
        rows = np.flatnonzero(situations["quarter"] == OVERTIME)
        if len(rows) and self.rules.overtime != "none":
            extra = picked(situations, rows)
            ended, lead = extra["overtime_possessions"], lead_of(extra)
            is_first = (ended == 0) & (lead >= 0)
            is_first |= (ended == 1) & (lead > 0) & (extra["stage"] == Stage.KICKOFF.value)
            is_first &= self.rules.overtime == "both-possess"
            pages = pages[rows] + self.odds.pages * is_first
            wins[rows] = self._tables["overtime"].look_up(grid, extra, pages)
        return wins

    @cached_property
    def _halftime(self) -> Floats:
        """By the team that receives after it: the slope and offset of home's log odds by lead."""
        leads, lines = np.arange(-MOST_LEAD, MOST_LEAD + 1), []
        for receiver in (0, 1):
            starts = openings(self.odds.grid, HALFTIME + 1, np.full(len(leads), receiver))
            starts["score"][:, 0] = leads
            wins = np.where(starts["offense"] == 0, 1, -1) * self._wins(starts).clip(-0.999, 0.999)
            lines.append(np.polyfit(leads, np.arctanh(wins), 1, w=1 - wins**2))
        return np.array(lines)

    def _first_half_wins(self, situations: Records) -> Floats:
        """The lead to be expected at halftime, with the doubt of the time until then."""
        slope, offset = self._halftime[situations["opening_kicker"]].T
        offset = np.where(situations["offense"] == 0, offset, -offset)
        halves = 1 + seconds_left(situations, self.rules) / (2 * self.rules.quarter_seconds)
        lead = lead_of(situations) + self._points("net", situations)
        wins: Floats = np.tanh((slope * lead + offset) / np.sqrt(halves))
        return wins

    def final_lead(self, before: Records, ends: Records) -> Floats:
        """For the offense `before`, in `ends` of [games, any]: its lead when the half is over."""
        lead = lead_of(ends) + self._points("net", ends.ravel()).reshape(ends.shape)
        return np.where(_is_turned(before, ends), -lead, lead)

    def utility(self, before: Records, ends: Records) -> Floats:
        """The same for what it wants most of: points until halftime, and then to win."""
        utility = self.final_lead(before, ends)
        if len(rows := np.flatnonzero(before["quarter"] > HALFTIME)):
            late, side = picked(ends, rows), np.sign(lead_of(before)[rows, None])
            wins = self._wins(late.ravel()).reshape(late.shape)
            wins[_is_turned(before, ends)[rows]] *= -1
            is_won = (side > 0) & (seconds_left(before, self.rules)[rows, None] <= VICTORY_SECONDS)
            seconds = seconds_left(late, self.rules)
            utility[rows] = wins + POINT * ~is_won * utility[rows] - SECOND * side * seconds
        return utility

    def chances(self, before: Records, ends: Records) -> Floats:
        """The same for its win probability."""
        chance = self.win_probability(ends.ravel()).reshape(ends.shape)
        return np.where(_is_turned(before, ends), 1 - chance, chance)

    def is_endgame(self, where: Where) -> Bools:
        """Whether the time left changes the calls."""
        situations = self.situations(where)
        late = np.where(situations["quarter"] <= HALFTIME, LATE_FIRST_HALF, LATE_GAME)
        is_late = seconds_left(situations, self.rules) <= late
        return np.asarray(is_late | (situations["quarter"] == OVERTIME))

    def by_outcome(self, situations: Records, measure: Measure) -> Floats:
        """[games, code], of a run or a pass."""
        ticks = self.odds.ticks[Choice.PLAY]
        return measure(situations, after(situations[:, None], KINDS, YARDS, ticks, self.book))

    def by_choice(self, situations: Records, measure: Measure, first: int = 0) -> Floats:
        """[games, choice]: -inf for those that are not open, or come before the `first`."""
        is_open = self.odds.legal(situations) & (np.arange(len(Choice)) >= first)
        games, choices = np.nonzero(is_open)
        snaps = lined_up(picked(situations, games), choices, self.book)
        odds = self.odds.of(snaps, choices)
        rows, codes = np.nonzero(odds)
        ticks = self.odds.ticks[choices[rows], codes]
        ends = after(picked(snaps, rows), KINDS[codes], YARDS[codes], ticks, self.book)
        worth = measure(picked(situations, games[rows]), ends[:, None])[:, 0]
        values = np.full(is_open.shape, -np.inf)
        values[is_open] = np.bincount(rows, odds[rows, codes] * worth, len(games))
        values[is_open] /= odds.sum(axis=1, dtype=np.float64)
        return values

    def has_choice(self, situations: Records) -> Bools:
        """Whether anything but a run or a pass comes into question."""
        return ~self._is_early_down(situations) | self.is_endgame(situations)

    def _is_early_down(self, situations: Records) -> Bools:
        return np.asarray((situations["down"] > 0) & (situations["down"] < self.rules.downs))

    def best_choices(self, situations: Records, play: Floats | None = None) -> Ints:
        """`play` is the utility of running or passing, if the caller knows better."""
        values = self.by_choice(situations, self.utility, first=int(play is not None))
        if play is not None:
            values[:, Choice.PLAY] = play
        margin = _margin(situations)
        is_winning = (lead_of(situations) > 0) & (situations["quarter"] >= LAST_QUARTER)
        values[:, Choice.PUNT : Choice.KNEEL] -= (margin * self._is_early_down(situations))[:, None]
        values[:, Choice.KNEEL] += np.where(is_winning, margin, -margin)
        values[:, Choice.ONSIDE] -= margin
        values[:, Choice.PLAY] -= margin * (situations["stage"] == Stage.TRY.value)
        best: Ints = values.argmax(axis=1)
        return best

    def special_calls(self, views: Views, play: Floats | None = None) -> Ints:
        """For views of the offense: the kick or kneel that is best, or -1 to run or pass."""
        situations, calls = self.situations(views), np.full(len(views), -1)
        if len(rows := np.flatnonzero(self.has_choice(situations))):
            choices = self.best_choices(
                picked(situations, rows), None if play is None else play[rows]
            )
            plays = views.rng[rows].choice(self.odds.calls[views.team, choices])
            calls[rows] = np.where(choices == Choice.PLAY.value, -1, plays)
        return calls

    def _warning(self, situations: Records) -> Array:
        quarter = situations["quarter"]
        return np.where(
            (quarter == HALFTIME) | (quarter >= LAST_QUARTER), self.rules.warning_seconds, 0
        )

    def by_tempo(self, situations: Records, measure: Measure) -> Floats:
        """[games, 6]: with a running clock, `TEMPOS` and then a time-out by each side.

        A time-out that is not to be had is NaN, as are all before the endgame.
        """
        games, count = np.arange(len(situations)), len(TEMPOS)
        snaps = picked(situations, games.repeat(count + 2)).reshape(len(games), -1)
        snaps["clock_running"] = False
        for place, tempo in enumerate(TEMPOS):
            snaps["clock"][:, place] = snap_clock(
                situations["clock"], tempo, self._warning(situations), self.rules
            )
        for side in (0, 1):
            snaps["timeouts"][games, count + side, situations["offense"] ^ side] -= 1
        values = measure(situations, snaps)
        is_open = (np.array(by_side(situations, "timeouts")) > 0) & self.is_endgame(situations)
        values[:, count:][~is_open.T] = np.nan
        return values

    def tempos(self, where: Where) -> tuple[Ints, Ints]:
        """The offense's and the defense's best `TempoCode` while the clock runs."""
        situations, count = self.situations(where), len(TEMPOS)
        values = self.by_tempo(situations, self.utility)
        margin = _margin(situations)
        stops = values[:, -1] < values[:, :count].max(axis=1) - margin
        values[:, 0] += margin
        best = np.nanargmax(values[:, : count + 1], axis=1)
        offense = np.array([*TEMPOS, TempoCode.TIME_OUT])[best]
        return offense, np.where(stops, TempoCode.TIME_OUT.value, TempoCode.NORMAL.value)

    def manage_clock(self, views: Views, orders: Orders) -> None:
        """As a batch coach's method. Overtime's clock is left to the call sheet."""
        is_timed = (views.on_offense & (views.quarter > HALFTIME)) | self.is_endgame(views)
        if len(rows := np.flatnonzero(is_timed & (views.quarter < OVERTIME))):
            orders[rows].tempo(np.where(views.on_offense[rows], *self.tempos(views[rows])))
