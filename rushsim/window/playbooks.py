"""Which plays each team has in the window."""

from contextlib import suppress
from pathlib import Path

from rushsim.playbook import Playbook, PlaybookError, load_playbook, shipped_playbooks
from rushsim.playbook.editing.saving import files_in, write_files
from rushsim.playbook.files.documents import Source
from rushsim.playbook.files.folders import gather, identify
from rushsim.season.founding import USUAL_PLAYBOOK
from rushsim.window.places import playbook_place, user_playbook_dir

USUAL = USUAL_PLAYBOOK
MANIFEST = "playbook", "playbook"  # the file that says which book another extends
ON_USUAL = {"playbook.yaml": f"version: 1\nextends: {USUAL}\n".encode()}


def begin_own_book(folder: Path) -> None:
    """So that the editor has the plays that a game has. A folder that is in use keeps its base."""
    if folder == user_playbook_dir() and not files_in(folder):
        write_files(folder, ON_USUAL, None, back_up=False)


def usual_place(chosen: str | None = None) -> str:
    """The playbook of a new game: the one given as `--playbook`, the user's own, or `modern`."""
    return playbook_place(chosen) or USUAL


def playing_book(place: str | None) -> Playbook:
    """The user's own folder is put on top of `modern`, unless it names a base or does not fit."""
    playbook = load_playbook(place)
    if place and Path(place) == user_playbook_dir() and MANIFEST not in _names(playbook):
        with suppress(PlaybookError):
            return playbook.with_files(ON_USUAL)
    return playbook


def without_own_plays(playbook: Playbook) -> Playbook:
    """The built-in book that it is, or rests on."""
    is_built_in = playbook.name in shipped_playbooks() and not Path(playbook.name).is_dir()
    return playbook if is_built_in else load_playbook(list(playbook.extended)[-1])


def _names(playbook: Playbook) -> dict[tuple[str, str], str]:
    """Of its own files, by what each one is."""
    sources = (Source(name, name, content) for name, content in playbook.files.items())
    return {identify(source)[:2]: source.name for source in sources}


def with_newer_plays(playbook: Playbook, folder: Path) -> Playbook:
    """A saved game's book, with what is in the user's folder now. It keeps its call sheet."""
    names, files = _names(playbook), dict[str, bytes]()
    for source in gather(folder) if folder.is_dir() else ():
        key = identify(source)[:2]
        if key != ("call-sheet", "call-sheet"):
            files[names.get(key, source.name)] = source.content
    if not files:
        return playbook
    # The game keeps the book that it rests on, unless the new plays need the folder's.
    with suppress(PlaybookError):
        base = names.get(MANIFEST, "playbook.yaml")
        return playbook.with_files({name: text for name, text in files.items() if name != base})
    return playbook.with_files(files)
