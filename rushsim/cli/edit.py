"""`rushsim playbook edit`: the play editor."""

from pathlib import Path
from typing import Annotated

import typer

from rushsim.cli.options import echo, option
from rushsim.cli.play import Size, read_size
from rushsim.errors import RushsimError

OwnFolder = Annotated[
    str | None,
    option("DIR", "Your playbook folder.  [default: the window's own]"),
]


def own_folder(chosen: str | None) -> Path:
    """The folder that is read and saved to."""
    from rushsim.playbook.files.locations import user_path
    from rushsim.window.places import user_playbook_dir

    if chosen and not user_path(chosen).is_dir():
        raise RushsimError(f"There is no playbook folder {chosen}. Make it first; it may be empty.")
    return user_playbook_dir(chosen)


def edit(
    play: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="A play to open, such as pro/curls.")
    ] = None,
    playbook: OwnFolder = None,
    size: Size = None,
) -> None:
    """Draw plays and formations in the window, and see at once how they do."""
    from rushsim.playbook import PlaybookError
    from rushsim.playbook.editing.saving import open_folder, refuse_if_shipped

    folder = own_folder(playbook)
    refuse_if_shipped(folder)
    try:
        book = open_folder(folder)
        play = play and book.play(play).id  # so that a wrong name opens no window
    except PlaybookError as error:  # the window opens to mend it
        echo(str(error), err=True)

    from rushsim.window.app import App
    from rushsim.window.editor import open_editor

    app = App(playbook, read_size(size))
    open_editor(app, play)
    app.run()
