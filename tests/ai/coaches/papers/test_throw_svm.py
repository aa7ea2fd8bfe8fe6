import numpy as np
import pytest
from sklearn.svm import SVR

from rushsim_ai.coaches.throw_svm import judges
from rushsim_ai.coaches.throw_svm.formula import closed_form
from rushsim_ai.coaches.throw_svm.shots import SAMPLES, sample_shots


@pytest.fixture(scope="module")
def shots(scout):
    return sample_shots(scout, 600, "learn")


def test_the_formula_is_the_papers():
    # Five yards straight ahead, the window of ten yards is a right angle.
    sight, skill = 0.5 / 36, 0.8 * 0.5 / 6
    found = closed_form(np.zeros((1, 2)), np.array([[5.0, 0]]), np.array([0.8]), np.array([2]))
    assert found == pytest.approx((sight + skill * (1 - sight)) / 2)


def test_shots_say_which_play_they_are_from(shots):
    assert len(shots.play) / 20 < len(set(shots.play)) < len(shots.play)


def test_the_stored_machine_predicts_as_libsvm_does(shots):
    model = judges.fit_machine(shots)
    rows = (shots.cues - model["centre"]) / model["scale"]
    odds = np.log((shots.caught + 1) / (SAMPLES - shots.caught + 1))
    theirs = SVR(C=judges.COST, gamma=judges.GAMMA, epsilon=judges.TUBE).fit(rows, odds)
    expected = 1 / (1 + np.exp(-theirs.predict(rows)))
    assert judges.machine_chances(model, shots.cues) == pytest.approx(expected, abs=1e-4)


def test_the_machine_judges_unseen_throws_better_than_the_formula(shots, scout):
    unseen = sample_shots(scout, 400, "unseen")
    machine = judges.machine_chances(judges.fit_machine(shots), unseen.cues)
    formula = judges.formula_chances(judges.fit_formula(shots), unseen.formula)
    errors = [np.abs(each - unseen.caught / SAMPLES).mean() for each in (machine, formula)]
    assert errors[0] < 0.85 * errors[1]


def test_he_gains_on_the_plan(run):
    assert run("throw-svm[shots=2000]").results.yards.mean() > run().results.yards.mean()


def test_he_orders_no_throw_under_the_threshold(run):
    log = run("throw-svm[shots=300,threshold=0.8]", reps=10).log
    chances = [int(line.text.split()[-1][:-1]) for notes in log.notes for line in notes]
    assert min(chances) >= 80
