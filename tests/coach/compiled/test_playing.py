import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import rushsim
from rushsim.coach.compiled import methods
from rushsim.coach.compiled.view import ResultRecord, ViewRecord
from rushsim.coach.views.single import View
from rushsim.engine.model.records import dtype_of
from rushsim.lab.contract import check_coach, first_difference
from tests.coach.compiled.twins import Batch, Interpreted, Twin

TWIN = f"{Path(__file__).with_name('twins.py')}:Twin"


@pytest.fixture(scope="module")
def short():
    return rushsim.compile_book(rules=rushsim.load_rules().replace(quarter_seconds=30))


def match_of(book, home, away, size, **keywords):
    coaches = (rushsim.prepare_coach(spec, book, team) for team, spec in enumerate((home, away)))
    return rushsim.Match(book, *coaches, size, **keywords)


def log_of(book, home, away, games=6, **keywords):
    match = match_of(book, home, away, games, **keywords)
    match.play(rushsim.game_starts(book, np.arange(games)))
    return match.take_log()


class Meddler(rushsim.BatchCoach):
    """His orders depend on those that were given before his, and compete with them."""

    wake_at = (2, 4, 21)

    def adjust(self, views, orders):
        orders.steer(7, views.plays[:, 0] % 2, 1.0, ticks=3)
        orders[~views.on_offense].commit("team", "stay")


@pytest.mark.parametrize(
    "stacks",
    [
        lambda twin: (twin, twin),
        lambda twin: ([twin, twin], None),
        lambda twin: ([twin, Meddler], [Meddler, twin]),
    ],
    ids=["both teams", "stacked twice", "stacked with Python"],
)
def test_a_compiled_coach_plays_as_his_twin_in_the_batch_form(short, stacks):
    compiled = log_of(short, *stacks(Twin))
    assert first_difference(compiled, log_of(short, *stacks(Batch))) is None
    assert first_difference(compiled, log_of(short, *stacks(None))) is not None


def test_he_plays_the_same_interpreted_or_timed(short):
    compiled = log_of(short, Twin, None, 2)
    assert first_difference(compiled, log_of(short, Interpreted, None, 2)) is None
    assert first_difference(compiled, log_of(short, Twin, None, 2, timed=True)) is None


def test_no_python_runs_for_him(short):
    told = []
    match = match_of(short, Twin, Twin, 4, on_call=told.append)
    match.start(rushsim.game_starts(short, np.arange(4)))
    told.clear()
    match.run()
    assert not told and match.thinking(0)[0] > 1000


def test_he_passes_the_check_and_travels_to_workers(tmp_path):
    report = check_coach(TWIN, plays=0, games=1)
    assert report.passed, report.findings
    rules = rushsim.load_rules().replace(quarter_seconds=30)
    here, there = (rushsim.simulate_games(TWIN, None, 9, rules=rules, workers=n) for n in (1, 2))
    assert here.plays.equals(there.plays)


def test_a_snapshot_has_his_memory_and_pickles(short):
    match = match_of(short, Twin, None, 3)
    match.simulation.listen(rushsim.WATCHER, whistle=True)
    match.start(rushsim.game_starts(short, np.arange(3)))
    for _ in range(4):
        match.step(rushsim.WATCHER)
    snapshot, logs = match.snapshot(), []
    for each in (None, snapshot, pickle.loads(pickle.dumps(snapshot))):
        if each:
            match.restore(each)
        match.take_log()
        match.run()
        logs.append(match.take_log())
    assert [first_difference(logs[0], log) for log in logs[1:]] == [None, None]


def test_the_view_s_methods_give_what_they_give_in_python(book):
    class Asker(rushsim.CompiledCoach):
        wake_at = (20,)

        def __init__(self):
            self.found = np.zeros(7)

        @staticmethod
        def depth(view, players):
            return view.positions[players][0, 0]

        def adjust(self, view, orders):
            found = self.found
            found[0], found[1] = view.player("RWR"), view.player("QB")
            found[2], found[3] = self.depth(view, view.own), self.depth(view, view.opponents)
            found[4], found[5] = len(view.trail), view.rng.normal()
            found[6] = np.argmax(view.players("secondary"))
            if view.can_throw:
                orders.throw("RWR")

    found = []
    for Asker.interpreted in (False, True):
        match = match_of(book, Asker, Asker, 3)
        match.play(rushsim.play_starts(book, "pro/curls", "23/cover-3", range(3)))
        order = np.argsort(match.simulation.games["game_id"])
        found.append([driver.coach.memory["found"][order] for driver in match._drivers])
        found[-1].append(match.simulation.games["outcome"]["receiver"][order, None].repeat(7, 1))
    assert np.allclose(*found) and np.any(found[0], axis=(0, 1))[[0, 2, 3, 4, 5, 6]].all()


class Counter(rushsim.CompiledCoach):
    plays, group = 0, "line"

    def recall(self, memory, opponent):
        vars(self).update(memory, opponent=opponent)

    def review(self, view, orders):
        self.plays += view.players(self.group).any()

    def remember(self):
        return {"plays": self.plays, "against": self.opponent}


def test_plain_methods_recall_and_remember_his_memory(book):
    match = match_of(book, Counter, None, 2)
    match.start(rushsim.play_starts(book, "pro/curls", None, [0, 1]))
    match.recall(0, 0, {}, "us")
    match.recall(0, 1, {"Counter 0": '{"plays": 10}'}, "them")
    match.run()
    kept = [json.loads(match.remember(0, slot)["Counter 0"]) for slot in (0, 1)]
    assert kept == [{"plays": 1, "against": "us"}, {"plays": 11, "against": "them"}]


@pytest.mark.parametrize(
    ("memory", "words"),
    [
        ({"plays": 2.5}, "`self.plays` is int64.*cannot take 2.5"),
        ({"plays": [1, 2]}, r"cannot take \[1, 2\]"),
        ({"group": "backs"}, "`recall` changed `self.group`"),
    ],
)
def test_recall_cannot_set_what_compiled_code_would_not_see(book, memory, words):
    match = match_of(book, Counter, None, 1)
    match.start(rushsim.play_starts(book, "pro/curls", None, 0))
    with pytest.raises(rushsim.CoachError, match=words):
        match.recall(0, 0, {"Counter 0": json.dumps(memory)}, "them")


def test_he_has_every_order_and_attribute_that_the_other_forms_have():
    orders = {name for name in vars(rushsim.Orders) if name[0] != "_"}
    assert orders - set(methods.ORDER_METHODS) == {"add", "add_each", "apply", "note", "records"}
    offered = {*dtype_of(ViewRecord).names, *methods.VIEW_METHODS, *methods.VIEW_PROPERTIES, "rng"}
    lacking = {name for name in vars(View) if name[0] != "_"} - offered
    page = (Path(__file__).parents[3] / "docs/compiled-coaches.md").read_text(encoding="utf-8")
    assert not [name for name in lacking if f"`{name}`" not in page]


class Onlooker(rushsim.CompiledCoach):
    """Naming an attribute of each group has them all filled in."""

    wake_at = (0, 3, 7, 9, 14, 22)

    def __init__(self):
        self.total = 0.0

    def adjust(self, view, orders):
        self.total = view.power[0] + view.steps[0] + view.option_targets[0, 0] + view.openness[0]
        self.total += view.result.yards + view.legal_calls[0]
        if view.lined_up:
            self.total += view.trail[-1][view.own][0, 0] + view.players("QB")[0]

    call_play = review = manage_clock = adjust


def test_he_sees_exactly_what_a_batch_coach_sees():
    rules = rushsim.load_rules().replace(quarter_seconds=100)
    book, kinds = rushsim.compile_book("modern", rules=rules), set()
    match = match_of(book, Onlooker, None, 1)
    simulation, programs = match.simulation, match._loop._programs
    everywhere = {"calls": True, "whistle": True, "huddle": True, "ticks": Onlooker.wake_at}
    simulation.listen(rushsim.WATCHER, **everywhere)
    match.start(rushsim.game_starts(book, [0]))
    match.step()
    while not simulation.over.all():
        views, shown = simulation.views(0, [0]), programs[0]["shown"]
        if views.phase[0] != 1 - views.side[0]:  # the other side's call
            kinds.add((int(views.phase[0]), int(views.side[0])))
            for name in set(shown.dtype.names) - {"result", "team", "trail"}:
                wanted = getattr(views, name)[0]
                given = shown[name][: len(wanted)] if name == "legal_calls" else shown[name]
                assert np.array_equal(given, wanted), name
            for name in dtype_of(ResultRecord).names:
                assert shown["result"][name] == getattr(views.result, name)[0], name
            if views.lined_up[0]:
                assert np.array_equal(shown["trail"][: views.tick[0] + 1], views.trail[0])
        match.step(rushsim.WATCHER)
    assert len(kinds) == 8


@pytest.mark.parametrize("team", [0, 1])
def test_nothing_that_is_hidden_reaches_him(book, team):
    """Two games that look the same, but differ in the opponent's plans and in all dice to come."""
    seen = []
    for scramble in (False, True):
        match = match_of(book, *[Onlooker, None][:: 1 - 2 * team], 1)
        match.simulation.listen(rushsim.WATCHER, ticks=[7])
        match.start(rushsim.play_starts(book, "pro/curls", "23/cover-3", 0))
        match.step()
        game = match.simulation.games[0]
        if scramble:
            theirs = slice(8, 16) if team == 0 else slice(0, 8)
            for name in ("play", "step", "goal_x", "want_vx", "zone_x", "mark", "action"):
                game["intents"][name][theirs] += 1
            game["calls"]["called"][1 - team] += 1
            game["seed"], game["rolls"]["dice"] = 1, 2
        match._loop._programs[0]["shown"]["tick"] = -1
        game["schedule"]["waiting"] |= 1 << team  # so that he is asked again
        match.step()
        assert match._loop._programs[0]["shown"]["tick"] == 7
        seen.append(match._loop._programs.tobytes()[: dtype_of(ViewRecord).itemsize])
    assert seen[0] == seen[1]


def test_he_is_an_environment_s_opponent():
    import gymnasium

    import rushsim.envs  # noqa: F401

    totals = []
    for opponent in (Twin, Batch, None):
        env, total = gymnasium.make("rushsim/PlayCalling-v0", opponent=opponent), []
        _, info = env.reset(seed=1)
        for _ in range(12):
            observation, *_, info = env.step(int(np.argmax(info["action_mask"])))
            total.append(observation.tolist())
        totals.append(total)
    assert totals[0] == totals[1] != totals[2]


def test_the_window_plays_him_and_benches_him_if_he_fails(short):
    from rushsim.window.game.session import Session

    class Fumbler(rushsim.CompiledCoach):
        def adjust(self, view, orders):
            orders.hold(view.play_id + 5)

    coaches = [rushsim.prepare_coach(kind, short, k) for k, kind in enumerate((Twin, Fumbler))]
    session, stops = Session(short, coaches, rushsim.game_starts(short, [0])), []
    while not stops or stops[-1].phase != rushsim.Phase.OVER:
        stops.append(session.advance())
    (trouble,) = (stop.trouble for stop in stops if stop.trouble)
    assert "Fumbler failed in game 0, play 3" in trouble and len(session.rows) > 3
