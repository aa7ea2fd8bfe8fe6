"""Recognize the defense, repair the play to suit it, and then read the field for the passer."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

import rushsim
from rushsim_ai.coaches.planner import passer
from rushsim_ai.coaches.planner.notes import PlanNotes, ReadNotes
from rushsim_ai.coaches.planner.repairs import learn_plans, zones_of
from rushsim_ai.coaches.planner.search import imagined, settle
from rushsim_ai.recognizer import WATCH, Recognizer, train_recognizer
from rushsim_ai.toolkit.drills import PASSER, affordable
from rushsim_ai.toolkit.pairs import Array, LearnedPairs, learn_pairs
from rushsim_ai.toolkit.tables import stacked, weighted
from rushsim_ai.toolkit.yardstick import yardstick

LABEL = "Repairing plays"
FIRST_LOOK, SECOND_LOOK = WATCH
SWITCH_TICKS = 2  # the passer is left alone until a switch has taken effect
GLANCES = range(12, 60, 4)  # the passer looks up then, even if his plan sees nobody open
SHORTLIST = 5
ENOUGH = 50  # rollouts of a plan in training, from which a race would add next to nothing
LATE_TRUST = 4  # what they count for at the second look: they all began at the first
NEWS = 0.3  # the share of the belief that must have moved for him to plan again
PLAN_SHARE, READ_SHARE = 0.25, 0.18  # of a play's rollouts, for one decision
QUICK_BUDGET = 48_000  # for all formations and defenses, when somebody is waiting

Rollouts = Annotated[int, Field(ge=100, le=20_000)]
Budget = Annotated[int, Field(ge=1, le=1_000_000)]


class PlanLibrary(NamedTuple):
    recognizer: Recognizer
    values: rushsim.Values
    plans: Array  # [pair, zone, plan, 8]: plays in the book, or -1
    odds: Array  # [pair, zone, outcome, their play, plan]
    trust: Array  # [pair, zone]: the rollouts for which those odds count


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
        self.wake_at = [FIRST_LOOK, *[SECOND_LOOK] * track, *[*GLANCES] * read]

    def train(self, scout: rushsim.Scout) -> rushsim.Model:
        return rushsim.learn_values(scout, quick=True).arrays | self.learn_library(scout)

    def learn_library(self, scout: rushsim.Scout) -> rushsim.Model:
        """All that he trains but the values."""
        defenses = len(scout.formations("offense")) * len(scout.opponent_plays("defense"))
        budget = affordable(scout, self.budget, QUICK_BUDGET / max(defenses, 1))
        learn = partial(learn_plans, scout, yardstick(scout), tick=FIRST_LOOK, budget=budget)
        recognizer = train_recognizer(scout, "offense", WATCH)
        return recognizer | learn_pairs(scout, LABEL, "offense", learn)

    def load(self, arrays: rushsim.Model, book: rushsim.CompiledBook, team: int) -> PlanLibrary:
        pairs = LearnedPairs(arrays, LABEL, book, team)
        models = zip(pairs.ours, pairs.models, strict=True)
        return PlanLibrary(
            Recognizer(arrays, book, team, "offense", WATCH),
            rushsim.Values(arrays, book),
            stacked([np.append(numbers, -1)[model["plans"]] for numbers, model in models], -1),
            *(stacked([model[name] for model in pairs.models]) for name in ("odds", "trust")),
        )

    def begin(self, size: int) -> None:
        self.spent = np.zeros(size, np.int64)  # rollouts in this play
        self.next_read = np.zeros(size, np.int64)  # a tick
        self.belief = np.zeros((size, self.model.recognizer.plays.shape[1]))

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        pairs, slots, tick = self.model.recognizer.pairs.of(views), views.slots, views.tick
        is_reading = (views.choices[:, PASSER] >= 0) | np.isin(tick, GLANCES)
        is_reading &= self.read & views.can_throw & (views.options[:, PASSER] > 0)
        is_reading &= tick > np.maximum(self.next_read[slots], SECOND_LOOK)
        is_reading &= self.spent[slots] + self._share(READ_SHARE) <= self.rollouts
        for decide, is_due in (
            (self._first_look, tick == FIRST_LOOK),
            (self._second_look, self.track & (tick == SECOND_LOOK) & views.can_throw),
            (self._read, is_reading),
        ):
            if len(rows := np.flatnonzero(is_due & (pairs >= 0))):
                decide(views[rows], orders[rows], pairs[rows])

    def _share(self, share: float) -> int:
        return int(self.rollouts * share)

    def _first_look(self, views: rushsim.Views, orders: rushsim.Orders, pairs: Array) -> None:
        self.spent[views.slots] = 0
        self.belief[views.slots] = self.model.recognizer.read(views).belief
        self._plan(views, orders, pairs, is_first=True)

    def _second_look(self, views: rushsim.Views, orders: rushsim.Orders, pairs: Array) -> None:
        belief = self.model.recognizer.read(views).belief
        is_news = np.abs(belief - self.belief[views.slots]).sum(axis=1) / 2 > NEWS
        self.belief[views.slots] = belief
        if len(rows := np.flatnonzero(is_news)):
            self._plan(views[rows], orders[rows], pairs[rows], is_first=False)

    def _plan(
        self, views: rushsim.Views, orders: rushsim.Orders, pairs: Array, is_first: bool
    ) -> None:
        """Take the plan that did best in training, or if that leaves doubt, race the best few."""
        library: PlanLibrary = self.model
        plays, belief = library.recognizer.plays[pairs], self.belief[views.slots]
        plans, scores, is_open, trust = shortlist(library, views, pairs, belief)
        trust = trust if is_first else np.minimum(trust, LATE_TRUST)
        picks = np.zeros(len(views), np.int64)
        if len(rows := np.flatnonzero(trust < ENOUGH)):
            listed = plans[rows]
            trial = imagined(
                library.values, views[rows], plays[rows], belief[rows],
                lambda told, *cells: told.switch(listed[cells]),
            )  # fmt: skip
            picks[rows], used = settle(
                trial, scores[rows], is_open[rows], trust[rows, None], self._share(PLAN_SHARE)
            )
            self.spent[views.slots[rows]] += used
        rows = np.arange(len(views))
        best, recognized = plans[rows, picks], plays[rows, belief.argmax(axis=1)]
        self.next_read[views.slots] = views.tick + SWITCH_TICKS
        opening = "Looks like" if is_first else "Now it is"
        orders.switch(best)
        notes = PlanNotes(views.book, opening, recognized, views.plays, best)
        orders.note(notes, belief, plays, recognized)

    def _read(self, views: rushsim.Views, orders: rushsim.Orders, pairs: Array) -> None:
        values, plays = self.model.values, self.model.recognizer.plays[pairs]
        reads = passer.Reads(views, values.is_endgame(views))
        trial = imagined(values, views, plays, self.belief[views.slots], reads.tell)
        best, used = settle(
            trial, reads.guesses, reads.is_open, passer.TRUST, self._share(READ_SHARE)
        )
        self.spent[views.slots] += used
        reads.tell(orders, np.arange(len(views)), best)
        self.next_read[views.slots] = views.tick + (passer.WAIT_TICKS - 1) * (best == passer.WAIT)
        orders.note(ReadNotes(views.book, views.called, best))


def shortlist(
    library: PlanLibrary, views: rushsim.Views, pairs: Array, belief: Array
) -> tuple[Array, Array, Array, Array]:
    """Plans of [games, candidate, 8], what training says that they are worth on this down, which
    of them are open, and by game the rollouts for which that worth counts.

    The best comes first. The last is the plan as it stands, level with the worst of the others.
    """
    zones, standing = zones_of(views, library.values), views.plays[:, None]
    by_defense = weighted(library.odds, [pairs, zones], library.values.outcome_worth(views))
    is_plan = library.plans[pairs, zones, :, PASSER] >= 0
    expected = np.where(is_plan, (by_defense * belief[..., None]).sum(axis=1), -np.inf)
    listed = np.argsort(-expected, axis=1, kind="stable")[:, :SHORTLIST]
    plans = library.plans[pairs[:, None], zones[:, None], listed]
    prior = np.take_along_axis(expected, listed, axis=1)
    is_open = np.isfinite(prior)
    worst = np.where(is_open, prior, np.inf).min(axis=1, keepdims=True)
    is_unlisted = ~(is_open & (plans == standing).all(axis=2)).any(axis=1)
    return (
        np.concatenate([plans, standing], axis=1),
        np.column_stack([np.where(is_open, prior, worst), worst]),
        np.column_stack([is_open, is_unlisted]),
        library.trust[pairs, zones],
    )
