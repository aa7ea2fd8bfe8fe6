import numpy as np

from tests.scene import Scene, line, passer, route

HOOKS = {"LLB": ("LB", [-5, 5], "{zone: left-curl}"), "RLB": ("LB", [5, 5], "{zone: right-curl}")}
SAFETY = {"FS": ("S", [0, 14], "{zone: deep-middle}")}
CROSSER = {"WR": route("WR", [-12, -1], [-11, 4], [28, 5]), "Z": ("TE", [3, -1], "protect")}


def charge(scene, role):
    """By take, the role of the receiver whom that defender has now."""
    slots = scene.games["intents"]["charge"][:, scene.roles.index(role)]
    return np.array([*scene.roles[:8], ""])[slots]


def test_zones_hand_a_crosser_on():
    scene = Scene(passer() | CROSSER, HOOKS).run_to(1.3)
    assert np.all(charge(scene, "LLB") == "WR")
    scene.run_to(4.6)
    assert np.all(charge(scene, "RLB") == "WR")
    assert scene.gap("RLB", "WR").mean() < 6 < scene.gap("LLB", "WR").mean()


def test_a_man_defender_follows_him_all_the_way():
    scene = Scene(passer() | CROSSER, {"CB": ("CB", [-12, 6], "{cover: L1}")}).run_to(4.6)
    assert scene.place("CB").imag.min() > 5
    assert scene.gap("CB", "WR").mean() < 5


def test_a_receiver_whom_the_call_does_not_name_is_still_taken():
    receivers = {
        f"W{k}": route("WR", [y, -1], [y, 40]) for k, y in enumerate((-24, -12, 8, 16, 24))
    }
    marks = {"L1": -24, "L2": -12, "R2": 16, "R1": 24}
    men = {f"D{mark}": ("CB", [y, 6], f"{{cover: {mark}}}") for mark, y in marks.items()}
    scene = Scene(passer() | receivers, men | SAFETY).run_to(2.5)
    taken = np.sort([charge(scene, role) for role in (*men, "FS")], axis=0)
    assert np.all(list(receivers) == taken.T)


def test_a_decoy_does_not_hold_a_deep_defender_off_a_deep_route():
    decoy = {"X": ("WR", [22, -1], "wait"), "WR": route("WR", [9, -1], [16, 45])}
    scene = Scene(passer() | decoy, {"CB": ("CB", [16, 7], "{zone: right-third}")}).run_to(3.5)
    assert np.all(charge(scene, "CB") == "WR")
    assert scene.gap("CB", "WR").mean() < 5


def test_a_spare_safety_stays_over_the_deepest_route():
    offense = passer() | {"WR": route("WR", [12, -1], [12, 60])}
    scene = Scene(offense, {"CB": ("CB", [12, 6], "{cover: R1}")} | SAFETY).run_to(4.5)
    assert np.all(scene.place("FS").real > scene.place("WR").real + 2)


def test_nobody_leaves_a_route_for_a_passer_who_retreats_or_rolls_out():
    for plan in ("{go: [0, -16], settle: true}", "{go: [18, -7], settle: true}"):
        offense = passer(f"[{plan}, wait]") | {"WR": route("WR", [12, -1], [12, 8], [-20, 16])}
        scene = Scene(offense, {"CB": ("CB", [12, 6], "{cover: R1}")}).run_to(4.5)
        assert scene.gap("CB", "WR").mean() < 5


def test_a_spare_linebacker_goes_for_a_passer_who_has_left_the_pocket():
    offense = passer("[{go: [14, -4], settle: true}, wait]") | {"TE": ("TE", [-3, -1], "protect")}
    outcomes = Scene(offense, {"LB": ("LB", [0, 5], "{zone: hole}")}).run_to(6).games["outcome"]
    assert np.mean(outcomes["tackler"] >= 0) > 0.5


def test_a_wide_man_who_pretends_to_block_is_not_let_go():
    stalk_and_go = ("WR", [13, -1], "[{protect, timeout: 0.8}, {route: {path: [[24, 40]]}}]")
    offense = passer() | {"X": stalk_and_go, "WR": route("WR", [16, -1], [15, 2], [-25, 20])}
    defense = {"NB": ("CB", [12, 6], "{cover: R2}"), "CB": ("CB", [16, 6], "{cover: R1}")}
    scene = Scene(offense, defense).run_to(3.5)
    assert np.minimum(scene.gap("NB", "X"), scene.gap("CB", "X")).mean() < 5


def test_a_blitzer_takes_a_receiver_only_when_nobody_else_can():
    offense = passer() | {"TE": route("TE", [4, -1], [6, 30])}
    blitz = {"LB": ("LB", [4, 4], "rush")}
    assert np.all(charge(Scene(offense, blitz).run_to(1.5), "LB") == "TE")
    backed_up = Scene(offense, blitz | {"S": ("S", [5, 10], "{cover: R1}")}).run_to(1.5)
    assert np.all(charge(backed_up, "LB") == "")


def test_a_safety_leaves_his_depth_for_a_passer_whom_nobody_has():
    def across(plan):
        offense = passer(plan) | {"WR": route("WR", [20, -1], [20, 60])}
        scene = Scene(offense, {"CB": ("CB", [20, 6], "{cover: R1}")} | SAFETY)
        return scene.run_to(2.8).place("FS").imag.mean()

    assert across("[{go: [-16, -3]}, wait]") < 0 < across("wait")


def test_nobody_who_is_running_with_a_route_leaves_it_for_a_blocker():
    seam = {"WR": route("WR", [6, -1], [5, 50]), "FB": ("FB", [2, -4], "protect")}
    scene = Scene(passer() | seam, {"RLB": HOOKS["RLB"]} | SAFETY)
    assert all(np.all(charge(scene.run_to(t), "RLB") == "WR") for t in (1.6, 2, 2.4, 2.8))


def test_against_a_run_a_safety_leaves_a_wide_blocker_alone():
    offense = passer("{hand-off: RB}", (0, -1.5)) | line("block")
    offense["RB"] = "RB", [0, -10], "[{wait: 0.5}, {take: [0, -3.5]}, {carry: [0, 9]}]"
    offense["WR"] = "WR", [12, -1], "{block: [16, 11]}"
    scene = Scene(offense, HOOKS | SAFETY)
    assert not any((charge(scene.run_to(t), "FS") == "WR").any() for t in (1.2, 1.6, 2))


def test_a_blitz_is_called_off_when_it_would_leave_no_spare_man_for_five_receivers():
    def depth(count):
        places = (-24, -12, 12, 24, 18)[:count]
        receivers = {f"W{k}": route("WR", [y, -1], [y, 40]) for k, y in enumerate(places)}
        men = {f"D{k}": ("CB", [y, 6], "{zone: hole}") for k, y in enumerate(places)}
        blitz = {f"DL{k}": ("DL", [2 * k - 2, 1], "rush") for k in range(7 - count)}
        blitz["LB"] = "LB", [0, 4], "rush"
        return Scene(passer() | receivers, men | blitz).run_to(2).place("LB").real.mean()

    assert depth(4) < 0 < depth(5)
