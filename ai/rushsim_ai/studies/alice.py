"""The study of "Alice2022: Team Description Paper"."""

from typing import Any

import numpy as np

import rushsim
from rushsim_ai.coaches.throw_svm import ThrowSvm, judges
from rushsim_ai.coaches.throw_svm.shots import SAMPLES, sample_shots
from rushsim_ai.studies import charts
from rushsim_ai.studies.effects import FORMS, GAME_FORMS, MatchupTrial, game_rows, spec
from rushsim_ai.studies.measures import difference, grouped_mean
from rushsim_ai.studies.report import Report

KINDS = ("play-action", "screen", "run", "pass")  # a play is of the first whose tag it has


def run(study: rushsim.Study) -> str:
    """Tree search for pursuit, an SVM for throws and Q-learning for reads, with and without."""
    report = Report(study, "Search, an SVM and Q-learning: mcts-pursuit, throw-svm and read-q")
    shots: dict[str, Any] = {"shots": 200} if study.quick else {}
    plays = {"plays": 1000} if study.quick else {}

    report.heading("mcts-pursuit")
    budgets = (112,) if study.quick else (112, 500)
    searchers = [spec("mcts-pursuit", rollouts=each) for each in budgets]
    _defense(report, "pursuit", MatchupTrial(study, "defense", 2 if study.quick else 8), searchers)

    report.heading("throw-svm")
    _judges(study, report, shots)
    _thresholds(report, MatchupTrial(study, "offense", 2 if study.quick else 30), shots)

    report.heading("read-q")
    readers = [spec("read-q", keys="false", **plays), spec("read-q", **plays)]
    _defense(report, "reads", MatchupTrial(study, "defense", 2 if study.quick else 100), readers)

    report.heading("Whole games")
    coaches = [spec("throw-svm", **shots), readers[-1]]
    games = game_rows(study, 4 if study.quick else 1000, coaches)
    report.table("games", games, GAME_FORMS, summary=True)
    return report.finish()


def _defense(report: Report, name: str, bench: MatchupTrial, coaches: list[str]) -> None:
    played = {coach: bench.play(coach) for coach in coaches}
    report.say(f"Yards allowed, over {bench.baseline.yards.size:,} plays a coach.", summary=True)
    report.table(name, bench.rows(played), FORMS, summary=True)

    playbook = bench.study.scout.opponent_playbook
    tags = [playbook.play(key).tags for key in bench.plays[0]]
    kinds = np.array([next((kind for kind in KINDS if kind in each), "other") for each in tags])

    def change(results: rushsim.Results, kind: str) -> rushsim.Estimate:
        both = results, bench.baseline
        return difference(*(each.yards[kinds == kind].mean(axis=(0, 1)) for each in both))

    rows = [
        {"offense": kind} | {coach: change(results, kind) for coach, results in played.items()}
        for kind in sorted(set(kinds.tolist()))
    ]
    report.say("The change by kind of play:")
    report.table(f"{name}-by-kind", rows, dict.fromkeys(coaches, "+.2f"))


def _judges(study: rushsim.Study, report: Report, budget: dict[str, Any]) -> None:
    from sklearn.metrics import roc_auc_score

    model = ThrowSvm(**budget).train(study.scout)
    if not model:
        report.say("This playbook has no choice point that names a receiver.", summary=True)
        return
    shots = sample_shots(study.scout, 200 if study.quick else 6000, study.stream("shots"))
    chances = {
        "svm": judges.machine_chances(model, shots.cues),
        "formula": judges.formula_chances(model, shots.formula),
    }
    shares = shots.caught / SAMPLES
    outcomes, weights = np.repeat([1, 0], len(shares)), np.concatenate([shares, 1 - shares])
    rows = [
        {
            "judge": judge,
            "mean_error": grouped_mean(np.abs(chance - shares), shots.play),
            "area_under_roc": roc_auc_score(outcomes, np.tile(chance, 2), sample_weight=weights),
        }
        for judge, chance in chances.items()
    ]
    report.say(f"The chance of a catch, on {len(shares):,} unseen shots of {SAMPLES} throws each.")
    report.table("judges", rows, dict.fromkeys(rows[0], ".3f"), summary=True)


def _thresholds(report: Report, bench: MatchupTrial, budget: dict[str, Any]) -> None:
    thresholds = (0.3,) if bench.study.quick else (0.1, 0.3, 0.5, 0.7)
    coaches = {
        judge: [spec("throw-svm", judge=judge, threshold=each, **budget) for each in thresholds]
        for judge in ("svm", "formula")
    }
    rows = bench.rows({coach: bench.play(coach) for each in coaches.values() for coach in each})
    report.say(f"Yards gained, over {bench.baseline.yards.size:,} plays a coach.", summary=True)
    report.table("throws", rows, FORMS, summary=True)
    by_name = {row["coach"]: row for row in rows}
    panels = {"change": "Yards a play over the baseline", "turnovers": "Turnovers a play"}
    with report.chart("throws", "The SVM against the formula", (8, 3.2), (1, 2)) as both:
        for axes, (column, label) in zip(both, panels.items(), strict=True):
            series = {judge: [by_name[c][column] for c in each] for judge, each in coaches.items()}
            charts.lines(axes, thresholds, series, "Threshold", label)
        both[1].axhline(rows[0]["turnovers"], color=charts.GREY, linestyle=":", label="baseline")
        both[1].legend()
