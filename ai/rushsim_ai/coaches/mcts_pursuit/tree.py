"""Search trees for many games at once: selection, expansion and feedback."""

from typing import NamedTuple

import numpy as np

from rushsim_ai.toolkit.pairs import Array

EXPLORING = 1.0  # the weight of UCB's bonus, in the units of the reward
DOUBT = 0.5  # that of the penalty when the search is over
UNEXPANDED = 0


class Paths(NamedTuple):
    """A way down each game's tree."""

    nodes: Array  # [games, levels + 1], from the root
    moves: Array  # [games, levels]: 0 past its end
    depth: Array


class Trees:
    """Node 0 is the root, and siblings stand together. Move 0 is the one made by default."""

    def __init__(self, games: int, levels: int, moves: int, expansions: int) -> None:
        shape = games, 1 + expansions * moves
        self.games, self.levels, self.moves = np.arange(games), levels, np.arange(moves)
        self.first_child = np.full(shape, UNEXPANDED)
        self.visits, self.rewards = np.zeros(shape), np.zeros(shape)
        self.size = 1

    def _descend(self, bonuses: Array) -> Paths:
        nodes = np.zeros((len(self.games), self.levels + 1), int)
        moves, depth, rows = np.zeros_like(nodes[:, 1:]), np.zeros_like(self.games), self.games
        for level in range(self.levels):
            rows = rows[self.first_child[rows, nodes[rows, level]] != UNEXPANDED]
            parents = nodes[rows, level]
            first = self.first_child[rows, parents]
            children = rows[:, None], first[:, None] + self.moves
            doubt = np.sqrt(np.log(self.visits[rows, parents])[:, None] / self.visits[children])
            scores = self.rewards[children] / self.visits[children] + bonuses * doubt
            moves[rows, level] = scores.argmax(axis=1)
            nodes[rows, level + 1] = first + moves[rows, level]
            depth[rows] += 1
        return Paths(nodes, moves, depth)

    def select(self) -> Paths:
        return self._descend(np.full(len(self.moves), EXPLORING))

    def best(self) -> Array:
        """[games, levels]. A move must look better than the default beyond some doubt."""
        return self._descend(-DOUBT * (self.moves > 0)).moves

    def _open_level(self, paths: Paths) -> Array:
        """A path that has reached the bottom tries its last level again."""
        return np.minimum(paths.depth, self.levels - 1)

    def expand(self, paths: Paths) -> Array:
        """Give each path's last node children, and return their moves: [games, moves, levels]."""
        rows = self.games[paths.depth < self.levels]
        self.first_child[rows, paths.nodes[rows, paths.depth[rows]]] = self.size
        self.size += len(self.moves)
        plans = np.repeat(paths.moves[:, None], len(self.moves), axis=1)
        plans[self.games, :, self._open_level(paths)] = self.moves
        return plans

    def back_up(self, paths: Paths, rewards: Array) -> None:
        """`rewards` are those children's: [games, moves, rollouts]."""
        parents = paths.nodes[self.games, self._open_level(paths)]
        children = self.games[:, None], self.first_child[self.games, parents][:, None] + self.moves
        self.visits[children] += rewards.shape[2]
        self.rewards[children] += rewards.sum(axis=2)
        for level in range(self.levels):
            rows = self.games[paths.depth >= level]
            self.visits[rows, paths.nodes[rows, level]] += rewards[0].size
            self.rewards[rows, paths.nodes[rows, level]] += rewards[rows].sum(axis=(1, 2))
