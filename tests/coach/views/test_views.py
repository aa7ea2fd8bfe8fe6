import numpy as np
import pytest

import rushsim
from rushsim import RushsimError
from rushsim.engine.model.codes import Happening
from rushsim.engine.model.units import AWAY, HOME
from rushsim.sim.simulation import Simulation
from rushsim.sim.starts import play_starts
from rushsim.testing import make_view, make_views


def same_dice(book, offense, defense, team, **wishes):
    """Two plays that differ only in one side's call, stopped for the other side."""
    starts = play_starts(book, offense, defense, 0)
    starts.records["seed"] = 7
    simulation = Simulation(book, 2, frames=True)
    simulation.listen(team, **wishes)
    simulation.start(starts)
    simulation.advance()
    return simulation


@pytest.mark.parametrize(
    ("offense", "defense", "team", "wishes"),
    [
        ("pro/curls", ["23/cover-3", "23/fire-zone"], HOME, {"ticks": [0]}),
        (["pro/draw", "pro/post-go"], "23/cloud", AWAY, {"ticks": [0]}),
        (["pro/draw", "power/mesh"], None, AWAY, {"calls": True}),
        (None, ["23/cloud", "31/press"], HOME, {"calls": True}),
    ],
)
def test_the_opposing_call_cannot_sway_a_coach(book, offense, defense, team, wishes):
    views = same_dice(book, offense, defense, team, **wishes).views(team)
    assert views.records[:1].tobytes() == views.records[1:].tobytes()
    first, second = views
    assert first.rng.random() == second.rng.random()
    assert len(set(views.rng.random())) == 1
    imagined = views.imagine(rollouts=12).run().outcome
    assert (imagined[0] == imagined[1]).all()
    assert len(set(imagined["ticks"].ravel())) > 1


def test_in_mid_play_nothing_hidden_reaches_the_view_or_the_futures(book):
    simulation = same_dice(book, "pro/curls", ["23/cover-3", "23/fire-zone"], HOME, ticks=[8])
    games = simulation.games
    games["seed"][1], games["rolls"]["dice"][1] = 99, 99
    for part in ("players", "ball", "situation"):
        games[part][1] = games[part][0]
    for name in games["intents"].dtype.names:
        games["intents"][name][1, :8] = games["intents"][name][0, :8]
    assert (games["intents"]["step"][0] != games["intents"]["step"][1]).any()
    views = simulation.views(HOME)
    assert views.records[:1].tobytes() == views.records[1:].tobytes()
    imagined = views.imagine("23/cloud", rollouts=8).run().outcome
    assert (imagined[0] == imagined[1]).all()


def test_the_call_stays_hidden_at_the_whistle():
    views = make_views(3, "whistle", offense="pro/draw", defense="31/press")
    assert not views.records["calls"]["called"][:, 1].any()
    assert not views.records["intents"]["play"][:, 8:].any()
    assert not views.records["seed"].any()
    assert not views.records["game_id"].any()


def test_a_fake_looks_like_a_hand_off_to_the_defense(stopped):
    simulation = stopped(1, "pro/flood-right", team=AWAY)
    while Happening.PLAY_ACTION not in simulation.games["events"]["happening"]:
        assert not simulation.over.any()
        simulation.advance(AWAY)
    offense, defense = simulation.views(HOME, [0]).view(0), simulation.views(AWAY).view(0)
    assert offense.holder == offense.player("QB")
    assert offense.can_throw
    assert defense.holder == defense.player("RB")
    assert np.allclose(defense.ball[:2], defense.positions[defense.holder])


def test_a_live_view_speaks_in_names_and_yards_from_the_ball():
    view = make_view(5, offense="pro/curls", defense="2222/cover-2", yardline=40, across=3)
    assert (view.formation, view.opponent_formation, view.called) == ("pro", "2222", "pro/curls")
    assert view.plays == ["pro/curls"] * 8
    assert (view.phase, view.tick, view.result) == ("live", 5, None)
    assert np.allclose(view.field_positions, view.positions + np.array([40, 3]), atol=1e-4)
    assert abs(view.stances[view.player("C")]).max() < 1.5
    assert view.trail.shape == (6, 16, 2)
    assert np.array_equal(view.trail[[0, 5]], [view.stances, view.positions])
    assert view.actions[view.player("RWR")] == "route"
    assert view.player("LCB") >= 8
    with pytest.raises(RushsimError, match="Did you mean RWR"):
        view.player("RWT")


def test_before_the_line_up_there_is_nobody_to_see():
    view = make_view("call", side="defense")
    assert (view.formation, view.opponent_formation, view.called, view.holder) == (None,) * 4
    assert not view.positions.any()
    assert {view.playbook.play(call).side for call in view.legal_calls} == {1}
    with pytest.raises(RushsimError, match="line-up"):
        _ = view.trail


def test_a_choice_point_lists_its_options():
    point = make_view("choice", offense="pro/flood-right").choice_points["QB"]
    assert point.open[point.choice]
    assert "RWR" in point.targets
    assert "throw RWR" in point.labels[point.targets.index("RWR")]


def test_facings_tell_a_backpedal_from_a_route():
    view = make_view(7, offense="pro/post-go", defense="23/cover-3")
    assert np.allclose(np.hypot(*view.facings.T), 1, atol=1e-3)
    along = (view.facings * view.velocities).sum(axis=1)
    assert along[view.player("LCB")] < 0 < along[view.player("RWR")]


def test_openness_is_what_the_passers_reads_go_by():
    views = make_views(40, "choice", offense="pro/curls", defense="23/cover-3")
    assert not (np.isfinite(views.openness) & ~views.looking).any()
    first_read = views.openness[np.arange(40), views.option_targets[:, 0, 0]]
    assert np.isfinite(first_read).any()
    assert np.array_equal(first_read >= 0, views.open_options[:, 0, 0])
    assert np.array_equal(views.view(3).openness, views.openness[3])


@pytest.mark.parametrize(
    ("at", "side"), [("call", "offense"), ("whistle", "offense"), (15, "defense")]
)
def test_nobody_is_open_without_a_passer(at, side):
    assert np.array_equal(make_view(at, side=side, offense="pro/curls").openness, [-np.inf] * 8)


def test_shorter_trails_repeat_their_last_frame():
    views = make_views(6, "whistle", offense="pro/slants")
    assert len(set(views.tick)) > 1
    assert np.array_equal(views.trail[:, -1], views.positions)


def test_a_trail_cannot_be_read_once_the_game_has_moved_on(stopped):
    simulation = stopped(3)
    views = simulation.views(HOME)
    simulation.advance(HOME)
    with pytest.raises(RushsimError, match="moved on"):
        _ = views.trail


def test_history_holds_the_past_plays_of_the_same_game(book):
    seen = []

    class Historian(rushsim.Coach):
        keeps_history = True
        sides = ("defense",)

        def call_play(self, view):
            seen.append(view)

    match = rushsim.Match(book, rushsim.prepare_coach(Historian, book), None, 2)
    late = rushsim.Situation(quarter=4, clock=300, home_score=40)
    match.play(rushsim.game_starts(book, np.arange(4), situation=late))
    assert all(len(view.history) == view.play_id - 1 for view in seen[-1:])
    history = seen[-1].history
    assert [past.play_id for past in history] == list(range(1, seen[-1].play_id))
    assert history[0].on_offense
    assert all(len(past.trail) == past.result.ticks + 1 for past in history)
    assert all(np.array_equal(past.trail[-1], past.positions) for past in history)


def test_history_must_be_asked_for(stopped):
    with pytest.raises(RushsimError, match="keeps_history"):
        _ = stopped(0).views(HOME).history
