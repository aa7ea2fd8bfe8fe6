"""A league on disk. Each change replaces `season.json` whole, so no kill leaves half of one."""

import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa
from filelock import FileLock, Timeout
from pydantic import ValidationError

from rushsim.errors import RushsimError
from rushsim.runs.storage.folder import chunk_path, encode, read_columns
from rushsim.season.league import FORMAT, FORMAT_VERSION, League

FILE, LOCK, DRAFT = "season.json", ".season.lock", ".draft"
INPUTS = "inputs"
PLAYBOOK, RULES = f"{INPUTS}/playbook", f"{INPUTS}/rules.yaml"


def read_league(folder: Path) -> League:
    path = folder / FILE
    try:
        data = json.loads(path.read_bytes())
    except OSError as error:
        cause = f"its {FILE} cannot be read ({error.strerror})"
        raise RushsimError(f"{folder} does not hold a season: {cause}.") from None
    except (ValueError, RecursionError) as error:
        raise RushsimError(f"{path} is damaged: {error}.") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RushsimError(f"{folder} does not hold a season: rushsim did not write its {FILE}.")
    if data.get("version") != FORMAT_VERSION:
        found = f"{folder} has format version {data.get('version')}"
        raise RushsimError(f"{found}, and this rushsim reads {FORMAT_VERSION}. Upgrade rushsim.")
    try:
        return League.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the league"
        raise RushsimError(f"{path} is damaged: {where}: {first['msg']}.") from None


def write_whole(path: Path, content: bytes | pa.Buffer) -> None:
    """The file is as it was or as it should be, even after a power cut."""
    with writing_to(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
        with (draft := path.with_name(DRAFT)).open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RushsimError(f"Cannot write to {folder}: {error.strerror or error}.") from None


class SeasonFolder:
    """Whoever writes must `lock` it first. The lock ends with `close`, or with the process."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path / LOCK, timeout=0, thread_local=False)

    @property
    def has_league(self) -> bool:
        return os.path.exists(self.path / FILE)  # noqa: PTH110 - Path raises on a long name

    def lock(self) -> None:
        """A lock's file with no league is what a kill leaves while the league is being founded."""
        with writing_to(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
            found = {path.name for path in self.path.iterdir()} - {".DS_Store"}
            is_unfounded = LOCK in found and found <= {LOCK, INPUTS, DRAFT}
            if found and FILE not in found and not is_unfounded:
                raise RushsimError(f"{self.path} holds other files. Choose a new or empty folder.")
            try:
                self._lock.acquire()
            except Timeout:
                cause = "is open in another window or command"
                raise RushsimError(f"The season in {self.path} {cause}.") from None

    def close(self) -> None:
        self._lock.release()

    def found(self, league: League, rules: bytes, playbook: Mapping[str, bytes]) -> None:
        shutil.rmtree(self.path / INPUTS, ignore_errors=True)
        write_whole(self.path / RULES, rules)
        for name, content in playbook.items():
            write_whole(self.path / PLAYBOOK / name, content)
        self.save(league)

    def save(self, league: League) -> None:
        if not self._lock.is_locked:
            raise RushsimError(f"The season in {self.path} is not open for playing.")
        write_whole(self.path / FILE, league.model_dump_json().encode())

    def save_plays(self, game_id: int, plays: pa.Table) -> None:
        """They count only once the league has been saved with that game's score."""
        write_whole(chunk_path(self.path, "plays", game_id), encode(plays))

    def read_plays(self, game_id: int) -> pa.Table:
        return read_columns(self.path, "plays", game_id, None)

    def game_path(self, game_id: int) -> Path:
        """For the run folder of a game that is played in the window."""
        return self.path / "games" / str(game_id)
