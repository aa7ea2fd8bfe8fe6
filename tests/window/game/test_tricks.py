"""Motion, a second passer and the choice of a playbook."""

import pygame
import pytest

import rushsim
from rushsim.engine.model.codes import Happening
from rushsim.playbook import shipped_playbooks
from rushsim.render import export_clip
from rushsim.render.motion import Moment
from rushsim.window.replay.clips import RunClips
from rushsim.window.replay.viewer import Viewer
from tests.scene import CALLS, halfback_pass, in_motion, staged


def drill(user, sides):
    return user.practise(*CALLS, playbook=staged(*sides))


def test_motion_runs_up_to_the_snap_and_waits_there(user):
    game = drill(user, in_motion())
    assert game.time < -15
    before = user.look()
    user.wait(1 - game.time / 10)
    assert (game.time, game.clip.last_tick) == (0, 0) and (user.look() != before).any()
    assert Moment(game.clip, 0).bodies()[1].pose in ("run", "jog")


def test_an_early_press_snaps_it_as_the_motion_ends(user):
    game = drill(user, in_motion())
    user.press(pygame.K_SPACE)
    user.wait(0.5)
    assert game.time < 0 and game.clip.last_tick == 0
    user.wait(-game.time / 10)
    user.until(lambda: game.clip.happened(Happening.HANDOFF), 3)


def test_the_keys_throw_for_whoever_has_the_ball(user):
    game = drill(user, halfback_pass())
    user.press(pygame.K_SPACE)
    controller = game.controller
    user.until(lambda: controller.passer == 1, 5)
    user.press(pygame.K_1)  # his own key
    user.wait(3)
    assert 2 in controller.open_receivers and not game.clip.happened(Happening.PASS_FORWARD)
    user.press(pygame.K_2)
    user.until(lambda: game.clip.happened(Happening.PASS_FORWARD), 3)
    assert game.clip.happened(Happening.PASS_FORWARD)[2:] == (1, 2)


def test_a_replay_and_its_pictures_begin_with_the_motion(user, tmp_path):
    run = rushsim.simulate_plays(*CALLS, 1, playbook=staged(*in_motion()), out=tmp_path / "run")
    clip = RunClips(rushsim.open_run(run.path))[0]
    assert Moment(clip, clip.first_tick).y[1] == pytest.approx(15, abs=0.6)
    user.app.push(viewer := Viewer(user.app, [clip]))
    user.wait()
    user.press(pygame.K_RIGHT)
    assert viewer.time == clip.first_tick + 1
    export_clip(clip, tmp_path / "early.png", (320, 180), tick=clip.first_tick)
    with pytest.raises(rushsim.RushsimError, match=f"ticks {clip.first_tick} to"):
        export_clip(clip, tmp_path / "earlier.png", tick=clip.first_tick - 1)


@pytest.mark.parametrize("mode", ["Play", "Practice"])
def test_a_built_in_playbook_can_be_chosen(user, mode):
    user.choose(mode)
    user.choose("Playbook")
    for _ in shipped_playbooks():
        if user.screen.focus.current.value != "disguises":
            user.press(pygame.K_RIGHT)
    screen = user.screen
    book = screen.playbook if mode == "Practice" else screen.settings.book().playbooks[0]
    assert book.name == "disguises"
