import random

import pytest

import rushsim
from rushsim.playbook import load_playbook
from rushsim.playbook.editing import arranging
from rushsim.playbook.editing.draft import Draft
from rushsim.playbook.editing.trees import outline
from rushsim.playbook.plans.conditions import CONDITIONS
from rushsim.playbook.plans.verbs import EARLY_VERBS, VERBS
from rushsim.window.editor import condition_forms, forms
from rushsim.window.editor.fields import Number, Pick, PlanOwner, Text
from rushsim.window.editor.graph import texts_of


def test_every_kind_of_value_in_the_playbooks_tables_has_a_form():
    assert {verb.argument.form for verb in VERBS.values()} == set(forms.FORMS)
    assert {name for verb in VERBS.values() for name in verb.modifiers} == set(forms.MODIFIER_ROWS)
    groups = {"condition", "conditions"}
    assert {kind.form for kind in CONDITIONS.values()} - groups == set(condition_forms.FORMS)


def test_every_condition_starts_out_right():
    draft = Draft(load_playbook(), "pro/screen-left")
    node = next(node for node in outline(draft.sketch.tree, "QB") if node.kind == "option")
    kinds = forms.rows_of(PlanOwner(draft.sketch, "QB"), node)[0].fields[1]
    for name in kinds.choices.keys() - {"reached"}:  # which needs a label to wait for
        assert kinds.put(name).checked()


@pytest.mark.parametrize(
    ("play_id", "role", "verbs"),
    [
        ("pro/draw", "QB", ["option", "pump"]),
        ("pro/curls", "LWR", ["motion", "shift"]),
        ("pro/curls", "LG", ["double", "pull"]),
        ("2222/cover-2", "LE", ["shift", "line-up", "stunt"]),
    ],
)
def test_a_new_step_starts_out_right(play_id, role, verbs):
    sketch = Draft(load_playbook(), play_id).sketch
    player, nodes = PlanOwner(sketch, role), outline(sketch.tree, role)
    for verb in verbs:
        assert verb in arranging.verbs_for(sketch, role)
        after = nodes[-1 if verb in EARLY_VERBS else 0]
        tree, node = arranging.add_step(sketch.tree, role, after, forms.new_step(player, verb))
        added = sketch.with_tree(tree)
        assert added.checked().plans[role].steps[0].verb == verb
        labels = {row.label for row in forms.rows_of(PlanOwner(added, role), node)}
        assert ("Time-out" in labels) == (verb not in EARLY_VERBS)


def test_a_lineman_is_offered_neither_motion_nor_a_pass():
    sketch = Draft(load_playbook(), "pro/curls").sketch
    assert not {"motion", "throw", "route"} & arranging.verbs_for(sketch, "C").keys()
    assert {"motion", "throw", "route"} < arranging.verbs_for(sketch, "RB").keys()


def passer_draft(modifiers=""):
    """His receivers run so deep that he often holds the ball until the time-out."""
    text = f"""players:
  QB: [drop: 6, {{progression: [RWR, LWR]{modifiers}}}]
  RWR: {{route: go}}
  LWR: {{route: go}}
"""
    text += "".join(f"  {role}: protect\n" for role in ("RB", "FB", "LG", "C", "RG"))
    return Draft(load_playbook().with_play("pro/reads", text), "pro/reads")


def choose_in(draft, kind, old, new):
    """Change the first field that shows `old`, in the passer's boxes of that kind."""
    player = PlanOwner(draft.sketch, "QB")
    nodes = [node for node in outline(draft.sketch.tree, "QB") if node.kind == kind]
    fields = (each for node in nodes for row in forms.rows_of(player, node) for each in row.fields)
    draft.change(next(f for f in fields if isinstance(f, Pick) and f.text == old).put(new))


@pytest.mark.parametrize(
    "modifiers", ["", ", timeout: 0.3", ", else: scramble", ", timeout: 0.3, else: {throw: any}"]
)
def test_a_progression_turned_into_a_choose_is_the_same_play(modifiers):
    def played():
        step = draft.play.plans["QB"].steps[-1]
        run = rushsim.simulate_plays("pro/reads", "23", 4, playbook=draft.playbook, workers=1)
        ways_out = [each.verb for each in step.otherwise]
        return step.timeout, ways_out, run.plays.to_pylist(), run.events.to_pylist()

    draft = passer_draft(modifiers)
    before = played()
    choose_in(draft, "step", "progression", "choose")
    assert draft.play.plans["QB"].steps[-1].verb == "choose"
    assert played() == before


def test_every_built_in_progression_compiles_to_the_same_tables_as_its_choose():
    book = load_playbook("modern")
    plays = [p for p in book.plays.values() if p.side == 0 and "QB" in p.plans]
    plays = [p for p in plays if any(step.verb == "progression" for step in p.plans["QB"].steps)]
    assert len(plays) > 10
    for play in plays:
        draft = Draft(book, play.id)
        choose_in(draft, "step", "progression", "choose")
        assert draft.unsaved and draft.play.fingerprint == play.fingerprint


def test_in_a_spelled_out_read_he_throws_to_the_man_whom_he_reads():
    draft = passer_draft()
    choose_in(draft, "step", "progression", "choose")
    choose_in(draft, "option", "RWR", "RB")
    assert draft.play.plans["QB"].steps[-1].argument[0]["throw"] == "RB"
    player = PlanOwner(draft.sketch, "QB")
    for node in outline(draft.sketch.tree, "QB"):
        assert forms.rows_of(player, node) and texts_of(draft.sketch, "QB", node)[0]


def random_edit(sketch, role, dice):
    player, node = PlanOwner(sketch, role), dice.choice(outline(sketch.tree, role))
    roll, tree = dice.random(), sketch.tree
    if roll < 0.4:
        step = forms.new_step(player, dice.choice(list(arranging.verbs_for(sketch, role))))
        changes = [
            arranging.add_step(tree, role, node, step),
            arranging.shifted(tree, role, node, dice.choice([-1, 1])),
            arranging.deleted(tree, role, node),
            *(make() for _, make in arranging.additions(sketch, role, node).values()),
        ]
        tree, shown = dice.choice([change for change in changes if change])
        assert shown in outline(tree, role)
        return sketch.with_tree(tree)
    field = dice.choice([field for row in forms.rows_of(player, node) for field in row.fields])
    if isinstance(field, Number):
        return field.stepped(dice.choice([-40, -1, 1, 40]))
    if isinstance(field, Pick):
        return field.put(dice.choice(list(field.choices))) if field.choices else sketch
    if isinstance(field, Text):
        return field.put(role if node.kind == "stance" else dice.choice(["", "a", "b: #c"]))
    return field.act()


def test_any_use_of_the_forms_can_be_written_shown_and_undone():
    dice, book = random.Random(2), load_playbook()
    for play_id, role in [("pro/screen-left", "QB"), ("pro/curls", "RB"), ("2222/cover-2", "LCB")]:
        draft = Draft(book, play_id)
        for _ in range(40):
            sketch = random_edit(draft.sketch, role, dice)
            draft.change(sketch)
            assert draft.sketch.tree == sketch.tree
            assert bool(draft.play) != bool(draft.faults)
            assert all(texts_of(sketch, role, node)[0] for node in outline(sketch.tree, role))
        while draft.can_undo:
            draft.undo()
        assert not draft.unsaved
