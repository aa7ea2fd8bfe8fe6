import json
import re
import shlex
import subprocess
import sys

import pytest

import rushsim
from tests.runs.helpers import COACHES, coach, run_command

FEW = ["--offense", "pro", "--defense", "23"]


def test_help_loads_no_numerical_library():
    code = (
        "import sys, rushsim.cli; print({'numpy', 'numba', 'pyarrow', 'pygame'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_json_is_the_python_calls_summary(capsys):
    words = [*FEW, "--reps", 2, "--seed", 9, "--yardline", 90, "--set", "offense_team.speed=5"]
    code, out, _ = run_command(capsys, "sim", "plays", *words, "--json")
    situation, changes = rushsim.Situation(yardline=90), {"offense_team.speed": 5}
    run = rushsim.simulate_plays("pro", "23", 2, seed=9, situation=situation, changes=changes)
    assert code == 0 and json.loads(out)["seconds"] > 0
    assert json.loads(out) | {"seconds": 0} == run.summary | {"seconds": 0}


def test_what_a_coach_prints_stays_out_of_the_json(capsys):
    words = [*FEW, "--reps", 1, "--workers", 1, "--offense-ai", coach("Talker"), "--json"]
    _, out, err = run_command(capsys, "sim", "plays", *words)
    assert json.loads(out)["plays"] == err.count("Hut!") == 64


def test_the_summary_is_readable_and_tracking_shows_its_size(capsys, tmp_path):
    _, out, err = run_command(
        capsys, "sim", "plays", *FEW, "--reps", 2, "--tracking", "--out", tmp_path
    )
    for words in (
        "128 plays",
        "Runs",
        "Turnovers",
        "best to worst",
        "tick limit: 0",
        str(tmp_path),
    ):
        assert words in out
    size = sum(path.stat().st_size for path in (tmp_path / "tracking").iterdir())
    assert float(re.search(r"about ([\d.]+) MB", err)[1]) == pytest.approx(size / 1e6, rel=0.5)


def test_one_game_prints_its_story(capsys):
    _, out, _ = run_command(capsys, "sim", "games", "--home-team", "mesa", "--first", 3)
    assert rushsim.load_team("mesa").name in out.splitlines()[0]
    assert re.search(r"Q1 15:00 .* kicks off", out) and "Rushing yards" in out


def test_compare_takes_the_side_that_has_a_coach(capsys):
    words = ["sim", "plays", *FEW, "--reps", 1, "--json"]
    found = json.loads(
        run_command(capsys, *words, "--defense-ai", coach("Switcher"), "--compare", "baseline")[1]
    )
    assert (found["comparison"]["side"], found["comparison"]["pairs"]) == ("defense", 64)
    found = json.loads(run_command(capsys, *words, "--compare", coach("Switcher"))[1])
    assert found["comparison"]["coaches"] == [coach("Switcher"), "baseline"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Raiser", ["plays", "--reps", 9, "--down", 2, "--workers", 2, "--offense-ai"]),
        ("BatchRaiser", ["plays", "--set", "tuning.grip=6", "--workers", 1, "--defense-ai"]),
        ("Raiser", ["games", "--games", 40, "--seed", 2, "--workers", 1, "--away"]),
    ],
)
def test_a_failing_coach_gives_a_command_that_fails_the_same_way(capsys, tmp_path, name, words):
    file = tmp_path / "it's $mine.py"
    file.write_bytes(COACHES.read_bytes())
    code, out, err = run_command(capsys, "sim", *words, f"{file}:{name}")
    assert (code, out) == (1, "")
    assert f"Coach {file}:{name} failed" in err and "in adjust" in err and "runner.py" not in err
    command = shlex.split(err.splitlines()[-1])
    assert re.search(r"--(reps|games) 1 ", err.splitlines()[-1])
    again = run_command(capsys, *command[1:])[2]
    assert re.findall("ValueError.*", again) == re.findall("ValueError.*", err) != []


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["sim", "plays", "--tracking"], "--tracking needs a run folder"),
        (["sim", "games", "--resume"], "--resume needs a run folder"),
        (["sim", "plays", "--set", "grip"], "KEY=VALUE"),
        (["sim", "plays", "--offense", "[/red]"], '"[/red]"'),
        (["tournament", "baseline"], "from 2 to"),
        (["sweep", "nowhere.yaml"], "nowhere.yaml: There is no such file"),
        (["sim", "games", "--rules", ""], "--rules was given an empty value"),
        (["sim", "games", "--home", "~no-such-user/x.py"], "Cannot read the coach"),
        (["sim", "games", "--home", "no_such.module:X"], "There is no module no_such.module."),
        (["ai", "new", "x" * 300, "--package"], "x" * 300),
    ],
)
def test_mistakes_are_said_plainly(capsys, words, message):
    code, out, err = run_command(capsys, *words)
    assert (code, out) == (1, "") and message in err


def test_tournament_and_sweep(capsys, tmp_path):
    out = run_command(capsys, "tournament", "baseline", "baseline", "--games", 2)[1]
    assert "baseline #2" in out and "50%" in out
    (tmp_path / "s.yaml").write_text(
        "offense: pro\nreps: 1\nseed: 1\ngrid: {situation.down: [1, 3]}"
    )
    found = json.loads(run_command(capsys, "sweep", tmp_path / "s.yaml", "--seed", 5, "--json")[1])
    assert [cell["situation_down"] for cell in found["cells"]] == [1, 3]
    assert (
        found["cells"][0]["ticks"] == rushsim.simulate_plays("pro", reps=1, seed=5).summary["ticks"]
    )
