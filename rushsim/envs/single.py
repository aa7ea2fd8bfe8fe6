"""The Gymnasium environments."""

from typing import Any

import gymnasium

from rushsim.coach.arrays import Array
from rushsim.engine.model.units import TICKS_PER_SECOND
from rushsim.envs.arena import Arena, EnvSnapshot, Sight
from rushsim.envs.arena.seeded import Seeded
from rushsim.envs.options import RENDER_MODES, TERMS, Options
from rushsim.errors import RushsimError

Info = dict[str, Any]
METADATA: Info = {"render_modes": list(RENDER_MODES), "render_fps": TICKS_PER_SECOND}
NO_EPISODE = "No episode is under way: call `reset`."


def metadata_of(options: Options) -> Info:
    return METADATA | {"render_fps": max(TICKS_PER_SECOND // options.ticks, 1)}


class FootballEnv(gymnasium.Env[Array, Any], Seeded):
    """One game of the environment named `env`. Make it with `gymnasium.make`."""

    metadata = METADATA

    def __init__(self, env: str, **options: Any) -> None:
        checked = Options.of(env, options)
        if checked.agents > 1:
            raise RushsimError("For several agents in a game, use `gymnasium.make_vec`.")
        self._arena = arena = Arena(checked, 1)
        self._codec = codec = arena.codec
        self.book, self.calls = arena.book, codec.calls
        self.observation_space, self.action_space = codec.observation_space, codec.action_space
        self.render_mode, self.metadata = arena.options.render_mode, metadata_of(arena.options)

    def _unpack(self, sight: Sight) -> tuple[Array, Info]:
        codec, (observations, masks) = self._codec, sight
        info = {} if codec.continuous else {"action_mask": masks.reshape(codec.agent_mask_shape)}
        if (advice := self._arena.expert_actions()) is not None:
            info["expert_action"] = advice[0]
        return observations[0, 0], info

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        return self._unpack(self._begin([seed], options))

    def step(self, action: Any) -> tuple[Array, float, bool, bool, Info]:
        arena = self._arena
        if arena.ended.item():
            raise RushsimError(NO_EPISODE)
        arena.actions[0] = self._codec.numbers(action)
        observation, info = self._unpack(arena.step())
        if has_ended := arena.ended.item():
            info.update(zip(TERMS, arena.totals[0].tolist(), strict=True))
        return observation, arena.rewards.item(), has_ended, False, info

    def restore(self, snapshot: EnvSnapshot) -> tuple[Array, Info]:
        """Go back to a snapshot, and return what `reset` would."""
        return self._unpack(self._go_back(snapshot))

    def render(self) -> Any:
        return self._arena.render(0)

    def close(self) -> None:
        self._arena.close()
