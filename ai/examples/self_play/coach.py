"""The policy from train.py as a coach of both sides. It has seen only `pro` against `23`."""

from pathlib import Path

from stable_baselines3 import PPO

from rushsim.envs import PolicyCoach

MODEL = Path(__file__).with_name("team.zip")


class Squad(PolicyCoach):
    env = "rushsim/Team-v0"
    options = {"side": "both", "ticks": 7}  # noqa: RUF012

    def load(self, arrays, book, team):
        return PPO.load(MODEL, device="cpu")

    def act(self, observations, masks):
        return self.model.predict(observations, deterministic=True)[0]
