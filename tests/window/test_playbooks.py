"""Which plays each team has."""

import pygame
import pytest

from rushsim.playbook import load_playbook
from rushsim.window.game.saves import saved_games
from rushsim.window.game.settings import HUMAN, Settings
from rushsim.window.menus.launch import continue_game
from rushsim.window.places import user_playbook_dir
from rushsim.window.playbooks import usual_place


def save(name, content=None):
    file = user_playbook_dir() / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content or load_playbook().source_of("pro/slants").content)


def has(playbooks, play):
    return [play in playbook.plays for playbook in playbooks]


def test_a_new_game_is_arcade_with_the_modern_book(user):
    user.press(pygame.K_SPACE, pygame.K_SPACE)
    book = user.app.screens[1].session.book
    assert (book.rules.name, has(book.playbooks, "gun/mesh")) == ("arcade", [True, True])


def test_his_own_plays_join_the_modern_ones_and_are_his_alone_unless_he_shares():
    save("offense/pro/mine.yaml")
    for coaches, shares, owners in (
        ((HUMAN, "random"), False, [True, False]),
        (("random", HUMAN), False, [False, True]),
        ((HUMAN, "random"), True, [True, True]),
        ((HUMAN, HUMAN), False, [True, True]),
    ):
        playbooks = Settings(coaches, playbook=usual_place(), shares_plays=shares).playbooks()
        assert (has(playbooks, "pro/mine"), has(playbooks, "gun/mesh")) == (owners, [True, True])


@pytest.mark.parametrize("name", ["playbook.yaml", "formations/gun.yaml"])
def test_a_book_that_names_its_base_or_does_not_fit_modern_stays_as_it_is(name):
    save("offense/pro/mine.yaml")
    power = load_playbook().source_at(load_playbook().formations["power"].source).content
    save(name, b"extends: shipped" if name == "playbook.yaml" else power)
    playbooks = Settings(playbook=usual_place()).playbooks()
    assert (has(playbooks, "pro/mine"), has(playbooks, "gun/mesh")) == ([True, False], [False] * 2)


@pytest.mark.parametrize("playbook", [None, "modern"])
def test_a_continued_game_gains_the_plays_saved_since(user, start, playbook):
    game = start(playbook=playbook)
    user.play_on(lambda: game.session.rows)
    for play in ("mine", "newer"):
        user.app.screens[1].leave()
        save(f"offense/pro/{play}.yaml")
        continue_game(user.app, saved_games()[0])
        user.wait()
        playbooks = user.app.screens[1].session.book.playbooks
        assert has(playbooks, f"pro/{play}") == has(playbooks, "pro/mine") == [True, False]
        assert has(playbooks, "gun/mesh") == [bool(playbook)] * 2

    user.app.screens[1].leave()
    save("offense/pro/broken.yaml", b"players: [")
    continue_game(user.app, saved_games()[0])
    user.wait()
    assert has(user.app.screens[1].session.book.playbooks, "pro/newer") == [True, False]


@pytest.mark.parametrize("is_in_use", [False, True])
def test_the_editor_has_the_plays_of_a_new_game_unless_the_folder_is_in_use(user, is_in_use):
    if is_in_use:
        save("offense/pro/mine.yaml")
    user.choose("Play editor")
    assert has([user.screen.playbook], "gun/mesh") == [not is_in_use]
    assert (usual_place() == "modern") != is_in_use
