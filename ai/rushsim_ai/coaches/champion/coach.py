"""The planner on offense, and a defense that suits the opponent."""

import copy
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

import rushsim
from rushsim_ai.coaches.champion import bait
from rushsim_ai.coaches.champion.calls import by_number, rate_calls, special_calls
from rushsim_ai.coaches.counter_switch import CounterSwitch
from rushsim_ai.coaches.planner import Planner
from rushsim_ai.coaches.planner.coach import Rollouts, affordable
from rushsim_ai.recognizer import Recognizer, train_recognizer
from rushsim_ai.toolkit.pairs import Array
from rushsim_ai.toolkit.yardstick import yardstick

COUNTER_TICK = 3
CHECK_TICK = 9  # by then an offense that switched is seen to be running something else
SWITCHY = 0.3  # the share of such plays from which he treats it as a reader
MEMORY = 0.85  # a play's weight beside the next one's

# Training at an effort of 1, in simulated plays.
PLANS, COUNTERS, TRAPS, CALLS = 16_000, 900, 25_000, 12_000


class Offense(NamedTuple):
    planner: Planner
    calls: Array  # shares, by number in the book


class Defense(NamedTuple):
    counter: CounterSwitch
    calls: Array
    traps: bait.Traps
    checker: Recognizer


class Staff(NamedTuple):
    """A side is None if he was not trained for it."""

    values: rushsim.Values
    offense: Offense | None
    defense: Defense | None


class Champion(rushsim.BatchCoach):
    """The planner with mixed calls, and with kicks, tries and time-outs by win probability. On
    defense he counters an offense that runs what it calls, and sets traps for one that reads
    him."""

    wake_at_choices = True

    def __init__(
        self,
        rollouts: Rollouts = 200,
        effort: Annotated[float, Field(gt=0, le=20)] = 1.0,
        go_for_it: Annotated[int, Field(ge=0)] = 0,
        traps: bool = True,
    ) -> None:
        self.rollouts, self.effort, self.go_for_it, self.traps = rollouts, effort, go_for_it, traps
        self.wake_at = sorted(
            {*(self._planner().wake_at or ()), COUNTER_TICK, bait.TICK, CHECK_TICK}
        )

    @property
    def _budget(self) -> int:
        return max(round(PLANS * self.effort), 1)

    def _planner(self) -> Planner:
        return Planner(self.rollouts, self._budget)

    def _counter(self, budget: int = COUNTERS) -> CounterSwitch:
        return CounterSwitch(COUNTER_TICK, budget, situational=False, watch=False)

    def train(self, scout: rushsim.Scout) -> rushsim.Model:
        arrays, prices = dict(rushsim.learn_values(scout, quick=True).arrays), yardstick(scout)
        counters, traps, calls = (
            affordable(scout, plays * self.effort) for plays in (COUNTERS, TRAPS, CALLS)
        )
        planner = Planner(100, self._budget, track=False, read=False)
        for side in scout.sides:
            coach = planner if side == "offense" else self._counter(counters)
            arrays |= coach.train(scout)
            coach.model = coach.load(arrays, scout.book, scout.team)
            if side == "offense":
                coach.model = coach.model._replace(values=prices)
            arrays[f"{side} plays"] = np.array(scout.plays(side))
            settings = self.effort, scout.quick
            arrays[f"{side} calls"] = rate_calls(scout, prices, side, coach, calls, settings)
        if "defense" in scout.sides:
            arrays |= train_recognizer(scout, "defense", CHECK_TICK)
            arrays |= bait.train_bait(scout, prices, traps, self._budget)
        return arrays

    def load(self, arrays: rushsim.Model, book: rushsim.CompiledBook, team: int) -> Staff:
        def calls(side: str) -> Array:
            return by_number(book, team, arrays[f"{side} plays"], arrays[f"{side} calls"])

        offense = defense = None
        if "offense calls" in arrays:
            offense = Offense(self._planner(), calls("offense"))
            offense.planner.model = offense.planner.load(arrays, book, team)
        if "defense calls" in arrays:
            checker = Recognizer(arrays, book, team, "defense", CHECK_TICK)
            traps = bait.load_traps(arrays, book, team)
            defense = Defense(self._counter(), calls("defense"), traps, checker)
            defense.counter.model = defense.counter.load(arrays, book, team)
        return Staff(rushsim.Values(arrays, book), offense, defense)

    def begin(self, size: int) -> None:
        self.switchiness = np.zeros(size)  # of the opposing offense, lately
        if self.model.offense:
            self.planner = copy.copy(self.model.offense.planner)  # its memory is not the model's
            self.planner.begin(size)
        if self.model.defense:
            self.counter = copy.copy(self.model.defense.counter)
            self.counter.begin(size)

    def new_games(self, slots: Array) -> None:
        self.switchiness[slots] = 0.0

    def _faces_a_reader(self, views: rushsim.Views) -> Array:
        faces: Array = self.traps & (self.switchiness[views.slots] > SWITCHY)
        return faces

    def call_play(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        values, offense, defense = self.model
        if offense and len(rows := np.flatnonzero(views.on_offense)):
            specials = special_calls(values, views[rows], self.go_for_it)
            orders[rows].call(
                np.where(specials < 0, views.rng[rows].choice(offense.calls), specials)
            )
        is_scrimmage = views.unit == rushsim.Unit.SCRIMMAGE.value
        if defense and len(rows := np.flatnonzero(~views.on_offense & is_scrimmage)):
            is_reader = self._faces_a_reader(views)[rows, None]
            shares = np.where(is_reader, defense.traps.calls, defense.calls)
            orders[rows].call(views.rng[rows].choice(shares))

    def manage_clock(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        self.model.values.manage_clock(views, orders)

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        _, offense, defense = self.model
        if offense and len(rows := np.flatnonzero(views.on_offense)):
            self.planner.adjust(views[rows], orders[rows])
        if not defense:
            return
        is_on = ~views.on_offense & (defense.traps.pairs.of(views) >= 0)
        is_reader = self._faces_a_reader(views)
        if len(rows := np.flatnonzero(is_on & ~is_reader & (views.tick == COUNTER_TICK))):
            self.counter.adjust(views[rows], orders[rows])
        if len(rows := np.flatnonzero(is_on & is_reader & (views.tick == bait.TICK))):
            played = defense.traps.spring(views[rows])
            orders[rows].switch(played)
            ids = views.book.ids
            orders[rows].note([f"They read us: play {ids[each]}" for each in played.tolist()])
        if len(rows := np.flatnonzero(is_on & (views.tick == CHECK_TICK))):
            self._check(defense, views[rows])

    def _check(self, defense: Defense, views: rushsim.Views) -> None:
        """Note whether the offense is still running the play that it began."""
        first, now = defense.counter.read(views), defense.checker.read(views)
        has_switched = (first.recognized != now.recognized) | (now.strangeness > 1)
        lately = self.switchiness[views.slots]
        self.switchiness[views.slots] = MEMORY * lately + (1 - MEMORY) * has_switched
