"""How a defender plays his man, and how the offense reads and fools him."""

import pytest

from rushsim.engine.model.codes import Happening
from tests.scene import Scene, line, passer, route

SAFETY = {"S": ("S", [8, 16], "{zone: deep-middle}")}


def corner(plan):
    return {"CB": ("CB", [14, 4], plan)} | SAFETY


def man(leverage):
    return f"{{cover: R1, leverage: {leverage}}}"


def test_a_corner_keeps_the_leverage_that_he_is_given():
    def offset(leverage):
        go = {"WR": route("WR", [14, -1], [14, 60])}
        scene = Scene(passer() | go, corner(man(leverage))).run_to(3.5)
        return (scene.place("CB") - scene.place("WR")).mean()

    assert offset("under").real < -0.3 < 0.3 < offset("over").real
    assert offset("inside").imag < -0.3 < 0.3 < offset("outside").imag


@pytest.mark.parametrize(("mark", "doubled"), [("L3", "R2"), ("R3", "L2")])
def test_a_third_mark_counts_from_its_sideline_and_makes_a_bracket(mark, doubled):
    widths = {"L1": -22, "L2": -12, "R2": 12, "R1": 22}
    receivers = {f"W{name}": route("WR", [y, -1], [y, 60]) for name, y in widths.items()}
    men = {name: ("CB", [y, 5], f"{{cover: {name}}}") for name, y in widths.items()}
    scene = Scene(passer() | receivers, men | {"S": ("S", [0, 12], f"{{cover: {mark}}}")}).run_to(3)
    assert max(scene.gap(role, f"W{doubled}").mean() for role in ("S", doubled)) < 6


@pytest.mark.parametrize(
    ("word", "holds", "fails", "depth"),
    [
        ("man", man("over"), "{zone: {at: [14, 7]}}", 4),
        ("zone", "{zone: {at: [14, 7]}}", man("over"), 4),
        ("inside", man("inside"), man("outside"), 16),
        ("outside", man("outside"), man("inside"), 16),
        ("over", man("over"), man("under"), 20),
        ("under", man("under"), man("over"), 20),
    ],
)
def test_an_option_route_reads_the_nearest_defender(word, holds, fails, depth):
    def breaks_out(plan):
        options = f"[{{when: {{covered: {word}}}, go: [30, {depth}]}}, go: [-30, {depth}]]"
        stem = f"{{route: {{path: [[14, 60]]}}, until: {{in: {{who: WR, depth: [{depth}, 99]}}}}}}"
        receiver = "WR", [14, -1], f"[{stem}, choose: {options}]"
        scene = Scene(passer() | {"WR": receiver}, corner(plan)).run_to(2.5 + depth / 7)
        return (scene.velocity("WR").imag > 0).mean()

    assert breaks_out(holds) > 0.75 and breaks_out(fails) < 0.25


def test_a_receiver_is_hot_only_against_a_rusher_whom_nobody_can_block():
    def hot(backer):
        plan = "{route: go, branches: [{when: blitz, route: {path: [[-10, 4]]}}]}"
        offense = passer("[drop: 7, wait: 1, progression: [WR]]", (0, -5)) | line()
        front = {f"D{y}": ("DL", [y, 1], "rush") for y in (-2, 0, 2)}
        defense = front | {"LB": ("LB", [-5, 2], backer)} | corner(man("over"))
        scene = Scene(offense | {"WR": ("WR", [14, -1], plan)}, defense).run_to(2)
        return scene.happened(Happening.BRANCH).mean()

    assert hot("rush") > hot("wait") + 0.4


def test_a_corner_jumps_a_pump_fake_at_a_slant_but_not_at_a_man_who_is_going_by():
    def cushion(step, *points):
        receiver = route("WR", [14, -1], *points, [14, 60])
        offense = passer(f"[wait: 1.6, {step}, wait]") | {"WR": receiver}
        scene = Scene(offense, {"CB": ("CB", [14, 6], man("over"))}, 256).run_to(3.5)
        assert (scene.games["ball"]["holder"] == 0).all()
        assert (scene.happened(Happening.PUMP_FAKE) == step.startswith("pump")).all()
        return (scene.place("CB") - scene.place("WR")).real.mean()

    slant = [14, 3], [10.5, 5.5]
    assert cushion("pump: WR", *slant) < cushion("wait: 0.4", *slant) - 0.4
    assert cushion("pump: WR") == pytest.approx(cushion("wait: 0.4"), abs=0.1)
