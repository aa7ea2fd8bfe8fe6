from rushsim.engine.model.codes import Happening, Look, PlayType
from tests.scene import Scene, halfback_pass, line, passer, route


def back(at, take):
    return {"RB": ("RB", at, f"[{{take: {take}}}, carry]")}


def test_a_pitch_that_goes_backward_is_a_run():
    scene = Scene(passer("{pitch: RB}", (0, -1.5)) | back([0, -7], [6, -6]), {})
    assert (scene.outcomes()["play_type"] == PlayType.RUN).all()
    assert scene.happened(Happening.LATERAL).all()


def test_one_that_goes_forward_is_a_pass_and_can_be_dropped_or_defended():
    offense = passer("{pitch: RB}", (0, -8)) | back([-3, -4], [4, -4])
    alone = Scene(offense, {}, 512).outcomes()
    assert alone["pass_attempt"].all()
    assert 0.8 < alone["complete_pass"].mean() < 1
    assert not alone["fumble"].any()
    watched = Scene(offense, {"DE": ("CB", [7, 1], "{go: [6, -4], settle: true}")}, 512).outcomes()
    assert watched["complete_pass"].mean() < alone["complete_pass"].mean() - 0.1


def test_a_back_may_not_pitch_forward():
    offense = passer("{hand-off: RB}", (0, -5)) | {
        "RB": ("RB", [1, -7], "[{take: [0.7, -5.5]}, {pitch: TE}]"),
        "TE": ("TE", [4, -1], "[{wait: 0.8}, {take: [5, -1]}, carry]"),
    }
    scene = Scene(offense, {})
    assert not scene.outcomes()["pass_attempt"].any()
    assert not scene.happened(Happening.LATERAL).any()


def test_a_sneak_waits_for_the_snap():
    scene = Scene(passer("carry", (0, -1.5)) | {"WR": ("WR", [9, -1], "{route: slant}")}, {})
    assert not scene.outcomes()["pass_attempt"].any()


def test_a_man_waits_for_a_long_snap():
    scene = Scene(passer("{go: [28, 20]}", (28, -1)) | back([0, -7], [0, -7]), {}).run_to(1.5)
    assert scene.place("QB").real.max() < 0


def option(key, keep, defense, more=None):
    """The share of the takes in which the back gets the ball."""
    offense = passer(f"[{{option: RB, key: {key}}}, {keep}]", (0, -5)) | line("block")
    offense |= {"RB": ("RB", [2, -5.5], "[take: [0.3, -4.3], carry: [1, 2]]")} | (more or {})
    return Scene(offense, defense).run_to(2.5).happened(Happening.HANDOFF).mean()


def test_on_a_zone_read_he_keeps_it_if_the_end_crashes():
    def given(plan):
        return option("right-end", "go: [6, -3], carry", {"DE": ("DL", [3, 1], plan)})

    assert given("{go: [-2, -4]}") < 0.25 and given("{go: [5, -2], settle: true}") > 0.75


def test_on_a_run_pass_option_he_throws_behind_a_linebacker_who_fills():
    def given(plan):
        slant = {"WR": route("WR", [11, -1.5], [11, 3], [6, 9])}
        defense = {"LB": ("LB", [2, 4.5], plan), "CB": ("CB", [11, 9], "wait")}
        return option("right-backer", "throw: WR", defense, slant)

    assert given("{go: [-1, 0]}") < 0.25 and given("{go: [9, 7], settle: true}") > 0.75


def test_a_back_who_is_handed_the_ball_can_throw_it():
    scene = Scene(*halfback_pass(), takes=512)
    passes = scene.outcomes()
    assert passes["pass_attempt"].mean() > 0.8 and passes["complete_pass"].mean() > 0.35
    assert (passes["passer"] == scene.of("RB", "number"))[passes["pass_attempt"]].all()


def test_a_flea_flicker_comes_back_to_the_quarterback_who_throws():
    offense = passer("[hand-off: RB, take: [0, -7.5], throw: WR]", (0, -4)) | {
        "RB": ("RB", [0, -7], "[take: [0.8, -4.2], pitch: QB]"),
        "WR": route("WR", [10, -1], [10, 40]),
    }
    scene = Scene(offense, {})
    is_his = scene.outcomes()["passer"] == scene.of("QB", "number")
    assert (
        is_his & scene.outcomes()["pass_attempt"] & scene.happened(Happening.LATERAL)
    ).mean() > 0.8


def test_a_back_who_has_crossed_the_line_cannot_throw():
    offense, _ = halfback_pass()
    offense["RB"] = "RB", [-2, -6], "[take: [0, -5.7], go: [3, 4], throw: WR]"
    assert not Scene(offense, {}).outcomes()["pass_attempt"].any()


def test_a_back_who_looks_to_toss_it_back_stops_selling_the_run():
    def look(plan):
        offense = passer("[hand-off: RB, take: [0, -19], throw: any]", (0, -4))
        offense |= {"RB": ("RB", [0, -7], f"[take: [0.8, -4.2], {plan}]")}
        return Scene(offense, {}).run_to(1.8).games["ball"]["look"]

    assert (look("carry") == Look.RUN).all() and (look("pitch: QB") == Look.PASS).all()
