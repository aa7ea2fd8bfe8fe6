"""`adaptive`'s calls, the planner on offense, and a defense that suits the opponent."""

import copy
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

import rushsim
from rushsim_ai.coaches.adaptive import SIDES, Adaptive
from rushsim_ai.coaches.champion import bait
from rushsim_ai.coaches.champion.calls import call_table, leaned
from rushsim_ai.coaches.counter_switch import CounterSwitch
from rushsim_ai.coaches.planner import Planner
from rushsim_ai.coaches.planner.coach import LABEL as PLANS_LABEL
from rushsim_ai.coaches.planner.coach import Rollouts
from rushsim_ai.coaches.planner.repairs import OPEN_FIELD
from rushsim_ai.recognizer import WATCH, Reading, Recognizer
from rushsim_ai.toolkit.drills import affordable, is_scrimmage
from rushsim_ai.toolkit.pairs import Array, LearnedPairs, matchups_of, pairs_of
from rushsim_ai.toolkit.switching import ANSWERS

DEFENSE = SIDES.index("defense")
SWITCHY = 0.3  # the share of plays that an offense must change for him to treat it as a reader
MEMORY = 0.85  # a play's weight beside the next one's
YARD = 0.08  # its usual worth in points

# Training at an effort of 1, in simulated plays: for each defense of a pair, matchup and pair.
PLANS, COUNTERS, TRAPS = 16_000, 900, 20_000
QUICK_COUNTERS, QUICK_TRAPS = 45_000, 16_000  # in all, when somebody is waiting


class Offense(NamedTuple):
    planner: Planner
    calls: Array  # [our call, theirs]: its worth in points, once he has adjusted it


class Defense(NamedTuple):
    counter: CounterSwitch
    calls: Array
    traps: bait.Traps


class Staff(NamedTuple):
    """`adaptive`'s model, and then his own for each side: None if he was not trained for it."""

    solution: rushsim.Solution
    recognizers: list[Recognizer]
    places: Array
    offense: Offense | None
    defense: Defense | None


class Champion(Adaptive):
    """Mixes his calls by the solved game and the opponent's habits, and runs the planner on
    offense. On defense he counters an offense that runs what it calls, and sets traps for one that
    reads him."""

    wake_at_choices = True

    def __init__(
        self,
        rollouts: Rollouts = 200,
        effort: Annotated[float, Field(gt=0, le=20)] = 1.0,
        go_for_it: Annotated[int, Field(ge=0)] = 0,
        traps: bool = True,
    ) -> None:
        super().__init__(quick=True)
        self.rollouts, self.effort, self.go_for_it, self.traps = rollouts, effort, go_for_it, traps
        self.wake_at = sorted({*(self._planner().wake_at or ()), *WATCH, bait.TICK})

    def _planner(self) -> Planner:
        return Planner(self.rollouts, max(round(PLANS * self.effort), 1))

    def _counter(self, budget: int = COUNTERS) -> CounterSwitch:
        return CounterSwitch(WATCH[0], budget, situational=False, watch=False)

    def train(self, scout: rushsim.Scout) -> rushsim.Model:
        arrays, planner = super().train(scout), self._planner()
        if "offense" in scout.sides:
            arrays |= planner.learn_library(scout)
        if "defense" in scout.sides:
            matchups, pairs = matchups_of(scout, "defense"), len(pairs_of(scout, "defense"))
            counters = affordable(scout, COUNTERS * self.effort, QUICK_COUNTERS / matchups)
            traps = affordable(scout, TRAPS * self.effort, QUICK_TRAPS / pairs)
            arrays |= self._counter(counters).train(scout)
            arrays |= bait.train_bait(scout, traps, planner.budget)
        return arrays

    def load(self, arrays: rushsim.Model, book: rushsim.CompiledBook, team: int) -> Staff:  # type: ignore[override]
        solution, recognizers, places = super().load(arrays, book, team)
        offense = defense = None
        if (pairs := LearnedPairs(arrays, PLANS_LABEL, book, team)).models:
            tables = (model["calls"][OPEN_FIELD] for model in pairs.models)
            offense = Offense(self._planner(), call_table(pairs, tables, places))
            offense.planner.model = offense.planner.load(arrays, book, team)
        if (pairs := LearnedPairs(arrays, ANSWERS, book, team)).models:
            tables = (YARD * model["worth"][0].max(axis=2) for model in pairs.models)
            traps = bait.load_traps(arrays, book, team, places)
            defense = Defense(self._counter(), call_table(pairs, tables, places), traps)
            defense.counter.model = defense.counter.load(arrays, book, team)
        return Staff(solution, recognizers, places, offense, defense)

    def begin(self, size: int) -> None:
        super().begin(size)
        self.switchiness = np.zeros(size)  # of the opposing offense, lately
        if self.model.offense:
            self.planner = copy.copy(self.model.offense.planner)  # its memory is not the model's
            self.planner.begin(size)
        if self.model.defense:
            self.counter = copy.copy(self.model.defense.counter)
            self.counter.begin(size)

    def new_games(self, slots: Array) -> None:
        super().new_games(slots)
        self.switchiness[slots] = 0.0

    def _faces_a_reader(self, views: rushsim.Views) -> Array:
        faces: Array = self.traps & (self.switchiness[views.slots] > SWITCHY)
        return faces

    def call_play(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        offense, defense = self.model.offense, self.model.defense
        if offense and len(rows := np.flatnonzero(views.on_offense)):
            specials, calls = self._specials(views[rows]), self._calls(views[rows], offense.calls)
            orders[rows].call(np.where(specials < 0, calls, specials))
        if defense and len(rows := np.flatnonzero(~views.on_offense & is_scrimmage(views))):
            is_reader = self._faces_a_reader(views)[rows, None, None]
            tables = np.where(
                is_reader, defense.traps.calls[bait.field_zones(views)[rows]], defense.calls
            )
            orders[rows].call(self._calls(views[rows], tables))

    def _calls(self, views: rushsim.Views, table: Array) -> Array:
        """For views of one side, given what he makes of each matchup."""
        solution, side = self.model.solution, views.side[0]
        ours, theirs = (solution.usual_mix(views, SIDES[each]) for each in (side, 1 - side))
        payoffs = self._tilt(views, np.broadcast_to(table, (len(views), *table.shape[-2:])))
        weights = leaned(ours, (payoffs * theirs[:, None]).sum(axis=2))
        calls: Array = solution.plays(views.team, SIDES[side])[views.rng.choice(weights)]
        return calls

    def _specials(self, views: rushsim.Views) -> Array:
        """Kicks and kneels, or -1. Until the endgame `go_for_it` overrules the solution."""
        solution = self.model.solution
        goes = (views.down == views.book.rules.downs) & (views.to_go <= self.go_for_it)
        return np.where(goes & ~solution.is_endgame(views), -1, solution.special_calls(views))

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        if np.isin(views.tick, WATCH).any():
            super().adjust(views, rushsim.Orders(views))  # his staff's notes say what he saw
        offense, defense = self.model.offense, self.model.defense
        if offense and len(rows := np.flatnonzero(views.on_offense)):
            self.planner.adjust(views[rows], orders[rows])
        if not defense:
            return
        is_on = ~views.on_offense & (defense.traps.pairs.of(views) >= 0)
        is_reader = self._faces_a_reader(views)
        if len(rows := np.flatnonzero(is_on & ~is_reader & (views.tick == WATCH[0]))):
            self.counter.adjust(views[rows], orders[rows])
        if len(rows := np.flatnonzero(is_on & is_reader & (views.tick == bait.TICK))):
            played = defense.traps.spring(views[rows])
            orders[rows].switch(played)
            ids = views.book.ids
            orders[rows].note([f"They read us: play {ids[each]}" for each in played.tolist()])

    def _count(self, views: rushsim.Views, side: int, last_look: Reading) -> None:
        super()._count(views, side, last_look)
        if side == DEFENSE:
            slots = views.slots
            is_changed = (last_look.recognized != self.first_look[slots]) | (
                last_look.strangeness > 1
            )
            self.switchiness[slots] = MEMORY * self.switchiness[slots] + (1 - MEMORY) * is_changed
