"""Files that rushsim 0.1 wrote or accepted, which every later release must still open.

Never write them again: a new format gets a new folder. To keep the run small, its copies of the
shipped plays and tuning values, which nothing reads, have been taken out.
"""

from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
import pytest

import rushsim
from rushsim.errors import RushsimWarning
from rushsim.playbook import load_tuning
from rushsim.playbook.files import yaml_tree
from rushsim.playbook.model.tuning import RETIRED

STORED = Path(__file__).with_name("version-1")


def test_the_run_opens_and_replays():
    run = rushsim.open_run(STORED / "run")
    assert (run.summary["plays"], run.summary["games"], run.missing_chunks) == (1, 1, 0)
    assert pd.read_parquet(STORED / "run/plays").yards_gained.tolist() == [0]
    rows, teams = run.plays.to_pylist(), run.teams()
    assert rushsim.box_score(rows, teams).score == (7, 0)
    assert "Canyon" in teams[0].name and next(rushsim.play_by_play(rows, teams)).startswith("Q4")
    assert "twins/stick" in run.playbooks()[0].plays
    replay = rushsim.load_replay(run, 0, 1)
    assert (len(replay.frames), replay.roles[0]) == (43, "QB")
    assert (replay.frames["ball_x"][0], replay.events[0]["event"]) == (25, "ball_snap")


def test_reports_take_its_rows_as_the_files_have_them():
    for name in ("run", "game"):
        run = rushsim.open_run(STORED / name)
        raw, rows = pq.read_table(STORED / name / "plays").to_pylist(), run.plays.to_pylist()
        assert "timeout" not in raw[0] and rows[0]["timeout"] is None
        box = rushsim.box_score(raw, run.teams())
        assert box == rushsim.box_score(rows, run.teams())
        stories = [list(rushsim.play_by_play(each, run.teams())) for each in (raw, rows)]
        assert stories[0] == stories[1] != []


def test_without_facings_players_face_the_way_they_move():
    run = rushsim.open_run(STORED / "run")
    assert run.table("tracking", ["o"])["o"].null_count == len(run.tracking)
    frames = rushsim.load_replay(run, 0, 1).frames
    along = frames["face_x"] * frames["vx"] + frames["face_y"] * frames["vy"]
    assert np.allclose(along, np.hypot(frames["vx"], frames["vy"]), atol=1e-4)
    assert np.allclose(np.hypot(frames["face_x"], frames["face_y"]), 1)


def test_the_playbook_team_and_rules_load_and_play():
    inputs = STORED / "run/inputs"
    book = rushsim.load_playbook(inputs / "playbook")
    assert [step.verb for step in book.plays["twins-left/stick"].plans["QB"].steps] == [
        "fake",
        "drop",
        "choose",
    ]
    assert book.routes["stick"].path == ((0, 5), (3, 5)) and book.zones["robber"].radius == 6
    team, rules = inputs / "teams/canyon.yaml", inputs / "rules/three-downs.yaml"
    assert rushsim.load_team(team).players[0].position == "QB"
    assert rushsim.load_rules(rules).downs == 3
    run = rushsim.simulate_plays("twins*", "23", 1, playbook=book, offense_team=team, rules=rules)
    assert run.summary["plays"] == 2 * len(book.select("23"))


def test_the_sweep_file_runs():
    cells = rushsim.sweep(STORED / "sweep.yaml").cells
    assert [cell["situation_yardline"] for cell in cells] == [25, 75]


def test_every_tuning_value_can_still_be_set():
    path = STORED / "tuning.yaml"
    names = yaml_tree.parse(path, path.read_bytes())[0].keys() - {"version", "description"}
    with pytest.warns(RushsimWarning) as said:
        tuning = load_tuning(dict.fromkeys(names, 0.125))
    successors = {name: RETIRED.get(name, name) for name in names}
    assert {tuning[new] for new in successors.values() if new} == {0.125}
    assert len(said) == list(successors.values()).count(None)
    assert not RETIRED.keys() & tuning.keys() and set(RETIRED.values()) <= {None, *tuning}


def test_a_sweep_follows_a_renamed_value_and_warns_of_one_that_is_gone():
    with pytest.warns(RushsimWarning, match="zone_pull .* has no effect"):
        cells = rushsim.sweep(STORED / "tuning-sweep.yaml").cells
    assert [cell["tuning_zone_pull"] for cell in cells] == [0.5, 0.9] * 2
    yards = [cell["yards_per_play"] for cell in cells]
    assert yards[0] == yards[1] < yards[2] == yards[3]


def test_an_old_name_and_its_successor_cannot_both_be_set():
    with pytest.raises(rushsim.RushsimError, match="only one"):
        load_tuning({"carrying_pace": 0.9, RETIRED["carrying_pace"]: 0.8})
