import json

import numpy as np
import pytest

import rushsim
from rushsim.lab.contract import first_difference
from rushsim_ai.coaches.setplay_q import opposing_plays
from rushsim_ai.coaches.setplay_q.states import options_of, parts_of, states_of

COACH = "setplay-q[plays=6000"


@pytest.fixture
def saved(book, tmp_path):
    path = tmp_path / "table.json"
    rushsim.prepare_coach(f"{COACH},save={path}]", book)
    return path


def test_actions_are_the_first_open_option_a_wait_the_other_open_ones_and_the_closed():
    is_open = np.tile(np.isin(np.arange(16), [1, 4, 15]), (4, 1))
    assert options_of(np.arange(4), is_open).tolist() == [1, -1, 4, 15]
    assert options_of(np.arange(4, 8), is_open).tolist() == [0, 2, 3, 5]
    states = states_of(np.arange(4), np.arange(4) + 9, np.array([0, 3, 14, 300]), is_open)
    places, steps, ticks, again = parts_of(states)
    assert ticks.tolist() == [0, 0, 12, 60]
    assert (places.tolist(), steps.tolist()) == ([0, 1, 2, 3], [9, 10, 11, 12])
    assert (again == is_open).all()


def test_he_gains_on_a_plan_whose_first_choice_is_poor(book):
    playbook = book.playbooks[0]
    text = playbook.source_of("pro/slants").content.decode()
    timid = "choose: [{when: {time: 1.2}, throw-away: null}, {when: {time: 1.2}, throw: LWR}]"
    text = text.replace("progression: [LWR, RWR, RB]", timid)
    scout = rushsim.Scout(rushsim.compile_book(playbook.with_play("pro/slants", text)))
    coached, plain = (
        scout.run_plays(["pro/slants"], ["23/cover-3"], 200, stream="test", coach=coach)
        for coach in (f"{COACH}]", None)
    )
    assert coached.results.yards.mean() > plain.results.yards.mean() + 2


def test_one_choice_point_earns_the_constant_reward_at_most_once(book):
    arrays = rushsim.prepare_coach(f"{COACH},reward=constant]", book).recipes[0].arrays
    assert arrays["values"].max() == 100


def test_an_opponent_is_a_family_or_a_glob(scout):
    assert opposing_plays(scout, "blitz") == ["2231/zero"]
    assert opposing_plays(scout, "23/*") == ["23/cover-3", "23/pinch"]
    with pytest.raises(rushsim.RushsimError, match="blits"):
        opposing_plays(scout, "blits")


def test_a_saved_table_plays_the_same(saved, run):
    saved.write_text(saved.read_text(), "utf-8-sig", newline="\r\n")  # as Notepad saves it
    frozen, learned = run(f"setplay-q[table={saved}]", reps=10), run(f"{COACH}]", reps=10)
    assert frozen.log.notes
    assert first_difference(frozen.log, learned.log) is None


def test_a_table_of_the_first_version_plays_as_it_did(book, run, tmp_path):
    path, coach = tmp_path / "table.json", f"{COACH},closed=false"
    rushsim.prepare_coach(f"{coach},save={path}]", book)
    file = json.loads(path.read_text()) | {"version": 1}
    assert all(row["take"] in ("wait", *row["open"]) for row in file["plays"]["pro/slants"]["rows"])
    path.write_text(json.dumps(file))
    frozen, learned = run(f"setplay-q[table={path}]", reps=10), run(f"{coach}]", reps=10)
    assert first_difference(frozen.log, learned.log) is None


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda file: file.update(version=3), "version"),
        (lambda file: file["plays"]["pro/slants"].update(fingerprint="0"), "slants has changed"),
        (lambda file: file["plays"]["pro/slants"]["rows"][0].update(take=16), "take"),
        (lambda file: file.update(plays={}), "no row"),
    ],
)
def test_a_table_that_does_not_fit_is_refused(saved, book, damage, message):
    file = json.loads(saved.read_text())
    damage(file)
    saved.write_text(json.dumps(file))
    with pytest.raises(rushsim.RushsimError, match=message) as refusal:
        rushsim.prepare_coach(f"setplay-q[table={saved}]", book)
    assert "Traceback" not in str(refusal.value)


def test_saving_replaces_a_table_but_no_other_file(saved, book):
    rushsim.prepare_coach(f"{COACH},save={saved}]", book)
    saved.write_text("my notes")
    with pytest.raises(rushsim.RushsimError, match="is no setplay-q table"):
        rushsim.prepare_coach(f"{COACH},save={saved}]", book)
    assert saved.read_text() == "my notes"


def test_a_full_disk_leaves_the_old_table(saved, book, monkeypatch):
    def full(handle):
        raise OSError(28, "No space left on device")

    before = saved.read_bytes()
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(rushsim.RushsimError, match="No space left"):
        rushsim.prepare_coach(f"{COACH},against=blitz,save={saved}]", book)
    assert (saved.read_bytes(), list(saved.parent.iterdir())) == (before, [saved])
