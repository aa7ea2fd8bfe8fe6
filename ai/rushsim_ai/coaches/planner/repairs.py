"""Training: plans worth trying against each defense, and how each ends against all of them.

A plan gives every player a play of the formation. The passer and his line share one, and a
repair gives one back or receiver, or that core, another.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.coaches.planner.search import race_rollouts
from rushsim_ai.toolkit.drills import numbers_of
from rushsim_ai.toolkit.mixes import is_fair
from rushsim_ai.toolkit.pairs import Array, Pair
from rushsim_ai.toolkit.tables import stacked
from rushsim_ai.toolkit.yardstick import rules_that_count


class Region(NamedTuple):
    """A part of the field with plans of its own, since an end line cuts routes short."""

    to_goal: int  # it reaches this far out
    situation: rushsim.Situation
    share: float  # of the budget
    trust: float = np.inf  # the most rollouts that a rating from there counts for in the rest of it
    stakes: rushsim.Situation | None = None  # by which its plays are judged, if not their own


ZONES = (
    Region(6, rushsim.Situation(yardline=96, down=2), 0.3, trust=24),
    Region(20, rushsim.Situation(yardline=87), 0.3, trust=24),
    Region(rushsim.FIELD_LENGTH, rushsim.Situation(yardline=35), 1.0),
)
OPEN_FIELD = len(ZONES) - 1
# Its plans are runs: a few rollouts would miss the rare mishaps that a late leader has to fear.
LATE_LEAD = Region(
    rushsim.FIELD_LENGTH,
    rushsim.Situation(yardline=35),
    0.1,
    stakes=rushsim.Situation(yardline=35, quarter=4, clock=110, home_score=10, away_timeouts=0),
)
SAFE = 0.85  # the win probability from which he plays those plans
STARTS = 64  # snaps from which each defense's futures set out
DONORS = 8  # in a larger formation only the best plays against a defense lend their parts
PARENTS = (3, 2, 1)  # how many of the best plans so far each generation repairs
RATING = 2  # portions of the budget for rating every plan, where a generation gets one
PORTIONS = 1 / 3 + len(PARENTS) + RATING  # a third goes to ranking the plays as they are
LEAST_PORTION = 150  # a generation has about a hundred plans to try
KEPT = 3  # plans for each defense
FAVOURITES = 0.15  # the share of the plans that are rated most closely against a defense
USUAL_PLAYS = 8  # a formation with more defenses than this shares the budget among them
CALL_DOUBT = 500  # rollouts that count for a call making no difference
AT_ONCE = 4096  # futures


def zones_of(views: rushsim.Views, values: rushsim.Values) -> Array:
    """Places among the `ZONES`, which `LATE_LEAD` follows."""
    zones = np.searchsorted([zone.to_goal for zone in ZONES], views.to_goal)
    is_late = (views.quarter == 4) & (views.lead > 0) & (views.down > 0) & values.is_endgame(views)
    if len(rows := np.flatnonzero(is_late)):
        zones[rows[values.win_probability(views[rows]) > SAFE]] = len(ZONES)
    return zones


class _Field:
    """Snaps of a pair, stopped at the planner's first look. Plays are places in the pair."""

    def __init__(
        self, scout: rushsim.Scout, values: rushsim.Values, pair: Pair, zone: Region, tick: int
    ) -> None:
        self.values, self.rng, self.zone = values, scout.rng("repairs"), zone
        self.ours = numbers_of(scout.book, pair.ours, scout.team)
        self.theirs = numbers_of(scout.book, pair.theirs, 1 - scout.team)
        calls = np.resize(np.arange(len(self.ours)), (len(self.theirs), STARTS))
        self.calls = self.rng.permuted(calls, axis=1)
        hashes = [replace(zone.situation, across=side * rushsim.HASH_MARK) for side in (-1, 0, 1)]
        where = [hashes[k % len(hashes)] for k in range(self.calls.size)]
        starts = scout.play_starts(
            self.ours[self.calls].ravel(), self.theirs.repeat(STARTS), np.arange(self.calls.size),
            "offense", "repairs", where,
        )  # fmt: skip
        simulation = rushsim.Simulation(scout.book, len(starts), log=False)
        simulation.listen(scout.team, ticks=[tick])
        simulation.start(starts)
        simulation.advance()
        self.views = simulation.views(scout.team)

    def run(self, defenses: Array, plans: Array, rollouts: int) -> tuple[rushsim.Results, Array]:
        """[plan, rollout]: the results of each against its defense, and the calls that it left.

        The plans that meet one defense meet it on the same snaps and dice.
        """
        shape = len(self.theirs), rollouts
        snaps = (self.rng.integers(STARTS) + np.arange(rollouts)) % STARTS
        slots = (defenses[:, None] * STARTS + snaps).ravel()
        seeds = self.rng.integers(2**63, size=shape, dtype=np.uint64)[defenses].reshape(-1, 1)
        # The next snap stands in for one that was over before the look.
        rows = np.searchsorted(self.views.slots, slots).clip(max=len(self.views) - 1)
        outcomes = []
        for part in np.array_split(np.arange(len(rows)), len(rows) // AT_ONCE + 1):
            guesses = self.theirs[defenses[part // rollouts]]
            futures = self.views[rows[part]].imagine(guesses, seeds=seeds[part])
            futures.orders.switch(self.ours[plans[part // rollouts]])
            outcomes.append(futures.run().outcome.ravel())
        results = rushsim.Results(np.concatenate(outcomes).reshape(len(plans), rollouts))
        return results, self.calls.ravel()[slots].reshape(len(plans), rollouts)

    def worth(self, results: rushsim.Results) -> Array:
        worth: Array = self.values.worth(self.zone.stakes or self.zone.situation, results)
        return worth

    def best(self, lists: list[Array], budget: int, rounds: int, count: int) -> list[Array]:
        """The best few of each defense's list of plans, in order."""
        plans = stacked(lists, fill=-1)

        def trial(defenses: Array, places: Array, rollouts: int) -> Array:
            results = self.run(defenses, plans[defenses, places], rollouts)[0]
            summed: Array = self.worth(results).sum(axis=1)
            return summed

        scores = race_rollouts(trial, plans[..., 0] >= 0, budget, rounds, count)
        ranked = np.argsort(-scores, kind="stable")
        return [
            each[order[: min(count, len(each))]] for each, order in zip(lists, ranked, strict=True)
        ]


def _repaired(field: _Field, plays: list[rushsim.Play], whole: Array, portion: int) -> Array:
    """The best plays against each defense, and the best that repairs make of them."""
    eligible = np.array(plays[0].lineup.eligible)
    parts = np.vstack([~eligible, np.eye(len(eligible), dtype=bool)[eligible]])
    may_join = np.array([[is_fair(a, b) for b in plays] for a in plays])

    def offspring(donors: Array, best: Array, parents: int) -> Array:
        repaired = np.where(parts[:, None, None], donors[:, None], best[:parents])
        plans = np.unique(np.vstack([best[:KEPT], repaired.reshape(-1, rushsim.TEAM_SIZE)]), axis=0)
        fair: Array = plans[may_join[plans[:, :1], plans].all(axis=1)]
        return fair

    best = donors = field.best([whole] * len(field.theirs), portion // 3, 1, DONORS)
    for parents in PARENTS:
        lists = [offspring(*each, parents) for each in zip(donors, best, strict=True)]
        best = field.best(lists, portion, 4, KEPT)
    return np.unique(np.vstack([*(each[:2] for each in donors), *best]), axis=0)


def _rate(field: _Field, plans: Array, budget: int) -> rushsim.Model:
    """Half of the budget goes to every plan, and half to each defense's favourites.

    `odds` are [outcome, their play, plan], and count for `trust` rollouts. `calls` is [call, their
    play]: what the best plan is worth after each call.
    """
    cells = np.arange(len(field.theirs) * len(plans)).reshape(-1, len(plans))

    def run(tried: Array) -> tuple[Array, Array, Array]:
        facing, places = np.divmod(tried.ravel(), len(plans))
        results, calls = field.run(facing, plans[places], max(budget // 2 // tried.shape[1], 1))
        return field.values.outcome_odds(field.zone.situation, results), field.worth(results), calls

    odds, first, _ = run(cells)
    ranked = np.argsort(-first.mean(axis=1).reshape(cells.shape), kind="stable")
    best = np.take_along_axis(cells, ranked[:, : max(int(FAVOURITES * len(plans)), KEPT)], axis=1)
    more, worth, calls = run(best)
    rollouts, means = first.shape[1] + worth.shape[1], worth.mean(axis=1, keepdims=True)
    odds[best.ravel()] += (more - odds[best.ravel()]) * worth.shape[1] / rollouts
    surplus, counts = (
        np.bincount(calls.ravel(), each, len(field.ours))
        for each in ((worth - means).ravel(), None)
    )
    return {
        "odds": odds.T.reshape(-1, *cells.shape).astype(np.float32),
        "trust": np.array(min(rollouts, field.zone.trust), float),
        "calls": means.reshape(best.shape).max(axis=1) + (surplus / (counts + CALL_DOUBT))[:, None],
    }


def _find_plans(
    scout: rushsim.Scout, values: rushsim.Values, pair: Pair, zone: Region, tick: int, budget: int
) -> rushsim.Model:
    """`plans` of [plan, 8], and what `_rate` gives for them."""
    field, defenses = _Field(scout, values, pair, zone, tick), len(pair.theirs)
    plays = [scout.playbook.plays[each] for each in pair.ours]
    budget = int(budget * zone.share * min(USUAL_PLAYS / defenses, 1))
    plans = np.arange(len(plays))[:, None].repeat(rushsim.TEAM_SIZE, axis=1)
    is_run = np.array([play.kind == rushsim.PlayType.RUN for play in plays])
    plans = plans[is_run] if zone is LATE_LEAD and is_run.any() else plans
    if (portion := int(budget / PORTIONS)) >= LEAST_PORTION:
        plans, budget = _repaired(field, plays, plans, portion), RATING * portion
    return {"plans": plans, **_rate(field, plans, budget)}


def learn_plans(
    scout: rushsim.Scout, values: rushsim.Values, pair: Pair, tick: int, budget: int
) -> rushsim.Model:
    """`_find_plans` by zone. `budget` is the rollouts for a defense in the open field."""

    def build() -> rushsim.Model:
        zones = [
            _find_plans(scout, values, pair, zone, tick, budget) for zone in (*ZONES, LATE_LEAD)
        ]
        return {
            name: stacked([zone[name] for zone in zones], -1 * (name == "plans"))
            for name in zones[0]
        }

    depends_on = [*pair, tick, budget, rules_that_count(scout)]
    return scout.cached(f"planner {pair.name}", depends_on, build, options={})
