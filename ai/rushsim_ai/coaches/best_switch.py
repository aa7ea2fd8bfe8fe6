"""Choose each switch by simulating it."""

from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.toolkit.halving import successive_halving
from rushsim_ai.toolkit.pairs import Array, Pair, learn_pairs
from rushsim_ai.toolkit.switching import (
    ANSWERS,
    KEEP,
    Groups,
    SwitchCoach,
    by_spot,
    members,
    try_switches,
)
from rushsim_ai.toolkit.yardage import SIGN, runs_for, yardage_table

TARGETS = 8  # in a larger formation only the best against each defense are tried
MOST_BUDGET = 100_000


class SwitchGroups(NamedTuple):
    """A side, and the groups of it that may switch, the whole team first.

    A group's likeness is how many runs of a switch it is worth to know what the same switch gains
    from the other calls: many if it leaves little of the call, and few if it leaves much.
    """

    side: str
    groups: Groups
    likeness: Array


GROUPS = ("team",), ("backs",), ("receivers",), ("line",), ("backs", "receivers"), ("backs", "line")
OFFENSE = SwitchGroups("offense", GROUPS, np.array([60, 8, 4, 2, 40, 8]))


class DownKind(NamedTuple):
    """A kind of down with its own table."""

    name: str
    situation: rushsim.Situation
    prize: float  # what a first down or a touchdown adds, in yards
    share: float = 1 / 3  # of the budget


SPOTS = (
    DownKind("open field", rushsim.Situation(), 0, share=1),
    DownKind("short yardage", rushsim.Situation(yardline=45, to_go=2), 40),
    DownKind("middle yardage", rushsim.Situation(yardline=45, to_go=6), 40),
    DownKind("red zone", rushsim.Situation(yardline=92), 20),
    DownKind("goal line", rushsim.Situation(yardline=98), 25),
)
OPEN_FIELD, SHORT, MIDDLE, RED_ZONE, GOAL_LINE = range(len(SPOTS))


def spots_of(views: rushsim.Views) -> Array:
    spots = np.where(views.to_goal <= 12, RED_ZONE, OPEN_FIELD)
    is_late = views.down >= max(views.book.rules.downs - 1, 2)
    spots[is_late & (views.to_go <= 9) & (spots == OPEN_FIELD)] = MIDDLE
    spots[is_late & (views.to_go <= 3)] = SHORT
    spots[views.to_goal <= 4] = GOAL_LINE
    return spots


def is_fair(called: rushsim.Play, target: rushsim.Play, players: Array) -> bool:
    """Whether the mixed play is clear of a throw behind the blocking for a run or a screen.

    Such blockers can drift past the line, and there are no penalties to keep a search honest.
    """
    passer, others = (target, called) if players[0] else (called, target)
    if players.all() or passer.kind != rushsim.PlayType.PASS:
        return True
    return others.kind == rushsim.PlayType.PASS and "screen" not in others.tags


def _candidates(
    scout: rushsim.Scout, pair: Pair, masks: Array, side: str
) -> tuple[Array, Array, Array]:
    """Targets of [defense, candidate], groups of [candidate], and which of them each call may
    take, as [called, defense, candidate]. The first keeps the play."""
    best = np.argsort(-SIGN[side] * yardage_table(scout, pair, side=side), axis=0, kind="stable")[
        :TARGETS
    ].T
    targets = np.insert(best.repeat(len(masks), axis=1), 0, KEEP, axis=1)
    groups = np.insert(np.tile(np.arange(len(masks)), best.shape[1]), 0, 0)
    plays = [scout.playbook.plays[each] for each in pair.ours]
    # A group can be empty or the same as another, in a formation that lacks some roles.
    is_new = [mask.any() and (masks[:k] != mask).any(axis=1).all() for k, mask in enumerate(masks)]
    allowed = np.array(
        [[[a is not b and is_fair(a, b, mask) for mask in masks] for b in plays] for a in plays]
    )
    is_open = (allowed & is_new)[:, targets, groups]
    is_open[..., 0] = True
    return targets, groups, is_open


def race(
    scout: rushsim.Scout,
    pair: Pair,
    spot: DownKind,
    tick: int,
    budget: int,
    turnover: float,
    squad: SwitchGroups = OFFENSE,
) -> rushsim.Model:
    """Each round runs what is left on fresh dice and drops the worse half."""
    masks = members(scout.book, scout.team, pair.ours[0], squad.groups)
    targets, groups, alive = _candidates(scout, pair, masks, squad.side)
    likeness = np.insert(squad.likeness[groups[1:]], 0, 0)
    counts, yards, worth = np.zeros((3, *alive.shape))
    rounds = max(int(np.ceil(np.log2(alive.sum(axis=2).max()))), 1)
    allowance = runs_for(pair, int(budget * spot.share)) * alive[..., 0].size / rounds

    def run(number: int, alive: Array) -> Array:
        cells = called, facing, candidate = np.nonzero(alive)
        runs = max(round(allowance / len(called)), 1)
        rows = called[:, None], facing[:, None], targets[facing, candidate, None], np.arange(runs)
        players = masks[groups[candidate], None]
        results = try_switches(
            scout, pair, rows, players, tick, f"race {number}", spot.situation, squad.side
        )
        gained = results.yards.sum(axis=1)
        extras = spot.prize * (results.first_down | results.touchdown)
        extras = extras - turnover * results.turnover
        counts[cells] += runs
        yards[cells] += gained
        worth[cells] += SIGN[squad.side] * (gained + extras.sum(axis=1))
        return _pooled(worth, counts, likeness)

    scores = successive_halving(
        run, alive, rounds, lambda _, left: np.maximum((left.sum(2, keepdims=True) + 1) // 2, 2)
    )
    winner, means = scores.argmax(axis=2), _pooled(yards, counts, likeness)
    return {
        "target": targets[np.arange(len(pair.theirs)), winner],
        "group": groups[winner],
        "yards": np.take_along_axis(means, winner[..., None], axis=2)[..., 0],
        "yards_kept": means[..., 0],
    }


def _pooled(totals: Array, counts: Array, likeness: Array) -> Array:
    """Means, drawn toward that of the same switch from all the calls."""
    overall = totals.sum(axis=0) / np.maximum(counts.sum(axis=0), 1)
    means: Array = (totals + likeness * overall) / np.maximum(counts + likeness, 1)
    return means


class BestSwitch(SwitchCoach):
    """Recognizes the defense just after the snap, and makes the switch, of whichever players, that
    did best in simulation on that kind of down."""

    squad = OFFENSE

    def __init__(
        self,
        tick: int = 3,
        budget: int = 1200,
        turnover: float = 45.0,
        situational: bool = True,
        cautious: bool = True,
    ) -> None:
        super().__init__(tick, self.squad.groups, cautious)
        if not 1 <= budget <= MOST_BUDGET:
            raise rushsim.RushsimError(f"budget is from 1 to {MOST_BUDGET:,} plays, not {budget}.")
        if not 0 <= turnover < np.inf:
            raise rushsim.RushsimError(f"turnover is a cost of 0 yards or more, not {turnover}.")
        self.budget, self.turnover, self.situational = budget, float(turnover), situational

    def spots(self, views: rushsim.Views) -> Array:
        return spots_of(views) if self.situational else super().spots(views)

    def learn(self, scout: rushsim.Scout) -> rushsim.Model:
        settings = self.tick, self.budget, self.turnover

        def table(pair: Pair, spot: DownKind) -> rushsim.Model:
            return scout.cached(
                f"best-switch {pair.name} {spot.name}",
                [*pair, *settings, self.squad],
                lambda: race(scout, pair, spot, *settings, self.squad),
                options={},
            )

        spots = SPOTS if self.situational else SPOTS[:1]
        return learn_pairs(
            scout,
            ANSWERS,
            self.squad.side,
            lambda pair: by_spot([table(pair, each) for each in spots]),
        )
