"""The loop of a match: it answers for compiled coaches, and stops only for those in Python."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Annotated

import numpy as np
from numba import types

from rushsim.coach.arrays import Ints, raw
from rushsim.coach.base import HOOK_BY_PHASE, HOOKS
from rushsim.coach.compiled.addresses import SLOTS, Routine, records
from rushsim.coach.compiled.entries import ANSWER, LOOK, Program, answer, entry, glance
from rushsim.coach.compiled.view import JUDGMENTS
from rushsim.coach.game_slots import set_wake
from rushsim.engine.jit import inlined
from rushsim.engine.loop import Wake, _listeners_due, advance
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Phase
from rushsim.engine.model.log import Frame, LogBuffer
from rushsim.engine.model.records import Long, Records, new
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import DEFENSE, NOBODY, OFFENSE
from rushsim.engine.orders import Fault, OrderRecord, give_orders
from rushsim.engine.sight import observe
from rushsim.sim.driver import CoachDriver
from rushsim.sim.pulse import BEATS, SPEAKER, Pulse
from rushsim.sim.simulation import Simulation

STOPS_AT_ONCE = 1 << 14  # and then it returns, so that Python can hear Ctrl-C
_HOOKS = len(HOOKS)

Question = tuple[CoachDriver, int, Ints]  # who is due, at which hook and in which slots


class Station:
    """One coach of a stack, as the loop knows him."""

    team: int
    rank: int  # in his stack
    wakes: Annotated[list[Wake], 2]  # by side
    look: Long  # the address of what shows him a game, or 0 if Python must ask him
    is_due: bool
    decisions: Long  # that he has made inside the loop


class LoopState:
    advance: Long  # these three are addresses
    answer: Long
    give_orders: Long
    teams: int  # mask of those that have coaches
    station: int  # who is being asked, or whose orders were refused; otherwise NOBODY


_ADVANCE = Routine(
    types.bool_,
    *(records(Game), records(Frame, 2), records(Frame), records(LogBuffer), records(Wake)),
    *(records(Book), types.int64),
)
_GIVE = Routine(
    types.UniTuple(types.int64, 2),
    *(records(Game), SLOTS, types.int64, records(OrderRecord), records(Book)),
)
_advance, _look, _answer, _give = _ADVANCE.call, LOOK.call, ANSWER.call, _GIVE.call


@inlined
def _needs_python(game: Game, stations: Records) -> bool:
    """Marks the coaches who are due."""
    found = False
    for k in range(len(stations)):
        station = stations[k]
        wake = station.wakes[game.situation.offense ^ station.team]
        due = game.schedule.waiting & _listeners_due(game, wake)
        station.is_due = due >> station.team & 1 == 1
        found |= station.is_due and not station.look
    return found


@inlined
def _consult(
    games: Records,
    here: Records,
    frames: Records,
    books: Records,
    seeds: Records,
    state: LoopState,
    stations: Records,
    programs: Records,
    views: Records,
    orders: Records,
    pulse: Records,
) -> bool:
    """Ask the compiled coaches who are due in the slot `here`. Returns False at a refusal."""
    first = 0
    for k in range(len(stations)):
        station, view = stations[k], views[k : k + 1]
        if station.is_due:
            _look(station.look, (games, here, station.team, view, books))
            state.station, pulse[SPEAKER] = k, station.team
            pulse[BEATS] += 1
            own = programs[k : k + 1], orders[k : k + 1]
            _answer(state.answer, (view, here, seeds, frames, books, *own))
            state.station = pulse[SPEAKER] = NOBODY
            station.decisions += 1
        if k + 1 < len(stations) and stations[k + 1].rank == station.rank:
            continue  # both teams look before either speaks
        for j in range(first, k + 1):
            given = games, here, stations[j].team, orders[j : j + 1], books
            if stations[j].is_due and _give(state.give_orders, given)[1] != Fault.NONE:
                state.station = j
                return False
        first = k + 1
    return True


@entry
def run_games(
    games: Records,
    frames: Records,
    film: Records,
    logs: Records,
    wakes: Records,
    books: Records,
    heard: int,
    seeds: Records,
    states: Records,
    stations: Records,
    programs: Records,
    views: Records,
    orders: Records,
    here: Records,
    pulse: Records,
    asked: Records,
    counts: Records,
) -> bool:
    """The engine's `advance`, going on through the stops at which no coach in Python is due.

    Where one is, every coach who is due gets the slot in `asked[station, hook]`.
    """
    state, stops = states[0], 0
    for k in range(len(stations)):
        for hook in range(_HOOKS):
            counts[k, hook] = 0
    for slot in range(len(games)):
        games[slot].schedule.waiting &= ~heard
    for slot in range(len(games)):
        game, here[0] = games[slot], slot
        while game.situation.phase != Phase.OVER:
            if game.schedule.waiting & state.teams:
                if _needs_python(game, stations):
                    hook = HOOK_BY_PHASE[game.situation.phase]
                    for k in range(len(stations)):
                        asked[k, hook, counts[k, hook]] = slot
                        counts[k, hook] += stations[k].is_due
                    break
                tables = state, stations, programs, views, orders, pulse
                if not _consult(games, here, frames, books, seeds, *tables):
                    return False
                game.schedule.waiting &= ~state.teams
                stops += 1
            if game.schedule.waiting:
                break
            alone = games[slot : slot + 1], frames[slot : slot + 1], film, logs, wakes, books, 0
            if stops > STOPS_AT_ONCE or _advance(state.advance, alone):
                return True
    return False


@cache
def _addresses(has_compiled: bool) -> tuple[int, int, int]:
    answers = ANSWER.address_of(answer) if has_compiled else 0
    return _ADVANCE.address_of(advance), answers, _GIVE.address_of(give_orders)


class MatchLoop:
    """Runs a simulation for some coaches, who stand in the order in which they are asked."""

    def __init__(
        self, drivers: Sequence[CoachDriver], size: int, pulse: Pulse | None, timed: bool
    ) -> None:
        count = len(drivers)
        self._drivers = drivers
        self._states, self._stations = new(LoopState), new(Station, count)
        self._programs, state = new(Program, count), self._states[0]
        for k, (driver, station) in enumerate(zip(drivers, self._stations, strict=True)):
            station["team"], station["rank"] = driver.team, driver.rank
            for side in (OFFENSE, DEFENSE):
                set_wake(station["wakes"][side : side + 1], driver.team, **driver.wishes(side))
            if (program := driver.compile()) is not None and not timed:
                raw(self._programs)[k] = raw(program)[0]
                is_judging = program["groups"][0] & JUDGMENTS
                station["look"] = LOOK.address_of(observe if is_judging else glance)
            state["teams"] |= 1 << driver.team
        is_answering = bool(self._stations["look"].any())
        state["advance"], state["answer"], state["give_orders"] = _addresses(is_answering)
        self._orders, self._here = new(OrderRecord, count), np.zeros(1, np.int64)
        self._asked = np.zeros((count, len(HOOKS), size), np.int64)
        self._counts = np.zeros((count, len(HOOKS)), np.int64)
        counters = np.zeros(2, np.int64) if pulse is None else np.asarray(pulse.counters)
        self._tables = (
            *(self._states, self._stations, self._programs, new(Game, count)),
            *(self._orders, self._here, counters, self._asked, self._counts),
        )
        self._station = self._states["station"]

    def advance(
        self, simulation: Simulation, heard: Sequence[int], on_call: Callable[[int], object]
    ) -> list[Question]:
        """Run the games until Python is needed, and return who is due there, in their order."""
        self._station[0], cause = NOBODY, None
        try:
            simulation.advance(*heard, loop=run_games, more=(simulation.coach_seeds, *self._tables))
        except Exception as error:
            if self._station[0] == NOBODY:
                raise
            cause = error
        if (k := self._station[0]) != NOBODY:
            on_call(self._drivers[k].team)
            self._drivers[k].fail(simulation, self._here.copy(), cause or self._orders[k : k + 1])
        return [
            (self._drivers[k], hook, self._asked[k, hook, :count].copy())
            for k, counts in enumerate(self._counts.tolist())
            for hook, count in enumerate(counts)
            if count
        ]

    def count_decisions(self) -> None:
        """Add those that were made inside the loop to the drivers' own counts."""
        for driver, station in zip(self._drivers, self._stations, strict=True):
            driver.decisions += int(station["decisions"])
            station["decisions"] = 0
