"""The engine's figures beside the NFL's. `python -m tests.realism.figures SEED` prints them."""

import sys
from functools import cache

import numpy as np

import rushsim
from rushsim.engine.model.codes import Ending, Happening, PlayType, Stage
from rushsim.engine.model.units import ROSTER
from tests.field import (
    BOOK,
    Film,
    family,
    log_games,
    outcomes,
    percent,
    play_games,
    play_out,
    tagged,
)
from tests.realism import before_the_snap, open_field, passing

SEED = 2027
GAMES, FILMED_GAMES, REPS = 2000, 100, 300

# name: (NFL, lowest, highest)
MOTION = {
    "Wide receiver's median speed at 0.5 s (yd/s)": (1.7, 0.9, 2.3),
    "Wide receiver's median speed at 1 s": (4.3, 3.4, 5.4),
    "Wide receiver's median speed at 2 s": (6.6, 5.5, 8.2),
    "Wide receiver's top speed in a play, p99": (9.7, 8.8, 10.7),
    "Anyone's speed, p99.99": (10.3, 0, 11.5),
    "Acceleration, p99 (yd/s²)": (7.1, 4, 10),
    "Sideways acceleration above 6 yd/s, p99": (6.3, 3, 8),
    "Defender's median displacement at 0.3 s (yd)": (0.14, 0.05, 0.3),
    "Median snap to throw (s)": (2.6, 2.2, 3.2),
    "Median snap to hand-off": (1.3, 0.9, 1.6),
    "Median snap to whistle": (4.7, 3.8, 6),
}
OUTCOMES = {
    "Designed run, mean (yd)": (4.3, 3.8, 5.6),
    "Designed run, median": (3, 2, 4.5),
    "Runs for no gain or a loss (%)": (19, 12, 26),
    "Runs of 10+": (11, 8, 17),
    "Runs of 20+": (2.6, 1.5, 5.5),
    "Completions (%)": (64, 57, 70),
    "Completions under 5 air yards": (75, 67, 85),
    "Completions at 20+ air yards": (36, 25, 47),
    "Throws of 20+ air yards": (12, 6, 20),
    "Yards per attempt": (7.2, 6.3, 8.5),
    "Yards after the catch": (5.2, 4, 7.5),
    "Interceptions per attempt (%)": (2.3, 1.5, 3.5),
    "Sacks per attempt or sack": (6.4, 4, 9),
    "Fumbles lost per play": (0.75, 0.4, 1.2),
}
CONTEST = {
    "Worst offensive play (yd)": (None, 2.5, 9.5),
    "Best offensive play": (None, 2.5, 9.5),
    "Best defensive play": (None, 3.5, 9),
    "Worst defensive play": (None, 3.5, 9),
    "Best answer to each defense, over the mean": (None, 1.4, None),
    "Best answer, over the best fixed play": (None, 1.15, None),
}
WHOLE_GAMES = {
    "Scrimmage plays a game": (127, 110, 145),
    "Points per team": (22.6, 18, 32),
    "Drives a game": (22.3, 18, 27),
    "Drives that end in a punt (%)": (38, 25, 46),
    "Field goals good under 30 yards (%)": (98, 90, 100),
    "Field goals good from 30 to 39": (91, 83, 99),
    "Field goals good from 40 to 49": (77, 69, 85),
    "Field goals good from 50+": (64, 56, 72),
    "Net punt (yd)": (40.6, 36, 45),
    "Home wins among decided games (%)": (None, 47, 53),
}


@cache
def all_matchups(seed=SEED):
    return outcomes(reps=REPS, seed=seed)


def motion(seed):
    log = play_out(reps=max(REPS // 75, 1), film=True, seed=seed)
    film, events = Film(log), log.events["event"]
    positions = np.array([player.position for player in BOOK().teams[0].players])
    is_wide = (positions[log.plays["numbers"] % ROSTER] == "WR") & (np.arange(16) < 8)
    on_pass = film.by_frame(is_wide & (log.plays["outcome"]["play_type"] == PlayType.PASS)[:, None])
    sideways = (
        abs((film.acceleration * film.velocity.conj()).imag[film.speed > 6])
        / film.speed[film.speed > 6]
    )
    return [
        *(np.nanmedian(film.speed[on_pass & (film.tick == t)[:, None]]) for t in (5, 10, 20)),
        np.percentile(np.fmax.reduceat(film.speed, film.snaps)[is_wide], 99),
        np.nanpercentile(film.speed, 99.99),
        np.nanpercentile(abs(film.acceleration), 99),
        np.nanpercentile(sideways, 99),
        np.median(abs(film.moved(3)[:, 8:])),
        np.median(events["tick"][events["happening"] == Happening.PASS_FORWARD]) / 10,
        np.median(events["tick"][events["happening"] == Happening.HANDOFF]) / 10,
        np.median(log.plays["outcome"]["ticks"]) / 10,
    ]


def play_outcomes(seed):
    plays = all_matchups(seed)
    runs = plays["yards_gained"][(plays["play_type"] == PlayType.RUN) & ~plays["qb_scramble"]]
    throws = plays[plays["pass_attempt"]]
    caught, air = throws["complete_pass"], throws["air_yards"]
    return [
        *(
            runs.mean(),
            np.median(runs),
            percent(runs <= 0),
            percent(runs >= 10),
            percent(runs >= 20),
        ),
        *(
            percent(caught),
            percent(caught[air < 5]),
            percent(caught[air >= 20]),
            percent(air >= 20),
        ),
        throws["yards_gained"].mean(),
        throws["yards_after_catch"][caught].mean(),
        percent(throws["interception"]),
        percent(plays["sack"][plays["pass_attempt"] | plays["sack"]]),
        percent(plays["fumble_lost"]),
    ]


def contest(seed):
    """Answers are chosen on half of the repetitions and scored on the other half."""
    yards = all_matchups(seed)["yards_gained"].reshape(3, 8, 4, 8, -1)
    choosing, scoring = yards[..., ::2].mean(-1), yards[..., 1::2].mean(-1)
    best = np.take_along_axis(scoring, choosing.argmax(1, keepdims=True), 1).mean()
    fixed = np.take_along_axis(scoring.mean(3), choosing.mean(3).argmax(1, keepdims=True), 1).mean()
    offense, defense = yards.mean((2, 3, 4)), yards.mean((0, 1, 4))
    return [
        offense.min(),
        offense.max(),
        defense.min(),
        defense.max(),
        best / yards.mean(),
        best / fixed,
    ]


@cache
def all_games(seed):
    return play_games(GAMES, seed=seed)


def whole_games(seed):
    rows, finals = all_games(seed)
    plays, situations = rows["outcome"], rows["situation"]
    is_kick = plays["kicker"] >= 0
    is_punt, kicks = (
        plays["play_type"] == PlayType.PUNT,
        plays[plays["play_type"] == PlayType.FIELD_GOAL],
    )
    good, tens = kicks["ending"] == Ending.KICK_GOOD, np.clip(kicks["kick_distance"] // 10, 2, 5)
    spots = np.where(plays["ending"] == Ending.TOUCHBACK, 80, plays["spot"])
    # One batch leaves this share an error of 1.1 points, in a range of 3 to each side.
    home, away = np.concatenate([finals["score"], play_games(GAMES, seed=seed + 1)[1]["score"]]).T
    return [
        np.sum((situations["stage"] == Stage.SCRIMMAGE) & ~is_kick) / GAMES,
        finals["score"].mean(),
        finals["drive"].mean(),
        100 * is_punt.sum() / finals["drive"].sum(),
        *(percent(good[tens == ten]) for ten in (2, 3, 4, 5)),
        (spots - situations["yardline"])[is_punt].mean(),
        percent((home > away)[home != away]),
    ]


def passing_and_tackling(seed):
    defenses = [*family("man"), *family("blitz"), *family("run-stop")]  # as the call sheet has it
    calls = [*tagged("short-yardage"), *tagged("goal-line")]
    tries = outcomes(calls, defenses, REPS // 10, seed=seed, yardline=98, down=4)
    log, _ = log_games(FILMED_GAMES, seed=seed, film=True)
    return [*passing.from_the_log(all_games(seed)[0], tries), *passing.from_the_film(log)]


def open_field_and_kicks(seed):
    onside = outcomes(["kickoff/onside"], ["kick-return/hands"], 10 * REPS, seed=seed)
    return open_field.from_the_log(all_games(seed)[0], onside)


def pre_snap(seed):
    book = rushsim.compile_book("modern")
    return before_the_snap.from_the_film(book, log_games(FILMED_GAMES // 2, book, seed, True)[0])


TABLES = {
    "Motion": (MOTION, motion),
    "Outcomes": (OUTCOMES, play_outcomes),
    "The playbook": (CONTEST, contest),
    "Whole games": (WHOLE_GAMES, whole_games),
    "Passing and tackling": (passing.FROM_THE_LOG | passing.FROM_THE_FILM, passing_and_tackling),
    "The open field and kicks": (open_field.BANDS, open_field_and_kicks),
    "Before the snap": (before_the_snap.BANDS, pre_snap),
}


@cache
def measure(title, seed=SEED):
    bands, method = TABLES[title]
    return dict(zip(bands, method(seed), strict=True))


if __name__ == "__main__":
    for title, (bands, _) in TABLES.items():
        print(f"\n| {title} | rushsim | NFL | Tested range |\n|---|---|---|---|")
        for name, value in measure(title, int(sys.argv[1])).items():
            nfl, low, high = bands[name]
            band = f"{low} or more" if high is None else f"{low} to {high}"
            print(f"| {name} | {value:.3g} | {nfl or ''} | {band} |")
