"""Against an offense that reads the defense: show one call, and then play what beats its answer."""

from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.coaches.champion.calls import by_number, mix
from rushsim_ai.coaches.planner.coach import Planner, shortlist
from rushsim_ai.toolkit import svm
from rushsim_ai.toolkit.pairs import Array, LearnedPairs, Pair, learn_pairs
from rushsim_ai.toolkit.yardstick import rules_that_count

LABEL = "Setting traps"
TICK = 5  # late enough that a reader has made up his mind, and early enough to get there
# How likely each is beside the next better one: a call to show, a trap, and a reader's plan.
SHOW_DECAY, TRAP_DECAY, PLAN_DECAY = 0.6, 0.25, 0.6
LIKELY_PLANS = 3


class HastyPlanner(Planner):
    """Takes one of his best plans at the first look, with no rollouts, and so is quick to play."""

    def __init__(self, budget: int) -> None:
        super().__init__(budget=budget, track=False, read=False)

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        recognizer = self.model.recognizer
        belief, pairs = recognizer.read(views).belief, recognizer.pairs.of(views)
        plans, worth, is_open = shortlist(self.model, views, pairs, belief)
        shares = mix(np.where(is_open, worth, -np.inf)[:, :LIKELY_PLANS], PLAN_DECAY)
        orders.switch(plans[np.arange(len(views)), views.rng.choice(shares)])


def train_bait(
    scout: rushsim.Scout, values: rushsim.Values, plays: int, budget: int
) -> rushsim.Model:
    """For each pair, `worth` to us as [shown, played], against a planner with that `budget`."""
    reader = scout.prepare(f"{__name__}:HastyPlanner[budget={budget}]", 1 - scout.team, ["offense"])

    def learn(pair: Pair) -> rushsim.Model:
        def build() -> rushsim.Model:
            ours = np.array(pair.ours)
            shape = len(ours), len(ours), max(plays // len(ours) ** 2, 1)
            shown, played, repetition = np.indices(shape).reshape(3, -1)
            results = scout.run_rows(
                np.array(pair.theirs)[repetition % len(pair.theirs)], ours[shown], repetition,
                side="defense", stream="bait", opponent=reader, switch_to=ours[played], tick=TICK,
            ).results  # fmt: skip
            worth = values.worth(rushsim.Situation(), results)
            return {"worth": -worth.reshape(shape).mean(axis=2)}

        depends_on = [*pair, plays, reader, scout.quick, rules_that_count(scout)]
        return scout.cached(f"bait {pair.name}", depends_on, build, options={})

    return learn_pairs(scout, LABEL, "defense", learn)


class Traps(NamedTuple):
    pairs: LearnedPairs
    plays: Array  # [pair, played]: numbers in the book
    shares: Array  # [pair, shown, played]
    calls: Array  # the share of each play of the book as the one to show

    def spring(self, views: rushsim.Views) -> Array:
        """The play to switch to in each game, which must have a pair."""
        pairs = self.pairs.of(views)
        plays = self.plays[pairs]
        shown = (plays == views.called[:, None]).argmax(axis=1)
        played: Array = plays[np.arange(len(views)), views.rng.choice(self.shares[pairs, shown])]
        return played


def load_traps(arrays: rushsim.Model, book: rushsim.CompiledBook, team: int) -> Traps:
    pairs = LearnedPairs(arrays, LABEL, book, team)
    shares = [mix(model["worth"], TRAP_DECAY) for model in pairs.models]
    # The call comes before the offense lines up, so it is rated over all their formations.
    values: dict[str, float] = {}
    for model, share in zip(pairs.models, shares, strict=True):
        for play, value in zip(model["ours"], (share * model["worth"]).sum(axis=1), strict=True):
            values[play] = values.get(play, 0.0) + value
    calls = by_number(book, team, np.array([*values]), np.array([*values.values()]), SHOW_DECAY)
    return Traps(pairs, svm.stacked(pairs.ours, fill=-1), svm.stacked(shares), calls)
