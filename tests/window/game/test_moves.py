"""Taps, moves and aimed passes, from the key to the order that the engine gets."""

import numpy as np
import pygame
import pytest

from rushsim.engine.model.codes import Happening, Move, Pose
from rushsim.sim.starts import Situation
from rushsim.window.game.calling import CardScreen
from rushsim.window.game.kick_meter import PERFECT
from rushsim.window.game.session import Session


@pytest.fixture
def given(monkeypatch):
    """Every order record that a human's tick has carried."""
    records, advance = [], Session.advance

    def noting(session, *orders):
        records.extend(each.records[0].copy() for each in orders)
        return advance(session, *orders)

    monkeypatch.setattr(Session, "advance", noting)
    return records


def in_the_pocket(user, play="pro/post-go"):
    game = user.practise(play)
    user.press(pygame.K_SPACE)
    user.wait(0.9)
    return game


def throw_of(given):
    (order,) = [each for each in given if each["throw"] >= 0]
    return order


@pytest.mark.parametrize("phase", range(6))
def test_taps_between_two_ticks_all_steer(user, given, phase):
    in_the_pocket(user)
    user.wait(phase / 60, frame=1 / 60)
    user.press(pygame.K_DOWN, pygame.K_UP)
    user.wait(0.4)
    assert [each["steer_y"][0] for each in given if each["steer"][0]] == [1, -1, -1]


def test_a_receivers_key_that_comes_before_the_ball_does_is_kept(user):
    game = user.practise("split/quick-outs")
    user.press(pygame.K_SPACE)
    assert not game.controller.is_passing
    user.press(pygame.K_1)
    user.until(lambda: game.clip.happened(Happening.PASS_FORWARD), 2)


def test_a_tap_is_a_flat_pass_and_a_hold_is_a_lob_that_a_fresh_push_leads(user, given):
    game = in_the_pocket(user)
    user.hold(pygame.K_LEFT)  # dropping back, which is no lead
    user.wait(0.4)
    user.press(pygame.K_1)
    user.wait(0.15)
    assert [throw_of(given)[name] for name in ("loft", "lead_x", "lead_y")] == [0, 0, 0]
    user.hold()
    game.leave()
    given.clear()

    in_the_pocket(user)
    user.hold(pygame.K_1, pygame.K_DOWN)
    user.wait(0.3)
    assert "Lead him" in user.see().offers
    user.wait(0.4)
    assert [throw_of(given)[name] for name in ("loft", "lead_x", "lead_y")] == [1, 0, 2]


def test_the_mouse_drags_a_lead(user, given):
    game = in_the_pocket(user)
    user.look()
    x, y = game.renderer.placer.players[game.controller.receivers[0]].center
    user.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_LEFT)
    user.post(pygame.MOUSEMOTION, pos=(x + 60, y), rel=(60, 0), buttons=(1, 0, 0))
    user.wait(0.1)
    user.post(pygame.MOUSEBUTTONUP, pos=(x + 60, y), button=pygame.BUTTON_LEFT)
    user.wait(0.2)
    assert (throw_of(given)["lead_x"], throw_of(given)["loft"]) == (1, 0)


def test_only_a_fresh_push_steers_the_receiver_and_the_bar_says_what_the_stick_does(user, given):
    game = user.practise("split/verticals")
    user.press(pygame.K_SPACE)
    assert "Run" not in user.see().offers  # the snap is in the air
    user.hold(pygame.K_LEFT)
    user.wait(1.8)
    receiver = game.controller.receivers[0]
    user.press(pygame.K_1)
    user.until(lambda: user.see().own == receiver, 1)
    user.wait(0.2)
    assert not any(each["steer"][receiver] for each in given)
    assert "Go for the ball" in user.see().offers and "Run" not in user.see().offers
    user.hold(pygame.K_UP)
    user.wait(0.15)
    assert given[-1]["steer_y"][receiver] == -1


@pytest.mark.parametrize(
    ("keys", "move", "side"),
    [
        ((pygame.K_UP, pygame.K_z), Move.JUKE, -1),
        ((pygame.K_z, pygame.K_DOWN), Move.JUKE, 1),
        ((pygame.K_z,), Move.JUKE, 0),
        ((pygame.K_c,), Move.STIFF_ARM, 0),
    ],
)
def test_the_carriers_moves(user, given, keys, move, side):
    game = user.practise("pro/sweep-right")
    user.press(pygame.K_SPACE)
    user.until(lambda: "Juke" in user.see().offers, 3)
    slot = game.controller.slot
    user.press(*keys)
    user.wait(0.3)
    assert [(o["move"][slot], o["juke_side"][slot]) for o in given if o["move"][slot]] == [
        (move, side)
    ]
    assert {Pose.JUKING, Pose.STIFF_ARMING} & set(game.clip.frames["pose"][:, slot])
    user.look()


def test_one_button_lunges_at_a_runner_and_swats_at_a_pass(user, given):
    user.practise("pro/curls", side=1)
    user.press(pygame.K_SPACE)
    user.wait(0.3)
    user.pad(pygame.CONTROLLER_BUTTON_X)
    user.until(lambda: "Swat" in user.see().offers, 8)
    user.post(pygame.MOUSEBUTTONDOWN, pos=(9, 99), button=pygame.BUTTON_RIGHT)
    user.wait(0.2)
    assert [max(each["move"]) for each in given if each["move"].any()] == [Move.TACKLE, Move.SWAT]


def test_needles_anywhere_in_the_marks_make_a_kick_of_the_length_shown(user):
    game = user.practise(
        "field-goal/kick", "field-goal-block/rush", situation=Situation(yardline=72)
    )
    for inset in (0.01, 0.06, 0.11):
        length = game.meter.length
        for k, (low, _) in enumerate(PERFECT):
            while game.meter.needles[k] < low + inset:
                user.wait(0.01, frame=0.01)
            user.press(pygame.K_SPACE)
        user.until(lambda: game.is_whistled)
        row = game.session.rows[-1]
        assert (row["ending"], f"{row['kick_distance']} yards") == ("kick_good", length)
        user.until(lambda: game.meter)


def test_a_key_held_since_the_last_play_does_not_slide_over_the_cards(user, start):
    game = start()
    user.play_on(lambda: len(game.session.rows) == 1 and game.is_whistled)
    user.hold(pygame.K_RIGHT)
    user.until(lambda: isinstance(user.screen, CardScreen), 20)
    for _ in range(5):
        user.post(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0, unicode="")
    user.wait()
    assert user.screen.focus.index == 0
    user.hold()
    user.hold(pygame.K_RIGHT)
    user.post(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0, unicode="")
    user.wait()
    assert user.screen.focus.index == 2


def test_his_own_man_stays_on_the_screen_however_far_he_runs_from_the_ball(user):
    game = user.practise("pro/post-go", side=1)
    gaps = []
    for _ in range(3):  # a play may end before he is far away
        user.hold()
        user.until(lambda: game.controller)
        user.press(pygame.K_SPACE)
        user.hold(pygame.K_DOWN, pygame.K_LEFT)
        while game.controller:
            user.app.draw()
            sight = user.see()
            assert user.app.surface.get_rect().contains(game.renderer.placer.players[sight.own])
            gaps.append(np.hypot(*(sight.places[sight.own] - sight.ball[:2])))
            user.wait(0.1)
    assert max(gaps) > 20


def test_keys_and_panels_keep_off_the_players(user):
    game = user.practise("trips/stick", "dime/quarters", playbook="modern")
    user.press(pygame.K_i, pygame.K_SPACE)
    for _ in range(12):
        user.app.draw()
        placer = game.renderer.placer
        assert len(placer.placed) == 5
        for rect in placer.placed:
            assert (
                sum(part.w * part.h for part in map(rect.clip, placer.players))
                < rect.w * rect.h / 10
            )
        user.wait(0.1)
