"""The study of "FCP_GPR_2014 Team: Joining Setplays from FCPortugal [...]"."""

import rushsim
from rushsim_ai.coaches.setplay_q import SetplayQ, opposing_plays
from rushsim_ai.studies import charts
from rushsim_ai.studies.effects import FORMS, GAME_FORMS, MatchupTrial, game_rows, spec
from rushsim_ai.studies.report import Report


def run(study: rushsim.Study) -> str:
    """Q-learning at choice points: two rewards, learning curves and a table for each opponent."""
    budgets = (300, 1000) if study.quick else (3000, 10_000, 30_000, 100_000, SetplayQ().plays)
    bench = MatchupTrial(study, "offense", 2 if study.quick else 60)
    report = Report(study, "Setplays with Q-learning: setplay-q")

    def coach(**options: object) -> str:
        return spec("setplay-q", **({"plays": budgets[-1]} if study.quick else {}) | options)

    coaches = [
        coach(reward="constant", wait="false", closed="false"),
        coach(wait="false", closed="false"),
        coach(closed="false"),
        coach(reward="constant"),
        coach(),
    ]
    report.heading("Rewards and actions")
    report.say(f"{bench.baseline.yards.size:,} plays a coach. The first coach is the paper's own.")
    report.table("plays", bench.rows({c: bench.play(c) for c in coaches}), FORMS, summary=True)
    games = game_rows(study, 4 if study.quick else 1000, coaches[-2:])
    report.table("games", games, GAME_FORMS, summary=True)

    curves = {
        reward: [bench.change(bench.play(coach(reward=reward, plays=each))) for each in budgets]
        for reward in ("field", "constant")
    }
    rows = [
        {"plays": plays} | {reward: curve[k] for reward, curve in curves.items()}
        for k, plays in enumerate(budgets)
    ]
    report.heading("Learning curves")
    report.table("learning", rows, dict.fromkeys(curves, "+.2f"))
    with report.chart("learning", "Learning curves", (6, 3.4)) as axes:
        series = {f"{reward} reward": curve for reward, curve in curves.items()}
        charts.lines(axes, budgets, series, "Plays of training", "Yards a play over the baseline")
        axes.set(xscale="log", title="The frozen table, on unseen plays")

    scout = study.scout
    families = {scout.opponent_playbook.play(key).family for key in scout.opponent_plays("defense")}
    plays = budgets[-1] // len(families)  # as many against each family as the general table gets
    tables = {f"{f}_table": coach(against=f, plays=plays) for f in sorted(map(str, families))}
    tables["general_table"] = coach()
    crossed = []
    for family in sorted(map(str, families)):
        facing = MatchupTrial(study, "offense", 2 * bench.reps, opposing_plays(scout, family))
        changes = {name: facing.change(facing.play(each)) for name, each in tables.items()}
        crossed.append({"opponent": family} | changes)
    report.heading("Own and other opponents' tables")
    report.say("Yards a play over the baseline, against each family of defense.", summary=True)
    report.table("opponents", crossed, dict.fromkeys(tables, "+.2f"), summary=True)
    return report.finish()
