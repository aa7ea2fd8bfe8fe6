import shutil
from contextlib import closing

import pygame
import pytest

import rushsim
from rushsim.season.folder import SeasonFolder
from rushsim.season.founding import league_settings
from rushsim.season.season import Season
from rushsim.window.game.calling import CardScreen
from rushsim.window.places import seasons_dir
from rushsim.window.season.draft import DraftScreen
from rushsim.window.season.hub import PAGES, SeasonScreen
from tests.season.leagues import small_league


def enter(user):
    """From the menu, into the league that was played last."""
    user.choose("Season")
    user.press(pygame.K_SPACE)
    assert isinstance(user.screen, SeasonScreen)
    return user.screen


def go_to(user, folder):
    user.press(pygame.K_ESCAPE)
    (folder / "season.json").touch()
    return enter(user)


def leave_after(user, plays):
    user.choose("Coach")
    session = user.app.screens[2].session
    user.play_on(lambda: len(session.rows) >= plays and isinstance(user.screen, CardScreen))
    user.press(pygame.K_ESCAPE)
    user.choose("Save and leave")
    return session.rows


def finish(user, choice):
    """To the screen that follows the final whistle."""
    user.choose(choice)
    game = user.app.screens[2]
    user.play_on(lambda: game not in user.app.screens)
    return game.session.rows


def see_every_page(user):
    for kind in PAGES:
        assert isinstance(user.screen.page, kind)
        user.look()
        user.press(pygame.K_e)


@pytest.fixture
def hub(user, tmp_path_factory):
    with closing(SeasonFolder(seasons_dir() / "league")) as folder:
        folder.lock()
        Season.new(league_settings(1, team="timber", **small_league(tmp_path_factory)), folder)
    return enter(user)


def test_a_new_league_has_the_team_that_was_picked(user):
    user.choose("Season")
    user.press(pygame.K_DOWN, pygame.K_SPACE)
    user.look()
    user.press(pygame.K_SPACE)
    assert user.screen.title == "Capital Monarchs"
    see_every_page(user)
    league = rushsim.open_season(user.screen.season.path).league
    assert (league.user, league.week, league.settings.playbook) == (1, 1, "modern")


def test_a_game_left_half_way_goes_on_as_if_never_left_and_counts_after_a_kill(user, hub):
    fixture = hub.season.league.users_game
    whole = shutil.copytree(hub.season.path, hub.season.path.with_name("whole"))
    leave_after(user, 5)
    hub = go_to(user, hub.season.path)
    rows = finish(user, "Coach on")
    killed = shutil.copytree(hub.season.path, hub.season.path.with_name("killed"))
    user.press(pygame.K_ESCAPE)
    user.wait(0.1)
    league = hub.season.league
    assert league.week == 2
    assert (
        league.fixtures[fixture.id].score
        == rushsim.box_score(rows, hub.season.teams(fixture)).score
    )
    assert "Timber Stags" in league.franchises[fixture.opponent_of(1)].memories["LeagueCoach 0"]

    for folder in (killed, whole):
        hub = go_to(user, folder)
        if folder == whole:
            finish(user, "Coach")
            user.press(pygame.K_ESCAPE)
        user.wait(0.1)
        assert hub.season.league == league


def test_a_level_leaves_the_calls_to_the_teams_own_coach(user, hub):
    user.press(pygame.K_DOWN, pygame.K_LEFT)
    assert hub.season.league.difficulty == "reflexes[early=0.8]"
    user.choose("Coach")
    stacks = [[each.name for each in team.recipes] for team in user.app.screens[2].session._coaches]
    assert sorted(stacks) == [[], ["reflexes[early=0.8]", "staff"]]


def test_simulating_the_rest_keeps_what_was_played(user, hub):
    fixture, rows = hub.season.league.users_game, leave_after(user, 3)
    user.choose("Simulate the rest")
    plays = hub.season.plays_of(fixture.id).to_pylist()
    assert [row["play_id"] for row in plays] == list(range(1, len(plays) + 1))
    assert [row["ticks"] for row in plays[: len(rows)]] == [row["ticks"] for row in rows]
    assert len(plays) > len(rows) and hub.season.league.week == 2


def test_a_damaged_game_can_be_started_again(user, hub):
    leave_after(user, 1)
    (hub.game.folder / "game.json").write_text("{")
    user.choose("Simulate the rest")
    assert "game.json is damaged" in user.screen.text
    user.choose("Start this game again")
    user.press(pygame.K_LEFT, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_SPACE)
    assert hub.season.league.week == 2


def test_the_title_leads_to_the_draft_and_the_next_year(user, hub):
    user.press(pygame.K_f)
    user.choose("Simulate them")
    see_every_page(user)
    user.choose("Schedule")
    user.press(pygame.K_SPACE)
    assert user.screen.title.startswith("Final") and "Timber Stags" in user.screen.title
    user.press(pygame.K_ESCAPE)
    user.choose("This week")
    user.choose("On to the draft")
    assert isinstance(draft := user.screen, DraftScreen)
    user.look()
    user.press(pygame.K_SPACE)
    user.choose("Draft him")
    user.wait(0.1)
    see_every_page(user)
    league = rushsim.open_season(hub.season.path).league
    assert league.year == 2 and league.records["season"] and len(league.titles) == 1
    assert draft.prospects[0].name in [player.name for player in league.franchises[1].players]
