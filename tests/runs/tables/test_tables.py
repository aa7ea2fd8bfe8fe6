import csv
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import rushsim
from rushsim.playbook import data_dir
from tests.runs.helpers import FEW, coach


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("tables")
    rushsim.simulate_plays(**FEW, reps=20, offense_ai=coach("Switcher"), out=out, tracking=True)
    return out


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    out = tmp_path_factory.mktemp("games")
    rushsim.simulate_games(games=30, out=out)
    return out


def test_plays_read_in_pandas_as_analysts_expect(folder):
    plays = pd.read_parquet(folder / "plays")
    assert len(list((folder / "plays").iterdir())) > 1
    assert plays.game_id.tolist() == list(range(320))
    assert (plays.groupby(["offense_play", "defense_play"]).rep.nunique() == 20).all()
    assert (plays.offense_play == "pro/draw").sum() == 40
    assert not (plays.offense_play == plays.defense_play).any()
    assert (plays.offense_play == plays.switched_to).sum() == 0
    assert set(plays.play_type) == {"run", "pass"}
    thrown = plays.complete_pass + plays.incomplete_pass + plays.interception
    assert thrown.equals(plays.pass_attempt)
    assert plays.air_yards.notna().equals(plays.receiver_player_id.notna())
    caught = plays[plays.complete_pass == 1]
    assert (caught.air_yards + caught.yards_after_catch == caught.yards_gained).all()
    assert (plays.yardline_100 == 75).all()


def test_the_summary_is_what_the_table_adds_up_to(folder):
    plays, summary = pd.read_parquet(folder / "plays"), rushsim.open_run(folder).summary
    assert summary["ticks"] == plays.ticks.sum()
    assert summary["yards_per_play"] == pytest.approx(plays.yards_gained.mean())
    assert summary["runs"] == (plays.play_type == "run").sum()
    means = plays.groupby("offense_play").yards_gained.mean()
    best = rushsim.open_run(folder).totals.ranking("offense")[0]
    assert best.yards_per_play == pytest.approx(means.max()) == means[best.play]


def test_switches_branches_and_notes_are_events(folder):
    plays, events = (pd.read_parquet(folder / name) for name in ("plays", "events"))
    switched = plays.dropna(subset="switched_to")
    assert 80 < len(switched) < 200
    assert set(switched.switch_tick) == {3}
    assert set(switched.switched_players) == {"QB,RB,FB"}
    assert set(switched.recognized_play) == {"23/pinch"}
    own = events[events.game_id == switched.game_id.iloc[0]]
    assert own.frame_id.is_monotonic_increasing
    said = own[(own.frame_id == 4) & (own.event != "branch")].fillna({"player_position": ""})
    assert said[["event", "player_position", "detail"]].values.tolist()[-7:] == [
        *(["switch", role, "pro/draw"] for role in ("QB", "RB", "FB")),
        ["note", "", "=1+1"],
        ["recognized", "", "23/pinch"],
        ["belief", "", "23/pinch"],
        ["belief", "", "23/cloud"],
    ]
    assert own.probability.dropna().tolist() == pytest.approx([0.75, 0.249])
    assert set(events[events.event == "branch"].detail) <= set(rushsim.compile_book().branch_labels)
    passes = events[events.event == "pass_forward"].merge(plays, on="game_id")
    assert len(passes) == plays.pass_attempt.sum() > 0
    assert (passes.player_id == passes.passer_player_id).all()


def test_tracking_is_in_big_data_bowl_axes(folder):
    plays, tracking = (pd.read_parquet(folder / name) for name in ("plays", "tracking"))
    assert (tracking.groupby("game_id").size().values == 17 * (plays.ticks + 1)).all()
    snap = tracking[tracking.frame_id == 1]
    assert set(snap.event) == {"ball_snap"}
    spots = snap.groupby("player_position")[["x", "y"]].mean()
    assert spots.loc["ball"].tolist() == [35, 31.5]
    assert spots.y["RWR"] < 31.5 < spots.y["LWR"]
    assert spots.x["QB"] < 35 < snap[snap.player_side == "defense"].x.min()
    moved = tracking.groupby(["game_id", "player_id"])[["x", "y"]].diff() * 10
    running = (tracking.s > 4) & (tracking.pose == "running")
    heading = np.radians(tracking.dir)
    assert (moved.x - tracking.s * np.sin(heading))[running].abs().median() < 0.3
    assert (moved.y - tracking.s * np.cos(heading))[running].abs().median() < 0.3
    assert tracking.dir.between(0, 360, inclusive="left").all()
    assert 1 < tracking.a[running].mean() < 8


def test_a_facing_is_in_the_degrees_of_a_direction(folder):
    tracking = pd.read_parquet(folder / "tracking")
    assert tracking.columns.get_loc("o") + 1 == tracking.columns.get_loc("dir")
    assert (tracking.o.isna() == (tracking.team == "ball")).all()
    assert tracking.o.dropna().between(0, 360, inclusive="left").all()
    snap = tracking[tracking.frame_id == 1].groupby("player_side").o.mean()
    assert (snap.offense, snap.defense) == pytest.approx((90, 270))
    along = np.cos(np.radians(tracking.o - tracking.dir))
    is_crossing = (tracking.s > 6) & (np.cos(np.radians(tracking.dir)).abs() > 0.7)
    assert along[is_crossing].median() > 0.9
    assert (along[(tracking.player_side == "defense") & (tracking.s > 2)] < -0.8).any()

    frames = rushsim.load_replay(rushsim.open_run(folder), 0, 1).frames
    stored = np.radians(tracking.o[tracking.game_id == 0].dropna().to_numpy())
    assert frames["face_x"].ravel() == pytest.approx(np.sin(stored), abs=1e-5)
    assert frames["face_y"].ravel() == pytest.approx(-np.cos(stored), abs=1e-5)


def test_scores_follow_from_the_plays(games):
    plays, finals = (pd.read_parquet(games / name) for name in ("plays", "games"))
    at_home = plays.posteam == "home"
    for team, has_ball in (("home", at_home), ("away", ~at_home)):
        points = plays.posteam_points.where(has_ball, plays.defteam_points)
        assert points.groupby(plays.game_id).sum().tolist() == finals[f"{team}_score"].tolist()
    by_game = plays.groupby("game_id")
    assert (by_game.cumcount() + 1 == plays.play_id).all()
    assert (by_game.game_seconds_remaining.first() == 3600).all()
    tries = plays[plays.extra_point_attempt + plays.two_point_attempt == 1]
    assert len(tries) and tries.down.isna().all() and not tries.touchdown.any()
    fielded = plays.returner_player_id.notna() | (plays.interception + plays.fumble_lost > 0)
    fielded &= ~plays.ending.isin(["fair_catch", "touchback"])
    assert plays.return_yards.notna().equals(fielded) and plays.return_yards.mean() > 3
    summary = rushsim.open_run(games).summary
    assert summary["home_wins"] == (finals.home_score > finals.away_score).sum()
    assert (
        summary["scrimmage_plays"]
        == (plays.play_type.isin(["run", "pass"]) & (plays.down > 0)).sum()
    )


def test_csv_keeps_formulas_as_text_and_numbers_as_numbers(tmp_path):
    team = tmp_path / "team.yaml"
    harbor = (data_dir("assets") / "teams/harbor.yaml").read_text()
    team.write_text(re.sub("(?m)^name: .*", 'name: "=1+1 é"', harbor), encoding="utf-8")
    run = rushsim.simulate_games(games=2, home_team=team, out=tmp_path / "out", csv=True)
    with (tmp_path / "out/games.csv").open(encoding="utf-8-sig") as file:
        assert [row["home_team"] for row in csv.DictReader(file)] == ["'=1+1 é"] * 2
    assert run.games["home_team"][0].as_py() == "=1+1 é"
    yards = pd.read_csv(tmp_path / "out/plays.csv").yards_gained
    assert yards.min() < 0 and yards.tolist() == run.plays["yards_gained"].to_pylist()


def test_the_docs_name_every_column(folder, games):
    page = (Path(__file__).parents[3] / "docs/run-folder.md").read_text(encoding="utf-8")
    run = rushsim.open_run(folder)
    for table in (run.plays, run.events, run.tracking, rushsim.open_run(games).games):
        assert [name for name in table.column_names if f"`{name}`" not in page] == []
