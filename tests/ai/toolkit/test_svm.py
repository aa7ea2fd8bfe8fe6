import numpy as np
import pytest
from sklearn.svm import SVC

from rushsim_ai.toolkit import svm


def blobs(classes, count, seed):
    labels = np.arange(count) % classes
    rows = np.random.default_rng(seed).normal(size=(count, 5))
    rows[:, 0] += 2.5 * labels
    return rows.astype(np.float32), labels


@pytest.mark.parametrize("classes", [2, 3, 6])
def test_the_compiled_vote_is_libsvms(classes):
    (rows, labels), (unseen, truth) = blobs(classes, 300, 0), blobs(classes, 500, 1)
    named, belief = svm._fit(rows, labels, unseen, truth, 1.0, 0.1).predict(unseen)
    assert np.mean(named == SVC(C=1.0, gamma=0.1).fit(rows, labels).predict(unseen)) > 0.995
    assert np.allclose(belief.sum(axis=1), 1, atol=1e-5)


def test_the_belief_is_calibrated():
    machine = svm.fit(*blobs(3, 600, 0), *blobs(3, 300, 1))
    rows, labels = blobs(3, 3000, 2)
    named, belief = machine.predict(rows)
    assert belief.max(axis=1).mean() == pytest.approx(np.mean(named == labels), abs=0.06)


def test_twin_classes_share_the_belief_while_another_is_certain():
    def twins(count, seed):
        rows, labels = blobs(3, count, seed)
        rows[:, 0] += np.array([0, -2.5, 20])[labels]
        return rows, labels

    rows, labels = twins(300, 2)
    belief = svm.fit(*twins(300, 0), *twins(300, 1)).predict(rows)[1]
    assert np.abs(belief[labels < 2, :2] - 0.5).mean() < 0.1
    assert belief[labels == 2, 2].mean() > 0.97


def test_answers_depend_on_neither_the_batch_nor_the_machines_beside_it():
    machines = [svm.fit(*blobs(n, 120, 0), *blobs(n, 60, 1)) for n in (1, 4, 2)]
    rows, which = blobs(4, 30, 2)[0], np.arange(30) % 3
    named, belief = svm.joined(machines).predict(rows, which)
    for row, k in enumerate(which):
        alone, shares = machines[k].predict(rows[row : row + 1])
        assert named[row] == alone[0]
        assert np.array_equal(belief[row, : shares.shape[1]], shares[0])
    assert (belief[which == 0, 0] == 1).all()
