"""A neural network in the compiled loop: rushsim sim plays --defense-ai pursuit_net.py."""

import numpy as np

import rushsim

SPEED = 8.0  # yards a second at which the lessons suppose a defender to run
LONGEST_LEAD = 3.0  # seconds


def lessons(rng, count):
    """Where a runner is from a defender and his velocity, and the heading that cuts him off."""
    gaps, velocities = rng.normal(0, 10, (count, 2)), rng.normal(0, 4, (count, 2))
    ahead = gaps
    for _ in range(8):
        seconds = np.minimum(np.linalg.norm(ahead, axis=1, keepdims=True) / SPEED, LONGEST_LEAD)
        ahead = gaps + seconds * velocities
    ways = gaps / np.linalg.norm(gaps, axis=1, keepdims=True)
    headings = ahead / np.linalg.norm(ahead, axis=1, keepdims=True)
    return np.hstack([ways, velocities / SPEED]), headings


def dense(inputs, weights, biases, floor, outputs):
    """One layer for all eight defenders, who are the last axis so that they run as one vector."""
    for j in range(len(outputs)):
        for slot in range(rushsim.TEAM_SIZE):
            total = biases[j]
            for i in range(len(inputs)):
                total += weights[i, j] * inputs[i, slot]
            outputs[j, slot] = max(total, np.float32(floor))


class PursuitNet(rushsim.CompiledCoach):
    """Once the ball is carried past the line, a network gives every defender his angle."""

    sides = ("defense",)
    wake_at = rushsim.EVERY_TICK

    def __init__(self, width: int = 12) -> None:
        self.inputs = np.zeros((4, rushsim.TEAM_SIZE), np.float32)
        self.hidden = np.zeros((width, rushsim.TEAM_SIZE), np.float32)
        self.headings = np.zeros((2, rushsim.TEAM_SIZE), np.float32)

    def train(self, scout: rushsim.Scout) -> rushsim.Model:
        def fit():
            from sklearn.neural_network import MLPRegressor

            net = MLPRegressor(hidden_layer_sizes=[len(self.hidden)], random_state=0)
            net.fit(*lessons(np.random.default_rng(0), 4000))
            arrays = zip(("w1", "w2", "b1", "b2"), net.coefs_ + net.intercepts_, strict=True)
            return {name: array.astype(np.float32) for name, array in arrays}

        return scout.cached("network", [], fit)

    def adjust(self, view, orders) -> None:
        runner = view.holder
        if not 0 <= runner < rushsim.TEAM_SIZE or view.ball[0] < 0:
            return
        for slot in range(rushsim.TEAM_SIZE):
            x = view.ball[0] - view.positions[rushsim.TEAM_SIZE + slot, 0]
            y = view.ball[1] - view.positions[rushsim.TEAM_SIZE + slot, 1]
            yards = max(np.sqrt(x * x + y * y), 0.1)
            self.inputs[0, slot], self.inputs[1, slot] = x / yards, y / yards
            self.inputs[2, slot] = view.velocities[runner, 0] / SPEED
            self.inputs[3, slot] = view.velocities[runner, 1] / SPEED
        dense(self.inputs, self.model["w1"], self.model["b1"], 0, self.hidden)
        dense(self.hidden, self.model["w2"], self.model["b2"], -np.inf, self.headings)
        for slot in range(rushsim.TEAM_SIZE):
            # Twice as long as a unit vector, so that he runs at top speed.
            orders.steer(slot, 2 * self.headings[0, slot], 2 * self.headings[1, slot])
