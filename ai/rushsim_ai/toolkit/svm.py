"""One-against-one RBF support vector machines, as plain arrays.

LIBSVM fits them. A compiled loop predicts, because it is far faster, and because its sums run in
a fixed order, so that a row's answer does not depend on the batch that it is in.
"""

import math
from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import rushsim

Array = NDArray[Any]

COSTS = (10.0, 100.0)  # C
WIDTHS = (0.02, 0.1, 0.5)  # gamma, in units of one over the rows' total variance
FOLDS = 3
TUNING_ROWS = 720  # cross-validation looks at no more
SHARPNESSES = (0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 4.5, 6.0)


class Machines(NamedTuple):
    """Several machines, padded to one size. The first axis is the machine."""

    classes: Array  # how many it has
    ends: Array  # [classes + 1]: class c owns the support vectors ends[c]:ends[c + 1]
    vectors: Array  # [features, vectors]
    weights: Array  # [vectors, classes - 1], LIBSVM's dual coefficients
    intercepts: Array  # [classes, classes], above the diagonal
    gamma: Array
    sharpness: Array  # the log odds that a margin of 1 stands for

    def predict(self, rows: Array, machines: Array | int = 0) -> tuple[Array, Array]:
        """Each row's class by vote, and a belief over the classes."""
        which = np.full(len(rows), machines, np.int64)
        named = np.zeros(len(rows), np.int64)
        belief = np.zeros((len(rows), self.intercepts.shape[1]), np.float32)
        _predict(np.ascontiguousarray(rows, np.float32), which, named, belief, *self)
        return named, belief


def stacked(arrays: Sequence[Array], fill: object = 0) -> Array:
    """Arrays of unequal shape along a new first axis."""
    shape = np.max([array.shape for array in arrays], axis=0).astype(int)
    whole = np.full((len(arrays), *shape), fill, np.result_type(*arrays))
    for k, array in enumerate(arrays):
        whole[k, ...][tuple(slice(size) for size in array.shape)] = array
    return whole


def joined(machines: Sequence[Machines]) -> Machines:
    fields = zip(*machines, strict=True)
    return Machines(*(stacked([np.asarray(each[0]) for each in field]) for field in fields))


def fit(rows: Array, labels: Array, unseen: Array, unseen_labels: Array) -> Machines:
    """One machine for the classes 0, 1, ..., whose belief is calibrated on the `unseen` rows."""
    if labels.max() == 0:
        return _machine(np.array([0]), rows[:0], np.zeros((0, 0)), np.zeros(0), 1.0)
    machine = _fit(rows, labels, *_tuned(rows, labels))

    def surprise(candidate: Machines) -> float:
        belief = candidate.predict(unseen)[1][np.arange(len(unseen)), unseen_labels]
        return float(-np.log(belief + 1e-6).mean())

    options = [machine._replace(sharpness=np.array([each], np.float32)) for each in SHARPNESSES]
    return min(options, key=surprise)


def _tuned(rows: Array, labels: Array) -> tuple[float, float]:
    """C and gamma by cross-validation. Of equally good ones, those with the fewest vectors."""
    classes = labels.max() + 1
    each = max(TUNING_ROWS // classes, 2 * FOLDS)
    kept = np.concatenate([np.flatnonzero(labels == c)[:each] for c in range(classes)])
    rows, labels, folds = rows[kept], labels[kept], np.arange(len(kept)) % FOLDS
    unit = 1 / max(float(rows.var(axis=0).sum()), 1e-6)

    def cost(setting: tuple[float, float]) -> tuple[int, int]:
        errors = vectors = 0
        for fold in range(FOLDS):
            machine = _fit(rows[folds != fold], labels[folds != fold], *setting)
            errors += np.sum(machine.predict(rows[folds == fold])[0] != labels[folds == fold])
            vectors += machine.vectors.shape[2]
        return errors, vectors

    return min(product(COSTS, [width * unit for width in WIDTHS]), key=cost)


def _fit(rows: Array, labels: Array, cost: float, gamma: float) -> Machines:
    from sklearn.svm import SVC

    svc = SVC(C=cost, gamma=gamma, random_state=0).fit(rows, labels)
    sign = -1 if len(svc.classes_) == 2 else 1  # scikit-learn turns a two-class machine round
    weights, intercepts = sign * svc.dual_coef_.T, sign * svc.intercept_
    return _machine(svc.n_support_, svc.support_vectors_, weights, intercepts, gamma)


def _machine(
    counts: Array, vectors: Array, weights: Array, intercepts: Array, gamma: float
) -> Machines:
    square = np.zeros((len(counts), len(counts)))
    square[np.triu_indices(len(counts), 1)] = intercepts
    reals = (vectors.T, weights, square, gamma, 1.0)
    return Machines(
        np.array([len(counts)], np.int64),
        np.array([np.cumsum([0, *counts])], np.int64),
        *(np.array([each], np.float32, order="C") for each in reals),
    )


@rushsim.entry
def _predict(
    rows: Array,
    which: Array,
    named: Array,
    belief: Array,
    classes: Array,
    ends: Array,
    vectors: Array,
    weights: Array,
    intercepts: Array,
    gamma: Array,
    sharpness: Array,
) -> None:
    most = intercepts.shape[1]
    distances = np.empty(vectors.shape[2], np.float32)
    sums, tally = np.empty((most, most), np.float32), np.empty((2, most), np.float32)
    votes, odds = tally[0], tally[1]
    for row in range(len(rows)):
        m = which[row]
        count, total = classes[m], ends[m, classes[m]]
        distances[:total] = 0.0
        for feature in range(rows.shape[1]):
            value, column = rows[row, feature], vectors[m, feature]
            for v in range(total):
                distances[v] += (column[v] - value) * (column[v] - value)
        sums[:count, :count] = 0.0
        for c in range(count):
            for v in range(ends[m, c], ends[m, c + 1]):
                likeness = math.exp(-gamma[m] * distances[v])
                for other in range(count - 1):
                    sums[c, other] += weights[m, v, other] * likeness
        # Coupling the pairs: a class has a chance of one over one plus the odds against it.
        votes[:], odds[:] = 0.0, 1.0
        for i in range(count):
            for j in range(i + 1, count):
                margin = sums[i, j - 1] + sums[j, i] + intercepts[m, i, j]
                votes[i if margin > 0.0 else j] += 1.0
                ratio = math.exp(min(max(sharpness[m] * margin, -30.0), 30.0))
                odds[i] += 1.0 / ratio
                odds[j] += ratio
        best, whole = 0, 0.0
        for c in range(count):
            whole += 1.0 / odds[c]
            if votes[c] > votes[best] or (votes[c] == votes[best] and odds[c] < odds[best]):
                best = c
        named[row] = best
        for c in range(count):
            belief[row, c] = 1.0 / (odds[c] * whole)
