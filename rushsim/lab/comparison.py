"""Two coaches on the same plays or games, and the same dice."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np

from rushsim.coach.loading.prepared import CoachSpec
from rushsim.errors import RushsimError
from rushsim.lab.naming import distinct_names
from rushsim.lab.seed_sums import SeedSums
from rushsim.plain_text import aligned, counted, figure
from rushsim.playbook.names import field_name
from rushsim.reports.intervals import Estimate, Pairs
from rushsim.runs.execution.chunks import ChunkResult
from rushsim.runs.execution.runner import Runner
from rushsim.runs.requests.options import split_keywords
from rushsim.runs.requests.request import GamesRequest, PlaysRequest, Request
from rushsim.runs.run import Run
from rushsim.runs.summary_text import describe_speed
from rushsim.runs.tables.lineups import SIDES, TEAMS
from rushsim.runs.tables.totals import EPA_UNITS, GameFigures

R = TypeVar("R", bound=Run)


def _verdict(difference: Estimate, coaches: Sequence[str], measure: str, trials: str) -> str:
    """The first coach wants the difference high."""
    if difference.low is None or difference.high is None:
        return f"It takes more {trials} to tell a difference from chance."
    if difference.low == difference.high == 0:
        return "The plays gained the same under both."
    if difference.low > 0 or difference.high < 0:
        return f"{coaches[difference.value < 0]} does better."
    return f"The difference in {measure} could be chance."


def _differences(pairs: int, trials: str, lines: list[list[str]]) -> str:
    title = f"Difference over {counted(pairs, 'pair')} of {trials}, with its 95% interval"
    return f"{title}\n{aligned(lines, left=2)}"


def _scaled(estimate: Estimate, units: int) -> Estimate:
    value, low, high = estimate
    return Estimate(value / units, low and low / units, high and high / units)


class Comparison(Run):
    """Both coaches' plays, told apart by the `compared` column. Differences are first - second."""

    side: str
    coaches: tuple[str, str]
    yards: Pairs
    turnovers: Pairs
    epa: Pairs | None  # in thousandths of a point, if the plays have values

    @property
    def summary(self) -> dict[str, Any]:
        yards, turnovers, percent = self.yards, self.turnovers, self.yards.percent
        comparison = {
            "side": self.side,
            "coaches": list(self.coaches),
            "pairs": yards.plays,
            "yards_per_play": [yards.a / yards.plays, yards.b / yards.plays],
            "turnover_rate": [turnovers.a / yards.plays, turnovers.b / yards.plays],
            **yards.difference.columns("difference"),
            **(percent.columns("percent") if percent else {"percent": None}),
            **turnovers.difference.columns("turnover_difference"),
        }
        if epa := self.epa:
            comparison["epa_per_play"] = [each / epa.plays / EPA_UNITS for each in (epa.a, epa.b)]
            comparison |= _scaled(epa.difference, EPA_UNITS).columns("epa_difference")
        return super().summary | {"comparison": comparison}

    def __str__(self) -> str:
        found, difference = self.summary["comparison"], self.yards.difference
        measures = zip(self.coaches, found["yards_per_play"], found["turnover_rate"], strict=True)
        title = "Yards a play" if self.side == "offense" else "Yards allowed"
        table = [[name, f"{yards:.2f}", f"{rate:.2%}"] for name, yards, rate in measures]
        coaches = self.coaches if self.side == "offense" else self.coaches[::-1]
        verdict = _verdict(difference, coaches, "yards", "reps")
        percent = [["Percent", f"{self.yards.percent:+.1f}"]] if self.yards.percent else []
        differences = [
            ["Yards a play", f"{difference:+.2f}"],
            *percent,
            ["Turnovers", f"{self.turnovers.difference:+.2%}"],
        ]
        titles = [f"On {self.side}", title, "Turnovers"]
        if self.epa:
            titles.append("EPA a play")
            for line, epa in zip(table, found["epa_per_play"], strict=True):
                line.append(f"{epa:+.3f}")
            differences.append(["EPA a play", f"{_scaled(self.epa.difference, EPA_UNITS):+.3f}"])
            verdict = _verdict(self.epa.difference, coaches, "EPA", "reps")
        return "\n\n".join(
            [
                describe_speed(self.totals, self._timing),
                aligned([titles, *table]),
                _differences(self.yards.plays, "plays", differences),
                verdict,
            ]
        )


class GameComparison(Run):
    """Both coaches' games for one team, told apart by the `compared` column."""

    team: str
    coaches: tuple[str, str]
    margins: Pairs
    half_wins: Pairs
    epa: dict[str, tuple[Pairs, Pairs]]  # by side and coach: thousandths of a point, and plays

    @property
    def summary(self) -> dict[str, Any]:
        margins, wins, games = self.margins, self.half_wins, self.margins.plays
        comparison: dict[str, Any] = {
            "team": self.team,
            "coaches": list(self.coaches),
            "pairs": games,
            "margin": [margins.a / games, margins.b / games],
            "win_share": [wins.a / games / 2, wins.b / games / 2],
            **margins.difference.columns("difference"),
            **_scaled(wins.difference, 2).columns("win_difference"),
        }
        for side, sums in self.epa.items():
            comparison[f"{side}_epa_per_play"] = [
                each.a / each.b / EPA_UNITS if each.b else None for each in sums
            ]
        return super().summary | {"comparison": comparison}

    def __str__(self) -> str:
        found, difference = self.summary["comparison"], self.margins.difference
        columns = {"Margin": ("margin", "+.2f"), "Wins": ("win_share", ".1%")}
        for side in self.epa:
            title = "EPA a play" if side == "offense" else "EPA allowed"
            columns[title] = f"{side}_epa_per_play", "+.3f"
        table = [
            [name, *(figure(found[key][place], form) for key, form in columns.values())]
            for place, name in enumerate(self.coaches)
        ]
        differences = [
            ["Points a game", f"{difference:+.2f}"],
            ["Wins", f"{_scaled(self.half_wins.difference, 2):+.1%}"],
        ]
        return "\n\n".join(
            [
                describe_speed(self.totals, self._timing),
                aligned([[f"Coaching {self.team}", *columns], *table]),
                _differences(self.margins.plays, "games", differences),
                _verdict(difference, self.coaches, "points", "games"),
            ]
        )


def _play_both(
    kind: type[R],
    request_kind: type[Request],
    field: str,
    coaches: tuple[CoachSpec, CoachSpec],
    options: dict[str, Any],
    add: Callable[[GameFigures, GameFigures, int], None],
) -> R:
    """`add` gets each coach's sums by seed, and the games in a sum."""
    settings, run_options = split_keywords(options)
    if settings.get(field) is not None:
        raise RushsimError(f"The two coaches take the place of {field}: leave it out.")
    request = request_kind(**settings)
    # Options that are set by name belong to the first coach.
    others = {k: v for k, v in request.changes.items() if not field_name(k).startswith(f"{field}.")}
    names = distinct_names(coaches)
    with Runner("compare", **run_options) as runner:
        runner.settings |= {"side": field.removesuffix("_ai"), "coaches": names}
        runner.add(request.but(**{field: coaches[0]}), {"compared": names[0]})
        runner.add(request.but(**{field: coaches[1]}, changes=others), {"compared": names[1]})
        sums = SeedSums(runner.batches)

        def on_result(chunk: ChunkResult) -> None:
            first, second = sums.add(chunk)
            add(first, second, sums.size)

        runner.play(on_result, in_step=True)
        return runner.finish(kind)


def compare(
    coach: CoachSpec, against: CoachSpec = None, side: str = "offense", **options: Any
) -> Comparison:
    """Play the same matchups and seeds under two coaches. `options` are `simulate_plays`'s."""
    if side not in SIDES:
        raise RushsimError(f"The side is offense or defense, not {side!r}.")
    pairs = {name: Pairs() for name in ("yards", "turnovers", "epa")}

    def add(first: GameFigures, second: GameFigures, size: int) -> None:
        for name, each in pairs.items():
            each.size = size
            each.add(getattr(first, name), getattr(second, name))

    result = _play_both(Comparison, PlaysRequest, f"{side}_ai", (coach, against), options, add)
    result.side, result.coaches = side, tuple(result.settings["coaches"])
    result.yards, result.turnovers = pairs["yards"], pairs["turnovers"]
    result.epa = pairs["epa"] if options.get("values") else None
    return result


def compare_games(
    coach: CoachSpec, against: CoachSpec = None, team: str = "home", **options: Any
) -> GameComparison:
    """Play the same games with two coaches of one team. `options` are `simulate_games`'s."""
    if team not in TEAMS:
        raise RushsimError(f"The team is home or away, not {team!r}.")
    sign = 1 if team == "home" else -1
    margins, half_wins = Pairs(), Pairs()
    epa = {side: (Pairs(), Pairs()) for side in SIDES}

    def add(first: GameFigures, second: GameFigures, _: int) -> None:
        leads = sign * first.home_margin, sign * second.home_margin
        margins.add(*leads)
        half_wins.add(*(np.sign(leads) + 1))
        homes, aways = SIDES[::sign]
        for place, each in enumerate((first, second)):
            epa[homes][place].add(each.home_epa, each.home_plays)
            epa[aways][place].add(each.epa - each.home_epa, each.scrimmage_plays - each.home_plays)

    result = _play_both(GameComparison, GamesRequest, team, (coach, against), options, add)
    result.team, result.coaches = team, tuple(result.settings["coaches"])
    result.margins, result.half_wins = margins, half_wins
    result.epa = epa if options.get("values") else {}
    return result
