"""nflfastR's `ep`, `epa`, `wp` and `wpa`, for the team that `posteam` names."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from rushsim.coach.arrays import Model, copied, picked
from rushsim.coach.measures import FIELD_LENGTH
from rushsim.engine.model.codes import Stage
from rushsim.engine.model.records import Records, new
from rushsim.engine.model.status import GameStatus
from rushsim.engine.model.units import DEFENSE, OFFENSE
from rushsim.engine.rules.periods import OVERTIME
from rushsim.playbook import CompiledBook, Rules
from rushsim.runs.tables.columns import Array, numbers, values_of
from rushsim.values.endgame import carry_over
from rushsim.values.outcomes import after, reduced
from rushsim.values.period_table import lead_of
from rushsim.values.values import Values

COLUMNS = "ep", "epa", "wp", "wpa"


def _with_values(
    plays: pa.Table, values: Values, before: Records, ends: Records, is_last: Array
) -> pa.Table:
    """`ends` are where the plays led. After one that `is_last`, its own points settle the game."""
    points = values_of(plays["posteam_points"]) - values_of(plays["defteam_points"])
    ep, wp = values.expected_points(before), values.win_probability(before)
    next_ep = ~is_last * carry_over(before, ends, points) * values.expected_points(ends)
    next_wp = values.chances(before, ends[:, None])[:, 0]
    next_wp = np.where(is_last, (1 + np.sign(lead_of(before) + points)) / 2, next_wp)
    plays = plays.drop_columns([name for name in COLUMNS if name in plays.column_names])
    for name, column in zip(COLUMNS, (ep, points + next_ep - ep, wp, next_wp - wp), strict=True):
        plays = plays.append_column(name, [numbers(column, dtype=np.float32)])
    return plays


def _of_games(plays: pa.Table, values: Values, situations: Records) -> pa.Table:
    situations["clock_running"] = False  # each row is at its snap
    games = values_of(plays["game_id"])
    following = np.minimum(np.arange(len(games)) + 1, len(games) - 1)
    is_last = np.diff(games, append=-1) != 0
    return _with_values(plays, values, situations, picked(situations, following), is_last)


def with_values_of_log(
    plays: pa.Table, rows: Records, arrays: Model, book: CompiledBook
) -> pa.Table:
    """For a table of whole games or single plays, and the log that it was made from."""
    values, rows = Values(arrays, book), picked(rows, np.argsort(rows["game_id"], kind="stable"))
    before, outcomes = copied(rows["situation"]), rows["outcome"]
    if not before["one_play"].any():
        return _of_games(plays, values, before)
    ends = after(before, *reduced(outcomes, before["yardline"]), outcomes["ticks"], book)
    return _with_values(plays, values, before, ends, np.zeros(len(rows), bool))


def _situations(plays: pa.Table, rules: Rules, opening_kicker: int | None) -> Records:
    """Of whole games. A run that did not record time-outs counts them as all there."""

    def column(name: str, missing: int = 0) -> Array:
        return values_of(plays[name].fill_null(missing))

    def has(name: str, text: str) -> Array:
        return values_of(pc.equal(plays[name], text).cast(pa.int32()))

    situations, rows = new(GameStatus, len(plays)), np.arange(len(plays))
    fields = {"quarter": "qtr", "clock": "quarter_seconds_remaining", "to_go": "ydstogo"}
    for field, name in (fields | {"down": "down"}).items():
        situations[field] = column(name)
    situations["yardline"] = FIELD_LENGTH - column("yardline_100")
    situations["offense"] = offense = has("posteam", "away")
    is_kickoff = has("play_type", "kickoff") > 0
    situations["stage"][situations["down"] == 0] = Stage.TRY
    situations["stage"][is_kickoff] = Stage.KICKOFF
    for side, name in ((OFFENSE, "posteam"), (DEFENSE, "defteam")):
        situations["score"][rows, offense ^ side] = column(f"{name}_score")
        timeouts = column(f"{name}_timeouts_remaining", rules.timeouts)
        situations["timeouts"][rows, offense ^ side] = timeouts
    is_first = np.diff(column("game_id"), prepend=-1) != 0
    first = np.maximum.accumulate(rows * is_first)
    kickers = offense[first] ^ ~is_kickoff[first]
    situations["opening_kicker"] = kickers if opening_kicker is None else opening_kicker
    # A kickoff has the number of the drive that it has ended.
    drives, is_overtime = column("drive") + is_kickoff, situations["quarter"] == OVERTIME
    began = np.maximum.accumulate(rows * (is_first | ~np.roll(is_overtime, 1)))
    situations["overtime_possessions"] = (drives - drives[began]) * is_overtime
    return situations


def with_values_of_games(plays: pa.Table, values: Values, opening_kicker: int | None) -> pa.Table:
    """For a stored table of whole games, from its own columns."""
    return _of_games(plays, values, _situations(plays, values.rules, opening_kicker))
