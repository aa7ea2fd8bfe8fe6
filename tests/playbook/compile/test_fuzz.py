"""Whatever is typed, a file is refused with a message or compiles to sound tables."""

import json
import math
import random

import pytest
from ruamel.yaml import YAML

from rushsim.engine.model.book import NO
from rushsim.playbook import PlaybookError
from rushsim.playbook.plans.conditions import CONDITIONS
from rushsim.playbook.plans.steps import MODIFIERS, STEP_WORDS

WORDS = [*STEP_WORDS, *MODIFIERS, *CONDITIONS, "when", "do", "who", "path", "name", "at", "players"]
WORDS += ["RB", "QB", "any", "top", "left", "hook", "mirror", "call", "min", "ace/dive", "tag:run"]
WORDS += ["man", "leave", "key", "leverage", "mike", "right-end", "inside"]
ATOMS = [None, 0, 1, -3, 0.5, 1e30, "nan", "", True, [], {}, [2, 3]]
RICH = """
players:
  QB:
    - {fake: RB, label: top, pace: 0.9}
    - {option: RB, key: right-end}
    - pump: RWR
    - {drop: 5, until: {any: [time: 1, not: arrived]}}
    - choose:
        - {when: {open: {who: RWR, by: 1}}, throw: RWR}
        - {when: {any: [last-chance, hurried: 0.5], room: 4}, scramble: left}
        - {when: {in: {who: opponent, across: [0, 5], count: 2}}, do: [wait: 0.2, goto: top]}
      timeout: 2
      else: [progression: [RB, FB]]
  RB: [take: [1, -4], route: {name: hook, side: left, depth: 3}]
  FB: [{wait: {reached: {QB: top}}, branches: [{when: {has-ball: RB}, block: [1, 1]}]}, protect]
  RWR: [route: {path: [[14, 5], [3, 5]], settle: true}]
  LWR: [motion: [-6, -2], {step: [0, 5], settle: true, until: {any: [blitz, covered: man]}}]
  C: [{double: RG, timeout: 1}, {block, man: mike}]
  LG: {protect: left}
  RG: {pull: [-4, 2]}
abort: {when: {pressure: 1}, players: {QB: [scramble: right]}}
"""
SHEET = "offense: [{when: {down: [1, 2], lead: {min: 3}, stage: [try]}, call: {tag:run: 2}}]"


def junk(dice, depth=0):
    kind = dice.randrange(4 if depth < 2 else 2)
    if kind < 2:
        return dice.choice(WORDS if kind else ATOMS)
    parts = [junk(dice, depth + 1) for _ in range(dice.randint(1, 2))]
    return parts if kind == 2 else {dice.choice(WORDS): part for part in parts}


def places(tree):
    keys = tree if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ()
    return [place for key in keys for place in [(tree, key), *places(tree[key])]]


def mutated(dice, original):
    tree = json.loads(original)
    spots = places(tree)
    holder, key = dice.choice(spots)
    match dice.randrange(4):
        case 0:
            del holder[key]
        case 1:
            other, other_key = dice.choice(spots)
            holder[key] = json.loads(json.dumps(other[other_key]))
        case 2 if isinstance(holder, dict):
            holder[dice.choice(WORDS)] = holder.pop(key)
        case _:
            holder[key] = junk(dice)
    return json.dumps(tree)


def assert_sound(layout):
    steps, branches, checks = len(layout.acts), len(layout.branches), len(layout.checks)
    assert all(0 <= first <= steps for first in layout.first_step)
    for act, links in zip(layout.acts, layout.links, strict=True):
        assert abs(act.across) <= 31.5 and math.isfinite(act.depth) and -2 <= act.man < 8
        assert 0 <= links.next <= steps and 0 <= links.on_timeout <= steps
        assert links.first_branch + links.branches <= branches
        assert links.first_option + links.options <= branches
    assert all(b.check < checks and 0 <= b.goto <= steps for b in layout.branches)
    for number, check in enumerate(layout.checks):
        assert all(NO <= to < 0 or number < to < checks for to in (check.if_true, check.if_false))


@pytest.mark.parametrize(
    ("name", "tries"),
    [("offense/ace/rich.yaml", 300), ("formations/ace.yaml", 60), ("call-sheet.yaml", 100)],
)
def test_mutated_files_are_refused_or_sound(folder, name, tries):
    folder.write("offense/ace/rich.yaml", RICH)
    folder.write("offense/ace/flipped.yaml", "mirror: rich")
    folder.write("call-sheet.yaml", SHEET)
    book, dice, accepted = folder.load(), random.Random(1), 0
    original = json.dumps(YAML(typ="safe", pure=True).load(book.files[name]))
    for _ in range(tries):
        try:
            edited = book.with_file(name, mutated(dice, original))
        except PlaybookError as error:
            assert error.problems
            continue
        accepted += 1
        for play_id in ("ace/rich", "ace/flipped"):
            assert_sound(edited.plays[play_id].layout)
    assert 0 < accepted < tries
