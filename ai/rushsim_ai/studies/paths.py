"""One switched play, before and after, drawn as the paths that were run."""

from operator import attrgetter
from typing import TYPE_CHECKING

import numpy as np

import rushsim
from rushsim_ai.studies.charts import BLUE, GREY, INK, ORANGE
from rushsim_ai.studies.report import Report
from rushsim_ai.toolkit.pairs import Array, pairs_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes

RUNS = 40  # of each matchup


def report_switched_play(
    study: rushsim.Study, report: Report, coach: rushsim.PreparedCoach
) -> None:
    """Draw a typical run of the first pair's matchup in which switching a subgroup helps most."""
    scout, pair, stream = study.scout, pairs_of(study.scout)[0], study.stream("drawing")
    kept, switched = (scout.run_plays(*pair, RUNS, stream=stream, coach=c) for c in (None, coach))
    plays = switched.log.plays[np.argsort(switched.log.plays["game_id"])]
    calls = plays["calls"].reshape(kept.offense.shape)
    masks = calls["switched_players"][..., 0, None] >> np.arange(rushsim.TEAM_SIZE) & 1 > 0
    before, after = kept.results.yards, switched.results.yards
    gains = np.median(after, axis=2) - np.median(before, axis=2)
    is_subgroup = (masks.any(axis=3) & ~masks.all(axis=3)).all(axis=2)
    cell = np.unravel_index(np.lexsort((gains.ravel(), is_subgroup.ravel()))[-1], gains.shape)
    oddness = sum(np.abs(each[cell] - np.median(each[cell])) for each in (before, after))
    repetition = int(np.argmin(oddness))
    offense, defense = pair.ours[cell[0]], pair.theirs[cell[1]]
    mask, roles = masks[cell][repetition], scout.playbook.plays[offense].lineup.roles

    report.heading("One play, before and after")
    report.say(
        f"A typical play of a matchup in which the switch helps, on the same dice. Over {RUNS} "
        f"runs it gains {before[cell].mean():.1f} yards as called and {after[cell].mean():.1f} "
        "with svm-switch. Switched players are orange and the defense is grey."
    )
    with report.chart("switch", "The play as called and as switched", (8.5, 5), (1, 2)) as both:
        both[1].sharex(both[0])
        both[1].sharey(both[0])
        for axes, spec in zip(both, (None, coach), strict=True):
            trial = scout.run_rows(
                offense, defense, repetition,
                stream=stream, coach=spec, trail=rushsim.EVERY_TICK[-1], see=attrgetter("plays"),
            )  # fmt: skip
            yards = int(trial.results.yards[0])
            draw_paths(axes, trial.trail[0], roles, mask & (spec is not None), yards)
            title = offense if spec is None else _moves(scout.book, roles, trial.seen[0], mask)
            axes.set_title(f"{title}: {yards} yards")
        axes.figure.suptitle(f"Against {defense}")


def _moves(
    book: rushsim.CompiledBook, roles: tuple[str, ...], plays: Array, switched: Array
) -> str:
    """A line for each of the `plays` that somebody has switched to."""
    lines = [
        f"{' and '.join(np.array(roles)[switched & (plays == play)])} to {book.ids[play]}"
        for play in dict.fromkeys(plays[switched].tolist())
    ]
    return "\n".join(lines) or "No switch"


def draw_paths(
    axes: "Axes", trail: Array, roles: tuple[str, ...], switched: Array, yards: float
) -> None:
    """A trail of [frames, 16, 2], downfield being up. Those who `switched` are orange."""
    for player in reversed(range(rushsim.PLAYERS)):
        downfield, across = trail[:, player].T
        is_ours = player < rushsim.TEAM_SIZE
        color = (ORANGE if switched[player] else BLUE) if is_ours else GREY
        axes.plot(across, downfield, color=color, linewidth=1.8 if is_ours else 0.8)
        axes.plot(across[0], downfield[0], "o" if is_ours else "x", color=color, markersize=5)
        if is_ours and np.hypot(*(trail[-1, player] - trail[0, player])) > 8:
            end = across[-1], downfield[-1]
            axes.annotate(roles[player], end, (3, 3), textcoords="offset points", size=8)
    axes.axhline(0, color=INK, linewidth=0.6)
    axes.axhline(yards, color=INK, linewidth=0.8, linestyle=":")
    axes.set(aspect="equal", xlabel="Yards across", ylabel="Yards downfield")
