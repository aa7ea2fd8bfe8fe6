import pytest

import rushsim
from rushsim import testing


@pytest.mark.parametrize("side", ["offense", "defense"])
@pytest.mark.parametrize("at", ["call", 0, 4, "whistle", "huddle"])
def test_a_view_is_at_the_moment_asked_for(at, side):
    view = testing.make_view(at, side=side, offense="pro/curls", down=2, to_go=4)
    phase = {"call": f"{side}_call", 0: "live", 4: "live"}.get(at, at)
    assert (view.phase, view.side, view.down, view.to_go) == (phase, side, 2, 4)
    assert (view.result is not None) == (at == "whistle")
    assert not view.history


@pytest.mark.parametrize(("at", "said"), [(299, "ended before"), ("snap", "is a tick or")])
def test_a_moment_that_never_comes_is_explained(at, said):
    with pytest.raises(rushsim.RushsimError, match=said):
        testing.make_view(at)


def test_trained_gives_a_coach_his_model():
    class Learner(rushsim.Coach):
        def train(self, scout):
            return {"plays": scout.plays("offense", "pro")}

        def adjust(self, view):
            pass

    assert "pro/draw" in testing.trained(Learner()).model["plays"]
