"""`rushsim bench`: time this machine."""

import json
from typing import Annotated

import typer

from rushsim.cli.options import echo
from rushsim.errors import RushsimError

USUAL = ("engine", "stages", "batches")


def bench(
    groups: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[GROUP]...",
            help="engine, stages, batches (these three by default), coaches, environments, "
            "drawing, editor, training, studies, or all.",
        ),
    ] = None,
    scale: Annotated[
        float, typer.Option(min=0.001, max=1000, help="Multiplies the size of each job.")
    ] = 1.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one object at the end.")] = False,
) -> None:
    """Time the engine, its stages and everything built on it."""
    from rushsim.bench import GROUPS

    chosen = list(GROUPS if groups == ["all"] else groups or USUAL)
    for group in set(chosen) - set(GROUPS):
        raise RushsimError(f"There is no group {group!r}. Choose from {', '.join(GROUPS)} or all.")
    found: dict[str, list[dict[str, object]]] = {group: [] for group in chosen}
    for group in found:
        aside = " (the first time, this compiles the engine once more)" if group == "stages" else ""
        echo(group + aside, err=as_json)
        for timing in GROUPS[group](scale):
            digits = 0 if timing.value >= 100 else 2
            echo(f"  {timing.name:<48}{timing.value:>12,.{digits}f} {timing.unit}", err=as_json)
            found[group].append(timing._asdict())
    if as_json:
        echo(json.dumps(found))
