"""A coach who calls nothing, and only times his players' moves."""

from typing import Annotated

import numpy as np
from pydantic import Field

import rushsim

HIT_RANGE = 1.7  # yd from a carrier at which a tackler is about to have him
MOVE_SECONDS = 0.2  # ahead that he looks, to the middle of a move
SWAT_RANGE = 3.0  # yd from where the ball comes down
HEAD_ON = 0.6  # cosine of the widest angle at which a tackler gets a juke, and not a stiff-arm


class Reflexes(rushsim.BatchCoach):
    """Jukes, stiff-arms, lunges and swats at the right moment. It counts most under `arcade`.

    On each play a `share` of his players make moves, `early` seconds too soon.
    """

    wake_at = rushsim.EVERY_TICK

    def __init__(
        self,
        share: Annotated[float, Field(ge=0, le=1)] = 1.0,
        early: Annotated[float, Field(ge=0, le=2)] = 0.0,
    ) -> None:
        self.share, self.seconds = share, MOVE_SECONDS + early

    def begin(self, size: int) -> None:
        self.is_sharp = np.zeros((size, rushsim.TEAM_SIZE), bool)

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        lined_up = views.tick == 0
        self.is_sharp[views.slots[lined_up]] = (
            views.rng[lined_up].random(rushsim.TEAM_SIZE) < self.share
        )
        is_sharp, games = self.is_sharp[views.slots], np.arange(len(views))
        holder, sides = views.holder, np.arange(rushsim.PLAYERS) // rushsim.TEAM_SIZE
        soon = views.positions + self.seconds * views.velocities
        is_chasing = (sides != sides[holder, None]) & (views.rivals < 0) & (holder[:, None] >= 0)
        gaps = np.where(is_chasing, _gaps(soon, soon[games, holder]), np.inf)
        tackler, is_hit = gaps.argmin(axis=1), gaps.min(axis=1) < HIT_RANGE

        def making(player: np.ndarray, is_time: np.ndarray) -> np.ndarray:
            is_own = (player // rushsim.TEAM_SIZE == views.side) & is_time
            slots = np.arange(rushsim.TEAM_SIZE) == player[:, None] % rushsim.TEAM_SIZE
            return np.asarray(slots & is_sharp & is_own[:, None])

        if is_hit.any():  # in one game, most ticks call for no move
            x, y = (views.positions[games, tackler] - views.positions[games, holder]).T
            is_head_on = np.where(views.side == 0, x, -x) > HEAD_ON * np.hypot(x, y)
            orders.juke(making(holder, is_hit & is_head_on & ~views.can_throw))
            orders.stiff_arm(making(holder, is_hit & ~is_head_on & ~views.can_throw))
            orders.tackle(making(tackler, is_hit))

        is_passed = views.ball_state == rushsim.BallState.PASSED
        if not is_passed.any():
            return
        landing = views.ball_landing[:, :2]
        gaps = _gaps(soon[:, rushsim.DEFENSE_PLAYERS], landing)
        flight = np.hypot(*views.ball_velocity[:, :2].T) * (self.seconds + rushsim.TICK_SECONDS / 2)
        is_arriving = np.hypot(*(landing - views.ball[:, :2]).T) < flight
        is_arriving &= is_passed & (gaps.min(1) < SWAT_RANGE)
        orders.swat(making(rushsim.TEAM_SIZE + gaps.argmin(axis=1), is_arriving))


def _gaps(players: np.ndarray, point: np.ndarray) -> np.ndarray:
    return np.asarray(np.linalg.norm(players - point[:, None], axis=2))
