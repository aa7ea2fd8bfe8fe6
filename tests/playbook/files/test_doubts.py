"""Files that load, and of which `check` warns."""

import re

import pytest

from rushsim import RushsimError, load_rules
from rushsim.playbook.checking import check_path
from tests.playbook.conftest import TEAM


def warning(path):
    (only,) = check_path(path).warnings
    return str(only)


@pytest.mark.parametrize(
    "name",
    [
        "call-sheet.txt",
        "Call Sheet.docx",
        "routes",
        "offense/ace/lead.yaml.rtf",
        "offense/ace/lead.yaml.bak",
        "offense/ace/lead.yam",
        "ace/lead.json",
        "formations/trips.txt",
        "drafts/lead.yml.md",
        "special/ace/run.json",
    ],
)
def test_a_file_that_is_left_out_is_named(folder, name):
    before, file = folder.load().fingerprint, folder.write(name, "mirror: dive")
    assert folder.load().fingerprint == before
    assert warning(folder.path).startswith(str(file).removesuffix("run.json").rstrip("/\\"))
    assert "is ignored" in warning(folder.path)


def test_what_is_plainly_no_part_of_a_playbook_is_not_mentioned(folder):
    names = "README.txt playbook.pdf coach.py out/run.json out/inputs/a.yaml.rtf offense/notes.txt"
    for name in [*names.split(), "offense/ace/dive.png", "offense/ace/dive.yaml~"]:
        folder.write(name, "")
    folder.offense(head="description:\ntags:\n", C="{block: }")
    assert check_path(folder.path).warnings == []


def test_a_file_that_its_playbook_skips_does_not_pass(folder):
    with pytest.raises(RushsimError, match="left out"):
        check_path(folder.write("offense/ace/.lead.yaml", "mirror: nothing"))


@pytest.mark.parametrize("blank", ["null", "~", ""])
def test_a_rule_with_no_value_keeps_the_standard_one(tmp_path, blank):
    file = tmp_path / "rules.yaml"
    file.write_text(f"downs: 3\novertime: {blank}\n")
    assert load_rules(file).overtime == "both-possess"
    assert re.search(":2: .* stays `both-possess`. Write `none`", warning(file))


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("playbook.yaml", "extends: null", ":1: `extends` .* stays `shipped`"),
        ("zones.yaml", "zones:\n  wide:\n    at: [1, 2]\n    radius:", ":4: `radius` .* stays `7"),
        ("call-sheet.yaml", "offense:\n- when:\n  call: ace/dive", ":2: .* always fits"),
        ("call-sheet.yaml", "", "is empty"),
        ("ace/other.yaml", "mirror: dive\ndescription: Give it to #22", ":2: From `#` on"),
        ("../rules.yaml", "# downs: 3", "is empty"),
        ("../team.yaml", TEAM.replace("speed: 50", "kick: , speed: 50"), ":5: `kick` .* `30`"),
        ("../team.yaml", TEAM.replace("Montréal", r'"\e[2J"'), ":1: .* control code"),
    ],
)
def test_what_is_ambiguous_is_named(folder, name, text, said):
    assert re.search(said, warning(folder.write(name, text).resolve()))
