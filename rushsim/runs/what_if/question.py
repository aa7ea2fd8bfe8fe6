"""What is to be different about a play, and the run that answers it."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

import numpy as np
import pyarrow as pa

from rushsim.coach.arrays import Ints, joined, waves
from rushsim.coach.loading.prepared import CoachSpec, PreparedCoach
from rushsim.coach.seeds import mix
from rushsim.engine.model.log import EventRow, Frame, PlayRow
from rushsim.engine.model.units import AWAY, HOME
from rushsim.playbook import CompiledBook
from rushsim.playbook.files.locations import user_path
from rushsim.runs.execution.batch import Batch
from rushsim.runs.execution.chunk_plan import MOST_TRACKED
from rushsim.runs.execution.workers import cores
from rushsim.runs.requests.changes import book_of
from rushsim.runs.requests.options import RunOptions, check_options
from rushsim.runs.requests.request import whole_number
from rushsim.runs.run import Run
from rushsim.runs.storage.folder import encode
from rushsim.runs.storage.inputs import InputFiles
from rushsim.runs.storage.manifest import new_manifest
from rushsim.runs.storage.space import check_space
from rushsim.runs.storage.writer import FolderWriter, existing_run, place_for
from rushsim.runs.stored_game import WHAT_IF, StoredGame
from rushsim.runs.tables.columns import numbers
from rushsim.runs.tables.lineups import SIDES, TEAMS
from rushsim.runs.tables.log_tables import tables_of
from rushsim.runs.tables.totals import Totals, totals_of
from rushsim.runs.what_if.fork import Calls, Fork
from rushsim.runs.what_if.players import PlayerChanges, Ratings, Stances
from rushsim.sim.driver import Post, check_woken
from rushsim.sim.simulation import Log
from rushsim.sim.starts import game_starts
from rushsim.training.scout import Scout

MOST_REPS = 100_000
TRACKED_REPS = 1000  # up to which tracking is kept unasked
Tables = dict[str, pa.Table]


@dataclass(frozen=True)
class WhatIf:
    """Pairs are by side. With `reps` None, the play keeps its own dice."""

    calls: Calls
    coaches: tuple[CoachSpec, CoachSpec]
    ratings: Ratings
    stances: Stances
    tick: int
    reps: int | None
    seed: int

    def answer(self, stored: StoredGame, row: Mapping[str, Any], options: RunOptions) -> Run:
        """`options` may have out, overwrite, tracking and values."""
        tick = whole_number("tick", self.tick, 0, row["ticks"] - 1)
        reps = 1 if self.reps is None else whole_number("reps", self.reps, 1, MOST_REPS)
        seed = whole_number("seed", self.seed, 0, 2**63 - 1)
        check_options(options)
        if (out := options.get("out")) is not None:  # refuse now, and not after the training
            existing_run(user_path(out), False, bool(options.get("overwrite")))
        options = {"tracking": reps <= TRACKED_REPS, **options}

        fork, coaches = self._fork(stored, row, tick)
        fork.begin(self.calls)  # to see who lines up
        changes = PlayerChanges(fork, self.ratings, self.stances)
        batch = replace(stored.batch, setup=changes.applied_to(stored.batch.setup), coaches=coaches)
        own_dice = mix(seed, fork.games["seed"][0], row["play_id"])
        dice = game_starts(stored.book, np.arange(reps), own_dice)
        fork.widen(reps, film=options["tracking"])
        fork.change_book(stored.book if batch.setup is stored.batch.setup else book_of(batch.setup))

        def play(some: Ints) -> Iterator[Log]:
            for lanes in waves(some, len(fork.games)):
                fork.begin(self.calls, None if self.reps is None else dice[lanes])
                changes.apply_on_the_field(fork)
                yield fork.finish()
                if stored.progress:
                    stored.progress("Playing it again", int(lanes[-1]) + 1, reps)

        settings = {
            "command": WHAT_IF,
            "tracking": bool(options["tracking"]),
            **({"values": True} if options.get("values") else {}),
            "run_id": stored.run.manifest.get("id"),
            **{name: row[name] for name in ("game_id", "play_id")},
            **dict(zip(SIDES, self.calls, strict=True)),
            **{f"{SIDES[k]}_ai": coaches[fork.offense ^ k].name for k in range(len(SIDES))},
            **changes.as_json(),
            **{"tick": tick, "reps": self.reps and reps, "seed": seed},
        }
        return _run_of(
            stored, batch, settings, reps, _chunks(stored, fork.book, play, reps, options), options
        )

    def _fork(
        self, stored: StoredGame, row: Mapping[str, Any], tick: int
    ) -> tuple[Fork, tuple[PreparedCoach, PreparedCoach]]:
        """The game at that moment, and the coaches who are in charge from there."""
        offense, new = TEAMS.index(row["posteam"]), {}
        for side, spec in enumerate(self.coaches):
            if spec is not None:
                new[offense ^ side] = coach = stored.prepared(spec, offense ^ side)
                is_calling = stored.batch.is_games and not tick and self.calls[side] is None
                check_woken(Post(coach, [SIDES[side]], is_calling, clock=False))
        # A coach who is replaced before he has said a word need not be found.
        unneeded = new if row["play_id"] == 1 and not tick and not stored.batch.series else {}
        home, away = (
            PreparedCoach() if team in unneeded else stored.coach(team) for team in (HOME, AWAY)
        )
        fork = Fork(stored, (home, away), row)
        if tick:
            fork.move_to(tick)
        if not unneeded:
            fork.check()
        old = home, away
        if new := {k: each for k, each in new.items() if each.fingerprint != old[k].fingerprint}:
            fork.hand_over(new)
        return fork, (new.get(HOME, home), new.get(AWAY, away))


def _as_single_plays(logs: Iterable[Log]) -> Log:
    """One log, in which each rep is a game of one play."""
    plays, events, film, notes = zip(*logs, strict=True)
    said = [replace(each, play_id=np.ones_like(each.play_id)) for each in chain(*notes)]
    log = Log(joined(PlayRow, plays), joined(EventRow, events), joined(Frame, film), said)
    log.plays["situation"]["play_id"] = log.events["play_id"] = 1
    log.plays["situation"]["one_play"] = True
    return log


def _chunks(
    stored: StoredGame,
    book: CompiledBook,
    play: Callable[[Ints], Iterator[Log]],
    reps: int,
    options: RunOptions,
) -> Iterator[Tables]:
    values = None
    if options.get("values"):
        from rushsim.runs.tables.value_columns import with_values_of_log
        from rushsim.values.learning import learn_values

        values = learn_values(Scout(stored.book, workers=cores(), report=stored.progress)).arrays
    for some in waves(np.arange(reps), MOST_TRACKED):
        log = _as_single_plays(play(some))
        tables = tables_of(log, book, tracking=options["tracking"])
        plays = tables["plays"].add_column(1, "rep", [numbers(some)])
        tables["plays"] = with_values_of_log(plays, log.plays, values, book) if values else plays
        yield tables


def _run_of(
    stored: StoredGame,
    batch: Batch,
    settings: dict[str, Any],
    reps: int,
    chunks: Iterator[Tables],
    options: RunOptions,
) -> Run:
    inputs, count = InputFiles(), -(-reps // MOST_TRACKED)
    described = {"first_game_id": 0, "labels": {}, "request": stored.described["request"]}
    described |= inputs.describe(batch.setup, batch.coaches)
    manifest = new_manifest(settings, [described]) | {"chunks": count}
    kept, totals, folder, began = [], Totals(), None, time.perf_counter()
    with ExitStack() as stack:
        if (out := options.get("out")) is not None:
            overwrite = bool(options.get("overwrite"))
            check_space(place_for(user_path(out), manifest, False, overwrite), reps, count, options)
            folder = stack.enter_context(
                FolderWriter(out, manifest, inputs.files, overwrite=overwrite)
            )
            manifest["id"] = folder.run_id
        for number, tables in enumerate(chunks):
            totals.add(totals_of(tables))
            if folder:
                folder.commit(number, {name: encode(rows) for name, rows in tables.items()})
            else:
                kept.append(tables)
        if folder:
            folder.finish()
    timing = {"seconds": time.perf_counter() - began}
    return Run(manifest, folder.path if folder else None, kept, [batch], totals, timing)
