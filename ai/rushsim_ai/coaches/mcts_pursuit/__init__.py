"""Monte Carlo tree search for pursuit, after "Alice2022: Team Description Paper", section 3."""

from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

import rushsim
from rushsim import BallState, Look
from rushsim_ai.coaches.mcts_pursuit.tree import Trees
from rushsim_ai.toolkit.drills import is_scrimmage, lengths
from rushsim_ai.toolkit.pairs import Array

TICKS = range(3, 100, 3)
LEADS = (6, 12, 18, 28)  # a defender can run to where the carrier will be in this many ticks
MOVES = 1 + len(LEADS)  # move 0 leaves him to his own pursuit
PURSUERS = 3  # the depth of the tree: a level for each
SEARCHES = 2  # in a play
ORDER_TICKS = 9
DICE = 8  # rollouts of each new node
ROUND = (MOVES + 1) * DICE  # rollouts of one expansion, with its control
MOST_POINTS = 1.0  # that one rollout can count as saved or lost
REWARD = 12.0  # for a point, which puts a yard at about the 1 that the tree explores for
FAKE_TICKS = 5  # a hand-off that has looked like one for this long is no fake
COAST = 1.4  # seconds: the most for which momentum carries a man on
BLOCKED = 100.0  # yards added to the distance of a defender who cannot run


class Angles(NamedTuple):
    pursuers: Array  # [games, PURSUERS]: slots, the nearest first
    ways: Array  # [games, PURSUERS, leads, 2]: unit vectors

    def steer(self, orders: rushsim.Orders, games: Array, moves: Array) -> None:
        """Each row of the orders is one of the `games`, with [rows, PURSUERS] moves."""
        rows, levels = np.nonzero(moves)
        told = rows, self.pursuers[games[rows], levels]
        is_told, way = (
            np.zeros((len(moves), rushsim.TEAM_SIZE), bool),
            np.zeros((len(moves), rushsim.TEAM_SIZE, 2)),
        )
        is_told[told], way[told] = True, self.ways[games[rows], levels, moves[rows, levels] - 1]
        orders.steer(is_told, way[..., 0], way[..., 1], ORDER_TICKS)


class MctsPursuit(rushsim.BatchCoach):
    """Searches for the angles on which the nearest defenders should meet the ball carrier."""

    sides = ("defense",)
    wake_at = TICKS

    def __init__(
        self, rollouts: Annotated[int, Field(ge=SEARCHES * (DICE + ROUND), le=100_000)] = 500
    ) -> None:
        """`rollouts` is the most that he uses in one play."""
        self.expansions = (rollouts // SEARCHES - DICE) // ROUND

    def train(self, scout: rushsim.Scout) -> rushsim.Model:
        return rushsim.learn_values(scout, quick=True).arrays

    def load(self, arrays: rushsim.Model, book: rushsim.CompiledBook, team: int) -> rushsim.Values:
        return rushsim.Values(arrays, book)

    def begin(self, size: int) -> None:
        self.searches, self.next_tick = np.zeros(size, int), np.zeros(size, int)

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        snapped = views.slots[views.tick == TICKS[0]]
        self.searches[snapped] = self.next_tick[snapped] = 0
        is_due = self.searches[views.slots] < SEARCHES
        is_due &= (views.tick >= self.next_tick[views.slots]) & _is_chase(views)
        if not is_due.any():
            return
        views, orders = views[is_due], orders[is_due]
        self.searches[views.slots] += 1
        self.next_tick[views.slots] = views.tick + ORDER_TICKS
        angles = _angles(views)
        moves = self._search(views, angles)
        angles.steer(orders, np.arange(len(views)), moves)
        roles, formations = views.book.roles, views.formation

        def reason(k: int) -> str:
            pairs = zip(angles.pursuers[k], moves[k], strict=True)
            aims = [f"{roles[formations[k]][p]} {LEADS[m - 1] / 10} s" for p, m in pairs if m]
            return f"Aim ahead of the ball: {', '.join(aims)}" if aims else "The angles are right"

        orders.note(reason)

    def _search(self, views: rushsim.Views, angles: Angles) -> Array:
        trees = Trees(len(views), PURSUERS, MOVES, self.expansions)
        for _ in range(self.expansions):
            paths = trees.select()
            # The last candidate orders nothing. On the same dice, it shows what the others save.
            plans = np.pad(trees.expand(paths), ((0, 0), (0, 1), (0, 0)))
            futures = views.imagine(None, DICE, MOVES + 1)
            angles.steer(futures.orders, futures.source, plans[futures.source, futures.candidate])
            worth = self.model.worth(views, futures.run())
            saved = worth[:, MOVES:] - worth[:, :MOVES]
            trees.back_up(paths, REWARD * np.clip(saved, -MOST_POINTS, MOST_POINTS))
        return trees.best()


def _carrier(views: rushsim.Views) -> Array:
    return np.where(views.ball_state == BallState.HELD.value, views.holder, views.ball_target)


def _is_chase(views: rushsim.Views) -> Array:
    """Whether a runner has the ball, or a pass is on its way to one."""
    is_run = (views.look == Look.RUN.value) & (views.tick - views.look_since >= FAKE_TICKS)
    is_out = (views.look == Look.BALL_OUT.value) & (views.ball_state != BallState.FALLING.value)
    carrier = _carrier(views)
    is_running = (carrier >= 0) & (carrier < rushsim.TEAM_SIZE) & ~views.going_down
    chase: Array = is_scrimmage(views) & (is_run | is_out) & is_running
    return chase


def _angles(views: rushsim.Views) -> Angles:
    """Imagine where the carrier will be, and aim the nearest free defenders at those places."""
    games, carrier = np.arange(len(views)), _carrier(views)
    futures, places = views.imagine(None, DICE), []
    for ticks in np.diff(LEADS, prepend=0).tolist():
        futures.step(ticks)
        seen = futures.views.positions[np.arange(len(futures)), carrier[futures.source]]
        places.append(seen.reshape(-1, DICE, 2).mean(axis=1))
    meetings = np.stack(places, axis=1)

    at, going = (
        views.positions[:, rushsim.DEFENSE_PLAYERS],
        views.velocities[:, rushsim.DEFENSE_PLAYERS],
    )
    apart = lengths(at - meetings[:, 1:2]) + BLOCKED * (
        views.rivals[:, rushsim.DEFENSE_PLAYERS] >= 0
    )
    pursuers = np.argsort(apart, axis=1, kind="stable")[:, :PURSUERS]
    seconds, chosen = np.array(LEADS)[:, None] / 10, (games[:, None], pursuers)
    coasted = at[chosen][:, :, None] + going[chosen][:, :, None] / (1 / seconds + 1 / COAST)
    ways = meetings[:, None] - coasted
    return Angles(pursuers, ways / np.maximum(lengths(ways), 0.1)[..., None])
