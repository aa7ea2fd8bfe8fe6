import re
from dataclasses import replace

import pytest

import rushsim
from rushsim.reports.play_by_play import describe_down, describe_play, score_after
from tests.reports.ledger import FUMBLING, ODD_RULES, check_run


@pytest.fixture(scope="module")
def run():
    return rushsim.simulate_games("random", games=40)


def test_players_add_up_to_their_teams_and_the_score(run):
    assert check_run(run)["plays"] == run.summary["plays"]


@pytest.mark.parametrize("rules", ODD_RULES[1:], ids=["three-downs", "no-kicks", "backed-up"])
def test_they_add_up_when_the_ball_keeps_changing_hands(rules):
    run = rushsim.simulate_games(games=60, changes=rules | FUMBLING, workers=1)
    met = check_run(run)
    assert met["strip sacks"] and met["won back"]
    lines = rushsim.play_by_play(run.plays.to_pylist(), run.teams())
    assert not any(re.search(r"None|for -", line) for line in lines)


def test_a_try_counts_only_as_points(run):
    row = next(row for row in run.plays.to_pylist() if row["complete_pass"])
    row |= {"two_point_attempt": 1, "posteam_points": 2, "conversion_player_id": 181}
    box = rushsim.box_score([row], run.teams())
    assert sum(box.score) == 2 and list(box.tables()) == ["score", "teams", "scoring"]
    assert box.players["scoring"][181]["conversions"] == 1 and not any(box.totals)


def test_a_time_out_is_in_the_plays_the_events_and_the_story():
    late = rushsim.Situation(quarter=4, clock=100, home_score=3)
    run = rushsim.simulate_games(situation=late)
    rows = run.plays.to_pylist()
    stopped = [row for row in rows if row["timeout"]]
    assert (stopped[0]["timeout_team"], stopped[0]["defteam_timeouts_remaining"]) == ("away", 2)
    events = [row for row in run.events.to_pylist() if row["event"] == "timeout"]
    assert [(each["play_id"], each["detail"], each["frame_id"]) for each in events] == [
        (row["play_id"], row["timeout_team"], 0) for row in stopped
    ]
    lines = [line for line in rushsim.play_by_play(rows, run.teams()) if "Time-out" in line]
    assert len(lines) == len(stopped) and lines[0].endswith("SMT  Time-out, 2 left.")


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
        (
            {"yards_gained": -7, "sack": 1, "tackler_player_id": 112, "fumble": 1}
            | {"fumbled_1_player_id": 112, "forced_fumble_player_1_player_id": 291}
            | {"fumble_1_lost": 1, "fumble_recovery_1_player_id": 221}
            | {"fumble_recovery_1_yards": 4},
            "QB #12 is sacked for a loss of 7. Fumble by QB #12 (DL #91), LOST to CB #21,"
            " who runs for 4 yards (QB #12).",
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
    nameless = [
        replace(team, players=tuple(player._replace(name="") for player in team.players))
        for team in run.teams()
    ]
    assert describe_play(row, nameless) == text


def test_a_player_goes_by_the_name_that_his_roster_gives(run):
    rows, teams = run.plays.to_pylist()[:100], run.teams()
    passer = f"{teams[0].players[0].name} #12"
    assert passer != " #12" and f"HBR {passer}" in str(rushsim.box_score(rows, teams))
    assert any(f"{passer} passes" in line for line in rushsim.play_by_play(rows, teams))


def test_the_down_names_the_half_of_the_field(run):
    row = {"posteam": "away", "down": 3, "ydstogo": 4}
    assert describe_down(row | {"yardline_100": 63}, run.teams()) == "3rd & 4 at SMT 37"
    assert describe_down(row | {"yardline_100": 4}, run.teams()) == "3rd & goal at HBR 4"


def test_an_earlier_formats_returner_is_not_given_the_recoverers_yards(run):
    row = next(row for row in run.plays.to_pylist() if row["returner_player_id"])
    row |= {"fumble": 1, "fumble_lost": 1, "return_yards": 37, "ending": "tackle", "timeout": None}
    returns = rushsim.box_score([row], run.teams()).players["returns"]
    assert returns[row["returner_player_id"]]["yards"] == 0
    assert "for 37" not in describe_play(row, run.teams())
