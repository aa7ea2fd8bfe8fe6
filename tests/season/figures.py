"""The figures of docs/season.md: `python -m tests.season.figures [SEASONS]`."""

import sys
from collections import Counter, defaultdict

import numpy as np

import rushsim
from rushsim.plain_text import aligned
from rushsim.season.founding import league_settings
from rushsim.season.league import Fixture
from rushsim.season.season import Season
from rushsim.sim.series import Series, play_series
from tests.season.test_staff import OneTrick

HABITS = ("pistol/power", "trips/four-verticals", "gun/mesh", "pro/screen-left")
REMATCHES = 100


def teams_table(seasons):
    counts = defaultdict(Counter)
    for seed in range(seasons):
        season = rushsim.play_season(seed)
        summary, names = season.summary, {t.abbreviation: t.name for t in season.league.franchises}
        counts[summary["champion"]]["titles"] += 1
        for line in summary["standings"]:
            counts[line.pop("team")].update(line)
        for row in season.plays.to_pylist():
            if row["play_type"] in ("run", "pass"):
                offense, defense = (names[row[f"{team}_team"]] for team in ("home", "away"))
                if row["posteam"] == "away":
                    offense, defense = defense, offense
                is_pass = "pass" in season.playbook.play(row["offense_play"]).tags
                is_blitz = season.playbook.play(row["defense_play"]).family == "blitz"
                counts[offense].update(offense=1, passes=is_pass)
                counts[defense].update(defense=1, blitzes=is_blitz)
    rows = [["", "Won", "For", "Against", "Passes", "Blitzes", "Titles"]]
    for name, n in sorted(counts.items(), key=lambda each: -each[1]["wins"]):
        games = n["wins"] + n["losses"] + n["ties"]
        won, points = (n["wins"] + n["ties"] / 2) / games, (n["points_for"], n["points_against"])
        calls = n["passes"] / n["offense"], n["blitzes"] / n["defense"]
        shares = [f"{won:.0%}", *(f"{p / games:.1f}" for p in points), *(f"{c:.0%}" for c in calls)]
        rows.append([name, *shares, n["titles"]])
    return f"{aligned(rows)}\n{summary['plays'] / summary['games']:.0f} plays a game in the last"


def yards_against_habit(season, habit):
    """A play's yards in the first meeting and in the third."""
    book = season.book(Fixture(id=0, week=1, teams=(4, 8)))
    coach = rushsim.prepare_coach(OneTrick(habit, "23/cover-3"), book, 1)
    match = rushsim.Match(book, season.staff(book, None, None), coach, REMATCHES)

    def play(meeting, series):
        play_series(match, rushsim.game_starts(book, np.arange(REMATCHES), meeting), series)
        plays = match.take_log().plays
        plays = plays[(plays["situation"]["offense"] == 1) & (plays["situation"]["down"] > 0)]
        yards = rushsim.Results(plays["outcome"]).yards
        pairs = rushsim.Pairs()
        pairs.add(np.bincount(plays["game_id"], yards), np.bincount(plays["game_id"]))
        return f"{pairs.ratio:.1f}"

    series = [Series(("staff", "habit")) for _ in range(REMATCHES)]
    first, _, third = (play(meeting, series) for meeting in range(3))
    return [habit, first, third]


if __name__ == "__main__":
    print(teams_table(int(sys.argv[1]) if sys.argv[1:] else 12))
    league = Season.new(league_settings())
    print(aligned([["", "First", "Third"], *(yards_against_habit(league, h) for h in HABITS)]))
