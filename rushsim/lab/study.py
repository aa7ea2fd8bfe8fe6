"""Studies: experiments that write their tables and charts into a folder."""

import json
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

from rushsim import __version__
from rushsim.engine.version import engine_version
from rushsim.errors import RushsimError
from rushsim.playbook import compile_book
from rushsim.playbook.files.locations import user_path
from rushsim.playbook.names import quoted, suggest
from rushsim.runs.execution.progress import reporting
from rushsim.runs.execution.workers import cores
from rushsim.training.scout import Progress, Scout

GROUP = "rushsim.studies"
FORMAT = 1
UNFINISHED = ".unfinished-"  # how the folder in which a study works is named


@dataclass(frozen=True)
class Study:
    """What a study's function is handed. The function returns the text to print."""

    out: Path  # an empty folder
    scout: Scout  # the book, the workers and the progress bar
    playbook: str | None = None  # as the user named it
    seed: int = 0
    quick: bool = False  # whether a rough answer from few plays will do

    def stream(self, name: str = "") -> str:
        """Dice for the scout that follow the seed, and on which no coach has trained."""
        return f"study {self.seed} {name}"


def installed_studies() -> dict[str, EntryPoint]:
    return {each.name: each for each in sorted(entry_points(group=GROUP), key=lambda e: e.name)}


def load_study(name: str) -> Callable[[Study], str]:
    studies = installed_studies()
    if name not in studies:
        raise RushsimError(f"There is no study named {quoted(name)}. {suggest(name, studies)}")
    try:
        function: Callable[[Study], str] = studies[name].load()
    except (ImportError, AttributeError) as error:
        raise RushsimError(f"The study {name} cannot be loaded: {error}.") from None
    return function


def run_study(
    name: str,
    out: str | Path,
    *,
    playbook: str | None = None,
    seed: int = 0,
    workers: int | None = None,
    quick: bool = False,
    overwrite: bool = False,
    progress: Progress | bool | None = None,
) -> str:
    """Run an installed study and return its summary. Its files reach `out` only if it finishes.

    `overwrite` lets them replace files of the same names. Nothing else there is touched.
    """
    function, folder = load_study(name), user_path(out)
    if workers is not None and workers < 1:
        raise RushsimError(f"A study needs at least one worker, not {workers}.")
    book = compile_book(playbook)
    settings = {"study": name, "seed": seed, "quick": quick, "playbook": playbook}
    versions = {"format": FORMAT, "rushsim": __version__, "engine": engine_version()}
    with results_folder(folder, overwrite) as place, reporting(progress) as report:
        scout = Scout(book, workers=workers or cores(), report=report)
        summary = function(Study(place, scout, playbook, seed, quick))
        (place / "study.json").write_text(json.dumps(versions | settings, indent=2), "utf-8")
    return summary


@contextmanager
def results_folder(folder: Path, overwrite: bool) -> Iterator[Path]:
    """A place to write files, which reach the folder only if all goes well."""
    with _workplace(folder, overwrite) as place:
        yield Path(place)
        _deliver(Path(place), folder)


def _workplace(folder: Path, overwrite: bool) -> tempfile.TemporaryDirectory[str]:
    try:
        if not overwrite and set(folder.glob("*")) - set(folder.glob(f"{UNFINISHED}*")):
            raise RushsimError(f"{folder} is not empty. Name another folder, or add --overwrite.")
        folder.mkdir(parents=True, exist_ok=True)
        return tempfile.TemporaryDirectory(prefix=UNFINISHED, dir=folder)
    except OSError as error:
        raise RushsimError(f"Cannot write to the folder {folder}: {error.strerror}.") from None


def _deliver(place: Path, folder: Path) -> None:
    """Whatever stands in the way is found before any earlier file is replaced."""
    moves = {path: folder / path.relative_to(place) for path in place.rglob("*") if path.is_file()}
    try:
        for target in moves.values():
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.is_dir():
                raise RushsimError(f"Cannot write {target}: it is a folder.")
        for path, target in moves.items():
            path.replace(target)
    except OSError as error:
        raise RushsimError(f"Cannot write {target}: {error.strerror}.") from None
