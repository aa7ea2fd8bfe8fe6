import numpy as np
import pytest

from rushsim import RushsimError, Switch, Throw
from rushsim.testing import make_view, make_views


def views_at(tick, count=2):
    return make_views(count, tick, offense="pro/curls", defense="23/cloud")


def test_candidates_share_dice_and_differ_by_their_orders():
    results = views_at(6).imagine(None, 16, [None, None, Throw("away"), Switch("pro/draw")]).run()
    assert results.yards.shape == (2, 4, 16)
    assert (results.outcome[:, 0] == results.outcome[:, 1]).all()
    assert results.outcome["incomplete_pass"][:, 2].all()
    assert results.pass_attempt[:, 3].mean() < 0.2 < results.pass_attempt[:, 0].mean()


def test_each_call_has_new_dice_unless_seeds_are_given():
    views = views_at(3)
    seeds = views.rng.seeds(8)
    fresh, seeded = (
        [views.imagine(rollouts=8, seeds=given).run().ticks.tolist() for _ in range(2)]
        for given in (None, seeds)
    )
    assert fresh[0] != fresh[1]
    assert seeded[0] == seeded[1]


def test_futures_do_not_depend_on_the_batch_or_on_stepping():
    whole = views_at(3, 3).imagine(None, 100).run().outcome
    stepped = views_at(3, 3)[[2]].imagine(None, 100)
    stepped.step(4)
    assert set(stepped.views.tick) == {7}
    assert (stepped.run().outcome[0] == whole[2]).all()


def test_futures_can_be_steered_tick_by_tick_to_their_whistles():
    futures = make_views(1, 12, offense="pro/lead").imagine(None, 4, 2)
    while futures.live.any():
        futures.orders.steer("RB", np.where(futures.candidate == 0, -0.5, 1.0), 0.0)
        futures.step()
    yards = futures.run().yards.mean(axis=2)[0]
    assert yards[0] < 0 < yards[1] - yards[0]


def test_calls_can_be_imagined_before_the_huddle_breaks():
    results = make_view("call").imagine(
        {"23/cloud": 3, "31/press": 1}, 8, ["power/dive", "pro/curls"]
    )
    assert not results.pass_attempt[0].any()
    assert results.pass_attempt[1].any()


def test_the_defense_imagines_too():
    view = make_view(2, side="defense", offense="pro/curls")
    assert not view.imagine(["pro/draw", "pro/lead"], 6).pass_attempt.any()


@pytest.mark.parametrize("guess", ["31/press", "pro/draw", -1])
def test_a_guess_must_fit_the_formation(guess):
    with pytest.raises(RushsimError, match="no guess"):
        views_at(3).imagine(guess)


def test_there_is_no_future_after_the_whistle():
    with pytest.raises(RushsimError, match="only at a call or during a play"):
        make_view("whistle").imagine()


def test_no_views_have_no_futures():
    none = views_at(3)[np.zeros(2, bool)]
    assert none.trail.shape == (0, 1, 16, 2)
    assert none.imagine(None, 3, [None, Throw()]).run().yards.shape == (0, 2, 3)
