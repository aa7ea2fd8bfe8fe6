import json
from collections import Counter
from statistics import fmean

import pytest

import rushsim
from rushsim.playbook import load_team, shipped_teams
from rushsim.season.founding import found_league, league_settings
from rushsim.season.league import Title
from rushsim.season.offseason import OLDEST, Offseason, gain_from
from rushsim.season.season import Season


def test_the_shipped_teams_have_their_own_names_styles_and_strengths():
    teams = list(map(load_team, shipped_teams()))
    names = [player.name for team in teams for player in team.players]
    assert all(names) and len(set(names)) == len(names)
    assert len({json.dumps(team.style) for team in teams}) == len(teams)
    assert len({team.fingerprint for team in teams}) >= 8


def test_a_season_repeats_from_its_seed_and_no_other(small, two_years):
    first = [game for game in two_years.plays.to_pylist() if game["season"] == 1]
    assert rushsim.play_season(3, **small).plays.to_pylist() == first
    other = Season.new(league_settings(4, **small))
    other.play_week()
    assert other.plays.to_pylist()[:20] != first[:20]


def test_the_summary_adds_up_to_the_plays(two_years):
    summary, rows = two_years.summary, two_years.plays.to_pylist()
    assert (summary["plays"], summary["games"]) == (len(rows), 2 * (6 + 3))
    names = {team.abbreviation: team.name for team in two_years.league.franchises}
    points, rushing = Counter(), Counter()
    for row in (row for row in rows if row["season"] == 2 and row["week"] <= 3):
        for team in ("home", "away"):
            side = "posteam" if row["posteam"] == team else "defteam"
            points[names[row[f"{team}_team"]]] += row[f"{side}_points"]
        if row["rusher_player_id"] and not row["passer_player_id"] and row["down"]:
            rusher = row[f"{row['posteam']}_team"], row["rusher_player_id"] % 100
            rushing[rusher] += row["yards_gained"]
    assert {line["team"]: line["points_for"] for line in summary["standings"]} == points
    assert summary["leaders"]["rushing_yards"][0]["value"] == max(rushing.values())
    final = summary["schedule"][-1]
    winner = "away" if final["away_score"] > final["home_score"] else "home"
    assert summary["champion"] == summary["titles"][-1]["champion"] == final[winner]
    assert f"Season 2 champion: {summary['champion']}" in str(two_years)


def test_records_are_the_best_of_all_years(two_years):
    records, rows = two_years.summary["records"], two_years.plays.to_pylist()
    runs = [row for row in rows if row["play_type"] == "run" and row["down"]]
    longest = max(runs, key=lambda row: row["yards_gained"])
    feat = records["game"]["longest_run"]
    assert (feat["value"], feat["season"]) == (longest["yards_gained"], longest["season"])
    assert (
        records["career"]["defense_tackles"]["value"]
        > records["season"]["defense_tackles"]["value"]
    )


def test_a_coach_of_ones_own_meets_each_team_by_name_and_remembers_it_next_year(small):
    met = []

    class Guest(rushsim.Coach):
        def recall(self, memory, opponent):
            self.memory = memory | {opponent: memory.get(opponent, 0) + 1}
            met.append(self.memory)

        def remember(self):
            return self.memory

        def call_play(self, view):
            return "pro/lead" if view.on_offense and view.stage == "scrimmage" else None

    season = rushsim.play_season(seasons=2, team="Ridge Hornets", coach=Guest, **small)
    assert set(met[-1]) == {"Bayou Herons", "Timber Stags", "Glacier Narwhals"}
    assert min(met[-1].values()) >= 2 and sum(met[-1].values()) == len(met)
    rows = [row for row in season.plays.to_pylist() if row["down"]]
    calls = {row["offense_play"] for row in rows if row[f"{row['posteam']}_team"] == "RDG"}
    assert calls == {"pro/lead"}


def finished(league):
    order, marks = list(range(len(league.franchises))), [""] * len(league.franchises)
    ending = {"champion": 3, "runner_up": 0, "score": (1, 0), "most_valuable": ""}
    for game in league.fixtures:
        game.score = 0, 0
    league.titles.append(Title(year=league.year, order=order, marks=marks, **ending))
    return league


def test_the_draft_goes_from_last_to_champion_and_the_user_gets_his_man():
    offseason = Offseason(finished(found_league(league_settings(team="harbor"))))
    assert offseason.order == [9, 8, 7, 6, 5, 4, 2, 1, 0, 3]
    assert [team for team, _ in offseason.picks] == [9, 8, 7, 6, 5]
    pick = min(offseason.prospects, key=lambda p: gain_from(p, offseason.league.franchises[4]))
    league = offseason.finish(pick)
    assert pick.name in [player.name for player in league.franchises[4].team().players]
    assert league.year == 2 and league.fixtures[0].id == 45 and pick.name in league.moves[-1]


def test_thirty_years_renew_every_roster_without_inflating_it():
    def level(league):
        return fmean(player.rating for team in league.franchises for player in team.players)

    league = first = found_league(league_settings())
    for _ in range(30):
        league = Offseason(finished(league)).finish(None)
    assert abs(level(league) - level(first)) < 3
    players = [player for team in league.franchises for player in team.players]
    assert len({player.name for player in players}) == len(players)
    assert max(player.age for player in players) < OLDEST
    assert len(league.franchises[0].team().players) == 23


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        ({"teams": ["mesa", "bayou"]}, "from 4 to 16 teams"),
        ({"teams": []}, "from 4 to 16 teams"),
        ({"teams": ["mesa", "bayou", "ridge", "mesa"]}, 'have the name "Mesa Roadrunners"'),
        ({"team": "messa"}, "Did you mean mesa"),
        ({"coach": "random"}, "give --team"),
        ({"seed": -1}, "seed is a whole number"),
        ({"rounds": 0}, "rounds is a whole number from 1 to 4"),
        ({"seasons": 101}, "seasons is a whole number from 1 to 100"),
        ({"resume": True}, "give --out"),
    ],
)
def test_a_wrong_setting_is_refused_by_name(given, problem):
    with pytest.raises(rushsim.RushsimError, match=problem):
        rushsim.play_season(**given)
