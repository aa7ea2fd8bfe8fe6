"""The first half of the Laviers study: how soon the defense can be named."""

from collections.abc import Sequence
from itertools import product

import numpy as np

import rushsim
from rushsim_ai.recognizer import Classifier, Look, fit_pair, watch
from rushsim_ai.studies import charts
from rushsim_ai.studies.measures import share
from rushsim_ai.studies.report import Report
from rushsim_ai.toolkit.pairs import Array, Pair, pairs_of
from rushsim_ai.toolkit.scrimmage import Scrimmage
from rushsim_ai.toolkit.switching import TICK

TICKS = (0, 1, 2, 3, 4, 5)
NOISE = 0.1  # yards
NOISES = {"exact": 0.0, f"{NOISE} yards of noise": NOISE}
PAPER = dict(  # its Table 1
    enumerate((0.125, 0.9688, 0.9687, 0.9685, 0.9684, 0.9687, 0.9689, 0.9683, 0.9681), start=2)
)


def report_recognition(study: rushsim.Study, report: Report) -> None:
    scout, pairs = study.scout, pairs_of(study.scout)
    ticks, runs = ((0, TICK), 16) if study.quick else (TICKS, 200)
    settings = list(product(ticks, NOISES))

    def examine(pair: Pair) -> tuple[dict[tuple[int, str], Array], dict[tuple[int, str], float]]:
        """Confusion matrices, as counts of [called, named], and sums of his belief in the named."""
        field, size = Scrimmage(scout, pair), len(pair.theirs)
        stream, found, believed = study.stream(f"recognition {pair.name}"), {}, {}
        for tick in ticks:
            rows, labels = watch(field, tick, runs, stream)
            errors = scout.rng(stream).standard_normal(rows.shape, np.float32)
            for name, noise in NOISES.items():
                classifier = Classifier([fit_pair(field, Look(tick, noise))])
                named, belief, _ = classifier.predict(rows + noise * errors, 0 * labels)
                counts = np.bincount(labels * size + named, minlength=size * size)
                found[tick, name] = counts.reshape(size, size)
                believed[tick, name] = float(belief[np.arange(len(named)), named].sum())
        return found, believed

    confusions, beliefs = zip(*scout.each("Testing recognition", pairs, examine), strict=True)
    total = runs * sum(len(pair.theirs) for pair in pairs)
    right = {key: sum(int(each[key].trace()) for each in confusions) for key in settings}
    accuracy = {key: share(np.arange(total) < count) for key, count in right.items()}
    chance = runs * len(pairs) / total

    report.heading("Recognition")
    report.say(
        f"At tick {TICK} the defense is named in {accuracy[TICK, 'exact']:.2%} of {total:,} unseen "
        f"plays (the paper: {PAPER[TICK]:.1%}). At the line-up it is "
        f"{accuracy[0, 'exact']:.1%}, where chance is {chance:.1%}.",
        summary=True,
    )
    report.say(
        "Noise is Gaussian and is added to each coordinate on each tick, in training and in the "
        "test. His belief in the play that he names should be as high as he is often right. The "
        "paper does not give the length of its step."
    )
    rows = [
        {"tick": tick}
        | {name: accuracy[tick, name] for name in NOISES}
        | {f"belief, {name}": sum(each[tick, name] for each in beliefs) / total for name in NOISES}
        | {"paper": PAPER.get(tick)}
        for tick in ticks
    ]
    report.table("recognition", rows, dict.fromkeys([*rows[0]][1:], ".1%"))
    with report.chart("recognition", "Accuracy by tick", (7.5, 3.6)) as axes:
        series = {name: [accuracy[tick, name] for tick in ticks] for name in NOISES}
        charts.lines(axes, ticks, series, "Tick (tenths of a second)", "Named correctly")
        axes.plot(list(PAPER), list(PAPER.values()), "--", color=charts.GREY, label="the paper")
        axes.axhline(chance, color=charts.INK, linestyle=":", linewidth=0.8, label="chance")
        axes.set(ylim=(0, 1.03), xticks=range(11), title="How soon the defense gives itself away")
        axes.yaxis.set_major_formatter("{x:.0%}")
        axes.legend(loc="center right")
    _report_confusion(report, pairs, confusions)


def _report_confusion(
    report: Report, pairs: list[Pair], confusions: Sequence[dict[tuple[int, str], Array]]
) -> None:
    defenses = list(dict.fromkeys(tuple(pair.theirs) for pair in pairs))
    size, rows = (3.4 * len(defenses), 3.3 * len(NOISES)), []
    caption = f"Called (rows) and named (columns) at tick {TICK}, in percent"
    with report.chart("confusion", caption, size, (len(NOISES), len(defenses))) as grid:
        for axes, (noise, plays) in zip(np.ravel(grid), product(NOISES, defenses), strict=True):
            both = zip(pairs, confusions, strict=True)
            counts = np.sum([c[TICK, noise] for p, c in both if tuple(p.theirs) == plays], axis=0)
            formations, _, names = zip(*(play.rpartition("/") for play in plays), strict=True)
            charts.matrix(axes, counts / counts.sum(axis=1, keepdims=True), names, names)
            axes.set_title(f"{formations[0]}, {noise}")
            rows += [
                {"noise": NOISES[noise], "called": plays[i], "named": plays[j], "plays": int(count)}
                for (i, j), count in np.ndenumerate(counts)
            ]
        axes.figure.suptitle(caption)
    report.table("confusion", rows, shown=False)
