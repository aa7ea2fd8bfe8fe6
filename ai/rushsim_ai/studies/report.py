"""A study's page: report.md, with each table also as CSV and each chart as PNG."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import rushsim
from rushsim_ai.studies.charts import STYLE

Row = Mapping[str, Any]


class Report:
    def __init__(self, study: rushsim.Study, title: str) -> None:
        self.out = study.out
        self._page, self._summary = [f"# {title}"], [title]
        if study.quick:
            self.say("This is a quick run on few plays: its figures are rough.", summary=True)

    def heading(self, text: str) -> None:
        self._page.append(f"## {text}")

    def say(self, text: str, summary: bool = False) -> None:
        """Add a paragraph. What is in the `summary` is also printed at the end."""
        self._page.append(text)
        if summary:
            self._summary.append(text)

    def table(
        self,
        name: str,
        rows: Sequence[Row],
        forms: Mapping[str, str] | None = None,
        summary: bool = False,
        shown: bool = True,
    ) -> None:
        """Write NAME.csv, and put it on the page if it is `shown`.

        A cell is text, a number, an Estimate or None. `forms` gives a column's format, by default
        ".2f". In the file an Estimate is three columns.
        """
        columns = list(dict.fromkeys(column for row in rows for column in row))
        ranged = {c for row in rows for c in row if isinstance(row[c], rushsim.Estimate)}
        records = [_flat(row, columns, ranged) for row in rows]
        rushsim.write_records(self.out / f"{name}.csv", records)
        if shown:
            cells = [[_cell(row.get(c), (forms or {}).get(c)) for c in columns] for row in rows]
            headings = [column.replace("_", " ") for column in columns]
            self.say(_markdown(headings, cells), summary)

    @contextmanager
    def chart(
        self,
        name: str,
        caption: str,
        size: tuple[float, float] = (7.5, 4.2),
        grid: tuple[int, int] = (1, 1),
    ) -> Iterator[Any]:
        """Matplotlib axes, or an array of them, which are then saved as NAME.png."""
        import matplotlib.style
        from matplotlib.figure import Figure

        with matplotlib.style.context(["default", STYLE]):
            figure = Figure(size, layout="constrained")
            yield figure.subplots(*grid)
            figure.savefig(self.out / f"{name}.png")
        self._page.append(f"![{caption}]({name}.png)")

    def finish(self) -> str:
        """Write the page, and return the summary."""
        (self.out / "report.md").write_text("\n\n".join(self._page) + "\n", "utf-8")
        return "\n\n".join(self._summary)


def _flat(row: Row, columns: list[str], ranged: set[str]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for column in columns:
        value = row.get(column)
        if column not in ranged:
            record[column] = value
        else:
            triple = value if isinstance(value, tuple) else (value, None, None)
            record |= rushsim.Estimate(*triple).columns(column)
    return record


def _cell(value: Any, form: str | None) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        return re.sub(r"([\\|<`*]|(?<=\])\()", r"\\\1", value)  # users' names stay text
    return format(value, form or ("," if isinstance(value, int) else ".2f"))


def _markdown(headings: list[str], cells: list[list[str]]) -> str:
    widths = [max(3, *map(len, column)) for column in zip(headings, *cells, strict=True)]
    rows = [headings, ["-" * width for width in widths], *cells]
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)
