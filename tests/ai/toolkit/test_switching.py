import re
import shutil
from pathlib import Path

import numpy as np
import pytest

import rushsim
from rushsim.lab.contract import check_coach
from rushsim.playbook import data_dir
from rushsim_ai.toolkit.timing import worth_of_waiting

COACHES = ["svm-switch[budget=60]", "best-switch[budget=60]"]


@pytest.mark.parametrize("coach", ["svm-switch[budget=60,noise=0.1]", COACHES[1]])
def test_the_contract_holds(book, coach):
    report = check_coach(coach, book, plays=32, games=1)
    assert report.passed, report.findings


@pytest.mark.parametrize("coach", COACHES)
@pytest.mark.parametrize("team", [0, 1])
def test_in_games_only_usual_plays_are_switched_even_against_another_book(playbook, coach, team):
    home, away = (playbook, data_dir("plays"))[:: 1 if team == 0 else -1]
    book = rushsim.compile_book(home, away_playbook=away)
    plays = rushsim.Scout(book, team).run_games(6, coach)[1].plays
    called, switched = plays["calls"]["called"][:, 0], plays["calls"]["switched_to"][:, 0] >= 0
    is_special = np.array([play.special for play in book.plays])[called]
    is_ours = plays["situation"]["offense"] == team
    assert (is_special & is_ours).any()
    assert switched[is_ours & ~is_special].mean() > 0.15
    assert not switched[is_special | ~is_ours].any()


@pytest.mark.parametrize("coach", COACHES)
def test_notes_give_the_belief_and_the_reason(run, coach):
    notes = run(coach, reps=1).log.notes
    lines = [line for each in notes for line in each if line.tick == 3]
    assert len(lines) == 64
    for line in lines:
        assert sum(line.belief.values()) == pytest.approx(1, abs=1e-4)
        assert line.belief[line.recognized] > 0.3
        assert line.text.startswith((f"Looks like {line.recognized}: ", "Not sure", "Never seen"))
    assert any(re.search(r": \w+ to pro/\S+ \(\S+ yards against \S+\)$", e.text) for e in lines)


def test_he_answers_again_when_the_defense_changes(run):
    class Turncoat(rushsim.BatchCoach):
        sides, wake_at = ("defense",), (3,)

        def adjust(self, views, orders):
            orders.switch("23/double-edge")

    notes = run("best-switch[budget=240,situational=false]", reps=2, opponent=Turncoat()).log.notes
    late = [line.text for each in notes for line in each if line.tick == 8]
    assert sum(text.startswith("Now it is 23/double-edge") for text in late) > 128 / 5
    assert any(" to pro/" in text for text in late)


def test_from_the_line_up_he_acts_on_a_stance_that_tells_and_else_waits(playbook_of):
    playbook = rushsim.load_playbook(playbook_of(["pro/*"], ["23/c*", "23/double-edge"]))
    source = playbook.source_of("23/double-edge").content.decode()
    crowded = re.sub(r"(?m)^  FS:.*(\n    .*)*", "  FS: [line-up: 3, rush]", source)
    scout = rushsim.Scout(rushsim.compile_book(playbook.with_play("23/double-edge", crowded)))
    coach = rushsim.prepare_coach("svm-switch[tick=0,budget=150,greedy=true]", scout.book)

    def ticks(defense):
        plays = scout.run_plays(scout.plays("offense"), [defense], 10, coach=coach).log.plays
        return plays["calls"]["switch_tick"][plays["calls"]["switched_to"][:, 0] >= 0, 0]

    assert np.mean(ticks("23/double-edge") == 0) > 0.9
    assert np.mean(ticks("23/cover-3") > 0) > 0.5


@pytest.mark.parametrize(("share", "waited"), [(0.9, 3.6), (0.1, 0.4)])
def test_waiting_is_worth_what_the_next_look_will_earn(share, waited):
    """Each of two plans gains 4 yards against one defense and loses 4 against the other."""
    worth, plans = np.array([[[5.0, 9, 1], [5, 1, 9]]]), np.zeros((1, 3, 8), int)
    delay = {"share": np.array([1, share]), "cost": np.zeros((2, 1, 1))}
    blind, certain = np.full((1, 2, 2), 0.5), np.eye(2)[None]
    waiting = worth_of_waiting(worth, plans, delay, [blind, certain])
    assert waiting[:, 0] == pytest.approx(np.array([[waited, waited], [0, 0]]))
    assert not worth_of_waiting(worth, plans, delay, [blind, blind]).any()


@pytest.mark.parametrize(("cautious", "low", "high"), [(True, 0, 0.1), (False, 0.8, 1)])
def test_the_call_stays_against_a_defense_never_seen(playbook_of, scout, cautious, low, high):
    offense, defense = scout.plays("offense"), scout.opponent_plays("defense")
    defense.remove("23/fire-zone")
    book = rushsim.compile_book(playbook_of(offense, defense))
    coach = rushsim.prepare_coach(f"svm-switch[budget=60,greedy=true,cautious={cautious}]", book)
    plays = scout.run_plays(offense, ["23/fire-zone"], 20, coach=coach).log.plays
    assert low <= np.mean(plays["calls"]["switched_to"][:, 0] >= 0) <= high


@pytest.mark.parametrize("coach", COACHES)
def test_formations_of_one_play_and_of_many(playbook_of, coach):
    folder = Path(playbook_of(["pro/curls", "split/*"], ["31/press", "23/c*"]))
    for path in list((folder / "offense/split").glob("*.yaml")):
        shutil.copy(path, path.with_stem(f"{path.stem}-again"))
    scout = rushsim.Scout(rushsim.compile_book(folder))
    offense, defense = scout.plays("offense"), scout.opponent_plays("defense")
    calls = scout.run_plays(offense, defense, 2, coach=coach).log.plays["calls"]
    is_alone = calls["called"][:, 0] == scout.book.number("pro/curls", 0)
    assert (calls["switched_to"][is_alone, 0] == -1).all()
    assert (calls["switched_to"][~is_alone, 0] >= 0).any()
    assert np.mean(calls["recognized"][:, 0] == calls["called"][:, 1]) > 0.95


@pytest.mark.parametrize(
    ("coach", "words"),
    [
        ("svm-switch[tick=-1]", "tick is from 0"),
        ("svm-switch[group=kickers]", "group cannot be"),
        ("svm-switch[greedy=true,threshold=3]", "greedy takes none"),
        ("svm-switch[threshold=nan]", "number of yards"),
        ("best-switch[budget=0]", "budget is from 1"),
        ("best-switch[noise=nan]", "noise is from 0"),
        ("best-switch[turnover=-1]", "0 yards or more"),
    ],
)
def test_bad_options_are_refused(book, coach, words):
    with pytest.raises(rushsim.RushsimError, match=words):
        rushsim.prepare_coach(coach, book)
