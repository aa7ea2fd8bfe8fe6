import numpy as np

from rushsim.engine.model.codes import Look
from tests.scene import Scene, line, passer, route

GO = {"WR": route("WR", [15, -1], [15, 70])}


def corner(plan="{cover: R1, cushion: 3}", depth=6):
    return {"CB": ("CB", [15, depth], plan)}


def test_a_corner_backpedals_and_then_turns_and_runs():
    scene = Scene(passer() | GO, corner()).run_to(1.3)
    assert scene.velocity("CB").real.mean() > 1
    assert scene.of("CB", "face_x").max() < -0.5
    scene.run_to(4)
    assert scene.of("CB", "face_x").min() > 0.5
    assert np.all(scene.place("CB").real > scene.place("WR").real - 0.5)


def test_he_stays_on_top_of_a_double_move():
    out_and_up = route("WR", [15, -1], [15, 6], [21, 6], [22, 60])
    scene = Scene(passer() | {"WR": out_and_up}, corner()).run_to(5.5)
    assert np.mean(scene.place("CB").real - scene.place("WR").real) > -1


def test_he_comes_back_to_a_receiver_who_stops():
    curl = route("WR", [15, -1], [15, 14], [14, 11], settle=True)
    assert Scene(passer() | {"WR": curl}, corner()).run_to(6.5).gap("CB", "WR").max() < 3


def test_a_press_holds_the_receiver_up():
    def depth(plan):
        return Scene(passer() | GO, corner(plan, 2), 256).run_to(2.5).place("WR").real.mean()

    assert depth("{cover: R1, cushion: 0}") < depth("{cover: R1, cushion: 4}") - 0.7


def test_a_man_who_faces_the_passer_sees_the_throw_before_one_with_his_back_turned():
    defense = corner() | {"LB": ("LB", [-3, 5], "spy")}
    scene = Scene(passer("[{wait: 3.2}, {throw: WR}]") | GO, defense)
    reads = [scene.run_to(tick / 10).games["intents"]["read"].copy() for tick in range(32, 48)]
    late = (np.array(reads) != Look.BALL_OUT).sum(axis=0).mean(axis=0)
    assert late[scene.roles.index("CB")] >= late[scene.roles.index("LB")] + 2


def test_a_corner_comes_up_within_a_second_of_the_hand_off():
    run = {
        "RB": ("RB", [0, -6], "[{take: [0.8, -3.5]}, carry]"),
        "WR": ("WR", [15, -1], "{block: [0, 4]}"),
    }
    offense = passer("{hand-off: RB}", (0, -1.5)) | line("block") | run
    scene = Scene(offense, corner("{zone: right-third}"))
    scene.run_to(1.9)
    assert scene.velocity("CB").real.mean() < 0


def test_he_leaves_the_outside_to_the_sideline_and_so_is_there_for_the_break_back():
    def gap(**tuning):
        zigzag = route("WR", [14, -4], [26, -2], [30, 8], [9, 18])
        scene = Scene(passer() | {"WR": zigzag}, corner(), tuning=tuning).run_to(5.4)
        return scene.gap("CB", "WR").mean()

    assert gap() < min(gap(sideline_room=0) - 1.5, 4.5)


def test_a_zone_defender_with_nobody_to_cover_gets_deeper():
    defense = corner() | {"LB": ("LB", [-8, 5], "{zone: left-curl}")}
    scene = Scene(passer() | GO, defense)
    early = scene.run_to(1.8).place("LB").real.mean()
    assert scene.run_to(4.2).place("LB").real.mean() > early + 4


def test_a_deep_defender_stays_with_a_crosser_who_is_deep_but_short_of_his_landmark():
    def behind(**tuning):
        crosser = {"WR": route("WR", [15, -1], [15, 10], [-25, 13])}
        defense = corner("{zone: {at: [17, 20], radius: 9, deep: true}}", 9)
        scene = Scene(passer() | crosser, defense, tuning=tuning).run_to(4.5)
        return np.mean(scene.place("CB").imag - scene.place("WR").imag)

    assert behind() < behind(crosser_depth=40) - 1


def test_a_safety_reads_run_blocks_later_than_a_linebacker():
    offense = passer("[{wait: 1}, {hand-off: RB}]", (0, -3)) | line("block")
    offense |= {"RB": ("RB", [0, -7], "[{wait: 1}, {take: [0, -3]}]")}
    defense = {"LB": ("LB", [2, 4], "{zone: hole}"), "S": ("S", [0, 9], "{zone: hole}")}
    scene = Scene(offense, defense)
    reads = np.array([scene.run_to(t / 10).games["intents"]["read"].copy() for t in range(1, 8)])
    seen = (reads == Look.RUN_BLOCKS).sum(axis=0).mean(axis=0)
    assert seen[scene.roles.index("LB")] > seen[scene.roles.index("S")] + 1


def test_a_linebacker_holds_up_a_back_who_comes_out_right_at_him():
    def depth(**tuning):
        offense = passer() | {"RB": route("RB", [3, -5], [3, 40])}
        scene = Scene(offense, {"LB": ("LB", [3, 2.5], "{cover: R1}")}, tuning=tuning)
        scene.of("LB", "top_speed")[:] = 0.01  # or he would give ground
        return scene.run_to(3.5).place("RB").real.mean()

    assert depth() < depth(reroute_reach=0) - 1


def test_a_safety_keeps_more_room_over_a_deep_route_than_a_corner_does():
    def room(**tuning):
        safety = {"S": ("S", [15, 13], "{zone: right-half}")}
        scene = Scene(passer() | GO, safety, tuning=tuning).run_to(4)
        return (scene.place("S") - scene.place("WR")).real.mean()

    assert room() > room(safety_cushion=1.27) + 1
