"""`rushsim tournament`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from rushsim.cli.options import CONDITIONS, RUNNING, sides, taking

if TYPE_CHECKING:
    from rushsim.runs.run import Run


@taking(sides("home", "away"), CONDITIONS, RUNNING)
def tournament(
    coaches: Annotated[list[str], typer.Argument(metavar="COACH...", help="Two or more.")],
    games: Annotated[
        int, typer.Option(metavar="N", help="Games for each pair, half from each side.")
    ] = 100,
    time_limit: Annotated[
        float,
        typer.Option(metavar="SECONDS", help="A coach who is silent for this long forfeits."),
    ] = 120,
    **options: Any,
) -> "Run":
    """Rank coaches in a round robin, with sides swapped on the same seeds."""
    import rushsim

    return rushsim.tournament(coaches, games, time_limit=time_limit, **options)
