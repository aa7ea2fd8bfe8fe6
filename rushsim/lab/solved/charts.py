"""A solution's charts, for the home team."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import CenteredNorm, ListedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import PercentFormatter

from rushsim.coach.arrays import Array
from rushsim.coach.measures import FIELD_LENGTH
from rushsim.engine.model.codes import TempoCode
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import AWAY, DEFENSE, OFFENSE
from rushsim.engine.rules.periods import LATE_GAME
from rushsim.lab.solved.findings import (
    BANDS,
    NEVER,
    DownGroup,
    as_tries,
    call_ratings,
    down_groups,
    ids_of,
    last_down_choices,
)
from rushsim.runs.tables.lineups import SIDES
from rushsim.sim.starts import Situation
from rushsim.values.odds import Choice
from rushsim.values.solution import Solution

BLUE, ORANGE, RED, SKY, GREY = "#0072B2", "#E69F00", "#D55E00", "#56B4E9", "#DDDDDD"
CELL = 0.22  # inches
LEADS = np.arange(-16, 17)
MOST_TO_GO = 15
SHOWN = 0.04  # the least share that is written in its cell


def _figure(width: float, height: float) -> Figure:
    return Figure(figsize=(max(width, 7), max(height, 3.5)), dpi=110, layout="constrained")


def _label(axes: Axes, rows: Sequence[str], columns: Sequence[str]) -> None:
    axes.set_yticks(range(len(rows)), rows, fontsize=8, parse_math=False)
    axes.set_xticks(range(len(columns)), columns, fontsize=8, rotation=90, parse_math=False)
    axes.tick_params(length=0)


def payoff_matrix(solution: Solution) -> Figure:
    where = Situation(to_go=solution.rules.first_down_yards)
    payoffs = solution.payoffs(where)[0]
    offense, defense = (solution.usual_mix(where, side)[0] for side in SIDES)
    rows, columns = np.argsort(-payoffs @ defense), np.argsort(offense @ payoffs)

    def names(ids: list[str], mix: Array, order: Array) -> list[str]:
        return [f"{mix[k]:.0%}  " * bool(mix[k] >= 0.005) + ids[k] for k in order]

    figure = _figure(3.5 + CELL * len(columns), 2.4 + CELL * len(rows))
    axes, gains = figure.subplots(), payoffs[rows][:, columns] - offense @ payoffs @ defense
    image = axes.imshow(gains, cmap="RdBu", norm=CenteredNorm(), aspect="auto")
    _label(
        axes,
        names(ids_of(solution, OFFENSE), offense, rows),
        names(ids_of(solution, DEFENSE, AWAY), defense, columns),
    )
    figure.colorbar(image, label="Points for the offense, beside the equilibrium")
    axes.set_title("First down at the own 25: the best calls first, with their shares", loc="left")
    return figure


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}+" if high == FIELD_LENGTH - 1 else f"{low}-{high}"


def _down_name(group: DownGroup) -> str:
    is_any = group.to_go == (1, FIELD_LENGTH - 1)
    return f"Down {_span(*group.down)}" + f" & {_span(*group.to_go)}" * (not is_any)


def mixes(solution: Solution, side: int) -> Figure:
    groups, ids = down_groups(solution, side), ids_of(solution, side)
    shares = np.array([group.mix for group in groups])
    places = [ids.index(each.play) for each in call_ratings(solution, side)]
    places = [place for place in places if shares[:, place].max() >= min(SHOWN, shares.max())]
    bands = [[group for group in groups if group.to_goal == band] for band in BANDS[::-1]]
    figure = _figure(2.5 + CELL * len(groups), 2.3 + CELL * len(places))
    panels = figure.subplots(1, len(bands), width_ratios=[len(band) for band in bands], sharey=True)
    for axes, band in zip(panels, bands, strict=True):
        cells = np.array([group.mix[places] for group in band]).T
        axes.imshow(cells, cmap="Blues", vmin=0, vmax=1, aspect="auto")
        for row, column in np.argwhere(cells >= SHOWN):
            share = cells[row, column]
            color = "white" if share > 0.55 else "black"
            axes.text(
                column, row, f"{100 * share:.0f}", ha="center", va="center", size=7, color=color
            )
        _label(axes, [ids[place] for place in places], [_down_name(group) for group in band])
        axes.set_title("{} to {} from goal".format(*band[0].to_goal), loc="left", size=10)
    figure.suptitle(f"The {SIDES[side]}'s calls, in percent", x=0.01, ha="left")
    return figure


def _regions(
    axes: Axes, x: Array, y: Array, codes: Array, legend: dict[int, tuple[str, str]]
) -> None:
    """`codes` are [y, x]. Those that the legend lacks stay blank."""
    places = np.full(codes.shape, np.nan)
    for place, code in enumerate(legend):
        places[codes == code] = place
    colors = ListedColormap([color for _, color in legend.values()])
    axes.pcolormesh(x, y, places, cmap=colors, vmin=-0.5, vmax=len(legend) - 0.5)
    patches = [
        Patch(color=color, label=name) for code, (name, color) in legend.items() if code in codes
    ]
    axes.legend(handles=patches, loc="upper left", bbox_to_anchor=(1, 1), frameon=False)


def fourth_downs(solution: Solution) -> Figure:
    to_go, to_goal = np.arange(1, MOST_TO_GO + 1), np.arange(1, FIELD_LENGTH)
    choices = np.where(to_go[:, None] <= to_goal, last_down_choices(solution, to_go), -1)
    figure = _figure(10, 4)
    axes = figure.subplots()
    legend = {
        Choice.PLAY: ("Go for it", BLUE),
        Choice.PUNT: ("Punt", GREY),
        Choice.FIELD_GOAL: ("Field goal", ORANGE),
    }
    _regions(axes, to_goal, to_go, choices, {int(k): v for k, v in legend.items()})
    axes.set(
        xlabel="Yards to the goal line",
        ylabel="Yards to go",
        yticks=to_go,
        xticks=range(10, 100, 10),
    )
    axes.invert_xaxis()
    axes.set_title("The last down, early in a tied game", loc="left")
    return figure


def _last_quarter(solution: Solution, seconds: Array, offense: int, yardline: int = 25) -> Records:
    """First downs by the home team's lead and the seconds left."""
    start = Situation(quarter=4, yardline=yardline, to_go=solution.rules.first_down_yards)
    leads, clocks = np.meshgrid(LEADS, seconds, indexing="ij")
    situations = solution.situations(start).repeat(leads.size)
    situations["offense"], situations["clock"] = offense, clocks.ravel()
    situations["score"][:, 0] = leads.ravel()
    return situations


def _by_lead_and_time(axes: Axes, title: str) -> None:
    axes.set(xlabel="Seconds left in the game", ylabel="Lead", yticks=LEADS[::2])
    axes.invert_xaxis()
    axes.set_title(title, loc="left")


def tries(solution: Solution) -> Figure:
    seconds = np.linspace(1, solution.rules.quarter_seconds, 40).round()
    situations = as_tries(_last_quarter(solution, seconds, 0), solution.rules)
    choices, figure = solution.best_choices(situations).reshape(len(LEADS), -1), _figure(9, 5.5)
    axes = figure.subplots()
    legend = {Choice.PLAY.value: ("Go for two", BLUE), Choice.FIELD_GOAL.value: ("Kick", ORANGE)}
    _regions(axes, seconds, LEADS, choices, legend)
    _by_lead_and_time(axes, "The try, by the lead after the touchdown")
    return figure


def clock(solution: Solution) -> Figure:
    seconds = np.linspace(1, min(solution.rules.quarter_seconds, LATE_GAME), 60).round()
    figure = _figure(13, 5.5)
    legend = {
        TempoCode.NORMAL.value: ("Normal", GREY),
        TempoCode.HURRY.value: ("Hurry", ORANGE),
        TempoCode.SLOW.value: ("Slow", BLUE),
        TempoCode.LAST_SECOND.value: ("Last second", SKY),
        TempoCode.TIME_OUT.value: ("Time-out", RED),
    }
    for side, axes in enumerate(figure.subplots(1, 2)):
        tempos = solution.tempos(_last_quarter(solution, seconds, side, yardline=50))[side]
        _regions(axes, seconds, LEADS, tempos.reshape(len(LEADS), -1), legend)
        _by_lead_and_time(axes, f"On {SIDES[side]}: first down at midfield, clock running")
    return figure


def never_called(solution: Solution) -> Figure:
    ratings = [call_ratings(solution, side) for side in (OFFENSE, DEFENSE)]
    figure = _figure(13, 1.2 + CELL * max(map(len, ratings)))
    panels = figure.subplots(1, 4)
    for side, each in enumerate(ratings):
        plays, shares, costs = zip(*each, strict=True)
        left, right = panels[2 * side : 2 * side + 2]
        colors = [RED if share < NEVER else BLUE for share in shares]
        for axes, values in ((left, shares), (right, costs)):
            axes.barh(range(len(plays)), values, color=colors)
            axes.set(ylim=(len(plays) - 0.5, -0.5), yticks=[])
            axes.spines[["top", "right"]].set_visible(False)
        left.set_yticks(range(len(plays)), plays, fontsize=8, parse_math=False)
        left.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        left.set_xlabel(f"Share of the {SIDES[side]}'s calls")
        right.set_xlabel("Points lost a call, if called everywhere")
    figure.suptitle("The plays in red are never worth calling", x=0.01, ha="left")
    return figure
