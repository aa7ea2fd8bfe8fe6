"""Two coaches on the same plays and the same dice."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rushsim.coach import CoachSpec
from rushsim.errors import RushsimError
from rushsim.lab.intervals import Estimate, around, mean_of
from rushsim.lab.naming import distinct_names
from rushsim.playbook.names import field_name
from rushsim.runs.columns import Array
from rushsim.runs.layout import aligned
from rushsim.runs.lineups import SIDES
from rushsim.runs.report import describe_speed
from rushsim.runs.request import PlaysRequest
from rushsim.runs.run import Run
from rushsim.runs.runner import Runner, split_options
from rushsim.runs.summary import Digest


@dataclass
class Pairs:
    """Running sums over pairs of outcomes: `a` with the coach and `b` with the other."""

    count: int = 0
    a: int = 0
    b: int = 0
    aa: int = 0
    ab: int = 0
    bb: int = 0

    def add(self, a: Array, b: Array) -> None:
        a, b = a.astype(np.int64), b.astype(np.int64)
        self.count += len(a)
        self.a += int(a.sum())
        self.b += int(b.sum())
        self.aa += int(a @ a)
        self.ab += int(a @ b)
        self.bb += int(b @ b)

    @property
    def difference(self) -> Estimate:
        return mean_of(self.a - self.b, self.aa - 2 * self.ab + self.bb, self.count)

    @property
    def percent(self) -> Estimate | None:
        """The difference as a percentage of b, by the delta method. None unless b is positive."""
        if self.b <= 0:
            return None
        ratio, scale = self.a / self.b, 100 * self.count / self.b
        scatter = self.aa - 2 * ratio * self.ab + ratio * ratio * self.bb
        return around(100 * (ratio - 1), scatter * scale * scale, self.count)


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
            "pairs": yards.count,
            "yards_per_play": [yards.a / yards.count, yards.b / yards.count],
            "turnover_rate": [turnovers.a / yards.count, turnovers.b / yards.count],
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
        verdict = "The difference in yards could be chance."
        if difference.low is not None and difference.high is not None:
            if difference.low == difference.high == 0:
                verdict = "Every play gained the same under both."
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
                f"Difference over {self.yards.count:,} pairs of plays, with its 95% interval\n"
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
    settings, how = split_options(options)
    if settings.get(f"{side}_ai") is not None:
        raise RushsimError(f"The two coaches take the place of {side}_ai: leave it out.")
    request = PlaysRequest(**settings)
    # Options that are set by name belong to the first coach.
    others = {
        k: v for k, v in request.changes.items() if not field_name(k).startswith(f"{side}_ai")
    }
    names = distinct_names([coach, against])
    yards, turnovers, unpaired = Pairs(), Pairs(), dict[int, Digest]()
    with Runner("compare", **how) as runner:
        runner.settings |= {"side": side, "coaches": names}
        runner.add(request.but(**{f"{side}_ai": coach}), {"compared": names[0]})
        runner.add(request.but(**{f"{side}_ai": against}, changes=others), {"compared": names[1]})
        for chunk, digest in runner.digests(in_step=True):
            if (other := unpaired.pop(chunk.start, None)) is None:
                unpaired[chunk.start] = digest
                continue
            first, second = (other, digest) if chunk.batch else (digest, other)
            yards.add(first.yards, second.yards)
            turnovers.add(first.turnovers, second.turnovers)
        result = runner.finish(Comparison)
    result.side, result.coaches = side, (names[0], names[1])
    result.yards, result.turnovers = yards, turnovers
    return result
