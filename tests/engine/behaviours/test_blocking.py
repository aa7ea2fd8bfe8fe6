"""Blocks that name a man, and the stunt that is meant to beat them."""

import numpy as np
import pytest

from tests.scene import Scene, line, passer

RUN = passer("[wait: 5, carry]", (0, -9)) | {"RB": ("RB", [0, -15], "wait")}


def ever_blocked(scene, role, seconds):
    ticks = range(round(10 * seconds))
    return np.any([scene.run_to(t / 10).of(role, "rival") >= 0 for t in ticks], axis=0).mean()


@pytest.mark.parametrize(
    ("plan", "blocked", "free"),
    [
        ("block", "LE", "RE"),
        ("{block, man: right-end}", "RE", "LE"),
        ("{block, leave: left-end}", "RE", "LE"),
    ],
)
def test_he_blocks_the_nearest_man_unless_he_is_told_otherwise(plan, blocked, free):
    ends = {"LE": ("DL", [-2, 1], "wait"), "RE": ("DL", [4, 1], "wait")}
    scene = Scene(RUN | {"G": ("OL", [-1, -0.6], plan)}, ends).run_to(2)
    assert (scene.of(blocked, "rival") >= 0).mean() > 0.5
    assert (scene.of(free, "rival") >= 0).mean() < 0.1


def test_nobody_blocks_the_key_of_an_option():
    def blocked(give):
        back = {"RB": ("RB", [9, -9], "[wait: 3, take: [0, -5]]")}
        scene = Scene(passer(give) | line("block") | back, {"DE": ("DL", [2, 1], "wait")})
        return ever_blocked(scene, "DE", 1.5)

    assert blocked("{option: RB, key: right-end}") == 0 < 0.7 < blocked("{hand-off: RB}")


def test_a_double_team_holds_its_man_longer_and_leaves_the_linebacker():
    def held(plan):
        pair = {"G": ("OL", [0, -0.6], "{block, man: nose}"), "T": ("OL", [1.5, -0.6], plan)}
        front = {"N": ("DL", [0, 1], "rush"), "LB": ("LB", [2, 2.5], "wait")}
        scene = Scene(RUN | pair, front, 256).run_to(2.5)
        return [(scene.of(role, "rival") >= 0).mean() for role in front]

    (nose, backer), (doubled, left) = held("block"), held("{double: G}")
    assert doubled > nose + 0.08 and left < backer - 0.3


def test_a_guard_pulls_behind_the_line_and_blocks_on_the_other_side():
    front = {"LB": ("LB", [4.5, 2], "wait"), "LE": ("DL", [-2, 1], "wait")}
    guard = {"LG": ("OL", [-1.5, -0.6], "{pull: [4, 2]}")}
    scene = Scene(RUN | line("wait") | guard, front).run_to(1.2)
    assert (scene.place("LG") - scene.place("RG")).real.mean() < -0.4
    assert ever_blocked(scene, "LB", 4.5) > 0.6


def test_on_a_stunt_he_crosses_behind_his_teammate_and_rushes_outside_him():
    front = {"N": ("DL", [0, 1], "{stunt: RE}"), "RE": ("DL", [2.6, 1], "{rush: 0}")}
    scene = Scene(RUN | passer() | line(), front).run_to(1)
    assert (scene.place("N") - scene.place("RE")).real.mean() > 0.7
    scene.run_to(2.5)
    assert (scene.place("N") - scene.place("RE")).imag.mean() > 1
    assert scene.place("N").real.mean() < 0
