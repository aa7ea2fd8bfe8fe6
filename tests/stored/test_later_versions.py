"""Run folders of later formats, trimmed like those of version 1. Never write them again."""

from pathlib import Path

import pytest

import rushsim

STORED = Path(__file__).parent


@pytest.mark.parametrize("version", [2, 3, 4])
def test_a_run_opens_with_todays_columns_and_replays(version):
    run = rushsim.open_run(STORED / f"version-{version}/run")
    today = rushsim.simulate_games(situation=rushsim.Situation(quarter=4, clock=1), tracking=True)
    assert run.manifest["format_version"] == version and run.summary["games"] == 1
    for name in ("plays", "games", "events", "tracking"):
        assert run.table(name).schema == today.table(name).schema
    replay = rushsim.load_replay(run, 0, 1)
    assert len(replay.frames) == replay.row["ticks"] + 1 and replay.frames["face_x"][0, 0] > 0.9


def test_version_2_tells_of_a_muffed_punt():
    run = rushsim.open_run(STORED / "version-2/run")
    rows, teams = run.plays.to_pylist(), run.teams()
    box = rushsim.box_score(rows, teams)
    assert box.players["kicking"][136]["punt_yards"] == 47 and box.totals[1]["turnovers"] == 1
    assert box.players["fumbles"][228]["lost"] == 1
    assert "S #36 punts 47 yards, returned by RB #28" in next(rushsim.play_by_play(rows, teams))


def test_version_3_says_who_recovered_and_who_stopped_the_clock():
    run = rushsim.open_run(STORED / "version-3/run")
    rows = run.plays.to_pylist()
    box = rushsim.box_score(rows, run.teams())
    assert sum(line["recoveries"] for line in box.players["fumbles"].values()) == 1
    assert [row["timeout_team"] for row in rows if row["timeout"]] == ["away"]
    assert all(row["punt_blocked"] is None for row in rows)


def test_version_4_keeps_motion_and_a_blocked_kick():
    run = rushsim.open_run(STORED / "version-4/run")
    replay = rushsim.load_replay(run, 0, 1)
    assert len(replay.lead_in) == 12 and replay.row["field_goal_result"] == "blocked"
    assert "is BLOCKED by DL" in next(rushsim.play_by_play([replay.row], run.teams()))
