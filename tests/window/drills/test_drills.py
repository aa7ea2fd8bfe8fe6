import pygame

from rushsim.window.drills.catalog import DRILLS, BestScores, scores_file
from rushsim.window.stored import read_stored, write_stored
from rushsim.window.ui.dialogs import Dialog


def play(user, title, skilled=True):
    user.choose(title)
    user.wait(0.05)
    game = user.screen
    user.look()
    user.play_on(lambda: isinstance(user.screen, Dialog), skilled)
    user.press(pygame.K_ESCAPE)
    return game


def test_every_drill_can_be_played_to_its_end_and_keeps_its_score(user):
    user.choose("Drills")
    games = {name: play(user, drill.title) for name, drill in DRILLS.items()}
    assert all(len(game.points) == 5 for game in games.values())
    totals = {name: sum(game.points) for name, game in games.items()}
    assert read_stored(BestScores, scores_file()).best == totals
    assert totals["kicks"] == sum(row["kick_distance"] for row in games["kicks"].session.rows)
    assert f"Best: {totals['kicks']}" == user.screen.focus.current.detail


def test_a_worse_score_leaves_the_best(user):
    write_stored(BestScores(best={"kicks": 999}), scores_file())
    user.choose("Drills")
    play(user, DRILLS["kicks"].title)
    assert read_stored(BestScores, scores_file()).best == {"kicks": 999}


def test_lessons_name_the_buttons_of_the_device_in_use(user):
    assert "with Z" in DRILLS["moves"].lesson_for(user.app.inputs)
    user.pad(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    assert "with X" in DRILLS["moves"].lesson_for(user.app.inputs)
