"""Small files of the window's own, each a model with a version."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from rushsim.errors import RushsimError
from rushsim.season.folder import write_whole

M = TypeVar("M", bound=BaseModel)


def parse(model: type[M], path: Path, content: bytes) -> M:
    try:
        return model.model_validate(json.loads(content))
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "its text"
        raise RushsimError(
            f"{path} is damaged or from a newer rushsim: {where}: {first['msg']}."
        ) from None
    except (ValueError, RecursionError) as error:
        raise RushsimError(f"{path} is damaged: {error}.") from None


def read_stored(model: type[M], path: Path) -> M:
    """The model's defaults, if there is no such file yet."""
    try:
        return parse(model, path, path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return model()
    except OSError as error:
        raise RushsimError(f"Cannot read {path}: {error.strerror}.") from None


def write_stored(value: BaseModel, path: Path) -> None:
    """Whole or not at all, and never over a file that cannot be read, such as a newer one."""
    read_stored(type(value), path)
    write_whole(path, value.model_dump_json(indent=1).encode())
