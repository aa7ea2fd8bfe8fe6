"""How alike two plays are, by the shapes of the players' paths."""

import numpy as np

import rushsim
from rushsim_ai.toolkit.pairs import Array, Pair
from rushsim_ai.toolkit.yardage import runs_for

RUNS, QUICK_RUNS = 8, 1  # of each matchup
STEP = 0.05  # yards in a tick; a player who moves less has no heading


def path_features(trails: Array, ticks: Array) -> Array:
    """[plays, players, 13] from trails of [plays, frames, players, 2] that end at `ticks`.

    They are the least, greatest, mean and median of x and of y; the angles from first to last
    point, of the first step and of the last; the total turn; and the path's length.
    """
    trails = trails[:, : max(ticks.max(), 1) + 1].astype(float)
    is_live = (np.arange(trails.shape[1]) <= ticks[:, None])[..., None, None]
    ordered, each = np.sort(np.where(is_live, trails, np.inf), axis=1), np.arange(len(trails))
    places = [
        ordered[:, 0],
        ordered[each, ticks],
        (trails * is_live).sum(axis=1) / is_live.sum(axis=1),
        (ordered[each, ticks // 2] + ordered[each, (ticks + 1) // 2]) / 2,
    ]
    points = trails[..., 0] + 1j * trails[..., 1]  # an angle of 0 is straight downfield
    steps = np.diff(points, axis=1) * is_live[:, 1:, :, 0]
    moves = np.abs(steps) > STEP
    frames = np.arange(steps.shape[1])[:, None]
    latest = np.maximum.accumulate(frames * moves, axis=1)
    headings = np.take_along_axis(steps * moves, latest, axis=1)
    first = np.take_along_axis(headings, moves.argmax(axis=1)[:, None], axis=1)[:, 0]
    shapes = [
        _angle(points[each, ticks] - points[:, 0]),
        _angle(first),
        _angle(headings[:, -1]),
        _angle(headings[:, 1:] * headings[:, :-1].conj()).sum(axis=1),
        np.abs(steps).sum(axis=1),
    ]
    return np.concatenate([*places, np.stack(shapes, axis=2)], axis=2)


def _angle(vectors: Array) -> Array:
    return np.where(vectors == 0, 0, np.angle(vectors))  # a negative zero has an angle of pi


def play_distances(scout: rushsim.Scout, pair: Pair) -> Array:
    """[play, other play, defense, player]: the L1 distance between their mean features."""
    runs, last = runs_for(pair, QUICK_RUNS if scout.quick else RUNS), rushsim.EVERY_TICK[-1]

    def features(play: str) -> Array:
        trials = scout.run_plays([play], pair.theirs, runs, stream="paths", trail=last)
        trails = trials.trail.reshape(-1, last + 1, rushsim.PLAYERS, 2)[
            :, :, rushsim.OFFENSE_PLAYERS
        ]
        found = path_features(trails, np.minimum(trials.results.ticks.ravel(), last))
        means: Array = found.reshape(len(pair.theirs), runs, *found.shape[1:]).mean(axis=1)
        return means

    def build() -> dict[str, list[Array]]:
        every = np.array([features(play) for play in pair.ours])
        return {"distances": [np.abs(every - one).sum(axis=3, dtype=np.float32) for one in every]}

    return scout.cached(f"similarity {pair.name}", [*pair, runs], build, options={})["distances"]
