"""The command in awkward surroundings. A file stands in for a folder that cannot be written."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rushsim
from rushsim.coach.kernels import warm_up
from rushsim.playbook import data_dir
from tests.runs.helpers import coach

PLAYS = ["sim", "plays", "--offense", "pro/draw", "--defense", "23/pinch", "--reps", "2", "--json"]


@pytest.fixture(autouse=True)
def compiled():
    warm_up()


def start(words, folder, **variables):
    """A variable that is None is unset."""
    environment = {k: str(v) for k, v in (os.environ | variables).items() if v is not None}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [sys.executable, "-m", "rushsim", *words]
    return subprocess.Popen(command, cwd=folder, env=environment, **pipes)


def output(process):
    out, err = process.communicate(timeout=600)
    assert (process.returncode, b"Traceback" in err) == (0, False), err
    return out


def homeless(tmp_path):
    (tmp_path / "home").write_text("")
    unset = dict.fromkeys(("RUSHSIM_CACHE_DIR", "RUSHSIM_DATA_DIR", "XDG_CACHE_HOME"))
    return unset | {"HOME": tmp_path / "home"}


def test_two_processes_start_together_on_cold_caches(tmp_path):
    words = ["sim", "games", "--home", coach("Learner"), "--rules", "short-quarters", "--json"]
    both = [start(words, tmp_path, RUSHSIM_CACHE_DIR=tmp_path / "cache") for _ in range(2)]
    first, second = (json.loads(output(process)) | {"seconds": 0} for process in both)
    assert first == second and first["games"] == 1
    stored = [path.suffix for path in (tmp_path / "cache/models").iterdir()]
    assert stored == [".npz", ".npz"]  # the piece, and the list of what it used


def test_a_read_only_home(tmp_path):
    words = [*PLAYS, "--offense-ai", f"{coach('Learner')}+{coach('Switcher')}", "--out", "out"]
    assert json.loads(output(start(words, tmp_path, **homeless(tmp_path))))["plays"] == 2


def test_a_read_only_install(tmp_path):
    """Uncompiled, to spare a minute: the engine's own tests compile with nowhere to write."""
    package, caches = tmp_path / "site/rushsim", shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(rushsim.__file__).parent, package, ignore=caches)
    for name in ("plays", "assets"):
        shutil.copytree(data_dir(name), package / name, dirs_exist_ok=True)
    for init in list(package.rglob("__init__.py")):
        init.with_name("__pycache__").write_text("")
    before = set(package.rglob("*"))
    variables = homeless(tmp_path) | {"PYTHONPATH": package.parent, "NUMBA_DISABLE_JIT": 1}
    assert json.loads(output(start(PLAYS, tmp_path, **variables)))["plays"] == 2
    assert set(package.rglob("*")) == before


def test_a_terminal_that_cannot_show_a_name_and_a_pipe_that_closes(tmp_path):
    (tmp_path / "pro").mkdir()
    (tmp_path / "pro/lodz.yaml").write_text("mirror: draw\ndescription: Łódź", encoding="utf-8")
    words = ["playbook", "list", "--playbook", "."]
    assert b"\\u0141\xf3d" in output(start(words, tmp_path, PYTHONIOENCODING="cp1252"))
    with start(words, tmp_path) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
