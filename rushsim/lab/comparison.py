"""Two coaches on the same plays and the same dice."""

from typing import Any

from rushsim.coach.loading.prepared import CoachSpec
from rushsim.errors import RushsimError
from rushsim.lab.naming import distinct_names
from rushsim.lab.seed_sums import SeedSums
from rushsim.plain_text import aligned
from rushsim.playbook.names import field_name
from rushsim.reports.intervals import Pairs
from rushsim.runs.execution.chunks import ChunkResult
from rushsim.runs.execution.runner import Runner
from rushsim.runs.requests.options import split_keywords
from rushsim.runs.requests.request import PlaysRequest
from rushsim.runs.run import Run
from rushsim.runs.summary_text import describe_speed
from rushsim.runs.tables.lineups import SIDES


class Comparison(Run):
    """Both coaches' plays, told apart by the `compared` column. Differences are first - second."""

    side: str
    coaches: tuple[str, str]
    yards: Pairs
    turnovers: Pairs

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
        return super().summary | {"comparison": comparison}

    def __str__(self) -> str:
        found, difference = self.summary["comparison"], self.yards.difference
        measures = zip(self.coaches, found["yards_per_play"], found["turnover_rate"], strict=True)
        title = "Yards a play" if self.side == "offense" else "Yards allowed"
        table = [[name, f"{yards:.2f}", f"{rate:.2%}"] for name, yards, rate in measures]
        verdict = "It takes more reps to tell a difference from chance."
        if difference.low is not None and difference.high is not None:
            verdict = "The difference in yards could be chance."
            if difference.low == difference.high == 0:
                verdict = "The plays gained the same under both."
            elif difference.low > 0 or difference.high < 0:
                is_second = (difference.value < 0) == (self.side == "offense")
                verdict = f"{self.coaches[is_second]} does better."
        percent = [["Percent", f"{self.yards.percent:+.1f}"]] if self.yards.percent else []
        differences = [
            ["Yards a play", f"{difference:+.2f}"],
            *percent,
            ["Turnovers", f"{self.turnovers.difference:+.2%}"],
        ]
        return "\n\n".join(
            [
                describe_speed(self.totals, self._timing),
                aligned([[f"On {self.side}", title, "Turnovers"], *table]),
                f"Difference over {self.yards.plays:,} pairs of plays, with its 95% interval\n"
                + aligned(differences, left=2),
                verdict,
            ]
        )


def compare(
    coach: CoachSpec, against: CoachSpec = None, side: str = "offense", **options: Any
) -> Comparison:
    """Play the same matchups and seeds under two coaches. `options` are `simulate_plays`'s."""
    if side not in SIDES:
        raise RushsimError(f"The side is offense or defense, not {side!r}.")
    settings, run_options = split_keywords(options)
    if settings.get(f"{side}_ai") is not None:
        raise RushsimError(f"The two coaches take the place of {side}_ai: leave it out.")
    request = PlaysRequest(**settings)
    # Options that are set by name belong to the first coach.
    others = {
        k: v for k, v in request.changes.items() if not field_name(k).startswith(f"{side}_ai")
    }
    names = distinct_names([coach, against])
    with Runner("compare", **run_options) as runner:
        runner.settings |= {"side": side, "coaches": names}
        runner.add(request.but(**{f"{side}_ai": coach}), {"compared": names[0]})
        runner.add(request.but(**{f"{side}_ai": against}, changes=others), {"compared": names[1]})
        sums = SeedSums(runner.batches)
        yards, turnovers = Pairs(sums.size), Pairs(sums.size)

        def add(chunk: ChunkResult) -> None:
            first, second = sums.add(chunk)
            yards.add(first.yards, second.yards)
            turnovers.add(first.turnovers, second.turnovers)

        runner.play(add, in_step=True)
        result = runner.finish(Comparison)
    result.side, result.coaches = side, (names[0], names[1])
    result.yards, result.turnovers = yards, turnovers
    return result
