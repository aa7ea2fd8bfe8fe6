"""Tables and figures as plain text."""

from collections.abc import Iterable, Sequence


def aligned(rows: Iterable[Sequence[object]], left: int = 1) -> str:
    """Rows in columns, of which the first `left` are flush left and the rest flush right."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = (
        "  ".join(
            cell.ljust(width) if place < left else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in cells
    )
    return "\n".join(line.rstrip() for line in lines)


def figure(value: float | None, form: str = ".2f") -> str:
    return "-" if value is None else format(value, form)


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
