"""A trained policy as a coach."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from rushsim.coach.arrays import Array
from rushsim.coach.base import BatchCoach
from rushsim.coach.orders import Orders
from rushsim.coach.views import Views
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

    def __init_subclass__(cls) -> None:
        options = Options.of(cls.env, cls.options)
        cls.wake_at = options.wake_at
        if "sides" not in vars(cls):
            plays_both = options.job == AgentJob.CALLS or options.side == "both"
            cls.sides = SIDE_NAMES if plays_both else [options.side]
        if options.job == AgentJob.CALLS and cls.call_play is BatchCoach.call_play:
            cls.call_play = PolicyCoach.adjust  # type: ignore[method-assign, assignment]

    def _codec(self, views: Views) -> Codec:
        """Kept by book and team, since one instance may sit on both benches."""
        codecs: dict[tuple[str, int], Codec] = vars(self).setdefault("_codecs", {})
        key = views.book.fingerprint, views.team
        if key not in codecs:
            given = {name: value for name, value in self.options.items() if name != "side"}
            options = Options.of(self.env, given)
            is_game = options.job == AgentJob.CALLS
            calls = sorted(load_playbook(options.playbook).plays) if is_game else ()
            codecs[key] = Codec(options, views.book, calls, views.team)
        return codecs[key]

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_codecs"}

    def adjust(self, views: Views, orders: Orders) -> None:
        codec, count = self._codec(views), len(views)
        observations, masks = codec.blank(count)
        codec.describe(views.records, views.team, np.arange(count), observations, masks)
        rows = count * codec.agents
        masks = masks.reshape(rows, -1, masks.shape[2])[:, codec.mask_index]
        answer = self.act(observations.reshape(rows, -1), None if codec.continuous else masks)
        actions = np.array(codec.numbers(answer, rows).reshape(count, -1), np.float64, order="C")
        codec.write(views.records, views.team, actions, orders.records)
