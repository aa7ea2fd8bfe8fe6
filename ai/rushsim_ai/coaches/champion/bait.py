"""Against an offense that reads the defense: show one call, and then play what beats its answer."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.coaches.champion.calls import call_table
from rushsim_ai.coaches.planner.coach import Planner, shortlist
from rushsim_ai.coaches.planner.repairs import OPEN_FIELD, ZONES, Region
from rushsim_ai.toolkit.pairs import Array, LearnedPairs, Pair, learn_pairs
from rushsim_ai.toolkit.tables import stacked
from rushsim_ai.toolkit.yardstick import rules_that_count, yardstick

LABEL = "Setting traps"
TICK = 5  # late enough that a reader has made up his mind, and early enough to get there
TRAP_DECAY, PLAN_DECAY = 0.2, 0.3  # how likely each is beside the next better one
LIKELY_PLANS = 3  # of a reader
DOWNS = (1, 10), (1, 10), (2, 9), (2, 5), (3, 7), (3, 2)  # and yards to go, as they come in a game
DOUBT = 40  # plays that count for a trap being worth no more than was to be expected


def mix(values: Array, decay: float) -> Array:
    """Shares along the last axis that fall off with rank, so that noise in the values does not
    hand everything to one. The highest value comes first, and -inf gets nothing."""
    ranks = np.argsort(np.argsort(-values, axis=-1, kind="stable"), axis=-1)
    weights = np.where(np.isneginf(values), 0.0, decay**ranks)
    shares: Array = weights / np.maximum(weights.sum(axis=-1, keepdims=True), 1.0)
    return shares


def field_zones(views: rushsim.Views) -> Array:
    """Places among the planner's `ZONES`."""
    return np.searchsorted([zone.to_goal for zone in ZONES], views.to_goal)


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
    """By pair, `worth` to us as [zone, shown, played], against a planner with that `budget`."""
    reader, values = HastyPlanner(budget), yardstick(scout)
    # With one playbook for both teams, the plans of our own offense will do for his.
    is_alike = scout.playbook.fingerprint == scout.opponent_playbook.fingerprint
    library = reader.learn_library(scout if is_alike else replace(scout, team=1 - scout.team))
    model = reader.load(values.arrays | library, scout.book, 1 - scout.team)
    reader.model = model._replace(values=values)

    def measure(pair: Pair, zone: Region) -> tuple[Array, float]:
        """The mean worth of each trap, and how far that can be trusted."""
        ours, runs = np.array(pair.ours), max(int(plays * zone.share) // len(pair.ours) ** 2, 1)
        shown, played, repetition = np.indices((len(ours), len(ours), runs)).reshape(3, -1)
        downs = [
            replace(zone.situation, down=min(down, scout.book.rules.downs), to_go=to_go, across=y)
            for down, to_go in DOWNS
            for y in (-rushsim.HASH_MARK, 0, rushsim.HASH_MARK)
        ]
        where = [downs[k] for k in scout.rng("bait").integers(len(downs), size=runs)[repetition]]
        results = scout.run_rows(
            np.array(pair.theirs)[repetition % len(pair.theirs)], ours[shown], repetition,
            side="defense", stream="bait", situation=where, opponent=reader,
            switch_to=ours[played], tick=TICK, log=False,
        ).results  # fmt: skip
        worth = -values.worth(where, results).reshape(len(ours), len(ours), runs).mean(axis=2)
        return worth, runs / (runs + DOUBT)

    def learn(pair: Pair) -> rushsim.Model:
        def build() -> rushsim.Model:
            found = [measure(pair, zone) for zone in ZONES]
            # Few plays lean on the open field's, and those on what each of the two calls does.
            worth, trust = found[OPEN_FIELD]
            usual = worth.mean(axis=0) + worth.mean(axis=1, keepdims=True) - worth.mean()
            usual += trust * (worth - usual)
            near_goal = [usual + trust * (worth - usual) for worth, trust in found[:OPEN_FIELD]]
            return {"worth": np.array([*near_goal, usual])}

        depends_on = [*pair, plays, budget, is_alike, scout.quick, rules_that_count(scout)]
        return scout.cached(f"bait {pair.name}", depends_on, build, options={})

    return learn_pairs(scout, LABEL, "defense", learn)


class Traps(NamedTuple):
    pairs: LearnedPairs
    plays: Array  # [pair, played]: numbers in the book
    shares: Array  # [pair, zone, shown, played]
    calls: Array  # [zone, the call that we show, theirs]: its worth

    def spring(self, views: rushsim.Views) -> Array:
        """The play to switch to in each game, which must have a pair."""
        pairs = self.pairs.of(views)
        plays = self.plays[pairs]
        shown = (plays == views.called[:, None]).argmax(axis=1)
        shares = self.shares[pairs, field_zones(views), shown]
        played: Array = plays[np.arange(len(views)), views.rng.choice(shares)]
        return played


def load_traps(
    arrays: rushsim.Model, book: rushsim.CompiledBook, team: int, places: Array
) -> Traps:
    pairs = LearnedPairs(arrays, LABEL, book, team)
    worths = [model["worth"] for model in pairs.models]
    shares = [mix(worth, TRAP_DECAY) for worth in worths]
    shown = [(a * b).sum(axis=2, keepdims=True) for a, b in zip(shares, worths, strict=True)]
    calls = np.array([call_table(pairs, tables, places) for tables in zip(*shown, strict=True)])
    return Traps(pairs, stacked(pairs.ours, fill=-1), stacked(shares), calls)
