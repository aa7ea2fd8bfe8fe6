"""What a future is worth, and how a budget of rollouts is shared among candidates."""

from collections.abc import Callable

import numpy as np

import rushsim
from rushsim_ai.toolkit.halving import successive_halving
from rushsim_ai.toolkit.pairs import Array

BALL = 90.0  # yards: what new downs are worth to an offense that scores on most of its drives
# What of that is still in doubt after a play that falls short, by the downs that are then left.
AT_RISK = np.array([0.85 * BALL, 20.0, 6.0, 3.0])
POINT = 2.0  # yards; small, because field position already stands for most of a score

Trial = Callable[[Array, Array, int], Array]  # (rows, candidates, rollouts) -> summed worth


def worth(results: rushsim.Results, downs_left: Array | int) -> Array:
    """Plays in yards for the offense, counting the first-down line, scores and turnovers."""
    at_risk = AT_RISK[np.minimum(downs_left, len(AT_RISK) - 1)]
    loss = np.where(results.first_down | results.touchdown, 0.0, at_risk)
    loss = np.where(results.turnover | (results.points < 0), BALL, loss)
    value: Array = results.yards + POINT * results.points - loss
    return value


def downs_left(views: rushsim.Views) -> Array:
    """After this one. A try has none."""
    return np.where(views.down > 0, views.book.rules.downs - views.down, 0)


def race_rollouts(
    trial: Trial,
    is_open: Array,
    budget: int,
    rounds: int,
    prior: Array | float = 0.0,
    trust: float = 0.0,
    finalists: int = 2,
) -> tuple[Array, Array]:
    """Race each row's open candidates, dropping the worst after each round.

    Returns scores, which are -inf for the dropped, and the rollouts that each row used: at most
    `budget`, if that allows one a candidate and round. A `prior` counts as `trust` rollouts.
    """
    entered, totals = is_open.sum(axis=1, keepdims=True), np.zeros(is_open.shape) + trust * prior
    counts, used = np.full((len(totals), 1), float(trust)), np.zeros(len(totals), np.int64)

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
    views: rushsim.Views,
    plays: Array,
    belief: Array,
    tell: Callable[[rushsim.Orders, Array, Array], None],
) -> Trial:
    """Trials from these views, against `plays` drawn by `belief`.

    `tell(orders, rows, candidates)` gives the orders. A game's candidates meet the same guesses
    and the same dice.
    """
    left = downs_left(views)

    def trial(rows: Array, candidates: Array, rollouts: int) -> Array:
        games, places = np.unique(rows, return_inverse=True)
        dice = views.rng[games]
        guesses = np.take_along_axis(plays[games], dice.choice(belief[games], rollouts), axis=1)
        futures = views[rows].imagine(guesses[places], rollouts, seeds=dice.seeds(rollouts)[places])
        tell(futures.orders, rows[futures.source], candidates[futures.source])
        summed: Array = worth(futures.run()[:, 0], left[rows, None]).sum(axis=1)
        return summed

    return trial
