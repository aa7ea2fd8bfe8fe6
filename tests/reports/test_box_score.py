import re

import pytest

import rushsim
from rushsim.reports.play_by_play import describe_down, describe_play, score_after


@pytest.fixture(scope="module")
def run():
    return rushsim.simulate_games("random", games=40)


def test_players_add_up_to_their_teams_and_the_score(run):
    box = rushsim.box_score(run.plays.to_pylist(), run.teams())
    summary, plays = run.summary, run.plays.to_pandas()
    assert box.score == (summary["home_points"], summary["away_points"])

    def total(category, name):
        return sum(line[name] for line in box.players[category].values())

    def both(name):
        return sum(totals[name] for totals in box.totals)

    assert total("passing", "yards") == total("receiving", "yards") > 0
    assert (
        total("passing", "completions") == total("receiving", "catches") == summary["completions"]
    )
    assert total("passing", "interceptions") == total("defense", "interceptions")
    assert total("rushing", "yards") == both("rushing_yards")
    downs = plays[plays.two_point_attempt == 0]
    lost_to_sacks = downs.yards_gained[downs.sack == 1].sum()
    assert total("passing", "yards") + lost_to_sacks == both("passing_yards")
    assert both("turnovers") == downs.interception.sum() + downs.fumble_lost.sum()
    clean = downs[(downs.fumble == 0) & (downs.interception == 0)].touchdown.sum()
    scored = sum(total(category, "touchdowns") for category in ("rushing", "receiving", "returns"))
    assert clean <= scored <= downs.touchdown.sum()


def test_a_try_counts_only_in_the_score(run):
    row = next(row for row in run.plays.to_pylist() if row["complete_pass"])
    box = rushsim.box_score([row | {"two_point_attempt": 1, "posteam_points": 2}], run.teams())
    assert sum(box.score) == 2 and list(box.tables()) == ["score", "teams"]
    assert not any(box.totals)


def test_the_score_includes_what_a_situation_gave():
    run = rushsim.simulate_games(situation=rushsim.Situation(quarter=4, clock=30, away_score=4))
    box, final = rushsim.box_score(run.plays.to_pylist(), run.teams()), run.games.to_pylist()[0]
    assert box.score == (final["home_score"], final["away_score"])
    assert [line[1] for line in box.tables()["score"]] == ["Before", 0, 4]


def test_every_play_can_be_told(run):
    rows, teams = run.plays.to_pylist(), run.teams()
    assert not any(re.search(r"None|for -", line) for line in rushsim.play_by_play(rows, teams))
    final = run.games.to_pylist()[-1]
    assert score_after(rows[-1]) == (final["home_score"], final["away_score"])


@pytest.mark.parametrize(
    ("given", "text"),
    [
        (
            {"yards_gained": -2, "sack": 1, "tackler_player_id": 291},
            "QB #12 is sacked for a loss of 2 (DL #91).",
        ),
        ({}, "QB #12 throws the ball away."),
        (
            {
                "interception": 1,
                "interception_player_id": 221,
                "return_yards": 30,
                "touchdown": 1,
                "td_team": "away",
            },
            "QB #12 is intercepted by CB #21, who returns it for 30 yards. TOUCHDOWN SMT.",
        ),
        (
            {"complete_pass": 1, "receiver_player_id": 181, "yards_gained": 1, "first_down": 1},
            "QB #12 passes to WR #81 for 1 yard. First down.",
        ),
    ],
)
def test_wording(run, given, text):
    blank = {name: None if name.endswith("_player_id") else 0 for name in run.plays.column_names}
    row = blank | {"play_type": "pass", "passer_player_id": 112} | given
    assert describe_play(row, run.teams()) == text


def test_the_down_names_the_half_of_the_field(run):
    row = {"posteam": "away", "down": 3, "ydstogo": 4}
    assert describe_down(row | {"yardline_100": 63}, run.teams()) == "3rd & 4 at SMT 37"
    assert describe_down(row | {"yardline_100": 4}, run.teams()) == "3rd & goal at HBR 4"


def test_a_returner_who_fumbles_is_not_given_the_recoverers_yards(run):
    row = next(row for row in run.plays.to_pylist() if row["returner_player_id"])
    row |= {"fumble": 1, "fumble_lost": 1, "return_yards": 37, "ending": "tackle"}
    returns = rushsim.box_score([row], run.teams()).players["returns"]
    assert returns[row["returner_player_id"]]["yards"] == 0
    assert "for 37" not in describe_play(row, run.teams())
