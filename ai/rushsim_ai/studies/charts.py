"""Charts in one style. The colours are Okabe and Ito's, which colour-blind readers can tell."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

import rushsim

if TYPE_CHECKING:
    from matplotlib.axes import Axes

BLUE, ORANGE, GREEN, RED = "#0072B2", "#E69F00", "#009E73", "#D55E00"
PURPLE, SKY, GREY, INK = "#CC79A7", "#56B4E9", "#8C8C8C", "#222222"
COLORS = (BLUE, ORANGE, GREEN, RED, PURPLE, SKY, GREY, INK)
MARKERS = "osD^vPX*"

STYLE: dict[Any, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": GREY,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "font.size": 9.5,
    "grid.color": "#E6E6E6",
    "legend.frameon": False,
    "savefig.dpi": 110,
    "text.parse_math": False,  # a play's name may hold a dollar sign
}

Values = Sequence[rushsim.Estimate | float]


def _spread(values: Values) -> tuple[list[float], ArrayLike]:
    """The values, and how far below and above them their intervals reach."""
    triples = [each if isinstance(each, tuple) else (each, None, None) for each in values]
    middle, low, high = np.array(triples, float).reshape(-1, 3).T
    return middle.tolist(), np.nan_to_num([middle - low, high - middle])


def bars(
    axes: "Axes",
    values: Mapping[str, rushsim.Estimate | float],
    label: str,
    colors: Sequence[str] | str = BLUE,
    form: str = ".2f",
) -> None:
    """A labelled bar for each value, from the top down, with its interval."""
    middle, reach = _spread(list(values.values()))
    drawn = axes.barh(list(values), middle, 0.7, xerr=reach, color=colors, ecolor=INK)
    axes.bar_label(drawn, [format(each, form) for each in middle], padding=4)
    axes.set_xlabel(label)
    axes.invert_yaxis()
    axes.margins(x=0.12)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")


def lines(
    axes: "Axes", x: Sequence[float], series: Mapping[str, Values], x_label: str, y_label: str
) -> None:
    """A line for each series, with its intervals, told apart by marker as well as colour."""
    for (name, values), color, marker in zip(series.items(), cycle(COLORS), cycle(MARKERS)):
        middle, reach = _spread(values)
        axes.errorbar(x, middle, reach, label=name, color=color, marker=marker, markersize=4.5)
    axes.set(xlabel=x_label, ylabel=y_label)
    axes.grid(axis="y")
    if len(series) > 1:
        axes.legend()


def matrix(axes: "Axes", shares: ArrayLike, rows: Sequence[str], columns: Sequence[str]) -> None:
    """Shares from 0 to 1 as shaded cells, written in percent where they fit."""
    cells = np.asarray(shares)
    axes.imshow(cells, cmap="Blues", vmin=0, vmax=1)
    axes.set_xticks(range(len(columns)), columns, rotation=45, ha="right", rotation_mode="anchor")
    axes.set_yticks(range(len(rows)), rows)
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    for row, column in np.argwhere(cells > 0.005) if len(columns) <= 16 else ():
        color = "white" if cells[row, column] > 0.5 else INK
        text = f"{100 * cells[row, column]:.0f}"
        axes.text(column, row, text, ha="center", va="center", color=color, size=8)
