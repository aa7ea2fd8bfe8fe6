"""One-against-one RBF support vector machines, as plain arrays.

LIBSVM fits them. A compiled loop predicts, because it is far faster, and because its sums run in
a fixed order, so that a row's answer does not depend on the batch that it is in.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.toolkit.pairs import Array
from rushsim_ai.toolkit.tables import stacked

# C, and gamma in units of one over the rows' total variance
SETTINGS = (100.0, 0.1), (1.0, 0.5), (30.0, 2.0)
FLAWLESS = 0.01  # a mean log loss that no other setting is tried against
SHARPNESSES = np.array([0.0, 0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 4.5, 6.0, 9.0])


class Machines(NamedTuple):
    """Several machines, padded to one size. The first axis is the machine."""

    classes: Array  # how many it has
    ends: Array  # [classes + 1]: class c owns the support vectors ends[c]:ends[c + 1]
    vectors: Array  # [features, vectors]
    weights: Array  # [vectors, classes - 1], LIBSVM's dual coefficients
    intercepts: Array  # [classes, classes], above the diagonal
    gamma: Array
    sharpness: Array  # like the intercepts: the log odds that a margin of 1 stands for

    def predict(self, rows: Array, machines: Array | int = 0) -> tuple[Array, Array]:
        """Each row's class by vote, and a belief over the classes."""
        which = np.full(len(rows), machines, np.int64)
        named = np.zeros(len(rows), np.int64)
        belief = np.zeros((len(rows), self.intercepts.shape[1]), np.float32)
        _predict(np.ascontiguousarray(rows, np.float32), which, named, belief, *self)
        return named, belief


def joined(machines: Sequence[Machines]) -> Machines:
    fields = zip(*machines, strict=True)
    return Machines(*(stacked([np.asarray(each[0]) for each in field]) for field in fields))


def fit(
    rows: Array, labels: Array, unseen: Array, unseen_labels: Array, quick: bool = False
) -> Machines:
    """One machine for the classes 0, 1, ... The `unseen` rows calibrate it, and set C and gamma.

    If `quick`, only the first setting is tried.
    """
    if labels.max() == 0:
        return _machine(np.array([0]), rows[:0], np.zeros((0, 0)), np.zeros(0), 1.0, np.zeros(0))
    unit, tried = 1 / max(float(rows.var(axis=0).sum()), 1e-6), []
    for cost, width in SETTINGS:
        machine = _fit(rows, labels, unseen, unseen_labels, cost, width * unit)
        belief = machine.predict(unseen)[1][np.arange(len(unseen)), unseen_labels]
        tried.append((-np.log(belief + 1e-6).mean(), machine))
        if quick or tried[-1][0] < FLAWLESS:
            break
    return min(tried, key=lambda each: each[0])[1]


def _fit(
    rows: Array, labels: Array, unseen: Array, unseen_labels: Array, cost: float, gamma: float
) -> Machines:
    from sklearn.svm import SVC

    svc = SVC(C=cost, gamma=gamma, decision_function_shape="ovo").fit(rows, labels)
    sign = -1 if len(svc.classes_) == 2 else 1  # scikit-learn turns a two-class machine round
    weights, intercepts = sign * svc.dual_coef_.T, sign * svc.intercept_
    margins = sign * svc.decision_function(unseen).reshape(len(unseen), -1)
    sharpness = _sharpness(margins, unseen_labels, len(svc.classes_))
    return _machine(svc.n_support_, svc.support_vectors_, weights, intercepts, gamma, sharpness)


def _sharpness(margins: Array, labels: Array, classes: int) -> Array:
    """Platt's scaling. Each two classes get their own, since some two may be indistinguishable."""
    found = []
    for margin, first, second in zip(margins.T, *np.triu_indices(classes, 1), strict=True):
        rightly = np.concatenate([margin[labels == first], -margin[labels == second]])
        found.append(np.logaddexp(0, -np.outer(SHARPNESSES, rightly)).sum(axis=1).argmin())
    return SHARPNESSES[found]


def _machine(
    counts: Array, vectors: Array, weights: Array, intercepts: Array, gamma: float, sharpness: Array
) -> Machines:
    squares = np.zeros((2, len(counts), len(counts)))
    squares[:, *np.triu_indices(len(counts), 1)] = intercepts, sharpness
    reals = (vectors.T, weights, squares[0], gamma, squares[1])
    return Machines(
        np.array([len(counts)], np.int64),
        np.array([np.cumsum([0, *counts])], np.int64),
        *(np.array([each], np.float32, order="C") for each in reals),
    )


@rushsim.entry
def _exp(x: float) -> float:
    """To five digits, for x held within 30 of 0. Unlike the library's, it becomes vector code."""
    x = min(max(x, -30.0), 30.0) / 64.0
    y = 1.0 + x / 5.0 * (1.0 + x / 6.0 * (1.0 + x / 7.0))
    y = 1.0 + x * (1.0 + x / 2.0 * (1.0 + x / 3.0 * (1.0 + x / 4.0 * y)))
    for _ in range(6):
        y *= y
    return y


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
    """The inner loops go over the rows of one machine, which makes them vector code."""
    for m in range(len(classes)):
        own, count = np.flatnonzero(which == m), classes[m]
        size = len(own)
        if not size:
            continue
        points, likeness = rows[own].T.copy(), np.empty(size, np.float32)
        sums = np.zeros((count, count, size), np.float32)
        for c in range(count):
            for v in range(ends[m, c], ends[m, c + 1]):
                likeness[:] = 0.0
                for feature in range(len(points)):
                    value = vectors[m, feature, v]
                    for k in range(size):
                        likeness[k] += (points[feature, k] - value) * (points[feature, k] - value)
                width = gamma[m]
                for k in range(size):
                    likeness[k] = _exp(-width * likeness[k])
                for other in range(count - 1):
                    weight = weights[m, v, other]
                    for k in range(size):
                        sums[c, other, k] += weight * likeness[k]
        # Coupling the pairs: a class has a chance of one over one plus the odds against it.
        votes, odds = np.zeros((count, size), np.float32), np.ones((count, size), np.float32)
        for i in range(count):
            for j in range(i + 1, count):
                intercept, slope = intercepts[m, i, j], sharpness[m, i, j]
                for k in range(size):
                    likeness[k] = sums[i, j - 1, k] + sums[j, i, k] + intercept
                    votes[i if likeness[k] > 0.0 else j, k] += 1.0
                for k in range(size):
                    likeness[k] = _exp(slope * likeness[k])
                for k in range(size):
                    odds[i, k] += 1.0 / likeness[k]
                    odds[j, k] += likeness[k]
        for k in range(size):
            best, whole = 0, 0.0
            for c in range(count):
                whole += 1.0 / odds[c, k]
                is_level = votes[c, k] == votes[best, k]
                if votes[c, k] > votes[best, k] or (is_level and odds[c, k] < odds[best, k]):
                    best = c
            named[own[k]] = best
            for c in range(count):
                belief[own[k], c] = 1.0 / (odds[c, k] * whole)
