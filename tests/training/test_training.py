import pickle
from dataclasses import replace

import numpy as np
import pytest

import rushsim
from rushsim import CoachError, Scout, Switch, prepare_coach
from rushsim.coach.loading.prepared import recipes_of
from rushsim.training import model_cache

OFFENSE, DEFENSE = ["pro/curls", "pro/draw"], ["23/cloud", "23/pinch", "31/press"]


@pytest.fixture
def scout(book, tmp_path, monkeypatch):
    monkeypatch.setattr(model_cache, "cache_dir", lambda: tmp_path / "cache")
    return Scout(book)


def builds(scout, depends_on=("pro/curls",), **keywords):
    """Whether the piece had to be built."""
    built = []

    def build():
        built.append(True)
        return {"file": np.arange(3), "ids": ["pro/curls"]}

    model = scout.cached("piece", depends_on, build, **keywords)
    assert (model["file"].tolist(), model["ids"].tolist()) == ([0, 1, 2], ["pro/curls"])
    return bool(built)


def test_trials_are_labelled_and_repeat_by_stream(book, scout):
    trials = scout.run_plays(OFFENSE, DEFENSE, 50)
    assert trials.results.yards.shape == (2, 3, 50)
    assert [book.ids[number] for number in trials.defense[1, :, 0]] == DEFENSE
    assert not trials.results.pass_attempt[1].any()
    alone = scout.run_rows("pro/draw", "23/pinch", np.arange(50))
    assert (alone.results.outcome == trials.results.outcome[1, 1]).all()
    other = scout.run_rows("pro/draw", "23/pinch", np.arange(50), stream="test")
    assert (other.results.ticks != alone.results.ticks).any()


def test_a_stopped_trail_is_the_start_of_the_whole_one(scout):
    short = scout.run_plays(OFFENSE, DEFENSE, 3, trail=3, stop=True)
    long = scout.run_plays(OFFENSE, DEFENSE, 3, trail=200)
    assert short.trail.shape == (2, 3, 3, 4, 16, 2)
    assert np.array_equal(short.trail, long.trail[:, :, :, :4])
    assert np.array_equal(long.trail[:, :, :, 199], long.trail[:, :, :, 200])
    assert not len(short.log.plays)


@pytest.mark.parametrize(("side", "target"), [("offense", "pro/draw"), ("defense", "23/pinch")])
def test_a_scripted_switch_is_what_a_coach_would_get(scout, side, target):
    class Switcher(rushsim.Coach):
        wake_at = (4,)

        def adjust(self, view):
            return Switch(target, ["backs", "linebackers"])

    def outcomes(**keywords):
        trials = scout.run_rows("pro/curls", "23/cloud", np.arange(20), side=side, **keywords)
        return trials.results.outcome

    scripted = outcomes(switch_to=target, players=["backs", "linebackers"], tick=4)
    assert (scripted == outcomes(coach=Switcher)).all()
    assert (scripted != outcomes()).any()


def test_both_sides_can_be_switched_and_the_end_of_each_play_seen(book, scout):
    plans = [["pro/slants"] * 7 + [None], ["pro/draw"] * 8]
    trials = scout.run_rows(
        "pro/curls", "23/cloud", [0, 1], trail=6, stop=True, see=lambda views: views.plays,
        switches=[(2, plans, True)],
    )  # fmt: skip
    assert np.array(book.ids)[trials.seen[:, [0, 7]]].tolist() == [
        ["pro/slants", "pro/curls"],
        ["pro/draw", "pro/draw"],
    ]
    log = scout.run_rows("pro/curls", "23/cloud", 0, switches=[(4, "23/pinch", False)]).log
    assert log.plays["calls"]["switched_to"].tolist() == [[-1, book.number("23/pinch", 1)]]


def test_each_row_can_have_its_own_switch(book, scout):
    targets = ["pro/draw", None, "pro/slants"]
    rows = scout.run_rows("pro/curls", "23/cloud", [0, 0, 0], switch_to=targets, tick=[2, 2, 6])
    calls = rows.log.plays[np.argsort(rows.log.plays["game_id"])]["calls"]
    assert calls["switch_tick"][:, 0].tolist() == [2, 0, 6]
    assert calls["switched_to"][2, 0] == book.number("pro/slants")


def test_a_learner_plays_with_himself_and_gets_his_model(book):
    class Learner(rushsim.BatchCoach):
        whistles = 0

        def train(self, scout):
            scores, log = scout.run_games(2, coach=self)
            assert scores.shape == (2, 2)
            assert self.whistles == len(log.plays)
            return {"sides": scout.sides}

        def load(self, arrays, book, team):
            return f"{team} {arrays['sides'][0]}"

        def review(self, views, orders):
            self.whistles += len(views)
            orders.note(str(self.model))

    match = rushsim.Match(book, None, prepare_coach(Learner, book, 1, ["defense"]), 1)
    match.play(rushsim.play_starts(book, None, None, 0))
    assert match.take_log().notes[0].texts() == ["1 defense"]


@pytest.mark.parametrize("model", [None, {"a": object()}, {1: [1]}])
def test_a_model_must_be_plain_arrays(book, model):
    methods = {"train": lambda self, scout: model, "adjust": lambda self, view: None}
    with pytest.raises(CoachError, match="`train`"):
        prepare_coach(type("Learner", (rushsim.Coach,), methods), book)


def test_threads_give_the_same_pieces_and_report_progress(scout):
    def work(play):
        return scout.run_plays(OFFENSE, [play], 10).results.yards.tolist()

    told = []
    threaded = replace(scout, workers=2, report=lambda *said: told.append(said))
    assert threaded.each("Yards", DEFENSE, work) == scout.each("Yards", DEFENSE, work)
    assert told == [("Yards", done, 3) for done in range(4)]


def test_a_piece_is_rebuilt_only_when_what_it_depends_on_changes(book, scout):
    def edited(play):
        text = book.playbooks[0].source_of("pro/lead").content.decode()
        return Scout(rushsim.compile_book(book.playbooks[0].with_play(play, text)))

    assert builds(scout)
    assert not builds(scout)
    assert not builds(edited("pro/draw"))
    assert builds(edited("pro/curls"))
    assert builds(scout, ["pro/curls", 5])
    assert builds(Scout(rushsim.compile_book(home_team=book.teams[0].adjusted(speed=-5))))
    assert builds(Scout(rushsim.compile_book(tuning={"fastest": book.tuning["fastest"] + 1})))
    assert builds(replace(scout, fresh=True))


def test_options_count_unless_the_coach_says_which_matter(scout):
    first, second = (replace(scout, learner=recipes_of(f"svm-switch[tick={n}]")[0]) for n in (3, 4))
    assert [builds(first), builds(second)] == [True, True]
    assert [builds(first, options={}), builds(second, options={})] == [True, False]


def test_editing_a_helper_module_rebuilds_the_piece(book, scout, tmp_path):
    plug_in = (
        "import rushsim\nfrom its_helper import VALUE\n"
        "class C(rushsim.Coach):\n"
        "    def train(self, scout): return scout.cached('v', [], lambda: {'v': VALUE})\n"
        "    def adjust(self, view): pass\n"
    )
    for value in (1, 22):
        folder = tmp_path / str(value)
        folder.mkdir()
        (folder / "coach.py").write_text(plug_in)
        (folder / "its_helper.py").write_text(f"VALUE = {value}")
        coach = pickle.loads(pickle.dumps(prepare_coach(folder / "coach.py", book)))
        assert coach.recipes[0].arrays["v"] == value


def test_any_damage_to_a_file_is_survived(scout):
    builds(scout)
    (path,) = model_cache.model_folder().iterdir()
    whole = path.read_bytes()
    for damaged in (b"", whole[: len(whole) // 2], pickle.dumps([1])):
        path.write_bytes(damaged)
        assert builds(scout)
    for place in range(0, len(whole), 3):
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 0x5A]) + whole[place + 1 :])
        builds(scout)


def test_a_model_file_is_never_unpickled(scout, tmp_path):
    class Guest:
        def __reduce__(self):
            return (tmp_path / "ran").touch, ()

    assert builds(scout)
    (file,) = model_cache.model_folder().iterdir()
    with np.load(file) as stored:
        np.savez(file, **dict(stored) | {"arr_0": np.array([Guest()])})
    assert builds(scout)
    file.write_bytes(pickle.dumps(Guest()))
    assert builds(scout)
    assert not (tmp_path / "ran").exists()


def test_a_cache_that_cannot_be_written_is_harmless(scout, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    assert [builds(scout), builds(scout)] == [True, True]


def test_the_cache_stays_within_its_size(scout, monkeypatch):
    monkeypatch.setattr(model_cache, "MOST_BYTES", 3000)
    for number in range(6):
        builds(scout, [number])
    assert sum(path.stat().st_size for path in model_cache.model_folder().iterdir()) <= 3000
    assert not builds(scout, [5])
