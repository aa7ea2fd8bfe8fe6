import numpy as np
import pytest

from tests.scene import Scene

PASSER = {"QB": ("QB", [0, -5], "wait")}


def route(plan, across=10):
    return Scene(PASSER | {"WR": ("WR", [across, -1], plan)}, {})


def test_a_receiver_settles_at_the_end_of_his_route():
    scene = route("{route: {path: [[10, 8], [14, 8]], settle: true}}").run_to(5)
    assert abs(scene.place("WR") - (8 + 14j)).max() < 0.7
    assert abs(scene.velocity("WR")).max() < 0.5


def test_he_slows_for_a_square_cut_and_not_for_a_bend():
    def speed_at_the_break(last):
        scene, speeds = route(f"{{route: {{path: [[10, 12], {last}]}}}}"), []
        for tick in range(20, 32):
            speeds.append(abs(scene.run_to(tick / 10).velocity("WR")).mean())
        return min(speeds)

    assert speed_at_the_break([-10, 12]) < speed_at_the_break([6, 30]) - 2


def test_a_route_toward_the_sideline_stays_in_bounds():
    scene = route("{route: {path: [[25, 4], [31, 5]]}}", 25)
    widest = max(scene.run_to(tick / 10).place("WR").imag.max() for tick in range(60))
    assert 29 < widest < 31.5


def test_pace_is_a_share_of_top_speed():
    scene = route("{go: [10, 60], pace: 0.5}").run_to(4)
    assert np.mean(abs(scene.velocity("WR")) / scene.of("WR", "top_speed")) == pytest.approx(
        0.5, 0.02
    )
