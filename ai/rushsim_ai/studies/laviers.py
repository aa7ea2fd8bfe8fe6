"""The experiments of Laviers, Sukthankar, Molineaux and Aha, "Improving Offensive Performance
Through Opponent Modeling" (2009), and `best-switch` beside them."""

from typing import Any, NamedTuple

import numpy as np

import rushsim
from rushsim_ai.coaches.best_switch import BestSwitch
from rushsim_ai.coaches.svm_switch import Group, SvmSwitch, peak_of, try_thresholds
from rushsim_ai.recognizer import Reading
from rushsim_ai.studies import charts
from rushsim_ai.studies.laviers_recognition import TICK, report_recognition
from rushsim_ai.studies.measures import difference, percent
from rushsim_ai.studies.paths import report_switched_play
from rushsim_ai.studies.report import Report
from rushsim_ai.toolkit.pairs import Array, Pair, pairs_of
from rushsim_ai.toolkit.switching import SwitchCoach
from rushsim_ai.toolkit.yardage import runs_for, yardage_table

TICKS = (TICK, 5, 10, 15)
GROUPS: tuple[Group, ...] = ("team", "backs", "line", "receivers")
BASELINE, BEST, FIXED, ORACLE = "baseline", "best-switch", "best fixed play", "oracle"
PAPER = {BASELINE: "2.82", "greedy": "poor", "team": "3.65 (+29%)", "backs": "more than team"}
ORACLE_RUNS = 400  # of each matchup, to find the best plays
FORMS = {"gain": "+.2f", "percent": "+.0f", "turnovers": ".2%", "added_turnovers": "+.2%"}


class Shuffled(SwitchCoach):
    """The control: he names one of the formation's plays at random."""

    def read(self, views: rushsim.Views) -> Reading:
        reading = super().read(views)
        places = views.rng.random() * (reading.plays >= 0).sum(axis=1)
        return reading._replace(recognized=reading.plays[np.arange(len(views)), places.astype(int)])


class ShuffledSvm(Shuffled, SvmSwitch):
    pass


class ShuffledBest(Shuffled, BestSwitch):
    pass


class TrialSums(NamedTuple):
    """Sums of [pair, repetition]. Intervals count whole repetitions, which are independent."""

    yards: Array
    turnovers: Array
    plays: Array

    def row(self, base: "TrialSums", pairs: Any = slice(None)) -> dict[str, Any]:
        yards, turnovers, plays = (each[pairs].sum(axis=0) for each in self)
        base_yards, base_turnovers, _ = (each[pairs].sum(axis=0) for each in base)
        row = {
            "yards": rushsim.mean_of(yards / plays),
            "turnovers": float(turnovers.sum() / plays.sum()),
        }
        if self is base:
            return row
        return {
            "yards": row["yards"],
            "gain": difference(yards / plays, base_yards / plays),
            "percent": percent(yards, base_yards),
            "turnovers": row["turnovers"],
            "added_turnovers": difference(turnovers / plays, base_turnovers / plays),
        }

    @property
    def by_repetition(self) -> Array:
        yards: Array = self.yards.sum(axis=0) / self.plays.sum(axis=0)
        return yards


class Trial:
    """Every matchup on the same unseen dice, under one coach after another."""

    def __init__(self, study: rushsim.Study) -> None:
        self.study, self.scout, self.pairs = study, study.scout, pairs_of(study.scout)
        most = 6 if study.quick else 100
        self.search: dict[str, Any] = {"situational": False, "cautious": False}
        self.search |= {"budget": 60} if study.quick else {}
        self.reps = max(min(runs_for(pair, most) for pair in self.pairs), 2)

    def prepare(self, coach: SwitchCoach) -> rushsim.PreparedCoach:
        scout = self.scout
        return rushsim.prepare_coach(coach, scout.book, 0, "offense", scout.workers, scout.report)

    def coaches(self, tick: int) -> dict[str, SwitchCoach]:
        return {
            "greedy": SvmSwitch("team", tick, greedy=True, cautious=False),
            **{group: SvmSwitch(group, tick, cautious=False) for group in GROUPS},
            BEST: BestSwitch(tick, **self.search),
        }

    def run(self, name: str, coach: SwitchCoach | None = None) -> TrialSums:
        prepared = coach and self.prepare(coach)

        def play(pair: Pair) -> tuple[Array, ...]:
            results = self.scout.run_plays(
                *pair, self.reps,
                stream=self.study.stream(), coach=prepared, switch_to=self._audibles(name, pair),
            ).results  # fmt: skip
            columns = results.yards, results.turnover, np.ones_like(results.yards)
            return tuple(column.sum(axis=(0, 1)) for column in columns)

        sums = self.scout.each(f"Playing {name}", self.pairs, play)
        return TrialSums(*np.moveaxis(np.array(sums), 1, 0))

    def _audibles(self, name: str, pair: Pair) -> Array | None:
        """By row: what the two yardsticks change to at the line-up, where it costs nothing."""
        if name not in (FIXED, ORACLE):
            return None
        yards = yardage_table(self.scout, pair, 50 if self.study.quick else ORACLE_RUNS)
        best = yards.argmax(axis=0)[:, None] if name == ORACLE else yards.mean(axis=1).argmax()
        return np.broadcast_to(np.array(pair.ours)[best], (*yards.shape, self.reps)).ravel()


def run(study: rushsim.Study) -> str:
    """Recognize the defense early and switch plays, after Laviers et al. (2009): svm-switch and
    best-switch against the baseline and an oracle."""
    if not pairs_of(study.scout):
        raise rushsim.RushsimError("This study needs plays for both the offense and the defense.")
    report, trial = Report(study, "Recognizing the defense and switching plays"), Trial(study)
    report.say(
        'After Laviers, Sukthankar, Molineaux and Aha, "Improving Offensive Performance Through '
        'Opponent Modeling" (2009). Brackets hold 95% intervals.'
    )
    report_recognition(study, report)
    _report_thresholds(study, report)
    coaches = trial.coaches(TICK)
    controls: dict[str, SwitchCoach] = {
        **{f"{group}, shuffled": ShuffledSvm(group, TICK, cautious=False) for group in GROUPS[:2]},
        f"{BEST}, shuffled": ShuffledBest(TICK, **trial.search),
    }
    arms = {BASELINE: None, **coaches, **controls, FIXED: None, ORACLE: None}
    totals = {name: trial.run(name, coach) for name, coach in arms.items()}
    _report_yards(trial, report, totals)
    _report_pairs(trial, report, totals)
    _report_ticks(trial, report, totals)
    report_switched_play(study, report, trial.prepare(coaches[BEST]))
    return report.finish()


def _report_thresholds(study: rushsim.Study, report: Report) -> None:
    report.heading("The threshold")
    report.say(
        "A play is good enough if it gains more than the threshold. Six trials on training dice "
        "run from never switching to always taking the best play. The threshold is the top of "
        "the parabola through them, or the best trial if it has none. The paper's is 1.95 yards."
    )
    rows, fitted = [], []
    with report.chart("threshold", "The threshold fit", (7.5, 4)) as axes:
        for group, color, marker in zip(GROUPS, charts.COLORS, charts.MARKERS, strict=False):
            thresholds, gains = try_thresholds(study.scout, group, TICK)
            peak = peak_of(thresholds, gains)
            axes.plot(thresholds, gains, marker=marker, color=color, label=f"{group}: {peak:.1f}")
            axes.axvline(peak, color=color, linestyle=":", linewidth=0.8)
            fitted.append({"group": group, "threshold": peak})
            both = zip(thresholds.tolist(), gains.tolist(), strict=True)
            rows += [{"group": group, "threshold": x, "yards": y} for x, y in both]
        axes.set(xlabel="Threshold (yards)", ylabel="Yards a play", title="Fitting the threshold")
        axes.legend()
    report.table("threshold", fitted)
    report.table("threshold-trials", rows, shown=False)


def _report_yards(trial: Trial, report: Report, totals: dict[str, TrialSums]) -> None:
    base, by_repetition = totals[BASELINE], {name: t.by_repetition for name, t in totals.items()}
    rows = [{"coach": n, **t.row(base), "paper": PAPER.get(n)} for n, t in totals.items()]
    rows[0] = dict.fromkeys(rows[1]) | rows[0]
    report.heading(f"Switching at tick {TICK}")
    report.say(
        f"Each row is the same {base.plays.sum():,} unseen plays, on first and ten at the own 25. "
        "Team, backs, line and receivers are svm-switch with that group, and greedy switches the "
        "team to the best play. A shuffled coach names the defense at random. The best fixed play "
        "knows only the formations. The oracle is told the call and picks a play before the snap."
    )
    report.table("yards", rows, FORMS, summary=True)
    duels = [(g, f"{g}, shuffled") for g in (*GROUPS[:2], BEST)] + [(BEST, FIXED), (BEST, ORACLE)]
    edges = [
        {"coach": a, "against": b, "gain": difference(by_repetition[a], by_repetition[b])}
        for a, b in duels
    ]
    report.table("differences", edges, FORMS, summary=True)
    gain, ceiling = (np.mean(by_repetition[name] - base.by_repetition) for name in (BEST, ORACLE))
    if ceiling > 0:
        report.say(f"{BEST} earns {gain / ceiling:.0%} of the oracle's gain.", summary=True)
    with report.chart("yards", "Yards a play by coach") as axes:
        own = dict.fromkeys(("greedy", *GROUPS), charts.BLUE) | {BEST: charts.ORANGE}
        colors = [own.get(name, charts.GREY) for name in totals]
        charts.bars(axes, {row["coach"]: row["yards"] for row in rows}, "Yards a play", colors)
        axes.set_title(f"Switching at tick {TICK}")


def _report_pairs(trial: Trial, report: Report, totals: dict[str, TrialSums]) -> None:
    report.heading("By formation pair")
    names, base = [pair.name for pair in trial.pairs], totals[BASELINE]
    found = {n: [t.row(base, [k]) for k in range(len(names))] for n, t in totals.items()}
    rows = [{"pair": p, "coach": n, **found[n][k]} for k, p in enumerate(names) for n in found]
    report.table("pairs-intervals", rows, shown=False)
    shown = [name for name in found if "shuffled" not in name]
    wide = [
        {"pair": pair, **{name: found[name][k]["yards"].value for name in shown}}
        for k, pair in enumerate(names)
    ]
    report.table("pairs", wide)
    with report.chart("pairs", "Yards a play by formation pair", (7.5, 4.5)) as axes:
        chosen = BASELINE, "backs", "team", BEST, ORACLE
        series = {name: [row["yards"] for row in found[name]] for name in chosen}
        charts.lines(axes, range(len(names)), series, "", "Yards a play")
        for line in axes.lines:
            line.set_linestyle("none")
        axes.set_xticks(range(len(names)), names, rotation=45, ha="right", rotation_mode="anchor")
        axes.set_title("By formation pair")
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1))


def _report_ticks(trial: Trial, report: Report, totals: dict[str, TrialSums]) -> None:
    report.heading("Switching later")
    ticks, base = TICKS[:2] if trial.study.quick else TICKS, totals[BASELINE]
    found = {
        (tick, name): totals[name] if tick == TICK else trial.run(f"{name} at tick {tick}", coach)
        for tick in ticks
        for name, coach in trial.coaches(tick).items()
    }
    rows = {(t, name): {"tick": t, "coach": name, **f.row(base)} for (t, name), f in found.items()}
    report.table("ticks", list(rows.values()), FORMS)
    by_pair = [
        {"tick": tick, "coach": name, "pair": pair.name, **each.row(base, [k])}
        for (tick, name), each in found.items()
        for k, pair in enumerate(trial.pairs)
    ]
    report.table("ticks-pairs", by_pair, shown=False)
    with report.chart("ticks", "Yards a play by the tick of the switch") as axes:
        series = {name: [rows[t, name]["yards"] for t in ticks] for name in trial.coaches(TICK)}
        charts.lines(axes, ticks, series, "Tick of the switch", "Yards a play")
        for name, style in ((ORACLE, "--"), (FIXED, "-."), (BASELINE, ":")):
            level = totals[name].by_repetition.mean()
            axes.axhline(level, color=charts.GREY, linestyle=style, linewidth=1, label=name)
        axes.set(xticks=ticks, title="Switching later")
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1))
