from collections import Counter
from itertools import combinations, product

import pytest

from rushsim.season.founding import found_league, league_settings
from rushsim.season.league import Fixture
from rushsim.season.schedule import next_round, round_robin
from rushsim.season.standings import standings_of


@pytest.fixture(scope="module")
def founded():
    return found_league(league_settings())


def with_games(league, *games):
    """Each is home, away and, if it has been played, their points."""
    fixtures = [
        Fixture(id=k, week=k + 1, teams=game[:2], score=game[2:] or None)
        for k, game in enumerate(games)
    ]
    return league.model_copy(update={"fixtures": fixtures})


@pytest.mark.parametrize(("teams", "rounds"), list(product((4, 5, 10, 15, 16), (1, 2))))
def test_all_meet_equally_often_never_twice_a_week_and_share_the_home_games(teams, rounds):
    games = round_robin(teams, rounds, seed=teams, first_id=7)
    assert Counter(tuple(sorted(game.teams)) for game in games) == dict.fromkeys(
        combinations(range(teams), 2), rounds
    )
    assert max(Counter((game.week, team) for game in games for team in game.teams).values()) == 1
    assert len({game.teams for game in games}) == len(games)
    hosted = Counter(game.teams[0] for game in games)
    assert all(abs(2 * hosted[team] - rounds * (teams - 1)) <= 1 for team in range(teams))
    assert [game.id for game in games] == list(range(7, 7 + len(games)))


@pytest.mark.parametrize(
    ("games", "order", "reasons"),
    [
        ([(0, 1, 3, 4), (0, 2, 50, 0), (1, 3, 0, 9), (2, 4, 0, 1)], [1, 0], ["head to head"]),
        ([(0, 2, 7, 0), (1, 3, 9, 0)], [1, 0], ["point difference"]),
        ([(0, 2, 7, 0), (1, 3, 10, 3)], [1, 0], ["points scored"]),
        ([(0, 2, 7, 7), (0, 3, 9, 0), (1, 4, 1, 0)], [1, 0], [""]),
        # Circles of three. In the second, two stay level and start again with their own game.
        (
            [(0, 1, 20, 0), (1, 2, 30, 20), (2, 0, 1, 0)],
            [0, 2, 1],
            ["point difference", "point difference"],
        ),
        (
            [(0, 1, 3, 0), (1, 2, 2, 0), (2, 0, 41, 40)],
            [0, 1, 2],
            ["point difference", "head to head"],
        ),
    ],
)
def test_ties_are_broken_in_order(founded, games, order, reasons):
    lines = [line for line in standings_of(with_games(founded, *games)) if line.team in order]
    assert [line.team for line in lines] == order
    assert [line.tiebreak for line in lines[:-1]] == reasons


def test_a_team_is_in_or_out_only_if_every_way_of_finishing_agrees(founded):
    league = founded.model_copy(update={"franchises": founded.franchises[:6]})
    pairs = [game.teams for game in round_robin(6, 1, 0, 0)]
    played = [(*pair, *((7, 0) if pair[0] < pair[1] else (0, 7))) for pair in pairs[:12]]
    said = {
        line.team: line.outlook for line in standings_of(with_games(league, *played, *pairs[12:]))
    }
    assert {"in", ""} <= set(said.values())
    for scores in product([(9, 0), (0, 9), (3, 3)], repeat=3):
        rest = [(*pair, *score) for pair, score in zip(pairs[12:], scores, strict=True)]
        for line in standings_of(with_games(league, *played, *rest)):
            assert said[line.team] in ("", line.outlook)


def test_the_first_meets_the_fourth_and_a_tied_playoff_goes_to_the_higher_seed(founded):
    league = with_games(founded, *((team, team + 4, 40 - team, 0) for team in range(4)))
    league.fixtures += next_round(league)
    assert [game.teams for game in league.due] == [(0, 3), (1, 2)]
    league.fixtures[-2].score, league.fixtures[-1].score = (0, 3), (7, 7)
    assert [(game.stage, game.teams) for game in next_round(league)] == [("final", (1, 3))]
