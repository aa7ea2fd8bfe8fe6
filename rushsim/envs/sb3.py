"""Stable-Baselines3's vector interface. Only this module needs that package, and so PyTorch."""

from typing import Any

import numpy as np
from stable_baselines3.common.vec_env import VecEnv

from rushsim.coach.arrays import Array
from rushsim.envs.options import TERMS
from rushsim.envs.single import Info
from rushsim.envs.vector import FootballVectorEnv
from rushsim.errors import RushsimError


class FootballVecEnv(VecEnv):  # type: ignore[misc]
    """`num_envs` agents of the environment named `env`, with `gymnasium.make_vec`'s options."""

    def __init__(self, env: str, num_envs: int, **options: Any) -> None:
        self.games = games = FootballVectorEnv(env, num_envs, "SameStep", **options)
        self._actions: Any = None
        self._masks: Any = None
        super().__init__(num_envs, games.single_observation_space, games.single_action_space)
        self.metadata["render_fps"] = games.metadata["render_fps"]

    def _infos(self, info: Info) -> list[Info]:
        self._masks = info.get("action_mask")
        infos: list[Info] = [{} for _ in range(self.num_envs)]
        for name in ("action_mask", "expert_action"):
            for each, value in zip(infos, info.get(name, ()), strict=False):
                each[name] = value
        return infos

    def reset(self) -> Array:
        observations, info = self.games.reset(seed=self._seeds, options=self._options[0])
        self.reset_infos = self._infos(info)
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Array, Array, Array, list[Info]]:
        observations, rewards, ended, _, info = self.games.step(self._actions)
        infos = self._infos(info)
        for slot in np.flatnonzero(ended).tolist():
            final, self.reset_infos[slot] = info["final_info"], infos[slot]
            infos[slot] = {name: final[name][slot] for name in (*infos[slot], *TERMS)}
            infos[slot]["terminal_observation"] = info["final_obs"][slot]
            infos[slot]["TimeLimit.truncated"] = False
        return observations, rewards.astype(np.float32), ended, infos

    def has_attr(self, attr_name: str) -> bool:
        if attr_name == "action_masks":
            return not hasattr(self.action_space, "low")
        return hasattr(self.games, attr_name)

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.games, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        raise RushsimError(f"Cannot set {attr_name}: options are given when the games are made.")

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **named: Any) -> Any:
        """`action_masks` is what sb3-contrib's MaskablePPO asks for."""
        slots = list(self._get_indices(indices))
        if method_name == "action_masks" and self._masks is not None:
            return list(self._masks[slots].reshape(len(slots), -1).astype(bool))
        if method_name == "render":
            pictures = self.get_images()
            return [pictures[slot] for slot in slots]
        raise RushsimError(f"The games have no method {method_name} of their own: see `.games`.")

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> list[Array | None]:
        return list(self.games.render() or [None] * self.num_envs)

    def close(self) -> None:
        self.games.close()
