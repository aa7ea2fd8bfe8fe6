"""Figures of passing and tackling in whole games, from their log and film."""

import numpy as np

from rushsim.engine.model.codes import Ending, Happening, PlayType, Stage
from rushsim.engine.model.units import PASSER, ROSTER, SIDE, TICK
from tests.field import BOOK, Film, percent

# name: (NFL, lowest, highest)
FROM_THE_LOG = {
    "Sacks per dropback (%)": (6.2, 4.5, 8),
    "Scrambles per dropback (%)": (4.0, 2.5, 7),
    "Yards a scramble": (7.3, 4, 10),
    "Throws with no target (%)": (2.8, 1.5, 4.5),
    "Air yards on 3rd and 7 to 10": (10.4, 8.5, 12),
    "Targets to backs (%)": (21, 15, 35),
    "Third downs converted (%)": (40, 36, 45),
    "Drives inside the 20 that score a touchdown (%)": (58, 52, 65),
    "Two-point tries good (%)": (46, 42, 57),
    "Plays of 40+ yards (%)": (1.06, 0.7, 1.8),
}
FROM_THE_FILM = {
    "Throws with a defender within 2 yards of the passer (%)": (23, 14, 30),
    "Passer moving under 0.5 yd/s at the throw (%)": (19, 10, 45),
    "Seconds to the throw, p90": (3.7, 3.3, 4.3),
    "Completed with the nearest defender 3+ yards off (%)": (87, 82, 93),
    "Nearest defender's closing speed, flights of 0.8+ s, median (yd/s)": (4.9, 4, 5.8),
    "Deepest defender past the deepest receiver at 2 s, median (yd)": (12.1, 8, 14),
    "Tackled runs that end with 2+ defenders within 2 yards (%)": (78, 55, 85),
}
ARRIVALS = (
    Happening.PASS_TIPPED,
    Happening.PASS_DROPPED,
    Happening.PASS_OUTCOME_CAUGHT,
    Happening.PASS_OUTCOME_INTERCEPTION,
)


def positions(numbers):
    return np.array([player.position for player in BOOK().teams[0].players])[numbers % ROSTER]


def is_dropback(rows):
    plays = rows["outcome"]
    is_pass = (plays["play_type"] == PlayType.PASS) | plays["qb_scramble"]
    return is_pass & (rows["situation"]["stage"] == Stage.SCRIMMAGE)


def from_the_log(rows, tries):
    """`tries` are the outcomes of two-point tries, of which games have too few."""
    plays, at = rows["outcome"], rows["situation"]
    dropbacks = plays[is_dropback(rows)]
    is_down = (at["stage"] == Stage.SCRIMMAGE) & (plays["play_type"] <= PlayType.PASS)
    is_throw = is_down & plays["pass_attempt"]
    is_third, is_target = is_down & (at["down"] == 3), is_throw & (plays["receiver"] >= 0)
    is_scored = plays["points"][:, 0] == 6
    drives = rows["game_id"] * 1000 + at["drive"]
    red_zone = np.unique(drives[(at["stage"] == Stage.SCRIMMAGE) & (at["yardline"] > 80)])
    return [
        percent(dropbacks["sack"]),
        percent(dropbacks["qb_scramble"]),
        dropbacks["yards_gained"][dropbacks["qb_scramble"]].mean(),
        percent(plays["receiver"][is_throw] < 0),
        plays["air_yards"][is_third & is_throw & (at["to_go"] >= 7) & (at["to_go"] <= 10)].mean(),
        percent(np.isin(positions(plays["receiver"][is_target]), ("RB", "FB"))),
        percent((plays["first_down"] | is_scored)[is_third]),
        percent(np.isin(red_zone, drives[is_down & is_scored])),
        percent(tries["points"][:, 0] > 0),
        percent(plays["yards_gained"][is_down] >= 40),
    ]


def _throws(log, film):
    """The play, the event and the frame of each throw, and the frame at which it came down."""
    events, rows = log.events["event"], log.plays
    keys = rows["game_id"] * 1000 + rows["situation"]["play_id"]
    order = np.argsort(keys)
    play = order[np.searchsorted(keys[order], log.events["game_id"] * 1000 + log.events["play_id"])]
    frame = film.snaps[play] + events["tick"]
    is_throw = (events["happening"] == Happening.PASS_FORWARD) & is_dropback(rows)[play]
    touched = film.snaps + film.lengths - 1
    is_touch = np.isin(events["happening"], ARRIVALS)
    np.minimum.at(touched, play[is_touch], frame[is_touch])
    # One that nobody touches has arrived when it sinks past the chest.
    height = log.film["ball_z"]
    sinking = np.r_[np.flatnonzero((height[1:] <= 1.7) & (np.diff(height) < 0)) + 1, len(height)]
    sunk = sinking[np.searchsorted(sinking, frame[is_throw] + 2)]
    play = play[is_throw]
    return play, events[is_throw], frame[is_throw], np.minimum(touched[play], sunk)


def from_the_film(log):
    film, plays, at = Film(log), log.plays["outcome"], log.plays["situation"]
    play, throws, thrown, arrived = _throws(log, film)
    pressure = abs(film.place[thrown, SIDE:] - film.place[thrown, PASSER, None]).min(axis=1)

    is_aimed, each = throws["other"] >= 0, np.arange(len(throws))
    defenders = film.place[arrived, SIDE:]
    gaps = abs(defenders - film.place[arrived, throws["other"], None])
    nearest = SIDE + gaps.argmin(axis=1)
    ball = (log.film["ball_x"] + 1j * log.film["ball_y"])[arrived]
    closed = abs(film.place[thrown, nearest] - ball) - abs(defenders[each, nearest - SIDE] - ball)
    flight = (arrived - thrown) * float(TICK)

    is_open_field = is_dropback(log.plays) & (at["yardline"] < 70) & (film.lengths > 20)
    depth = film.place[film.snaps[is_open_field] + 20].real
    is_run = (plays["play_type"] == PlayType.RUN) & ~plays["qb_scramble"]
    last = (film.snaps + film.lengths - 1)[is_run & (plays["ending"] == Ending.TACKLE)]
    pile = abs(film.place[last, SIDE:] - film.place[last, log.film["holder"][last], None]) < 2
    return [
        percent(pressure < 2),
        percent(film.speed[thrown, PASSER] < 0.5),
        np.percentile(throws["tick"], 90) * float(TICK),
        percent(plays["complete_pass"][play][is_aimed & (gaps.min(axis=1) >= 3)]),
        np.median((closed / flight)[is_aimed & (flight > 0.75)]),
        np.median(depth[:, SIDE:].max(axis=1) - depth[:, :SIDE].max(axis=1)),
        percent(pile.sum(axis=1) >= 2),
    ]
