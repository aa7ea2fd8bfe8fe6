"""The feed-forward network that names a system from an occupancy grid."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from rushsim_ai.toolkit.pairs import Array

HIDDEN = 128
EPOCHS = 12
BATCH = 256

# Weights are multiples of this and inputs are 0 or 1, so every sum is exact in float64. A matrix
# product then gives the same bits in whatever order, and so in whatever batch, it is summed.
GRAIN = 2.0**-12


class Network(NamedTuple):
    first: Array
    first_bias: Array
    second: Array
    second_bias: Array

    @classmethod
    def of(cls, arrays: Mapping[str, Array]) -> "Network":
        return cls(*(arrays[name] for name in cls._fields))

    def outputs(self, grids: Array) -> Array:
        """[snapshots, systems], each row adding up to 1."""
        scores = np.maximum(grids @ self.first + self.first_bias, 0) @ self.second
        scores += self.second_bias
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        shares: Array = odds / odds.sum(axis=1, keepdims=True)
        return shares


def fit_network(grids: Array, labels: Array, systems: int) -> Network:
    """By backpropagation, with a softmax over the systems."""
    from sklearn.neural_network import MLPClassifier
    from threadpoolctl import threadpool_limits

    if not len(grids):  # every play is over, or out of the passer's hands, within a second
        shapes = (grids.shape[1], 1), (1,), (1, systems), (systems,)
        return Network(*(np.zeros(shape) for shape in shapes))
    # With two classes scikit-learn has one output, so there are always three or more.
    classes = np.arange(max(systems, 3))
    model = MLPClassifier(
        (HIDDEN,),
        batch_size=min(BATCH, len(grids)),
        learning_rate_init=0.005,
        random_state=np.random.RandomState(0),
    )
    inputs = grids.astype(np.float32)
    with threadpool_limits(1):  # faster at this size, and the same on any number of cores
        for _ in range(EPOCHS):
            model.partial_fit(inputs, labels, classes=classes)
    (first, second), (first_bias, second_bias) = model.coefs_, model.intercepts_
    layers = first, first_bias, second[:, :systems], second_bias[:systems]
    return Network(*(np.round(layer.astype(float) / GRAIN) * GRAIN for layer in layers))
