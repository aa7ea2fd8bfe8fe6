"""Two estimates of the chance that a throw is caught."""

import numpy as np

import rushsim
from rushsim_ai.coaches.throw_svm.shots import SAMPLES, Shots
from rushsim_ai.toolkit.pairs import Array
from rushsim_ai.toolkit.svm import Machines

COST, GAMMA = 3.0, 0.04
TUBE = 0.9  # log odds within which a shot is no support vector


def fit_machine(shots: Shots) -> rushsim.Model:
    """Support vector regression of the log odds, stored as a machine of two classes."""
    from sklearn.svm import SVR

    rows = shots.cues
    centre, scale = rows.mean(axis=0), np.maximum(rows.std(axis=0), 0.1)
    odds = np.log((shots.caught + 1) / (SAMPLES - shots.caught + 1))
    fitted = SVR(C=COST, gamma=GAMMA, epsilon=TUBE).fit((rows - centre) / scale, odds)
    count = len(fitted.support_)
    intercepts = [[0, fitted.intercept_[0]], [0, 0]]
    reals = fitted.support_vectors_.T, fitted.dual_coef_.T, intercepts, GAMMA, np.ones((2, 2))
    machine = Machines(
        np.array([2], np.int64),
        np.array([[0, count, count]], np.int64),
        *(np.array([each], np.float32, order="C") for each in reals),
    )
    return machine._asdict() | {"centre": centre, "scale": scale}


def machine_chances(model: rushsim.Model, cues: Array) -> Array:
    machine = Machines(*(model[name] for name in Machines._fields))
    return machine.predict((cues - model["centre"]) / model["scale"])[1][:, 0]


def fit_formula(shots: Shots) -> rushsim.Model:
    """The formula's figures are a few percent, so a rising curve turns them into chances."""
    from sklearn.isotonic import IsotonicRegression

    curve = IsotonicRegression().fit(shots.formula, shots.caught / SAMPLES)
    return {"figures": curve.X_thresholds_, "chances": curve.y_thresholds_}


def formula_chances(model: rushsim.Model, figures: Array) -> Array:
    chances: Array = np.interp(figures, model["figures"], model["chances"])
    return chances
