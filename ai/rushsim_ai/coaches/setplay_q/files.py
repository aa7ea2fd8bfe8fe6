"""Frozen tables as JSON files."""

import os
import secrets
import shutil
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError

import rushsim
from rushsim_ai.coaches.setplay_q.states import (
    MOST_OPTIONS,
    MOST_STEPS,
    options_of,
    parts_of,
    states_of,
)
from rushsim_ai.toolkit.q_learning import EMPTY, QTable


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Row(_Strict):
    step: Annotated[int, Field(ge=1, lt=MOST_STEPS)]
    from_tick: Annotated[int, Field(ge=0, le=300)]
    open: Annotated[list[Annotated[int, Field(ge=0, lt=MOST_OPTIONS)]], Field(min_length=1)]
    take: Annotated[int, Field(ge=0, lt=MOST_OPTIONS)] | Literal["wait"]
    values: dict[str, float] = Field(default_factory=dict)  # for the reader: only `take` is used

    @property
    def action(self) -> int:
        first, *others = sorted(set(self.open))
        return list(dict.fromkeys([first, "wait", *others, *range(MOST_OPTIONS)])).index(self.take)


class _Setplay(_Strict):
    fingerprint: str
    rows: list[_Row]


class _File(_Strict):
    kind: Literal["setplay-q"]
    version: Literal[1, 2]  # in 1, only an open option could be taken
    against: str
    plays: dict[str, _Setplay]


def _read(path: Path) -> _File:
    try:
        return _File.model_validate_json(path.read_text("utf-8-sig"))
    except OSError as error:
        cause = f"{error.strerror}"
    except UnicodeError:
        cause = "it is not UTF-8 text"
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"{'.'.join(map(str, first['loc']))} {first['msg']}".strip()
    raise rushsim.RushsimError(f"{path} cannot be read as a setplay-q table: {cause}.")


def read_table(path: Path, playbook: rushsim.Playbook) -> rushsim.Model:
    """The rows for those of its plays that the playbook has."""
    plays = {key: play for key, play in _read(path).plays.items() if key in playbook.plays}
    for key, play in plays.items():
        if play.fingerprint != playbook.play(key).fingerprint:
            raise rushsim.RushsimError(
                f"{key} has changed since {path} was saved. Learn the table again, "
                "or take that play out of the file."
            )
    rows = [(place, row) for place, play in enumerate(plays.values()) for row in play.rows]
    if not rows:
        raise rushsim.RushsimError(f"{path} has no row for any play of this playbook.")
    is_open = np.array([np.isin(np.arange(MOST_OPTIONS), row.open) for _, row in rows])
    columns = [(place, row.step, row.from_tick, row.action) for place, row in rows]
    places, steps, ticks, actions = np.array(columns).T
    states, kept = np.unique(states_of(places, steps, ticks, is_open), return_index=True)
    table = EMPTY._replace(states=states, best=actions[kept])
    return table._asdict() | {"ours": np.array(list(plays))}


def _write_whole(path: Path, text: str) -> None:
    """The old file stays until the new one is on the disk."""
    spare = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with spare.open("x", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, spare)
        spare.replace(path)
    finally:
        spare.unlink(missing_ok=True)


def write_table(
    path: Path, arrays: rushsim.Model, playbook: rushsim.Playbook, against: str
) -> None:
    """It replaces an earlier table, but no other file."""
    if path.exists():
        try:
            _read(path)
        except rushsim.RushsimError:
            raise rushsim.RushsimError(f"{path} exists and is no setplay-q table.") from None
    table, ids = QTable.of(arrays), arrays["ours"].tolist()
    plays = {key: _Setplay(fingerprint=playbook.play(key).fingerprint, rows=[]) for key in ids}
    for row, (place, step, tick, is_open) in enumerate(zip(*parts_of(table.states), strict=True)):
        options = options_of(np.arange(table.values.shape[1]), is_open[None]).tolist()
        words = ["wait" if option < 0 else option for option in options]
        tried = np.flatnonzero(table.visits[row])
        line = {
            "step": int(step),
            "from_tick": int(tick),
            "open": np.flatnonzero(is_open).tolist(),
            "take": words[table.best[row]],
            "values": {str(words[k]): round(table.values[row, k], 2) for k in tried},
        }
        plays[ids[place]].rows.append(_Row.model_validate(line))
    file = _File(kind="setplay-q", version=2, against=against, plays=plays)
    try:
        _write_whole(path.resolve(), file.model_dump_json(indent=1) + "\n")
    except OSError as error:
        raise rushsim.RushsimError(f"Cannot write {path}: {error.strerror}.") from None
