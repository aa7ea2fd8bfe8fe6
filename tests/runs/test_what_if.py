import json
import pickle

import numpy as np
import pytest

import rushsim
from rushsim import RushsimError, load_replay, open_run, simulate_games, simulate_plays
from tests.runs.helpers import coach

IDS = ("game_id", "play_id", "rep")
SHORT = {"changes": {"rules.quarter_seconds": 150}, "workers": 1}


class Rememberer(rushsim.Coach):
    """Each of his hooks depends on all that came before, and on his dice."""

    wake_at = (0, 4, 9)

    def __init__(self):
        self.seen = 0

    def call_play(self, view):
        self.seen += 1
        if view.on_offense and view.down == 1 and self.seen % 3:
            return ["pro/curls", rushsim.Note(f"call {self.seen}")]

    def adjust(self, view):
        self.seen += 1 + (view.rng.random() < 0.5)
        if view.formation == "pro" and self.seen % 4 == 0:
            return [rushsim.Switch("pro/slants", "backs"), rushsim.Note(f"seen {self.seen}")]

    def review(self, view):
        self.seen += abs(view.result.yards)
        return rushsim.Note(f"total {self.seen}")

    def manage_clock(self, view):
        return [rushsim.Tempo("hurry" if self.seen % 2 else "normal"), rushsim.Note("clock")]


class Sweeper(rushsim.Coach):
    wake_at, sides = (2, 6), "offense"

    def call_play(self, view):
        return "pro/sweep-right"

    def adjust(self, view):
        return rushsim.Note(f"at {view.tick}")


def bare(rows):
    return [{name: value for name, value in row.items() if name not in IDS} for row in rows]


def assert_same(replay, run):
    again = load_replay(run, 0)
    assert bare([again.row, *again.events]) == bare([replay.row, *replay.events])
    assert again.frames.tobytes() == replay.frames.tobytes()
    assert again.lead_in.tobytes() == replay.lead_in.tobytes()


def column(run, name):
    return run.plays[name].to_pylist()


@pytest.fixture(scope="module")
def curls():
    return load_replay(simulate_plays("pro/curls", "23/cover-1", 3, workers=1), 2)


@pytest.fixture(scope="module")
def game():
    return simulate_games(Rememberer, Rememberer, 2, tracking=True, **SHORT)


def first(game, **wanted):
    row = next(row for row in game.plays.to_pylist()[5:] if wanted.items() <= row.items())
    return load_replay(game, row["game_id"], row["play_id"])


def test_with_no_change_any_play_of_a_coached_game_repeats_from_the_snap_or_a_tick(game):
    rows = [row for row in game.plays.to_pylist() if row["game_id"] == 1]
    assert {"kickoff", "pass", "run"} <= {row["play_type"] for row in rows}
    for row in [*rows[::3], rows[-1]]:
        replay = load_replay(game, 1, row["play_id"])
        assert_same(replay, replay.what_if())
        assert_same(replay, replay.what_if(tick=min(4, row["ticks"] - 1)))


@pytest.mark.parametrize("offense", ["gun/jet-sweep", "kickoff/deep"])
def test_a_single_play_of_a_folder_repeats(tmp_path, offense):
    defense = "kick-return/middle" if "kick" in offense else "nickel/*"
    changes = {"situation.offense": "away", "offense_team.wr.speed": 5}
    given = {"playbook": "modern", "changes": changes, "first": 4, "workers": 1}
    last = simulate_plays(offense, defense, 2, out=tmp_path, **given).plays["game_id"][-1].as_py()
    replay = load_replay(open_run(tmp_path), last)
    assert_same(replay, replay.what_if())
    assert_same(
        replay, replay.what_if(offense, tick=3, ratings={replay.player_ids[1]: {"speed": 0}})
    )


def test_other_dice_are_repeatable_and_leave_the_calls_and_the_past_alone(game):
    replay = first(game, offense_play="pro/curls")
    many = replay.what_if(reps=30)
    assert many.plays.equals(replay.what_if(reps=40).plays.slice(0, 30))
    assert not many.plays.equals(replay.what_if(reps=30, seed=1).plays)
    assert column(many, "rep") == column(many, "game_id") == list(range(30))
    for name in ("offense_play", "defense_play", "ydstogo", "quarter_seconds_remaining"):
        assert set(column(many, name)) == {replay.row[name]}
    later = replay.what_if(tick=6, reps=30)
    assert len(set(column(later, "ticks"))) > 3 and len(set(column(many, "ticks"))) > 3
    again = load_replay(later, 29)
    assert again.frames[:7].tobytes() == replay.frames[:7].tobytes()
    early = [[e for e in each.events if e["frame_id"] < 7] for each in (again, replay)]
    assert bare(early[0]) == bare(early[1])


@pytest.mark.parametrize("tick", [0, 3])
def test_reps_played_all_at_once_are_those_played_one_by_one_for_a_coach(curls, tick, monkeypatch):
    class Silent(rushsim.Coach):
        def review(self, view):
            return None

    monkeypatch.setattr("rushsim.runs.what_if.fork.LANES", 4)
    given = {"ratings": {"RB": {"speed": 9}}, "stances": {"FS": (5, 20)}, "tick": tick, "reps": 10}
    together, singly = (
        curls.what_if("pro/slants", offense_ai=ai, **given) for ai in (None, Silent)
    )
    assert together.plays.equals(singly.plays) and together.events.equals(singly.events)
    assert together.tracking.equals(singly.tracking)


def test_other_dice_give_what_a_batch_does(curls):
    batch = simulate_plays("pro/curls", "23/cover-1", 5000, workers=1).summary["yards_per_play"]
    found = rushsim.mean_of(column(curls.what_if(reps=3000, tracking=False), "yards_gained"))
    assert abs(found.value - batch) < 2 * (found.high - found.value)


def test_another_call_keeps_the_other_sides_unless_another_unit_comes_on(game):
    replay = first(game, play_type="pass", down=2)
    run = replay.what_if("split/smash", reps=5)
    assert set(column(run, "offense_play")) == {"split/smash"}
    assert set(column(run, "defense_play")) == {replay.row["defense_play"]}
    assert column(replay.what_if(defense="31/press"), "defense_play") == ["31/press"]
    assert column(replay.what_if("punt/punt"), "defense_play") == ["punt-return/return"]


def test_another_call_from_a_tick_is_a_switch(curls):
    row = curls.what_if("pro/slants", tick=5).plays.to_pylist()[0]
    assert (row["offense_play"], row["switched_to"], row["switch_tick"]) == (
        "pro/curls",
        "pro/slants",
        5,
    )


def notes(run, name):
    return [row["detail"] for row in run.events.to_pylist() if row["coach"] == name]


def test_a_new_coach_takes_over_and_the_other_keeps_his_memory(game, curls):
    replay = first(game, offense_play="pro/curls")
    run = replay.what_if(offense_ai=Sweeper)
    assert column(run, "offense_play") == ["pro/sweep-right"]
    assert notes(run, "Sweeper") == ["at 2", "at 6"]
    (total,) = (note for note in notes(run, "Rememberer") if note.startswith("total"))
    assert int(total.split()[1]) > 10
    later = replay.what_if(offense_ai=Sweeper, tick=6)
    assert (column(later, "offense_play"), notes(later, "Sweeper")) == (["pro/curls"], ["at 6"])
    assert column(replay.what_if(offense_ai="baseline"), "offense_play") == ["pro/curls"]
    assert_same(replay, replay.what_if(offense_ai=Rememberer))
    alone = replay.what_if(offense_ai="baseline", defense_ai="baseline", tick=2, reps=3)
    said = [notes(replay.what_if(tick=2), "Rememberer")[0]] * 3
    assert [note for note in notes(alone, "Rememberer") if note == said[0]][:3] == said
    assert column(curls.what_if(offense_ai=Sweeper), "offense_play") == ["pro/curls"]


@pytest.mark.parametrize("tick", [0, 8])
def test_a_rating_changes_that_player_from_that_tick(curls, tick):
    again = load_replay(curls.what_if(ratings={"rwr": {"speed": -100}}, tick=tick), 0)
    assert again.player_ids == curls.player_ids
    assert again.frames[:tick].tobytes() == curls.frames[:tick].tobytes()
    man, both = curls.roles.index("RWR"), (again, curls)
    slow, usual = (np.hypot(r.frames["vx"][14, man], r.frames["vy"][14, man]) for r in both)
    assert slow < usual
    assert_same(curls, curls.what_if())


def test_a_stance_moves_a_receiver_with_his_route_and_a_defender_alone(curls):
    def spot(replay, role, tick=0):
        frame, man = replay.frames[tick], replay.roles.index(role)
        return frame["y"][man], frame["x"][man] - 25

    moved = load_replay(curls.what_if(stances={"RWR": (8, -1)}), 0)
    assert spot(moved, "RWR") == pytest.approx((8, -1), abs=1)
    assert spot(moved, "RCB")[0] < spot(curls, "RCB")[0] - 2
    for tick in (0, 3):
        moved = load_replay(curls.what_if(stances={"FS": (-9, 25)}, tick=tick), 0)
        assert spot(moved, "FS", tick) == (-9, 25)
        assert spot(moved, "FS", tick + 1) == pytest.approx((-9, 25), abs=1)
        assert spot(moved, "RCB", tick) == spot(curls, "RCB", tick)


def test_a_stance_can_change_in_a_formation_that_has_mirrors():
    book = rushsim.load_playbook().with_play("pro/flood-left", "mirror: flood-right")
    replay = load_replay(simulate_plays("pro/flood-left", "23/cloud", 1, playbook=book), 0)
    assert_same(replay, replay.what_if(stances={"RWR": book.formations["pro"].spots[-1]}))
    assert len(replay.what_if(stances={"RWR": (9, -2)}).plays) == 1


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"offense": "pro/curl"}, "Did you mean pro/curls"),
        ({"offense": "23/cloud"}, "offense cannot call 23/cloud"),
        ({"offense": "split/smash", "tick": 2}, "lined up in pro"),
        ({"offense_ai": "random"}, "never be woken"),
        ({"tick": 999}, "tick is a whole number from 0"),
        ({"reps": 10**9}, "reps is a whole number from 1 to 100,000"),
        ({"ratings": {"RWT": {"speed": 1}}}, "Did you mean RWR"),
        ({"ratings": {"QB": {"sped": 1}}}, "Did you mean speed"),
        ({"ratings": {"QB": 90}}, "such as"),
        ({"ratings": ["QB"]}, "mappings by player"),
        ({"stances": {"FS": (0, float("nan"))}}, r"\(across, depth\)"),
        ({"stances": {"FS": (40, 5)}}, "out of bounds"),
        ({"stances": {"FS": (0, -3)}}, "offside"),
        ({"stances": {"RWR": (9, 3)}}, "offside"),
        ({"stances": {"RWR": (90, -1)}}, "cannot line up"),
        ({"overwrite": True}, "needs a run folder"),
    ],
)
def test_a_wrong_question_is_refused_with_its_cause(curls, given, words):
    with pytest.raises(RushsimError, match=words):
        curls.what_if(**given)


def test_a_what_if_can_be_stored_and_opened(curls, tmp_path):
    given = {"stances": {"RWR": (9, -2)}, "ratings": {"QB": {"skill": np.int64(5)}}, "reps": 3}
    curls.what_if(out=tmp_path, **given)
    stored, fresh = open_run(tmp_path), curls.what_if(**given)
    assert stored.plays.equals(fresh.plays) and stored.tracking.equals(fresh.tracking)
    assert stored.settings["stances"] == {str(curls.player_ids[7]): [9, -2]}
    assert stored.playbooks()[0].formations["pro"].spots[7] == (9, -2)
    with pytest.raises(RushsimError, match="a what-if itself"):
        load_replay(stored, 2).what_if()
    with pytest.raises(RushsimError, match="already holds a run"):
        curls.what_if(out=tmp_path)
    with pytest.raises(RushsimError, match="tracking=True"):
        load_replay(curls.what_if(out=tmp_path, overwrite=True, tracking=False), 0)


def test_a_coachs_file_is_loaded_only_when_it_is_passed(tmp_path):
    file, mark, out = tmp_path / "guest.py", tmp_path / "ran", tmp_path / "out"
    file.write_text(
        f"import rushsim\nclass Guest(rushsim.Coach):\n    def adjust(self, view):\n"
        f"        open({str(mark)!r}, 'w').close()\n        return rushsim.Switch('pro/draw')\n"
    )
    simulate_plays("pro/curls", "23/cloud", 1, offense_ai=file, out=out, tracking=True, workers=1)
    mark.unlink()
    replay = load_replay(open_run(out), 0)
    with pytest.raises(RushsimError, match=r"guest.py is not an installed coach.*`coaches=`"):
        replay.what_if()
    with pytest.raises(RushsimError, match="None that was passed"):
        replay.what_if(coaches=coach("Switcher"))
    assert column(replay.what_if(offense_ai="baseline"), "switched_to") == [None]
    assert not mark.exists()
    assert_same(replay, replay.what_if(coaches=file))
    assert_same(replay, replay.what_if(offense_ai=file, tick=2))
    assert_same(replay, load_replay(open_run(out), 0, coaches=["random", file]).what_if())


def test_it_says_when_the_engine_or_a_coach_does_not_repeat(tmp_path):
    class Fickle(rushsim.Coach):
        def call_play(self, view):
            return calls[0] if view.on_offense and view.down else None

    calls = ["pro/lead"]
    replay = load_replay(simulate_games(Fickle, Fickle, tracking=True, **SHORT), 0, 12)
    with pytest.raises(RushsimError, match="<Fickle> is not an installed coach"):
        load_replay(pickle.loads(pickle.dumps(replay.run)), 0, 12).what_if()
    calls[0] = "victory/kneel"
    with pytest.raises(RushsimError, match="does not repeat himself"):
        replay.what_if(reps=2)

    simulate_plays("pro/curls", "23/cloud", 1, out=tmp_path, tracking=True)
    manifest = json.loads((tmp_path / "run.json").read_text())
    (tmp_path / "run.json").write_text(json.dumps(manifest | {"engine_version": "old"}))
    with pytest.raises(RushsimError, match="the engine has changed"):
        load_replay(open_run(tmp_path), 0).what_if()
