import numpy as np
import pytest

import rushsim
from rushsim.errors import RushsimError
from rushsim.lab.design.improve import improve, knobs_of
from rushsim.lab.design.matchups import opponents_of, play_out
from rushsim.playbook import load_playbook
from rushsim.playbook.editing.draft import Draft
from tests.scene import CALLS, in_motion, staged

POOR_PASS = """\
players:
  QB: [drop: 3, wait: 2.5, progression: [RWR, LWR]]
  RB: protect
  FB: protect
  LG: protect
  C: protect
  RG: protect
  LWR: {route: {path: [[-12, -2]], settle: true}}
  RWR: {route: {path: [[12, -2]], settle: true}}
"""
POOR_ZONE = """\
family: zone
players:
  LE: rush
  RE: rush
  LLB: {zone: {at: [-24, 26], radius: 3}}
  RLB: {zone: {at: [24, 26], radius: 3}}
  LCB: [wait: 2, cover: L1]
  RCB: [wait: 2, cover: R1]
  LS: {zone: {at: [-27, 28], radius: 3}}
  RS: {zone: {at: [27, 28], radius: 3}}
"""


def improved(play_id, text, **options):
    draft = Draft(load_playbook().with_play(play_id, text), play_id)
    opponents = opponents_of(draft.playbook, draft.play)
    return draft, opponents, improve(draft.sketch, opponents, 30_000, **options)


@pytest.mark.parametrize(
    ("play_id", "text", "sign"), [("pro/poor", POOR_PASS, 1), ("2222/poor", POOR_ZONE, -1)]
)
def test_a_poor_play_gets_clearly_better_on_seeds_that_the_search_never_saw(play_id, text, sign):
    draft, opponents, found = improved(play_id, text)
    old = draft.play
    draft.change(found.sketch)
    before, after = play_out([old, draft.play], opponents, range(64), seed=987)
    assert found.is_confirmed
    assert sign * after.change_from(before).value > 1
    for handle in found.sketch.handles:
        assert abs(handle.at[0]) <= 30 and all(2 * each == round(2 * each) for each in handle.at)


def test_a_seed_gives_the_same_play_again():
    first, second = (improved("pro/poor", POOR_PASS, seed=3)[2] for _ in range(2))
    assert first.sketch.tree == second.sketch.tree


def test_the_bounds_hold_every_shipped_play_and_keep_it_sound():
    book = load_playbook()
    for play_id in book.select()[::3]:
        sketch = Draft(book, play_id).sketch
        for end in ("low", "high"):
            tree = sketch.tree
            for knob in knobs_of(sketch):
                assert all(d.low <= d.start <= d.high and d.low < d.high for d in knob.dials)
                tree = knob.turned(tree, [getattr(dial, end) for dial in knob.dials])
            assert sketch.with_tree(tree).checked().kind == sketch.original.kind


def test_a_kick_is_refused():
    book = load_playbook()
    draft = Draft(book, "punt/punt")
    with pytest.raises(RushsimError, match="special play"):
        improve(draft.sketch, opponents_of(book, draft.play))


def test_quick_results_are_those_of_a_batch():
    book = load_playbook()
    play, other = book.play("2222/cover-2"), book.play("pro/curls")
    first, twin = play_out([play, play], [other], range(50), seed=4)
    run = rushsim.simulate_plays(offense=other.id, defense=play.id, reps=50, seed=4, workers=1)
    assert first.mean_yards.value == pytest.approx(run.summary["yards_per_play"], abs=1e-3)
    assert np.array_equal(first.yards, twin.yards)


def test_the_rush_and_the_room_to_run_have_dials():
    scramble = "{scramble: left, until: {any: [last-chance, hurried: 0.55, room: 7]}}"
    text = POOR_PASS.replace("drop: 3, wait: 2.5", scramble)
    sketch = Draft(load_playbook().with_play("pro/poor", text), "pro/poor").sketch
    knobs = {knob.dials[0].start: knob for knob in knobs_of(sketch) if knob.role == "QB"}
    tree = knobs[7].turned(knobs[0.55].turned(sketch.tree, [0.8]), [3])
    assert "{'hurried': '0.8'}, {'room': '3'}" in str(tree)


def test_it_leaves_motion_alone_which_could_end_on_a_teammate():
    sketch = Draft(staged(*in_motion()), CALLS[0]).sketch
    points = [tuple(dial.start for dial in knob.dials) for knob in knobs_of(sketch)]
    assert points == [(-0.5, -4), (-12, 0)]
