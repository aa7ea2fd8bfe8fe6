"""Who meets whom: a round robin, and then the playoffs."""

import numpy as np

from rushsim.season.league import Fixture, League
from rushsim.season.standings import PLAYOFF_TEAMS, standings_of


def round_robin(teams: int, rounds: int, seed: int, first_id: int) -> list[Fixture]:
    """By the circle method. With an odd number, one team rests each week."""
    order = np.random.default_rng(seed).permutation(teams).tolist()
    turning = teams - 1 + teams % 2  # one more stays in the middle: a team, or the week off
    games: list[Fixture] = []
    for week in range(rounds * turning):
        again, turn = divmod(week, turning)
        pairs = [(turn, turning, turn)] if turning < teams else []
        pairs += [
            ((turn + k) % turning, (turn - k) % turning, k) for k in range(1, turning // 2 + 1)
        ]
        for first, second, parity in pairs:
            home, away = (first, second) if (parity + again) % 2 else (second, first)
            pair = order[home], order[away]
            games.append(Fixture(id=first_id + len(games), week=week + 1, teams=pair))
    return games


def seeding(league: League) -> list[int]:
    """The teams in the playoffs, if the standings were final, best first."""
    return [line.team for line in standings_of(league)[:PLAYOFF_TEAMS]]


def semifinals(league: League) -> list[Fixture]:
    last, seeds = league.regular[-1], seeding(league)
    return [
        Fixture(id=last.id + 1 + k, week=last.week + 1, teams=pair, stage="semifinal")
        for k, pair in enumerate([(seeds[0], seeds[3]), (seeds[1], seeds[2])])
    ]


def next_round(league: League) -> list[Fixture]:
    """Once every game has been played: the next round of the playoffs, or none after the final."""
    last = league.fixtures[-1]
    if last.stage == "regular":
        return semifinals(league)
    if last.stage == "semifinal":
        winners = [game.winner for game in league.fixtures if game.stage == "semifinal"]
        home, away = (team for team in seeding(league) if team in winners)
        return [Fixture(id=last.id + 1, week=last.week + 1, teams=(home, away), stage="final")]
    return []
