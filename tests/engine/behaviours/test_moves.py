"""What a coach's timing buys, under the arcade rules."""

import numpy as np
import pytest

import rushsim
from rushsim import Juke, Kick, Steer, StiffArm, Swat, Tackle, Throw
from rushsim.engine.model.codes import BallState, Ending, Happening
from rushsim.engine.model.units import AWAY, HOME
from tests.scene import Scene, passer, route

IDLE = {"TE": ("TE", [-14, -1], "wait")}
UNASKED = {"juke_rate": 0}


def carrier(defense, takes=256):
    offense = {"QB": ("RB", [0, -3], "carry")} | IDLE
    scene = Scene(offense, defense, takes, UNASKED, "arcade")
    return scene.run_to(0.3).tell(HOME, Steer("QB", 1, 0, 99))


def when(scene, is_time, team, order):
    """Give the order once in each take, at its first moment. Returns the outcomes."""
    waiting = np.ones(len(scene.games), bool)
    while scene.is_live.any():
        due = waiting & scene.is_live & is_time(scene)
        scene.tell(team, order, due).run_to(scene.tick / 10 + 0.1)
        waiting &= ~due
    return scene.games["outcome"]


def test_a_square_cut_takes_four_ticks_and_a_start_shows_in_one():
    scene = carrier({}, 8).run_to(2.5)
    assert scene.velocity("QB").real.min() > 7
    start = scene.place("QB")
    scene.tell(HOME, Steer("QB", 0, 1, 9)).run_to(2.9)
    assert np.degrees(np.angle(scene.velocity("QB"))).min() > 85
    assert (scene.place("QB") - start).real.max() < 2
    assert scene.tell(HOME, Steer("TE", 1, 0)).run_to(3).velocity("TE").real.min() > 1


@pytest.mark.parametrize("side", [-1, 1])
def test_a_juke_steps_to_the_side_that_is_asked_for(side):
    scene = carrier({}, 8).run_to(2)
    start = scene.place("QB")
    scene.tell(HOME, Juke("QB", side)).run_to(2.5)
    assert ((scene.place("QB") - start).imag * side).min() > 1


def test_a_juke_beats_a_man_in_front_only_if_it_is_timed():
    def scores(order, yards):
        scene = carrier({"D": ("LB", [0, 12], "pursue")})
        return when(scene, lambda s: s.gap("QB", "D") < yards, HOME, order)["touchdown"].mean()

    timed = scores(Juke("QB"), 3.2)
    assert timed > 0.3 + scores(Juke("QB"), 11)


def test_a_stiff_arm_beats_a_man_at_his_side():
    def breaks(order):
        scene = carrier({"D": ("CB", [9, 1], "pursue")})
        when(scene, lambda s: s.gap("QB", "D") < 2.2, HOME, order)
        return scene.happened(Happening.TACKLE_BROKEN).mean()

    assert breaks(StiffArm("QB")) > 0.2 + breaks(None)


def test_a_timed_lunge_stops_him_sooner_and_an_early_one_lets_him_by():
    def yards(order, apart):
        scene = carrier({"D": ("LB", [3, 9], "pursue")})
        return when(scene, lambda s: s.gap("QB", "D") < apart, AWAY, order)["yards_gained"].mean()

    assert yards(Tackle("D"), 3) + 2 < yards(None, 3) < yards(Tackle("D"), 9)


def covered_route(takes=256):
    offense = passer() | {"WR": route("WR", [10, -1], [0, 30])}
    return Scene(offense, {"CB": ("CB", [10, 5], "{cover: R1}")}, takes, rules="arcade").run_to(1.5)


def test_a_timed_swat_breaks_up_a_pass():
    def completions(order):
        def is_arriving(scene):
            ball = scene.games["ball"]
            return (ball["state"] == BallState.PASSED) & (ball["lands_at"] - scene.tick == 2)

        scene = covered_route().tell(HOME, Throw("WR"))
        return when(scene, is_arriving, AWAY, order)["complete_pass"].mean()

    assert completions(Swat("CB")) < 0.7 * completions(None)


def test_a_throw_can_be_led_and_lofted():
    def flight(**how):
        ball = covered_route(32).tell(HOME, Throw("WR", **how)).run_to(2).games["ball"]
        return ball["land_y"].mean(), ball["lands_at"].mean(), ball["vz"].mean()

    usual, led, lob = flight(), flight(lead=(0, 30)), flight(loft=1)
    assert led[0] - usual[0] == pytest.approx(5, abs=0.3)
    assert lob[1] > usual[1] + 3
    assert lob[2] > usual[2] + 2


@pytest.mark.parametrize(("rules", "is_sure"), [("arcade", True), ("standard", False)])
def test_a_perfect_kick_in_range_goes_in(rules, is_sure):
    class Perfect(rushsim.Coach):
        def adjust(self, view):
            return Kick(1)

    book = rushsim.compile_book(rules=rules)
    match = rushsim.Match(book, rushsim.prepare_coach(Perfect, book), None, 200)
    at = rushsim.Situation(yardline=68, across=3.5)
    match.play(rushsim.play_starts(book, "field-goal/kick", None, np.arange(200), 1, at))
    assert (match.take_log().plays["outcome"]["ending"] == Ending.KICK_GOOD).all() == is_sure
