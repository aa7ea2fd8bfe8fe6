import pytest

from rushsim.render import style
from tests.window.driving import at_the_menu


@pytest.fixture(autouse=True)
def offscreen(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("RUSHSIM_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture
def user():
    """At the menu."""
    user = at_the_menu()
    yield user
    user.app.close()
    style.vision.is_color_blind = False


@pytest.fixture
def start(user):
    """Start a short game with the shipped playbook, and return its screen."""
    return lambda **given: user.start(
        **{"quarter_seconds": 60, "seed": 1, "playbook": None} | given
    )
