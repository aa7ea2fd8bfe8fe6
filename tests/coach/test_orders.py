import inspect
import pickle

import numpy as np
import pytest

import rushsim
from rushsim import Choose, Commit, Dive, Hold, Juke, Kick, Note, Orders, Steer, Switch, Throw
from rushsim.engine.model import codes
from rushsim.engine.model.units import AWAY, HOME
from rushsim.testing import check_answer, check_orders, make_view, make_views


def tell(simulation, answer, team=HOME):
    orders = Orders(simulation.views(team))
    orders.add(answer)
    simulation.give(orders)


def at(tick, answer):
    class Scripted(rushsim.Coach):
        wake_at = (tick,)

        def adjust(self, view):
            return answer

    return Scripted


def happenings(log, happening):
    events = log.events["event"]
    return events[events["happening"] == happening]


@pytest.mark.parametrize(
    ("offense", "players", "moved"),
    [
        ("pro/curls", "backs", "QB RB FB"),
        ("split/smash", ["QB", "RB", "FB"], "QB RB"),
        ("pro/curls", ["line", "rwr"], "LG C RG RWR"),
        ("split/smash", "receivers", "LWR RWR RTE"),
        ("pro/curls", [0, 7], "QB RWR"),
    ],
)
def test_a_switch_moves_just_those_players(stopped, offense, players, moved):
    simulation, target = stopped(3, offense), offense.split("/")[0] + "/sweep-right"
    tell(simulation, Switch(target, players))
    view = simulation.views(HOME).view(0)
    switched = [role for role, play in zip(view.roles, view.plays, strict=True) if play == target]
    assert switched == moved.split()
    assert view.called == offense


def test_steering_moves_a_player_that_way(stopped):
    simulation = stopped(2)
    tell(simulation, [Steer("RWR", -1, 0, ticks=10), Steer("LWR", 0, 1, ticks=10)])
    for _ in range(10):
        simulation.advance(HOME)
    view = simulation.views(HOME).view(0)
    assert view.velocities[view.player("RWR"), 0] < -2
    assert view.velocities[view.player("LWR"), 1] > 2


def test_a_throw_goes_to_the_man_named(play):
    log = play(at(6, Throw("LWR")), reps=8)
    assert set(happenings(log, codes.Happening.PASS_FORWARD)["other"]) == {6}


def test_a_throw_away_is_never_caught(play):
    assert play(at(6, Throw("away")), reps=8).plays["outcome"]["incomplete_pass"].all()


def test_a_hold_delays_the_throw(play):
    def first_throw(coach):
        log = play(coach, offense="pro/slants", reps=20)
        return happenings(log, codes.Happening.PASS_FORWARD)["tick"].min(initial=300)

    assert first_throw(None) < 28 <= first_throw(at(1, Hold("QB", 28)))


def test_a_choice_overrides_the_plan(play):
    class Checkdown(rushsim.Coach):
        wake_at_choices = True

        def adjust(self, view):
            point = view.choice_points["QB"]
            return Choose("QB", point.targets.index("FB")) if "FB" in point.targets else None

    log = play(Checkdown, offense="pro/flood-right", reps=20)
    assert np.bincount(happenings(log, codes.Happening.PASS_FORWARD)["other"] + 3).argmax() == 2 + 3


def test_moves_and_commitments_reach_the_players(stopped):
    simulation = stopped(12, "pro/lead", team=AWAY)
    tell(simulation, [Commit("secondary", "stay"), Dive("FS")], AWAY)
    orders = Orders(simulation.views(HOME, [0]))
    orders.add(Juke(orders.views.view(0).holder))
    simulation.give(orders)
    game = simulation.games[0]
    assert game["intents"]["commit"][8:].tolist() == [0] * 5 + [codes.CommitCode.STAY] * 3
    assert game["players"]["move"][15] == codes.Move.DIVE
    assert game["players"]["move"][game["ball"]["holder"]] == codes.Move.JUKE


def test_a_soft_kick_falls_shorter(play):
    def distance(power):
        log = play(at(0, Kick(power)), offense="punt/punt", defense="punt-return/return")
        return log.plays["outcome"]["kick_distance"].mean()

    assert distance(0.4) + 5 < distance(1.0)


def test_tempo_and_time_outs_act_on_the_clock(book):
    def after_a_huddle(word):
        simulation = rushsim.Simulation(book, 1)
        simulation.listen(HOME, huddle=True, ticks=[0])
        starts = rushsim.play_starts(book, "victory/kneel", None, 0)
        starts.records["situation"]["one_play"] = False
        simulation.start(starts)
        simulation.advance()
        simulation.advance(HOME)
        tell(simulation, word)
        simulation.advance(HOME)
        return simulation.views(HOME).view(0)

    slow, hurry, stop = map(after_a_huddle, ["slow", rushsim.Tempo("hurry"), "time-out"])
    assert slow.clock < hurry.clock < stop.clock
    assert stop.timeouts == slow.timeouts - 1


def test_a_note_reaches_the_log(book, play):
    log = play(at(3, Note("Zone", {"23/cloud": 0.75, "23/pinch": 0.25}, "23/cloud")), reps=2)
    lines = sorted((line for notes in log.notes for line in notes), key=lambda line: line.game_id)
    assert [(line.game_id, line.tick, line.text) for line in lines] == [
        (0, 3, "Zone"),
        (1, 3, "Zone"),
    ]
    assert lines[0].belief == {"23/cloud": 0.75, "23/pinch": 0.25}
    assert set(log.plays["calls"]["recognized"][:, 0]) == {book.number("23/cloud")}


def test_a_batch_note_is_worded_only_when_read(stopped):
    simulation, asked = stopped(3, reps=3), []
    orders = Orders(simulation.views(HOME))
    orders[[0, 2]].note(lambda row: asked.append(row) or f"row {row}")
    simulation.give(orders)
    (notes,) = simulation.take_log().notes
    assert not asked
    assert (notes.game_id.tolist(), notes.texts()) == ([0, 2], ["row 0", "row 1"])


def test_batch_values_go_by_game_and_by_player(book):
    orders = Orders(make_views(3, 2, offense="pro/curls"))
    draw = book.number("pro/draw")
    orders.switch(np.array([draw, -1, draw]), np.array([0, 1, 2]))
    orders[np.array([False, True, True])][[1]].steer("team", np.arange(8)[None] / 8, 0.5)
    assert np.argwhere(orders.records["switch"] == draw).tolist() == [[0, 0], [2, 2]]
    assert orders.records["steer"].sum(axis=1).tolist() == [0, 0, 8]
    assert orders.records["steer_x"][2, 4] == 0.5
    check_orders(orders)


@pytest.mark.parametrize(
    ("moment", "answer", "said"),
    [
        ("call", "pro/flod-right", "Did you mean pro/flood-right"),
        ("call", "23/cloud", "offense cannot call 23/cloud"),
        ("call", "kickoff/deep", "cannot call kickoff/deep"),
        ("call", Switch("pro/draw", "backs"), "only from the line-up"),
        ("huddle", "dawdle", "Choose from normal"),
        (5, "pro/draw", "only in `call_play`"),
        (5, Switch("power/dive"), "lined up in pro"),
        (5, Switch("pro/draw", "bakcs"), "Did you mean backs"),
        (5, Choose("C", 0), "C cannot take option 0"),
        (5, Throw("C"), "C is not an eligible"),
        (5, Throw("RTE"), "not one player on the field"),
        (0, Throw(), "cannot throw now"),
        (5, Steer("QB", float("nan"), 0), "finite"),
        (5, Steer("QB", "left", 0), "takes numbers"),
        (5, Steer(12, 1, 0), "slot from 0 to 7"),
        (5, Hold("QB", 1.5), "whole numbers"),
        (5, Commit("team", "panic"), "Choose from read"),
        (5, Kick(3), "power from 0 to 1"),
        (5, Note("x", {"23/nothing": 1}), "No play is named"),
        (5, 42, "returned 42"),
    ],
)
def test_a_wrong_order_is_refused_in_words(moment, answer, said):
    with pytest.raises(rushsim.RushsimError, match=said):
        check_answer(make_view(moment, offense="pro/curls"), answer)


def test_a_refusal_changes_no_game(stopped):
    simulation = stopped(5, reps=2)
    before = simulation.games.tobytes()
    orders = Orders(simulation.views(HOME))
    orders.switch(["pro/draw", "power/dive"])
    with pytest.raises(rushsim.RushsimError):
        simulation.give(orders)
    assert simulation.games.tobytes() == before


def test_an_array_of_the_wrong_shape_is_refused():
    with pytest.raises(rushsim.RushsimError, match=r"shape \(3,\)"):
        Orders(make_views(3, 2)).steer("QB", np.zeros(2), 0)


def test_an_order_is_a_plain_value():
    order = Steer("QB", y=0.5, x=1.0)
    assert repr(order) == "Steer(players='QB', x=1.0, y=0.5, ticks=1)"
    assert isinstance(order, Steer)
    assert pickle.loads(pickle.dumps(order)) == order != Steer("QB", 1.0, 0.5, 2)


def test_an_order_is_a_class_with_the_fields_of_its_method():
    """Written out, so that type checkers and editors see it."""
    names = "Switch Choose Hold Steer Throw Commit Juke StiffArm Dive Swat Tackle Kick Tempo"
    for kind in (getattr(rushsim, name) for name in names.split()):
        method = inspect.signature(kind.write)
        assert kind.write.__name__.replace("_", "") == kind.__name__.lower()
        wanted = [(each.name, each.default) for each in method.parameters.values()][1:]
        assert [(p.name, p.default) for p in inspect.signature(kind).parameters.values()] == wanted
        assert f"class {kind.__name__}(" in inspect.getsource(kind)
