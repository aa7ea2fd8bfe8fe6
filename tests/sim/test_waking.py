"""A coach who would never be woken is refused, and no other."""

import gymnasium
import pytest

import rushsim
import rushsim.envs


def coach(method, **settings):
    return type("Mine", (rushsim.Coach,), {method: lambda self, view: None, **settings})


ATTACKER, DEFENDER = (coach("adjust", sides=(side,)) for side in ("offense", "defense"))


def plays(defense_ai):
    return rushsim.simulate_plays("pro/draw", "23/pinch", 1, defense_ai=defense_ai)


@pytest.mark.parametrize(
    "spec",
    [
        "svm-switch",
        "baseline+svm-switch",
        "random",
        [ATTACKER, "random"],
        coach("manage_clock"),
        coach("adjust", wake_at=()),
        coach("adjsut"),
    ],
)
def test_single_plays_refuse_him(spec):
    with pytest.raises(rushsim.RushsimError, match="would never be woken on defense"):
        plays(spec)


def test_one_who_was_prepared_for_both_sides_is_refused_too(book):
    with pytest.raises(rushsim.RushsimError, match="never be woken"):
        plays(rushsim.prepare_coach(ATTACKER, book, 1))


@pytest.mark.parametrize(
    "spec",
    [
        "baseline",
        type("Empty", (rushsim.Coach,), {}),
        [ATTACKER, DEFENDER],
        ["random", DEFENDER],
        coach("review"),
        coach("adjust", wake_at=(), wake_at_choices=True),
    ],
)
def test_single_plays_take_him(spec):
    assert plays(spec).summary["plays"] == 1


def test_one_who_is_named_for_both_sides_may_play_only_one():
    run = rushsim.simulate_plays(
        "pro/draw", "23/pinch", 1, offense_ai=ATTACKER, defense_ai=ATTACKER
    )
    assert run.summary["plays"] == 1


def test_games_take_one_who_has_one_side_or_only_the_clock():
    run = rushsim.simulate_games(home=ATTACKER, away=coach("manage_clock"), rules="short-quarters")
    assert run.summary["games"] == 1


def test_an_environment_s_opponent():
    for given in ({"opponent": "svm-switch"}, {"opponent": "random", "defense": "23/*"}):
        with pytest.raises(rushsim.RushsimError, match="never be woken"):
            gymnasium.make("rushsim/BallCarrier-v0", **given)
    env = gymnasium.make("rushsim/BallCarrier-v0", offense="pro/*", opponent="random")
    assert env.reset(seed=0)[0] in env.observation_space
