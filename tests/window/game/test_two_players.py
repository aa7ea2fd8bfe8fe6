import pygame
import pytest

from rushsim.engine.model.codes import PlayType
from rushsim.window.game.calling import CARD_KEYS, HiddenCardScreen
from rushsim.window.game.settings import HUMAN
from rushsim.window.ui.keys import Command

BOTH = {"coaches": (HUMAN, HUMAN), "rules": "no-kicks", "quarter_seconds": 300}


def pick(user, is_wanted=lambda play: True):
    """Turn the pages until one has such a play, and press its key."""
    cards = user.screen
    while not (
        found := [k for k, play in enumerate(cards.pages[cards.page][1]) if is_wanted(play)]
    ):
        user.press(cards.controls.keys[Command.NEXT][0])
    user.press(cards.controls.keys[CARD_KEYS[found[-1]]][0])
    user.wait(0.05)
    return cards.pages[cards.page][1][found[-1]]


def test_each_calls_with_his_own_keys_and_steers_his_own_man(user, start):
    game = start(**BOTH)
    offense = game.stop.down.offense
    cards = user.screen
    assert isinstance(cards, HiddenCardScreen) and cards.controls is user.app.inputs.pair[offense]
    user.press(
        user.app.inputs.pair[1 - offense].keys[Command.UP][0], pygame.K_SPACE, pygame.K_RETURN
    )
    assert user.screen is cards
    calls = pick(user, lambda play: play.id == "pro/post-go"), pick(user)
    assert game.clip.plays == calls

    user.press(pygame.K_SPACE, pygame.K_RETURN)
    user.wait(1)
    assert not game.is_snapped  # the defense has time to pick its man
    user.until(lambda: game.time > 4, 3)
    men = [seat.controller.player for seat in game.seats]
    before = user.see().places[men, 1]
    user.hold(pygame.K_w, pygame.K_DOWN)
    user.wait(0.8)
    first, second = user.see().places[men, 1] - before
    assert first < -1 and second > 1


def test_a_run_and_a_pass_look_the_same_until_the_snap(user, start):
    pictures = []
    for wanted, kind in (("pro/lead", PlayType.RUN), ("pro/slants", PlayType.PASS)):
        game = start(**BOTH)
        assert pick(user, lambda play: play.id == wanted).kind == kind  # noqa: B023
        pictures.append(user.look())
        pick(user, lambda play: play.id == "23/cover-3")
        user.press(pygame.K_i)
        pictures.append(user.look())
        game.leave()
    assert (pictures[0] == pictures[2]).all() and (pictures[1] == pictures[3]).all()


@pytest.mark.parametrize(("pads", "owners"), [([7], [1]), ([7, 3], [0, 1])])
def test_a_lone_gamepad_is_the_second_players(user, pads, owners):
    inputs = user.app.inputs
    for _ in ("to be known", "to be told apart"):
        heard = []
        for pad in pads:
            inputs.read(pygame.Event(pygame.CONTROLLERBUTTONUP, button=0, instance_id=pad))
            inputs.read(pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=0, instance_id=pad))
            heard += [k for k, player in enumerate(inputs.pair) if player.pressed]
    assert heard == owners


def test_a_two_player_game_goes_on_as_one(user, start):
    game = start(**BOTH)
    user.play_on(lambda: len(game.session.rows) == 2)
    game.leave()
    user.choose("Continue")
    assert isinstance(user.screen, HiddenCardScreen)
    assert user.app.screens[1].session.humans == (0, 1)
