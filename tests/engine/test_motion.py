"""Motion, shifts and alignment by call."""

from pathlib import Path

import numpy as np

import rushsim
from tests.field import Film, play_out
from tests.scene import Scene, passer

MAN, ZONE = "{cover: R1}", "{zone: {at: [15, 5]}}"


def scene(receiver="wait", corner=MAN, **defenders):
    offense = passer() | {"L": ("WR", [-15, -1], "wait"), "WR": ("WR", [15, -1.5], receiver)}
    corners = {"CB": ("CB", [15, 6], corner), "LCB": ("CB", [-15, 6], "{cover: L1}")}
    return Scene(offense, corners | defenders)


def test_without_movement_there_is_no_time_before_the_snap():
    assert not scene().players["lead_in"].any()


def test_a_man_in_motion_is_running_across_at_the_snap_and_never_forward():
    jet = scene("[motion: [5, -3], go: [-20, -3]]")
    assert np.allclose(jet.place("WR"), -3 + 5j) and jet.players["lead_in"].min() > 15
    assert jet.velocity("WR").imag.max() < -2.5 and not jet.velocity("WR").real.any()
    assert abs(jet.of("WR", "from_y") - 15).max() < 1


def test_a_man_who_shifts_is_set_and_so_starts_slower():
    shifted, jet = (scene(f"[{verb}: [5, -3], go: [-20, -3]]") for verb in ("shift", "motion"))
    assert np.allclose(shifted.place("WR"), -3 + 5j) and not shifted.velocity("WR").any()
    assert jet.run_to(1).place("WR").imag.mean() < shifted.run_to(1).place("WR").imag.mean() - 2


def test_motion_tells_man_from_zone():
    backer = "LB", [4, 4.5], "{zone: hole}"
    man, zone = (scene("[motion: [2, -3], wait]", plan, LB=backer) for plan in (MAN, ZONE))
    assert man.velocity("CB").imag.max() < -3 and not man.velocity("LB").any()
    assert zone.velocity("LB").imag.max() < -2 and not zone.velocity("CB").any()
    assert abs(man.place("CB").imag - man.place("WR").imag).max() < 3


def test_the_defense_lines_up_afresh_to_a_shift():
    assert scene("[shift: [25, -1], wait]", ZONE).place("CB").imag.min() > 20


def test_a_corner_walks_up_to_press_and_stays_over_his_man():
    off, press = scene(), scene(corner=f"[line-up: 1.5, {MAN}]")
    assert press.place("CB").real.max() < 2.5 < off.place("CB").real.min()
    assert abs((press.place("CB") - off.place("CB")).imag.mean()) < 0.5


def test_a_linebacker_shows_blitz_and_drops():
    mug = scene(LB=("LB", [0, 5], "[shift: [1, 1.5], zone: {at: [0, 10]}]"))
    assert abs(mug.place("LB") - (1.5 + 1j)).max() < 1
    assert mug.run_to(2.5).place("LB").real.mean() > 3


def test_motion_that_ends_beside_another_receiver_is_passed_on():
    bunch = scene("[motion: [-12, -3], wait]")
    assert not bunch.velocity("CB").any() and bunch.velocity("LCB").imag.max() < -2


def test_a_safety_who_has_walked_out_keeps_his_man_when_the_corner_leaves():
    book = rushsim.compile_book(Path(__file__).parents[1] / "realism" / "archive")
    log = play_out(["pass-9404/invented"], "2222/*", book=book, film=True)
    film = Film(log)
    across = film.place[film.snaps].imag
    assert abs(across[:, 8:] - across[:, :8].max(axis=1, keepdims=True)).min(axis=1).max() < 5
