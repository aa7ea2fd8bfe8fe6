"""A tournament's ranking, as records, text and a chart."""

import os
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from rushsim.plain_text import aligned
from rushsim.reports.intervals import Estimate, GameRecord

BAR_WIDTH = 30
LONGEST_LABEL = 48


class Standing(NamedTuple):
    """A tie counts as half a win. A coach without games has no share and no margin."""

    rank: int
    coach: str
    wins: int
    losses: int
    ties: int
    win_share: Estimate | None
    margin: Estimate | None  # points a game
    forfeit: bool

    @property
    def record(self) -> dict[str, Any]:
        record = self._asdict()
        for name in ("win_share", "margin"):
            estimate = record.pop(name)
            columns = (estimate or Estimate(0, None, None)).columns(name)
            record |= columns if estimate else dict.fromkeys(columns)
        return record


def rank(
    names: Sequence[str], records: Mapping[str, GameRecord], forfeits: Collection[str]
) -> list[Standing]:
    def standing(name: str) -> Standing:
        record = records.get(name, GameRecord())
        results = record.wins, record.losses, record.ties
        return Standing(0, name, *results, record.win_share, record.margin, name in forfeits)

    def merit(each: Standing) -> tuple[float, ...]:
        measures = (estimate.value for estimate in (each.win_share, each.margin) if estimate)
        return (not each.forfeit, *measures)

    ordered = sorted(map(standing, names), key=merit, reverse=True)
    merits = list(map(merit, ordered))
    return [each._replace(rank=merits.index(merit(each)) + 1) for each in ordered]


def _why_unranked(standing: Standing) -> str:
    return "forfeit" if standing.forfeit else "no games"


def _bar(share: Estimate) -> str:
    cells = [" "] * (BAR_WIDTH + 1)
    value, low, high = (round((each or 0) * BAR_WIDTH) for each in share)
    cells[BAR_WIDTH // 2] = ":"
    cells[low : high + 1] = "-" * (high + 1 - low)
    cells[value] = "o"
    return f"|{''.join(cells)}|"


def describe_ranking(ranking: Sequence[Standing]) -> str:
    scale = f"0%{'50%':^{BAR_WIDTH - 3}}100%"
    lines = [["", "Coach", "W-L-T", "Win share (95%)", "Margin (95%)", scale]]
    for each in ranking:
        cells = [_why_unranked(each), "", "", ""]
        if each.win_share and each.margin:
            measures = f"{each.win_share:.0%}", f"{each.margin:+.1f}", _bar(each.win_share)
            cells = [f"{each.wins}-{each.losses}-{each.ties}", *measures]
        lines.append([str(each.rank), each.coach, *cells])
    return aligned(lines, left=2)


def draw_ranking(ranking: Sequence[Standing], path: str | os.PathLike[str]) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    figure = Figure(figsize=(8, 1.4 + 0.45 * len(ranking)), dpi=150, layout="constrained")
    axes = figure.subplots()
    axes.axvline(0.5, color="0.75", linewidth=1)
    for row, each in enumerate(ranking):
        if share := each.win_share:
            axes.plot([share.low or 0, share.high or 0], [row, row], color="#1d4e89", linewidth=2)
            axes.plot(share.value, row, "o", color="#1d4e89", clip_on=False)
            above = {"xytext": (0, 6), "textcoords": "offset points", "ha": "center"}
            axes.annotate(f"{share.value:.0%}", (share.value, row), fontsize=9, **above)  # type: ignore[arg-type]
        else:
            axes.text(0.02, row, _why_unranked(each), va="center", color="0.4")
    names = [each.coach for each in ranking]
    labels = [n if len(n) <= LONGEST_LABEL else f"...{n[-LONGEST_LABEL:]}" for n in names]
    axes.set_yticks(range(len(ranking)), labels, parse_math=False, usetex=False)
    axes.set(xlim=(0, 1), ylim=(len(ranking) - 0.5, -0.7))
    axes.set_title("Share of games won, with 95% intervals", loc="left")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path)
