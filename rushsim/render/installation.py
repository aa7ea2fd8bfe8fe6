"""pygame and pygame-ce install into one folder, so having both leaves neither whole."""

from importlib import metadata

from rushsim.errors import RushsimError


def check_pygame() -> None:
    try:
        version = metadata.version("pygame")
    except metadata.PackageNotFoundError:
        return
    raise RushsimError(
        f"pygame {version} is installed, and it clashes with pygame-ce, which rushsim draws with. "
        "Run `pip uninstall pygame pygame-ce` and then `pip install pygame-ce`."
    )
