"""`rushsim playbook`: list and check. Other files add their commands to this `app`."""

from typing import Annotated

import typer

from rushsim.cli.options import PlaybookFolder, echo

app = typer.Typer(help="List, check, draw, edit and invent plays.", no_args_is_help=True)


@app.command("list")
def list_plays(
    glob: Annotated[str | None, typer.Argument(help='Only these, such as "pro/*".')] = None,
    playbook: PlaybookFolder = None,
) -> None:
    """List the plays, with their kind and description."""
    from rich.console import Console
    from rich.table import Table

    from rushsim.playbook import load_playbook
    from rushsim.playbook.model.formations import SIDE_NAMES
    from rushsim.playbook.names import plain

    book = load_playbook(playbook)
    plays = [book.plays[key] for key in (book.select(glob) if glob else book.plays)]
    table = Table(box=None, pad_edge=False)
    for title in ("Play", "Side", "Kind", "Description"):
        table.add_column(title, no_wrap=title != "Description")
    for play in sorted(plays, key=lambda play: (play.special, play.side)):
        kind = (play.family or "return") if play.side else plain(play.kind.name)
        table.add_row(play.id, SIDE_NAMES[play.side], kind, play.description)
    Console(markup=False, emoji=False, highlight=False).print(table)


@app.command()
def check(
    path: Annotated[
        str | None,
        typer.Argument(help="A playbook folder, a file in one, or a team or rule file."),
    ] = None,
) -> None:
    """Report every mistake in a playbook, team or rule set, and what is ambiguous or ignored."""
    from rushsim.plain_text import counted
    from rushsim.playbook import data_dir
    from rushsim.playbook.checking import check_path

    holds, warnings = check_path(path or data_dir("plays"))
    for warning in warnings:
        echo(str(warning._replace(cause=f"Warning: {warning.cause}")))
    found = counted(len(warnings), "warning") if warnings else "no problems"
    echo(f"{path or 'shipped'}: {found} in {holds}.")
