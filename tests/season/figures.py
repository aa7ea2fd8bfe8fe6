"""The figures of docs/season.md: `python -m tests.season.figures [SEASONS]`."""

import sys
from collections import Counter, defaultdict

import numpy as np

import rushsim
from rushsim.coach.seeds import text_seed
from rushsim.plain_text import aligned
from rushsim.season.founding import league_settings
from rushsim.season.league import Fixture
from rushsim.season.season import Season
from rushsim.season.staff import file_on
from rushsim.sim.series import Series, play_series
from tests.season.test_staff import OneTrick

REMATCHES, FIRST_DOWNS = 2, 300  # of each habit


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


def against_habits(season):
    """Each offensive play as a team's only one: what it gains before they have met, and after."""
    book = season.book(Fixture(id=0, week=1, teams=(4, 8)))
    staff, yards, named = season.staff(book, None, None), [[], []], []
    for habit in rushsim.Scout(book).plays("offense"):
        coach = rushsim.prepare_coach(OneTrick(habit, "23/cover-3"), book, 1)
        match = rushsim.Match(book, staff, coach, REMATCHES)
        met, unmet = ([Series(("staff", "habit")) for _ in range(REMATCHES)] for _ in range(2))
        play_series(match, rushsim.game_starts(book, range(REMATCHES), text_seed(habit)), met)
        match.take_log()
        for each in met:
            weights = file_on("habit", each.memories[0])
            own = {k: v for k, v in weights.items() if season.playbook.play(k).side == 0}
            named.append(own[habit] / sum(own.values()))
        where, reps = rushsim.Situation("away", yardline=35), np.arange(FIRST_DOWNS)
        for kept, series in zip(yards, (unmet, met), strict=True):
            match = rushsim.Match(book, staff, None, FIRST_DOWNS)
            match.start(rushsim.play_starts(book, habit, None, reps, 1, where))
            for slot in reps.tolist():
                series[slot % REMATCHES].recall(match, slot)
            match.run()
            kept.append(rushsim.Results(match.take_log().plays["outcome"]).yards.mean())
    first, second = np.array(yards)
    best = np.argsort(first + second)[-10:]
    return (
        f"His file gives the habit {np.mean(named):.0%} of the calls.\n"
        f"On first down it gains {first.mean():.1f} yd unknown and {second.mean():.1f} known: "
        f"{rushsim.mean_of(second - first):+.1f}.\n"
        f"The ten best plays: {first[best].mean():.1f} and {second[best].mean():.1f}."
    )


if __name__ == "__main__":
    print(against_habits(Season.new(league_settings())))
    if seasons := int(sys.argv[1]) if sys.argv[1:] else 12:
        print(teams_table(seasons))
