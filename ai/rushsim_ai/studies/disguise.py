"""How much of each switching coach's gain survives disguise and `counter-switch`."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.studies import charts, measures
from rushsim_ai.studies.report import Report
from rushsim_ai.toolkit.pairs import Array

PLAYS = 15_360  # for a coach against one kind of defense
SEARCHED = 5  # a planner, who costs far more a play, gets one for every this many
QUICK_PLAYS = 1
SHOWS = "shows-"  # a disguised play's tag, before the name of the play that it imitates

COACHES = {
    "svm-switch": "svm-switch",
    "best-switch": "best-switch[situational=false]",  # first and ten needs only one table
    "planner without tracking": "planner[track=false]",
    "planner": "planner",
}
QUICK_COACHES = {
    "best-switch": "best-switch[budget=20,situational=false]",
    "planner": "planner[budget=100,rollouts=100]",
}
COUNTER = "counter-switch[situational=false]"
QUICK_COUNTER = "counter-switch[budget=20,situational=false]"


class DefenseKind(NamedTuple):
    """A kind of defense."""

    name: str
    field: rushsim.Scout  # where it is played
    school: rushsim.Scout  # where the offense is trained
    plays: list[str]
    coach: rushsim.CoachSpec = None


def imitated(play: rushsim.Play) -> str | None:
    """The id of the play that a disguised one shows."""
    names = [tag.removeprefix(SHOWS) for tag in play.tags if tag.startswith(SHOWS)]
    return f"{play.formation}/{names[0]}" if names else None


def with_disguises(playbook: rushsim.Playbook) -> rushsim.Playbook:
    """The playbook with each shipped disguise of a play that it has unchanged."""
    if any(imitated(play) for play in playbook.plays.values()):
        raise rushsim.RushsimError(
            f"The playbook {playbook.name} has disguised plays, and this study adds them itself. "
            "Give it the playbook without them."
        )
    disguises = rushsim.load_playbook("disguises")
    for play in disguises.plays.values():
        shown = imitated(play) or ""
        own = playbook.plays.get(shown)
        if own and own.fingerprint == disguises.plays[shown].fingerprint:
            playbook = playbook.with_play(play.id, disguises.source_of(play.id).content.decode())
    return playbook


def _tests(study: rushsim.Study) -> list[DefenseKind]:
    plain, counter = study.scout, QUICK_COUNTER if study.quick else COUNTER
    playbook, ordinary = with_disguises(plain.playbook), plain.opponent_plays("defense")
    masked = replace(plain, book=rushsim.compile_book(plain.playbook, playbook))
    pairs = {play.id: shown for play in playbook.plays.values() if (shown := imitated(play))}
    tests = [
        DefenseKind("ordinary", plain, plain, ordinary),
        DefenseKind("new disguises", masked, plain, [*pairs]),
        DefenseKind("scouted disguises", masked, masked, [*pairs, *pairs.values()]),
        DefenseKind(
            "counter-switch", plain, plain, ordinary, plain.prepare(counter, 1, ["defense"])
        ),
    ]
    return [test for test in tests if test.plays]


def _measure(
    study: rushsim.Study, test: DefenseKind, name: str, spec: str | None
) -> rushsim.Results:
    """[our play, their play, repetition]. Every coach gets the same dice."""
    coach, ours = test.school.prepare(spec, 0, ["offense"]), test.field.plays("offense")
    plays = QUICK_PLAYS if study.quick else PLAYS // (SEARCHED if "planner" in name else 1)
    reps = max(plays // (len(ours) * len(test.plays)), 1)

    def run(play: str) -> Array:
        return test.field.run_plays(
            [play], test.plays, reps, coach=coach, opponent=test.coach, stream=study.stream()
        ).results.outcome

    return rushsim.Results(np.concatenate(test.field.each(f"{name} v {test.name}", ours, run)))


def run(study: rushsim.Study) -> str:
    """How much of each switching gain survives disguised coverages and `counter-switch`."""
    report, tests = Report(study, "Switching against a defense that answers back"), _tests(study)
    coaches = QUICK_COACHES if study.quick else COACHES
    rows = []
    gains: dict[str, dict[str, rushsim.Estimate]] = {test.name: {} for test in tests}
    for test in tests:
        baseline = _measure(study, test, "baseline", None)
        for name, spec in {"baseline": None, **coaches}.items():
            results = _measure(study, test, name, spec) if spec else baseline
            # A coach's own dice are the same against every defense, so those count as one trial.
            yards = results.yards.mean(axis=1)
            row = {"defense": test.name, "offense": name, "plays": results.yards.size}
            row |= {"yards": rushsim.mean_of(yards), "turnovers": float(results.turnover.mean())}
            if spec:
                same = baseline.yards.mean(axis=1)[:, : yards.shape[1]]
                gain = gains[test.name][name] = measures.difference(yards, same)
                usual = gains["ordinary"][name].value
                row |= {"gain": gain, "survives": gain.value / usual if usual > 0 else None}
            rows.append(row)
    report.say(
        "A gain is in yards a play over the baseline against the same defense on the same dice, "
        "with a 95% interval. What survives is its share of the gain against ordinary plays. "
        "New disguises were absent from training. Scouted ones were in it, and are called as "
        "often as the plays that they imitate."
    )
    report.table("gains", rows, {"turnovers": ".1%", "survives": ".0%"}, summary=True)
    size, grid = (7.5, 1.7 * len(tests)), (len(tests), 1)
    with report.chart("gains", "Yards gained over the baseline", size, grid) as panels:
        for axes, (defense, by_coach) in zip(panels, gains.items(), strict=True):
            axes.sharex(panels[0])
            charts.bars(axes, by_coach, "yards a play over the baseline" * (axes is panels[-1]))
            axes.set_title(defense)
    return report.finish()
