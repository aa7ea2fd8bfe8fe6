import numpy as np
import pytest

import rushsim
from rushsim_ai.coaches.best_switch import GROUPS
from rushsim_ai.toolkit.mixes import can_pull, is_fair, list_plans, members
from rushsim_ai.toolkit.pairs import pairs_of
from rushsim_ai.toolkit.scrimmage import Scrimmage, Signal

RUN_WITH_A_GUARD_DOWNFIELD = """
players:
  QB: [hand-off: RB]
  RB: [take: [-0.7, -2.6], carry]
  FB: [block]
  LG: [go: [-4, 9], block]
  C: [block]
  RG: [block]
  LWR: [route: go]
  RWR: [route: go]
"""


@pytest.fixture(scope="module")
def field(scout):
    return Scrimmage(scout, pairs_of(scout)[0])


@pytest.mark.parametrize(
    ("passer", "teammate", "fair"),
    [
        ("curls", "lead", False),
        ("curls", "screen-left", False),
        ("screen-left", "screen-left", True),
        ("lead", "curls", True),
        ("curls", "slants", True),
    ],
)
def test_nobody_joins_the_blocking_of_a_run_or_a_screen_on_a_pass(scout, passer, teammate, fair):
    assert is_fair(*(scout.playbook.plays[f"pro/{name}"] for name in (passer, teammate))) == fair


def test_a_run_becomes_play_action_only_if_its_blockers_stay_at_the_line(scout):
    playbook = scout.playbook.with_play("pro/climb", RUN_WITH_A_GUARD_DOWNFIELD)
    other = rushsim.Scout(rushsim.compile_book(playbook))
    pair = pairs_of(other)[0]
    early, late = (can_pull(Scrimmage(other, pair), tick) for tick in (1, 25))
    curls, lead, climb = (pair.ours.index(f"pro/{each}") for each in ("curls", "lead", "climb"))
    assert early[curls, lead] and early[lead, climb]
    assert not early[curls, climb] and not late[curls, lead]


@pytest.mark.parametrize(
    ("groups", "apart"), [([["backs"]], True), (GROUPS, False), (GROUPS, True)]
)
def test_no_plan_has_a_lineman_downfield_when_a_pass_is_coming(field, groups, apart):
    masks = members(field.plays[0], groups)
    plans = list_plans(field, 3, masks, apart)
    called = np.arange(len(plans)).repeat(plans.shape[1])
    plans = plans.reshape(-1, 8)
    assert (plans[:, ~masks.any(axis=0)] == called[:, None]).all()
    assert (max(len(set(plan)) for plan in plans.tolist()) > 2) == apart
    throws = [p.kind == rushsim.PlayType.PASS and "screen" not in p.tags for p in field.plays]
    rows = np.flatnonzero(np.array(throws)[plans[:, 0]])

    def see(views):
        is_downfield = (views.positions[:, :8, 0] > 2) & ~views.eligible
        return views.can_throw & is_downfield.any(axis=1)

    cues = [Signal(3, plans[rows])]
    strays = field.trials(called[rows], rows % 8, cues, "test", trail=22, stop=True, see=see).seen
    assert strays.mean() < 0.01


def test_a_cue_is_the_scouts_scripted_switch(field, scout):
    called, facing, target = np.random.default_rng(0).integers(8, size=(3, 600))
    ours, theirs = map(np.array, field.pair)
    scripted = scout.run_rows(
        ours[called], theirs[facing], np.arange(600), switch_to=ours[target], tick=3
    )
    cued = field.run(called, facing, [Signal(3, target[:, None])], "")
    assert np.array_equal(cued.yards, scripted.results.yards)
