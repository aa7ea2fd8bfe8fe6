"""Team and player statistics from rows of the plays table. Tries count only as points."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from rushsim.plain_text import aligned
from rushsim.reports.play_by_play import Teams, player_label
from rushsim.reports.rows import (
    Row,
    fumbles_of,
    fumbling_team,
    kicker_of,
    return_yards_of,
    sacker_of,
    scorer_of,
)
from rushsim.runs.tables.lineups import TEAMS, team_of

CATEGORIES = {
    "passing": (
        *("completions", "attempts", "yards", "touchdowns", "interceptions"),
        *("sacks", "sack_yards"),
    ),
    "rushing": ("carries", "yards", "touchdowns"),
    "receiving": ("catches", "targets", "yards", "touchdowns"),
    "defense": ("tackles", "sacks", "interceptions", "strips", "blocks"),
    "interceptions": ("returns", "yards", "touchdowns"),
    "fumbles": ("fumbles", "lost", "recoveries", "yards", "touchdowns"),
    "kicking": ("field_goals", "attempts", "extra_points", "punts", "punt_yards"),
    "returns": ("returns", "yards", "touchdowns"),
    "scoring": ("points", "conversions", "safeties"),
}
TEAM_STATISTICS = (
    "first_downs",
    "plays",
    "total_yards",
    "rushing_yards",
    "passing_yards",  # less those lost to sacks
    "third_downs",
    "third_downs_made",
    "sacks_allowed",
    "turnovers",
    "punts",
)

BEFORE = 0  # the period of the points that a starting situation gave
_PERIODS: dict[int, str | int] = {BEFORE: "Before", 5: "OT"}

Lines = list[list[str | int]]


class BoxScore:
    """Pairs are (home, away). `players[category][player_id]` counts what CATEGORIES names."""

    def __init__(self, teams: Teams) -> None:
        self.teams = teams
        self.quarters = Counter[int](), Counter[int]()
        self.totals = Counter[str](), Counter[str]()
        self.players = {name: defaultdict[int, Counter[str]](Counter) for name in CATEGORIES}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BoxScore) and vars(self) == vars(other)

    @property
    def score(self) -> tuple[int, int]:
        return self.quarters[0].total(), self.quarters[1].total()

    def add(self, row: Row) -> None:
        offense = TEAMS.index(row["posteam"])
        for team, name in ((offense, "posteam"), (1 - offense, "defteam")):
            self.quarters[team][row["qtr"]] += row[f"{name}_points"]
            if row["play_id"] == 1 and row[f"{name}_score"]:
                self.quarters[team][BEFORE] += row[f"{name}_score"]
        if points := row["posteam_points"] + row["defteam_points"]:
            is_run_back = row["extra_point_attempt"] and row["ending"] == "touchdown"
            is_conversion = (row["two_point_attempt"] and not row["safety"]) or is_run_back
            ways = {"conversions": is_conversion, "safeties": row["safety"]}
            self._credit("scoring", scorer_of(row), points=points, **ways)
        if row["extra_point_attempt"]:
            self._credit("kicking", kicker_of(row), extra_points=row["ending"] == "kick_good")
        elif not row["two_point_attempt"]:
            self._add_to_teams(row, offense)
            self._add_to_offense(row)
            self._add_to_defense(row)
            self._add_kicks_and_returns(row)
            self._add_fumbles(row)

    def _add_to_teams(self, row: Row, offense: int) -> None:
        totals, yards = self.totals[offense], row["yards_gained"]
        if kicker_of(row) is None:
            totals.update(plays=1, total_yards=yards, sacks_allowed=row["sack"])
            totals["rushing_yards" if row["passer_player_id"] is None else "passing_yards"] += yards
            totals["first_downs"] += row["first_down"]
            if row["down"] == 3:
                totals.update(third_downs=1, third_downs_made=row["first_down"])
        totals.update(punts=int(_is_punted(row)), turnovers=row["interception"])
        for fumble in fumbles_of(row):
            self.totals[fumbling_team(row, fumble)]["turnovers"] += fumble.lost

    def _add_to_offense(self, row: Row) -> None:
        yards, caught, passer = row["yards_gained"], row["complete_pass"], row["passer_player_id"]
        catch = {"yards": yards * caught, "touchdowns": caught and _is_clean_touchdown(row)}
        thrown = {"completions": caught, "attempts": row["pass_attempt"]}
        sacked = {"sacks": row["sack"], "sack_yards": -yards * row["sack"]}
        self._credit("passing", passer, **thrown, **catch, **sacked)
        self._credit("passing", passer, interceptions=row["interception"])
        self._credit("receiving", row["receiver_player_id"], catches=caught, targets=1, **catch)
        if passer is None:
            ran = {"yards": yards, "touchdowns": _is_clean_touchdown(row)}
            self._credit("rushing", row["rusher_player_id"], carries=1, **ran)

    def _add_to_defense(self, row: Row) -> None:
        self._credit("defense", row["tackler_player_id"], tackles=1)
        self._credit("defense", sacker_of(row), sacks=1)
        self._credit("defense", row["interception_player_id"], interceptions=1)
        self._credit("defense", row.get("blocked_player_id"), blocks=1)

    def _add_kicks_and_returns(self, row: Row) -> None:
        kicker, ending = kicker_of(row), row["ending"]
        if row["play_type"] == "field_goal":
            self._credit("kicking", kicker, attempts=1, field_goals=ending == "kick_good")
        elif _is_punted(row):
            self._credit("kicking", kicker, punts=1, punt_yards=row["kick_distance"])
        if row["fumble"] or ending not in ("fair_catch", "touchback"):
            ran = {"yards": return_yards_of(row) or 0, "touchdowns": _is_clean_touchdown(row)}
            self._credit("returns", row["returner_player_id"], returns=1, **ran)
            self._credit("interceptions", row["interception_player_id"], returns=1, **ran)

    def _add_fumbles(self, row: Row) -> None:
        for fumble in fumbles_of(row):
            self._credit("fumbles", fumble.player, fumbles=1, lost=fumble.lost)
            self._credit("fumbles", fumble.recovered_by, recoveries=1, yards=fumble.recovery_yards)
            self._credit("defense", fumble.forced_by, tackles=1, strips=1)
        if row["fumble"]:
            self._credit("fumbles", row["td_player_id"], touchdowns=1)

    def _credit(self, category: str, player: int | None, **counts: int) -> None:
        if player is not None:
            self.players[category][player].update({k: int(n) for k, n in counts.items()})

    def tables(self) -> dict[str, Lines]:
        """`score`, `teams` and each category with a player in it, as a heading row and lines."""
        names = [team.abbreviation for team in self.teams]
        periods = sorted({1, 2, 3, 4, *self.quarters[0], *self.quarters[1]})
        tables: dict[str, Lines] = {
            "score": [["", *(_PERIODS.get(period, period) for period in periods), "Total"]],
            "teams": [["", *names]],
        }
        for team, points in zip(self.teams, self.quarters, strict=True):
            tables["score"].append([team.name, *(points[p] for p in periods), points.total()])
        for name in TEAM_STATISTICS:
            tables["teams"].append([_title(name), *(totals[name] for totals in self.totals)])
        for category, columns in CATEGORIES.items():
            lines: Lines = [[_title(category), *map(_title, columns)]]
            players = self.players[category]
            for player in sorted(players, key=lambda p: (team_of(p), -players[p][columns[0]], p)):
                label = f"{names[team_of(player)]} {player_label(player, self.teams)}"
                lines.append([label, *(players[player][column] for column in columns)])
            if players:
                tables[category] = lines
        return tables

    def __str__(self) -> str:
        return "\n\n".join(map(aligned, self.tables().values()))


def _is_punted(row: Row) -> bool:
    """A blocked punt does not count against the punter's average."""
    return row["play_type"] == "punt" and not row.get("punt_blocked")


def _is_clean_touchdown(row: Row) -> bool:
    """After a fumble it is the recoverer's, and no part of the run, pass or return."""
    return bool(row["touchdown"] and not row["fumble"])


def _title(name: str) -> str:
    return name.replace("_", " ").capitalize()


def box_score(rows: Iterable[Row], teams: Teams) -> BoxScore:
    """Of one game, or of many between the same teams. `rows` is `plays.to_pylist()`."""
    box = BoxScore(teams)
    for row in rows:
        box.add(row)
    return box
