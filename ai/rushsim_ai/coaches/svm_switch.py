"""The play switch of Laviers, Sukthankar, Molineaux and Aha, "Improving Offensive Performance
Through Opponent Modeling" (2009)."""

import math
from typing import Literal

import numpy as np

import rushsim
from rushsim_ai.toolkit.pairs import Array, Pair, learn_pairs, pairs_of
from rushsim_ai.toolkit.similarity import play_distances
from rushsim_ai.toolkit.switching import ANSWERS, KEEP, SwitchCoach, by_spot, members, try_switches
from rushsim_ai.toolkit.yardage import runs_for, yardage_table

Group = Literal["backs", "line", "receivers", "team"]

TRIAL_QUANTILES = (0.25, 0.5, 0.75, 0.9)  # of the yardage table, between never and always
TRIAL_RUNS = 20  # of each matchup, for each threshold


def choose_targets(yards: Array, distances: Array, threshold: float) -> Array:
    """[called, defense]: the most similar play that gains more than the threshold, else the best.

    `yards` is [play, defense] and `distances` is [called, play, defense].
    """
    is_good, called = yards > threshold, np.arange(len(yards))[:, None]
    nearest = np.where(is_good, distances, np.inf).argmin(axis=1)
    targets = np.where(is_good.any(axis=0), nearest, yards.argmax(axis=0))
    return np.where(is_good | (targets == called), KEEP, targets)


def peak_of(thresholds: Array, gains: Array) -> float:
    """The top of the parabola through the best trial and its neighbours, within the trials' range.

    Far-off trials would drag the top away from the peak.
    """
    thresholds, places = np.unique(thresholds, return_index=True)
    best = gains[places].argmax()
    if len(places) < 3:
        return float(thresholds[best])
    near = np.clip(best, 1, len(places) - 2) + np.arange(-1, 2)
    a, b, _ = np.polyfit(thresholds[near], gains[places][near], 2)
    if a >= 0:  # it has no top
        return float(thresholds[best])
    return float(np.clip(-b / (2 * a), thresholds.min(), thresholds.max()))


def try_thresholds(scout: rushsim.Scout, group: str, tick: int) -> tuple[Array, Array]:
    """Six thresholds, from never switching to always taking the best, and their yards a play."""
    pairs = pairs_of(scout)
    tables = scout.each("Measuring yardage", pairs, lambda pair: yardage_table(scout, pair))
    cells = np.concatenate([table.ravel() for table in tables])
    always = max(np.sort(table, axis=0)[-2:][0].max() for table in tables)  # the best runner-up
    thresholds = np.sort([cells.min() - 0.01, *np.quantile(cells, TRIAL_QUANTILES), always])

    def trial(pair: Pair) -> Array:
        def build() -> rushsim.Model:
            yards, distances = yardage_table(scout, pair), play_distances(scout, pair)
            targets = np.array([choose_targets(yards, distances, each) for each in thresholds])
            called, facing, runs = np.indices((*yards.shape, runs_for(pair, TRIAL_RUNS)))
            players = members(scout.book, scout.team, pair.ours[0], [[group]])[0]
            rows = called, facing, targets[..., None], runs
            gained = try_switches(scout, pair, rows, players, tick, "thresholds").yards
            return {"gains": gained.mean(axis=(1, 2, 3))}

        depends_on = [*pair, group, tick, thresholds]
        return scout.cached(f"thresholds {pair.name}", depends_on, build, options={})["gains"]

    gains = scout.each("Fitting the threshold", pairs, trial)
    return thresholds, np.average(gains, axis=0, weights=[table.size for table in tables])


class SvmSwitch(SwitchCoach):
    """Recognizes the defense just after the snap, and switches a group of players to the most
    similar play that does well against it."""

    def __init__(
        self,
        group: Group = "backs",
        tick: int = 3,
        threshold: float | None = None,
        greedy: bool = False,
        cautious: bool = True,
    ) -> None:
        super().__init__(tick, [[group]], cautious)
        if threshold is not None and (greedy or math.isnan(threshold)):
            raise rushsim.RushsimError("threshold is a number of yards, and greedy takes none.")
        self.group, self.threshold = group, math.inf if greedy else threshold

    def learn(self, scout: rushsim.Scout) -> rushsim.Model:
        if not pairs_of(scout):
            return {}
        threshold = self.threshold
        if threshold is None:
            threshold = peak_of(*try_thresholds(scout, self.group, self.tick))

        def answers(pair: Pair) -> rushsim.Model:
            yards = yardage_table(scout, pair)
            targets = choose_targets(yards, play_distances(scout, pair), threshold)
            table = {"target": targets, "group": np.zeros_like(targets), "yards_kept": yards}
            return by_spot([table | {"yards": np.take_along_axis(yards, targets, axis=0)}])

        return learn_pairs(scout, ANSWERS, "offense", answers)
