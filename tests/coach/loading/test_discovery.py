import importlib
import pickle
import subprocess
import sys
from typing import Literal

import pytest

import rushsim
from rushsim import CoachError, RushsimError, prepare_coach
from rushsim.coach.loading.options import read_options

PLUG_IN = """\
import rushsim

class Base(rushsim.Coach):
    def __init__(self, call="pro/draw"):
        self.call = call

class Mine(Base):
    def call_play(self, view):
        return self.call
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "my_plug_in.py").write_text(PLUG_IN)
    return tmp_path


@pytest.mark.parametrize(
    "spec",
    [
        "my_plug_in.py",
        "my_plug_in.py:Mine",
        "my_plug_in:Mine",
        " Baseline + my_plug_in.py[call=pro/draw] + random",
    ],
)
def test_every_way_of_naming_a_coach(book, play, folder, spec):
    assert set(play(spec, offense=None).plays["calls"]["called"][:, 0]) == {book.number("pro/draw")}


def test_a_file_as_windows_saves_it_with_an_odd_name(book, folder):
    path = folder / "c++ [new].py"
    path.write_bytes(PLUG_IN.replace("\n", "\r\n").encode("utf-8-sig"))
    assert len(prepare_coach(f"{path}[call=pro/curls]+random", book).recipes) == 2


def test_a_prepared_coach_carries_its_file_to_another_process(book, folder):
    coach = prepare_coach("my_plug_in.py[call=pro/curls]", book)
    (folder / "my_plug_in.py").unlink()
    script = (
        "import pickle, sys; coach = pickle.load(sys.stdin.buffer); "
        "print(coach.recipes[0].make().call_play(None), coach.recipes[0].fingerprint)"
    )
    done = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(coach), stdout=-1)
    assert done.stdout.decode().split() == ["pro/curls", coach.recipes[0].fingerprint]


def test_the_fingerprint_follows_code_and_options(book, folder):
    first = prepare_coach("my_plug_in.py", book).fingerprint
    assert prepare_coach("./my_plug_in.py:Mine", book).fingerprint == first
    assert prepare_coach("my_plug_in.py[call=pro/curls]", book).fingerprint != first
    (folder / "my_plug_in.py").write_text(PLUG_IN.replace("return self.call", "return None"))
    assert prepare_coach("my_plug_in.py", book).fingerprint != first


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        ("randon", "Did you mean random"),
        ("random+", "name is missing"),
        ("random[a=1", "Options go as"),
        ("random[a=1]", "It has none"),
        ("missing.py", "Cannot read the coach missing.py"),
        ("my_plug_in.py:Mien", "Did you mean Mine"),
        ("my_plug_in.py[cal=1]", "Its options are call"),
        ("no_such_module:Coach", "There is no module"),
        (3, "is not a coach"),
    ],
)
def test_a_wrong_name_is_explained(book, folder, spec, said):
    with pytest.raises(RushsimError, match=said):
        prepare_coach(spec, book)


@pytest.mark.parametrize(
    ("text", "kind", "said"),
    [
        ("x = 1", RushsimError, "defines no subclass"),
        (PLUG_IN + "class Other(Base): pass", RushsimError, "odd.py:Mine or odd.py:Other"),
        ("import rushsim\ndef f(:", CoachError, "line 2"),
        ("\nundefined_name", CoachError, 'odd.py", line 2'),
    ],
)
def test_a_wrong_file_is_explained(book, folder, text, kind, said):
    (folder / "odd.py").write_text(text)
    with pytest.raises(kind, match=said):
        prepare_coach("odd.py", book)


class Optioned(rushsim.Coach):
    def __init__(
        self,
        tick: int = 3,
        group: Literal["team", "backs"] = "backs",
        limit: float | None = 1.0,
        ticks: tuple[int, ...] = (),
        label: str = "",
        is_greedy=False,
        rate=0.5,
        anything=None,
    ):
        pass


class Derived(Optioned):
    def __init__(self, depth: int = 1, **options):
        super().__init__(**options)


def test_options_are_converted_by_annotation_or_default():
    text = "tick=5, group=team,limit=None,ticks=3,5,label=007,is-greedy=yes,rate=1,anything=2"
    options = read_options("coach", Derived, text + ",depth=2")
    assert options == {
        "tick": 5,
        "group": "team",
        "limit": None,
        "ticks": (3, 5),
        "label": "007",
        "is_greedy": True,
        "rate": 1.0,
        "anything": 2,
        "depth": 2,
    }
    assert read_options("coach", Optioned, "ticks=4") == {"ticks": (4,)}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("tick=soon", "valid integer"),
        ("tick=2.5", "valid integer"),
        ("group=line", "'team' or 'backs'"),
        ("is_greedy=maybe", "valid boolean"),
        ("tick", "name=value"),
        ("tick=1,tick=2", "twice"),
    ],
)
def test_a_wrong_option_is_explained(text, said):
    with pytest.raises(RushsimError, match=said):
        read_options("coach", Optioned, text)


def test_a_package_s_fingerprint_covers_just_what_the_coach_imports(book, folder):
    def fingerprint(name, helper, unrelated):
        files = {
            "__init__": "",
            "coach": PLUG_IN + "    def later(self):\n        from . import helper\n",
            "helper": helper,
            "unrelated": unrelated,
        }
        (folder / name).mkdir()
        for module, text in files.items():
            (folder / name / f"{module}.py").write_text(text)
        importlib.invalidate_caches()
        return prepare_coach(f"{name}.coach:Mine", book).fingerprint

    first = fingerprint("first_package", "a = 1", "b = 1")
    assert fingerprint("second_package", "a = 1", "b = 2") == first
    assert fingerprint("third_package", "a = 2", "b = 1") != first
