"""`rushsim sweep`."""

from typing import Annotated, Any

import typer

from rushsim.cli.options import RUNNING, show, taking


@taking(RUNNING)
def sweep(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A sweep file, in YAML.")],
    **options: Any,
) -> None:
    """Play a grid of coach options, ratings, tuning values or situations on shared seeds."""
    import rushsim

    as_json = options.pop("as_json")
    show(rushsim.sweep(file, **options), as_json)
