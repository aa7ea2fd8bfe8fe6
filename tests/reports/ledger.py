"""What must add up in a box score. `python -m tests.reports.ledger N` checks N games."""

import sys
from collections import Counter
from itertools import cycle, groupby, islice

import rushsim
from rushsim.reports.rows import fumbles_of
from rushsim.runs.tables.lineups import TEAMS, team_of
from tests.engine.test_invariants import MAYHEM

FUMBLING = {f"tuning.{name}": value for name, value in MAYHEM.items()}
ODD_RULES = (
    {},
    {"rules.downs": 3, "rules.quarter_seconds": 120, "rules.warning_seconds": 0},
    {"rules.kicks": False, "rules.downs": 5, "rules.quarter_seconds": 300},
    {"rules.quarter_seconds": 60, "rules.touchback_line": 2, "rules.kickoff_touchback_line": 2},
)
TOUCHDOWN_LINES = ("rushing", "receiving", "returns", "interceptions", "fumbles")


def check_team(box, rows, team):
    def own(category, name, team=team):
        lines = box.players[category].items()
        return sum(line[name] for player, line in lines if team_of(player) == team)

    def theirs(category, name):
        return own(category, name, 1 - team)

    totals = box.totals[team]
    touchdowns = sum(own(category, "touchdowns") for category in TOUCHDOWN_LINES)
    assert touchdowns == sum(row["td_team"] == TEAMS[team] for row in rows)
    try_safeties = sum(
        row["safety"] and row["down"] is None and row["play_type"] != "kickoff"
        for row in rows
        if row["safety_player_id"] and team_of(row["safety_player_id"]) == team
    )
    twos = own("scoring", "conversions") + own("scoring", "safeties")
    kicks = 3 * own("kicking", "field_goals") + own("kicking", "extra_points")
    assert own("scoring", "points") == box.score[team]
    assert 6 * touchdowns + kicks + 2 * twos - try_safeties == box.score[team]
    assert own("rushing", "yards") == totals["rushing_yards"]
    assert own("passing", "yards") - own("passing", "sack_yards") == totals["passing_yards"]
    assert totals["rushing_yards"] + totals["passing_yards"] == totals["total_yards"]
    for thrown, caught in (("yards",) * 2, ("touchdowns",) * 2, ("completions", "catches")):
        assert own("passing", thrown) == own("receiving", caught)
    dropbacks = own("passing", "attempts") + own("passing", "sacks")
    assert dropbacks + own("rushing", "carries") == totals["plays"]
    assert own("passing", "sacks") == theirs("defense", "sacks") == totals["sacks_allowed"]
    assert own("passing", "interceptions") == theirs("defense", "interceptions")
    assert own("passing", "interceptions") + own("fumbles", "lost") == totals["turnovers"]
    assert own("fumbles", "fumbles") >= theirs("defense", "strips")
    assert own("kicking", "punts") == totals["punts"]


def check_fumbles(row):
    """The ball passes from hand to hand, and each fumble is forced by the other side."""
    fumbles = fumbles_of(row)
    assert bool(fumbles) == row["fumble"] and any(f.lost for f in fumbles) == row["fumble_lost"]
    roles = ("returner", "interception", "receiver", "rusher", "passer")
    holder = next(filter(None, (row[f"{role}_player_id"] for role in roles)), None)
    for fumble in fumbles:
        assert fumble.player == holder
        assert fumble.forced_by is None or team_of(fumble.forced_by) != team_of(holder)
        if fumble.recovered_by:
            assert fumble.lost == (team_of(fumble.recovered_by) != team_of(holder))
        holder = fumble.recovered_by
    assert row["td_player_id"] in (None, holder)


def check_run(run):
    """Returns counts of the rare plays that it met."""
    met, teams = Counter(), run.teams()
    games = groupby(run.plays.to_pylist(), lambda row: row["game_id"])
    for final, (_, group) in zip(run.games.to_pylist(), games, strict=True):
        rows = list(group)
        box = rushsim.box_score(rows, teams)
        assert box.score == (final["home_score"], final["away_score"])
        for team in range(len(TEAMS)):
            check_team(box, rows, team)
        for row in rows:
            check_fumbles(row)
            met["plays"] += 1
            met["strip sacks"] += row["sack"] and row["fumble"]
            met["safeties"] += row["safety"]
            met["won back"] += row["interception"] + sum(f.lost for f in fumbles_of(row)) > 1
    return met


if __name__ == "__main__":
    total = Counter()
    settings = cycle(rules | tuning for tuning in ({}, FUMBLING) for rules in ODD_RULES)
    for seed, changes in enumerate(islice(settings, int(sys.argv[1]) // 250)):
        options = {"seed": seed, "changes": changes, "workers": 1, "progress": False}
        total += check_run(rushsim.simulate_games(games=250, **options))
    print(f"Everything adds up in {dict(total)}.")
