"""The play switch of Laviers, Sukthankar, Molineaux and Aha, "Improving Offensive Performance
Through Opponent Modeling" (2009)."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

import rushsim
from rushsim_ai.toolkit.drills import affordable
from rushsim_ai.toolkit.mixes import members
from rushsim_ai.toolkit.pairs import Array, LearnedPairs, Pair, digest, learn_pairs, pairs_of
from rushsim_ai.toolkit.race import Stakes
from rushsim_ai.toolkit.scrimmage import Scrimmage, Signal
from rushsim_ai.toolkit.similarity import play_distances
from rushsim_ai.toolkit.switching import BUDGET, TICK, Decision, Playsheet, SwitchCoach, rate_plans
from rushsim_ai.toolkit.tables import stacked
from rushsim_ai.toolkit.yardage import yardage_table

Group = Literal["backs", "line", "receivers", "team"]

LABEL = "Comparing plays"
TRIAL_QUANTILES = (0.25, 0.5, 0.75, 0.9)  # of the table, between never and always
TRIAL_PLAYS, QUICK_TRIAL_PLAYS = 768, 160  # of each pair, for each threshold


def choose_plans(yards: Array, distances: Array, threshold: float) -> Array:
    """Along the last axis: the nearest plan that gains more than the threshold, else the best."""
    is_good = yards > threshold
    nearest = np.where(is_good, distances, np.inf).argmin(axis=-1)
    picks: Array = np.where(is_good.any(axis=-1), nearest, yards.argmax(axis=-1))
    return picks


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


def literal_table(field: Scrimmage, group: str) -> rushsim.Model:
    """The paper's ratings: a move to a play is worth what that play gains when all run it."""
    yards, mask = yardage_table(field.scout, field.pair), members(field.plays[0], [[group]])[0]
    calls = np.arange(len(yards))
    targets = np.array([[call, *np.delete(calls, call)] for call in calls])
    plans = np.where(mask, targets[..., None], calls[:, None, None])
    rated = yards[targets].swapaxes(1, 2).astype(np.float32)
    return {"plans": plans, "targets": targets, "yards": rated, "worth": rated}


def _net_yards(table: rushsim.Model) -> Array:
    """[call, defense, plan]: yards, less the cost of the turnovers that a plan adds to the call."""
    net: Array = table["worth"] + (table["yards"] - table["worth"])[..., :1]
    return net


@dataclass(frozen=True)
class NearestGood:
    """The paper's rule, as a playsheet's `pick`."""

    distances: Array  # [pair, call, defense, plan]
    threshold: float

    def __call__(self, choice: Decision) -> Array:
        distances = self.distances[choice.pairs, choice.calls, choice.named]
        distances[np.arange(len(distances)), choice.running] = -1
        return choose_plans(choice.yards[:, None] + choice.gains, distances, self.threshold)


class SvmSwitch(SwitchCoach):
    """Recognizes the defense just after the snap, and switches a group of players to the most
    similar play that does well against it."""

    def __init__(
        self,
        group: Group = "backs",
        tick: int = TICK,
        threshold: float | None = None,
        greedy: bool = False,
        cautious: bool = True,
        literal: bool = False,
        apart: bool = True,
        budget: int = BUDGET,
        watch: bool = True,
        noise: float = 0.0,
    ) -> None:
        super().__init__([[group]], tick, budget, cautious, watch and not literal, noise)
        if threshold is not None and (greedy or math.isnan(threshold)):
            raise rushsim.RushsimError("threshold is a number of yards, and greedy takes none.")
        self.group, self.threshold = group, math.inf if greedy else threshold
        self.literal, self.hedges, self.apart = literal, not literal, apart and group != "team"

    def rate(self, field: Scrimmage) -> list[rushsim.Model]:
        if self.literal:
            return [literal_table(field, self.group)]
        budget = self.budget_of(field.scout)
        return [rate_plans(field, self.groups, self.apart, self.tick, Stakes(), budget)]

    def _distances(self, field: Scrimmage, table: rushsim.Model) -> Array:
        """[call, defense, plan]. The paper compares whole plays, whoever switches."""
        plans = table["targets"][..., None] if self.literal else table["plans"]
        calls, players = np.arange(len(plans))[:, None, None], np.arange(rushsim.TEAM_SIZE)
        by_player = play_distances(field.scout, field.pair)[calls, plans, :, players]
        distances: Array = by_player.sum(axis=2).swapaxes(1, 2)
        return distances

    def try_thresholds(self, scout: rushsim.Scout) -> tuple[Array, Array]:
        """Six thresholds, from never switching to always taking the best, and the yards of each."""
        fields = [Scrimmage(scout, pair) for pair in pairs_of(scout)]
        tables = scout.each("Measuring yardage", fields, lambda field: self.rate(field)[0])
        cells = np.concatenate([_net_yards(table).ravel() for table in tables])
        thresholds = np.quantile(cells, [0, *TRIAL_QUANTILES, 1]) - [0.01, 0, 0, 0, 0, 0]

        def trial(place: int) -> Array:
            field, table = fields[place], tables[place]
            yards, distances = _net_yards(table), self._distances(field, table)
            picks = np.array([choose_plans(yards, distances, each) for each in thresholds])
            return _yards_of(field, table["plans"], picks, self.tick)

        gains = scout.each("Fitting the threshold", range(len(fields)), trial)
        return thresholds, np.concatenate(gains, axis=1).mean(axis=1)

    def train(self, scout: rushsim.Scout) -> rushsim.Model:
        if not pairs_of(scout):
            return {}
        arrays, threshold = super().train(scout), self.threshold

        def compare(pair: Pair) -> rushsim.Model:
            field = Scrimmage(scout, pair)
            return {"distances": self._distances(field, self.rate(field)[0])}

        arrays |= learn_pairs(scout, LABEL, "offense", compare)
        if threshold is None:
            threshold = peak_of(*self.try_thresholds(scout))
        return arrays | {"threshold": np.array(threshold)}

    def load(
        self, arrays: rushsim.Model, book: rushsim.CompiledBook, team: int
    ) -> Playsheet | None:
        if (sheet := super().load(arrays, book, team)) is None:
            return None
        models = LearnedPairs(arrays, LABEL, book, team).models
        distances = stacked([model["distances"] for model in models], np.inf)
        return sheet._replace(pick=NearestGood(distances, float(arrays["threshold"])))


def _yards_of(field: Scrimmage, plans: Array, picks: Array, tick: int) -> Array:
    """[trial, matchup] for `picks` of [trial, call, defense]. What trials share is run once."""
    runs = max(affordable(field.scout, TRIAL_PLAYS, QUICK_TRIAL_PLAYS) // picks[0].size, 1)

    def build() -> rushsim.Model:
        cells = np.stack([*np.indices(picks.shape)[1:], picks], axis=-1).reshape(-1, 3)
        distinct, places = np.unique(cells, axis=0, return_inverse=True)
        called, facing, picked = distinct.repeat(runs, axis=0).T
        cues, dice = [Signal(tick, plans[called, picked])], np.arange(len(called)) % runs
        yards = field.run(called, facing, cues, "thresholds", repetition=dice).yards
        return {"yards": yards.reshape(-1, runs).mean(axis=1)[places].reshape(len(picks), -1)}

    depends_on = [*field.pair, digest(plans), digest(picks), tick, runs]
    name = f"thresholds {field.pair.name}"
    return field.scout.cached(name, depends_on, build, options={})["yards"]
