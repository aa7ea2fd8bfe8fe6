"""Play-by-play text from rows of the plays table."""

from collections.abc import Iterable, Iterator, Mapping

from rushsim.engine.model.units import GOAL_LINE
from rushsim.playbook import Team
from rushsim.reports.rows import Fumble, Row, fumbles_of, kicker_of, return_yards_of
from rushsim.reports.situation import clock_text, down_and_distance, spot_text
from rushsim.runs.tables.lineups import TEAMS, shirt_of, team_of

Teams = tuple[Team, Team]  # home, away


def player_label(player_id: int, teams: Teams) -> str:
    return shirt_label(shirt_of(player_id), teams[team_of(player_id)])


def shirt_label(shirt: int, team: Team) -> str:
    """Such as `QB #12`, or with the name that the team file gives."""
    for player in team.players:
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
    if "blocked" in who:
        verdict = f"BLOCKED by {who['blocked']}"
    if kind == "extra_point":
        return f"The extra point by {who['kicker']} is {verdict}"
    if kind == "field_goal":
        return f"The {row['kick_distance']}-yard field goal by {who['kicker']} is {verdict}"
    if "blocked" in who:
        return f"The punt by {who['kicker']} is {verdict}"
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


def _fumble(fumble: Fumble, teams: Teams) -> str:
    text = "Fumble" + (f" by {player_label(fumble.player, teams)}" if fumble.player else "")
    if fumble.forced_by:
        text += f" ({player_label(fumble.forced_by, teams)})"
    if fumble.recovered_by is None:
        return f"{text}, {'LOST' if fumble.lost else 'not lost'}"
    text += ", LOST to" if fumble.lost else ", recovered by"
    text += f" {player_label(fumble.recovered_by, teams)}"
    if fumble.recovery_yards:
        text += f", who runs {_gain(fumble.recovery_yards)}"
    return text


def _return(row: Row, who: Mapping[str, str]) -> str:
    yards = return_yards_of(row)
    if row["ending"] == "fair_catch":
        return ", fair catch" + (f" by {who['returner']}" if "returner" in who else "")
    if "returner" in who and (row["fumble"] or row["ending"] != "touchback"):
        return f", returned by {who['returner']}" + ("" if yards is None else f" {_gain(yards)}")
    return f", who returns it {_gain(yards)}" if yards else ""


def _whistle(row: Row, who: Mapping[str, str]) -> str:
    if row["ending"] == "out_of_bounds":
        return ", out of bounds"
    is_loose_kick = row["play_type"] == "punt" or "blocked" in who
    if row["ending"] == "downed" and is_loose_kick and "returner" not in who:
        return ", downed"
    return f" ({who['tackler']})" if "tackler" in who else ""


def describe_play(row: Row, teams: Teams) -> str:
    """What happened, in a sentence or three."""
    who = {
        column.removesuffix("_player_id"): player_label(value, teams)
        for column, value in row.items()
        if column.endswith("_player_id") and value is not None
    }
    if kicker := kicker_of(row):
        who["kicker"] = player_label(kicker, teams)
    ending = row["ending"]
    sentences = [_action(row, who) + _return(row, who)]
    sentences += [_fumble(fumble, teams) for fumble in fumbles_of(row)]
    sentences[-1] += _whistle(row, who)
    if row["two_point_attempt"]:
        sentences.append(
            f"The two-point try {'is good' if row['posteam_points'] == 2 else 'fails'}"
        )
    elif row["touchdown"]:
        sentences.append(f"TOUCHDOWN {teams[TEAMS.index(row['td_team'])].abbreviation}")
    elif row["first_down"]:
        sentences.append("First down")
    elif row.get("turnover_on_downs"):
        sentences.append("Turnover on downs")
    if row["defteam_points"] and ending == "touchdown" and not row["touchdown"]:
        sentences.append("The defense scores two")
    closing = {"safety": "SAFETY", "touchback": "Touchback", "tick_limit": "Whistled dead"}
    return ". ".join([*sentences, *([closing[ending]] if ending in closing else [])]) + "."


def score_after(row: Row) -> tuple[int, int]:
    """(home, away)"""
    offense, defense = (row[f"{t}_score"] + row[f"{t}_points"] for t in ("posteam", "defteam"))
    return (offense, defense) if row["posteam"] == "home" else (defense, offense)


def play_by_play(rows: Iterable[Row], teams: Teams) -> Iterator[str]:
    """A line for each play of one game, and one for each time-out and each score."""
    names = [team.abbreviation for team in teams]
    for row in rows:
        offense = names[TEAMS.index(row["posteam"])]
        if team := row.get("timeout_team"):
            left = row[f"{'posteam' if team == row['posteam'] else 'defteam'}_timeouts_remaining"]
            yield f"{describe_clock(row)}  {names[TEAMS.index(team)]:<5}Time-out, {left} left."
        down = describe_down(row, teams)
        yield f"{describe_clock(row)}  {offense:<5}{down:<22}{describe_play(row, teams)}"
        if row["posteam_points"] or row["defteam_points"]:
            home, away = score_after(row)
            yield f"{'':10}{names[0]} {home}, {names[1]} {away}"
