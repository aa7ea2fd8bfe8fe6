"""The native vector environments."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from rushsim.coach.arrays import Array, Bools
from rushsim.envs.arena import Arena, EnvSnapshot, Seeded, Sight
from rushsim.envs.options import TERMS, Options, check_names
from rushsim.envs.single import Info, metadata_of
from rushsim.envs.spaces import batch_actions
from rushsim.errors import RushsimError

_TOTALS = *TERMS, *(f"_{name}" for name in TERMS)


class FootballVectorEnv(VectorEnv[Array, Any, Array], Seeded):
    """`num_envs` games of the environment named `env`. Make it with `gymnasium.make_vec`."""

    def __init__(
        self,
        env: str,
        num_envs: int,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        if not isinstance(autoreset_mode, AutoresetMode):
            check_names([autoreset_mode], [m.value for m in AutoresetMode], "No autoreset mode is")
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self._arena = arena = Arena(Options.of(env, options), num_envs)
        self._codec = codec = arena.codec
        self.num_envs, self.book, self.calls = num_envs, arena.book, codec.calls
        self.single_observation_space = codec.observation_space
        self.single_action_space = codec.action_space
        self.observation_space = batch_space(codec.observation_space, num_envs)
        self.action_space = batch_actions(codec.action_space, num_envs)
        self.render_mode = arena.options.render_mode
        self.metadata = metadata_of(arena.options) | {"autoreset_mode": self.autoreset_mode}

    def _unpack(self, sight: Sight, which: Bools | None = None) -> tuple[Array, Info]:
        """The info speaks of the games in `which`, by default of all."""
        observations, masks = sight[0][:, 0], sight[1][:, self._codec.mask_index]
        if self._codec.continuous:
            return observations, {}
        if which is None:
            which = self._arena.everyone
        else:
            given, masks = masks, np.zeros_like(masks)
            masks[which] = given[which]
        return observations, {"action_mask": masks, "_action_mask": which.copy()}

    def _totals(self, ended: Bools) -> Info:
        totals, slots = np.zeros((len(TERMS), self.num_envs)), ended.nonzero()[0]
        totals[:, slots] = self._arena.totals[slots].T
        return dict(zip(_TOTALS, [*totals, *ended[None].repeat(len(TERMS), 0)], strict=True))

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        """One seed gives game `k` the seed plus `k`. `options["reset_mask"]` picks games."""
        count, which = self.num_envs, (options or {}).get("reset_mask")
        if which is not None:
            which = np.array(which)
            if which.dtype != bool or which.shape != (count,):
                raise RushsimError(f"reset_mask is an array of {count} booleans.")
        seeds: Any = seed if np.iterable(seed) else [seed] * count
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(seed, seed + count)
        if len(seeds) != count:
            raise RushsimError(f"There are {len(seeds)} seeds for {count} games.")
        return self._unpack(self._begin(seeds, options, which), which)

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, Info]:
        arena, mode = self._arena, self.autoreset_mode
        arena.require_reset()
        if mode is AutoresetMode.DISABLED and arena.ended.any():
            game = arena.ended.argmax()
            raise RushsimError(f"Game {game} has ended: `reset` it with a `reset_mask`.")
        arena.actions[:] = self._codec.numbers(actions, self.num_envs).reshape(self.num_envs, -1)
        sight = arena.step()
        rewards, ended = arena.rewards.copy(), arena.ended.copy()
        observations, info = self._unpack(sight)
        has_ends = np.count_nonzero(ended)
        if has_ends and mode is AutoresetMode.SAME_STEP:
            finals = np.full(self.num_envs, None)
            for slot in np.flatnonzero(ended).tolist():
                finals[slot] = observations[slot].copy()
            info["final_info"] = self._unpack(sight, ended)[1] | self._totals(ended)
            info |= {"final_obs": finals, "_final_obs": ended.copy(), "_final_info": ended.copy()}
            arena.restart(ended, sight)
        elif has_ends:
            info |= self._totals(ended)
        return observations, rewards, ended, np.zeros(self.num_envs, bool), info

    def restore(self, snapshot: EnvSnapshot) -> tuple[Array, Info]:
        """Put all the games back as they were, and return what `reset` would."""
        return self._unpack(self._go_back(snapshot))

    def render(self) -> Any:
        if self.render_mode != "rgb_array":
            return None
        return tuple(self._arena.render(slot) for slot in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        self._arena.close()
