"""Play calls: the equilibrium's mix, leaning toward the calls that his switches make most of."""

from collections.abc import Iterable

import numpy as np

from rushsim_ai.toolkit.pairs import Array, LearnedPairs

EVEN_SHARE = 0.5  # the equilibrium leaves out calls that are good only for a coach who switches
LEAN = 0.07  # the points by which a call must be better to become e times as likely
CROWDED = 0.2  # larger shares are cut back to this, so that no one answer will do


def call_table(pairs: LearnedPairs, tables: Iterable[Array], places: Array) -> Array:
    """[our call, theirs] from each pair's such table, with plays in the solution's `places`."""
    shape = [1 + max(places[each].max() for each in side) for side in (pairs.ours, pairs.theirs)]
    whole = np.zeros(shape)
    for ours, theirs, table in zip(pairs.ours, pairs.theirs, tables, strict=True):
        whole[np.ix_(places[ours], places[theirs])] = table
    return whole


def leaned(usual: Array, worth: Array) -> Array:
    """Weights for [games, call], from the equilibrium's shares and each call's worth in points.

    They make the most of the worth, less a price for straying from those shares.
    """
    anchor = (1 - EVEN_SHARE) * usual + EVEN_SHARE / usual.shape[1]
    weights = anchor * np.exp((worth - worth.max(axis=1, keepdims=True)) / LEAN)
    most = max(CROWDED, 1.5 / usual.shape[1])  # a few plays can have no shares that small
    capped: Array = np.minimum(weights / weights.sum(axis=1, keepdims=True), most)
    return capped
