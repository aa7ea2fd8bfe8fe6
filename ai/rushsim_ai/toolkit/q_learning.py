"""Tabular Q-learning over whole plays, for `setplay-q` and `read-q`.

A state is any whole number, and action 0 is always what the players would do uncoached.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.toolkit.pairs import Array

EXPLORATION = 0.2
DISCOUNT = 0.98
SWEEPS = 6  # through all the experience after each round, so that a reward reaches the first state
ROUNDS = 10
WAVE = 1024  # plays that run together
END = -1


class QTable(NamedTuple):
    """Rows are the states that training met, in rising order."""

    states: Array
    values: Array  # [states, actions]
    visits: Array  # [states, actions]
    best: Array

    @classmethod
    def of(cls, arrays: rushsim.Model) -> "QTable":
        return cls(*(arrays[name] for name in cls._fields))

    def actions(self, states: Array) -> Array:
        """The frozen policy. A state that was never met gets action 0."""
        if not len(self.states):
            return np.zeros(states.shape, int)
        rows = np.minimum(np.searchsorted(self.states, states), len(self.states) - 1)
        return np.where(self.states[rows] == states, self.best[rows], 0)


EMPTY = QTable(np.zeros(0, np.int64), np.zeros((0, 1)), np.zeros((0, 1), int), np.zeros(0, int))


class Decisions(NamedTuple):
    """Some of the decisions of one wake. An agent is a player or a unit."""

    slots: Array
    agents: Array
    states: Array
    actions: Array
    rewards: Array  # paid if that agent gets to decide again


class Learner:
    """Explores while plays run, and replays all that it has seen to update its table."""

    def __init__(self, rng: np.random.Generator, caution: float) -> None:
        """An action displaces action 0 only if it leads by `caution` standard errors."""
        self.rng, self.caution, self.table = rng, caution, EMPTY
        self._wave: list[Decisions] = []
        self._steps: list[tuple[Array, ...]] = []  # states, actions, rewards, next states

    def explore(self, states: Array, counts: Array | int) -> Array:
        """The best of each state's `counts` actions or, a fifth of the time, any."""
        is_random = self.rng.random(len(states)) < EXPLORATION
        anything = self.rng.integers(counts, size=len(states))
        return np.where(is_random, anything, self.table.actions(states))

    def remember(self, decisions: Decisions) -> None:
        if len(decisions.slots):
            self._wave.append(decisions)

    def end_wave(self, rewards: Array) -> None:
        """Each agent's last decision gets the reward of its slot's play."""
        if not self._wave:
            return
        made = [np.concatenate(column) for column in zip(*self._wave, strict=True)]
        self._wave = []
        order = np.lexsort((made[1], made[0]))
        slots, agents, states, actions, on_the_way = (column[order] for column in made)
        is_last = (np.diff(slots, append=END) != 0) | (np.diff(agents, append=END) != 0)
        paid = np.where(is_last, rewards[slots], on_the_way)
        self._steps.append((states, actions, paid, np.where(is_last, END, np.roll(states, -1))))

    def update(self) -> None:
        """Q <- Q + a (r + g max Q' - Q) with a = 1 / visits, which makes Q its targets' mean."""
        if not self._steps:
            return
        states, actions, rewards, following = map(np.concatenate, zip(*self._steps, strict=True))
        known, rows = np.unique(states, return_inverse=True)
        next_rows = np.where(following == END, len(known), np.roll(rows, -1))
        shape = len(known), int(actions.max(initial=0)) + 1
        cells = rows * shape[1] + actions

        def total(weights: Array | None) -> Array:
            return np.bincount(cells, weights, shape[0] * shape[1]).reshape(shape)

        visits = total(None)
        doubt = self.caution * rewards[following == END].std() / np.sqrt(np.maximum(visits, 1))
        doubt[:, 0] *= -1
        outlook = np.zeros(len(known) + 1)
        for _ in range(SWEEPS):
            values = total(rewards + DISCOUNT * outlook[next_rows]) / np.maximum(visits, 1)
            best = np.where(visits > 0, values - doubt, -np.inf).argmax(axis=1)
            outlook[:-1] = values[np.arange(len(known)), best]
        self.table = QTable(known, values, visits, np.where(visits[:, 0] > 0, best, 0))


def practice(
    scout: rushsim.Scout,
    label: str,
    coach: rushsim.BatchCoach,
    learner: Learner,
    side: str,
    matchups: tuple[Array, Array],
    reward: Callable[[rushsim.Results], Array],
) -> QTable:
    """Play the matchups under a coach who asks `learner`, which learns after each round."""
    offense, defense = matchups
    match = scout.match(coach, size=WAVE, side=side, log=False)

    for done, rows in enumerate(np.array_split(np.arange(len(offense)), ROUNDS)):
        scout.progress(label, done, ROUNDS)
        for first in range(0, len(rows), WAVE):
            wave = rows[first : first + WAVE]
            match.start(scout.play_starts(offense[wave], defense[wave], wave, side, label))
            match.run()
            ended = match.simulation.views(scout.team, np.arange(len(wave)))
            learner.end_wave(reward(ended.result))
        learner.update()
    scout.progress(label, ROUNDS, ROUNDS)
    return learner.table
