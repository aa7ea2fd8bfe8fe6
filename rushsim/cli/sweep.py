"""`rushsim sweep`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from rushsim.cli.options import RUNNING, taking

if TYPE_CHECKING:
    from rushsim.runs.run import Run


@taking(RUNNING)
def sweep(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A sweep file, in YAML.")],
    **options: Any,
) -> "Run":
    """Play a grid of coach options, ratings, tuning values or situations on shared seeds."""
    import rushsim

    return rushsim.sweep(file, **options)
