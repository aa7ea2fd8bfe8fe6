"""Watch, Replays and watching in Practice."""

import numpy as np
import pygame
import pytest

import rushsim
from rushsim.window.game.saves import saved_games
from rushsim.window.replay.clips import RunClips
from rushsim.window.replay.replays import open_replay
from rushsim.window.replay.viewer import Viewer
from rushsim.window.ui.dialogs import Dialog

TALKER = """
import rushsim
class Talker(rushsim.Coach):
    wake_at, sides = [3], "offense"
    def adjust(self, view):
        if view.formation == "pro":
            belief = {"23/cover-1": 0.75, "23/cover-3": 0.25}
            return [rushsim.Switch("pro/draw", "backs"), rushsim.Note("<b>%{x}", belief=belief)]
"""


def test_a_watched_game_has_the_plays_of_a_headless_one(user, start):
    watch = start(
        coaches=("random", "baseline"), seed=5, quarter_seconds=None, rules="short-quarters"
    )
    user.wait(3)
    user.press(pygame.K_e, pygame.K_q, pygame.K_f)
    assert user.is_at_the_end
    user.look()
    user.choose("Box score")
    headless = rushsim.simulate_games(
        "random", "baseline", seed=5, rules="short-quarters", workers=1
    )
    assert watch.session.rows == headless.plays.select(list(watch.session.rows[0])).to_pylist()
    for _ in range(3):
        before = user.look()
        user.press(pygame.K_e)
        assert (user.look() != before).any()


def test_pause_step_speed_and_scrub(user, start):
    watch = start(coaches=("baseline", "baseline"))
    user.wait(2)
    user.press(pygame.K_SPACE, pygame.K_RIGHT)
    tick = watch.time
    user.wait(1)
    user.press(pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT)
    assert watch.time == tick + 1
    user.click((320, 333))
    assert watch.time == pytest.approx(watch.clip.last_tick / 2, rel=0.1)
    user.press(*[pygame.K_DOWN] * 5)
    assert watch.speed == 0.25
    user.press(*[pygame.K_UP] * 9, pygame.K_SPACE)
    assert watch.speed == 16
    user.until(lambda: user.is_at_the_end, 40)


def test_a_stored_play_shows_what_was_shown_live(user, start, tmp_path):
    (tmp_path / "talker.py").write_text(TALKER)
    watch = start(coaches=(str(tmp_path / "talker.py"),) * 2, quarter_seconds=120)
    user.press(pygame.K_f)
    stored = RunClips(rushsim.open_run(saved_games()[0]))
    assert any(clip.switches for clip in watch.clips)
    for live, read in zip(watch.clips, stored, strict=True):
        assert read.down[:7] == live.down[:7]
        assert read.down.score == live.down.score
        assert (read.text, read.shirts, read.switches) == (live.text, live.shirts, live.switches)
        assert [event[:3] for event in read.events] == [event[:3] for event in live.events]
        for part in ("text", "belief"):
            said = [
                [(n.tick, n.side, getattr(n, part)) for n in c.notes if getattr(n, part)]
                for c in (read, live)
            ]
            assert said[0] == said[1]
        np.testing.assert_allclose(read.frames["x"], live.frames["x"], atol=1e-3)


def test_any_run_folder_opens_and_untracked_plays_are_simulated_again(user, tmp_path):
    run = rushsim.simulate_plays("pro/slants", "23/*", reps=1, out=tmp_path / "run", workers=1)
    user.choose("Replays")
    user.look()
    user.post(pygame.TEXTINPUT, text=str(tmp_path / "run"))
    user.press(pygame.K_RETURN, pygame.K_DOWN, pygame.K_DOWN)
    user.look()
    user.press(pygame.K_RETURN)
    user.wait(0.1)
    assert isinstance(user.screen, Viewer)
    assert user.screen.clip.plays[1].id == run.plays["defense_play"][2].as_py()
    assert user.screen.clip.last_tick == run.plays["ticks"][2].as_py()


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("run.json", "damaged"),
        ("plays", "damaged"),
        ("tracking", "damaged"),
        (None, "engine has changed"),
    ],
)
def test_a_replay_that_cannot_be_shown_says_why(user, tmp_path, file, words):
    folder = tmp_path / "run"
    rushsim.simulate_plays(
        "pro/slants", "23/cover-1", reps=1, out=folder, tracking=bool(file), workers=1
    )
    if file:
        next((folder / file).glob("*"), folder / file).write_text("nonsense")
    else:
        manifest = folder / "run.json"
        manifest.write_text(
            manifest.read_text().replace('"engine_version": "', '"engine_version": "x')
        )
    open_replay(user.app, folder)
    user.wait()
    if not isinstance(user.screen, Dialog):
        user.press(pygame.K_RETURN)
        user.wait(0.1)
    assert words in user.screen.text


def test_practice_picks_any_two_plays_and_repeats_them(user):
    user.choose("Practice")
    practice = user.screen
    user.press(pygame.K_UP, pygame.K_UP, pygame.K_SPACE, pygame.K_e, pygame.K_RIGHT)
    defense = user.screen.focus.current.play
    user.press(pygame.K_SPACE)
    user.choose("You")  # its middle is the left arrow's half, and the list wraps round to Watch
    assert practice.role is None
    user.choose("Start")
    user.wait(0.1)
    first = user.screen.clip
    user.until(lambda: user.screen.clip is not first)
    assert user.screen.clip.plays == first.plays == (practice.plays[0], defense)
    assert not np.array_equal(user.screen.clip.frames["x"][5], first.frames["x"][5])


def test_a_play_of_a_watched_game_is_played_again_with_a_change(user, start):
    start(coaches=("random", "baseline"))
    user.press(pygame.K_f)
    open_replay(user.app, saved_games()[0])
    user.wait()
    rows = user.screen.clips.plays.to_pylist()
    index = next(k for k, row in enumerate(rows) if k > 3 and row["play_type"] == "pass")
    user.press(*[pygame.K_DOWN] * index, pygame.K_c)
    screen = user.screen
    user.choose("Other dice")  # its middle steps back, to the fewest
    user.choose("Play it again")
    assert screen.answer.same_dice.plays["ticks"].to_pylist() == [rows[index]["ticks"]]
    user.choose("Change a player")
    user.choose("His")
    user.choose("Play it again")
    user.look()
    assert screen.answer.other_dice.settings["stances"] and len(screen.answer.lines) == 4
    user.choose("Watch these")
    user.wait(0.1)
    assert user.screen.clip.down.down == rows[index]["down"] and len(user.screen.clips) == 20


def test_what_if_says_why_a_persons_game_cannot_be_played_again(user, start):
    game = start()
    user.play_on(lambda: game.session.rows)
    open_replay(user.app, saved_games()[0])
    user.wait()
    user.press(pygame.K_RETURN)
    user.wait(0.1)
    user.press(pygame.K_c)
    assert "a person played" in user.screen.text
