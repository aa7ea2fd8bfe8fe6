"""`rushsim playbook improve`: search a play's points and timings."""

from typing import Annotated

import typer

from rushsim.cli.edit import OwnFolder, own_folder
from rushsim.cli.options import echo, option
from rushsim.errors import RushsimError

Against = Annotated[str, option("GLOB", 'The opposing plays, such as "2222/*".')]
Seed = Annotated[int, option("N", "The same seed gives the same result.")]


def improve(
    play: Annotated[str, typer.Argument(metavar="ID", help="The play, such as pro/curls.")],
    against: Against = "*",
    save_as: Annotated[str | None, option("NAME", "Save the result as a new play.")] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Save the result in place of the play.")
    ] = False,
    budget: Annotated[int | None, option("N", "Plays to search with.  [default: 800000]")] = None,
    seed: Seed = 0,
    playbook: OwnFolder = None,
) -> None:
    """Search a play's points and timings for more yards, or on defense for fewer.

    It prints the better play's file, and saves it only when told to.
    """
    from rushsim.lab.design import improve as search
    from rushsim.playbook.editing.draft import Draft
    from rushsim.playbook.editing.saving import open_folder, refuse_if_shipped
    from rushsim.playbook.editing.starters import copy_of
    from rushsim.runs.execution.progress import reporting

    folder, is_saving = own_folder(playbook), overwrite or save_as is not None
    if overwrite and save_as is not None:
        raise RushsimError("Give --save-as or --overwrite, not both.")
    if is_saving:
        refuse_if_shipped(folder)
    book = open_folder(folder)
    original = book.play(play)
    draft = Draft(book, original.id)
    target = draft
    if save_as is not None:
        target = copy_of(book, original, save_as.removeprefix(f"{original.formation}/"))
    opponents = [book.plays[key] for key in book.select(against, 1 - original.side)]
    with reporting(True) as progress:
        plays = search.BUDGET if budget is None else budget
        found = search.improve(draft.sketch, opponents, plays, seed, progress)
    echo(str(found), err=True)
    if not found.is_confirmed:
        echo("A larger --budget may find more." + " Nothing was saved." * is_saving, err=True)
        return
    target.change(target.sketch.with_tree(found.sketch.tree))
    typer.echo(target.texts.play, nl=False)  # first, so that a failed save loses nothing
    if is_saving:
        target.save(folder)
        echo(f"Saved {target.id} as {folder / target.play_file}.", err=True)
    else:
        echo("To keep it, run this again with --save-as NAME or --overwrite.", err=True)
