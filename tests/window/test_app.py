"""The shell, the menu and the set-up screen."""

import threading

import pygame
import pytest

from rushsim.errors import RushsimError
from rushsim.playbook import load_playbook
from rushsim.window.places import user_playbook_dir
from rushsim.window.ui.dialogs import Dialog, Waiting


@pytest.mark.parametrize("size", [(1024, 600), (900, 1000), (2200, 700)])
def test_controls_stay_on_the_window_and_apart_at_any_shape(user, size):
    pygame.display.set_mode(size)
    user.wait()
    for label in ("", "Play", "Watch", "Practice", "Replays", "Two players", "Drills", "Options"):
        if label:
            user.choose(label)
        rects = [control.rect for control in user.screen.focus.controls]
        assert all(pygame.Rect((0, 0), size).contains(rect) for rect in rects)
        assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)
        if label:
            user.press(pygame.K_ESCAPE)


def test_the_window_draws_progress_while_a_task_runs_and_back_cancels_it(user):
    reported, go_on, results = threading.Event(), threading.Event(), []

    def work(report):
        report("Training", 0.5)
        reported.set()
        go_on.wait(5)
        report("Training", 1.0)
        results.append("went on")

    before = user.look()
    user.app.wait_for("Wait", work, results.append)
    reported.wait(5)
    user.app.frame(0.02)
    assert isinstance(user.screen, Waiting)
    assert (user.screen.task.label, user.screen.task.share) == ("Training", 0.5)
    assert (user.look() != before).any()
    user.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
    user.app.frame(0.02)
    go_on.set()
    user.wait()
    assert not results
    assert len(user.app.screens) == 1


def test_a_failed_task_is_a_plain_message(user):
    def work(report):
        raise RushsimError("pygame-gui.OK <b>\0" + "long " * 5000)

    user.app.wait_for("Wait", work, print)
    user.wait()
    assert isinstance(user.screen, Dialog)
    assert user.screen.text.startswith("pygame-gui.OK <b>")
    assert user.look().any()


def test_the_users_own_plays_can_be_called(user):
    file = user_playbook_dir() / "offense/pro/mine.yaml"
    file.parent.mkdir(parents=True)
    file.write_bytes(load_playbook().source_of("pro/slants").content)
    user.press(pygame.K_RETURN, pygame.K_RETURN)
    assert "pro/mine" in user.app.screens[1].session.book.ids
