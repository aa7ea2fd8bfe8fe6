"""The batch form, steering on every tick: rushsim sim plays --defense-ai swarm.py."""

import numpy as np

import rushsim


class Swarm(rushsim.BatchCoach):
    """Once the ball crosses the line, sends every defender to where the carrier is heading."""

    sides = ("defense",)
    wake_at = rushsim.EVERY_TICK

    def __init__(self, lead_seconds: float = 0.4) -> None:
        self.lead_seconds = lead_seconds

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        is_carried = (views.holder >= 0) & (views.holder < 8)
        rows = np.flatnonzero(is_carried & (views.ball[:, 0] > 0))
        carrier = rows, views.holder[rows]
        ahead = views.positions[carrier] + self.lead_seconds * views.velocities[carrier]
        way = ahead[:, None] - views.positions[rows, 8:]  # a yard or more means top speed
        orders[rows].steer("team", way[..., 0], way[..., 1])
