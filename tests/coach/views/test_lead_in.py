"""The time before the snap, as coaches, tracking and replays have it."""

import numpy as np
import pytest

import rushsim
from rushsim.testing import make_view
from tests.scene import CALLS, in_motion, staged

WR = 1
MIXED = [CALLS[0], "pro/curls", CALLS[0]], [CALLS[1], "23/cover-3", "23/cover-3"]


@pytest.fixture(scope="module")
def book():
    return rushsim.compile_book(staged(*in_motion()))


def view_at(book, at, side="defense"):
    return make_view(at, side=side, offense=CALLS[0], defense=CALLS[1], book=book)


def test_the_motion_starts_from_rest_and_runs_into_the_trail(book):
    view = view_at(book, 0)
    assert view.motion.shape == (view.lead_in, 16, 2) and len(view.trail) == 1
    assert view.motion[0, WR] == pytest.approx([-1.5, 15], abs=0.6)
    speeds = np.diff(np.concatenate([view.motion, view.trail]), axis=0) / rushsim.TICK_SECONDS
    assert abs(speeds[0]).max() < 1 and abs(np.diff(speeds, axis=0)).max() < 1.5
    assert speeds[-1] == pytest.approx(view.velocities, abs=0.6)


@pytest.mark.parametrize("at", [5, "whistle"])
def test_both_sides_see_the_same_motion_all_play(book, at):
    assert np.array_equal(view_at(book, at, "offense").motion, view_at(book, 0, "offense").motion)
    assert view_at(book, at).motion[0, WR] == pytest.approx([-1.5, 15], abs=0.6)


def test_a_batch_repeats_a_shorter_motions_first_frame(book):
    simulation = rushsim.Simulation(book, 3, frames=True)
    simulation.listen(0, ticks=[2])
    simulation.start(rushsim.play_starts(book, *MIXED, 0))
    simulation.advance()
    views = simulation.views(0)
    assert (views.lead_in > 0).tolist() == [True, False, True]
    assert (views.motion[1] == views.stances[1]).all() and len(views.view(1).motion) == 0
    assert np.array_equal(views[[2]].view(0).motion, views.view(2).motion)


def test_history_keeps_it(book):
    seen = []

    class Recaller(rushsim.Coach):
        keeps_history = True

        def call_play(self, view):
            seen.extend(each.motion for each in view.history[:1])
            return CALLS[0] if CALLS[0] in view.legal_calls else None

    match = rushsim.Match(book, rushsim.prepare_coach(Recaller, book, 0), None, 1)
    match.play(rushsim.game_starts(book, [0], 1, rushsim.Situation(quarter=4, clock=90)))
    assert seen[-1][0, WR] == pytest.approx([-1.5, 15], abs=0.6)


def test_tracking_has_it_as_frames_before_the_first_and_a_replay_keeps_it(book, tmp_path):
    plays = f"{CALLS[0]},pro/curls", CALLS[1]
    rushsim.simulate_plays(*plays, 2, playbook=book.playbooks[0], tracking=True, out=tmp_path)
    run = rushsim.open_run(tmp_path)
    for row in run.plays.to_pylist():
        replay = rushsim.load_replay(run, row["game_id"])
        ball = run.rows("tracking", row["game_id"], 1).to_pylist()[16::17]
        early = len(replay.lead_in)
        assert (early > 0) == (row["offense_play"] == CALLS[0])
        assert [each["frame_id"] for each in ball] == list(range(1 - early, row["ticks"] + 2))
        assert [each["event"] for each in ball[: early + 1]] == [None] * early + ["ball_snap"]
        assert len({(each["x"], each["y"], each["z"]) for each in ball[: early + 1]}) == 1
        assert len(replay.frames) == row["ticks"] + 1
        if early:
            first, last = replay.lead_in[[0, -1]]
            assert first["y"][WR] == pytest.approx(15, abs=0.6) and first["face_x"][WR] > 0.99
            assert last["face_y"][WR] < -0.9 and last["vy"][WR] < -2
