"""Reinforcement-learning environments. Importing this registers their Gymnasium ids."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if find_spec("gymnasium") is None:
    raise ModuleNotFoundError('The environments need an extra. In the clone: pip install ".[rl]"')

import gymnasium

from rushsim.envs.codec import FIELDS, ActionError
from rushsim.envs.kernels.actions import Control, MoveControl
from rushsim.envs.options import JOBS, PLAYERS_ENV
from rushsim.envs.policy import PolicyCoach
from rushsim.envs.vector import FootballVectorEnv

if TYPE_CHECKING:
    from rushsim.envs.parallel import PlayersEnv

__all__ = [
    "FIELDS",
    "IDS",
    "ActionError",
    "Control",
    "MoveControl",
    "PolicyCoach",
    "parallel_env",
    "players_vector_env",
]

IDS = tuple(name for name in JOBS if name.startswith("rushsim/"))

for _id in IDS:
    gymnasium.register(
        _id,
        entry_point="rushsim.envs.single:FootballEnv",
        vector_entry_point="rushsim.envs.vector:FootballVectorEnv",
        kwargs={"env": _id},
    )


def parallel_env(**options: Any) -> "PlayersEnv":
    """The PettingZoo environment, `rushsim_players_v0`."""
    from rushsim.envs.parallel import PlayersEnv

    return PlayersEnv(**options)


def players_vector_env(num_envs: int, **options: Any) -> FootballVectorEnv:
    """Many games of `rushsim_players_v0` as a Gymnasium vector environment, a row to a player."""
    return FootballVectorEnv(PLAYERS_ENV, num_envs, **options)
