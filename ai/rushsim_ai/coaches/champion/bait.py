"""Against an offense that reads the defense: show one call, and then play what beats its answer."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.coaches.champion.calls import call_table
from rushsim_ai.coaches.planner.coach import Planner, shortlist
from rushsim_ai.toolkit.pairs import Array, LearnedPairs, Pair, learn_pairs
from rushsim_ai.toolkit.tables import stacked
from rushsim_ai.toolkit.yardstick import rules_that_count, yardstick

LABEL = "Setting traps"
TICK = 5  # late enough that a reader has made up his mind, and early enough to get there
TRAP_DECAY, PLAN_DECAY = 0.25, 0.6  # how likely each is beside the next better one
LIKELY_PLANS = 3  # of a reader
DOUBT = 40  # plays that count for a trap being worth what its two calls usually are


def mix(values: Array, decay: float) -> Array:
    """Shares along the last axis that fall off with rank, so that noise in the values does not
    hand everything to one. The highest value comes first, and -inf gets nothing."""
    ranks = np.argsort(np.argsort(-values, axis=-1, kind="stable"), axis=-1)
    weights = np.where(np.isneginf(values), 0.0, decay**ranks)
    shares: Array = weights / np.maximum(weights.sum(axis=-1, keepdims=True), 1.0)
    return shares


class HastyPlanner(Planner):
    """Takes one of his best plans at the first look, with no rollouts, and so is quick to play."""

    def __init__(self, budget: int) -> None:
        super().__init__(budget=budget, track=False, read=False)

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        recognizer = self.model.recognizer
        belief, pairs = recognizer.read(views).belief, recognizer.pairs.of(views)
        plans, worth, is_open, _ = shortlist(self.model, views, pairs, belief)
        shares = mix(np.where(is_open, worth, -np.inf)[:, :LIKELY_PLANS], PLAN_DECAY)
        orders.switch(plans[np.arange(len(views)), views.rng.choice(shares)])


def train_bait(scout: rushsim.Scout, plays: int, budget: int) -> rushsim.Model:
    """For each pair, `worth` to us as [shown, played], against a planner with that `budget`."""
    reader, values = HastyPlanner(budget), yardstick(scout)
    # With one playbook for both teams, the plans of our own offense will do for his.
    is_alike = scout.playbook.fingerprint == scout.opponent_playbook.fingerprint
    library = reader.learn_library(scout if is_alike else replace(scout, team=1 - scout.team))
    model = reader.load(values.arrays | library, scout.book, 1 - scout.team)
    reader.model = model._replace(values=values)

    def learn(pair: Pair) -> rushsim.Model:
        def build() -> rushsim.Model:
            ours, runs = np.array(pair.ours), max(plays // len(pair.ours) ** 2, 1)
            shown, played, repetition = np.indices((len(ours), len(ours), runs)).reshape(3, -1)
            results = scout.run_rows(
                np.array(pair.theirs)[repetition % len(pair.theirs)], ours[shown], repetition,
                side="defense", stream="bait", opponent=reader, switch_to=ours[played], tick=TICK,
                log=False,
            ).results  # fmt: skip
            worth = -values.worth(rushsim.Situation(), results).reshape(len(ours), -1, runs).mean(2)
            usual = worth.mean(axis=0) + worth.mean(axis=1, keepdims=True) - worth.mean()
            return {"worth": usual + (worth - usual) * runs / (runs + DOUBT)}

        depends_on = [*pair, plays, budget, is_alike, scout.quick, rules_that_count(scout)]
        return scout.cached(f"bait {pair.name}", depends_on, build, options={})

    return learn_pairs(scout, LABEL, "defense", learn)


class Traps(NamedTuple):
    pairs: LearnedPairs
    plays: Array  # [pair, played]: numbers in the book
    shares: Array  # [pair, shown, played]
    calls: Array  # [the call that we show, theirs]: its worth

    def spring(self, views: rushsim.Views) -> Array:
        """The play to switch to in each game, which must have a pair."""
        pairs = self.pairs.of(views)
        plays = self.plays[pairs]
        shown = (plays == views.called[:, None]).argmax(axis=1)
        played: Array = plays[np.arange(len(views)), views.rng.choice(self.shares[pairs, shown])]
        return played


def load_traps(
    arrays: rushsim.Model, book: rushsim.CompiledBook, team: int, places: Array
) -> Traps:
    pairs = LearnedPairs(arrays, LABEL, book, team)
    worths = [model["worth"] for model in pairs.models]
    shares = [mix(worth, TRAP_DECAY) for worth in worths]
    shown = ((a * b).sum(axis=1, keepdims=True) for a, b in zip(shares, worths, strict=True))
    calls = call_table(pairs, shown, places)
    return Traps(pairs, stacked(pairs.ours, fill=-1), stacked(shares), calls)
