import json
from importlib.metadata import EntryPoint

import pytest
from typer.testing import CliRunner

from rushsim import RushsimError
from rushsim.cli import app
from rushsim.lab import study as studies


def toy(study):
    """Count to one."""
    (study.out / "count.txt").write_text(str(study.seed))
    if study.seed == 13:
        raise RushsimError("Unlucky.")
    return "Counted."


@pytest.fixture
def command(monkeypatch):
    monkeypatch.setattr(studies, "toy", toy, raising=False)
    targets = {"toy": f"{studies.__name__}:toy", "broken": "no_such_module:run"}
    found = [EntryPoint(name, target, studies.GROUP) for name, target in targets.items()]
    monkeypatch.setattr(studies, "entry_points", lambda group: found)
    return lambda *words: CliRunner().invoke(
        app, ["study", *map(str, words)], catch_exceptions=False
    )


def test_with_no_name_it_lists_the_studies(command):
    listed = command().output
    assert "toy\n    Count to one." in listed
    assert "broken cannot be loaded" in listed


def test_a_study_writes_its_files_and_its_settings(command, tmp_path):
    assert "Counted." in command("toy", "--out", tmp_path / "new", "--seed", 4).output
    assert {path.name for path in (tmp_path / "new").iterdir()} == {"count.txt", "study.json"}
    assert json.loads((tmp_path / "new/study.json").read_text())["seed"] == 4


def test_nothing_is_replaced_unasked_or_by_a_study_that_fails(command, tmp_path):
    for name in ("count.txt", "mine.txt"):
        (tmp_path / name).write_text("old")
    with pytest.raises(RushsimError, match="--overwrite"):
        command("toy", "--out", tmp_path)
    with pytest.raises(RushsimError, match="Unlucky"):
        command("toy", "--out", tmp_path, "--overwrite", "--seed", 13)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old", "old"]
    command("toy", "--out", tmp_path, "--overwrite")
    assert [(tmp_path / name).read_text() for name in ("count.txt", "mine.txt")] == ["0", "old"]


def test_mistakes_are_named(command, tmp_path):
    (tmp_path / "file").touch()
    for words, message in (
        (["toi", "--out", tmp_path], "toy"),
        (["toy"], "--out DIR"),
        (["toy", "--out", tmp_path / "file"], "Cannot write"),
    ):
        with pytest.raises(RushsimError, match=message):
            command(*words)
