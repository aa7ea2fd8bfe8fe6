"""The options that say how a run is played and stored."""

import os
from collections.abc import Mapping
from typing import Any, TypedDict, cast

from rushsim.errors import RushsimError
from rushsim.playbook.names import suggest
from rushsim.training.scout import Progress


class RunOptions(TypedDict, total=False):
    """How to run, as opposed to what. Only `tracking` and `values` change the tables."""

    out: str | os.PathLike[str] | None
    tracking: bool
    values: bool
    csv: bool
    resume: bool
    overwrite: bool
    workers: int | None
    scheduler: Any  # a Dask address, cluster or Client
    progress: Progress | bool | None
    tables: bool  # without `out`, False keeps only the summary


def check_options(options: RunOptions) -> None:
    for name in options.keys() - RunOptions.__annotations__.keys():
        raise TypeError(f"There is no option {name!r}. {suggest(name, RunOptions.__annotations__)}")
    for name in ("csv", "resume", "overwrite", *["tracking"] * (not options.get("tables", True))):
        if options.get(name) and options.get("out") is None:
            raise RushsimError(f"--{name} needs a run folder: give --out DIR.")


def split_keywords(given: Mapping[str, Any]) -> tuple[dict[str, Any], RunOptions]:
    """Those that say what to play, and those that say how."""
    how = {name: value for name, value in given.items() if name in RunOptions.__annotations__}
    settings = {name: v for name, v in given.items() if name not in how and v is not None}
    return settings, cast(RunOptions, how)
