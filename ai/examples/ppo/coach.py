"""The policy from train.py as a coach: rushsim sim plays --offense-ai coach.py."""

from pathlib import Path

import numpy as np

import rushsim
from rushsim.envs import PolicyCoach

WEIGHTS = Path(__file__).with_name("carrier.npz")


class Carrier(PolicyCoach):
    """Runs the network in numpy, so that playing needs no PyTorch."""

    env = "rushsim/BallCarrier-v0"
    options = {"ticks": 2}  # noqa: RUF012

    def train(self, scout):
        """What this returns travels to every worker, and becomes `self.model`."""
        if not WEIGHTS.exists():
            raise rushsim.RushsimError(f"There is no {WEIGHTS} yet: run train.py.")
        with np.load(WEIGHTS) as arrays:
            return dict(arrays)

    def act(self, observations, masks):
        hidden = np.tanh(self.layer("mlp_extractor.policy_net.0", observations))
        hidden = np.tanh(self.layer("mlp_extractor.policy_net.2", hidden))
        return self.layer("action_net", hidden).argmax(axis=1)

    def layer(self, name, inputs):
        # Unlike `@`, einsum gives a row the same bits in a batch of any size, so runs repeat.
        weighted = np.einsum("ni,oi->no", inputs, self.model[f"{name}.weight"])
        return weighted + self.model[f"{name}.bias"]
