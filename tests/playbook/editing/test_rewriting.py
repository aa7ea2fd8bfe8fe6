import json
import random

import pytest

from rushsim.playbook import load_playbook
from rushsim.playbook.editing.rewriting import rewritten, tree_of
from rushsim.playbook.editing.trees import put, without
from rushsim.playbook.editing.writing import new_file

TYPED = """\
---
# My favourite. Caf\u00e9 napkin, 2nd try
description:   >
     Two lines
     of words

Players:   # all eight
      qb:
      -    drop:   7      # not 6
      # he looks right first
      -    choose:
           - {when: {open: RWR}, throw: RWR}   # the corner
           - when: {pressure: 2}
             do:
             - go: [8, -6]
             - throw: any
           timeout: 2.5

      # the backs
      RB:  [ take: [ -1 , -4 ] ,
             protect ]   # then he stays in
      FB:
         - protect:
           until: {after: 1}
         - 'wait'
      LG: &wall protect
      C: *wall
      RG: *wall
      LWR: &deep {route: "go", pace: 0.9}
      RWR: {<<: *deep, pace: 1}
# the end"""
SAVED_AS = {
    "plain": lambda text: text.encode(),
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
}


def changed(text, address, value, save=str.encode):
    content = save(text)
    return rewritten(content, put(tree_of(content)[0], address, value))


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
@pytest.mark.parametrize(
    ("address", "value", "old", "new"),
    [
        (("qb", 0, "drop"), "5", "drop:   7  ", "drop: 5  "),
        (("rb", 0, "take", 1), "-3.5", ", -4 ]", ", -3.5 ]"),
        (("qb", 0, "pace"), "0.8", "# not 6\n", "# not 6\n           pace: 0.8\n"),
        (("qb", 1, "choose", 0, "throw"), "FB", "throw: RWR}", "throw: FB}"),
        (("fb", 0, "protect"), "left", "- protect:\n", "- protect: left\n"),
        (("c",), "block", "C: *wall", "C: block"),
        (
            ("fb",),
            [{"protect": None, "until": {"after": "1"}}, {"go": ["1", "2"]}, "wait"],
            "         - 'wait'",
            "         - go: [1, 2]\n         - 'wait'",
        ),
        (("fb",), [{"protect": None, "until": {"after": "1"}}], "         - 'wait'\n", ""),
    ],
)
def test_only_the_text_of_what_differs_is_replaced(save, address, value, old, new):
    assert old in TYPED
    assert changed(TYPED, ("players", *address), value, save) == save(TYPED.replace(old, new))


def test_an_alias_keeps_its_meaning_when_its_anchor_is_edited():
    text = changed(TYPED, ("players", "lg"), "block").decode()
    assert "LG: block\n      C: protect\n      RG: protect\n" in text
    players = tree_of(changed(TYPED, ("players", "lwr", "route"), "post"))[0]["players"]
    assert (players["lwr"]["route"], players["rwr"]["route"]) == ("post", "go")


@pytest.mark.parametrize(
    "words", ["a: b # c", "- x", "null", "*star", "[x], {y}", 'it\'s "\u00e9"', "a\u2028b", "!tag"]
)
def test_any_words_stay_words(words):
    tree = {"description": words, "tags": [words]}
    assert tree_of(new_file(tree))[0] == tree
    assert b"\n\nPlayers:   # all eight\n" in changed(TYPED, ("description",), words)


def _addresses(value, address=()):
    yield address, value
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _addresses(each, (*address, key))


def _mutated(value, spare, dice):
    if isinstance(value, dict) and value and dice.random() < 0.8:
        key = dice.choice([*value, "extra", "more"])
        return without(value, key) if key in value and len(value) > 1 else value | {key: spare}
    if isinstance(value, list) and value and dice.random() < 0.8:
        k = dice.randrange(len(value) + 1)
        return [*value[:k], *dice.choice([[], [spare or "x"]]), *value[k + dice.randrange(2) :]]
    return spare or "x"


def test_random_changes_to_one_player_leave_the_others_lines_alone():
    dice, book = random.Random(1), load_playbook()
    shipped = [book.source_of(key).content for key in dice.sample(sorted(book.plays), 4)]
    as_json = json.dumps(tree_of(shipped[0])[0], indent=1).encode()
    for start in [*shipped, as_json, *(save(TYPED) for save in SAVED_AS.values())] * 3:
        content = start
        role = dice.choice(list(tree_of(start)[0]["players"])[:3])
        for _ in range(5):
            tree = tree_of(content)[0]
            inside = list(_addresses(tree["players"][role], ("players", role)))
            (address, value), (_, spare) = dice.choice(inside), dice.choice(list(_addresses(tree)))
            content = rewritten(content, put(tree, address, _mutated(value, spare, dice)))
        lines = tree_of(start)[1]
        first = lines[f"/players/{role}"]
        after = min(
            lines[f"/players/{r}"] for r in tree["players"] if lines[f"/players/{r}"] > first
        )
        old, new = start.split(b"\n"), content.split(b"\n")
        assert new[: first - 1] == old[: first - 1]
        assert new[after - 1 - len(old) :] == old[after - 1 :]
