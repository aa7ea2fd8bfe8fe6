"""The cache, `--resume` and workers agree on whether a coach is the same."""

import importlib
import json
import pickle
import shutil
import sys

import pytest

import rushsim
from rushsim import RushsimError, prepare_coach
from tests.stored.test_version_1 import STORED

COACH = """\
from pathlib import Path
from typing import Annotated
import rushsim
from helpers import VALUE

class Mine(rushsim.Coach):
    def __init__(
        self,
        weights: Path = Path(__file__).with_name("weights.txt"),
        log: Annotated[Path, "output"] = Path(__file__).with_name("log.txt"),
    ):
        self.weights, self.log = weights, log

    def train(self, scout):
        return scout.cached("v", [], lambda: {"v": VALUE + int(self.weights.read_text())})

    def review(self, view):
        with self.log.open("a") as file:
            file.write(".")
"""
ONE = {"offense": "pro/draw", "defense": "23/pinch", "reps": 1, "workers": 1}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "mine"
    (folder / "helpers").mkdir(parents=True)
    (folder / "my_coach.py").write_text(COACH)
    (folder / "helpers/__init__.py").write_text("\nVALUE = 1\n")
    (folder / "weights.txt").write_text("10\n")
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv("RUSHSIM_CACHE_DIR", str(tmp_path / "cache"))
    yield folder
    forget()


def forget():
    for name in ("my_coach", "helpers"):
        sys.modules.pop(name, None)


def value(spec, book):
    return prepare_coach(spec, book).recipes[0].arrays["v"]


def test_a_model_follows_a_helper_package_and_a_weights_file(book, folder):
    assert value("my_coach.py", book) == 11
    (folder / "helpers/__init__.py").write_text("VALUE = 2")
    assert value("my_coach.py", book) == 12
    (folder / "weights.txt").write_text("20\n")
    assert value("my_coach.py", book) == 22


@pytest.mark.parametrize("reloads", [False, True])
def test_old_code_never_stores_a_model_under_the_new_code_s_key(book, folder, reloads):
    sys.path.append(str(folder))
    kind = importlib.import_module("my_coach").Mine
    (folder / "helpers/__init__.py").write_text("VALUE = 200")
    if reloads:
        importlib.reload(sys.modules["helpers"])
    assert value(kind, book) == 11
    forget()
    assert value(importlib.import_module("my_coach").Mine, book) == 210


@pytest.mark.parametrize("options", [None, {}])
def test_classes_that_differ_in_an_attribute_have_their_own_models(book, folder, options):
    built = []

    class Base(rushsim.Coach):
        def train(self, scout):
            return scout.cached("v", [], lambda: built.append(1) or {"v": self.level}, options)

        def review(self, view):
            pass

    kinds = [type("Same", (Base,), {"level": level}) for level in (1, 2, 1)]
    assert ([value(kind, book) for kind in kinds], len(built)) == ([1, 2, 1], 2)
    kinds[0].level = 3
    assert value(kinds[0], book) == 3


def resume(folder):
    given = {"offense_ai": "my_coach.py", "out": folder / "out", "resume": True}
    return rushsim.simulate_plays(**ONE, **given)


@pytest.mark.parametrize(
    ("file", "text"), [("weights.txt", "3"), ("helpers/__init__.py", "VALUE=3")]
)
def test_resume_refuses_a_changed_coach(folder, file, text):
    resume(folder)
    (folder / file).write_text(text)
    with pytest.raises(RushsimError, match="the home coach changed"):
        resume(folder)


def test_resume_goes_on_in_a_windows_checkout_with_other_files(folder, monkeypatch):
    first = resume(folder).plays
    copy = shutil.copytree(folder, folder.with_name("copy"))
    for file in [*copy.rglob("*.py"), copy / "weights.txt"]:
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    (copy / "unrelated.py").write_text("x = 1")
    monkeypatch.chdir(copy)
    assert resume(copy).plays.equals(first)


def test_resume_refuses_a_changed_tag(book, tmp_path):
    def run(tag):
        text = f"tags: [{tag}]\n" + book.playbooks[0].source_of("pro/lead").content.decode()
        lines = text.splitlines()
        text = "\n".join([lines[0], *(each for each in lines if not each.startswith("tags:"))])
        playbook = book.playbooks[0].with_play("pro/mine", text)
        rushsim.simulate_plays(**ONE, playbook=playbook, out=tmp_path, resume=True)

    run("early")
    with pytest.raises(RushsimError, match="playbook changed"):
        run("late")


def test_a_run_of_the_first_release_is_refused_for_its_engine_alone(tmp_path):
    out = shutil.copytree(STORED / "run", tmp_path / "run")
    engine = json.loads((out / "run.json").read_text())["engine_version"]
    with pytest.raises(RushsimError, match=f"{engine}.*that began it") as refusal:
        rushsim.simulate_games(out=out, resume=True)
    assert "changed" not in str(refusal.value)


@pytest.mark.parametrize("file", ["helpers/__init__.py", "weights.txt", None])
def test_a_worker_with_another_copy_refuses_to_play(book, folder, monkeypatch, file):
    sent = pickle.dumps(prepare_coach("my_coach:Mine[weights=weights.txt]", book))
    there = shutil.copytree(folder, folder.with_name("worker"))
    forget()
    monkeypatch.chdir(there)
    sys.path.insert(0, str(there))
    if file is None:
        (there / "my_coach.py").write_text(COACH, newline="\r\n")
        assert rushsim.Match(book, pickle.loads(sent), None, 1).coached
        return
    (there / file).write_text("VALUE = 777")
    with pytest.raises(RushsimError, match=f"another version of {file[:7]}"):
        rushsim.Match(book, pickle.loads(sent), None, 1)
