"""Train an offense and a defense against each other: python train.py. It saves beside coach.py.

One network plays both sides, since an observation says which side it is on.
"""

import argparse
import copy

import gymnasium
import numpy as np
import torch
from coach import MODEL, Squad
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecNormalize

from rushsim.envs import Control
from rushsim.envs.sb3 import FootballVecEnv

ROWS, STEPS = 512, 32  # a round of PPO: half as many games, for this many steps
HEAD_START = 5.0  # added to the score of `PLAN`, which a player then begins by taking 9 times in 10
OPTIONS = {
    **Squad.options,
    "offense": "pro/*",  # one formation a side, so that a slot is always the same player
    "defense": "23/*",
    "reward": {"progress": 1, "turnover": -45},
}


def new_model(seed):
    envs = VecNormalize(FootballVecEnv(Squad.env, ROWS, **OPTIONS), norm_obs=False)
    model = PPO(
        "MlpPolicy",
        envs,
        n_steps=STEPS,
        batch_size=2048,
        n_epochs=2,
        learning_rate=1e-3,
        gae_lambda=0.8,
        ent_coef=0.005,  # or else both sides settle on `PLAN` and try nothing more
        seed=seed,
        device="cpu",
    )
    model.policy.action_net.bias.data[Control.PLAN :: len(Control)] = HEAD_START
    return model


def actions_of(policy, observations):
    """Drawn as in training. With no policy, the built-in players play."""
    if policy is None:
        return np.full((len(observations), 8), Control.PLAN)
    return policy.predict(observations)[0]


def evaluate(offense, defense, plays):
    """The offense's mean reward in one play of each game, on dice that training never sees."""
    envs = gymnasium.make_vec(Squad.env, 2 * plays, **OPTIONS)
    observations, _ = envs.reset(seed=10**9)
    actions, totals = np.zeros((2 * plays, 8), int), np.zeros(plays)
    playing = np.arange(plays)
    while len(playing):
        for side, policy in enumerate((offense, defense)):
            rows = 2 * playing + side
            actions[rows] = actions_of(policy, observations[rows])
        observations, rewards, ended, _, _ = envs.step(actions)
        totals[playing] += rewards[2 * playing]
        playing = playing[~ended[2 * playing]]
    return f"{totals.mean():.1f} ({totals.std() / plays**0.5:.1f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=5_000_000)
    parser.add_argument("--plays", type=int, default=4096, help="on which each pair is tested")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    torch.set_num_threads(1)
    model = new_model(given.seed)
    policies = {"Starting": copy.deepcopy(model.policy), "Trained": model.policy, "Built-in": None}
    model.learn(given.steps)
    model.save(MODEL)
    print("Yards a play, less 45 a turnover, with standard errors")
    print(" " * 16, *(f"{name + ' defense':>18}" for name in policies))
    for name, offense in policies.items():
        scores = (evaluate(offense, defense, given.plays) for defense in policies.values())
        print(f"{name + ' offense':16}", *(f"{score:>18}" for score in scores))


if __name__ == "__main__":
    main()
