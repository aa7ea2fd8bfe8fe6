import pygame

from rushsim.window.game import settings
from rushsim.window.replay.watch import WatchScreen


def test_a_gamepad_alone_sets_up_a_game(user):
    down, up, right, a = (
        getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        for name in ("DPAD_DOWN", "DPAD_UP", "DPAD_RIGHT", "A")
    )
    user.pad(down, down, down, a, up, right)
    assert user.screen.settings.quarter_seconds > 60 * settings.QUARTER_MINUTES
    user.pad(down, a)
    assert isinstance(user.screen, WatchScreen)


def test_the_ladder_comes_in_order_before_other_plug_ins(monkeypatch):
    installed = dict.fromkeys(["aardvark", "baseline", "champion", "random"])
    monkeypatch.setattr(settings, "installed_coaches", lambda: installed)
    assert settings.coach_names() == ["random", "baseline", "champion", "aardvark"]
