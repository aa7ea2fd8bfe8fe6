"""Tables of several formation pairs in one array, and sums over them for a batch of games."""

from collections.abc import Sequence

import numpy as np

import rushsim
from rushsim_ai.toolkit.pairs import Array


def stacked(arrays: Sequence[Array], fill: object = 0) -> Array:
    """Arrays of unequal shape along a new first axis."""
    shape = [max(sizes) for sizes in zip(*(array.shape for array in arrays), strict=True)]
    whole = np.full((len(arrays), *shape), fill, np.result_type(*arrays))
    for k, array in enumerate(arrays):
        whole[k, ...][tuple(map(slice, array.shape))] = array
    return whole


def weighted(tables: Array, places: Sequence[Array], weights: Array) -> Array:
    """`weights[k] @ tables[places][k]`. A matrix product would vary with the size of the batch."""
    which = np.ravel_multi_index(tuple(places), tables.shape[: len(places)])
    flat = tables.reshape(-1, weights.shape[1], int(np.prod(tables.shape[len(places) + 1 :])))
    sums = np.zeros((len(weights), flat.shape[2]), np.float32)
    _add_up(flat, which, np.ascontiguousarray(weights, np.float32), sums)
    return sums.reshape(len(weights), *tables.shape[len(places) + 1 :])


@rushsim.entry
def _add_up(tables: Array, which: Array, weights: Array, sums: Array) -> None:
    for row in range(len(which)):
        table = which[row]
        for j in range(tables.shape[1]):
            weight = weights[row, j]
            for i in range(tables.shape[2]):
                sums[row, i] += weight * tables[table, j, i]
