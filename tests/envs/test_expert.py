import shutil
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import rushsim
from rushsim.envs import FIELDS, IDS, Control, MoveControl, parallel_env

CARRIER, TEAM, CALLS = IDS
EXAMPLE = Path(__file__).parents[2] / "ai" / "examples" / "clone"
MATCHUPS = {"offense": "*", "defense": "*"}
PLAYS = 4096  # which leaves a share an error of about 3 points


def says(answer, ticks, side="offense"):
    class Teacher(rushsim.Coach):
        wake_at, sides = ticks, (side,)

        def adjust(self, view):
            return answer

    return Teacher


def advice(env, count, action=None):
    """What the expert says at each step, if he is followed or else that action is taken."""
    said = [env.reset(seed=0)[1]["expert_action"]]
    for _ in range(count - 1):
        said.append(env.step(said[-1] if action is None else action)[4]["expert_action"])
    return np.array(said)


def first_plays(name, follows, **options):
    """The mean yards, and the share of the expert's actions that were `PLAN`."""
    envs = gymnasium.make_vec(name, PLAYS, expert="baseline", ticks=2, **MATCHUPS, **options)
    info, playing, yards, said = envs.reset(seed=0)[1], np.ones(PLAYS, bool), 0, []
    while playing.any():
        actions = info["expert_action"]
        assert envs.action_space.contains(actions)
        if "action_mask" in info:
            assert np.take_along_axis(info["action_mask"], actions[..., None], -1).all()
        said.append(actions[playing].ravel())
        *_, ended, _, info = envs.step(actions * follows)
        yards += info["yards"][playing].sum() if ended.any() else 0
        playing &= ~ended
    return yards / PLAYS, np.mean(np.concatenate(said) == Control.PLAN)


@pytest.mark.parametrize(
    ("name", "options"),
    [(CARRIER, {}), (CARRIER, {"continuous": True}), (TEAM, {"moves": True})],
)
def test_following_the_built_in_player_gains_most_of_his_yards(name, options):
    yards, planned = first_plays(name, True, **options)
    assert yards > 0.8 * first_plays(CARRIER, False)[0]
    assert planned < 0.6


class Busy(rushsim.Coach):
    wake_at, wake_at_choices, keeps_history = (0, 3, 7), True, True

    def call_play(self, view):
        return view.legal_calls[len(view.history) % len(view.legal_calls)]

    def adjust(self, view):
        across = np.sign(view.trail[:, 3, 1].sum())
        return [rushsim.Steer("team", view.rng.random(), across, 6), rushsim.Hold(0, 3)]


@pytest.mark.parametrize("expert", ["baseline", Busy])
@pytest.mark.parametrize(("name", "options"), [(TEAM, {"ticks": 2}), (CALLS, {})])
def test_an_expert_changes_nothing_and_a_snapshot_keeps_his_memory(name, options, expert):
    watched = gymnasium.make(name, expert=expert, opponent=Busy, **options).unwrapped
    alone = gymnasium.make(name, opponent=Busy, **options).unwrapped
    alone.action_space.seed(0)
    for env in (watched, alone):
        env.reset(seed=0)
    for _ in range(40):
        action, snapshot = alone.action_space.sample(), watched.snapshot()
        result = watched.step(action)
        watched.restore(snapshot)
        assert data_equivalence(watched.step(action), result, exact=True)
        del result[4]["expert_action"]
        assert data_equivalence(alone.step(action), result, exact=True)
        if result[2]:
            watched.reset(), alone.reset()


def test_a_coachs_steering_lasts_as_long_as_he_said_whatever_the_agent_does():
    expert = says(rushsim.Steer(7, 0, 1, ticks=6), [2], "defense")
    env = gymnasium.make(TEAM, side="defense", expert=expert, continuous=True)
    for _ in range(2):  # and not into the next episode
        said = advice(env, 12, np.full(16, -0.5))[:, 14:]
        assert np.flatnonzero(np.isclose(said, [0, 1]).all(axis=1)).tolist() == [2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    ("order", "moves", "action"),
    [
        (rushsim.Throw(6), False, Control.THROW_6),
        (rushsim.Throw(6, loft=1), False, Control.THROW_6),
        (rushsim.Throw(6, loft=1), True, MoveControl.LOB_6),
        (rushsim.Throw(7, lead=(2, 0)), True, MoveControl.LEAD_7),
        (rushsim.Throw("away"), False, Control.THROW_AWAY),
        (rushsim.Juke(0, -1), False, Control.JUKE),
        (rushsim.Juke(0, -1), True, MoveControl.JUKE_LEFT),
        (rushsim.Juke(0, 1), True, MoveControl.JUKE_RIGHT),
        (rushsim.StiffArm(0), True, MoveControl.STIFF_ARM),
    ],
)
@pytest.mark.parametrize("tick", [9, 10])
def test_an_order_is_the_action_of_that_step_or_of_the_next(order, moves, action, tick):
    expert = says(order, [tick])
    env = gymnasium.make(CARRIER, offense="split/smash", expert=expert, moves=moves, ticks=2)
    assert np.flatnonzero(advice(env, 7, Control.STAND) == action).tolist() == [5]


def test_after_a_switch_the_actions_run_the_new_plays_routes():
    def receivers(play, expert):
        env = gymnasium.make(TEAM, offense=play, defense="2222/cover-4", expert=expert)
        info = env.reset(seed=0)[1]
        for _ in range(30):
            actions = np.where(np.arange(8) == 0, Control.STAND, info["expert_action"])
            seen, *_, info = env.step(actions)
        return np.array([seen[FIELDS[axis]][6:8] for axis in "xy"]) * 10

    switched = receivers("pro/curls", says(rushsim.Switch("pro/flood-right"), [0]))
    assert np.abs(switched - receivers("pro/flood-right", "baseline")).max() < 2
    assert np.abs(switched - receivers("pro/curls", "baseline")).max() > 4


def test_the_call_sheets_calls_play_the_baselines_game():
    sheet, told = (
        gymnasium.make(CALLS, expert="baseline", rules="short-quarters") for _ in range(2)
    )
    sheet.reset(seed=0)
    (seen, info), ended = told.reset(seed=0), False
    while not ended:
        assert (info["expert_action"] == 0) == (seen[FIELDS["live"]] == 1)
        seen, _, ended, _, info = told.step(info["expert_action"])
        assert (sheet.step(0)[0] == seen).all()


def test_a_coachs_call_and_switch_are_his_actions():
    class Caller(rushsim.Coach):
        wake_at = (2,)

        def call_play(self, view):
            return "pro/curls"

        def adjust(self, view):
            return rushsim.Switch("pro/post-go", "backs")

    env = gymnasium.make(CALLS, expert=Caller, situation={}, switch_ticks=[1, 3, 5])
    calls = (None, *env.unwrapped.calls)
    assert [calls[k] for k in advice(env, 4)] == ["pro/curls", None, "pro/post-go", None]


def test_each_of_sixteen_agents_is_told_what_his_team_would_be():
    infos = parallel_env(side="both", expert="baseline").reset(seed=0)[1]
    teams = gymnasium.make_vec(TEAM, 2, side="both", expert="baseline").reset(seed=0)[1]
    said = [info["expert_action"] for info in infos.values()]
    assert said == teams["expert_action"].ravel().tolist() and len(set(said[8:])) > 1


def test_an_expert_of_one_side_leaves_the_other_to_the_built_in_players():
    said = [
        gymnasium.make_vec(TEAM, 2, side="both", expert=expert).reset(seed=0)[1]["expert_action"]
        for expert in (says(rushsim.Steer("team", 0, -1), [0], "defense"), "baseline")
    ]
    assert (said[0][0] == said[1][0]).all() and (said[0][1] == Control.LEFT).all()


def test_an_experts_mistake_is_blamed_on_him():
    env = gymnasium.make(CARRIER, expert=says(rushsim.Throw(6), [0]))
    with pytest.raises(rushsim.CoachError, match="cannot throw"):
        env.reset()


def test_the_example_clones_the_carrier_as_a_coach(tmp_path):
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    command = [sys.executable, "train.py", "--rounds", "2", "--plays", "64"]
    said = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stdout
    losses = [float(line.split()[-1]) for line in said.splitlines() if "loss" in line]
    assert losses[1] < losses[0] and "Clone:" in said
    run = rushsim.simulate_plays("pro/lead", "23", 2, offense_ai=tmp_path / "coach.py", workers=1)
    assert len(run.plays) == 16
