"""Rate plans by simulation, spending most runs on those that could be the best.

One play's yards vary far more than two plans do. So each rating borrows from like plans and from
the other defenses, as the mean of a Gaussian process.
"""

from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.toolkit.mixes import PASSER
from rushsim_ai.toolkit.pairs import Array
from rushsim_ai.toolkit.scrimmage import Cue, Scrimmage
from rushsim_ai.toolkit.yardage import SIGN

ROUNDS = 10
FINALISTS = 4  # of each matchup's plans, in the last round
# The correlation that is left between two ratings when they differ in that.
OTHER_PASSER, OTHER_TEAMMATE, OTHER_CALL, OTHER_DEFENSE = 0.4, 0.8, 0.85, 0.6
# The variance of one play over that of the plans' means.
YARD_NOISE, PRIZE_NOISE, TURNOVER_NOISE = 6.0, 6.0, 150.0


class Stakes(NamedTuple):
    """A kind of down, and what counts on it beside yards."""

    situation: rushsim.Situation
    turnover: float  # its cost in yards
    prize: float = 0.0  # what a first down or a touchdown adds


class Ratings(NamedTuple):
    """Arrays of [call, their play, plan]."""

    yards: Array
    worth: Array  # to our side


def likeness(plans: Array, called: Array, side: str) -> Array:
    """The correlations between plans of [plan, 8] that come from those calls."""
    steps = np.full(rushsim.TEAM_SIZE + 1, OTHER_TEAMMATE, np.float32)
    steps[-1] = OTHER_CALL
    if side == "offense":
        steps[PASSER] = OTHER_PASSER
    alike = np.ones((len(plans), len(plans)), np.float32)
    for step, column in zip(steps, np.column_stack([plans, called]).T, strict=True):
        alike *= np.where(column[:, None] == column, 1, step)
    return alike


def smoothed(totals: Array, counts: Array, alike: Array, noise: float) -> Array:
    """The posterior means of [their play, plan], given the `totals` of `counts` runs."""
    from scipy.sparse.linalg import LinearOperator, cg

    mean, roots = totals.sum() / counts.sum(), np.sqrt(counts, dtype=np.float32)

    def spread(weights: Array) -> Array:
        own = (roots * weights.reshape(roots.shape)) @ alike
        both: Array = (1 - OTHER_DEFENSE) * own + OTHER_DEFENSE * own.sum(axis=0)
        return both

    def covariance(weights: Array) -> Array:
        product: Array = (roots * spread(weights)).ravel() + noise * weights
        return product

    excess = ((totals - mean * counts) / np.maximum(roots, 1)).astype(np.float32).ravel()
    operator = LinearOperator((excess.size, excess.size), covariance, dtype=np.float32)
    means: Array = mean + spread(cg(operator, excess, rtol=0.01)[0])
    return means


def race(field: Scrimmage, plans: Array, tick: int, stakes: Stakes, budget: int) -> Ratings:
    """Rate switches at that tick to `plans` of [call, plan, 8], with `budget` plays a matchup.

    Each round runs fewer of each matchup's plans, and those that rate best so far.
    """
    calls, width = plans.shape[:2]
    rows = np.column_stack([np.arange(calls).repeat(width), plans.reshape(calls * width, -1)])
    distinct, firsts, places = np.unique(rows, axis=0, return_index=True, return_inverse=True)
    called, mixes, places = distinct[:, 0], distinct[:, 1:], places.reshape(calls, width)
    is_new = np.isin(np.arange(calls * width), firsts).reshape(calls, width)
    alike, defenses = likeness(mixes, called, field.side), len(field.pair.theirs)
    counts, yards, prizes, turnovers = np.zeros((4, defenses, len(mixes)))
    rng, sizes = field.scout.rng("race"), is_new.sum(axis=1, keepdims=True)
    scores, runs = rng.random(counts.shape), np.arange(max(budget // ROUNDS, 1))
    for number in range(ROUNDS):
        ranked = np.argsort(np.where(is_new, -scores[:, places], np.inf), kind="stable")
        left = np.minimum(np.rint(sizes * (FINALISTS / sizes) ** (number / (ROUNDS - 1))), sizes)
        each = np.arange(calls)[:, None]
        tried = places[each, ranked[:, each, runs % left.astype(int)]].ravel()
        facing = np.arange(defenses).repeat(len(tried) // defenses)
        cues = [Cue(tick, mixes[tried])]
        results = field.run(called[tried], facing, cues, f"race {number}", stakes.situation)
        won = results.first_down | results.touchdown
        gains = (counts, 1), (yards, results.yards), (prizes, won), (turnovers, results.turnover)
        for total, gain in gains:
            np.add.at(total, (facing, tried), gain)
        means = smoothed(yards, counts, alike, YARD_NOISE)
        scores = means - stakes.turnover * smoothed(turnovers, counts, alike, TURNOVER_NOISE)
        if stakes.prize:
            scores += stakes.prize * smoothed(prizes, counts, alike, PRIZE_NOISE)
        scores *= SIGN[field.side]
    return Ratings(*(each[:, places].swapaxes(0, 1).astype(np.float32) for each in (means, scores)))
