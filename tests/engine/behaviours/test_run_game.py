import numpy as np

from rushsim.engine.model.codes import Ending, Happening
from tests.scene import Scene, line, passer, route

IDLE = {"TE": ("TE", [-4, -1], "wait")}


def runner(plan="carry", position="RB"):
    return {"QB": (position, [0, -3], plan)} | IDLE


def test_a_carrier_takes_the_open_side():
    wall = {f"D{k}": ("DL", [-k * 1.2, 2], "wait") for k in range(3)}
    assert Scene(runner(), wall).run_to(2).place("QB").imag.min() > 0.5


def test_the_last_man_usually_makes_the_tackle():
    outcomes = Scene(runner(), {"S": ("S", [2, 14], "{zone: deep-middle}")}, 512).outcomes()
    assert 0.02 < outcomes["touchdown"].mean() < 0.4
    assert np.median(outcomes["yards_gained"]) < 16


def test_the_man_with_contain_keeps_the_runner_inside_him():
    scene = Scene(runner("[{go: [9, -3]}, carry]"), {"CB": ("CB", [14, 5], "pursue")})
    assert np.mean(scene.run_to(2).place("CB").imag > scene.place("QB").imag) > 0.9


def test_teammates_rally_to_a_tackle():
    backers = {f"D{k}": ("LB", [3 * k - 3, 5], "pursue") for k in range(3)}
    scene = Scene(runner(), backers).run_to(30)
    near = sum(scene.gap(role, "QB") < 2 for role in backers)
    assert np.mean(near >= 2) > 0.6


def test_a_stronger_runner_breaks_more_tackles():
    def broken(position):
        scene = Scene(runner(position=position), {"CB": ("CB", [0, 6], "pursue")}, 1024)
        return scene.run_to(30).happened(Happening.TACKLE_BROKEN).mean()

    assert broken("FB") > broken("WR") + 0.01


def test_a_receiver_blocks_the_corner_on_a_run():
    offense = runner("[{go: [5, -2]}, {carry: [18, 2]}]") | {
        "WR": ("WR", [14, -1], "{block: [14, 6]}")
    }
    box = {"LB": ("LB", [0, 6], "spy"), "S": ("S", [-4, 6], "{cover: L1}")}
    scene = Scene(offense, {"CB": ("CB", [14, 6], "{cover: R1}")} | box)
    rivals = [scene.run_to(tick / 10).of("CB", "rival").copy() for tick in range(35)]
    assert np.mean((np.array(rivals) >= 0).any(axis=0)) > 0.6


def test_a_blocker_holds_up_a_second_man_who_shoots_the_gap():
    offense = passer() | IDLE | {"C": ("OL", [0, -0.6], "protect")}
    rush = {"NT": ("DL", [0, 1], "rush"), "LB": ("LB", [1, 1.4], "rush")}
    held, free = (
        Scene(offense, rush, tuning={"chip_reach": reach}).run_to(1.6).place("LB").real.mean()
        for reach in (1.4, 0)
    )
    assert held > free + 0.3


def test_teammates_step_round_each_other():
    crossing = {"A": ("TE", [-4, -1], "{go: [20, -1]}"), "B": ("TE", [4, -1], "{go: [-20, -1]}")}
    scene = Scene(passer() | crossing, {})
    closest = np.min([scene.run_to(tick / 10).gap("A", "B") for tick in range(25)], axis=0)
    assert np.median(closest) > 0.45


def test_a_strong_runner_drags_a_light_tackler_farther():
    def yards(position):
        tackler = {"D": (position, [0, 1], "pursue")}
        sure = {"missed_tackle_chance": 0, "juke_rate": 0}
        outcomes = Scene(runner(position="FB"), tackler, 256, sure).outcomes()
        return np.median(outcomes["yards_gained"])

    assert yards("CB") > yards("DL")


def test_a_quick_man_slips_a_lineman_in_the_open():
    def blocked(**tuning):
        offense = runner("[{wait: 3}, carry]") | {"G": ("OL", [0, -0.6], "block")}
        scene = Scene(offense, {"S": ("S", [0, 6], "wait")}, 256, tuning)
        return np.mean(scene.run_to(2.2).of("S", "rival") >= 0)

    assert blocked() < blocked(dodge_chance=0) - 0.2


def out_of_bounds(**score):
    """The share of short catches by the sideline, in the last minute, that end over it."""
    offense = passer("[wait: 0.2, throw: WR]", (18, -4)) | {"WR": route("WR", [28, -1], [28, 3])}
    safety = {"S": ("S", [24, 20], "{zone: {at: [24, 20], deep: true}}")}
    plays = Scene(offense, safety, 128, quarter=4, clock=60, **score).outcomes()
    return (plays["ending"][plays["complete_pass"]] == Ending.OUT_OF_BOUNDS).mean()


def test_a_carrier_with_a_late_lead_stays_in_bounds():
    assert out_of_bounds(home_score=4) < 0.15


def test_one_who_is_behind_gets_out_to_stop_the_clock():
    assert out_of_bounds(away_score=4) > 0.4


def test_the_line_shares_out_the_front_so_that_nobody_in_it_is_free():
    offense = passer("{hand-off: RB}", (0, -1.5)) | line("block")
    offense |= {"RB": ("RB", [0, -7], "[take: [0, -3], carry: [0, 5]]")}
    front = {role: ("DL", [y, 1], "rush") for role, y in (("A", -0.4), ("B", 0.6), ("D", 2.2))}
    scene = Scene(offense, front).run_to(0.1)
    men = np.sort(scene.games["intents"]["blocks"][:, 1:4], axis=1)
    assert np.mean((men == [8, 9, 10]).all(axis=1)) > 0.9


def test_a_safety_keeps_his_depth_when_a_runner_takes_the_snap():
    def depth(position, **tuning):
        offense = {"QB": (position, [0, -9], "{carry: [0, 5]}")} | line("block") | IDLE
        defense = {"LB": ("LB", [0, 4], "{zone: hole}"), "S": ("S", [0, 12], "{zone: deep-middle}")}
        return Scene(offense, defense, tuning=tuning).run_to(1.8).place("S").real.mean()

    assert depth("WR") > depth("WR", wildcat_depth=0) + 1
    assert depth("QB") == depth("QB", wildcat_depth=0)


def test_the_last_man_does_not_overrun_a_runner_who_bends_back():
    def widest(**tuning):
        bend = runner("[go: [8, -4], go: [13, -2], go: [12, 1.5], carry]", "WR")
        scene = Scene(bend, {"S": ("S", [0, 15], "{zone: deep-middle}")}, tuning=tuning)
        return max(scene.run_to(tick / 10).place("S").imag.mean() for tick in range(50))

    assert widest() < widest(last_man_slack=0) - 0.3


def test_a_runner_tires_on_a_long_gain_and_is_run_down():
    def scene(**tuning):
        chaser = {"CB": ("CB", [27, 1], "[wait: 0.6, pursue]")}
        return Scene(runner(), chaser, tuning=open_field | tuning)

    open_field = {"traffic_speed": 10}
    alone = Scene(runner(), {}, tuning=open_field)
    early = abs(alone.run_to(4).velocity("QB")).mean()
    assert 0.85 * early < abs(alone.run_to(8).velocity("QB")).mean() < 0.95 * early
    tired, fresh = (each.outcomes()["yards_gained"].mean() for each in (scene(), scene(tiring=0)))
    assert 35 < tired < fresh - 3


def test_a_back_keeps_more_of_his_speed_across_the_backfield_than_into_traffic():
    def speed(point):
        back = {"RB": ("RB", [0, -6], f"[take: [0, -4], go: {point}]")}
        scene = Scene(passer("{hand-off: RB}", (0, -3)) | back, {"S": ("S", [15, 40], "wait")})
        return abs(scene.run_to(4).velocity("RB")).mean()

    assert speed([28, -4]) > speed([8, 35]) + 0.7
