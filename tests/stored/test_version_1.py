"""Files that rushsim 0.1 wrote or accepted, which every later release must still open.

Never write them again: a new format gets a new folder. To keep the run small, its copies of the
shipped plays and tuning values, which nothing reads, have been taken out.
"""

from pathlib import Path

import numpy as np
import pandas as pd

import rushsim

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
