"""Running totals of a run. They are whole numbers, so the order of chunks cannot change them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from rushsim.runs.tables.columns import Array, codes_of, values_of

_COUNTED = {
    "pass_attempt": "pass_attempts",
    "complete_pass": "completions",
    "sack": "sacks",
    "qb_scramble": "scrambles",
    "interception": "interceptions",
    "fumble_lost": "fumbles_lost",
    "touchdown": "touchdowns",
}
_BY_CALL = ("plays", "yards", "turnovers")
_RESULTS = ("home_wins", "away_wins", "ties", "home_points", "away_points")

TOTALLED = {  # the columns that `totals_of` reads
    "plays": [
        *("offense_play", "defense_play", "play_type", "ending", "ticks", "yards_gained"),
        *("game_id", "two_point_attempt", *_COUNTED),
    ],
    "games": ["home_score", "away_score"],
}
VALUED = ["epa", "posteam"]  # and those of a run with values
EPA_UNITS = 1000  # to a point


class PlayRecord(NamedTuple):
    """How one call did. Yards are the offense's, for a defensive call too."""

    play: str
    plays: int
    yards_per_play: float
    turnover_rate: float
    epa_per_play: float | None = None


class GameFigures(NamedTuple):
    """What intervals are made of, by game. A single play is a game of its own."""

    yards: Array
    turnovers: Array
    scrimmage_yards: Array
    scrimmage_plays: Array
    epa: Array  # in EPA_UNITS, of runs and passes
    home_epa: Array  # the same with the home team on offense
    home_plays: Array
    home_margin: Array  # of whole games


@dataclass
class Totals:
    counts: Counter[str] = field(default_factory=Counter)
    calls: Counter[tuple[str, str, str]] = field(default_factory=Counter)  # side, play, measure

    def add(self, other: "Totals") -> None:
        self.counts.update(other.counts)
        self.calls.update(other.calls)

    def ranking(self, side: str) -> list[PlayRecord]:
        """That side's runs and passes, or calls against them, best first."""
        records, calls = [], self.calls
        for play in sorted({play for its_side, play, _ in calls if its_side == side}):
            count, yards, turnovers = (calls[side, play, measure] for measure in _BY_CALL)
            epa = calls[side, play, "epa"] / count / EPA_UNITS if self.has_values else None
            records.append(PlayRecord(play, count, yards / count, turnovers / count, epa))
        measure = attrgetter("epa_per_play" if self.has_values else "yards_per_play")
        return sorted(records, key=measure, reverse=side == "offense")

    @property
    def has_values(self) -> bool:
        return "run_epa" in self.counts

    def summary(self) -> dict[str, Any]:
        counts = self.counts
        scrimmage = counts["runs"] + counts["passes"]

        def share(part: int, whole: int) -> float | None:
            return part / whole if whole else None

        turnovers = counts["interceptions"] + counts["fumbles_lost"]
        epa = {
            "epa_per_play": share(counts["run_epa"] + counts["pass_epa"], scrimmage * EPA_UNITS),
            "epa_per_run": share(counts["run_epa"], counts["runs"] * EPA_UNITS),
            "epa_per_pass": share(counts["pass_epa"], counts["passes"] * EPA_UNITS),
        }
        return {
            "plays": counts["plays"],
            "ticks": counts["ticks"],
            "scrimmage_plays": scrimmage,
            "yards_per_play": share(counts["run_yards"] + counts["pass_yards"], scrimmage),
            "runs": counts["runs"],
            "yards_per_run": share(counts["run_yards"], counts["runs"]),
            "passes": counts["passes"],
            "yards_per_pass": share(counts["pass_yards"], counts["passes"]),
            **{name: counts[name] for name in _COUNTED.values()},
            "completion_rate": share(counts["completions"], counts["pass_attempts"]),
            "turnover_rate": share(turnovers, scrimmage),
            "tick_limit_plays": counts["tick_limit"],
            **(epa if self.has_values else {}),
            **({name: counts[name] for name in ("games", *_RESULTS)} if counts["games"] else {}),
        }


def _yards_and_turnovers(plays: pa.Table) -> tuple[Array, Array]:
    turnovers = values_of(plays["interception"]) | values_of(plays["fumble_lost"])
    return values_of(plays["yards_gained"]), turnovers


def _epa(plays: pa.Table) -> Array | None:
    if "epa" not in plays.column_names:
        return None
    return np.asarray(np.rint(values_of(plays["epa"]) * EPA_UNITS), np.int64)


def _having(plays: pa.Table, column: str, text: str) -> Array:
    codes, texts = codes_of(plays[column])
    return np.asarray(codes == (texts.index(text) if text in texts else -1))


def _runs_and_passes(plays: pa.Table) -> list[Array]:
    is_down = values_of(plays["two_point_attempt"]) == 0
    return [_having(plays, "play_type", kind) & is_down for kind in ("run", "pass")]


def figures_of(tables: Mapping[str, pa.Table], first_id: int, games: int) -> GameFigures:
    plays, margins = tables["plays"], np.zeros(games, np.int32)
    yards, turnovers = _yards_and_turnovers(plays)
    scrimmage, places = np.logical_or(*_runs_and_passes(plays)), values_of(plays["game_id"])
    by_play = [yards, turnovers, yards * scrimmage, scrimmage]
    if (epa := _epa(plays)) is not None:
        is_homes = scrimmage & _having(plays, "posteam", "home")
        by_play += [epa * scrimmage, epa * is_homes, is_homes]
    sums = [np.bincount(places - first_id, each, games).astype(np.int32) for each in by_play]
    sums += [np.zeros(games, np.int32)] * (len(GameFigures._fields) - 1 - len(sums))
    if "games" in tables:
        margins = np.subtract(*(values_of(tables["games"][name]) for name in TOTALLED["games"]))
    return GameFigures._make([*sums, margins])


def totals_of(tables: Mapping[str, pa.Table]) -> Totals:
    plays, totals = tables["plays"], Totals()
    yards, turnovers = _yards_and_turnovers(plays)
    runs, passes = _runs_and_passes(plays)
    scrimmage = runs | passes
    summed = {
        "ticks": values_of(plays["ticks"]),
        "tick_limit": _having(plays, "ending", "tick_limit"),
        "runs": runs,
        "passes": passes,
        "run_yards": yards * runs,
        "pass_yards": yards * passes,
        **{name: values_of(plays[column]) * scrimmage for column, name in _COUNTED.items()},
    }
    by_play = dict(
        zip(_BY_CALL, (scrimmage, yards * scrimmage, turnovers * scrimmage), strict=True)
    )
    if (epa := _epa(plays)) is not None:
        summed |= {"run_epa": epa * runs, "pass_epa": epa * passes}
        by_play["epa"] = epa * scrimmage
    if "games" in tables:
        home, away = (values_of(tables["games"][f"{team}_score"]) for team in ("home", "away"))
        margins = home - away
        summed["games"] = np.ones_like(margins)
        summed |= zip(_RESULTS, (margins > 0, margins < 0, margins == 0, home, away), strict=True)
    totals.counts.update({name: int(values.sum()) for name, values in summed.items()})
    totals.counts.update(plays=len(plays))
    for side in ("offense", "defense"):
        codes, texts = codes_of(plays[f"{side}_play"])
        for measure, values in by_play.items():
            sums = np.bincount(codes, values)
            for k in sums.nonzero()[0]:
                totals.calls[side, texts[k], measure] = int(sums[k])
    return totals
