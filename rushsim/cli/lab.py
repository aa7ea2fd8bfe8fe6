"""`rushsim tournament` and `rushsim sweep`."""

from typing import Annotated, Any

import typer

import rushsim
from rushsim.cli.options import CONDITIONS, RUNNING, option, sides, taking


@taking(sides("home", "away"), CONDITIONS, RUNNING)
def tournament(
    coaches: Annotated[list[str], typer.Argument(metavar="COACH...", help="Two or more.")],
    games: Annotated[int, option("N", "Games for each pair, half from each side.")] = 100,
    time_limit: Annotated[
        float, option("SECONDS", "A coach who is silent for this long forfeits.")
    ] = 120,
    **options: Any,
) -> "rushsim.Run":
    """Rank coaches in a round robin, with sides swapped on the same seeds."""
    return rushsim.tournament(coaches, games, time_limit=time_limit, **options)


@taking(RUNNING)
def sweep(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A sweep file, in YAML.")],
    **options: Any,
) -> "rushsim.Run":
    """Play a grid of coach options, ratings, tuning values or situations on shared seeds."""
    return rushsim.sweep(file, **options)
