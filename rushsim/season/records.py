"""The record book, which lasts from year to year. A mark that is only equalled stands."""

from collections.abc import Iterable, Iterator, Sequence

from rushsim.reports.box_score import BoxScore
from rushsim.reports.rows import Row
from rushsim.season.leaders import BOARDS, Performance, leaders_of, performances
from rushsim.season.league import Feat, Fixture, League
from rushsim.season.standings import standings_of

SPANS = {"game": "In a game", "season": "In a season", "career": "In a career"}
NAMES = BOARDS | {
    "longest_run": "Longest run",
    "longest_catch": "Longest catch",
    "longest_field_goal": "Longest field goal",
    "team_points": "Team's points",
    "team_yards": "Team's yards",
    "team_margin": "Widest win",
    "team_wins": "Team's wins",
}

Entry = tuple[str, int, str, int]  # a record's name, the value, the holder and his team


def longest_plays(rows: Iterable[Row]) -> Iterator[tuple[int, str, int]]:
    """Each play that could be a record: its player's id, the record's name and the yards."""
    for row in rows:
        if row["play_type"] == "field_goal" and row["ending"] == "kick_good":
            yield row["kicker_player_id"], "longest_field_goal", row["kick_distance"]
        elif row["complete_pass"] and not row["two_point_attempt"]:
            yield row["receiver_player_id"], "longest_catch", row["yards_gained"]
        elif row["play_type"] == "run" and not row["two_point_attempt"]:
            yield row["rusher_player_id"], "longest_run", row["yards_gained"]


def _best_players(among: Sequence[Performance]) -> list[Entry]:
    return [
        (name, best.counts[name], best.player.label, best.team)
        for name in NAMES
        for best in leaders_of(among, name, 1)
    ]


def _enter(league: League, span: str, entries: Iterable[Entry]) -> list[str]:
    """Returns a line for each record of an earlier year that has fallen."""
    book, news = league.records.setdefault(span, {}), []
    for name, value, holder, team in sorted(entries, key=lambda entry: -entry[1]):
        old = book.get(name)
        if value <= (old.value if old else 0):
            continue
        book[name] = Feat(value=value, holder=holder, team=team, year=league.year)
        if old and old.year < league.year and (span != "career" or old.holder != holder):
            franchise = league.franchises[team]
            who = f"{holder} ({franchise.abbreviation})" if holder else franchise.name
            what = f"{NAMES[name].lower()} {SPANS[span].lower()}"
            news.append(f"Record for {what}: {who}, {value:,} (was {old.value:,})")
    return news


def enter_game(
    league: League, game: Fixture, box: BoxScore, players: Sequence[Performance]
) -> list[str]:
    entries = _best_players(players)
    for team, totals in zip(game.teams, box.totals, strict=True):
        scored, allowed = game.score_for(team)
        marks = {"points": scored, "yards": totals["total_yards"], "margin": scored - allowed}
        entries += [(f"team_{name}", value, "", team) for name, value in marks.items()]
    return _enter(league, "game", entries)


def enter_season(league: League) -> list[str]:
    """When the regular season is over."""
    entries = _best_players(list(performances(league)))
    for line in standings_of(league):
        marks = {"team_points": line.points_for, "team_wins": line.wins}
        entries += [(name, value, "", line.team) for name, value in marks.items()]
    careers = _best_players(list(performances(league, "career")))
    return _enter(league, "season", entries) + _enter(league, "career", careers)
