"""The call screen's time-out, big plays, half-time and the final whistle."""

from itertools import pairwise

import pygame
import pytest

import rushsim
from rushsim.reports.box_score import box_score
from rushsim.runs.tables.lineups import TEAMS, team_of
from rushsim.window.game.calling import CardScreen
from rushsim.window.game.celebrations import InstantReplay
from rushsim.window.game.highlights import best_player, big_play
from rushsim.window.game.saves import saved_games
from rushsim.window.game.summary import SummaryScreen
from rushsim.window.menus.launch import continue_game
from rushsim.window.replay.viewer import Viewer
from rushsim.window.ui.keys import Command


@pytest.mark.parametrize("side", [0, 1])
def test_a_time_out_on_the_call_screen_gives_the_huddle_back(user, start, side):
    game = start(quarter_seconds=600)
    whistles = {}

    def is_offered():
        if game.is_whistled and game.stop.finished:
            whistles[len(game.session.rows)] = game.stop.down.clock
        is_calling = isinstance(user.screen, CardScreen) and game.views.side[0] == side
        return is_calling and Command.TIME_OUT in user.screen.actions()

    user.play_on(is_offered)
    plays = len(game.session.rows)
    assert game.stop.down.clock < whistles[plays]
    user.press(pygame.K_t)
    user.wait(0.05)
    assert isinstance(user.screen, CardScreen) and Command.TIME_OUT not in user.screen.actions()
    user.play_on(lambda: len(game.session.rows) > plays)
    row = game.session.rows[-1]
    assert (row["timeout_team"], row["quarter_seconds_remaining"]) == ("home", whistles[plays])


def test_a_game_has_replays_a_half_time_a_chart_and_a_rematch(user, start):
    game = start(steers=False, quarter_seconds=120)  # long enough for a big play
    seen = set()

    def is_at(kind):
        seen.add(type(user.screen))
        return isinstance(user.screen, kind)

    user.play_on(lambda: is_at(SummaryScreen))
    user.wait()
    half = user.screen
    assert not half.is_final and {row["qtr"] for row in half.rows} == {1, 2}
    assert len(half.chances) == len(half.rows) + 1
    user.press(pygame.K_SPACE)
    assert user.screen is half  # that press was meant for the last play
    user.look()
    user.play_on(lambda: is_at(SummaryScreen) and user.is_at_the_end)
    user.wait(1)
    assert InstantReplay in seen

    final, (home, away) = user.screen, game.stop.down.score
    assert 0.3 < final.chances[0] < 0.7
    assert final.chances[-1] == (0.5 if home == away else home > away)
    user.look()
    user.press(pygame.K_UP)
    label = final.focus.current.label
    user.press(pygame.K_SPACE)
    user.wait(0.05)
    assert isinstance(user.screen, Viewer) and user.screen.clip.text in label
    user.press(pygame.K_ESCAPE)
    user.choose("Rematch")
    again = user.app.screens[1]
    assert again is not game and not again.steers and not again.session.rows
    assert again.session.book.fingerprint == game.session.book.fingerprint


def test_big_plays_and_the_best_player_go_to_the_right_team():
    run = rushsim.simulate_games(games=12, rules="arcade", seed=1, workers=1)
    rows, teams, titles = run.plays.to_pylist(), run.teams(), set()
    for row, following in pairwise(rows):
        play = big_play(row, teams)
        titles.add(play and play.title.split("YARD ")[-1])
        if play and (row["posteam_points"] or row["defteam_points"]):
            assert (TEAMS[play.team] == row["posteam"]) == bool(row["posteam_points"])
        elif play and following["qtr"] == row["qtr"]:
            assert TEAMS[play.team] == following["posteam"]
    assert {"TOUCHDOWN", "FIELD GOAL", "INTERCEPTION"} <= titles
    for game in range(12):
        box = box_score([row for row in rows if row["game_id"] == game], teams)
        star = best_player(box)
        assert box.score[team_of(star.player)] == max(box.score) and all(star.lines)


def test_a_continued_game_can_show_the_plays_from_before_it_was_left(user, start):
    game = start(steers=False)
    user.play_on(lambda: len(game.session.rows) == 2)
    live = game.session.clip_at(1)
    game.leave()
    continue_game(user.app, saved_games()[0])
    user.wait()
    stored = user.app.screens[1].session.clip_at(1)
    assert (stored.text, stored.last_tick) == (live.text, live.last_tick)
