"""A grid of settings, each cell played on the same seeds, into one dataset."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from math import prod
from typing import Any

from rushsim.coach.errors import CoachError
from rushsim.errors import RushsimError
from rushsim.lab.naming import distinct_names
from rushsim.lab.parameters import MOST_CELLS, SweepPlan, new_request, with_setting
from rushsim.lab.seed_sums import SeedSums
from rushsim.plain_text import aligned, figure
from rushsim.playbook.names import field_name
from rushsim.reports.intervals import Estimate, GameRecord, Pairs
from rushsim.runs.execution.batch import Batch
from rushsim.runs.execution.chunks import ChunkResult
from rushsim.runs.execution.runner import Runner
from rushsim.runs.requests.changes import parse_value
from rushsim.runs.requests.options import split_keywords
from rushsim.runs.requests.request import Request
from rushsim.runs.run import Run
from rushsim.runs.summary_text import describe_speed
from rushsim.runs.tables.columns import Label
from rushsim.runs.tables.totals import Totals


class Sweep(Run):
    """`cells` has a record for each cell: its parameters, its summary and 95% intervals."""

    parameters: list[str]  # the names of their columns
    cells: list[dict[str, Any]]

    @property
    def summary(self) -> dict[str, Any]:
        return super().summary | {"parameters": self.parameters, "cells": self.cells}

    def __str__(self) -> str:
        shown = {"yards_per_play": ("Yards a play (95%)", ".2f")}
        if "games" in self.cells[0]:
            shown["home_win_share"] = "Home wins (95%)", ".0%"
            shown["home_margin"] = "Home margin (95%)", "+.1f"
        lines = [[*self.parameters, "Plays", "Turnovers", *(title for title, _ in shown.values())]]
        for cell in self.cells:
            line = [*(cell[name] for name in self.parameters), f"{cell['plays']:,}"]
            line.append(figure(cell["turnover_rate"], ".1%"))
            for name, (_, form) in shown.items():
                estimate = Estimate(cell[name], cell.get(f"{name}_low"), cell.get(f"{name}_high"))
                line.append("-" if cell[name] is None else format(estimate, form))
            lines.append(line)
        table = aligned(lines, left=len(self.parameters))
        return f"{describe_speed(self.totals, self._timing)}\n\n{table}"


class _Cell:
    def __init__(self, batch: Batch) -> None:
        self._batch, self._sums = batch, SeedSums([batch])
        self._yards, self._home = Pairs(), GameRecord()

    def add(self, result: ChunkResult) -> None:
        [sums] = self._sums.add(result)
        self._yards.add(sums.scrimmage_yards, sums.scrimmage_plays)
        if self._batch.is_games:
            self._home.add(sums.home_margin)

    def record(self, totals: Totals) -> dict[str, Any]:
        found = {**self._batch.labels, **totals.summary()}
        found |= {"yards_per_play_low": None, "yards_per_play_high": None}
        estimates = {
            "yards_per_play": self._yards.ratio if self._yards.b else None,
            "home_win_share": self._home.win_share,
            "home_margin": self._home.margin,
        }
        for name, estimate in estimates.items():
            found |= estimate.columns(name) if estimate else {}
        return found


def _labels(key: str, values: Sequence[Any]) -> Sequence[Label]:
    """Of one type, since they share a column. A formation such as 23 stays a name."""
    labels = [parse_value(value) for value in values]
    is_numeric = "." in key or key in ("seed", "first", "reps", "games")
    if is_numeric and all(type(label) in (int, float) for label in labels):
        return [float(label) for label in labels] if float in map(type, labels) else labels
    return distinct_names(values)


def _cells(plan: SweepPlan) -> Iterator[tuple[Request, dict[str, Label]]]:
    if not plan.grid or not 0 < prod(map(len, plan.grid.values())) <= MOST_CELLS:
        raise RushsimError(f"A sweep's grid has from 1 to {MOST_CELLS:,} cells.")
    axes = [
        [(key, value, label) for value, label in zip(values, _labels(key, values), strict=True)]
        for key, values in plan.grid.items()
    ]
    for cell in product(*axes):
        request = plan.base
        for key, value, _ in cell:
            request = with_setting(request, key, value, plan.folder)
        yield request, {key.replace(".", "_"): label for key, _, label in cell}


def sweep(grid: str | os.PathLike[str] | Mapping[str, Any], **options: Any) -> Sweep:
    """Run a sweep file, or a grid such as `{"tuning.grip": [6, 7]}`.

    `simulate="games"` plays whole games. The other options are those of `simulate_plays` or
    `simulate_games`, and take the place of a file's.
    """
    settings, run_options = split_keywords(options)
    simulate = settings.pop("simulate", None)
    if isinstance(grid, Mapping):
        base, axes = new_request(simulate), {}
        for key, value in settings.items():
            base = with_setting(base, key, value)
        for key, values in grid.items():
            is_one = isinstance(values, str) or not isinstance(values, Iterable)
            axes[field_name(key)] = [values] if is_one else list(values)
        plan = SweepPlan(base, axes)
    else:
        from rushsim.lab.sweep_file import read_sweep

        plan = read_sweep(grid, settings)
    for key in plan.grid.keys() & settings.keys():
        raise RushsimError(f"{key} is in the grid, so it cannot be given as well.")
    with Runner("sweep", **run_options) as runner:
        if plan.content:
            runner.inputs.keep("sweep.yaml", plan.content)
        for request, labels in list(_cells(plan)):
            try:
                runner.add(request, labels)
            except CoachError:
                raise
            except RushsimError as error:
                where = ", ".join(f"{name}={label}" for name, label in labels.items())
                raise RushsimError(f"With {where}: {error}") from None
        parameters = list(runner.batches[0].labels)
        runner.settings |= {"simulate": plan.base.COMMAND, "parameters": parameters}
        tallies = [_Cell(batch) for batch in runner.batches]
        runner.play(lambda result: tallies[result.chunk.batch].add(result))
        cells = list(map(_Cell.record, tallies, runner.totals))
        runner.write_records("grid.csv", cells)
        result = runner.finish(Sweep)
    result.parameters, result.cells = parameters, cells
    return result
