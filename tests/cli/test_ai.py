import subprocess
import sys
import tomllib
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest
from typer.testing import CliRunner

from rushsim import RushsimError
from rushsim.cli.ai import app
from rushsim.coach.loading import discovery
from rushsim.training import model_cache

READER = Path(__file__).parents[2] / "ai" / "examples" / "blitz_reader.py"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(model_cache, "cache_dir", lambda: tmp_path / "cache")


def ai(*words):
    return CliRunner().invoke(app, list(words), catch_exceptions=False)


def test_list_shows_options_and_survives_a_broken_coach(monkeypatch):
    Path("listed.py").write_text(
        "import rushsim\nclass C(rushsim.Coach):\n"
        "    '''Does things.'''\n    def __init__(self, ticks=(3, 5), on=True): pass"
    )
    sys.path.append(str(Path.cwd()))
    targets = {"broken": "not_there:C", "listed": "listed:C"}
    points = [EntryPoint(name, target, discovery.GROUP) for name, target in targets.items()]
    monkeypatch.setattr(discovery, "entry_points", lambda group: points)
    said = ai("list").output
    assert "broken\n    Cannot be loaded" in said
    assert "listed[ticks=3,5,on=True]\n    Does things." in said


@pytest.mark.parametrize("name", ["mine.py", "sub folder/4th down", "none.py"])
def test_a_new_plug_in_passes_the_check(name):
    assert "rushsim ai check" in ai("new", name).output
    checked = ai("check", name.removesuffix(".py") + ".py", "--plays", "9", "--games", "1")
    assert checked.exit_code == 0
    assert "decisions" in checked.output


def test_new_overwrites_nothing():
    Path("mine.py").write_text("precious")
    for words in (["mine.py"], ["mine.py", "--package"], [".", "--package"], ["mine.py/x.py"]):
        with pytest.raises(RushsimError, match="Cannot write"):
            ai("new", *words)
    assert Path("mine.py").read_text() == "precious"


def test_a_new_package_has_an_entry_point_and_passing_tests():
    assert "pip install -e ./My-Coach" in ai("new", "My-Coach", "--package").output
    project = tomllib.loads(Path("My-Coach/pyproject.toml").read_text())["project"]
    assert project["entry-points"] == {"rushsim.coaches": {"my-coach": "my_coach:MyCoach"}}
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd="My-Coach", stdout=-1)
    assert b"2 passed" in done.stdout


@pytest.mark.parametrize("name", ["4th", "random", "class"])
def test_a_package_needs_a_name_that_can_be_imported(name):
    with pytest.raises(RushsimError, match="cannot name a Python package"):
        ai("new", name, "--package")


def test_check_fails_with_the_coach_s_traceback():
    Path("bad.py").write_text("import rushsim\nclass C(rushsim.Coach):\n  def adjust(s, v): v.nope")
    checked = ai("check", "bad.py", "--plays", "2", "--games", "0")
    assert checked.exit_code == 1
    assert 'bad.py", line 3' in checked.output


def test_train_fills_the_cache_and_fresh_replaces_it():
    def files():
        return {path.stat().st_ino for path in model_cache.model_folder().iterdir()}

    assert "learns nothing" in ai("train", "random").output
    assert "is trained" in ai("train", str(READER)).output
    first = files()
    ai("train", str(READER))
    assert files() == first
    ai("train", str(READER), "--fresh")
    assert files() != first
