"""A run's totals, for people."""

from collections.abc import Mapping
from typing import Any

from rushsim.plain_text import aligned, counted, figure
from rushsim.runs.tables.lineups import TEAMS
from rushsim.runs.tables.totals import Totals

LISTED = 3  # best and worst plays


def describe_speed(totals: Totals, timing: Mapping[str, float]) -> str:
    plays, games = totals.counts["plays"], totals.counts["games"]
    text = (f"{counted(games, 'game')}, " if games else "") + counted(plays, "play")
    if timing.get("resumed_plays"):
        return f"{text}, of which {timing['resumed_plays']:,} were there before"
    if timing:
        seconds = timing["seconds"]
        return f"{text} in {seconds:.2f} s ({plays / seconds:,.0f} plays a second)"
    return text


def _results(summary: Mapping[str, Any]) -> str:
    games = summary["games"]
    lines = [["", "Wins", "Share", "Points a game"]]
    for team in TEAMS:
        wins, points = summary[f"{team}_wins"], summary[f"{team}_points"]
        lines.append([team.title(), f"{wins:,}", f"{wins / games:.1%}", f"{points / games:.1f}"])
    return aligned([*lines, ["Ties", f"{summary['ties']:,}", f"{summary['ties'] / games:.1%}", ""]])


def _offense(summary: Mapping[str, Any]) -> str:
    kinds = {"Runs": "run", "Passes": "pass", "All": "play"}
    counts = summary["runs"], summary["passes"], summary["scrimmage_plays"]
    lines = [
        [title, f"{count:,}", figure(summary[f"yards_per_{kind}"])]
        for (title, kind), count in zip(kinds.items(), counts, strict=True)
    ]
    if has_values := "epa_per_play" in summary:
        for line, kind in zip(lines, kinds.values(), strict=True):
            line.append(figure(summary[f"epa_per_{kind}"], "+.3f"))
    passing = (
        f"Passes: {figure(summary['completion_rate'], '.1%')} complete, "
        f"{counted(summary['sacks'], 'sack')}, {counted(summary['scrambles'], 'scramble')}"
    )
    turnovers = (
        f"Turnovers: {counted(summary['interceptions'], 'interception')} and "
        f"{counted(summary['fumbles_lost'], 'lost fumble')} "
        f"({figure(summary['turnover_rate'], '.1%')} of plays)"
    )
    rest = f"Touchdowns: {summary['touchdowns']:,}"
    limit = f"Stopped at the tick limit: {summary['tick_limit_plays']:,}"
    table = aligned([["", "Plays", "Yards a play", *["EPA a play"] * has_values], *lines])
    return "\n".join([table, "", passing, turnovers, rest, limit])


def _calls(totals: Totals, side: str) -> str:
    records = totals.ranking(side)
    if len(records) < 2:
        return ""
    lines = [
        [each.play, f"{each.plays:,}", f"{each.yards_per_play:.2f}", f"{each.turnover_rate:.1%}"]
        + [figure(each.epa_per_play, "+.2f")] * totals.has_values
        for each in records
    ]
    if len(lines) > 2 * LISTED + 1:
        lines[LISTED:-LISTED] = [["...", *[""] * (len(lines[0]) - 1)]]
    titles = ["Plays", "Yards", "Turnovers", *["EPA"] * totals.has_values]
    return aligned([[f"{side.title()}, best to worst", *titles], *lines])


def describe_totals(totals: Totals, timing: Mapping[str, float]) -> str:
    summary = totals.summary()
    parts = [
        describe_speed(totals, timing),
        _results(summary) if "games" in summary else "",
        _offense(summary),
        _calls(totals, "offense"),
        _calls(totals, "defense"),
    ]
    return "\n\n".join(filter(None, parts))
