"""Teams, rules, formations, routes, zones and call sheets as people save them."""

import re

import pytest

from rushsim.playbook import PlaybookError, load_rules, load_team
from tests.playbook.conftest import ACE, TEAM

FILES = {
    "team": TEAM,
    "rules": "description: Été\nquarter_seconds: 480\novertime: sudden-death\nkicks: false\n",
    "formations/ace": ACE,
    "routes": "routes:\n  hook:\n    path: [[0, 6], [3, 4]]\n    settle: true\n",
    "zones": "zones:\n  wide:\n    at: [12, 15]\n    radius: 9\n",
    "call-sheet": "offense:\n  - when: {down: 3}\n    call: {ace/dive: 3, ace/hook: 1}\n",
}
WAYS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "trailing spaces": lambda text: text.replace("\n", "  \n").rstrip("\n").encode(),
    "quoted numbers": lambda text: re.sub(r"(?<=[ \[])(-?[\d.]+)\b", r'"\1"', text).encode(),
    "capitals": lambda text: re.sub(r"[a-z_/-]+:|sudden-death|true", upper, text).encode(),
}


def upper(match):
    return match[0].upper()


def loaded(folder, kind, content, suffix=".yaml"):
    (folder.path / f"{kind}.yaml").unlink(missing_ok=True)
    if kind in ("team", "rules"):
        file = folder.path.parent / f"{kind}{suffix}"
        file.write_bytes(content)
        return (load_team if kind == "team" else load_rules)(file)
    folder.write(f"{kind}{suffix}", content)
    book = folder.load()
    return book.fingerprint, dict(book.zones)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("kind", FILES)
def test_it_reads_as_the_clean_file_does(folder, kind, way):
    clean, other = FILES[kind].encode(), WAYS[way](FILES[kind])
    assert other != clean
    assert loaded(folder, kind, clean) == loaded(folder, kind, other, ".YML")


@pytest.mark.parametrize(
    ("kind", "old", "new", "said"),
    [
        ("team", "  - {number: 2,", "\t- {number: 2,", ":6: This line has a tab"),
        ("team", "speed: 50,", "speed: 50, Speed: 51,", ':5: "Speed" is given twice'),
        ("team", "speed: 50,", "speed: 50,5,", ":5: .*Decimals take a point"),
        ("team", "speed: 50,", "speed: .nan,", ":5: `speed` must be a whole number"),
        ("rules", "kicks: false", "kicks: false\nkicks: true", ":5: .* given twice"),
        ("rules", "description", r"{\rtf1\ansi description", "rich text"),
        ("rules", "sudden-death", "\uff4e\uff4f\uff4e\uff45", "Did you mean none"),
        ("rules", "480", "7,5", ":2: .*Decimals take a point"),
        ("rules", "480", "inf", ":2: `quarter_seconds` must be a"),
        ("formations/ace", "[0, -7]", "[0, -7,5]", ":5: .*Decimals take a point"),
        ("formations/ace", "[14, -1]", "[32, -1]", ":10: .*at most 31.5"),
        ("routes", "[3, 4]", "[3, nan]", ":3: .*finite number"),
        ("zones", "radius: 9", "radius: 9,5", ":4: .*Decimals take a point"),
        ("zones", "[12, 15]", "[12, 1e999]", ":3: .*finite number"),
        ("call-sheet", "dive: 3", "dive: 0,5", ":3: .*Decimals take a point"),
        ("call-sheet", "dive: 3", "dive: inf", ":3: .*must be a number"),
    ],
)
def test_what_is_ambiguous_or_off_the_field_is_named(folder, kind, old, new, said):
    with pytest.raises(PlaybookError, match=said):
        loaded(folder, kind, FILES[kind].replace(old, new).encode())


def test_a_merge_takes_a_list_in_which_the_earlier_wins(folder):
    a, b = "a: &a {at: [1, 2], radius: 3}", "b: &b {at: [4, 5], radius: 6, deep: true}"
    merges = "one: {<<: [*a]}, two: {radius: 9, <<: [*a, *b]}"
    folder.write("zones.yaml", f"zones: {{{a}, {b}, {merges}}}")
    zones = folder.load().zones
    assert zones["one"] == zones["a"] and zones["two"] == ((1, 2), 9, True)


def test_an_emoji_as_json_writes_it(folder):
    text = TEAM.replace("Montréal", r'"Owls \ud83e\udd89"')
    assert loaded(folder, "team", text.encode()).name == "Owls \U0001f989"
