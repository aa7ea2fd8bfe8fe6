"""`rushsim tournament` and `rushsim sweep`."""

from glob import glob
from typing import Annotated, Any

import typer

import rushsim
from rushsim.cli.options import CONDITIONS, RUNNING, SeriesLength, option, sides, taking


def _files_matching(word: str) -> list[str]:
    is_pattern = word.endswith(".py") and ("*" in word or "?" in word)
    return sorted(glob(word)) if is_pattern else []  # noqa: PTH207 - it may be absolute


@taking(sides("home", "away"), CONDITIONS, RUNNING)
def tournament(
    coaches: Annotated[list[str], typer.Argument(metavar="COACH...", help="Two or more.")],
    games: Annotated[int, option("N", "Games for each pair, half from each side.")] = 100,
    time_limit: Annotated[
        float, option("SECONDS", "A coach who is silent for this long forfeits.")
    ] = 120,
    series: SeriesLength = None,
    **options: Any,
) -> "rushsim.Run":
    """Rank coaches in a round robin, with sides swapped on the same seeds."""
    # Windows' shells leave it to the program to expand coaches/*.py.
    coaches = [file for each in coaches for file in _files_matching(each) or [each]]
    return rushsim.tournament(coaches, games, time_limit=time_limit, series=series, **options)


@taking(RUNNING)
def sweep(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A sweep file, in YAML.")],
    **options: Any,
) -> "rushsim.Run":
    """Play a grid of coach options, ratings, tuning values or situations on shared seeds."""
    return rushsim.sweep(file, **options)
