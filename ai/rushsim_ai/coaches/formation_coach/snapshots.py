"""Snapshots of a defense as the paper's network sees them: a grid over their bounding box."""

from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.toolkit.drills import draw_matchups, is_scrimmage, places_of
from rushsim_ai.toolkit.pairs import Array

CELLS = 8  # along each side of the box
TICKS = (10, 15, 20, 25)  # twice a second. Before that the defenders have hardly left their stances
SPOTS = tuple(
    rushsim.Situation(yardline=line, across=across)
    for line in (10, 25, 50, 70, 85)
    for across in (-rushsim.HASH_MARK, 0.0, rushsim.HASH_MARK)
)
WAVE = 1024


class Snapshots(NamedTuple):
    grids: Array  # [snapshots, 64]
    boxes: Array  # [snapshots, 2]: the box's area, and the depth of its middle
    moments: Array  # places in TICKS


def occupancy(points: Array) -> tuple[Array, Array]:
    """The grids and boxes of [snapshots, players, 2] points."""
    low, high = points.min(axis=1), points.max(axis=1)
    size = np.maximum(high - low, 0.01)
    cells = np.minimum((points - low[:, None]) / size[:, None] * CELLS, CELLS - 1).astype(int)
    grids = np.zeros((len(points), CELLS * CELLS), bool)
    np.put_along_axis(grids, cells[..., 0] * CELLS + cells[..., 1], True, axis=1)
    return grids, np.stack([size[:, 0] * size[:, 1], (low[:, 0] + high[:, 0]) / 2], axis=1)


def take_snapshots(views: rushsim.Views) -> tuple[Array, Snapshots]:
    """Of the rows in which the passer has neither thrown nor given up the ball."""
    rows = np.flatnonzero(is_scrimmage(views) & views.can_throw)
    moments = np.searchsorted(TICKS, views.tick[rows])
    return rows, Snapshots(*occupancy(views.positions[rows, rushsim.DEFENSE_PLAYERS]), moments)


class _Camera(rushsim.BatchCoach):
    sides = ("offense",)
    wake_at = TICKS

    def __init__(self) -> None:
        self.taken: list[tuple[Array, Snapshots]] = []  # with their slots

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        rows, snapshots = take_snapshots(views)
        self.taken.append((views.slots[rows], snapshots))


def labelled_snapshots(scout: rushsim.Scout, plays: int, stream: str) -> tuple[Snapshots, Array]:
    """Those of that many plays, and each one's place among the opponent's defensive plays."""
    ours, theirs = scout.plays("offense"), scout.opponent_plays("defense")
    offense, defense = draw_matchups(scout, "offense", ours, theirs, plays, stream)
    places = places_of(scout.book, theirs, 1 - scout.team)
    camera, labels = _Camera(), [np.zeros(0, int)]
    parts = [Snapshots(np.zeros((0, CELLS * CELLS), bool), np.zeros((0, 2)), np.zeros(0, int))]
    match = scout.match(camera, size=WAVE, side="offense", log=False)
    for first in range(0, plays, WAVE):
        rows = np.arange(first, min(first + WAVE, plays))
        spots = [SPOTS[row % len(SPOTS)] for row in rows]
        match.start(scout.play_starts(offense[rows], defense[rows], rows, "offense", stream, spots))
        match.run()
        for slots, snapshots in camera.taken:
            labels.append(places[defense[rows[slots]]])
            parts.append(snapshots)
        camera.taken.clear()
    return Snapshots(*map(np.concatenate, zip(*parts, strict=True))), np.concatenate(labels)
