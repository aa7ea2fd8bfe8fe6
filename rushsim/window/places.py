"""Where the window keeps what belongs to the user."""

import os
from pathlib import Path

from platformdirs import user_data_path

from rushsim.playbook import shipped_playbooks
from rushsim.playbook.files.locations import user_path


def user_dir() -> Path:
    """It may not exist yet."""
    if chosen := os.environ.get("RUSHSIM_DATA_DIR"):
        return Path(chosen)
    return user_data_path("rushsim", appauthor=False)


def games_dir() -> Path:
    """A run folder for each game played in the window."""
    return user_dir() / "games"


def seasons_dir() -> Path:
    """A folder for each league that was founded in the window."""
    return user_dir() / "seasons"


def user_playbook_dir(chosen: str | None = None) -> Path:
    """The folder that the editor saves to: the one given as `--playbook`, or the user's own."""
    if chosen and user_path(chosen).is_dir():
        return user_path(chosen)
    return user_dir() / "playbook"


def playbook_place(chosen: str | None = None) -> str | None:
    """What the window hands to `load_playbook`: the user's own folder once it adds anything."""
    own = user_playbook_dir()
    is_used = any(file != own / "playbook.yaml" for file in own.rglob("*.y*ml"))
    return chosen or (str(own) if is_used else None)


def playbook_title(place: str) -> str:
    return place.title() if place in shipped_playbooks() else f"Yours ({user_path(place).name})"
