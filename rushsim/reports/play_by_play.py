"""Play-by-play text from rows of the plays table."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rushsim.engine.model.units import GOAL_LINE
from rushsim.playbook import Team
from rushsim.reports.situation import clock_text, down_and_distance, spot_text
from rushsim.runs.tables.lineups import TEAMS, shirt_of, team_of

Row = Mapping[str, Any]
Teams = tuple[Team, Team]  # home, away


def player_label(player_id: int, teams: Teams) -> str:
    """Such as `QB #12`, or with the name that the team file gives."""
    shirt = shirt_of(player_id)
    for player in teams[team_of(player_id)].players:
        if player.number == shirt:
            return f"{player.name or player.position} #{shirt}"
    return f"#{shirt}"


def describe_clock(row: Row) -> str:
    period = "OT" if row["qtr"] > 4 else f"Q{row['qtr']}"
    return f"{period} {clock_text(row['quarter_seconds_remaining']):>5}"


def describe_down(row: Row, teams: Teams) -> str:
    """Such as `3rd & 4 at HAR 37`."""
    if row["down"] is None:
        return "Kickoff" if row["play_type"] == "kickoff" else "Try"
    yardline = int(GOAL_LINE) - row["yardline_100"]
    spot = spot_text(teams, TEAMS.index(row["posteam"]), yardline)
    return f"{down_and_distance(row['down'], row['ydstogo'], yardline)} at {spot}"


def _yards(count: int) -> str:
    return f"{count} yard{'' if abs(count) == 1 else 's'}"


def _gain(yards: int) -> str:
    if yards < 0:
        return f"for a loss of {-yards}"
    return f"for {_yards(yards)}" if yards else "for no gain"


def _action(row: Row, who: Mapping[str, str]) -> str:
    kind, gain = row["play_type"], _gain(row["yards_gained"])
    verdict = "good" if row["ending"] == "kick_good" else "no good"
    if kind == "extra_point":
        return f"The extra point by {who['kicker']} is {verdict}"
    if kind == "field_goal":
        return f"The {row['kick_distance']}-yard field goal by {who['kicker']} is {verdict}"
    if kind in ("punt", "kickoff"):
        verb = "punts" if kind == "punt" else "kicks off"
        return f"{who['kicker']} {verb} {_yards(row['kick_distance'])}"
    if kind == "qb_spike":
        return f"{who['passer']} spikes the ball"
    if kind == "qb_kneel":
        return f"{who['rusher']} kneels"
    if kind == "run":
        return f"{who['rusher']} {'scrambles' if row['qb_scramble'] else 'runs'} {gain}"
    if row["sack"]:
        return f"{who['passer']} is sacked {gain}"
    if row["interception"]:
        return f"{who['passer']} is intercepted by {who['interception']}"
    if row["complete_pass"]:
        return f"{who['passer']} passes to {who['receiver']} {gain}"
    if "receiver" in who:
        return f"{who['passer']} passes incomplete to {who['receiver']}"
    return f"{who['passer']} throws the ball away"


def describe_play(row: Row, teams: Teams) -> str:
    """What happened, in a sentence or three."""
    who = {
        column.removesuffix("_player_id"): player_label(value, teams)
        for column, value in row.items()
        if column.endswith("_player_id") and value is not None
    }
    text, ending = _action(row, who), row["ending"]
    if ending == "fair_catch":
        text += ", fair catch" + (f" by {who['returner']}" if "returner" in who else "")
    elif "returner" in who and ending != "touchback":
        text += f", returned by {who['returner']}"
        text += "" if row["fumble_lost"] else f" {_gain(row['return_yards'])}"
    elif row["interception"] and row["return_yards"] and not row["fumble_lost"]:
        text += f", who returns it {_gain(row['return_yards'])}"
    if ending == "out_of_bounds":
        text += ", out of bounds"
    elif ending == "downed" and row["play_type"] == "punt":
        text += ", downed"
    elif "tackler" in who:
        text += f" ({who['tackler']})"
    sentences = [text]
    if row["fumble"]:
        by = f" by {who['fumbler']}" if "fumbler" in who else ""
        sentences.append(f"Fumble{by}, {'LOST' if row['fumble_lost'] else 'not lost'}")
    if row["two_point_attempt"]:
        sentences.append(
            f"The two-point try {'is good' if row['posteam_points'] == 2 else 'fails'}"
        )
    elif row["touchdown"]:
        sentences.append(f"TOUCHDOWN {teams[TEAMS.index(row['td_team'])].abbreviation}")
    elif row["first_down"]:
        sentences.append("First down")
    closing = {"safety": "SAFETY", "touchback": "Touchback", "tick_limit": "Whistled dead"}
    return ". ".join([*sentences, *([closing[ending]] if ending in closing else [])]) + "."


def score_after(row: Row) -> tuple[int, int]:
    """(home, away)"""
    offense, defense = (row[f"{t}_score"] + row[f"{t}_points"] for t in ("posteam", "defteam"))
    return (offense, defense) if row["posteam"] == "home" else (defense, offense)


def play_by_play(rows: Iterable[Row], teams: Teams) -> Iterator[str]:
    """A line for each play of one game, and one for each score."""
    names = [team.abbreviation for team in teams]
    for row in rows:
        offense = names[TEAMS.index(row["posteam"])]
        down = describe_down(row, teams)
        yield f"{describe_clock(row)}  {offense:<5}{down:<22}{describe_play(row, teams)}"
        if row["posteam_points"] or row["defteam_points"]:
            home, away = score_after(row)
            yield f"{'':10}{names[0]} {home}, {names[1]} {away}"
