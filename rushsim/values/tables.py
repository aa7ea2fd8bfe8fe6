"""The four tables that a game's values are read from."""

import numpy as np

from rushsim.coach.arrays import Floats, Ints, Model, picked
from rushsim.engine.model.codes import Stage, TempoCode
from rushsim.engine.model.records import Records
from rushsim.engine.rules.periods import LATE_FIRST_HALF, LATE_GAME, OVERTIME
from rushsim.values.grid import COARSE, Grid, grid_of
from rushsim.values.induction import (
    Induction,
    Period,
    Rulebook,
    Scoring,
    add_points,
    add_to_lead,
    stop_at_a_score,
)
from rushsim.values.odds import Odds
from rushsim.values.period_table import PeriodTable

TABLES = "net", "next", "wins", "overtime"
MOST_LEAD, MOST_OVERTIME_LEAD = 28, 9  # a larger one counts as this
STEADY_SECONDS = 900  # from here back, more time changes no call
_ANY_TEMPO = TempoCode.HURRY, TempoCode.SLOW  # the normal one is between them


def _others(pages: int) -> list[int]:
    return [(page + 1) % pages for page in range(pages)]


def _warning(odds: Odds, seconds: int) -> int:
    warning = odds.book.rules.warning_seconds
    return warning if warning < seconds else 0


def _points(rulebook: Rulebook, scoring: Scoring, seconds: int, late: int) -> PeriodTable:
    odds, rules = rulebook.odds, rulebook.grid.rules
    clock = seconds, late, _warning(odds, rules.quarter_seconds), rules.timeouts
    final = np.zeros((odds.pages, 1), np.float32)
    return Induction(Period(rulebook, *clock, final, scoring, _others(odds.pages))).table()


def steady_table(odds: Odds, habits: Ints) -> PeriodTable:
    """Net points far from the end of a half. It is quick, since it has no endgame."""
    return _points(Rulebook(odds, odds.grid, habits), add_points, STEADY_SECONDS, late=-1)


def openings(grid: Grid, quarter: int, receivers: Ints) -> Records:
    """How a half or an overtime starts, with each of those teams to get the ball."""
    rules = grid.rules
    situations = picked(grid.situations, np.full(len(receivers), grid.downs + 1))
    situations["quarter"], situations["offense"] = quarter, 1 - receivers
    situations["clock"] = rules.overtime_seconds if quarter == OVERTIME else rules.quarter_seconds
    if not rules.kicks:
        situations["stage"], situations["offense"], situations["down"] = (
            Stage.SCRIMMAGE,
            receivers,
            1,
        )
        situations["yardline"], situations["to_go"] = (
            rules.kickoff_touchback_line,
            rules.first_down_yards,
        )
    return situations


def _overtime(rulebook: Rulebook) -> PeriodTable:
    """Its first pages are for a team that wins by going ahead, and any others for one that has
    the first possession."""
    odds, grid, rules = rulebook.odds, rulebook.grid, rulebook.grid.rules
    kinds = 2 if rules.overtime == "both-possess" else 1
    signs = np.sign(np.arange(-MOST_OVERTIME_LEAD, MOST_OVERTIME_LEAD + 1, dtype=np.float32))
    decided = np.full((kinds * odds.pages, grid.size, len(signs)), np.nan, np.float32)
    decided[: odds.pages, :, signs > 0] = 1
    decided[: odds.pages, grid.downs + 1 :, signs < 0] = -1
    seconds = rules.overtime_seconds
    clock = seconds, LATE_GAME, _warning(odds, seconds), 0
    final, follows = np.tile(signs, (len(decided), 1)), _others(odds.pages) * kinds
    period = Period(rulebook, *clock, final, add_to_lead, follows, decided=decided)
    return Induction(period).table()


def _tie_values(table: PeriodTable, odds: Odds, grid: Grid) -> Floats:
    """By page: what going to overtime is worth."""
    starts = openings(grid, OVERTIME, np.arange(2))
    values = table.look_up(grid, starts, odds.page(starts))
    home = np.where(starts["offense"] == 0, values, -values).mean()
    return np.array([home, -home])[: odds.pages]


def work_out(odds: Odds, habits: Ints) -> Model:
    """`net` is all the points until the half ends, and `next` only the next score. `wins` is the
    second half's chance of a win less that of a loss, and `overtime` the same."""
    rules = odds.book.rules
    half, grid = 2 * rules.quarter_seconds, grid_of(rules, COARSE)
    fine, coarse = Rulebook(odds, odds.grid, habits), Rulebook(odds, grid, habits)
    arrays = _points(fine, add_points, half, LATE_FIRST_HALF).arrays("net")
    arrays |= _points(fine, stop_at_a_score, half, LATE_FIRST_HALF).arrays("next")
    final = np.tile(
        np.sign(np.arange(-MOST_LEAD, MOST_LEAD + 1, dtype=np.float32)), (odds.pages, 1)
    )
    if rules.overtime != "none":
        overtime = _overtime(coarse)
        arrays |= overtime.arrays("overtime")
        final[:, MOST_LEAD] = _tie_values(overtime, odds, grid)
    clock = half, LATE_GAME, _warning(odds, rules.quarter_seconds), rules.timeouts
    period = Period(coarse, *clock, final, add_to_lead, _others(odds.pages), _ANY_TEMPO)
    return arrays | Induction(period).table().arrays("wins")
