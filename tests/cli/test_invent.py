import json

import pytest
from typer.testing import CliRunner

from rushsim.cli import app
from rushsim.errors import RushsimError
from rushsim.lab.design.matchups import Contrast
from rushsim.playbook import data_dir, load_playbook


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("RUSHSIM_DATA_DIR", str(tmp_path))
    return tmp_path / "playbook"


def invent(*words):
    words = ["playbook", "invent", "--budget", "20000", "--workers", "1", *words]
    return CliRunner().invoke(app, words, catch_exceptions=False)


def test_it_prints_the_play_and_saves_only_when_told(folder):
    words = ["pass", "--formation", "pro", "--against", "2231/plug", "--budget", "70000"]
    shown = invent(*words)
    assert "fresh plays" in shown.stderr and not folder.exists()
    summary = json.loads(invent(*words, "--save-as", "shot", "--json").stdout)
    text = load_playbook(folder).source_of("pro/shot").content.decode()
    assert summary["files"] == {"offense/pro/shot.yaml": text} and text in shown.stdout
    assert summary["gain"]["low"] > 0


def test_a_play_with_no_clear_gain_is_not_saved(folder, monkeypatch):
    monkeypatch.setattr(Contrast, "is_confirmed", False)
    assert "Nothing was saved" in invent("defense", "--formation", "31", "--save-as", "x").stderr
    assert not folder.exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("pas --formation pro", "Did you mean pass"),
        ("pass", "either a formation or"),
        ("pass --formation pro --new-formation x", "either a formation or"),
        ("pass --formation 31", "offense has no scrimmage formation"),
        ("run --formation punt", "offense has no scrimmage formation"),
        ("run --new-formation Pro", "already a formation pro"),
        ("run --new-formation ../x", "cannot be a file's name"),
        ("pass --formation pro --save-as pro/curls", "already a play pro/curls"),
        ("pass --formation pro --against pro", "That is on offense"),
        ("defense --formation 31 --against punt/punt", "special play"),
        ("pass --formation pro --budget 5", "at least 20,000"),
        ("pass --formation pro --workers 0", "at least 1 worker"),
    ],
)
def test_mistakes_are_refused_before_the_search(words, message):
    with pytest.raises(RushsimError, match=message):
        invent(*words.split())


def test_nothing_is_saved_into_the_package():
    with pytest.raises(RushsimError, match="part of rushsim itself"):
        invent("run", "--formation", "pro", "--save-as", "x", "--playbook", str(data_dir("plays")))
