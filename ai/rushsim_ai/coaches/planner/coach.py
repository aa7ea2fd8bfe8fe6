"""Recognize the defense, repair the play to suit it, and then read the field for the passer."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

import rushsim
from rushsim_ai.coaches.planner import passer, tracking
from rushsim_ai.coaches.planner.notes import PlanNotes, ReadNotes
from rushsim_ai.coaches.planner.repairs import HOPELESS, learn_plans, zones_of
from rushsim_ai.coaches.planner.search import imagined, race_rollouts
from rushsim_ai.recognizer import Recognizer, train_recognizer
from rushsim_ai.toolkit import svm
from rushsim_ai.toolkit.drills import PASSER
from rushsim_ai.toolkit.pairs import Array, LearnedPairs, learn_pairs
from rushsim_ai.toolkit.yardstick import yardstick

LABEL = "Repairing plays"
# Ticks. By the glimpse a disguise has come off, and a switch at the first look has taken effect.
FIRST_LOOK, GLIMPSE, SECOND_LOOK = 3, 5, 7
SETTLED = 9  # the passer is left alone until the last switch has taken effect
GLANCES = range(12, 60, 4)  # the passer looks up then, even if his plan sees nobody open
SHORTLIST = 5
TRUST = 24  # rollouts that a plan's worth in training counts for at the first look
NEWS = 0.3  # the share of the belief that must have moved for him to plan again
PLAN_SHARE, READ_SHARE = 0.25, 0.18  # of a play's rollouts, for one decision
QUICK_SHARE = 0.1  # of the training, when somebody is waiting for it

# The fewest still give each of the passer's candidates one rollout a round.
Rollouts = Annotated[int, Field(ge=100, le=20_000)]
Budget = Annotated[int, Field(ge=1, le=1_000_000)]


def affordable(scout: rushsim.Scout, plays: float) -> int:
    return max(round(plays * (QUICK_SHARE if scout.quick else 1)), 1)


class PlanLibrary(NamedTuple):
    recognizer: Recognizer
    values: rushsim.Values
    plans: Array  # [pair, zone, plan, 8]: plays in the book
    worth: Array  # [pair, zone, plan, their play]


class Planner(rushsim.BatchCoach):
    """Recognizes the defense and searches with rollouts of the engine: first for a plan for each
    key player, then for the passer's target and moment."""

    sides: Sequence[str] = ("offense",)

    def __init__(
        self,
        rollouts: Rollouts = 500,
        budget: Budget = 16_000,
        track: bool = True,
        read: bool = True,
    ) -> None:
        self.rollouts, self.budget, self.track, self.read = rollouts, budget, track, read
        self.wake_at_choices = read
        self.wake_at = [FIRST_LOOK, *[GLIMPSE, SECOND_LOOK] * track, *[*GLANCES] * read]

    def train(self, scout: rushsim.Scout) -> rushsim.Model:
        budget = affordable(scout, self.budget)
        learn = partial(learn_plans, scout, yardstick(scout), tick=FIRST_LOOK, budget=budget)
        recognizer = train_recognizer(scout, "offense", FIRST_LOOK)
        values = rushsim.learn_values(scout, quick=True).arrays
        return {**recognizer, **values, **learn_pairs(scout, LABEL, "offense", learn)}

    def load(self, arrays: rushsim.Model, book: rushsim.CompiledBook, team: int) -> PlanLibrary:
        pairs = LearnedPairs(arrays, LABEL, book, team)
        models = list(zip(pairs.ours, pairs.models, strict=True))
        return PlanLibrary(
            Recognizer(arrays, book, team, "offense", FIRST_LOOK),
            rushsim.Values(arrays, book),
            svm.stacked([numbers[model["plans"]] for numbers, model in models]),
            svm.stacked([model["worth"] for _, model in models], fill=HOPELESS),
        )

    def begin(self, size: int) -> None:
        defenses = self.model.worth.shape[-1]
        self.spent = np.zeros(size, np.int64)  # rollouts in this play
        self.next_read = np.zeros(size, np.int64)  # a tick
        self.belief = np.zeros((size, defenses))
        self.foreseen = np.zeros((size, defenses, rushsim.TEAM_SIZE, 2), np.float32)

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        pairs, slots, tick = self.model.recognizer.pairs.of(views), views.slots, views.tick
        is_reading = (views.choices[:, PASSER] >= 0) | np.isin(tick, GLANCES)
        is_reading &= self.read & views.can_throw & (views.options[:, PASSER] > 0)
        is_reading &= tick > np.maximum(self.next_read[slots], SETTLED)
        is_reading &= self.spent[slots] + self._share(READ_SHARE) <= self.rollouts
        for decide, is_due in (
            (self._first_look, tick == FIRST_LOOK),
            (self._glimpse, self.track & (tick == GLIMPSE)),
            (self._second_look, self.track & (tick == SECOND_LOOK)),
            (self._read, is_reading),
        ):
            if len(rows := np.flatnonzero(is_due & (pairs >= 0))):
                decide(views[rows], orders[rows], pairs[rows])

    def _share(self, share: float) -> int:
        return int(self.rollouts * share)

    def _first_look(self, views: rushsim.Views, orders: rushsim.Orders, pairs: Array) -> None:
        self.spent[views.slots] = self.next_read[views.slots] = 0
        self.belief[views.slots] = self.model.recognizer.read(views).belief
        self._plan(views, orders, pairs, "Looks like", TRUST)

    def _glimpse(self, views: rushsim.Views, orders: rushsim.Orders, pairs: Array) -> None:
        plays = self.model.recognizer.plays[pairs]
        self.foreseen[views.slots] = tracking.foresee(views, plays, SECOND_LOOK - GLIMPSE)
        self.spent[views.slots] += math.ceil(plays.shape[1] * tracking.COST)

    def _second_look(self, views: rushsim.Views, orders: rushsim.Orders, pairs: Array) -> None:
        plays, before = self.model.recognizer.plays[pairs], self.belief[views.slots]
        belief = tracking.revise(views, plays, before, self.foreseen[views.slots])
        self.belief[views.slots] = belief
        is_news = np.abs(belief - before).sum(axis=1) / 2 > NEWS
        is_news &= self.spent[views.slots] + self._share(PLAN_SHARE) <= self.rollouts
        if len(rows := np.flatnonzero(is_news & views.can_throw)):
            # Training rated plans that start at the first look, so now it only shortlists them.
            self._plan(views[rows], orders[rows], pairs[rows], "Now it is", trust=0)

    def _plan(
        self, views: rushsim.Views, orders: rushsim.Orders, pairs: Array, opening: str, trust: int
    ) -> None:
        """Race the plan as it stands against those that did best in training."""
        library: PlanLibrary = self.model
        plays, belief = library.recognizer.plays[pairs], self.belief[views.slots]
        plans, prior, is_open = shortlist(library, views, pairs, belief)
        trial = imagined(
            library.values, views, plays, belief, lambda told, *cells: told.switch(plans[cells])
        )
        scores, used = race_rollouts(
            trial, is_open, self._share(PLAN_SHARE), 2, prior, trust, finalists=3
        )
        self.spent[views.slots] += used
        rows = np.arange(len(views))
        best, recognized = plans[rows, scores.argmax(axis=1)], plays[rows, belief.argmax(axis=1)]
        orders.switch(best)
        notes = PlanNotes(views.book, opening, recognized, views.plays, best)
        orders.note(notes, belief, plays, recognized)

    def _read(self, views: rushsim.Views, orders: rushsim.Orders, pairs: Array) -> None:
        reads, plays = passer.Reads(views), self.model.recognizer.plays[pairs]
        trial = imagined(self.model.values, views, plays, self.belief[views.slots], reads.tell)
        scores, used = race_rollouts(trial, reads.is_open, self._share(READ_SHARE), 2, finalists=3)
        self.spent[views.slots] += used
        best = (scores + reads.bonus).argmax(axis=1)
        reads.tell(orders, np.arange(len(views)), best)
        self.next_read[views.slots] = views.tick + (passer.WAIT_TICKS - 1) * (best == passer.WAIT)
        orders.note(ReadNotes(views.book, views.called, best))


def shortlist(
    library: PlanLibrary, views: rushsim.Views, pairs: Array, belief: Array
) -> tuple[Array, Array, Array]:
    """Plans of [games, candidate, 8], their worth in training, and which of them are open.

    The last is the plan as it stands, which starts level with the worst of the others.
    """
    zones, standing = zones_of(views, library.values), views.plays[:, None]
    expected = (library.worth[pairs, zones] * belief[:, None]).sum(axis=2)
    listed = np.argsort(-expected, axis=1, kind="stable")[:, :SHORTLIST]
    plans = library.plans[pairs[:, None], zones[:, None], listed]
    prior = np.take_along_axis(expected, listed, axis=1)
    is_open = prior > HOPELESS / 2
    is_unlisted = ~(is_open & (plans == standing).all(axis=2)).any(axis=1)
    return (
        np.concatenate([plans, standing], axis=1),
        np.column_stack([prior, np.where(is_open, prior, np.inf).min(axis=1)]),
        np.column_stack([is_open, is_unlisted]),
    )
