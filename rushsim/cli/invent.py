"""`rushsim playbook invent`: search for a new play."""

import json
from typing import Annotated

import typer

from rushsim.cli.edit import OwnFolder, own_folder
from rushsim.cli.improve import Against, Seed
from rushsim.cli.options import echo, option


def invent(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="pass, run or defense.")],
    formation: Annotated[str | None, option("NAME", "The formation to play it from.")] = None,
    new_formation: Annotated[
        str | None, option("NAME", "Invent a formation too, and call it this.")
    ] = None,
    against: Against = "*",
    save_as: Annotated[str | None, option("NAME", "Save the play under this name.")] = None,
    budget: Annotated[int | None, option("N", "Plays to search with.  [default: 1000000]")] = None,
    seed: Seed = 0,
    workers: Annotated[int | None, option("N", "Cores to use.  [default: all]")] = None,
    as_json: Annotated[
        bool, option(None, "Print the figures and files as one object.", "--json")
    ] = False,
    playbook: OwnFolder = None,
) -> None:
    """Search for a new pass, run or defense.

    It prints the play's file, and saves it only when told to.
    """
    from rushsim.lab.design import invent as search
    from rushsim.playbook.editing.saving import open_folder, refuse_if_shipped

    folder, is_saving = own_folder(playbook), save_as is not None
    if is_saving:
        refuse_if_shipped(folder)
    found = search.invent(
        kind,
        formation,
        new_formation=new_formation,
        name=save_as,
        against=against,
        budget=search.BUDGET if budget is None else budget,
        seed=seed,
        workers=workers,
        playbook=open_folder(folder),
        progress=True,
    )
    echo(str(found), err=True)
    texts = [f"# {name}\n{content.decode()}" for name, content in found.files.items()]
    # The files come first, so that a failed save loses nothing.
    echo(json.dumps(found.summary) if as_json else "---\n".join(texts).rstrip())
    if not found.is_confirmed:
        echo("A larger --budget may find more." + " Nothing was saved." * is_saving, err=True)
    elif is_saving:
        echo(f"Saved {found.play.id} as {found.save(folder)[-1]}.", err=True)
    else:
        echo("To keep it, run this again with --save-as NAME.", err=True)
