import random

from rushsim.playbook import load_playbook
from rushsim.playbook.editing import arranging
from rushsim.playbook.editing.draft import Draft
from rushsim.playbook.editing.trees import outline
from rushsim.playbook.plans.conditions import CONDITIONS
from rushsim.playbook.plans.verbs import VERBS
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
