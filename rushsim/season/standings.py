"""The table of the regular season, and how its ties are broken."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby

from rushsim.season.league import Fixture, League

PLAYOFF_TEAMS = 4


@dataclass
class TeamLine:
    team: int
    results: list[str] = field(default_factory=list)  # W, L or T, in order
    points_for: int = 0
    points_against: int = 0
    games_left: int = 0
    tiebreak: str = ""  # what put it ahead of the next team, if their shares are equal
    outlook: str = ""  # "in" or "out" of the playoffs, once that is certain

    @property
    def wins(self) -> int:
        return self.results.count("W")

    @property
    def losses(self) -> int:
        return self.results.count("L")

    @property
    def ties(self) -> int:
        return self.results.count("T")

    @property
    def half_wins(self) -> int:
        return 2 * self.wins + self.ties

    @property
    def share(self) -> Fraction:
        """Of its games won, with a tie as half. It is a half until it has played."""
        return Fraction(self.half_wins, 2 * len(self.results)) if self.results else Fraction(1, 2)

    @property
    def margin(self) -> int:
        return self.points_for - self.points_against

    @property
    def mark(self) -> str:
        return f"{self.wins}-{self.losses}" + f"-{self.ties}" * bool(self.ties)


def result_of(game: Fixture, team: int) -> str:
    return "T" if game.winner is None else "W" if game.winner == team else "L"


def _line(team: int, games: Iterable[Fixture]) -> TeamLine:
    line = TeamLine(team)
    for game in (game for game in games if team in game.teams):
        if game.score is None:
            line.games_left += 1
            continue
        scored, allowed = game.score_for(team)
        line.results.append(result_of(game, team))
        line.points_for += scored
        line.points_against += allowed
    return line


def _ordered(lines: Sequence[TeamLine], league: League) -> list[TeamLine]:
    """The first measure that parts them does so, and those who are still level start again."""
    if len(lines) == 1:
        return list(lines)
    level = {line.team for line in lines}
    among = [game for game in league.regular if level.issuperset(game.teams)]
    measures: dict[str, Callable[[TeamLine], Fraction | int]] = {
        "": lambda line: line.share,
        "head to head": lambda line: _line(line.team, among).share,
        "point difference": lambda line: line.margin,
        "points scored": lambda line: line.points_for,
        "lot": lambda line: league.seed_for(f"lot {line.team}"),
    }
    name, measure = next(each for each in measures.items() if len(set(map(each[1], lines))) > 1)
    ordered: list[TeamLine] = []
    for _, group in groupby(sorted(lines, key=measure, reverse=True), measure):
        if ordered:
            ordered[-1].tiebreak = name
        ordered += _ordered(list(group), league)
    return ordered


def _outlook(line: TeamLine, others: Sequence[TeamLine]) -> str:
    """Cautious: it takes every rival to win out, or to lose out, and ties to go the wrong way."""

    def best(each: TeamLine) -> int:
        return each.half_wins + 2 * each.games_left

    if sum(best(each) >= line.half_wins for each in others) < PLAYOFF_TEAMS:
        return "in"
    return "out" if sum(each.half_wins > best(line) for each in others) >= PLAYOFF_TEAMS else ""


def standings_of(league: League) -> list[TeamLine]:
    games = league.regular
    lines = _ordered([_line(team, games) for team in range(len(league.franchises))], league)
    is_final = not any(line.games_left for line in lines)
    for place, line in enumerate(lines):
        final = "in" if place < PLAYOFF_TEAMS else "out"
        line.outlook = final if is_final else _outlook(line, lines[:place] + lines[place + 1 :])
    return lines
