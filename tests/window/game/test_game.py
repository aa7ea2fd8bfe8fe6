"""Play and Coach, driven by ordinary key presses."""

import numpy as np
import pygame
import pytest

from rushsim.engine.model.codes import Happening, Phase, Pose
from rushsim.window.game.calling import CardScreen
from rushsim.window.game.screen import GameScreen
from rushsim.window.game.settings import HUMAN
from rushsim.window.replay.viewer import Viewer
from rushsim.window.ui.dialogs import Dialog
from rushsim.window.ui.keys import Command


def at_line(user, game, offense):
    """Play on until that team lines up for a down."""
    user.play_on(
        lambda: (
            game.controller
            and not game.is_snapped
            and game.stop.down.down
            and game.stop.down.offense == offense
            and not game.meter
        ),
        skilled=True,
    )


def test_a_newcomer_is_calling_a_play_after_two_presses(user):
    user.press(pygame.K_RETURN, pygame.K_RETURN)
    user.wait(0.05)
    assert isinstance(user.screen, CardScreen)
    assert isinstance(user.app.screens[1], GameScreen)


def test_a_player_passes_scores_and_tackles_and_beats_one_who_touches_nothing(user, start):
    rows = {True: [], False: []}
    for skilled, played in rows.items():
        for seed in (1, 2):
            game = start(seed=seed)
            user.play_on(lambda: user.is_at_the_end, skilled)
            played += game.session.rows
            user.press(pygame.K_ESCAPE)

    def total(skilled, column, team="home"):
        return sum(row[column] or 0 for row in rows[skilled] if row["posteam"] == team)

    assert total(True, "complete_pass") >= 5
    assert total(False, "complete_pass") == 0
    assert total(True, "posteam_points") > total(False, "posteam_points")
    assert total(True, "yards_gained") > total(False, "yards_gained") + 100


def test_the_steered_defender_makes_tackles(user):
    game, tackles = user.practise("pro/sweep-right", side=1), 0
    for _ in range(6):
        user.press(pygame.K_SPACE)
        controller = game.controller
        user.play_on(lambda: game.is_whistled, skilled=True)
        tackles += game.clip.frames["pose"][-1, controller.player] == Pose.TACKLING
        user.until(lambda: game.controller)
    assert tackles


@pytest.mark.parametrize("phase", range(6))
def test_steering_shows_in_the_next_frame_and_moves_the_player_within_150_ms(user, phase):
    def picture_and_place(keys):
        game = user.practise("pro/post-go")
        user.press(pygame.K_SPACE)
        user.wait(0.6 + phase / 60, frame=1 / 60)
        user.hold(*keys)
        user.wait(1 / 60, frame=1 / 60)
        picture = user.look()
        user.wait(8 / 60, frame=1 / 60)
        place = game.draw_play(user.app.surface, game.clip).y[0]
        user.hold()
        game.leave()
        user.app.pop()
        return picture, place

    (still, there), (steered, moved) = picture_and_place([]), picture_and_place([pygame.K_DOWN])
    assert (still != steered).any(axis=2).sum() > 100
    assert moved > there


def test_the_controls_match_the_screen_for_the_away_team(user, start):
    game = start(coaches=("baseline", HUMAN))
    at_line(user, game, offense=0)
    user.press(pygame.K_SPACE)

    def place():
        user.look()
        x, y = game.views.field_positions[0, game.controller.player]
        return 50 + (x - 50) * game.hand, y * game.hand

    before = place()
    user.hold(pygame.K_LEFT, pygame.K_UP)
    user.wait(0.9)
    assert (np.subtract(place(), before) < -0.5).all()


def test_a_receivers_key_throws_to_him_and_nobody_throws_unasked(user):
    game = user.practise("pro/slants")
    user.press(pygame.K_SPACE)
    user.wait(1.5)
    assert not game.clip.happened(Happening.PASS_FORWARD)
    receiver = game.controller.receivers[3]
    user.press(pygame.K_4)
    user.until(lambda: game.is_whistled)
    assert game.clip.happened(Happening.PASS_FORWARD).other == receiver


def test_a_held_key_does_not_spoil_the_hand_off_and_the_carrier_jukes_and_dives(user):
    game = user.practise("pro/sweep-right")
    user.hold(pygame.K_DOWN)
    user.press(pygame.K_SPACE)
    user.until(lambda: game.clip.happened(Happening.HANDOFF), 3)
    user.wait(0.1)
    user.press(pygame.K_z)
    user.wait(1.6)
    user.press(pygame.K_x)
    user.until(lambda: game.is_whistled)
    poses = game.clip.frames["pose"][:, game.clip.happened(Happening.HANDOFF).other]
    assert Pose.JUKING in poses
    assert Pose.DIVING in poses or Pose.TACKLED in poses


def test_the_mouse_snaps_steers_and_throws(user):
    game = user.practise("pro/post-go")
    user.click((500, 100))
    user.wait(0.5)
    user.post(pygame.MOUSEBUTTONDOWN, pos=(120, 320), button=pygame.BUTTON_LEFT)
    user.wait(0.8)
    assert game.views.positions[0, 0, 1] > 0.8
    receiver = game.controller.receivers[0]
    user.look()
    user.click(game.renderer.pixel(*game.views.field_positions[0, receiver], 2))
    user.until(lambda: game.is_whistled)
    assert game.clip.happened(Happening.PASS_FORWARD).other == receiver


def test_a_gamepad_plays_and_unplugging_it_pauses(user):
    game = user.practise("split/verticals")
    user.pad(pygame.CONTROLLER_BUTTON_A)
    user.post(
        pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=-32000, instance_id=0
    )
    user.wait(1.2)
    assert game.views.positions[0, 0, 1] < -0.8
    assert user.app.inputs.name_of(Command.SECOND) == "B"
    user.pad(pygame.CONTROLLER_BUTTON_B)
    user.wait(0.7)
    assert game.clip.happened(Happening.PASS_FORWARD)
    user.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    user.wait()
    assert isinstance(user.screen, Dialog)
    assert user.app.inputs.stick == (0, 0)


def test_audibles_show_before_the_snap_and_the_last_one_is_run(user):
    game = user.practise("pro/slants")
    user.press(pygame.K_c, pygame.K_SPACE, pygame.K_c, pygame.K_RIGHT)
    wanted = user.screen.focus.current.play
    user.press(pygame.K_SPACE)
    assert game.clip.switches[-1].play is wanted
    user.press(pygame.K_SPACE)
    user.wait(0.3)
    assert {game.session.book.plays[number] for number in game.views.plays[0]} == {wanted}


def test_the_kick_meter_sets_the_length_and_the_aim(user):
    def punt(power_seconds, aim_seconds):
        game = user.practise("punt/punt", "punt-return/return")
        for seconds in (power_seconds, aim_seconds):
            user.wait(seconds)
            user.press(pygame.K_SPACE)
        user.until(lambda: game.clip.happened(Happening.PUNT))
        landing = game.views.ball_landing[0]
        game.leave()
        user.app.pop()
        return landing

    weak, strong = punt(0.05, 0.1), punt(0.85, 0.8)
    assert strong[0] > weak[0] + 10
    assert weak[1] < 0 < strong[1]


def test_a_coach_gets_slow_motion_and_switches_his_backs(user, start):
    game = start(steers=False, rules="standard")
    at_line(user, game, offense=0)
    user.press(pygame.K_SPACE)
    user.wait(2)
    assert game.time < 9
    assert Command.CONFIRM not in game.actions()
    user.press(pygame.K_1)
    if user.screen.focus.current.play is game.clip.plays[0]:
        user.press(pygame.K_RIGHT)
    wanted = user.screen.focus.current.play
    user.press(pygame.K_SPACE)
    user.until(lambda: game.is_whistled)
    row = game.session.rows[-1]
    assert row["switched_to"] == wanted.id
    assert row["switched_players"] in ("QB,RB,FB", "QB,RB")


def test_the_overlay_never_shows_the_opponents_call_during_a_play(user, start):
    game = start(steers=False, rules="standard")
    at_line(user, game, offense=0)
    user.press(pygame.K_i, pygame.K_SPACE)

    def changes_with_their_call():
        user.look()
        before, (own, theirs) = user.look(), game.clip.plays
        plays = game.session.book.plays
        game.clip.plays = (
            own,
            next(p for p in plays if p.lineup is theirs.lineup and p is not theirs),
        )
        return (user.look() != before).any()

    user.wait(0.5)
    assert not changes_with_their_call()
    user.until(lambda: game.is_whistled)
    assert changes_with_their_call()


def test_a_time_out_stops_the_clock_and_the_last_play_can_be_replayed(user, start):
    game = start(quarter_seconds=600)
    user.play_on(lambda: game.stop.phase == Phase.HUDDLE and Command.TIME_OUT in game.actions())
    clock, clip = game.stop.down.clock, game.clip
    user.press(pygame.K_r)
    user.wait(0.1)
    assert isinstance(user.screen, Viewer)
    assert user.screen.clip is clip
    user.press(pygame.K_ESCAPE, pygame.K_t)
    assert (game.stop.down.clock, game.stop.down.timeouts[0]) == (clock, 2)


def test_a_stall_does_not_make_the_game_race_ahead(user):
    game = user.practise("pro/post-go")
    user.press(pygame.K_SPACE)
    user.wait(0.3)
    before = game.time
    user.app.advance(30)
    user.wait(0.1)
    assert game.time - before <= 1.6


def test_a_failing_plug_in_is_benched_and_the_game_goes_on(user, start, tmp_path):
    plug_in = tmp_path / "fragile.py"
    plug_in.write_text(
        "import rushsim\n"
        "class Fragile(rushsim.Coach):\n"
        "    wake_at = [5]\n"
        "    def adjust(self, view):\n"
        "        return None if view.play_id < 2 else 1 / 0\n"
    )
    game = start(coaches=(HUMAN, str(plug_in)))
    user.play_on(lambda: isinstance(user.screen, Dialog))
    assert "ZeroDivisionError" in user.screen.text
    user.press(pygame.K_SPACE)
    user.play_on(lambda: len(game.session.rows) == 4)
    assert [row["play_id"] for row in game.session.rows] == [1, 2, 3, 4]


def test_a_held_arrow_runs_along_the_cards_and_stops_at_the_last(user, start):
    start()
    user.play_on(lambda: isinstance(user.screen, CardScreen) and len(user.screen.pages) > 2)
    visited = []
    for _ in range(6):
        user.post(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0, unicode="")
        user.wait()
        visited.append(user.screen.focus.index)
    assert visited == [1, 2, 3, 3, 3, 3]
