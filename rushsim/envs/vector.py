"""The native vector environments."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from rushsim.coach.arrays import Array, Bools
from rushsim.envs.arena import Arena, EnvSnapshot, Sight
from rushsim.envs.arena.seeded import Seeded
from rushsim.envs.options import TERMS, Options, check_names, is_whole
from rushsim.envs.single import Info, metadata_of
from rushsim.envs.spaces import batch_actions
from rushsim.errors import RushsimError

_TOTALS = [(name, f"_{name}") for name in TERMS]


class FootballVectorEnv(VectorEnv[Array, Any, Array], Seeded):
    """`num_envs` agents of the environment named `env`. Make it with `gymnasium.make_vec`.

    Each has a row, and a game's rows are together, the home team's first.
    """

    def __init__(
        self,
        env: str,
        num_envs: int,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int = 1,
        **options: Any,
    ) -> None:
        if not isinstance(autoreset_mode, AutoresetMode):
            check_names([autoreset_mode], [m.value for m in AutoresetMode], "No autoreset mode is")
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        checked = Options.of(env, options)
        self._agents = agents = checked.agents
        if agents > 1 and not (is_whole(num_envs, 1, np.inf) and num_envs % agents == 0):
            raise RushsimError(
                f"A game has a row for each of its {agents} agents, so num_envs is a multiple of "
                f"{agents}, not {num_envs!r}."
            )
        games = num_envs // agents if agents > 1 else num_envs
        self._arena = arena = Arena(checked, games, threads)
        self._codec = codec = arena.codec
        self.num_envs, self.book, self.calls = num_envs, arena.book, codec.calls
        self._signs = np.repeat([1.0, -1.0][: checked.teams], agents // checked.teams)
        self._everyone = np.ones(num_envs, bool)
        self.single_observation_space = codec.observation_space
        self.single_action_space = codec.action_space
        self.observation_space = batch_space(codec.observation_space, num_envs)
        self.action_space = batch_actions(codec.action_space, num_envs)
        self.render_mode = checked.render_mode
        self.metadata = metadata_of(checked) | {"autoreset_mode": self.autoreset_mode}

    def _paid(self, amounts: Array) -> Array:
        """From the home team's, with games on the last axis, to each row's."""
        if self._agents == 1:
            return amounts
        by_agent: Array = amounts[..., None] * self._signs + 0.0  # never -0.0
        return by_agent.reshape(*amounts.shape[:-1], -1)

    def _unpack(self, sight: Sight, which: Bools | None = None) -> tuple[Array, Info]:
        """The info speaks of the rows in `which`, by default of all."""
        rows, codec, info = self.num_envs, self._codec, {}
        masks = None if codec.continuous else sight[1].reshape(rows, *codec.agent_mask_shape)
        advice = self._arena.expert_actions()
        for name, given in (("action_mask", masks), ("expert_action", advice)):
            if given is None:
                continue
            if which is None:
                info[name], info[f"_{name}"] = given, self._everyone.copy()
            else:
                info[name], info[f"_{name}"] = np.zeros_like(given), which.copy()
                info[name][which] = given[which]
        return sight[0].reshape(rows, -1), info

    def _totals(self, ended: Bools) -> Info:
        arena = self._arena
        totals = np.zeros((len(TERMS), arena.size))
        np.copyto(totals, arena.totals.T, where=arena.ended)
        totals, info = self._paid(totals), {}
        for term, (name, flags) in enumerate(_TOTALS):
            info[name], info[flags] = totals[term], ended.copy()
        return info

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        """One seed gives row `k` the seed plus `k`, and a game goes by its first row's.

        `options["reset_mask"]` picks rows.
        """
        count, agents, which = self.num_envs, self._agents, (options or {}).get("reset_mask")
        games = None
        if which is not None:
            which = np.array(which)
            if which.dtype != bool or which.shape != (count,):
                raise RushsimError(f"reset_mask is an array of {count} booleans.")
            games = which[::agents].copy()
            if (games.repeat(agents) != which).any():
                raise RushsimError(f"reset_mask must pick all {agents} rows of a game, or none.")
        seeds: Any = seed if np.iterable(seed) else [seed] * count
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(seed, seed + count)
        if len(seeds) != count:
            raise RushsimError(f"There are {len(seeds)} seeds for {count} rows.")
        return self._unpack(self._begin(seeds[::agents], options, games), which)

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, Info]:
        arena, mode = self._arena, self.autoreset_mode
        arena.require_reset()
        if mode is AutoresetMode.DISABLED and arena.ended.any():
            game = arena.ended.argmax()
            raise RushsimError(f"Game {game} has ended: `reset` it with a `reset_mask`.")
        arena.actions[:] = self._codec.numbers(actions, self.num_envs).reshape(arena.size, -1)
        sight = arena.step()
        rewards = self._paid(arena.rewards.copy())
        ended = arena.ended.repeat(self._agents) if self._agents > 1 else arena.ended.copy()
        ends = self._totals(ended) if np.count_nonzero(ended) else {}
        if ends and mode is AutoresetMode.SAME_STEP:
            last, final_info = self._unpack(sight, ended)
            finals = np.full(self.num_envs, None)
            for row in np.flatnonzero(ended).tolist():
                finals[row] = last[row].copy()
            ends = {"final_info": final_info | ends, "final_obs": finals}
            ends |= {"_final_info": ended.copy(), "_final_obs": ended.copy()}
            arena.restart(arena.ended.copy(), sight)
        observations, info = self._unpack(sight)
        return observations, rewards, ended, np.zeros(self.num_envs, bool), info | ends

    def restore(self, snapshot: EnvSnapshot) -> tuple[Array, Info]:
        """Put all the games back as they were, and return what `reset` would.

        A snapshot of one game goes into every game.
        """
        return self._unpack(self._go_back(snapshot))

    def render(self) -> Any:
        if self.render_mode != "rgb_array":
            return None
        pictures = [self._arena.render(slot) for slot in range(self._arena.size)]
        return tuple(picture for picture in pictures for _ in range(self._agents))

    def close_extras(self, **kwargs: Any) -> None:
        self._arena.close()
