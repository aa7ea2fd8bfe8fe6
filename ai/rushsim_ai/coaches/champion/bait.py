"""Against an offense that reads the defense: show one call, and then play what beats its answer."""

from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.coaches.best_switch import BestSwitch
from rushsim_ai.coaches.champion.calls import by_number, mix
from rushsim_ai.toolkit import svm
from rushsim_ai.toolkit.pairs import Array, LearnedPairs, Pair, learn_pairs
from rushsim_ai.toolkit.yardstick import rules_that_count

LABEL = "Setting traps"
TICK = 5  # late enough that a reader has made up his mind, and early enough to get there
TRAP_DECAY = 0.4


def train_bait(scout: rushsim.Scout, values: rushsim.Values, plays: int) -> rushsim.Model:
    """For each pair, `worth` to us as [shown, played], against a quickly trained `best-switch`."""
    spec = f"{BestSwitch.__module__}:BestSwitch[situational=false,budget={max(plays // 50, 1)}]"
    reader = scout.prepare(spec, 1 - scout.team, ["offense"])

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

        depends_on = [*pair, plays, reader, rules_that_count(scout)]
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
    calls = by_number(book, team, np.array([*values]), np.array([*values.values()]))
    return Traps(pairs, svm.stacked(pairs.ours, fill=-1), svm.stacked(shares), calls)
