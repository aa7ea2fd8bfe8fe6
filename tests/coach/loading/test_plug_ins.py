"""Each plug-in has the modules beside it to itself."""

import pickle
import subprocess
import sys

import pytest

import rushsim
from rushsim import prepare_coach

COACH = """\
import importlib, pickle, sys
from pathlib import Path
import rushsim
HERE = Path(__file__).parent
{top}

class Mine(rushsim.Coach):
    def adjust(self, view):
        return rushsim.Note(self.name())

    def name(self):
        {body}
"""
PICKLED = "pickle.loads(b'cutils\\nThing\\n.').NAME"  # as a training script would have saved it
WAYS = {
    "at the top": ("utils.py", "import utils", "return utils.NAME"),
    "in a method": ("utils.py", "", "from utils import NAME; return NAME"),
    "a package": ("tools/__init__.py", "", "import tools; return tools.NAME"),
    "a bare folder": ("tools/deep/it.py", "", "import tools.deep.it; return tools.deep.it.NAME"),
    "by a string": ("utils.py", "", "return importlib.import_module('utils').NAME"),
    "worked out": ("utils.py", "", "return importlib.import_module('UTILS'.lower()).NAME"),
    "his own path": (
        "lib/utils.py",
        "sys.path.insert(0, str(HERE / 'lib'))",
        "import utils; return utils.NAME",
    ),
    "in a pickle": ("utils.py", "import utils", f"return {PICKLED}"),
    "pickled by him": (
        "utils.py",
        "import utils",
        "return pickle.loads(pickle.dumps(utils.Thing())).NAME",
    ),
}


@pytest.fixture(autouse=True)
def private_imports(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("utils", None)


def write(folder, name, helper, top, body):
    (folder / helper).parent.mkdir(parents=True, exist_ok=True)
    (folder / helper).write_text(f"NAME = {name!r}\nclass Thing: NAME = NAME\ndef f(): return NAME")
    (folder / "coach.py").write_text(COACH.format(top=top, body=body))
    return folder / "coach.py"


def name_of(coach):
    return coach.recipes[0].make().name()


@pytest.mark.parametrize("way", WAYS)
def test_namesakes_never_meet_and_an_edit_takes_effect(book, tmp_path, way):
    names = ["alice", "bob"]
    coaches = [prepare_coach(write(tmp_path / n, n, *WAYS[way]), book) for n in names]
    before = coaches[0].fingerprint
    assert [name_of(each) for each in coaches * 2] == names * 2
    assert before == prepare_coach(tmp_path / "alice/coach.py", book).fingerprint
    edited = prepare_coach(write(tmp_path / "alice", "carol", *WAYS[way]), book)
    assert (name_of(edited), name_of(coaches[0])) == ("carol", "alice")
    assert len({before, coaches[1].fingerprint, edited.fingerprint}) == 3


def test_they_travel_without_their_files_even_as_instances(book, tmp_path):
    files = [write(tmp_path / n, n, *WAYS["in a method"]) for n in ("alice", "bob")]
    coaches = [prepare_coach(file, book) for file in files]
    coaches[1] = prepare_coach(coaches[1].recipes[0].make(), book)
    for file in list(tmp_path.rglob("*.py")):
        file.unlink()
    script = "import pickle, sys\nfor c in pickle.load(sys.stdin.buffer): "
    script += "print(c.recipes[0].make().name())"
    done = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(coaches), stdout=-1)
    assert done.stdout.split() == [b"alice", b"bob"]


def test_both_play_in_one_game_on_a_worker(tmp_path):
    home, away = (write(tmp_path / n, n, *WAYS["in a method"]) for n in ("alice", "bob"))
    result = rushsim.tournament([home, away], games=2, rules="short-quarters", workers=1)
    assert not result.forfeits
    assert {"alice", "bob"} <= {
        value for row in result.events.to_pylist() for value in row.values()
    }


def test_a_process_that_he_starts_finds_his_modules(book, tmp_path):
    body = "with multiprocessing.get_context('spawn').Pool(1) as p: return p.apply(utils.f)"
    coach = write(tmp_path, "alice", "utils.py", "import multiprocessing, utils", body)
    assert name_of(prepare_coach(coach, book)) == "alice"


def test_the_script_s_namesake_is_not_his_and_nothing_of_his_hides_a_library(book, tmp_path):
    write(tmp_path, "script", *WAYS["at the top"])
    sys.path.insert(0, str(tmp_path))
    import utils

    coach = write(tmp_path / "bob", "bob", "utils.py", "import json, numpy", WAYS["by a string"][2])
    for library in ("json", "numpy"):
        coach.with_name(f"{library}.py").write_text("raise ValueError")
    assert (name_of(prepare_coach(coach, book)), utils.NAME) == ("bob", "script")


def test_a_script_that_imports_its_namesake_later_gets_its_own(book, tmp_path):
    bob = prepare_coach(write(tmp_path / "bob", "bob", *WAYS["in a pickle"]), book)
    assert name_of(bob) == "bob"
    write(tmp_path, "script", *WAYS["at the top"])
    sys.path.insert(0, str(tmp_path))
    from utils import NAME

    assert NAME == "script"
