import json
import shutil

import pandas as pd
import pygame
import pytest

import rushsim
from rushsim.window.game.calling import CardScreen
from rushsim.window.game.levels import LADDER
from rushsim.window.game.saves import FILE, read_save, saved_games
from rushsim.window.game.screen import GameScreen
from rushsim.window.menus.launch import continue_game
from rushsim.window.ui.dialogs import Dialog
from tests.stored.test_version_1 import STORED


def is_final(user):
    return lambda: user.is_at_the_end


@pytest.fixture
def left(user, start):
    """The folder of a game that was left after three plays."""
    game = start(steers=False)
    user.play_on(lambda: len(game.session.rows) == 3 and isinstance(user.screen, CardScreen))
    user.press(pygame.K_ESCAPE)
    user.choose("Save and leave")
    return saved_games()[0]


def edit(path, change):
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps(data))


def test_a_game_goes_on_as_if_never_left_even_under_another_engine(user, start, left):
    edit(left / "run.json", lambda run: run.update(engine_version="older"))
    user.choose("Continue")
    user.play_on(is_final(user))
    user.press(pygame.K_ESCAPE)
    assert "Continue" not in [control.label for control in user.screen.focus.controls]
    left.rename(left := left.with_name("first"))

    whole = start(steers=False)
    user.play_on(is_final(user))
    run = rushsim.open_run(left)
    assert run.plays.to_pylist() == whole.session.rows
    assert (
        run.games["home_score"][0].as_py(),
        run.games["away_score"][0].as_py(),
    ) == whole.stop.down.score
    assert len(run.tracking) == 17 * sum(row["ticks"] + 1 for row in whole.session.rows)
    assert read_save(left).is_over


def test_a_level_goes_on_with_its_whole_stack_and_no_question(user, start):
    rookie = LADDER[0].coach
    game = start(coaches=("human", rookie), steers=False)
    user.play_on(lambda: len(game.session.rows) == 3 and isinstance(user.screen, CardScreen))
    user.press(pygame.K_ESCAPE)
    user.choose("Save and leave")
    user.choose("Continue")
    game = user.app.screens[1]
    assert [recipe.name for recipe in game.session._coaches[1].recipes] == rookie.split("+")
    user.play_on(lambda: len(game.session.rows) == 4)
    assert read_save(saved_games()[0]).settings.coaches == ("human", rookie)


def test_a_play_written_just_before_a_crash_is_played_again(user, left):
    edit(left / FILE, lambda save: save.update(plays=2))
    user.choose("Continue")
    game = user.app.screens[1]
    user.play_on(lambda: len(game.session.rows) == 4)
    assert rushsim.open_run(left).plays["play_id"].to_pylist() == [1, 2, 3, 4]


@pytest.mark.parametrize(
    "damage",
    [
        lambda save: save.update(version=3),
        lambda save: save["standing"].update(offense=7),
        lambda save: save.pop("settings"),
    ],
)
def test_a_damaged_save_is_named_and_the_menu_still_opens(user, left, damage):
    edit(left / FILE, damage)
    with pytest.raises(rushsim.RushsimError, match="damaged or from a newer"):
        continue_game(user.app, left)
    user.app.relayout()
    assert user.screen.focus.controls[0].label == "Play"


def test_a_saved_game_runs_no_code_unasked(user, left, tmp_path):
    plug_in, mark = tmp_path / "coach.py", tmp_path / "ran"
    plug_in.write_text(f"open({str(mark)!r}, 'w').close()")
    edit(left / FILE, lambda save: save["settings"].update(coaches=["human", str(plug_in)]))
    user.choose("Continue")
    assert isinstance(user.screen, Dialog)
    user.press(pygame.K_SPACE)
    assert isinstance(user.app.screens[1], GameScreen)
    assert not mark.exists()


def test_a_saved_game_writes_no_file_and_asks_before_reading_one(user, left, tmp_path):
    def against(coach):
        edit(left / FILE, lambda save: save["settings"].update(coaches=["human", coach]))
        continue_game(user.app, left)

    table = tmp_path / "table.json"
    against(f"random+setplay-q[table={table}]")
    assert str(table) in user.screen.text
    user.press(pygame.K_ESCAPE)
    against(f"setplay-q[plays=100,save={table}]")
    user.play_on(lambda: read_save(left).plays > 3)
    assert read_save(left).settings.coaches[1] == "setplay-q[plays=100]"
    assert not table.exists()


def test_with_nowhere_to_save_it_says_so_and_catches_up_later(user, start, tmp_path):
    (tmp_path / "data").write_text("a file in the way")
    game = start()
    user.play_on(lambda: isinstance(user.screen, Dialog))
    assert "not being saved" in user.screen.text
    user.press(pygame.K_SPACE)
    (tmp_path / "data").unlink()
    user.play_on(lambda: len(game.session.rows) == 3)
    assert rushsim.open_run(saved_games()[0]).plays["play_id"].to_pylist() == [1, 2, 3]


def test_a_game_saved_by_the_first_release_goes_on(user, tmp_path):
    folder = shutil.copytree(STORED / "game", tmp_path / "game")
    continue_game(user.app, folder)
    user.play_on(lambda: read_save(folder).plays > 1)
    for _ in ("as it was saved then", "and as it is saved now"):
        book = user.app.screens[1].session.book
        assert book.rules == rushsim.load_rules().replace(
            quarter_seconds=180, overtime_seconds=180, warning_seconds=90
        )
        assert book.ids == rushsim.compile_book().ids
        user.app.screens[1].leave()
        continue_game(user.app, folder)
        user.wait()
    kickoff, first_down = rushsim.open_run(folder).plays.to_pylist()[:2]
    assert kickoff["play_type"] == "kickoff"
    assert (first_down["posteam"], first_down["down"], first_down["yardline_100"]) == (
        "home",
        1,
        75,
    )
    run = rushsim.open_run(folder)
    for tracking in (run.tracking.to_pandas(), pd.read_parquet(folder / "tracking")):
        has_facing = (tracking.play_id > 1) & (tracking.team != "ball")
        assert has_facing.any() and (tracking.o.notna() == has_facing).all()
    old = pd.read_parquet(STORED / "game/tracking")
    assert tracking[: len(old)].drop(columns="o").equals(old)
    assert all(len(rushsim.load_replay(run, 0, play).frames) for play in (1, 2))
