import subprocess
import sys

import rushsim
from rushsim import simulate_games, simulate_plays
from rushsim.runs.execution import workers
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
    monkeypatch.setattr(workers, "WORTH_PROCESSES", 3600)
    short = simulate_plays(**given)
    assert not moves
    monkeypatch.setattr(workers, "WORTH_PROCESSES", 0)
    assert_same(simulate_plays(**given), short)
    assert moves == [1]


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
