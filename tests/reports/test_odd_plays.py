"""Blocked kicks and second passers, from the engine to the tables and the reports."""

import pytest

import rushsim
from rushsim.window.game.drives import drives_of
from tests.engine.invariants import check_plays
from tests.field import play_out
from tests.reports.ledger import check_fumbles, check_team
from tests.scene import CALLS, SLOW_AND_LOW, halfback_pass, naked_kick, staged


def played(playbook, **situation):
    """The rows and their box score, which must add up."""
    at = rushsim.Situation(**situation)
    changes = {f"tuning.{name}": value for name, value in SLOW_AND_LOW.items()}
    run = rushsim.simulate_plays(
        *CALLS, 64, playbook=playbook, situation=at, changes=changes, workers=1
    )
    rows = run.plays.to_pylist()
    box = rushsim.box_score(rows, run.teams())
    for team in (0, 1):
        check_team(box, rows, team)
    for row in rows:
        check_fumbles(row)
    return rows, box


@pytest.mark.parametrize("yardline", [3, 70])
@pytest.mark.parametrize("kind", ["punt", "field-goal"])
def test_a_rusher_in_the_kickers_face_blocks_it_and_only_his_side_can_gain(kind, yardline):
    book = rushsim.compile_book(staged(*naked_kick(kind)), tuning=SLOW_AND_LOW)
    plays = play_out(*([call] for call in CALLS), 64, book=book, yardline=yardline).plays
    check_plays(plays, book.rules)
    blocked = plays["outcome"][plays["outcome"]["blocked"]]
    assert len(blocked) > 32 and not blocked["points"][:, 0].any()
    assert ((blocked["ball_side"] == 1) | blocked["safety"]).all()
    assert blocked["spot"].max() < yardline
    assert yardline > 3 or blocked["points"][:, 1].all()


@pytest.mark.parametrize("kind", ["punt", "field-goal"])
def test_a_blocked_kick_is_in_the_table_the_story_and_the_box_score(kind):
    rows, box = played(staged(*naked_kick(kind)), yardline=70, down=4)
    blocked = [row for row in rows if row["blocked_player_id"]]
    (blocker,) = {row["blocked_player_id"] for row in blocked}
    assert blocker > 200 and box.players["defense"][blocker]["blocks"] == len(blocked)
    marks = {(row["punt_blocked"], row["field_goal_result"]) for row in blocked}
    assert marks == {(1, None) if kind == "punt" else (0, "blocked")}
    assert box.totals[0]["punts"] == sum(
        row["play_type"] == "punt" for row in rows if row not in blocked
    )
    assert "is BLOCKED by Langlock #91" in next(rushsim.play_by_play(blocked, box.teams))
    assert drives_of(blocked[:1], True)[0].result == "Blocked kick"


def test_place_kicks_have_their_results_in_words():
    rows = rushsim.simulate_games(games=8, workers=1).plays.to_pylist()
    for kind, good, bad in (("field_goal", "made", "missed"), ("extra_point", "good", "failed")):
        for row in rows:
            result = good if row["ending"] == "kick_good" else bad
            result = "blocked" if row["blocked_player_id"] else result
            assert row[f"{kind}_result"] == (result if row["play_type"] == kind else None)


def test_a_blocked_extra_point_that_is_run_back_is_two_points():
    rows, box = played(staged(*naked_kick("field-goal")), yardline=70)
    row = next(row for row in rows if row["returner_player_id"] and not row["fumble"])
    row |= {"play_type": "extra_point", "extra_point_attempt": 1, "down": None, "touchdown": 0}
    row |= {"ending": "touchdown", "defteam_points": 2, "conversion_player_id": 221}
    assert rushsim.box_score([row], box.teams).players["scoring"][221]["conversions"] == 1
    assert next(rushsim.play_by_play([row], box.teams)).endswith("The defense scores two.")


def test_a_halfbacks_pass_is_his_and_no_carry():
    rows, box = played(staged(*halfback_pass()))
    thrown = [row for row in rows if row["pass_attempt"]]
    (passer,) = box.players["passing"]
    assert len(thrown) > 50 and not any(row["rusher_player_id"] for row in thrown)
    assert box.players["passing"][passer]["attempts"] == len(thrown)
    assert f"Oaklock #{passer - 100} " in next(rushsim.play_by_play(thrown, box.teams))
