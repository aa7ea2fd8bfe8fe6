"""Train a ball carrier with PPO: python train.py. It saves the policy beside coach.py."""

import argparse
from pathlib import Path

import gymnasium
import numpy as np
import torch
from coach import WEIGHTS, Carrier
from matplotlib.figure import Figure
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecNormalize

from rushsim.envs import Control
from rushsim.envs.sb3 import FootballVecEnv

GAMES, STEPS = 256, 64  # one round of PPO is this many games for this many steps
OPTIONS = {
    **Carrier.options,
    "offense": "*",
    "defense": "*",
    "reward": {"progress": 1, "turnover": -45},
}


def evaluate(policy, plays=2048):
    """The mean reward of one play in each of that many games, on dice that training never sees."""
    envs = gymnasium.make_vec(Carrier.env, plays, **OPTIONS)
    observations, _ = envs.reset(seed=10**9)
    total, playing = 0.0, np.ones(plays, bool)
    while playing.any():
        observations, rewards, ended, _, _ = envs.step(policy(observations))
        total += rewards[playing].sum()
        playing &= ~ended
    return total / plays


def train(steps, seed, checks=12):
    """Returns the model, and its reward by the number of steps trained."""
    torch.set_num_threads(1)
    envs = VecNormalize(FootballVecEnv(Carrier.env, GAMES, **OPTIONS), norm_obs=False)
    model = PPO(
        "MlpPolicy",
        envs,
        n_steps=STEPS,
        batch_size=1024,
        n_epochs=3,
        learning_rate=1e-3,
        gae_lambda=0.9,
        ent_coef=0.01,
        seed=seed,
        device="cpu",
    )
    curve = {}
    for check in range(checks + 1):
        if (left := steps * check // checks - model.num_timesteps) > 0:
            model.learn(left, reset_num_timesteps=False)
        reward = evaluate(lambda seen: model.predict(seen, deterministic=check > 0)[0])  # noqa: B023
        curve[model.num_timesteps] = reward
        print(f"{model.num_timesteps:>9,} steps: {reward:6.2f}", flush=True)
    return model, curve


def draw(curve, levels, path):
    figure = Figure(figsize=(6.4, 3.4), layout="constrained")
    axes = figure.subplots()
    axes.plot(np.array(list(curve)) / 1e6, list(curve.values()), "o-", markersize=4, label="PPO")
    for (name, level), color in zip(levels.items(), ("tab:orange", "tab:gray"), strict=True):
        axes.axhline(level, color=color, linestyle="--", label=name)
    axes.set(xlabel="Million steps", ylabel="Yards a play, less 45 a turnover")
    axes.legend(loc="center right")
    figure.savefig(path, dpi=100)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=6_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--curve", type=Path, default="curve.png")
    given = parser.parse_args()
    dice = np.random.default_rng(given.seed)
    levels = {
        "Scripted baseline": evaluate(lambda seen: np.full(len(seen), Control.PLAN)),
        "Random actions": evaluate(lambda seen: dice.integers(len(Control), size=len(seen))),
    }
    for name, level in levels.items():
        print(f"{name}: {level:.2f}")
    model, curve = train(given.steps, given.seed)
    np.savez(WEIGHTS, **{name: value.numpy() for name, value in model.policy.state_dict().items()})
    draw(curve, levels, given.curve)
    print(f"Saved {WEIGHTS} and {given.curve}.")


if __name__ == "__main__":
    main()
