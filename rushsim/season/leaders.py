"""Players' totals: who leads the league, and who was the best of a game or a year."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rushsim.plain_text import counted
from rushsim.reports.box_score import BoxScore
from rushsim.season.league import Counts, League, RosterPlayer

BOARDS = {
    "passing_yards": "Passing yards",
    "passing_touchdowns": "Touchdown passes",
    "rushing_yards": "Rushing yards",
    "receiving_yards": "Receiving yards",
    "scoring_points": "Points",
    "defense_tackles": "Tackles",
    "defense_sacks": "Sacks",
    "defense_interceptions": "Interceptions",
}
# What each thing counts for in naming the best player, and its words.
MERITS = {
    "passing_yards": (0.04, "yd passing"),
    "passing_touchdowns": (4.0, "TD thrown"),
    "passing_interceptions": (-3.0, ""),
    "rushing_yards": (0.1, "yd rushing"),
    "rushing_touchdowns": (6.0, "rushing TD"),
    "receiving_yards": (0.1, "yd receiving"),
    "receiving_touchdowns": (6.0, "TD caught"),
    "fumbles_lost": (-3.0, ""),
    "defense_tackles": (0.7, "tackle"),
    "defense_sacks": (3.0, "sack"),
    "defense_interceptions": (5.0, "interception"),
    "defense_strips": (3.0, "strip"),
    "defense_blocks": (4.0, "blocked kick"),
    "fumbles_touchdowns": (6.0, "fumble TD"),
    "interceptions_touchdowns": (6.0, "interception TD"),
    "returns_touchdowns": (6.0, "return TD"),
    "kicking_field_goals": (3.0, "FG"),
}


class Performance(NamedTuple):
    """A player's counts over a game, a season or his career."""

    team: int
    player: RosterPlayer
    counts: Counts


def merit_of(counts: Counts) -> float:
    return sum(worth * counts.get(name, 0) for name, (worth, _) in MERITS.items())


def counts_of(box: BoxScore) -> dict[int, Counts]:
    """By the tables' player id."""
    found: dict[int, Counts] = {}
    for category, players in box.players.items():
        for player, counts in players.items():
            named = {f"{category}_{column}": n for column, n in counts.items() if n}
            found.setdefault(player, {}).update(named)
    return found


def performances(league: League, span: str = "season") -> Iterator[Performance]:
    """Everybody's, over the `season` or his `career`."""
    for team, franchise in enumerate(league.franchises):
        for player in franchise.players:
            yield Performance(team, player, getattr(player, span))


def leaders_of(among: Iterable[Performance], name: str, count: int) -> list[Performance]:
    having = (each for each in among if each.counts.get(name, 0) > 0)
    return sorted(having, key=lambda each: -each.counts[name])[:count]


def deeds_of(counts: Counts, most: int = 2) -> list[str]:
    """What counted most, such as `112 yd rushing` and `2 rushing TD`."""
    done = [name for name, (_, words) in MERITS.items() if words and counts.get(name, 0) > 0]
    best = sorted(done, key=lambda name: -MERITS[name][0] * counts[name])[:most]
    return [_in_words(name, counts[name]) for name in done if name in best]


def _in_words(name: str, count: int) -> str:
    words = MERITS[name][1]
    return counted(count, words) if name.startswith("defense") else f"{count:,} {words}"


def best_of(among: Iterable[Performance], league: League) -> str:
    """The best player, his team and his deeds, or nothing if nobody has done anything."""
    best = max(among, key=lambda each: merit_of(each.counts), default=None)
    if best is None or not (deeds := deeds_of(best.counts)):
        return ""
    return f"{best.player.label} ({league.franchises[best.team].abbreviation}): {', '.join(deeds)}"
