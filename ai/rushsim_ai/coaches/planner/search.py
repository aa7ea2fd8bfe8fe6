"""How a budget of rollouts is shared among candidates."""

from collections.abc import Callable

import numpy as np

import rushsim
from rushsim_ai.toolkit.halving import successive_halving
from rushsim_ai.toolkit.pairs import Array

Trial = Callable[[Array, Array, int], Array]  # (rows, candidates, rollouts) -> summed worth


def race_rollouts(
    trial: Trial,
    is_open: Array,
    budget: int,
    rounds: int,
    prior: Array | float = 0.0,
    trust: Array | float = 0.0,
    finalists: int = 2,
) -> tuple[Array, Array]:
    """Race each row's open candidates, dropping the worst after each round.

    Returns scores, which are -inf for the dropped, and the rollouts that each row used: at most
    `budget`, if that allows one a candidate and round. A `prior` counts as `trust` rollouts.
    """
    entered, totals = is_open.sum(axis=1, keepdims=True), np.zeros(is_open.shape) + trust * prior
    counts, used = np.zeros((len(totals), 1)) + trust, np.zeros(len(totals), np.int64)

    def run(number: int, alive: Array) -> Array:
        running = alive.sum(axis=1)
        each = np.maximum((budget - used) // (rounds - number) // running, 1)
        for rollouts in np.unique(each).tolist():
            rows, candidates = np.nonzero(alive & (each == rollouts)[:, None])
            totals[rows, candidates] += trial(rows, candidates, rollouts)
        counts[:, 0] += each
        used[:] += each * running
        return totals

    def keep(number: int, _: Array) -> Array:
        kept: Array = entered * (finalists / entered) ** (number / (rounds - 1))
        return kept.round().clip(finalists)

    return successive_halving(run, is_open, rounds, keep) / counts, used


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
