"""What stood out in a game: its big plays, its best player and the swings in its fortunes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from rushsim.coach.views import Views
from rushsim.engine.model.units import HOME
from rushsim.playbook import CompiledBook
from rushsim.reports.box_score import BoxScore
from rushsim.reports.play_by_play import Teams, player_label, score_after
from rushsim.reports.rows import Row, scorer_of
from rushsim.runs.tables.lineups import TEAMS, team_of
from rushsim.runs.tables.value_columns import with_values_of_games
from rushsim.season.leaders import counts_of, deeds_of, merit_of
from rushsim.values.learning import learn_values

LONG_GAIN, LONG_RETURN = 25, 45  # yards that are worth a replay
KEY_PLAYS, SPECTACLE = 3, 0.1  # how many, and what such a play adds to its swing in the chances
DEEDS = 4  # of the best player, at most


class BigPlay(NamedTuple):
    title: str
    team: int  # whose it is
    hero: str


def big_play(row: Row, teams: Teams) -> BigPlay | None:
    """A touchdown, a safety, a field goal or a turnover."""
    offense, title, hero = TEAMS.index(row["posteam"]), "", None
    if row["touchdown"] and not row["two_point_attempt"]:
        title, hero, team = "TOUCHDOWN", scorer_of(row), TEAMS.index(row["td_team"])
    elif row["safety"]:
        title, hero, team = "SAFETY", scorer_of(row), offense ^ bool(row["defteam_points"])
    elif row["play_type"] == "field_goal" and row["posteam_points"]:
        title, hero, team = f"{row['kick_distance']}-YARD FIELD GOAL", scorer_of(row), offense
    elif row["interception"] and not row["fumble_lost"]:
        title, hero, team = "INTERCEPTION", row["interception_player_id"], 1 - offense
    elif row["fumble_lost"]:
        hero = row["fumble_recovery_2_player_id"] or row["fumble_recovery_1_player_id"]
        title, team = "FUMBLE RECOVERED", team_of(hero) if hero else 1 - offense
    elif row["turnover_on_downs"]:
        title, team = "TURNOVER ON DOWNS", 1 - offense
    return BigPlay(title, team, player_label(hero, teams) if hero else "") if title else None


def is_worth_a_replay(row: Row) -> bool:
    is_long = row["yards_gained"] >= LONG_GAIN or (row["return_yards"] or 0) >= LONG_RETURN
    return is_long or any(row[name] for name in ("touchdown", "interception", "fumble_lost"))


class Star(NamedTuple):
    player: int
    lines: list[str]  # what he did


def best_player(box: BoxScore) -> Star | None:
    """Of the team that leads, or of either in a tie."""
    counts = counts_of(box)
    leading = (player for player in counts if box.score[team_of(player)] == max(box.score))
    best = max(leading, key=lambda player: merit_of(counts[player]), default=None)
    return None if best is None else Star(best, deeds_of(counts[best], DEEDS))


def home_chances(book: CompiledBook, rows: Sequence[Row], now: Views | None) -> list[float]:
    """Of winning, before each play and then `now` or, without it, at the end.

    The first time for a playbook and rules it takes seconds, so call it from a task.
    """
    values = learn_values(book, quick=True)
    chances = with_values_of_games(pa.Table.from_pylist(list(rows)), values, None)["wp"].to_pylist()
    offenses = [TEAMS.index(row["posteam"]) for row in rows]
    if now:
        chances.append(float(values.win_probability(now)[0]))
        offenses.append(now.team ^ int(now.side[0]))
    else:
        home, away = score_after(rows[-1])
        chances.append((1 + float(np.sign(home - away))) / 2)
        offenses.append(HOME)
    return [1 - wp if team != HOME else wp for wp, team in zip(chances, offenses, strict=True)]


def key_plays(rows: Sequence[Row], chances: Sequence[float]) -> list[int]:
    """The places in `rows` of those that mattered most, in the order of play."""

    def weight(k: int) -> float:
        return abs(chances[k + 1] - chances[k]) + SPECTACLE * is_worth_a_replay(rows[k])

    return sorted(sorted(range(len(rows)), key=weight)[-KEY_PLAYS:])
