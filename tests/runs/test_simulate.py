import subprocess
import sys

import numpy as np
import pyarrow.compute as pc
import pytest

import rushsim
from rushsim import RushsimError, Situation, simulate_games, simulate_plays
from rushsim.playbook.model.tuning import LEAST, load_tuning
from rushsim.runs.execution import runner, workers
from tests.runs.helpers import FEW, assert_same, coach


def test_threads_and_a_folder_change_nothing(tmp_path):
    alone = simulate_plays(reps=7, seed=3, workers=1)
    assert_same(alone, simulate_plays(reps=7, seed=3, workers=2, out=tmp_path))
    assert_same(alone, rushsim.open_run(tmp_path))
    totals_only = simulate_plays(reps=7, seed=3, tables=False)
    assert totals_only.totals == alone.totals and not totals_only.has("plays")
    assert not alone.plays.equals(simulate_plays(reps=7, seed=4).plays)


def test_processes_change_nothing():
    given = {"home": coach("Switcher"), "games": 10, "rules": "short-quarters", "tracking": True}
    assert_same(simulate_games(**given, workers=1), simulate_games(**given, workers=2))


def test_a_long_coached_run_moves_to_processes_by_itself(monkeypatch):
    moves, on_processes = [], workers.on_processes
    monkeypatch.setattr(workers, "cores", lambda: 2)
    monkeypatch.setattr(workers, "on_processes", lambda *a: moves.append(1) or on_processes(*a))
    given = {**FEW, "reps": 48, "offense_ai": coach("Switcher")}
    monkeypatch.setattr(runner, "WORTH_PROCESSES", 3600)
    short = simulate_plays(**given)
    assert not moves
    monkeypatch.setattr(runner, "WORTH_PROCESSES", 0)
    assert_same(simulate_plays(**given), short)
    assert moves == [1]


@pytest.mark.parametrize("offense_ai", [None, coach("Switcher")])
def test_a_matchup_plays_the_same_alone(offense_ai):
    everything = simulate_plays(**FEW, reps=30, offense_ai=offense_ai, workers=1).plays
    alone = simulate_plays("pro/slants", "23/cloud", 20, first=10, offense_ai=offense_ai).plays
    is_it = (pc.field("offense_play") == "pro/slants") & (pc.field("defense_play") == "23/cloud")
    among = everything.filter(is_it & (pc.field("rep") >= 10))
    assert among.drop_columns("game_id").equals(alone.drop_columns("game_id"))


def test_a_game_plays_the_same_alone():
    among = simulate_games(games=3).plays.filter(pc.field("game_id") == 2)
    assert among.equals(simulate_games(first=2).plays)


def test_a_script_needs_no_main_guard_and_small_runs_load_nothing_heavy(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import sys, rushsim\n"
        "class Mine(rushsim.Coach):\n"
        "    def adjust(self, view):\n"
        "        print('chatter')\n"
        "        return rushsim.Note('hello')\n"
        "run = rushsim.simulate_plays(reps=1, offense_ai=Mine, workers=2, out='out')\n"
        "print(run.events['detail'].to_pylist().count('hello'))\n"
        "rushsim.simulate_games(out='games', tracking=True)\n"
        "print(sorted({'pandas', 'pygame', 'sklearn', 'matplotlib'} & set(sys.modules)))\n"
    )
    done = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "768\n[]\n", done.stderr[-2000:]


def test_teams_and_coaches_follow_the_ball_when_the_away_team_has_it():
    run = simulate_plays(
        **FEW,
        offense_ai=coach("Switcher"),
        offense_team="mesa",
        situation=Situation(offense="away", down=3),
        changes={"situation.yardline": "95"},
    )
    first = run.plays.to_pylist()[0]
    assert (first["posteam"], first["down"], first["ydstogo"]) == ("away", 3, 5)
    assert run.teams()[1] == rushsim.load_team("mesa")
    assert run.plays["switched_to"].null_count < len(run.plays)


def test_changes_reach_the_engine():
    def yards(**changes):
        return simulate_plays(**FEW, reps=40, changes=changes).summary["yards_per_play"]

    assert yards(**{"defense_team.speed": -40}) > yards() + 2
    assert yards(**{"tuning.grip": 3}) != yards()
    assert (
        simulate_games(changes={"rules.downs": 2}).plays["down"].drop_null().to_numpy().max() == 2
    )


def test_each_side_can_have_its_own_playbook(tmp_path):
    (tmp_path / "offense/pro").mkdir(parents=True)
    draw = rushsim.load_playbook().source_of("pro/draw").content
    (tmp_path / "offense/pro/mine.yaml").write_bytes(draw)
    run = simulate_plays("pro/mine", "23", 1, offense_playbook=tmp_path)
    assert run.plays["offense_play"].to_pylist() == ["pro/mine"] * 8
    with pytest.raises(RushsimError, match="No play on offense matches"):
        simulate_plays("pro/mine", "23", 1, defense_playbook=tmp_path)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"reps": 0}, "reps is a whole number from 1"),
        ({"reps": 10**12}, "reps is a whole number from 1"),
        ({"seed": 1.5}, "seed is a whole number"),
        ({"workers": 0}, "workers is a whole number"),
        ({"offense": "pro/drew"}, "Did you mean pro/draw"),
        ({"offense": "kickoff/deep"}, "cannot line up"),
        ({"changes": {"tunning.grip": 1}}, "Did you mean tuning.grip"),
        ({"changes": {"tuning.grip": "nan"}}, "ordinary number"),
        ({"changes": {"situation.down": 5}}, "There is no down 5"),
        ({"changes": {"offense_ai.tick": 5}}, "name of one coach"),
    ],
)
def test_a_mistake_is_refused_before_anything_is_written(tmp_path, given, message):
    with pytest.raises(RushsimError, match=message):
        simulate_plays(**given, out=tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_no_tuning_value_at_its_least_puts_nan_on_the_field():
    playbook = rushsim.load_playbook()
    offense = playbook.select("*", "offense")[::3]
    for name in load_tuning():
        book = rushsim.compile_book(playbook, tuning={name: LEAST.get(name, 0)})
        match = rushsim.Match(book, None, None, len(offense), film=True)
        match.play(rushsim.play_starts(book, offense, None, 0))
        film = match.take_log().film
        assert all(np.isfinite(film[axis]).all() for axis in ("x", "y", "ball_x", "ball_z")), name
