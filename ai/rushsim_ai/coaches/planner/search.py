"""How a budget of rollouts is shared among candidates."""

from collections.abc import Callable

import numpy as np

import rushsim
from rushsim_ai.toolkit.halving import successive_halving
from rushsim_ai.toolkit.pairs import Array

Trial = Callable[[Array, Array, int], Array]  # (rows, candidates, rollouts) -> summed worth

FIRST_ROUND, FEWEST = 0.045, 2  # rollouts of each candidate: a share of the budget, and at least
CLOSE = 0.055  # points behind the leader at which one who had had the whole budget would be dropped


def race_rollouts(trial: Trial, is_open: Array, budget: int, rounds: int, finalists: int) -> Array:
    """Spend `budget` rollouts on each row's open candidates, dropping the worst after each round.

    Returns their summed worth, which is -inf for the dropped.
    """
    entered, totals = is_open.sum(axis=1, keepdims=True), np.zeros(is_open.shape)
    used = np.zeros(len(totals), np.int64)

    def run(number: int, alive: Array) -> Array:
        running = alive.sum(axis=1)
        each = np.maximum((budget - used) // (rounds - number) // running, 1)
        for rollouts in np.unique(each).tolist():
            rows, candidates = np.nonzero(alive & (each == rollouts)[:, None])
            totals[rows, candidates] += trial(rows, candidates, rollouts)
        used[:] += each * running
        return totals

    def keep(number: int, _: Array) -> Array:
        kept: Array = entered * (finalists / entered) ** (number / (rounds - 1))
        return kept.round().clip(finalists)

    return successive_halving(run, is_open, rounds, keep)


def settle(
    trial: Trial, estimates: Array, is_open: Array, trust: Array | float, budget: int
) -> tuple[Array, Array]:
    """Each row's best open candidate, and the rollouts that it took, at most `budget`.

    The `estimates` count as `trust` rollouts. Each round is twice as long as the last, and drops
    those who are well behind. A race ends as soon as one is left.
    """
    alive, counts = is_open.copy(), np.zeros((len(is_open), 1)) + trust
    totals, used = counts * estimates, np.zeros(len(is_open), np.int64)
    each = max(round(budget * FIRST_ROUND), FEWEST)
    while True:
        running = alive.sum(axis=1)
        goes_on = (running > 1) & (used + each * running <= budget)
        if not goes_on.any():
            return np.where(alive, totals, -np.inf).argmax(axis=1), used
        rows, candidates = np.nonzero(alive & goes_on[:, None])
        totals[rows, candidates] += trial(rows, candidates, each)
        counts[goes_on] += each
        used += each * running * goes_on
        means = np.where(alive, totals / counts, -np.inf)
        is_close = means >= means.max(axis=1, keepdims=True) - CLOSE * np.sqrt(budget / counts)
        alive &= is_close | ~goes_on[:, None]
        each *= 2


def imagined(
    values: rushsim.Values,
    views: rushsim.Views,
    plays: Array,
    belief: Array,
    tell: Callable[[rushsim.Orders, Array, Array], None],
) -> Trial:
    """Trials from these views, against `plays` drawn by `belief`.

    `tell(orders, rows, candidates)` gives the orders. A game's candidates meet the same guesses
    and the same dice.
    """
    situations = values.situations(views)

    def trial(rows: Array, candidates: Array, rollouts: int) -> Array:
        games, places = np.unique(rows, return_inverse=True)
        dice = views.rng[games]
        guesses = np.take_along_axis(plays[games], dice.choice(belief[games], rollouts), axis=1)
        futures = views[rows].imagine(guesses[places], rollouts, seeds=dice.seeds(rollouts)[places])
        tell(futures.orders, rows[futures.source], candidates[futures.source])
        summed: Array = values.worth(situations[rows], futures.run()[:, 0]).sum(axis=1)
        return summed

    return trial
