from rushsim.engine.model.codes import Happening, PlayType
from tests.scene import Scene, passer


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
    assert watched["complete_pass"].mean() < alone["complete_pass"].mean() - 0.15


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
