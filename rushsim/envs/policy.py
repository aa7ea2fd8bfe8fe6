"""A trained policy as a coach."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from rushsim.coach.arrays import Array, Bools, Ints
from rushsim.coach.base import BatchCoach
from rushsim.coach.orders import Orders
from rushsim.coach.views import Views
from rushsim.engine.model.units import HOME
from rushsim.envs.codec import Codec
from rushsim.envs.kernels.state import AgentJob
from rushsim.envs.options import Options
from rushsim.playbook import load_playbook
from rushsim.playbook.model.formations import SIDE_NAMES


class PolicyCoach(BatchCoach):
    """Name the `env` and the `options` that the policy was trained with, and write `act`.

    He is woken when that environment would ask for an action, and sees what it would show.
    """

    env: ClassVar[str] = "rushsim/BallCarrier-v0"
    options: ClassVar[Mapping[str, Any]] = {}

    def act(self, observations: Array, masks: Array | None) -> ArrayLike:
        """An action for each row: a game, or in the PettingZoo environment one player of a game.

        Continuous actions have no masks.
        """
        raise NotImplementedError(f"{type(self).__name__} needs an `act` method.")

    def act_recurrent(
        self, observations: Array, masks: Array | None, slots: Ints, episode_starts: Bools
    ) -> ArrayLike:
        """Write this in place of `act` to be told whose each row is, and if it is his first.

        An agent keeps his slot through an episode. Slots are under `begin`'s size, or under eight
        times that where each player is an agent.
        """
        return self.act(observations, masks)

    def __init_subclass__(cls) -> None:
        options = Options.of(cls.env, cls.options)
        cls.wake_at = options.wake_at
        if "sides" not in vars(cls):
            cls.sides = SIDE_NAMES if options.side == "both" else options.sides_of(HOME)
        if options.job == AgentJob.CALLS and cls.call_play is BatchCoach.call_play:
            cls.call_play = PolicyCoach.adjust  # type: ignore[method-assign, assignment]

    def _codec(self, views: Views) -> Codec:
        codecs: dict[str, Codec] = vars(self).setdefault("_codecs", {})
        key = views.book.fingerprint
        if key not in codecs:
            given = {name: value for name, value in self.options.items() if name != "side"}
            options = Options.of(self.env, given)
            is_game = options.job == AgentJob.CALLS
            calls = sorted(load_playbook(options.playbook).plays) if is_game else ()
            codecs[key] = Codec(options, views.book, calls)
        return codecs[key]

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_codecs"}

    def new_games(self, slots: Ints) -> None:
        for asked in vars(self).get("_asked", ()):
            asked.difference_update(slots.tolist())

    def _episode_starts(self, views: Views, codec: Codec) -> Bools:
        """An episode is a play, or for a play caller a game."""
        if not codec.calls:
            return np.equal(views.tick, 0)
        # By team, since one instance may sit on both benches.
        asked: set[int] = vars(self).setdefault("_asked", (set(), set()))[views.team]
        slots = views.slots.tolist()
        starts = np.array([slot not in asked for slot in slots])
        asked.update(slots)
        return starts

    def adjust(self, views: Views, orders: Orders) -> None:
        codec, count = self._codec(views), len(views)
        observations, masks = codec.blank(count)
        codec.describe(views.records, views.team, np.arange(count), observations, masks)
        rows = count * codec.agents
        answer = self.act_recurrent(
            observations.reshape(rows, -1),
            None if codec.continuous else masks.reshape(rows, *codec.agent_mask_shape),
            (views.slots[:, None] * codec.agents + np.arange(codec.agents)).ravel(),
            self._episode_starts(views, codec).repeat(codec.agents),
        )
        actions = np.array(codec.numbers(answer, rows).reshape(count, -1), np.float64, order="C")
        codec.write(views.records, views.team, actions, orders.records)
