"""Search for a new play, and if asked a new formation, from nothing."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from math import ceil, isfinite
from pathlib import Path
from typing import Any

import numpy as np

from rushsim.engine.model.codes import PlayType, Unit
from rushsim.engine.model.units import DEFENSE, OFFENSE
from rushsim.errors import RushsimError
from rushsim.lab.design.blueprints import Blueprint
from rushsim.lab.design.defenses import defensive_play
from rushsim.lab.design.matchups import TURNOVER_YARDS, Conditions, Contrast, Matchups
from rushsim.lab.design.offenses import passing_play, running_play
from rushsim.lab.design.optimizer import Optimizer, Trial, check_budget
from rushsim.playbook import Formation, Play, Playbook, Rules, load_playbook, load_rules
from rushsim.playbook.compile.compiler import Place
from rushsim.playbook.editing.saving import open_folder, save_files
from rushsim.playbook.editing.sketch import Sketch
from rushsim.playbook.editing.starters import clean_name
from rushsim.playbook.editing.writing import new_file
from rushsim.playbook.files.locations import user_path
from rushsim.playbook.model.formations import SIDE_NAMES
from rushsim.playbook.names import plain, quoted, suggest
from rushsim.playbook.plans.scope import Library
from rushsim.runs.execution.progress import reporting
from rushsim.training.scout import Progress

BUDGET = 1_000_000  # plays simulated in the search
KINDS = {"pass": passing_play, "run": running_play, "defense": defensive_play}
TAG = "invented"  # also the name of a play that is given none
FRESH_SHARE = 0.025  # of the budget: the fresh plays for the new play, and for its rival


@dataclass(frozen=True, eq=False)
class Invention(Contrast):
    """The best play found (`after`) and its rival (`before`), on dice that no search saw."""

    play: Play
    rival: Play  # the best of its kind that the playbook had
    opponents: list[Play]  # in the order of the outcomes' rows
    files: dict[str, bytes]  # by their names in a playbook
    playbook: Playbook  # with the new files

    @property
    def summary(self) -> dict[str, Any]:
        return {
            "play": self.play.id,
            "rival": self.rival.id,
            "plays": self.after.yards.size,
            "yards_per_play": self.after.mean_yards._asdict(),
            "turnover_rate": self.after.turnover_rate._asdict(),
            "rival_yards_per_play": self.before.mean_yards._asdict(),
            "rival_turnover_rate": self.before.turnover_rate._asdict(),
            "turnover_yards": self.turnover_yards,
            "gain": self.gain._asdict(),
            "confirmed": self.is_confirmed,
            "files": {name: content.decode() for name, content in self.files.items()},
        }

    def save(self, folder: str | os.PathLike[str]) -> list[Path]:
        """Add the files to a playbook folder. A name that is taken there is refused."""
        place = user_path(folder)
        is_new_formation = len(self.files) > 1
        _refuse_if_taken(open_folder(place), self.play.id, is_new_formation)
        save_files(place, self.files, {})
        return [place / name for name in self.files]

    def __str__(self) -> str:
        verdict = "" if self.is_confirmed else "\nThat is no clear gain."
        return f"From {self.rival.id} to {self.play.id}.\n{super().__str__()}{verdict}"


def _refuse_if_taken(book: Playbook, play_id: str, is_new_formation: bool) -> None:
    formation = play_id.partition("/")[0]
    if is_new_formation and formation in book.formations:
        raise RushsimError(f"There is already a formation {formation}.")
    if play_id in book.plays:
        raise RushsimError(f"There is already a play {play_id}.")


def _formation(book: Playbook, name: str, side: int) -> Formation:
    fitting = {
        key: each
        for key, each in book.formations.items()
        if each.side == side and each.unit == Unit.SCRIMMAGE
    }
    if plain(name) not in fitting:
        cause = f"The {SIDE_NAMES[side]} has no scrimmage formation {quoted(name)}."
        raise RushsimError(f"{cause} {suggest(name, fitting)}")
    return fitting[plain(name)]


def _play_id(book: Playbook, formation: str, name: str | None) -> str:
    if name is not None:
        return f"{formation}/{clean_name(plain(name).removeprefix(f'{formation}/'))}"
    ids = (f"{formation}/{TAG}{f'-{k}' if k > 1 else ''}" for k in count(1))
    return next(each for each in ids if each not in book.plays)


def _rivals(book: Playbook, kind: str, side: int, formation: Formation | None) -> list[Play]:
    """The plays of that kind in that formation, or as near to that as the book has."""
    plays = [book.plays[key] for key in book.select("*", side)]
    plays = [each for each in plays if (each.kind == PlayType.PASS) == (kind == "pass")] or plays
    return [each for each in plays if each.lineup == formation] or plays


def _files(found: Blueprint, play_id: str, side: int, is_new_formation: bool) -> dict[str, bytes]:
    tree = found.tree | {"tags": [*found.tree["tags"], TAG]}
    files = {f"{SIDE_NAMES[side]}/{play_id}.yaml": new_file(tree)}
    if not is_new_formation:
        return files
    positions = [stance.position for stance in found.stances]
    personnel = ", ".join(f"{positions.count(each)} {each}" for each in dict.fromkeys(positions))
    lineup = {"description": f"Invented, with {personnel}", "side": SIDE_NAMES[side]}
    name = f"formations/{play_id.partition('/')[0]}.yaml"
    return {name: new_file(lineup | found.lineup_tree)} | files


def invent(
    kind: str,
    formation: str | None = None,
    *,
    new_formation: str | None = None,
    name: str | None = None,
    against: str = "*",
    budget: int = BUDGET,
    seed: int = 0,
    workers: int | None = None,
    turnover_yards: float = TURNOVER_YARDS,
    playbook: Playbook | Place = None,
    rules: Rules | Place = None,
    tuning: Mapping[str, float] | None = None,
    progress: Progress | bool | None = None,
) -> Invention:
    """Search for a "pass", "run" or "defense" with about `budget` plays. Nothing is saved.

    Give the `formation` to play it from, or the name of a `new_formation` to invent with it.
    """
    if plain(kind) not in KINDS:
        raise RushsimError(f"{quoted(kind)} is not a kind of play. {suggest(kind, KINDS)}")
    if (formation is None) == (new_formation is None):
        raise RushsimError("Give either a formation or the name of a new formation to invent.")
    if workers is not None and workers < 1:
        raise RushsimError(f"A search needs at least 1 worker, not {workers}.")
    if not isfinite(turnover_yards) or turnover_yards < 0:
        raise RushsimError(f"A turnover costs 0 yards or more, not {turnover_yards}.")
    check_budget(budget)
    kind, book = plain(kind), load_playbook(playbook)
    side = DEFENSE if kind == "defense" else OFFENSE
    lineup = None if formation is None else _formation(book, formation, side)
    play_id = _play_id(book, lineup.name if lineup else clean_name(new_formation or ""), name)
    _refuse_if_taken(book, play_id, lineup is None)
    opponents = [book.plays[key] for key in book.select(against, 1 - side)]
    if kicks := [each.id for each in opponents if each.unit != Unit.SCRIMMAGE]:
        raise RushsimError(f"{kicks[0]} is a special play, which yards gained do not measure.")
    rivals, library = _rivals(book, kind, side, lineup), Library(book.routes, book.zones)
    conditions = Conditions(load_rules(rules), tuning, workers or os.cpu_count() or 1)
    model = replace(rivals[0], id=f"{TAG}*")  # the dice depend on the id, so no name changes them

    def trial_of(plays: Sequence[Play]) -> Trial:
        return partial(Matchups(plays, opponents, conditions).scores, seed, turnover_yards)

    def prepare(designs: Sequence[Blueprint]) -> Trial:
        return trial_of([Sketch(model, library, d.tree, d.lineup_tree).checked() for d in designs])

    with reporting(progress) as report:
        optimizer = Optimizer(prepare, len(opponents), seed)
        found = optimizer.search(partial(KINDS[kind], lineup), budget, report)
    files = _files(found, play_id, side, lineup is None)
    book, fresh = book.with_files(files), min(budget, BUDGET) * FRESH_SHARE
    scores = Optimizer(trial_of, len(opponents), seed).scores(rivals, fresh / len(rivals))
    play, rival = book.plays[play_id], rivals[int(np.argmax(scores))]
    reps = range(ceil(fresh / len(opponents)))
    before, after = Matchups([rival, play], opponents, conditions).play([0, 1], reps, seed)
    return Invention(side, before, after, turnover_yards, play, rival, opponents, files, book)
