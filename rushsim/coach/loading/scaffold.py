"""A working plug-in for an author to start from."""

import keyword
import re
import sys
from pathlib import Path
from string import Template

from rushsim.errors import RushsimError

_COACH = Template('''\
"""A coach for rushsim."""

import rushsim


class $kind(rushsim.Coach):
    """Calls a pass on third and long, and turns a run into a pass when the defense crowds it."""

    wake_at = (3,)  # ticks after the snap; 0 is the line-up

    def __init__(self, crowd: int = 5) -> None:
        self.crowd = crowd  # an option: add [crowd=4] to the coach's name

    def call_play(self, view: rushsim.View) -> rushsim.Answer:
        if view.on_offense and view.down == 3 and view.to_go >= 7:
            choices = passes(view)
            return choices[view.rng.integers(len(choices))] if choices else None
        return None  # the call sheet decides

    def adjust(self, view: rushsim.View) -> rushsim.Answer:
        if not view.on_offense or view.called is None:
            return None
        if view.playbook.play(view.called).kind != rushsim.PlayType.RUN:
            return None
        depths = view.positions[view.opponents, 0]  # yards past the line of scrimmage
        choices = passes(view, view.formation)
        if choices and (depths < 5).sum() >= self.crowd:
            return [rushsim.Switch(choices[0]), rushsim.Note("They crowd the line")]
        return None


def passes(view: rushsim.View, formation: str | None = None) -> list[str]:
    """The ids of our passing plays, from one formation or from all."""
    return [
        play.id
        for play in view.playbook.plays.values()
        if play.kind == rushsim.PlayType.PASS
        and not play.special
        and formation in (None, play.formation)
    ]
''')

_PROJECT = Template("""\
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[project]
name = "$name"
version = "0.1.0"
description = "A coach for rushsim"
requires-python = ">=3.11"
dependencies = ["rushsim"]

[project.entry-points."rushsim.coaches"]
$name = "$module:$kind"

[tool.hatch.build.targets.wheel]
packages = ["src/$module"]

[tool.pytest.ini_options]
pythonpath = ["src"]
""")

_TEST = Template("""\
from rushsim import testing

from $module import $kind


def test_third_and_long_is_a_pass():
    view = testing.make_view("call", down=3, to_go=12)
    call = $kind().call_play(view)
    assert view.playbook.play(call).kind.name == "PASS"
    testing.check_answer(view, call)


def test_a_run_into_a_crowd_is_switched():
    view = testing.make_view(3, offense="power/dive", defense="23/pinch")
    answer = $kind(crowd=2).adjust(view)
    assert answer
    testing.check_answer(view, answer)
""")


def _names(stem: str) -> dict[str, str]:
    words = re.findall(r"[A-Za-z0-9]+", stem)
    kind = "".join(word[0].upper() + word[1:] for word in words)
    kind = kind if kind.isidentifier() and not keyword.iskeyword(kind) else f"Coach{kind}"
    return {"name": "-".join(words).lower(), "module": "_".join(words).lower(), "kind": kind}


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except (FileExistsError, NotADirectoryError) as error:
        cause = "it already exists" if path.exists() else f"{error.filename} is not a folder"
        raise RushsimError(f"Cannot write {path}: {cause}.") from None
    except OSError as error:
        raise RushsimError(f"Cannot write {path}: {error.strerror}.") from None


def write_plug_in(path: Path) -> Path:
    """Write a coach in one file, and return the file. Nothing is ever overwritten."""
    if path.name in ("", ".."):
        raise RushsimError("Give the coach's file a name, such as mine.py.")
    path = path if path.suffix.lower() == ".py" else Path(f"{path}.py")
    _write(path, _COACH.substitute(_names(path.stem)))
    return path


def write_package(folder: Path) -> str:
    """Write an installable project with a test, and return its coach's name."""
    names = _names(folder.resolve().name.removesuffix(".py"))
    module = names["module"]
    is_taken = keyword.iskeyword(module) or module in {*sys.stdlib_module_names, "rushsim"}
    if is_taken or not module.isidentifier():
        raise RushsimError(f"{folder} cannot name a Python package. Try one such as my-coach.")
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise RushsimError(f"Cannot write {folder}: it already holds something.")
    _write(folder / "pyproject.toml", _PROJECT.substitute(names))
    _write(folder / "src" / module / "__init__.py", _COACH.substitute(names))
    _write(folder / "tests" / f"test_{module}.py", _TEST.substitute(names))
    return names["name"]
