import json

import numpy as np
import pygame
import pytest

from rushsim.playbook import load_team
from rushsim.render import style
from rushsim.window.options import FILE, WindowOptions
from rushsim.window.places import user_dir
from rushsim.window.ui.keys import PAIR, Command, keymap, rebind
from tests.window.driving import at_the_menu

# Machado, Oliveira and Fernandes, "A Physiologically-based Model for Simulation of Color Vision
# Deficiency": what is seen with no red, green or blue cones.
BLINDNESS = (
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
)


def test_a_changed_key_and_the_volume_last_and_the_bar_names_the_key(user):
    user.choose("Options")
    user.press(pygame.K_LEFT)
    user.choose("Keys")
    user.choose("Juke, tackle, swat")
    user.press(pygame.K_n)
    user.app.close()

    user = at_the_menu()
    assert user.app.options.volume == 90
    game = user.practise("pro/sweep-right", side=1)
    user.press(pygame.K_SPACE)
    assert ("N", "Tackle") in [hint[:2] for hint in game.hints()]
    user.app.close()


@pytest.mark.parametrize("layouts", [("alone",), PAIR])
def test_no_changes_leave_a_command_without_a_key_or_two_with_the_same(user, layouts):
    dice, changes = np.random.default_rng(0), {}
    named = [
        (each, c) for each in layouts for c in Command if c.value.title and keymap(each, {})[c]
    ]
    pool = [key for each, command in named for key in keymap(each, {})[command]]
    for _ in range(60):
        (layout, command), key = named[dice.integers(len(named))], int(dice.choice(pool))
        rebind(changes, layout, command, key)
        maps = {each: keymap(each, changes) for each in layouts}
        keys = [maps[each][other] for each, other in named]
        assert maps[layout][command][0] == key and all(keys)
        assert len({key for own in keys for key in own}) == sum(len(set(own)) for own in keys)


@pytest.mark.parametrize("content", ['{"version": 2, "volume": 10}', '{"volume": ', ""])
def test_options_that_cannot_be_read_are_left_alone(content):
    user_dir().mkdir()
    (user_dir() / FILE).write_text(content)
    user = at_the_menu()
    assert user.app.options == WindowOptions()
    user.choose("Options")
    user.press(pygame.K_LEFT)
    assert user.app.options.volume == 90 and (user_dir() / FILE).read_text() == content
    user.app.close()


def test_safe_colors_stay_apart_for_every_kind_of_color_blindness(user):
    before = user.look()
    user.choose("Options")
    user.choose("Colors")
    user.press(pygame.K_ESCAPE)
    assert json.loads((user_dir() / FILE).read_text())["color_blind"]
    assert (user.look() != before).mean() > 0.4
    teams = [load_team("harbor")] * 2
    linear = (np.array([style.team_color(teams, team) for team in (0, 1)]) / 255) ** 2.2
    for matrix in BLINDNESS:
        home, away = (linear @ np.transpose(matrix)).clip(0) @ (0.2126, 0.7152, 0.0722)
        assert (away + 0.05) / (home + 0.05) > 2.5


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_options_as_notepad_saves_them_are_read(encoding):
    user_dir().mkdir()
    (user_dir() / FILE).write_text('{\r\n "volume": 40\r\n}', encoding=encoding)
    assert WindowOptions.read().volume == 40
