"""Team and player statistics from rows of the plays table. Tries count only in the score."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from rushsim.plain_text import aligned
from rushsim.reports.play_by_play import Row, Teams, player_label
from rushsim.runs.tables.lineups import TEAMS, team_of

CATEGORIES = {
    "passing": ("completions", "attempts", "yards", "touchdowns", "interceptions", "sacks"),
    "rushing": ("carries", "yards", "touchdowns", "fumbles"),
    "receiving": ("catches", "targets", "yards", "touchdowns"),
    "defense": ("tackles", "sacks", "interceptions"),
    "kicking": ("field_goals", "attempts", "extra_points", "punts", "punt_yards"),
    "returns": ("returns", "yards", "touchdowns"),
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
        if row["extra_point_attempt"]:
            self._credit(row, "kicking", "kicker", extra_points=row["ending"] == "kick_good")
        elif not row["two_point_attempt"]:
            self._add_to_teams(row, offense)
            self._add_to_players(row)

    def _add_to_teams(self, row: Row, offense: int) -> None:
        totals, yards = self.totals[offense], row["yards_gained"]
        if row["kicker_player_id"] is None:
            totals.update(plays=1, total_yards=yards, sacks_allowed=row["sack"])
            totals["rushing_yards" if row["passer_player_id"] is None else "passing_yards"] += yards
            totals["first_downs"] += row["first_down"]
            if row["down"] == 3:
                totals.update(third_downs=1, third_downs_made=row["first_down"])
        totals.update(punts=int(row["play_type"] == "punt"), turnovers=row["interception"])
        if row["fumble_lost"]:
            fumbler = row["fumbler_player_id"]
            self.totals[offense if fumbler is None else team_of(fumbler)]["turnovers"] += 1

    def _add_to_players(self, row: Row) -> None:
        def did(deed: str, role: str) -> bool:
            return bool(row[f"{deed}_player_id"] == row[f"{role}_player_id"])

        yards, caught, credit = row["yards_gained"], row["complete_pass"], self._credit
        catch = {"yards": yards * caught, "touchdowns": caught and did("td", "receiver")}
        mishaps = {"interceptions": row["interception"], "sacks": row["sack"]}
        thrown = {"completions": caught, "attempts": row["pass_attempt"]}
        credit(row, "passing", "passer", **thrown, **catch, **mishaps)
        credit(row, "receiving", "receiver", catches=caught, targets=1, **catch)
        if row["passer_player_id"] is None:
            ran = {"touchdowns": did("td", "rusher"), "fumbles": did("fumbler", "rusher")}
            credit(row, "rushing", "rusher", carries=1, yards=yards, **ran)
        credit(row, "defense", "tackler", tackles=1, sacks=row["sack"])
        credit(row, "defense", "interception", interceptions=1)
        if row["play_type"] == "field_goal":
            credit(row, "kicking", "kicker", attempts=1, field_goals=row["ending"] == "kick_good")
        elif row["play_type"] == "punt":
            credit(row, "kicking", "kicker", punts=1, punt_yards=row["kick_distance"])
        if row["ending"] not in ("fair_catch", "touchback"):
            own = 0 if row["fumble_lost"] else row["return_yards"]  # else they are the recoverer's
            returned = {"yards": own, "touchdowns": did("td", "returner")}
            credit(row, "returns", "returner", returns=1, **returned)

    def _credit(self, row: Row, category: str, role: str, **counts: int) -> None:
        if (player := row[f"{role}_player_id"]) is not None:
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


def _title(name: str) -> str:
    return name.replace("_", " ").capitalize()


def box_score(rows: Iterable[Row], teams: Teams) -> BoxScore:
    """Of one game, or of many between the same teams. `rows` is `plays.to_pylist()`."""
    box = BoxScore(teams)
    for row in rows:
        box.add(row)
    return box
