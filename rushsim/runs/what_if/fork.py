"""A game held at one moment, from which a play is run to its whistle any number of times."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from rushsim.coach.game_slots import WATCHER
from rushsim.coach.loading.prepared import PreparedCoach
from rushsim.coach.notes import Notes
from rushsim.coach.orders import Orders
from rushsim.engine.model.codes import Phase
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import AWAY, DEFENSE, HOME, NOBODY, OFFENSE
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook
from rushsim.runs.execution.batch import Coaches
from rushsim.runs.stored_game import StoredGame, check_repeated
from rushsim.runs.tables.lineups import SIDES, TEAMS
from rushsim.runs.tables.plays import plays_table
from rushsim.sim.match import Match, MatchSnapshot
from rushsim.sim.simulation import Log
from rushsim.sim.starts import Starts

Calls = tuple[str | None, str | None]  # by side; None leaves it as it was
LANES = 240
_EVERYBODY = HOME, AWAY, WATCHER


class _Held(NamedTuple):
    snapshot: MatchSnapshot
    notes: list[Notes]  # that coaches have made on this play so far


class Fork:
    """It holds the game before the offense's call, or at a later `tick` before any coach speaks."""

    def __init__(self, stored: StoredGame, coaches: Coaches, row: Mapping[str, Any]) -> None:
        self._row, self._coaches, self._is_game = row, coaches, stored.batch.is_games
        self.book, self.offense, self.tick = stored.book, TEAMS.index(row["posteam"]), 0
        self._newcomers: list[int] = []
        self._match = match = Match(self.book, *coaches, 1, film=True)
        self._starts = starts = stored.starts()
        starts.records["called"] = NOBODY  # so that a single play also stops for its calls
        match.simulation.listen(WATCHER, whistle=True)
        match.start(starts)
        if stored.batch.series:
            batch, earlier = replace(stored.batch, coaches=coaches), Match(self.book, *coaches, 1)
            batch.series_before(earlier, stored.number, stored.first_id).recall(match)
        for _ in range(row["play_id"] - 1):
            match.step(WATCHER)
        match.take_log()
        self._listen()
        match.simulation.advance(WATCHER)
        self._go_to(Phase.OFFENSE_CALL)
        self._hold()

    @property
    def games(self) -> Records:
        """By lane. Up to the line-up or the tick they differ only in their dice."""
        return self._match.simulation.games

    @property
    def frames(self) -> Records:
        """Of that moment, by lane."""
        return self._match.simulation.frames[:, self.tick]

    def _listen(self) -> None:
        """The game stops wherever a coach could speak, so it never runs past the moment."""
        ticks = range(self.tick + 1)
        self._match.simulation.listen(WATCHER, calls=True, ticks=ticks, whistle=True, huddle=True)

    def _go_to(self, phase: Phase) -> None:
        situation = self.games["situation"][0]
        while (situation["phase"], situation["tick"]) != (phase, self.tick):
            if situation["phase"] == Phase.OVER or situation["play_id"] != self._row["play_id"]:
                check_repeated(self._row, [])
            self._match.step()
            self._match.simulation.advance(WATCHER)

    def _hold(self) -> None:
        self._held = _Held(self._match.snapshot(), list(self._match.simulation.notes))

    def move_to(self, tick: int) -> None:
        """Hold the game at that tick instead."""
        self.begin()
        self.tick = tick
        self._listen()
        self._go_to(Phase.LIVE)
        self._hold()

    def check(self) -> None:
        """Refuse a play that does not come out as it is stored."""
        self.begin()
        log = self.finish()
        check_repeated(self._row, plays_table(log.plays, log.events, self.book).to_pylist())

    def hand_over(self, coaches: Mapping[int, PreparedCoach]) -> None:
        """Those teams get new coaches. The other keeps his, and all that he remembers."""
        home, away = (coaches.get(team, self._coaches[team]) for team in (HOME, AWAY))
        self._newcomers, held = list(coaches), self._held.snapshot
        self._match = Match(self.book, home, away, 1, film=True)
        self._match.start(self._starts)
        self._listen()
        drivers = [each for each in held.drivers if each.team not in coaches]
        drivers += [each for each in self._match.snapshot().drivers if each.team in coaches]
        drivers.sort(key=lambda driver: driver.team)
        self._held = self._held._replace(snapshot=held._replace(drivers=drivers))

    def widen(self, reps: int, film: bool) -> None:
        """Play many reps at once, unless a coach's memory has to be put back for each."""
        if self._match.coached or reps == 1:
            return
        snapshot, lanes = self._held.snapshot, min(reps, LANES)
        self._match = Match(self.book, None, None, lanes, frames=True, film=film)
        self._listen()
        wide = snapshot.simulation.repeated(lanes)
        self._held = self._held._replace(snapshot=snapshot._replace(simulation=wide))

    def change_book(self, book: CompiledBook) -> None:
        """One with the same plays. Coaches keep the models that they have."""
        self.book = self._match.simulation.book = book

    def begin(self, calls: Calls = (None, None), dice: Starts | None = None) -> None:
        """Go back to the moment, make those calls, and wait at the line-up or the tick.

        Each of `dice` gives a lane its seeds and its game_id. Without any, it is game 0.
        """
        simulation = self._match.simulation
        ids = dice.records["game_id"] if dice else np.zeros(1, np.int64)
        self._match.restore(self._held.snapshot)
        simulation.abandon(np.arange(len(ids), simulation.size))
        games = self.games[: len(ids)]
        games["game_id"] = ids
        simulation.notes = [
            replace(notes, game_id=game_id)
            for game_id in ids[:, None]
            for notes in self._held.notes
        ]
        for team in self._newcomers if self._match.coached else ():
            if self.tick or team == self.offense:  # the game may have stopped for nobody of his
                games["schedule"]["waiting"] |= 1 << team
        if self.tick:
            self._switch(OFFENSE, calls[OFFENSE], len(ids))
            self._switch(DEFENSE, calls[DEFENSE], len(ids))
        else:
            self._call(OFFENSE, calls[OFFENSE], dice)
            simulation.advance(*_EVERYBODY)
            self._call(DEFENSE, calls[DEFENSE], dice)
        if dice:
            games["seed"] = games["rolls"]["dice"] = dice.records["seed"]
            simulation.coach_seeds[: len(ids)] = dice.coach_seeds
        if not self.tick:
            simulation.advance(*_EVERYBODY)

    def _switch(self, side: int, play_id: str | None, lanes: int) -> None:
        if play_id is not None:
            orders = Orders(self._match.simulation.views(self.offense ^ side, np.arange(lanes)))
            orders.switch(play_id)
            self._match.simulation.give(orders)

    def _call(self, side: int, play_id: str | None, dice: Starts | None) -> None:
        """The stored call stands, unless a new coach makes one or another unit has come on."""
        book, simulation, team = self.book, self._match.simulation, self.offense ^ side
        called = self.games["calls"]["called"]
        if play_id is not None:
            number = book.number(play_id, team)
            if not simulation.views(team, [0]).legal_calls[0, number]:
                raise RushsimError(f"The {SIDES[side]} cannot call {play_id} on this down.")
            called[:, side] = number
            return
        was = [book.number(self._row[f"{SIDES[k]}_play"], self.offense ^ k) for k in range(2)]
        stands = (
            side == OFFENSE or book.plays[called[0, OFFENSE]].unit == book.plays[was[OFFENSE]].unit
        )
        is_open = team in self._newcomers or not stands
        if is_open and dice:
            simulation.coach_seeds[0, team] = dice.coach_seeds[0, team]
        if self._is_game or not stands:
            self._match.step()  # even a coach whose call is known may want to remember it
        if stands and (not is_open or called[0, side] == NOBODY):
            called[:, side] = was[side]

    def finish(self) -> Log:
        """Play on to the whistle."""
        self._match.step()
        self._match.step(*_EVERYBODY)
        return self._match.take_log()
