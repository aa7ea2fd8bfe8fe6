import gymnasium
import numpy as np
import pytest

import rushsim
from rushsim.envs import FIELDS, IDS, Control, MoveControl

CARRIER, TEAM, CALLS = IDS
ARCADE = {"moves": True, "rules": "arcade"}


def state(env):
    return env.unwrapped._arena.simulation.games[0]


def test_the_first_twenty_actions_are_the_same_with_moves():
    plain, rich = (gymnasium.make_vec(TEAM, 8, moves=moves) for moves in (False, True))
    assert rich.single_action_space.nvec.tolist() == [40] * 8
    for envs in (plain, rich):
        envs.reset(seed=0)
    plain.action_space.seed(0)
    for _ in range(60):
        actions = plain.action_space.sample()
        ours, theirs = plain.step(actions), rich.step(actions)
        assert (ours[0] == theirs[0]).all()
        assert (ours[4]["action_mask"] == theirs[4]["action_mask"][..., :20]).all()


@pytest.mark.parametrize("side", ["offense", "defense"])
@pytest.mark.parametrize(
    ("action", "move"),
    [
        (Control.JUKE, 1),
        (MoveControl.JUKE_LEFT, 1),
        (Control.DIVE, 2),
        (MoveControl.STIFF_ARM, 3),
        (MoveControl.SWAT, 4),
        (MoveControl.TACKLE, 5),
    ],
)
def test_the_mask_allows_a_move_to_just_those_who_then_make_it(side, action, move):
    env = gymnasium.make(TEAM, side=side, offense="split/smash", **ARCADE)
    env.reset(seed=0)
    for _ in range(9):
        info = env.step([0] * 8)[4]
    actions = np.where(np.arange(8) == 0, Control.PLAN, action) if move == 2 else [action] * 8
    env.step(actions)
    own = slice(0, 8) if side == "offense" else slice(8, 16)
    allowed = (info["action_mask"][:, action] == 1) & (np.array(actions) != Control.PLAN)
    assert ((state(env)["players"]["move"][own] == move) == allowed).all()
    assert allowed.any() == (side == "offense" or move not in (1, 3))


def test_a_juke_goes_to_the_side_that_is_asked():
    across = []
    for juke in (MoveControl.JUKE_LEFT, MoveControl.JUKE_RIGHT):
        env = gymnasium.make(CARRIER, offense="split/smash", ticks=3, **ARCADE)
        env.reset(seed=0)
        for action in (Control.PLAN, Control.STAND, Control.STAND, juke):
            seen = env.step(action)[0]
        across.append(seen[FIELDS["focus_velocity"]][1])
    assert across[0] < -0.1 < 0.1 < across[1]


def test_a_lob_hangs_and_a_lead_moves_the_aim():
    def flight(action, ticks=14):
        env = gymnasium.make(CARRIER, offense="split/smash", defense="2222/cover-4", **ARCADE)
        env.reset(seed=0)
        for _ in range(ticks):
            env.step(Control.STAND)
        seen = env.step(action)[0]
        while not seen[FIELDS["look"]][rushsim.Look.BALL_OUT]:
            seen = env.step(Control.PLAN)[0]
        return seen[FIELDS["focus"]].argmax(), seen[FIELDS["ball_seconds"]], seen

    usual, lob, led = map(flight, (Control.THROW_7, MoveControl.LOB_7, MoveControl.LEAD_7))
    assert usual[0] == lob[0] == led[0] == 7
    assert lob[1] > usual[1]
    moved = (led[2] - usual[2])[FIELDS["ball_landing"]] * 10
    assert np.hypot(*moved) == pytest.approx(2, abs=0.5)
    assert flight(MoveControl.THROW_OPEN, 22)[0] > 0  # once somebody is looking for the ball
