"""Every stated limit is refused, in a process with little memory and CPU time to spend."""

import json
import os
import subprocess
import sys

import pytest

from rushsim.playbook import limits
from tests.playbook.conftest import ACE, Folder, play_text

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it caps memory with RLIMIT_AS")

SCRIPT = """
import json, resource, sys
from pathlib import Path
from rushsim.playbook.files import shapes
from rushsim.playbook.files import yaml_tree
from rushsim.playbook import PlaybookError, load_playbook

taken = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (taken + (200 << 20),) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (120, 120))
said = {}
for folder in Path(sys.argv[1]).iterdir():
    try:
        said[folder.name] = repr(load_playbook(folder / "book"))
    except (PlaybookError, MemoryError) as error:
        said[folder.name] = str(error)[:2000] or "out of memory"
print(json.dumps(said))
"""
PLAY = "offense/ace/big.yaml"
ALIASES = "a0: &a0 [x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 4}]\n" for n in range(25)
)


def play(plan, others="block"):
    return play_text("", "QB RB FB C LG RG LWR RWR", others, {"QB": plan})


def mirrored(step):
    """A long play, and a thousand files of a few bytes that each lay it out again."""
    mirrors = {f"offense/ace/m{n}.yaml": "mirror: big" for n in range(1000)}
    return {PLAY: play(f"&long [{step}]", "*long"), **mirrors}


def branching(when):
    return f"{{block: , label: top, branches: [{f'{{when: {when}, goto: top}}, ' * 16}]}}"


CASES = {  # the files, and what is said of them
    "bytes": ({PLAY: None}, "larger than 128 kB"),
    "brackets": ({PLAY: "[" * 100_000}, "32 levels deep"),
    "indents": ({PLAY: "- " * 60_000}, "32 levels deep"),
    "aliases": ({PLAY: ALIASES}, "20,000 values"),
    "long aliases": ({PLAY: f"tags: [&a {'x' * 60_000}, {'*a,' * 19_000}]"}, "000 characters"),
    "key": ({PLAY: f"? {'k' * 60_000}\n: [{'1,' * 19_000}]"}, "at most 200 characters"),
    "plan": ({PLAY: play(f"[{'drop: 1, ' * 129}]")}, "more than 128 steps"),
    "options": ({PLAY: play(f"[choose: [{'carry, ' * 17}]]")}, "at most 16 options"),
    "condition": ({PLAY: play(f"[wait: {{any: [{'always, ' * 33}]}}]")}, "more than 32 tests"),
    "route": ({"routes.yaml": f"routes: {{hook: {{path: [{'[0, 1], ' * 17}]}}}}"}, "at most 16"),
    "plays": ({f"ace/p{n}.yaml": "[" for n in range(limits.PLAYS + 1)}, "more than 2,048 plays"),
    "formations": ({f"formations/f{n}.yaml": ACE for n in range(129)}, "more than 128 formations"),
    "steps": (mirrored("go: [1, 1], " * 128), "more than 65,535 steps"),
    "branches": (mirrored(branching("arrived")), "65,536 branches"),
    "tests": (mirrored(branching(f"{{any: [{'arrived, ' * 32}]}}")), "131,072 tests"),
    "rows": ({"call-sheet.yaml": f"clock: [{'call: slow, ' * 1025}]"}, "1,024 call-sheet rows"),
    "entries": ({f"notes/{n}": "" for n in range(limits.FOLDER_ENTRIES)}, "20,000 files"),
}


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    root = tmp_path_factory.mktemp("limits")
    for case, (files, _) in CASES.items():
        (root / case).mkdir()
        folder = Folder(root / case)
        for name, text in files.items():
            file = folder.write(name, (text or "").encode())
            if text is None:
                os.truncate(file, 1 << 30)  # sparse
    return json.loads(subprocess.check_output([sys.executable, "-c", SCRIPT, root]))


@pytest.mark.parametrize("case", CASES)
def test_a_limit_is_refused_under_a_memory_cap(said, case):
    assert CASES[case][1] in said[case]
