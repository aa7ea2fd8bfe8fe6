"""Expected points and win probability for a run that was stored without them."""

import os
from collections.abc import Iterator
from functools import lru_cache

import pyarrow as pa

from rushsim.errors import RushsimError
from rushsim.playbook.files.locations import MANIFEST, user_path
from rushsim.runs.execution.progress import reporting
from rushsim.runs.execution.workers import cores
from rushsim.runs.requests.changes import book_of, setup_of
from rushsim.runs.requests.request import GamesRequest, whole_number
from rushsim.runs.run import Run, open_run
from rushsim.runs.storage.folder import REPLACEMENT, chunk_numbers, encode, read_columns
from rushsim.runs.storage.spreadsheet import write_csv
from rushsim.runs.storage.writer import FolderWriter
from rushsim.runs.stored_game import DAMAGE, stored_request
from rushsim.runs.tables.value_columns import with_values_of_games
from rushsim.sim.starts import TEAM_NAMES
from rushsim.training.scout import Progress, Scout
from rushsim.values.learning import learn_values
from rushsim.values.values import Values


def _check(run: Run) -> None:
    if run.missing_chunks or (user_path(run.path or "") / REPLACEMENT).exists():
        raise RushsimError(f"The run in {run.path} is unfinished. Finish it with --resume first.")
    if run.settings.get("command") == "play" or not run.has("games"):
        raise RushsimError(
            f"Values can be added to a batch of whole games, and {run.path} holds no batch. "
            "Single plays get them from `rushsim sim plays --values`."
        )


def add_values(
    run: Run | str | os.PathLike[str],
    workers: int | None = None,
    progress: Progress | bool | None = None,
) -> Run:
    """Add `ep`, `epa`, `wp` and `wpa` to the `plays` of a folder of games, and open it again."""
    path = run.path if isinstance(run, Run) else user_path(run)
    if path is None:
        raise RushsimError("This run has no folder. Play it with values=True.")
    stored, threads = open_run(path), whole_number("workers", workers or cores(), 1, 1024)
    _check(stored)

    @lru_cache(maxsize=1)
    def values_of(batch: int) -> tuple[Values, int | None]:
        try:
            request = stored_request(stored, stored.manifest["batches"][batch]["first_game_id"])
        except DAMAGE:
            request = None
        if not isinstance(request, GamesRequest):
            raise RushsimError(f"The {MANIFEST} of {path} is damaged.")
        kicker = request.situation.opening_kicker if request.situation else None
        scout = Scout(book_of(setup_of(request)), workers=threads, report=report)
        return learn_values(scout), TEAM_NAMES.index(kicker) if kicker else None

    def files() -> Iterator[tuple[int, pa.Buffer]]:
        for number in chunk_numbers(path):
            plays = read_columns(path, "plays", number, None)
            values = values_of(stored.batch_of(plays["game_id"][0].as_py()))
            yield number, encode(with_values_of_games(plays, *values))

    with (
        reporting(progress) as report,
        FolderWriter(path, stored.manifest, {}, resume=True) as folder,
    ):
        folder.replace_plays(files(), values=True)
        if "plays.csv" in stored.manifest["files"]:
            with folder.new_file("plays.csv") as file:
                write_csv(file, open_run(path).chunks("plays"))
    return open_run(path)
