"""The experiments of Laviers, Sukthankar, Molineaux and Aha, "Improving Offensive Performance
Through Opponent Modeling" (2009), and `best-switch` beside them."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

import rushsim
from rushsim_ai.coaches.best_switch import BestSwitch
from rushsim_ai.coaches.svm_switch import Group, SvmSwitch, peak_of
from rushsim_ai.recognizer import Reading
from rushsim_ai.studies import charts
from rushsim_ai.studies.laviers_groups import report_groups
from rushsim_ai.studies.laviers_recognition import NOISE, report_recognition
from rushsim_ai.studies.measures import difference, percent, ratio
from rushsim_ai.studies.paths import report_switched_play
from rushsim_ai.studies.report import Report
from rushsim_ai.toolkit.pairs import Array, Pair, pairs_of
from rushsim_ai.toolkit.switching import BUDGET, TICK, SwitchCoach
from rushsim_ai.toolkit.yardage import runs_for, yardage_table

TICKS = (TICK, 5, 10, 15)
# Plays a matchup, in the test and in training: for the main table, that of ticks, and if quick.
PLAYS, LATE_PLAYS, QUICK_PLAYS = (100, BUDGET), (15, 120), (4, 40)
GROUPS: tuple[Group, ...] = ("team", "backs", "line", "receivers")
BASELINE, FIXED, ORACLE = "baseline", "best fixed play", "oracle"
SVM, NOISY, BEST = "svm-switch", "svm-switch, noise", "best-switch"
PAPER = {BASELINE: "2.82", "greedy": "poor", "team": "3.65 (+29%)", "backs": "more than team"}
ORACLE_RUNS = 200  # of each matchup, to find the best plays
FORMS = {"gain": "+.2f", "percent": "+.0f", "turnovers": ".2%", "added_turnovers": "+.2%"}


class Shuffled(SwitchCoach):
    """The control: he names one of the formation's plays at random."""

    def read(self, views: rushsim.Views, rows: Array | None = None) -> Reading:
        reading = super().read(views, rows)
        draws = (views.rng if rows is None else views.rng[rows]).random()
        places = (draws * (reading.plays >= 0).sum(axis=1)).astype(int)
        belief = np.eye(reading.plays.shape[1])[places]
        return reading._replace(
            recognized=reading.plays[np.arange(len(places)), places], belief=belief
        )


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


@dataclass
class Trial:
    """Every matchup on the same unseen dice, under one coach after another."""

    study: rushsim.Study
    plays: tuple[int, int] = PLAYS

    def __post_init__(self) -> None:
        self.scout, self.pairs = self.study.scout, pairs_of(self.study.scout)
        most, self.budget = QUICK_PLAYS if self.study.quick else self.plays
        self.reps = max(min(runs_for(pair, most) for pair in self.pairs), 2)

    def prepare(self, coach: SwitchCoach) -> rushsim.PreparedCoach:
        scout = self.scout
        return rushsim.prepare_coach(coach, scout.book, 0, "offense", scout.workers, scout.report)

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


def _literal(group: Group, tick: int = TICK, greedy: bool = False) -> SvmSwitch:
    """The paper's coach, who has no rule for doubt."""
    return SvmSwitch(group, tick, greedy=greedy, cautious=False, literal=True)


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
    budget = trial.budget
    papers: dict[str, SvmSwitch] = {group: _literal(group) for group in GROUPS}
    ours = SvmSwitch(budget=budget)
    _report_thresholds(study, report, {**papers, SVM: ours})
    best = BestSwitch(budget=budget, situational=False)
    arms: dict[str, SwitchCoach | None] = {
        BASELINE: None,
        "greedy": _literal("team", greedy=True),
        **papers,
        SVM: ours,
        NOISY: SvmSwitch(budget=budget, noise=NOISE),
        f"{SVM}, shuffled": ShuffledSvm(budget=budget, watch=False),
        BEST: best,
        f"{BEST}, shuffled": ShuffledBest(budget=budget, situational=False, watch=False),
        FIXED: None,
        ORACLE: None,
    }
    totals = {name: trial.run(name, coach) for name, coach in arms.items()}
    _report_yards(trial, report, totals)
    _report_pairs(trial, report, totals)
    report_groups(study, report)
    _report_ticks(Trial(study, LATE_PLAYS), report)
    report_switched_play(study, report, trial.prepare(ours))
    return report.finish()


def _report_thresholds(study: rushsim.Study, report: Report, coaches: dict[str, SvmSwitch]) -> None:
    report.heading("The threshold")
    report.say(
        "A play is good enough if it gains more than the threshold. Six trials on training dice "
        "run from never switching to always taking the best play. The threshold is the top of "
        "the parabola through the best and its neighbours, or that trial if it has none. The "
        "paper's is 1.95 yards. A group's name stands for the paper's table with that group."
    )
    rows, fitted = [], []
    with report.chart("threshold", "The threshold fit", (7.5, 4)) as axes:
        for group, color, marker in zip(coaches, charts.COLORS, charts.MARKERS, strict=False):
            thresholds, gains = coaches[group].try_thresholds(study.scout)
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
        "Team, backs, line and receivers switch that group by the paper's table, and greedy "
        "switches the team to its best play. svm-switch moves the backs by the yards of the mixed "
        f"play, and is also shown with {NOISE} yards of noise. A shuffled coach names the defense "
        "at random. The best fixed play knows only the formations. The oracle is told the call "
        "and picks a play before the snap."
    )
    report.table("yards", rows, FORMS, summary=True)
    duels = [(g, f"{g}, shuffled") for g in (SVM, BEST)] + [(BEST, FIXED), (BEST, ORACLE)]
    edges = [
        {"coach": a, "against": b, "gain": difference(by_repetition[a], by_repetition[b])}
        for a, b in duels
    ]
    report.table("differences", edges, FORMS, summary=True)
    noisy, exact = ((totals[name].yards - base.yards).sum(axis=0) for name in (NOISY, SVM))
    if exact.sum() > 0:
        report.say(f"Under noise {SVM} keeps {ratio(noisy, exact):.0%} of its gain.", summary=True)
    with report.chart("yards", "Yards a play by coach") as axes:
        own = dict.fromkeys(("greedy", *GROUPS), charts.BLUE)
        own |= dict.fromkeys((SVM, NOISY, BEST), charts.ORANGE)
        colors = [own.get(name, charts.GREY) for name in totals]
        charts.bars(axes, {row["coach"]: row["yards"] for row in rows}, "Yards a play", colors)
        axes.set_title(f"Switching at tick {TICK}")


def _report_pairs(trial: Trial, report: Report, totals: dict[str, TrialSums]) -> None:
    report.heading("By formation pair")
    names, base = [pair.name for pair in trial.pairs], totals[BASELINE]
    found = {n: [t.row(base, [k]) for k in range(len(names))] for n, t in totals.items()}
    rows = [{"pair": p, "coach": n, **found[n][k]} for k, p in enumerate(names) for n in found]
    report.table("pairs-intervals", rows, shown=False)
    shown = [name for name in found if "," not in name]
    wide = [
        {"pair": pair, **{name: found[name][k]["yards"].value for name in shown}}
        for k, pair in enumerate(names)
    ]
    report.table("pairs", wide)
    with report.chart("pairs", "Yards a play by formation pair", (7.5, 4.5)) as axes:
        chosen = BASELINE, SVM, "team", BEST, ORACLE
        series = {name: [row["yards"] for row in found[name]] for name in chosen}
        charts.lines(axes, range(len(names)), series, "", "Yards a play")
        for line in axes.lines:
            line.set_linestyle("none")
        axes.set_xticks(range(len(names)), names, rotation=45, ha="right", rotation_mode="anchor")
        axes.set_title("By formation pair")
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1))


def _report_ticks(trial: Trial, report: Report) -> None:
    report.heading("Switching later")
    ticks, base = TICKS[:2] if trial.study.quick else TICKS, trial.run(BASELINE)
    report.say(
        f"Each coach looks once. Each row is the same {base.plays.sum():,} plays, and {BEST} "
        f"trains on {trial.budget} plays a matchup."
    )

    def coaches(tick: int) -> dict[str, SwitchCoach]:
        return {
            "greedy": _literal("team", tick, greedy=True),
            "team": _literal("team", tick),
            BEST: BestSwitch(tick, trial.budget, situational=False, cautious=False, watch=False),
        }

    rows = {
        (tick, name): trial.run(f"{name} at tick {tick}", coach).row(base)
        for tick in ticks
        for name, coach in coaches(tick).items()
    }
    report.table("ticks", [{"tick": t, "coach": n, **row} for (t, n), row in rows.items()], FORMS)
    with report.chart("ticks", "Yards gained by the tick of the switch") as axes:
        series = {name: [rows[tick, name]["gain"] for tick in ticks] for name in coaches(TICK)}
        charts.lines(axes, ticks, series, "Tick of the switch", "Yards a play over the baseline")
        axes.axhline(0, color=charts.INK, linewidth=0.8)
        axes.set(xticks=ticks, title="Switching later")
