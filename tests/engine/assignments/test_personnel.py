import numpy as np

from tests.scene import Scene, line, passer, route

BASE = {
    "LLB": ("LB", [-3, 4], "{cover: L2}"),
    "RLB": ("LB", [3, 4], "{cover: R2}"),
    "LCB": ("CB", [-8, 6], "{cover: L1}"),
    "RCB": ("CB", [8, 6], "{cover: R1}"),
}


def fast_backers(*inside):
    wide = zip(("WR", *inside, "WR"), (-20, -10, 10, 20), strict=True)
    receivers = {f"W{y + 20}": route(position, [y, -1], [y, 30]) for position, y in wide}
    scene = Scene(passer() | line() | receivers, BASE, 1)
    assert len(np.unique(scene.players["number"][0, 8:])) == 8
    return sum(scene.of(role, "top_speed")[0] > 9.2 for role in ("LLB", "RLB"))


def test_a_fast_man_comes_on_for_each_extra_fast_receiver():
    assert [fast_backers("TE", "TE"), fast_backers("RB", "TE"), fast_backers("RB", "S")] == [
        0,
        1,
        2,
    ]
