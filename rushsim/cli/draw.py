"""`rushsim playbook draw`: a sheet of play diagrams."""

from typing import Annotated

import typer

import rushsim
from rushsim.cli.options import PlaybookFolder, echo, option
from rushsim.errors import RushsimError

MOST_PLAYS = 200


def draw(
    glob: Annotated[
        str, typer.Argument(help='Plays: ids, patterns or formations, such as "pro/*".')
    ],
    out: Annotated[str, option("FILE", "The .png to write.")],
    against: Annotated[
        str | None, option("PLAY", "Simulate each against this play, and trace the runs.")
    ] = None,
    reps: Annotated[int, option("N", "Runs to trace.", min=1, max=200)] = 12,
    seed: Annotated[int, option("N", "The same seed gives the same traces.")] = 0,
    playbook: PlaybookFolder = None,
) -> None:
    """Draw a sheet of play diagrams."""
    from rushsim.render import draw_sheet, save_png
    from rushsim.render.export import checked_path

    place, book = checked_path(out, ".png"), rushsim.load_playbook(playbook)
    other = book.play(against) if against else None
    plays = [book.plays[key] for key in book.select(glob, 1 - other.side if other else None)]
    if len(plays) > MOST_PLAYS:
        raise RushsimError(f"{glob} is {len(plays)} plays, and a sheet holds {MOST_PLAYS}.")
    if other:
        from rushsim.render.traces import trace_plays

        sheet = draw_sheet(plays, other, *trace_plays(book, plays, other, reps, seed))
    else:
        sheet = draw_sheet(plays)
    save_png(sheet, place)
    echo(f"{place}: {len(plays)} play{'s' * (len(plays) > 1)}.")
