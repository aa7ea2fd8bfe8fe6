import pygame

from rushsim.coach.loading.prepared import recipes_of
from rushsim.window.game import levels, settings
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


def test_the_levels_come_in_order_before_the_installed_coaches():
    titles = list(levels.coach_titles().values())
    assert titles[:3] == ["Rookie", "Regular", "Veteran"]
    assert "svm-switch" in titles[len(levels.LADDER) :] and "baseline" not in titles


def test_every_level_is_a_stack_of_installed_coaches_that_a_save_gives_back():
    for name in (*levels.coach_titles(), *levels.coach_titles(in_season=True)):
        assert "+".join(recipe.name_without_outputs() for recipe in recipes_of(name)) == name
