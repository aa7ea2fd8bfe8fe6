"""Files as people save them, the limits, and the cache."""

import os
import subprocess
import sys

import pytest

from rushsim.playbook.files import documents

PLAY = """\
description: Très bien
players:
  QB:
    - drop: 5
    - hand-off: RB
  RB: [take: [1.5, -4], carry]
  FB: &blocks [block]
  C: *blocks
  LG: block
  RG: block
  LWR: block
  RWR: block
"""
BOMB = "a: &a [x, x, x, x, x, x, x, x]\n" + "".join(
    f"{name}: &{name} [{f'*{before}, ' * 8}]\n"
    for before, name in zip("abcdefghijk", "bcdefghijkl", strict=True)
)


@pytest.mark.parametrize(
    "content",
    [
        PLAY.replace("\n", "\r\n").encode(),
        PLAY.encode("utf-8-sig"),
        PLAY.encode("utf-16"),
        PLAY.replace("\n", "  \n").encode(),
        PLAY.replace("5\n", '"5"\n').encode(),
        PLAY.replace("hand-off: RB", "Hand_Off: rb").replace("players", "Players").encode(),
        f"---\nversion: 1\ntags:\n{PLAY}...\n".encode(),
    ],
    ids=["crlf", "bom", "utf-16", "spaces", "quoted", "case", "markers"],
)
def test_other_ways_of_saving_give_the_same_play(folder, content):
    folder.write("offense/ace/clean.yaml", PLAY)
    folder.write("offense/ace/other.yml", content)
    clean, other = (folder.load().plays[f"ace/{name}"] for name in ("clean", "other"))
    assert (other.fingerprint, other.description) == (clean.fingerprint, "Très bien")


@pytest.mark.parametrize(
    ("content", "line", "said"),
    [
        (PLAY.encode("cp1252"), 1, "Save the file as UTF-8"),
        (PLAY.replace("  LG", "\tLG"), 9, "has a tab"),
        (PLAY.replace("RB: [", "RB:\xa0["), 6, "non-breaking space"),
        (PLAY.replace("LG: block", "LG: protect: left"), 9, "Put a step in braces"),
        (PLAY + "  rb: block\n", 13, "given twice, first on line 6"),
        (PLAY.replace("carry]", "carry"), 7, "bracket on line 6"),
        (PLAY + "---\n" + PLAY, 14, "second document"),
        ("version: 2\nsurprise: 1\n", 1, "Upgrade rushsim"),
        ("players: !!python/object/apply:os.getcwd []\n", 1, "tags are not allowed"),
        ("- block\n", 1, "must be a mapping"),
        ("", 1, "no `players`"),
        ("# padding\n" * 20_000, 0, "larger than 128 kB"),
        ("players: " + "[" * 200, 1, "32 levels deep"),
        ("players: &me [*me]", 1, "No anchor"),
        (BOMB, 5, "20,000 values"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_ambiguous_or_outsize_file_is_refused(folder, content, line, said):
    folder.write("offense/ace/test.yaml", content)
    problem = folder.problem()
    assert said in str(problem)
    assert problem.line == line


def test_a_warm_load_imports_no_parser(folder):
    script = (
        "import sys; from rushsim.playbook import load_playbook; load_playbook(sys.argv[1]);"
        "print(sorted({'ruamel.yaml', 'pydantic', 'numba'} & sys.modules.keys()))"
    )
    environment = os.environ | {"RUSHSIM_CACHE_DIR": str(folder.path.parent / "cache")}
    command = [sys.executable, "-c", script, str(folder.path)]
    cold, warm = (subprocess.check_output(command, env=environment, text=True) for _ in range(2))
    assert "ruamel.yaml" in cold
    assert warm.strip() == "[]"


def test_a_damaged_or_unwritable_cache_is_harmless(tmp_path, monkeypatch):
    def radius():
        source = documents.Source("z", "z", b"zones: {a: {at: [0, 9], radius: 5}}")
        return documents.read.__wrapped__(source, "zones").data["zones"]["a"]["radius"]

    monkeypatch.setenv("RUSHSIM_CACHE_DIR", str(tmp_path))
    assert radius() == 5
    (entry,) = tmp_path.glob("playbook/*/*")
    whole = entry.read_bytes()
    for damaged in (b"", whole[:50], whole.replace(b"5.0", b"6.0")):
        entry.write_bytes(damaged)
        assert radius() == 5
        assert entry.read_bytes() == whole
    monkeypatch.setenv("RUSHSIM_CACHE_DIR", str(entry))
    assert radius() == 5
