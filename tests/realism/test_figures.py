from itertools import combinations

import numpy as np
import pytest

from rushsim.engine.model.codes import Ending, Happening
from rushsim.engine.model.units import ROSTER
from tests.field import BOOK, Film, play_out
from tests.realism.figures import TABLES, all_matchups, measure

FIGURES = [(title, name) for title, (bands, _) in TABLES.items() for name in bands]


@pytest.mark.parametrize(("title", "name"), FIGURES)
def test_figure_is_in_its_band(title, name):
    _, low, high = TABLES[title][0][name]
    assert low <= measure(title)[name] <= (high or np.inf)


def test_the_tick_limit_is_rare():
    assert np.mean(all_matchups()["ending"] == Ending.TICK_LIMIT) < 1e-4


@pytest.fixture(scope="module")
def log():
    return play_out(reps=2, film=True)


def test_first_steps_scatter_in_time_and_direction():
    film = Film(play_out("pro/post-go", "23/cover-3", 400, film=True))
    step, later = film.moved(3)[:, 6], film.moved(4)[:, 6]
    # From rest the square root of the distance grows evenly, which dates the start.
    began = 0.3 - 0.1 * np.sqrt(abs(step)) / (np.sqrt(abs(later)) - np.sqrt(abs(step)))
    assert 0.07 < began.mean() < 0.15
    assert began.std() >= 0.05
    assert np.angle(step, deg=True).std() >= 5


def test_each_position_has_its_top_speed():
    log = play_out(reps=8, film=True)  # a passer is seldom in the clear for long
    film, team = Film(log), BOOK().teams[0]
    positions = np.array([player.position for player in team.players])[
        log.plays["numbers"] % ROSTER
    ]
    top = np.fmax.reduceat(film.speed, film.snaps)
    nfl = {"RB": 9.2, "CB": 9.3, "TE": 8.5, "LB": 8.5, "QB": 7.9, "DL": 7.7, "OL": 6.4}
    measured = {name: top[positions == name].max() for name in nfl}
    assert measured == pytest.approx(nfl, abs=0.7)


def test_passes_fly_as_long_as_real_ones():
    log = play_out(reps=8, film=True)  # few long ones are caught
    film, events = Film(log), log.events
    throws = events[events["event"]["happening"] == Happening.PASS_FORWARD]
    catches = events[events["event"]["happening"] == Happening.PASS_OUTCOME_CAUGHT]
    throws = throws[np.isin(throws["game_id"], catches["game_id"])]
    snaps = film.snaps[catches["game_id"]]
    ball = log.film["ball_x"] + 1j * log.film["ball_y"]
    yards = abs(ball[snaps + catches["event"]["tick"]] - ball[snaps + throws["event"]["tick"]])
    seconds = (catches["event"]["tick"] - throws["event"]["tick"]) / 10
    assert 17 < np.median(yards / seconds) < 27
    for distance, nfl in ((12, 0.6), (25, 1.0), (35, 1.6)):
        assert np.median(seconds[abs(yards - distance) < 2]) == pytest.approx(nfl, abs=0.21)


def test_opponents_do_not_pass_through_each_other(log):
    film = Film(log)
    apart = film.place[:, :8, None] - film.place[:, None, 8:]
    is_crossed = (apart[:-1] * apart[1:].conj()).real < 0
    sweep = apart[1:] - apart[:-1]
    miss = abs((apart[:-1] * sweep.conj()).imag) / np.maximum(abs(sweep), 1e-9)
    through = (is_crossed & (miss < 0.2))[~film.is_whistle[:-1]]
    assert through.sum() <= len(film.snaps) / 500
    assert np.mean(abs(apart).min((1, 2)) < 0.3) < 0.001


def test_players_do_not_jitter(log):
    """A jitter is a hard push one way, then back, then the first way again."""
    film = Film(log)
    push = np.diff(film.place, 2, axis=0) * 100
    is_reversed = ((push[:-1] * push[1:].conj()).real < 0) & (
        np.minimum(abs(push[:-1]), abs(push[1:])) > 3
    )
    assert np.mean((is_reversed[:-1] & is_reversed[1:])[film.tick[4:] >= 4]) < 0.002


@pytest.mark.parametrize("offense", ["power/dive", "pro/slants", "split/smash"])
@pytest.mark.parametrize("formation", ["23", "31", "2222", "2231"])
def test_defenses_line_up_alike_and_then_declare_themselves(offense, formation):
    film = Film(play_out(offense, f"{formation}/*", 60, film=True))
    stances = film.place[film.snaps, 8:].reshape(8, 60, 8)
    assert abs(stances.mean(1) - stances.mean((0, 1))).max() < 0.1
    assert stances.std(1).min() > 0.03
    steps = film.moved(3)[:, 8:].reshape(8, 60, 8).mean(1)
    for one, other in combinations(steps, 2):
        is_apart = abs(np.angle(one * other.conj(), deg=True)) >= 45
        assert np.sum(is_apart & (np.minimum(abs(one), abs(other)) > 0.04)) >= 2
