"""A scikit-learn model of your own: rushsim sim plays --offense-ai blitz_reader.py."""

from functools import partial

import numpy as np

import rushsim

TICK = 4


def features(trail: np.ndarray) -> np.ndarray:
    """How far each defender has moved since the snap, from trails of any leading shape."""
    moved: np.ndarray = trail[..., TICK, 8:, :] - trail[..., 0, 8:, :]
    return 10 * moved.reshape(-1, 16)  # first steps are tenths of a yard


def fit(scout: rushsim.Scout, offense: list[str], defense: list[str]) -> rushsim.Model:
    from sklearn.linear_model import LogisticRegression

    is_blitz = np.array([scout.opponent_playbook.play(each).family == "blitz" for each in defense])
    if is_blitz.all() or not is_blitz.any():
        return {}  # there is nothing to tell apart
    trials = scout.run_plays(offense, defense, reps=3, trail=TICK, stop=True)
    labels = np.broadcast_to(is_blitz[:, None], trials.defense.shape).ravel()
    model = LogisticRegression(max_iter=500).fit(features(trials.trail), labels)
    return {"weights": model.coef_[0], "bias": model.intercept_[0]}


class BlitzReader(rushsim.Coach):
    """Learns what a blitz looks like from each formation, and answers one with a screen."""

    sides = ("offense",)
    wake_at = (TICK,)

    def train(self, scout: rushsim.Scout) -> rushsim.Model:
        arrays: rushsim.Model = {}
        offense = scout.plays("offense")
        for formation in scout.opponent_formations("defense"):
            defense = scout.opponent_plays("defense", formation)
            build = partial(fit, scout, offense, defense)
            piece = scout.cached(f"blitz {formation}", offense + defense, build)
            arrays |= {f"{formation} {name}": array for name, array in piece.items()}
        return arrays

    def adjust(self, view: rushsim.View) -> rushsim.Answer:
        weights = self.model.get(f"{view.opponent_formation} weights")
        if weights is None or view.unit != "scrimmage":
            return None
        if features(view.trail)[0] @ weights + self.model[f"{view.opponent_formation} bias"] < 0:
            return None
        for play in view.playbook.plays.values():
            if play.formation == view.formation and "screen" in play.tags:
                return [rushsim.Switch(play.id), rushsim.Note("Blitz")]
        return None
