"""Name the opponent's play from its first steps.

After Laviers, Sukthankar, Molineaux and Aha, "Improving Offensive Performance Through Opponent
Modeling" (2009): one support vector machine for each pair of formations and each tick.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.toolkit import svm
from rushsim_ai.toolkit.pairs import Array, LearnedPairs, Pair, learn_pairs
from rushsim_ai.toolkit.scrimmage import Scrimmage, Signal
from rushsim_ai.toolkit.tables import stacked, weighted

READINGS = 2 * rushsim.TEAM_SIZE  # features of one tick: each opponent's x and y
RUNS, QUICK_RUNS = 160, 40  # of each opposing play
MOST_RUNS = 2560  # of one pair, however many plays it has
UNSEEN = 2  # one more run for every this many sets the belief and the bounds of the familiar
MOMENTS = 9  # the most ticks of a trail that are looked at
AXES = 12  # the most that the machine sees
EXAMPLES = 8  # beliefs that are kept for each play
WATCH = 3, 8  # the ticks of a first look, and of a last one, by which a disguise has come off
SURE = 0.5  # a belief above which a reading is sure
FAMILIAR = 0.99  # this share of known plays is nearer to its kind than a strangeness of 1 / SLACK
SLACK = 1.2
BLUR = 0.01  # yards; keeps a player who never moves from making every twitch strange
GRAIN = 0.001  # yards; the finest difference that tells two plays apart
SHOWING = 5  # ticks until a change of play can be seen
TURNS = 3  # the most ticks at which a side changes its play in training

# Most are near the goal line, where the defense lines up shallower with every yard.
SPOTS = tuple(
    rushsim.Situation(yardline=yardline, across=side * rushsim.HASH_MARK)
    for yardline in (2, 25, 40, 60, 80, 86, 89, 91, 93, 95, 97, 99)
    for side in (-1, 0, 1)
)

Ticks = int | Sequence[int]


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


def features(trail: Array, side: str, tick: int) -> Array:
    """Where the opponents stood from the line-up to that tick, when we are on `side`."""
    moments = np.linspace(0, tick, min(tick + 1, MOMENTS)).round().astype(int)
    theirs = trail[:, :, rushsim.DEFENSE_PLAYERS if side == "offense" else rushsim.OFFENSE_PLAYERS]
    return theirs[:, np.minimum(moments, trail.shape[1] - 1)].reshape(len(trail), -1)


def _moved(rows: Array) -> Array:
    """The displacements since the snap. At the line-up it is where they stand."""
    return rows[:, -READINGS:] - rows[:, :READINGS] if rows.shape[1] > READINGS else rows


def watch(
    field: Scrimmage, tick: int, runs: int, stream: str, turns: Sequence[int] = ()
) -> tuple[Array, Array]:
    """Features of each of their plays, `runs` times, and each one's place in the pair.

    With `turns`, in half of the runs they show any play until one of those ticks. We change our
    play as often, since they react to it.
    """
    rng, (ours, theirs) = field.scout.rng(stream), map(len, field.pair)
    repetition, labels = np.indices((runs, theirs)).reshape(2, -1)
    spots = [SPOTS[k] for k in rng.integers(len(SPOTS), size=runs)[repetition]]
    called, shown, cues = repetition % ours, labels, []
    if turns:
        is_ours, is_theirs = rng.random((2, len(labels))) < 0.5
        shown = np.where(is_theirs, rng.integers(theirs, size=len(labels)), labels)
        joined = np.where(is_ours, rng.integers(ours, size=len(labels)), called)
        when = rng.choice(turns, len(labels))
        cues = [
            Signal(turn, np.where(when <= turn, labels, shown)[:, None], False) for turn in turns
        ]
        cues.append(Signal(turns[0], joined[:, None]))
    trail = field.trials(called, shown, cues, stream, spots, trail=tick, stop=True).trail
    return features(trail, field.side, tick), labels


class Look(NamedTuple):
    """What one machine learns to see."""

    tick: int
    noise: float = 0.0  # yards of error in each position
    turns: tuple[int, ...] = ()  # ticks at which the opponent may have changed his play

    def label(self, side: str) -> str:
        change = f", changed from tick {self.turns[0]}" if self.turns else ""
        noise = f", with noise of {self.noise:g}" if self.noise else ""
        return f"Learning to recognize plays on {side} at tick {self.tick}{change}{noise}"


def looks_at(ticks: Ticks, noise: float) -> list[Look]:
    """The first look names the call. Later ones allow for a change since then."""
    listed = sorted(set(np.ravel(ticks).tolist()))
    if not listed or any(tick not in rushsim.EVERY_TICK for tick in listed):
        raise rushsim.RushsimError(f"A recognizer's ticks are from 0 to {rushsim.EVERY_TICK[-1]}.")
    spans = [range(max(listed[0], 1), tick - SHOWING + 1) for tick in listed]
    return [
        Look(tick, float(noise), tuple(span[:: len(span) // TURNS + 1]))
        for tick, span in zip(listed, spans, strict=True)
    ]


def fit_pair(field: Scrimmage, look: Look) -> rushsim.Model:
    """One pair's machine for one look."""
    (scout, pair, side), (tick, noise, turns) = field, look
    most = QUICK_RUNS if scout.quick else RUNS

    def build() -> rushsim.Model:
        plays = len(pair.theirs)
        runs = max(min(most, MOST_RUNS // plays), UNSEEN * EXAMPLES)
        rows, labels = watch(field, tick, runs + runs // UNSEEN, "recognizer", turns)
        rows += scout.rng("noise").normal(0, noise, rows.shape)
        cut = runs * plays
        centre, axes = _discriminants(rows[:cut], labels[:cut])
        points = (rows - centre) @ axes
        machine = svm.fit(points[:cut], labels[:cut], points[cut:], labels[cut:], scout.quick)
        beliefs = machine.predict(points[cut : cut + EXAMPLES * plays])[1]
        found = {"centre": centre, "axes": axes, "examples": beliefs.reshape(-1, plays, plays)}
        return machine._asdict() | found | _familiar(_moved(rows), labels)

    depends_on = [*pair, side, look, most]
    return scout.cached(f"recognizer {pair.name}", depends_on, build, options={})


def _discriminants(rows: Array, labels: Array) -> tuple[Array, Array]:
    """The rows' centre, and Fisher's axes, along which plays differ most beside their scatter.

    They weigh alignment and each step by what it tells, and average noise out over the ticks.
    """
    from scipy.linalg import eigh

    means = np.array([rows[labels == each].mean(0, float) for each in range(labels.max() + 1)])
    within = np.cov((rows - means[labels]).T) + GRAIN**2 * np.eye(rows.shape[1])
    axes = eigh(np.cov(means.T, bias=True), within)[1][:, -np.clip(len(means) - 1, 1, AXES) :]
    return rows.mean(axis=0), axes.astype(np.float32, order="C")


def _familiar(moved: Array, labels: Array) -> rushsim.Model:
    """Each play's mean displacement, and a matrix that turns a deviation into a strangeness."""
    means, whiteners = [], []
    for label in range(labels.max() + 1):
        own = moved[labels == label].astype(float)
        spread = np.cov(own.T) + BLUR**2 * np.eye(own.shape[1])
        whitener = np.linalg.inv(np.linalg.cholesky(spread)).T
        distances = np.linalg.norm((own - own.mean(axis=0)) @ whitener, axis=1)
        means.append(own.mean(axis=0))
        whiteners.append(whitener / (SLACK * max(np.quantile(distances, FAMILIAR), 1.0)))
    return {"means": np.array(means, np.float32), "whiteners": np.array(whiteners, np.float32)}


class Classifier:
    """What `fit_pair` learned for one tick, for some pairs."""

    def __init__(self, models: Sequence[rushsim.Model]) -> None:
        self.machines = svm.joined(
            [svm.Machines(*(model[name] for name in svm.Machines._fields)) for model in models]
        )
        self.centres, self.axes, self.means, self.whiteners = (
            stacked([model[name] for model in models])
            for name in ("centre", "axes", "means", "whiteners")
        )

    def predict(self, rows: Array, pairs: Array) -> tuple[Array, Array, Array]:
        """For rows of features: the play's place in its pair, the belief, and the strangeness."""
        points = weighted(self.axes, [pairs], rows - self.centres[pairs])
        named, belief = self.machines.predict(points, pairs)
        whitened = weighted(self.whiteners, [pairs, named], _moved(rows) - self.means[pairs, named])
        return named, belief, np.linalg.norm(whitened, axis=1)


def train_recognizer(
    scout: rushsim.Scout, side: str, tick: Ticks, noise: float = 0.0
) -> rushsim.Model:
    """Arrays for a `Recognizer`. Their names clash with no others, so merge them into a model."""

    def learn(look: Look, pair: Pair) -> rushsim.Model:
        return fit_pair(Scrimmage(scout, pair, side), look)

    arrays: rushsim.Model = {}
    for look in looks_at(tick, noise):
        arrays |= learn_pairs(scout, look.label(side), side, partial(learn, look))
    return arrays


class Recognizer:
    """Reads the opponent at one tick or at several, for a coach whose team is on `side`.

    He sees each coordinate on each tick with a normal error of `noise` yards.
    """

    def __init__(
        self,
        arrays: rushsim.Model,
        book: rushsim.CompiledBook,
        team: int,
        side: str,
        tick: Ticks,
        noise: float = 0.0,
    ) -> None:
        looks = looks_at(tick, noise)
        self.side, self.ticks, self.noise = side, [look.tick for look in looks], noise
        learned = [LearnedPairs(arrays, look.label(side), book, team) for look in looks]
        self.pairs = learned[0]
        self.plays = stacked([*self.pairs.theirs, np.array([-1])], fill=-1)
        self.classifiers = [Classifier(each.models) for each in learned if each.models]

    def looks(self, views: rushsim.Views) -> Array:
        """The place of the latest of his ticks that each game has reached."""
        return np.searchsorted(self.ticks[1:], views.tick, side="right")

    def read(self, views: rushsim.Views, rows: Array | None = None) -> Reading:
        """Of all the games or of those `rows`, which must have reached his first tick.

        Movement after the latest of his ticks is not looked at.
        """
        rows = np.arange(len(views)) if rows is None else rows
        pairs, looks, count = self.pairs.of(views)[rows], self.looks(views)[rows], len(rows)
        plays, named = self.plays[pairs], np.zeros(count, np.int64)
        belief, strangeness = np.zeros(plays.shape, np.float32), np.full(count, np.inf, np.float32)
        for look, classifier in enumerate(self.classifiers):
            if len(due := np.flatnonzero((pairs >= 0) & (looks == look))):
                seen = features(views.trail, self.side, self.ticks[look])[rows[due]]
                if self.noise:
                    seen += self.noise * views.rng[rows[due]].normal(seen.shape[1])
                named[due], belief[due], strangeness[due] = classifier.predict(seen, pairs[due])
        each = np.arange(count), named
        return Reading(plays[each], plays, belief, belief[each], strangeness)
