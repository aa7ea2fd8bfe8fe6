"""The PettingZoo environment: an agent for each player of one side, or of both."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

from rushsim.coach.arrays import Array
from rushsim.engine.model.units import AWAY, HOME, SIDE
from rushsim.envs.arena import Arena, EnvSnapshot, Sight
from rushsim.envs.arena.seeded import Seeded
from rushsim.envs.codec import ActionError, Codec
from rushsim.envs.kernels.observation import LIMIT, SIZE
from rushsim.envs.options import PLAYERS_ENV, TERMS, Options
from rushsim.envs.single import NO_EPISODE, Info, metadata_of
from rushsim.errors import RushsimError
from rushsim.playbook.model.formations import SIDE_NAMES

ByAgent = dict[str, Any]


class PlayersEnv(ParallelEnv, Seeded):  # type: ignore[misc]
    """Agents are named by side and slot, from `offense_0`, who takes the snap, to `defense_7`."""

    def __init__(self, **options: Any) -> None:
        checked = Options.of(PLAYERS_ENV, options)
        self._arena = arena = Arena(checked, 1)
        self._codec = codec = arena.codec
        self._overview = Codec(replace(checked, env="rushsim/Team-v0", side="offense"), arena.book)
        sides = SIDE_NAMES if checked.side == "both" else [checked.side]
        self.possible_agents = names = [f"{side}_{slot}" for side in sides for slot in range(SIDE)]
        self.agents: list[str] = []
        self.observation_spaces = {name: deepcopy(codec.observation_space) for name in names}
        self.action_spaces = {name: deepcopy(codec.action_space) for name in names}
        self.state_space = spaces.Box(-LIMIT, LIMIT, (2 * SIZE,), np.float32)
        self.book, self.render_mode = arena.book, checked.render_mode
        self.metadata = metadata_of(checked) | {"name": PLAYERS_ENV, "is_parallelizable": True}
        self._none = dict.fromkeys(names, False)
        self.np_random = np.random.default_rng()

    def observation_space(self, agent: str) -> spaces.Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def _unpack(self, sight: Sight) -> tuple[ByAgent, ByAgent]:
        names = self.possible_agents
        self.agents = [] if self._arena.ended.item() else names.copy()
        observations = dict(zip(names, sight[0][0], strict=False))
        infos: ByAgent
        if self._codec.continuous:
            infos = {name: {} for name in names}
        else:
            masks = zip(names, sight[1][0], strict=False)
            infos = {name: {"action_mask": mask} for name, mask in masks}
        if (advice := self._arena.expert_actions()) is not None:
            for name, action in zip(names, advice, strict=True):
                infos[name]["expert_action"] = action
        return observations, infos

    def reset(
        self, seed: int | None = None, options: Info | None = None
    ) -> tuple[ByAgent, ByAgent]:
        sight = self._begin([seed], options)
        if seed is not None:
            self.np_random = self._used = np.random.default_rng(seed)
        return self._unpack(sight)

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        arena, names = self._arena, self.possible_agents
        if arena.ended.item():
            raise RushsimError(NO_EPISODE)
        if not isinstance(actions, Mapping) or actions.keys() != self._none.keys():
            raise ActionError(f"Give a dict with an action for each of {', '.join(names)}.")
        given = self._codec.numbers([actions[name] for name in names], len(names))
        arena.actions[0] = given.ravel()
        observations, infos = self._unpack(arena.step())
        reward, ended = arena.rewards.item(), self._none.copy()
        rewards = dict(zip(names, [reward] * SIDE + [0.0 - reward] * SIDE, strict=False))
        if not self.agents:
            ended, totals = dict.fromkeys(names, True), arena.totals[0]
            by_team = [dict(zip(TERMS, t.tolist(), strict=True)) for t in (totals, 0.0 - totals)]
            for place, name in enumerate(names):
                infos[name] |= by_team[place // SIDE]
        return observations, rewards, ended, self._none.copy(), infos

    def state(self) -> Array:
        """The offense's team observation, then the defense's: for critics, as it has both plans."""
        self._arena.require_reset()
        simulation, (state, masks) = self._arena.simulation, self._overview.blank(2)
        for team in (HOME, AWAY):
            views = simulation.views(team, [0])
            self._overview.describe(views.records, team, views.side.astype(np.int64), state, masks)
        return state.ravel()

    def restore(self, snapshot: EnvSnapshot) -> tuple[ByAgent, ByAgent]:
        """Go back to a snapshot, and return what `reset` would."""
        return self._unpack(self._go_back(snapshot))

    def render(self) -> Array | None:
        return self._arena.render(0)

    def close(self) -> None:
        self._arena.close()
