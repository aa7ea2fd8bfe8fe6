"""What all six coaches and their studies owe."""

import numpy as np
import pytest

import rushsim
from rushsim.lab.contract import check_coach, first_difference

COACHES = [
    "formation-coach[plays=2000]",
    "pass-zones[games=20]",
    "setplay-q[plays=6000]",
    "mcts-pursuit[rollouts=112]",
    "throw-svm[shots=300]",
    "read-q[plays=10000]",
]


@pytest.mark.parametrize("coach", COACHES)
def test_the_contract_holds(coach, book):
    report = check_coach(coach, book, plays=16, games=1)
    assert report.passed, report.findings


@pytest.mark.parametrize("coach", COACHES)
def test_he_explains_himself_in_a_game(coach, scout):
    _, log = scout.run_games(
        8 if coach.startswith("setplay-q") else 1, coach
    )  # he seldom overrules
    assert any(line.text for notes in log.notes for line in notes)


@pytest.mark.parametrize("coach", COACHES)
def test_kicks_are_left_alone(coach, scout):
    kicks = ["punt/punt", "field-goal/kick"], ["punt-return/return", "field-goal-block/rush"]
    for side in ("offense", "defense"):
        rows = *kicks, np.arange(6)[:, None]
        plain, coached = (scout.run_rows(*rows, side=side, coach=each) for each in (None, coach))
        assert first_difference(plain.log, coached.log) is None


@pytest.mark.parametrize("coach", COACHES)
def test_a_playbook_of_one_run_and_one_defense_is_enough(coach, runs_only):
    _, log = rushsim.Scout(runs_only).run_games(1, coach)
    assert len(log.plays) > 50


@pytest.mark.parametrize(
    ("study", "files"),
    [
        ("visser", ["thresholds.csv", "games.csv", "recognition.png"]),
        ("yushan", ["plays.csv", "key-areas.png"]),
        ("fcp-gpr", ["opponents.csv", "learning.png"]),
        ("alice", ["pursuit.csv", "judges.csv", "reads.csv", "throws.png"]),
    ],
)
def test_a_study_writes_its_tables_and_pictures(study, files, playbook, tmp_path):
    summary = rushsim.run_study(study, tmp_path, playbook=str(playbook), quick=True, workers=1)
    assert " to " in summary  # an interval
    assert {"report.md", *files} <= {path.name for path in tmp_path.iterdir()}
