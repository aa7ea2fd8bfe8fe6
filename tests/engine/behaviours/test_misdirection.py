"""Fakes, tosses and wildcats. Most scenes are played twice, once with the habit tuned away."""

from rushsim.engine.model.codes import Happening
from tests.scene import Scene, line, passer, route

SAFETY = {"S": ("S", [0, 13], "{zone: deep-middle}")}
DIVE = {"RB": ("RB", [0, -9], "[{wait: 0.6}, {take: [0, -3.5]}, {carry: [0, 9]}]")}
PITCH_MAN = {"HB": ("RB", [0, -7], "[{take: [9, -6]}, carry]")}


def test_a_free_end_widens_and_stays_in_front_of_the_pitch_man():
    def end(**tuning):
        rusher = {"DE": ("DL", [3, 1], "{rush: 3}")}
        offense = passer("{pitch: HB}", (0, -5)) | PITCH_MAN
        return Scene(offense, rusher, tuning=tuning).run_to(1.8).place("DE").mean()

    change = end() - end(peel_speed=20)
    assert change.imag > 1 and change.real > 2


def test_a_toss_comes_early_to_a_back_who_is_running_out_of_reach():
    offense = passer("{pitch: HB}", (0, -5)) | {"HB": ("WR", [3, -9], "{take: [20, -9]}")}
    scene = Scene(offense, {}).run_to(2.2)
    assert scene.happened(Happening.LATERAL).all()
    assert scene.games["ball"]["land_y"].max() < 14


def test_a_back_who_has_sold_a_fake_is_late_into_his_route():
    def depth(**tuning):
        back = "RB", [0, -7], "[{take: [0.5, -3.5]}, {route: {path: [[0.5, 40]]}}]"
        offense = passer("[{fake: RB}, wait]", (0, -1.5)) | {"RB": back}
        return Scene(offense, {}, tuning=tuning).run_to(3.5).place("RB").real.mean()

    assert depth() < depth(selling_seconds=0) - 2


def test_a_deep_corner_with_no_man_keeps_the_edge_against_a_run():
    def width(**tuning):
        offense = passer("{hand-off: RB}", (0, -1.5)) | line("block") | DIVE
        defense = {
            "LB": ("LB", [0, 4], "{zone: hole}"),
            "CB": ("CB", [9, 6], "{zone: right-third}"),
        }
        return Scene(offense, defense, tuning=tuning).run_to(1.8).place("CB").imag.mean()

    assert width() > width(edge_yards=0) + 1


def test_a_safety_stays_deeper_when_two_backs_come_for_the_ball():
    def depth(more, **tuning):
        offense = passer("{hand-off: RB}", (0, -1.5)) | line("block") | DIVE | more
        backers = {f"LB{y}": ("LB", [y, 4], "{zone: hole}") for y in (-3, 3)}
        return Scene(offense, backers | SAFETY, tuning=tuning).run_to(1.9).place("S").real.mean()

    second = {"HB": ("RB", [-2, -7], "{take: [-2, -6]}")}
    assert depth(second) > depth(second, misdirection_depth=0) + 0.5
    assert depth({}) == depth({}, misdirection_depth=0)


def test_he_stays_deeper_for_a_back_who_is_faster_than_he_is():
    def depth(position, **tuning):
        offense = passer("{hand-off: RB}", (0, -1.5)) | line("block")
        offense["RB"] = position, *DIVE["RB"][1:]
        defense = {"LB": ("LB", [0, 4], "{zone: hole}")} | SAFETY
        return Scene(offense, defense, tuning=tuning).run_to(1.9).place("S").real.mean()

    assert depth("WR") > depth("WR", speed_respect=0) + 0.5
    assert depth("FB") == depth("FB", speed_respect=0)


def test_a_spare_linebacker_spies_a_wildcat_and_drops_against_a_quarterback():
    def depth(position):
        offense = {"QB": (position, [0, -12], "wait"), "X": ("WR", [25, -1], "wait")}
        defense = {
            "CB": ("CB", [25, 6], "{cover: R1}"),
            "LB": ("LB", [0, 5], "{zone: {at: [0, 9]}}"),
        }
        return Scene(offense, defense).run_to(2.5).place("LB").real.mean()

    assert depth("WR") < 5 < 8 < depth("QB")


def test_the_last_safety_takes_a_running_passer_and_a_far_linebacker_keeps_his_man():
    offense = passer("[{go: [0, -1]}, {go: [0, 9]}]", (0, -7))
    offense["TE"] = route("TE", [22, -1], [20, -3], [19, 18])
    scene = Scene(offense, {"LB": ("LB", [20, 5], "{cover: R1}")} | SAFETY)
    for seconds in (1.2, 1.6, 2):
        charges = scene.run_to(seconds).games["intents"]["charge"]
        assert (charges[:, scene.roles.index("LB")] == scene.roles.index("TE")).all()
        assert (charges[:, scene.roles.index("S")] == scene.roles.index("QB")).all()
