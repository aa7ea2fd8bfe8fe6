import pandas as pd
import pytest
from scipy import stats

import rushsim
from tests.runs.helpers import COACHES, FEW, assert_same, coach

FILE = """\
version: 1
simulate: games
games: 2
rules: short-quarters
home: mine.py:Kneeler
grid:
  home.down: [1, 5]
  away_team.wr.speed: [-5, 2.5]
"""


def test_each_cell_is_the_run_that_its_settings_name():
    grid = {"tuning.grip": [6, 7.5], "situation.yardline": range(20, 80, 50), "defense": ["23"]}
    result = rushsim.sweep(grid, offense=FEW["offense"], reps=2, seed=4)
    plays = result.plays.to_pandas()
    assert plays.game_id.tolist() == list(range(4 * 128))
    changes = {"tuning.grip": 7.5, "situation.yardline": 20}
    alone = rushsim.simulate_plays("pro", "23", 2, seed=4, changes=changes)
    cell = plays[
        (plays.tuning_grip == 7.5) & (plays.situation_yardline == 20) & (plays.defense == "23")
    ]
    assert cell.yards_gained.tolist() == alone.plays["yards_gained"].to_pylist()
    record = result.cells[2]
    assert record["yards_per_play"] == alone.summary["yards_per_play"]


@pytest.mark.parametrize(("reps", "unit"), [(30, ["rep"]), (1, ["offense_play"])])
def test_plays_that_share_a_coachs_dice_count_as_one_trial(reps, unit):
    given = {"offense": "pro", "defense": "23/c*,23/pinch", "reps": reps, "workers": 1}
    result = rushsim.sweep({"seed": [1, 2]}, offense_ai=coach("Gambler"), **given)
    for cell, (_, plays) in zip(
        result.cells, result.plays.to_pandas().groupby("seed"), strict=True
    ):
        expected = stats.ttest_1samp(plays.groupby(unit).yards_gained.mean(), 0)
        found = cell["yards_per_play_low"], cell["yards_per_play_high"]
        assert found == pytest.approx(tuple(expected.confidence_interval()))


def test_whole_games_are_the_trials_of_a_sweep_of_games():
    result = rushsim.sweep({"rules": ["short-quarters"]}, simulate="games", games=30, first=5)
    [cell], games = result.cells, result.games.to_pandas()
    expected = stats.ttest_1samp(games.home_score - games.away_score, 0).confidence_interval()
    assert (cell["home_margin_low"], cell["home_margin_high"]) == pytest.approx(tuple(expected))
    assert cell["yards_per_play"] == result.summary["yards_per_play"]
    assert cell["home_win_share"] == (cell["home_wins"] + cell["ties"] / 2) / 30


def test_a_file_finds_its_coach_beside_it_however_it_is_saved(tmp_path):
    (tmp_path / "mine.py").write_bytes(COACHES.read_bytes())
    (tmp_path / "clean.yaml").write_text(FILE)
    result = rushsim.sweep(tmp_path / "clean.yaml", out=tmp_path / "out", workers=1)
    games = pd.read_parquet(tmp_path / "out/games")
    assert games.home_down.tolist() == [1] * 4 + [5] * 4
    assert games.away_team_wr_speed.tolist() == [-5, -5, 2.5, 2.5] * 2
    assert games.groupby("home_down").home_score.sum().is_monotonic_increasing
    assert len(pd.read_csv(tmp_path / "out/grid.csv")) == 4
    assert (tmp_path / "out/inputs/sweep.yaml").read_text() == FILE
    messy = FILE.replace("home.down: [1, 5]", "Home:\n    Down: ['1', \"5\"]  ").replace(
        "y_t", "y-t"
    )
    (tmp_path / "messy.yml").write_text(messy, encoding="utf-8-sig", newline="\r\n")
    assert_same(rushsim.sweep(tmp_path / "messy.yml", workers=1), result)


def test_every_mistake_has_its_line(tmp_path):
    (tmp_path / "bad.yaml").write_text(
        "repz: 3\n"
        "offense: pro/drew\n"
        "games: 2\n"
        "grid:\n"
        "  tuning.grip: [6,5, 7]\n"
        "  situation.down:\n"
        "    - 1\n"
        "    - 7\n"
        "  offense_ai: [baseline, rondom]\n"
        "  offense_team.sped: [1]\n"
        "  seed: [1, 1]\n"
        "  rules.downs: []\n"
    )
    with pytest.raises(rushsim.PlaybookError) as caught:
        rushsim.sweep(tmp_path / "bad.yaml")
    expected = {
        1: "Did you mean reps",
        2: "Did you mean pro/draw",
        3: "simulate: games",
        5: "Decimals take a point",
        8: "no down 7",
        9: "Did you mean random",
        10: "Did you mean speed",
        11: "twice",
        12: "no values",
    }
    assert [problem.line for problem in caught.value.problems] == list(expected)
    for problem in caught.value.problems:
        assert expected[problem.line] in str(problem)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ":1: A sweep file is a mapping"),
        ("reps: 1\nversion: 2", ':2: This file is version "2"'),
        ("reps: 1", "nothing to sweep"),
        (f"grid:\n  seed: {list(range(50))}\n  first: {list(range(50))}", "2,500 cells"),
        (
            "grid:\n  rules.downs: [4, 3]\n  situation.down: [4]",
            "With rules_downs=3, situation_down=4",
        ),
    ],
)
def test_other_refusals(tmp_path, text, message):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(rushsim.RushsimError, match=message):
        rushsim.sweep(tmp_path / "bad.yaml")
