"""A league as text, and as the plain summary that `--json` prints."""

from typing import Any

from rushsim.plain_text import aligned, one_line
from rushsim.season.leaders import BOARDS, leaders_of, performances
from rushsim.season.league import Fixture, League
from rushsim.season.records import NAMES, SPANS
from rushsim.season.standings import standings_of

LEADERS = 5  # on each board of the summary
_COUNTED = "wins", "losses", "ties", "points_for", "points_against"


def score_line(league: League, game: Fixture) -> str:
    """The winner first, such as `Mesa Roadrunners 21, Harbor Pilots 17`."""
    first = game.teams[0] if game.winner is None else game.winner
    teams = first, game.opponent_of(first)
    sides = (f"{league.franchises[team].name} {game.score_for(team)[0]}" for team in teams)
    return ", ".join(sides) + " (OT)" * game.overtime


def summary_of(league: League) -> dict[str, Any]:
    names, everybody = [each.name for each in league.franchises], list(performances(league))
    return {
        "plays": league.plays,
        "games": league.fixtures[0].id + sum(game.score is not None for game in league.fixtures),
        "seed": league.settings.seed,
        "season": league.year,
        "champion": None if league.week else names[league.titles[-1].champion],
        "standings": [
            {"team": names[line.team], **{name: getattr(line, name) for name in _COUNTED}}
            for line in standings_of(league)
        ],
        "schedule": [
            {"game_id": game.id, "week": game.week, "stage": game.stage}
            | {"home": names[game.teams[0]], "away": names[game.teams[1]]}
            | dict(zip(("home_score", "away_score"), game.score or (None, None), strict=True))
            for game in league.fixtures
        ],
        "leaders": {
            name: [
                {"player": each.player.label, "team": names[each.team], "value": each.counts[name]}
                for each in leaders_of(everybody, name, LEADERS)
            ]
            for name in BOARDS
        },
        "records": {
            span: {
                name: {"player": feat.holder or None, "team": names[feat.team]}
                | {"value": feat.value, "season": feat.year}
                for name, feat in sorted(feats.items())
            }
            for span, feats in league.records.items()
        },
        "titles": [
            {"season": title.year, "champion": names[title.champion]}
            | {"runner_up": names[title.runner_up], "most_valuable": title.most_valuable}
            for title in league.titles
        ],
    }


def describe_league(league: League) -> str:
    teams, everybody = league.franchises, list(performances(league))
    table: list[list[object]] = [[f"Season {league.year}", "W", "L", "T", "For", "Against"]]
    table += [
        [teams[each.team].name, *(getattr(each, name) for name in _COUNTED)]
        for each in standings_of(league)
    ]
    playoffs = [
        [game.stage.capitalize(), score_line(league, game)]
        for game in league.fixtures
        if game.stage != "regular" and game.score
    ]
    leaders = [
        [title, best.player.label, teams[best.team].abbreviation, best.counts[name]]
        for name, title in BOARDS.items()
        for best in leaders_of(everybody, name, 1)
    ]
    records = [
        [f"{NAMES[name]} {title.lower()}", feat.holder, teams[feat.team].abbreviation, feat.value]
        for span, title in SPANS.items()
        for name in NAMES
        if league.year > 1 and (feat := league.records.get(span, {}).get(name))
    ]
    titles = "\n".join(
        one_line(f"Season {title.year} champion: {teams[title.champion].name}. ")
        + one_line(f"Most valuable: {title.most_valuable or 'nobody'}.")
        for title in league.titles
    )
    parts = aligned(table), aligned(playoffs, 2), aligned(leaders, 3), aligned(records, 3), titles
    return "\n\n".join(filter(None, parts))
