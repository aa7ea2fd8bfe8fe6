"""Name the opponent's play from its first steps.

After Laviers, Sukthankar, Molineaux and Aha, "Improving Offensive Performance Through Opponent
Modeling" (2009): one support vector machine for each pair of formations.
"""

from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.toolkit import svm
from rushsim_ai.toolkit.pairs import Array, LearnedPairs, Pair, learn_pairs

READINGS = 2 * rushsim.TEAM_SIZE  # features of one tick: each opponent's x and y
RUNS = 320  # of each opposing play: the paper's 40 against each of 8 plays
MOST_RUNS = 5120  # of one pair, however many plays it has
UNSEEN = 4  # one more run for every this many sets the belief and the bounds of the familiar
MOMENTS = 3  # the most ticks of a trail that are looked at
SURE = 0.5  # a belief above which he acts
FAMILIAR = 0.99  # this share of known plays is nearer to its kind than a strangeness of 1 / SLACK
SLACK = 1.2
BLUR = 0.01  # yards; keeps a player who never moves from making every twitch strange

HASH = 3.5  # yards from the middle
# Half are near a goal line, where the end line can bend the first steps.
SPOTS = tuple(
    rushsim.Situation(yardline=yardline, across=across)
    for yardline in (25, 99, 40, 96, 50, 92, 60, 86, 2, 75, 98)
    for across in (0.0, -HASH, HASH)
)


class Reading(NamedTuple):
    """What the recognizer makes of some games. Plays are numbers in the book, and -1 is none."""

    recognized: Array  # -1 on a kick, or on our own kneel or spike
    plays: Array  # [games, k]: the plays of the opponent's formation
    belief: Array  # [games, k]
    confidence: Array  # the belief in the recognized play
    strangeness: Array  # over 1, the movement is unlike that play as it was seen in training

    @property
    def sure(self) -> Array:
        sure: Array = (self.confidence > SURE) & (self.strangeness <= 1)
        return sure


def features(trail: Array, side: str) -> Array:
    """The opponents' displacements since the snap, when we are on `side`.

    At the line-up nobody has moved, so there it is where they stand.
    """
    theirs = trail[:, :, rushsim.DEFENSE_PLAYERS if side == "offense" else rushsim.OFFENSE_PLAYERS]
    tick = trail.shape[1] - 1
    moments = sorted({-(-tick * k // MOMENTS) for k in range(1, MOMENTS + 1)})
    moved = theirs[:, moments] - theirs[:, :1] if tick else theirs
    return np.ascontiguousarray(moved.reshape(len(trail), len(moments) * READINGS), np.float32)


def watch(
    scout: rushsim.Scout, pair: Pair, side: str, tick: int, runs: int, stream: str
) -> tuple[Array, Array]:
    """Trails of each of their plays, `runs` times, and each one's place in `pair.theirs`."""
    rng = scout.rng(stream)
    repetition, labels = np.indices((runs, len(pair.theirs))).reshape(2, -1)
    ours = np.array(pair.ours)[repetition % len(pair.ours)]
    theirs = np.array(pair.theirs)[labels]
    offense, defense = (ours, theirs) if side == "offense" else (theirs, ours)
    spots = [SPOTS[k] for k in rng.integers(len(SPOTS), size=runs)[repetition]]
    trials = scout.run_rows(
        offense, defense, repetition,
        side=side, stream=stream, situation=spots, trail=tick, stop=True,
    )  # fmt: skip
    return trials.trail, labels


def fit_pair(
    scout: rushsim.Scout, pair: Pair, side: str, tick: int, noise: float = 0.0
) -> rushsim.Model:
    """One pair's machine, learned from positions with `noise` yards of error."""

    def build() -> rushsim.Model:
        runs = max(min(RUNS, MOST_RUNS // len(pair.theirs)), 4 * UNSEEN)
        trails, labels = watch(scout, pair, side, tick, runs + runs // UNSEEN, "recognizer")
        rows = features(trails + scout.rng("noise").normal(0, noise, trails.shape), side)
        cut = runs * len(pair.theirs)
        machine = svm.fit(rows[:cut], labels[:cut], rows[cut:], labels[cut:])
        return machine._asdict() | _familiar(rows[:, -READINGS:], labels)

    depends_on = [pair.ours, pair.theirs, side, tick, noise]
    return scout.cached(f"recognizer {pair.name}", depends_on, build, options={})


def _familiar(moved: Array, labels: Array) -> rushsim.Model:
    """Each play's mean displacement, and a matrix that turns a deviation into a strangeness."""
    means, whiteners = [], []
    for label in range(labels.max() + 1):
        own = moved[labels == label].astype(float)
        spread = np.cov(own.T) + BLUR**2 * np.eye(own.shape[1])
        whitener = np.linalg.inv(np.linalg.cholesky(spread))
        distances = np.linalg.norm((own - own.mean(axis=0)) @ whitener.T, axis=1)
        means.append(own.mean(axis=0))
        whiteners.append(whitener / (SLACK * max(np.quantile(distances, FAMILIAR), 1.0)))
    return {"means": np.array(means, np.float32), "whiteners": np.array(whiteners, np.float32)}


def machine_of(model: rushsim.Model) -> svm.Machines:
    return svm.Machines(*(model[name] for name in svm.Machines._fields))


def _label(side: str, tick: int) -> str:
    return f"Learning to recognize plays on {side} at tick {tick}"


def train_recognizer(scout: rushsim.Scout, side: str, tick: int) -> rushsim.Model:
    """Arrays for a `Recognizer`. Their names clash with no others, so merge them into a model."""
    return learn_pairs(
        scout, _label(side, tick), side, lambda pair: fit_pair(scout, pair, side, tick)
    )


class Recognizer:
    """Reads the opponent at one tick, for a coach whose team is on `side`."""

    def __init__(
        self, arrays: rushsim.Model, book: rushsim.CompiledBook, team: int, side: str, tick: int
    ) -> None:
        self.side, self.tick = side, tick
        self.pairs = LearnedPairs(arrays, _label(side, tick), book, team)
        models = self.pairs.models
        self.plays = svm.stacked([*self.pairs.theirs, np.array([-1])], fill=-1)
        if models:
            self.machines = svm.joined([machine_of(model) for model in models])
            self.means = svm.stacked([model["means"] for model in models])
            self.whiteners = svm.stacked([model["whiteners"] for model in models])

    def read(self, views: rushsim.Views) -> Reading:
        """The games must have reached his tick. Later movement is not looked at."""
        pairs, count = self.pairs.of(views), len(views)
        known = np.flatnonzero(pairs >= 0)
        plays, named = self.plays[pairs], np.zeros(count, np.int64)
        belief, strangeness = np.zeros(plays.shape, np.float32), np.full(count, np.inf, np.float32)
        if len(known):
            rows = features(views.trail[:, : self.tick + 1], self.side)[known]
            named[known], belief[known] = self.machines.predict(rows, pairs[known])
            strangeness[known] = _strangeness(
                rows, pairs[known], named[known], self.means, self.whiteners
            )
        each = np.arange(count), named
        return Reading(plays[each], plays, belief, belief[each], strangeness)


@rushsim.entry
def _strangeness(rows: Array, pairs: Array, named: Array, means: Array, whiteners: Array) -> Array:
    """The Mahalanobis distance of each row's last displacements from those of the named play."""
    squares, size = np.zeros(len(rows), np.float32), means.shape[2]
    for row in range(len(rows)):
        moved = rows[row, -size:]
        mean, whitener = means[pairs[row], named[row]], whiteners[pairs[row], named[row]]
        for i in range(size):
            deviation = 0.0
            for j in range(i + 1):
                deviation += whitener[i, j] * (moved[j] - mean[j])
            squares[row] += deviation * deviation
    return np.sqrt(squares)
