"""Training: plans worth trying against each defense, and what each gains against all of them.

A plan gives every player a play of the formation. The passer and his line share one, and a
repair gives one back or receiver, or that core, another.
"""

from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.coaches.planner.search import race_rollouts
from rushsim_ai.toolkit import svm
from rushsim_ai.toolkit.mixes import is_fair
from rushsim_ai.toolkit.pairs import Array, Pair
from rushsim_ai.toolkit.yardstick import rules_that_count


class Region(NamedTuple):
    """A part of the field with plans of its own, since an end line cuts routes short."""

    to_goal: int  # it reaches this far out
    situation: rushsim.Situation
    share: float  # of the budget
    stakes: rushsim.Situation | None = None  # by which its plays are judged, if not their own


ZONES = (
    Region(6, rushsim.Situation(yardline=96, down=2), 0.3),
    Region(20, rushsim.Situation(yardline=87), 0.3),
    Region(rushsim.FIELD_LENGTH, rushsim.Situation(yardline=35), 1.0),
)
# Its plans are runs: a few rollouts would miss the rare mishaps that a late leader has to fear.
LATE_LEAD = Region(
    rushsim.FIELD_LENGTH,
    rushsim.Situation(yardline=35),
    0.1,
    rushsim.Situation(yardline=35, quarter=4, clock=110, home_score=10, away_timeouts=0),
)
SAFE = 0.85  # the win probability from which he plays those plans
STARTS = 64  # snaps from which each defense's futures set out
DONORS = 8  # in a larger formation only the best plays against a defense lend their parts
PARENTS = (3, 2, 1)  # how many of the best plans so far each generation repairs
RATING = 2  # portions of the budget for rating every plan, where a generation gets one
PORTIONS = 1 / 3 + len(PARENTS) + RATING  # a third goes to ranking the plays as they are
KEPT = 3  # plans for each defense
USUAL_PLAYS = 8  # a formation with more defenses than this shares the budget among them
HOPELESS = -1e6  # the worth of the padding among plans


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
        self.values, self.rng = values, scout.rng("repairs")
        self.stakes = zone.stakes or zone.situation
        self.ours = np.array([scout.book.number(each, scout.team) for each in pair.ours])
        self.theirs = np.array([scout.book.number(each, 1 - scout.team) for each in pair.theirs])
        calls = self.rng.permuted(np.resize(self.ours, (len(self.theirs), STARTS)), axis=1)
        starts = scout.play_starts(
            calls, self.theirs[:, None], np.arange(STARTS), "offense", "repairs", zone.situation
        )
        simulation = rushsim.Simulation(scout.book, len(starts), log=False)
        simulation.listen(scout.team, ticks=[tick])
        simulation.start(starts)
        simulation.advance()
        self.views = simulation.views(scout.team)
        self.defenses = self.views.slots // STARTS

    def run(self, defense: int, plans: Array, rollouts: int) -> Array:
        """Each plan's summed worth, over the same snaps and dice."""
        snaps = np.resize(self.rng.permutation(np.flatnonzero(self.defenses == defense)), rollouts)
        views, seeds = (
            self.views[snaps],
            self.rng.integers(2**63, size=(rollouts, 1), dtype=np.uint64),
        )
        futures = views.imagine(self.theirs[defense], 1, len(plans), seeds)
        futures.orders.switch(self.ours[plans[futures.candidate]])
        summed: Array = self.values.worth(self.stakes, futures.run()[..., 0]).sum(axis=0)
        return summed

    def best(self, defense: int, plans: Array, budget: int, rounds: int, count: int) -> Array:
        scores, _ = race_rollouts(
            lambda _, candidates, rollouts: self.run(defense, plans[candidates], rollouts),
            np.ones((1, len(plans)), bool), budget, rounds, finalists=count,
        )  # fmt: skip
        return plans[np.argsort(-scores[0], kind="stable")[:count]]


def _find_plans(
    scout: rushsim.Scout, values: rushsim.Values, pair: Pair, zone: Region, tick: int, budget: int
) -> rushsim.Model:
    """`plans` of [plan, 8], and their `worth` as [plan, their play]."""
    field, plays = (
        _Field(scout, values, pair, zone, tick),
        [scout.playbook.plays[k] for k in pair.ours],
    )
    defenses = range(len(pair.theirs))
    portion = int(budget * zone.share * min(USUAL_PLAYS / len(defenses), 1) / PORTIONS)
    eligible = np.array(plays[0].lineup.eligible)
    parts = np.vstack([~eligible, np.eye(len(eligible), dtype=bool)[eligible]])
    whole = np.arange(len(plays))[:, None].repeat(len(eligible), axis=1)
    is_run = np.array([play.kind == rushsim.PlayType.RUN for play in plays])
    whole = whole[is_run] if zone is LATE_LEAD and is_run.any() else whole
    may_join = np.array([[is_fair(a, b) for b in plays] for a in plays])
    found = []
    for defense in defenses:
        best = donors = field.best(defense, whole, portion // 3, 1, DONORS)
        for parents in PARENTS:
            repaired = np.where(parts[:, None, None], donors[:, None], best[:parents])
            plans = np.unique(
                np.vstack([best[:KEPT], repaired.reshape(-1, rushsim.TEAM_SIZE)]), axis=0
            )
            best = field.best(
                defense, plans[may_join[plans[:, :1], plans].all(axis=1)], portion, 4, KEPT
            )
        found += [donors[:2], best]
    plans = np.unique(np.vstack(found), axis=0)
    rollouts = max(RATING * portion // len(plans), 1)
    table = [field.run(defense, plans, rollouts) / rollouts for defense in defenses]
    return {"plans": plans, "worth": np.transpose(table)}


def learn_plans(
    scout: rushsim.Scout, values: rushsim.Values, pair: Pair, tick: int, budget: int
) -> rushsim.Model:
    """Plans and their worth by zone. `budget` is the rollouts for a defense in the open field."""

    def build() -> rushsim.Model:
        zones = [
            _find_plans(scout, values, pair, zone, tick, budget) for zone in (*ZONES, LATE_LEAD)
        ]
        return {
            "plans": svm.stacked([zone["plans"] for zone in zones]),
            "worth": svm.stacked([zone["worth"] for zone in zones], fill=HOPELESS),
        }

    depends_on = [*pair, tick, budget, rules_that_count(scout)]
    return scout.cached(f"planner {pair.name}", depends_on, build, options={})
