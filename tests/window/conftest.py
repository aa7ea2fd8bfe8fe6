import pygame
import pytest

from rushsim.window.app import App
from rushsim.window.game.settings import Settings
from rushsim.window.menus.launch import start_game
from rushsim.window.menus.menu import MenuScreen
from tests.window.driving import User


@pytest.fixture(autouse=True)
def offscreen(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("RUSHSIM_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture
def user():
    """At the menu."""
    app = App(size=(640, 360))
    pygame.event.clear()
    app.push(MenuScreen(app))
    user = User(app)
    user.wait()
    yield user
    app.close()


@pytest.fixture
def start(user):
    """Start a short game, and return its screen."""

    def start(**settings):
        start_game(user.app, Settings(**{"quarter_seconds": 60, "seed": 1} | settings))
        user.wait()
        return user.app.screens[1]

    return start
