"""One kind of agent's spaces, and the translation between them and a coach's views and orders."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces

from rushsim.coach.arrays import Array, Ints
from rushsim.engine.model.records import Records, dtype_of, new
from rushsim.engine.model.units import AWAY, HOME, NOBODY, SIDE
from rushsim.envs.kernels.actions import CONTROLS, CONTROLS_WITH_MOVES
from rushsim.envs.kernels.entries import describe_views, write_orders
from rushsim.envs.kernels.observation import LIMIT, SIZE
from rushsim.envs.kernels.state import AgentJob, AgentObservation, EnvTask
from rushsim.envs.options import Options
from rushsim.envs.spaces import MaskableMultiDiscrete
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook

FIELDS = {
    name: slice(field[1] // 4, (field[1] + field[0].itemsize) // 4)
    for name, field in (dtype_of(AgentObservation).fields or {}).items()
} | {"play": slice(SIZE, None)}
"""Where each field is in an observation. Only play calling has `play`."""


class ActionError(RushsimError, ValueError):
    """An action that is not in the space."""


class Codec:
    """Its arrays are [games, agents, fields], [games, players, actions] and [games, values].

    `calls` are the ids of the plays that actions 1, 2 and so on stand for.
    """

    def __init__(self, options: Options, book: CompiledBook, calls: Sequence[str] = ()) -> None:
        job, self.book, self.continuous = options.job, book, options.continuous
        self.calls = tuple(calls)
        controls = CONTROLS_WITH_MOVES if options.moves else CONTROLS
        count = len(calls) + 1 if job == AgentJob.CALLS else controls
        players = options.teams * (SIDE if job in (AgentJob.TEAM, AgentJob.PLAYERS) else 1)
        self.agents = options.agents
        self.width = players * (2 if self.continuous else 1)
        self.observation_shape = self.agents, SIZE + len(calls)
        self.mask_shape = players, count
        self.observation_space = spaces.Box(-LIMIT, LIMIT, self.observation_shape[1:], np.float32)
        self.action_space: spaces.Space[Any] = spaces.Discrete(count)
        if self.continuous:
            self.action_space = spaces.Box(-1, 1, (self.width // self.agents,), np.float32)
        elif job == AgentJob.TEAM:
            self.action_space = MaskableMultiDiscrete([count] * SIDE)
        self.action_shape = self.action_space.shape or ()
        self.agent_mask_shape = (SIDE, count) if job == AgentJob.TEAM else (count,)

        self.record = task = new(EnvTask)
        task["job"], task["teams"], task["options"] = job, options.teams, count
        task["continuous"], task["ticks"] = self.continuous, options.ticks
        task["players"] = players // options.teams
        for team in (HOME, AWAY):
            known = book.playbooks[team].plays
            numbers = [book.number(key, team) if key in known else NOBODY for key in calls]
            task["plays"][0, team, : len(calls)] = numbers

    def blank(self, games: int) -> tuple[Array, Array]:
        """New arrays for observations and masks."""
        observations = np.empty((games, *self.observation_shape), np.float32)
        return observations, np.empty((games, *self.mask_shape), np.int8)

    def describe(
        self, views: Records, team: int, rows: Ints, observations: Array, masks: Array
    ) -> None:
        describe_views(views, rows, team, self.record, self.book.record, observations, masks)

    def numbers(self, actions: Any, *leading: int) -> Array:
        """The actions as an array, if they are numbers of the space's shape after those axes."""
        shape = leading + self.action_shape
        try:
            given = np.asarray(actions)
        except ValueError:
            raise ActionError(f"Actions must have shape {shape}, but these are ragged.") from None
        if given.dtype.kind not in "iuf":
            raise ActionError(f"An action is made of numbers, not {actions!r:.80}.")
        if given.shape != shape:
            raise ActionError(f"Actions must have shape {shape}, not {given.shape}.")
        return given

    def write(self, views: Records, team: int, actions: Array, orders: Records) -> None:
        bad = write_orders(views, team, self.record, self.book.record, actions, orders)
        if bad != NOBODY:
            raise self.refusal(actions, bad)

    def refusal(self, actions: Array, index: int) -> ActionError:
        game, place = divmod(index, self.width)
        last = self.mask_shape[1] - 1
        wanted = "a number from -1 to 1" if self.continuous else f"a whole number from 0 to {last}"
        where = f" at index {place}" if self.width > 1 else ""
        where += f" for game {game}" if len(actions) > 1 else ""
        return ActionError(f"The action{where} must be {wanted}, not {actions.flat[index]:.9g}.")
