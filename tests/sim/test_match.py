import bdb
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import rushsim
from rushsim import CoachError, Match, Note, Situation, Switch, game_starts, prepare_coach
from rushsim.coach.game_slots import WATCHER
from rushsim.engine.model.units import HOME
from rushsim.lab.contract import first_difference
from rushsim.sim.simulation import Simulation
from rushsim.sim.starts import play_starts

LATE = Situation(quarter=4, clock=200)


class Restless(rushsim.Coach):
    """Uses every hook, its own state and its dice."""

    wake_at = (0, 4)
    keeps_history = True

    def __init__(self):
        self.yards = []

    def call_play(self, view):
        return view.legal_calls[view.rng.integers(len(view.legal_calls))]

    def adjust(self, view):
        steer = rushsim.Steer(int(view.rng.integers(8)), *view.rng.normal(size=2), ticks=3)
        return [steer, Note(f"{sum(self.yards)} {len(view.history)} {view.trail.sum():.1f}")]

    def review(self, view):
        self.yards.append(view.result.yards)

    def manage_clock(self, view):
        return "hurry" if len(self.yards) % 2 else None


class Counting(rushsim.BatchCoach):
    wake_at = (2,)

    def begin(self, size):
        self.plays = np.zeros(size, int)

    def new_games(self, slots):
        self.plays[slots] = 0

    def adjust(self, views, orders):
        self.plays[views.slots] += 1
        assert (self.plays[views.slots] == views.play_id).all()
        orders.steer(views.rng.integers(8), views.rng.normal(), 0.0, 4)


def match_of(book, home, away=None, size=4, **keywords):
    return Match(book, prepare_coach(home, book, 0), prepare_coach(away, book, 1), size, **keywords)


def games(book, home, away=None, size=4, count=9):
    match = match_of(book, home, away, size)
    match.play(game_starts(book, np.arange(count), situation=LATE))
    return match.take_log()


def test_results_do_not_depend_on_the_batch(book):
    first, *others = (games(book, Restless, [Counting, "random"], size) for size in (256, 7, 1))
    assert [first_difference(first, other) for other in others] == [None, None]
    assert first_difference(first, games(book, None)) is not None


def test_a_coach_who_says_nothing_changes_nothing(book):
    class Watching(rushsim.Coach):
        wake_at = rushsim.EVERY_TICK
        wake_at_choices = True
        call_play = adjust = review = manage_clock = lambda self, view: None

    assert first_difference(games(book, None), games(book, Watching, Watching, 9)) is None


def test_the_baseline_needs_no_python_and_no_frames(book):
    match = match_of(book, "baseline", "baseline+baseline")
    assert not match.coached
    assert not match.simulation.frames.size
    assert not any(match.simulation.wake.tobytes())


def test_frames_are_kept_only_as_far_as_a_coach_could_ask(book):
    class Early(rushsim.Coach):
        wake_at = (1, 3)

        def adjust(self, view):
            assert np.array_equal(view.trail[[0, -1]], [view.stances, view.positions])

    match = match_of(book, Early)
    match.play(game_starts(book, np.arange(4), situation=LATE))
    assert match.simulation.frames.shape == (4, 4)
    assert match.thinking(HOME)[0] > 8


def test_in_a_stack_the_first_answer_wins_player_by_player(play):
    seen = []

    class First(rushsim.Coach):
        wake_at = (3,)

        def adjust(self, view):
            return Switch("pro/draw", ["QB", "RB"])

    class Second(rushsim.Coach):
        wake_at = (3, 9)

        def adjust(self, view):
            seen.append(view.plays)
            return Switch("pro/slants", "backs") if view.tick == 3 else None

    play([First, Second], reps=1)
    assert seen[-1][:4] == ["pro/draw", "pro/draw", "pro/slants", "pro/curls"]


def test_a_call_falls_through_the_stack(book, play):
    def calling(call):
        return type("Caller", (rushsim.Coach,), {"call_play": lambda self, view: call})

    log = play([calling(None), calling("pro/draw"), calling("pro/slants")], offense=None)
    assert set(log.plays["calls"]["called"][:, 0]) == {book.number("pro/draw")}


def test_each_game_has_a_coach_of_its_own(play):
    class Once(rushsim.Coach):
        def __init__(self):
            self.seen = []

        def adjust(self, view):
            self.seen.append(view.tick)
            return Note(str(self.seen))

    for spec in (Once, Once()):
        assert {text for n in play(spec, size=2).notes for text in n.texts()} == {"[0]"}


def test_a_coach_is_woken_only_on_his_sides(book):
    class Defender(rushsim.Coach):
        sides = ("defense",)

        def adjust(self, view):
            return Note(view.side)

    assert {text for notes in games(book, Defender).notes for text in notes.texts()} == {"defense"}
    assert prepare_coach(Defender, book, sides=["offense"]).is_baseline


def test_a_watched_game_on_another_thread_is_the_same_game(book):
    match = match_of(book, Restless, size=1)
    match.simulation.listen(WATCHER, ticks=rushsim.EVERY_TICK, calls=True, whistle=True)
    match.start(game_starts(book, [0], situation=LATE))
    steps = 0
    with ThreadPoolExecutor(1) as pool:
        while not match.simulation.over.all():
            pool.submit(match.step, WATCHER).result()
            steps += 1
    log = match.take_log()
    assert steps > log.plays["outcome"]["ticks"].sum()
    assert first_difference(log, games(book, Restless, count=1)) is None


def test_the_caller_can_drive_a_side(book):
    match = Match(book, None, prepare_coach("random", book, 1), 3)
    match.simulation.listen(HOME, calls=True)
    match.start(play_starts(book, None, None, np.arange(3)))
    match.step()
    orders = rushsim.Orders(match.simulation.views(HOME))
    orders.call("power/dive")
    match.simulation.give(orders)
    match.step(HOME)
    assert (
        match.take_log().plays["calls"]["called"][:, 0].tolist() == [book.number("power/dive")] * 3
    )


def test_a_restored_match_goes_on_the_same_way_every_time(book):
    match = match_of(book, Restless, Counting)
    match.simulation.listen(WATCHER, ticks=[2])
    match.start(game_starts(book, np.arange(4), situation=LATE))
    for _ in range(3):
        match.step(WATCHER)
    match.take_log()
    snapshot, logs = match.snapshot(), []
    for _ in range(3):
        match.run()
        logs.append(match.take_log())
        match.restore(snapshot)
    assert len(logs[0].plays) > 8
    assert [first_difference(logs[0], log) for log in logs[1:]] == [None, None]


def test_full_buffers_are_drained_without_loss(book):
    simulation = Simulation(book, 1200, film=True)
    simulation.start(play_starts(book, "pro/curls", "23/cloud", np.arange(1200)))
    simulation.advance()
    log = simulation.take_log()
    assert sorted(log.plays["game_id"]) == list(range(1200))
    assert len(log.film) == (log.plays["outcome"]["ticks"] + 1).sum() > len(simulation._film)
    assert not len(simulation.take_log().plays)


def test_slots_outside_the_simulation_are_refused(book):
    for slot in (-1, 2):
        with pytest.raises(IndexError):
            Simulation(book, 2).views(HOME, [slot])


def test_a_coach_that_raises_is_named_with_its_own_frames_and_the_play(book):
    class Faulty(rushsim.Coach):
        def adjust(self, view):
            if view.called == "pro/draw":
                return 1 / 0

    offense = ["pro/curls", "pro/slants", "pro/draw", "pro/curls"]
    with pytest.raises(CoachError) as caught:
        match_of(book, Faulty).play(play_starts(book, offense, "23/cloud", 0))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.coach, error.game_id, error.play_id) == ("Faulty", 2, 1)
    assert "return 1 / 0" in str(error)
    assert error.trace.count("File ") == 1


def test_an_illegal_order_names_its_game(book):
    class Stubborn(rushsim.BatchCoach):
        def adjust(self, views, orders):
            orders.switch("pro/draw")

    with pytest.raises(CoachError, match="lined up in power") as caught:
        match_of(book, Stubborn).play(play_starts(book, ["pro/curls", "power/dive"], None, 0))
    assert caught.value.games == [(1, 1)]


def raising(error):
    class Raising(rushsim.BatchCoach):
        def adjust(self, views, orders):
            raise error

    return Raising


@pytest.mark.parametrize("error", [KeyError("x"), SystemExit(0)])
def test_a_batch_coach_that_raises_names_all_its_games(play, error):
    with pytest.raises(CoachError) as caught:
        play(raising(error), reps=3)
    assert caught.value.games == [(0, 1), (1, 1), (2, 1)]


@pytest.mark.parametrize("kind", [bdb.BdbQuit, KeyboardInterrupt])
def test_quitting_is_not_a_coach_s_failure(play, kind):
    with pytest.raises(kind):
        play(raising(kind()))


def test_wrong_wake_ticks_are_explained(play):
    with pytest.raises(CoachError, match="ticks from 0 to 300"):
        play(type("Seconds", (Counting,), {"wake_at": [0.3]}))


def test_the_caller_can_tell_whose_code_is_running(book):
    told = []

    class Telling(rushsim.Coach):
        def adjust(self, view):
            return Note(str(told[-1]))

    match = match_of(book, Telling, Telling, on_call=told.append)
    match.play(play_starts(book, None, None, 0))
    assert [(notes.team, notes.texts()) for notes in match.take_log().notes] == [
        (0, ["0"]),
        (1, ["1"]),
    ]
    assert told[-1] == -1
