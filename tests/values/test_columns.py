import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

import rushsim
from rushsim.cli import app
from tests.values.figures import OneCall, logistic_chances, wins_of

COLUMNS = ["ep", "epa", "wp", "wpa"]


@pytest.fixture(scope="module")
def run(small_setting):
    return rushsim.simulate_games(games=300, values=True, workers=1, **small_setting)


def test_win_probability_is_calibrated_and_beats_a_logistic_fit(run):
    plays, wins = wins_of(run)
    assert (plays.wp - wins).groupby(
        (plays.wp * 3).clip(0, 2).astype(int)
    ).mean().abs().max() < 0.08
    assert np.mean((plays.wp - wins) ** 2) < np.mean((logistic_chances(plays, wins) - wins) ** 2)


def test_the_additions_add_up(run):
    plays, wins = wins_of(run)
    for_home = np.where(plays.posteam == "home", 1, -1)
    is_first = plays.play_id == 1
    added = (for_home * plays.wpa).groupby(plays.game_id).sum().to_numpy()
    assert added == pytest.approx((for_home * (wins - plays.wp))[is_first], abs=1e-3)
    assert abs(run.summary["epa_per_play"]) < 0.08
    assert (
        plays.epa[plays.interception == 1].mean() < -1 < 0 < plays.epa[plays.first_down == 1].mean()
    )
    kicks = plays[plays.ending == "kick_good"]
    assert (kicks.ep + kicks.epa).to_numpy() == pytest.approx(kicks.posteam_points, abs=1e-4)
    assert "EPA a play" in str(run)


def test_a_leader_who_kneels_expects_no_points_and_loses_none(run):
    plays = run.plays.to_pandas()
    is_ahead = (plays.qtr == 4) & (plays.posteam_score > plays.defteam_score)
    assert abs(plays.epa[is_ahead & (plays.play_type == "qb_kneel")].mean()) < 0.25
    assert abs(plays.epa[is_ahead].mean()) < 0.1


def test_a_stored_run_gets_the_same_values_and_keeps_the_rest(run, small_setting, tmp_path):
    options = {"games": 50, "out": tmp_path, "csv": True, "workers": 1, **small_setting}
    before = rushsim.simulate_games(**options).plays
    assert not set(COLUMNS) & set(before.column_names)
    rushsim.add_values(tmp_path)
    valued = rushsim.add_values(rushsim.open_run(tmp_path))
    assert valued.plays.drop_columns(COLUMNS).equals(before)
    assert valued.plays.equals(run.plays.slice(0, len(before)))
    assert (tmp_path / "plays.csv").read_text("utf-8").splitlines()[0].endswith('"wpa"')
    resumed = rushsim.simulate_games(**options, values=True, resume=True).summary
    assert (resumed["resumed_plays"], resumed["epa_per_play"]) == (
        len(before),
        valued.summary["epa_per_play"],
    )


def test_a_run_of_the_first_format_gets_values(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "stored/version-1/run", tmp_path / "run")
    before = rushsim.open_run(tmp_path / "run").plays
    plays = rushsim.add_values(tmp_path / "run").plays
    assert plays.drop_columns(COLUMNS).equals(before)
    assert plays["wp"][0].as_py() > 0.99  # it starts 7 points up, with 2 seconds left


def test_what_cannot_get_values_is_refused_and_left_alone(small_setting, tmp_path):
    rushsim.simulate_plays(reps=1, out=tmp_path / "plays", **small_setting)
    rushsim.simulate_games(games=30, out=tmp_path / "games", **small_setting)
    next((tmp_path / "games/plays").iterdir()).unlink()
    for run, cause in (
        (tmp_path / "plays", "whole games"),
        (tmp_path / "games", "unfinished"),
        (rushsim.simulate_games(**small_setting), "no folder"),
    ):
        with pytest.raises(rushsim.RushsimError, match=cause):
            rushsim.add_values(run)


def test_single_plays_are_compared_by_epa(small_setting):
    class GiveUp(rushsim.BatchCoach):
        wake_at = (2,)

        def adjust(self, views, orders):
            orders[views.can_throw].throw("away")

    result = rushsim.compare(GiveUp, offense="power/mesh", reps=40, values=True, **small_setting)
    assert result.summary["comparison"]["epa_difference_high"] < 0
    assert str(result).endswith("baseline does better.")


def test_games_are_compared_on_the_same_dice(small_setting):
    habit = OneCall(defense="31/quarters")
    options = {"games": 24, "values": True, "workers": 1, **small_setting}
    result = rushsim.compare_games(habit, team="away", **options)
    found, games, plays = (
        result.summary["comparison"],
        result.games.to_pandas(),
        result.plays.to_pandas(),
    )
    margins = (games.away_score - games.home_score).groupby(games.compared, sort=False).mean()
    assert found["margin"] == pytest.approx(margins.tolist())
    faced = plays[
        (plays.posteam == "home") & plays.play_type.isin(["run", "pass"]) & plays.down.notna()
    ]
    allowed = faced.epa.groupby(faced.compared, sort=False).mean().tolist()
    assert found["defense_epa_per_play"] == pytest.approx(allowed, abs=1e-3)


def test_the_command_compares_games(small_setting):
    words = [
        "sim",
        "games",
        "--games",
        "4",
        "--away",
        "baseline",
        "--compare",
        "baseline",
        "--values",
    ]
    words += [f"--{name}={value}" for name, value in small_setting.items()]
    assert "EPA allowed" in CliRunner().invoke(app, words, catch_exceptions=False).stdout
    found = json.loads(CliRunner().invoke(app, [*words, "--json"]).stdout)["comparison"]
    assert (found["team"], found["difference"]) == ("away", 0)
