"""Clone the built-in carrier: python train.py. It saves the network beside coach.py.

The method is DAgger: the clone plays, and learns what the expert would have done in its place.
"""

import argparse

import gymnasium
import numpy as np
from coach import WEIGHTS, Clone, choose
from sklearn.neural_network import MLPClassifier

from rushsim.envs import Control

OPTIONS = {**Clone.options, "offense": "*", "defense": "*", "expert": "baseline"}
GAMES, STEPS = 1024, 64  # a round of lessons is this many games for this many steps
THROW_WEIGHT = 3  # a play has one throw at most, among many steps of waiting for it


def expert(observations, info):
    return info["expert_action"]


def built_in(observations, info):
    return np.full(len(observations), Control.PLAN)


def clone_of(network):
    return lambda observations, info: choose(network, observations, info["action_mask"])


def yards(policy, plays):
    """The mean of one play in each of that many games, on dice that training never sees."""
    envs = gymnasium.make_vec(Clone.env, plays, **OPTIONS)
    observations, info = envs.reset(seed=10**9)
    total, playing = 0.0, np.ones(plays, bool)
    while playing.any():
        observations, _, ended, _, info = envs.step(policy(observations, info))
        if ended.any():
            total += info["yards"][playing].sum()
        playing &= ~ended
    return total / plays


def train(rounds, seed):
    envs = gymnasium.make_vec(Clone.env, GAMES, **OPTIONS)
    observations, info = envs.reset(seed=seed * GAMES)
    learner = MLPClassifier((128, 128), batch_size=256, random_state=seed)
    policy = expert
    for done in range(rounds):
        seen, labels = [], []
        for _ in range(STEPS):
            has_choice = info["action_mask"][:, Control.FORWARD] == 1
            seen.append(observations[has_choice])
            labels.append(info["expert_action"][has_choice])
            observations, _, _, _, info = envs.step(policy(observations, info))
        seen, labels = np.concatenate(seen), np.concatenate(labels)
        rows = np.arange(len(labels)).repeat(np.where(labels > Control.DIVE, THROW_WEIGHT, 1))
        learner.partial_fit(seen[rows], labels[rows], classes=np.arange(len(Control)))
        network = {f"weights{k}": each for k, each in enumerate(learner.coefs_)}
        network |= {f"biases{k}": each for k, each in enumerate(learner.intercepts_)}
        policy = clone_of(network)
        print(f"Round {done + 1} of {rounds}: loss {learner.loss_:.3f}", flush=True)
    return network


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--plays", type=int, default=4096, help="on which each is tested")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    network = train(given.rounds, given.seed)
    np.savez(WEIGHTS, **network)
    policies = {"Built-in": built_in, "Expert's actions": expert, "Clone": clone_of(network)}
    for name, policy in policies.items():
        print(f"{name}: {yards(policy, given.plays):.2f} yards a play")


if __name__ == "__main__":
    main()
