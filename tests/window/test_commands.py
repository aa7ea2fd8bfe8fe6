"""`rushsim`, `play`, `watch` and `playbook draw`."""

import os
import subprocess
import sys

import pytest
from PIL import Image
from typer.testing import CliRunner

import rushsim
from rushsim.cli import app
from rushsim.window.app import App
from tests.window.driving import User

SMALL = ("--size", "320x180")


def run(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False).output


def without_display(*words):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-c", "from rushsim.cli import main; main()", *words]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere there is always a display")
def test_with_no_display_there_is_a_game_as_text_or_a_message():
    game, refusal = without_display(), without_display("play")
    assert (game.returncode, refusal.returncode) == (0, 1)
    assert "kicks off" in game.stdout
    assert "no display" in refusal.stderr
    assert "Traceback" not in refusal.stderr


@pytest.mark.parametrize(
    ("words", "screen", "human"),
    [
        ((), "MenuScreen", None),
        (("play",), "GameScreen", 0),
        (("play", "--home", "random", "--coach"), "GameScreen", 1),
        (("play", "--level", "Rookie", "--away", "human"), "GameScreen", 1),
        (("play", "--two-players"), "GameScreen", 0),
        (("watch", "--away", "random"), "WatchScreen", None),
        (("watch", "--play", "23/cover-1"), "Viewer", None),
    ],
)
def test_each_command_opens_its_screen(monkeypatch, words, screen, human):
    opened = []

    def look_and_close(window):
        User(window).wait()
        opened.append(window.screens[:2][-1])
        window.close()

    monkeypatch.setattr(App, "run", look_and_close)
    run(*words, *SMALL)
    assert type(opened[0]).__name__ == screen
    assert human is None or opened[0].team == human


def test_a_matchup_exports_as_a_gif_with_the_dice_of_sim_plays(tmp_path):
    file = tmp_path / "new" / "play.GIF"
    said = run(
        "watch",
        "--play",
        "pro/lead",
        "--against",
        "23/pinch",
        "--seed",
        3,
        "--export",
        file,
        *SMALL,
    )
    batch = rushsim.simulate_plays("pro/lead", "23/pinch", reps=1, seed=3, workers=1)
    (row,) = batch.plays.to_pylist()
    assert rushsim.reports.play_by_play.describe_play(row, batch.teams()) in said
    with Image.open(file) as gif:
        assert gif.size == (320, 180)
        assert gif.n_frames > row["ticks"]


def test_a_play_of_a_run_exports_as_it_does_from_the_seed(tmp_path):
    rushsim.simulate_games(seed=2, out=tmp_path / "run", workers=1)
    still = ("--play", 4, "--tick", 2, *SMALL, "--export")
    stored = run("watch", tmp_path / "run", *still, tmp_path / "a.png")
    fresh = run("watch", "--seed", 2, *still, tmp_path / "b.png")
    assert stored.partition(": ")[2].strip() in fresh
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.size == (320, 180)


def test_a_sheet_has_a_cell_for_each_play_and_traces_on_request(tmp_path):
    plain, traced = tmp_path / "plain.png", tmp_path / "traced.png"
    assert "2 plays" in run("playbook", "draw", "pro/lead,pro/slants", "--out", plain)
    run(
        "playbook",
        "draw",
        "pro/lead,pro/slants",
        "--out",
        traced,
        "--against",
        "23/pinch",
        "--reps",
        2,
    )
    with Image.open(plain) as first, Image.open(traced) as second:
        assert first.size == second.size
        assert first.width > 2 * first.height
        assert first.tobytes() != second.tobytes()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("watch --export x.jpg", r"must end in \.png or \.gif"),
        ("watch --play pro/slant --export x.png", "pro/slants"),
        ("watch --play pro/lead --tick 999 --export x.png", "no tick 999"),
        ("watch --play 9999 --minutes 1 --export x.png", "no play 9999"),
        ("watch --against 23/pinch", "goes with --play"),
        ("watch no-such-folder", "not a run folder"),
        ("watch --size 9x9", "WIDTHxHEIGHT"),
        ("play --home random --away baseline", "rushsim watch"),
        ("play --two-players --away random", "goes with no"),
        ("play --away nobody-at-all", "nobody-at-all"),
        ("play no-such-folder", "not a game that can be continued"),
        ("playbook draw pro --against pro/lead --out x.png", "on offense"),
    ],
)
def test_mistakes_are_explained(monkeypatch, tmp_path, words, message):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(rushsim.RushsimError, match=message):
        run(*words.split())
