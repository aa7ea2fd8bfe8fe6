"""Work for `rushsim bench` to time.

Each function sets up an environment and returns a callable, which takes random steps, resets
included, and returns how many it took, counted by game.
"""

from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

from rushsim.engine.model.units import PLAYERS, SIDE
from rushsim.envs import Control, parallel_env

MATCHUPS: dict[str, Any] = {"offense": "*", "defense": "*"}
TABLE = 64  # sets of actions, used in turn


def _steering(*shape: int) -> Any:
    """Every player runs some way, so that plays last as long as the defense lets them."""
    return np.random.default_rng(0).integers(Control.FORWARD, Control.STAND, (TABLE, *shape))


def vector_steps(steps: int = 500, games: int = 256, threads: int = 1) -> Callable[[], int]:
    """The vector environment, with all 8 players of the offense steered."""
    envs = gymnasium.make_vec("rushsim/Team-v0", games, threads=threads, **MATCHUPS)
    actions = _steering(games, SIDE)
    envs.reset(seed=0)

    def run() -> int:
        for k in range(steps):
            envs.step(actions[k % TABLE])
        return steps * games

    return run


def single_steps(steps: int = 20_000) -> Callable[[], int]:
    """One Gymnasium environment, wrappers included, with all 8 players steered."""
    env, actions = gymnasium.make("rushsim/Team-v0", **MATCHUPS), list(_steering(SIDE))
    env.reset(seed=0)

    def run() -> int:
        for k in range(steps):
            if env.step(actions[k % TABLE])[2]:
                env.reset()
        return steps

    return run


def parallel_steps(steps: int = 5_000) -> Callable[[], int]:
    """PettingZoo with 16 agents."""
    env = parallel_env(side="both", **MATCHUPS)
    actions = [
        dict(zip(env.possible_agents, row, strict=True)) for row in _steering(PLAYERS).tolist()
    ]
    env.reset(seed=0)

    def run() -> int:
        for k in range(steps):
            env.step(actions[k % TABLE])
            if not env.agents:
                env.reset()
        return steps

    return run
