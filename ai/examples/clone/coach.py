"""The clone from train.py as a coach: rushsim sim plays --offense-ai coach.py."""

from pathlib import Path

import numpy as np

import rushsim
from rushsim.envs import PolicyCoach

WEIGHTS = Path(__file__).with_name("clone.npz")


def choose(network, observations, masks):
    """The allowed action that the network scores highest."""
    values = observations
    for layer in range(len(network) // 2):
        inputs = np.maximum(values, 0) if layer else values
        # Unlike `@`, einsum gives a row the same bits in a batch of any size, so runs repeat.
        values = np.einsum("ni,io->no", inputs, network[f"weights{layer}"])
        values += network[f"biases{layer}"]
    return np.where(masks, values, -np.inf).argmax(axis=1)


class Clone(PolicyCoach):
    env = "rushsim/BallCarrier-v0"
    options = {"ticks": 2}  # noqa: RUF012

    def train(self, scout):
        if not WEIGHTS.exists():
            raise rushsim.RushsimError(f"There is no {WEIGHTS} yet: run train.py.")
        with np.load(WEIGHTS) as arrays:
            return dict(arrays)

    def act(self, observations, masks):
        return choose(self.model, observations, masks)
