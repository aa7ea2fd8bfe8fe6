import copy
import gc
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

import rushsim
from rushsim.envs import FIELDS, IDS, ActionError, benchmarks

CARRIER, TEAM, CALLS = IDS
LAST_MINUTE = {"situation": {"quarter": 4, "clock": 40, "home_score": 3}}


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    ("name", "options"),
    [
        (CARRIER, {"offense": "*", "ticks": 2}),
        (TEAM, {"side": "defense", "continuous": True, "ticks": 4}),
        (TEAM, {"opponent": "random", "ticks": 3}),
        (CARRIER, {"expert": "baseline", "moves": True, "ticks": 3}),
        (CALLS, {"expert": "random", **LAST_MINUTE}),
        (CALLS, LAST_MINUTE),
        (CALLS, {"opponent": "random", **LAST_MINUTE}),
    ],
)
def test_it_matches_the_sync_environment_across_episode_ends(name, options, mode):
    native = gymnasium.make_vec(name, 5, autoreset_mode=mode, **options)
    sync = gymnasium.make_vec(name, 5, "sync", {"autoreset_mode": mode}, **options)
    assert native.metadata["autoreset_mode"] is mode
    assert native.action_space == sync.action_space
    assert native.observation_space == sync.observation_space
    ours, theirs, ends = [native.reset(seed=7)], [sync.reset(seed=7)], 0
    native.action_space.seed(0)
    for _ in range(60):
        actions = native.action_space.sample()
        ours.append(native.step(actions))
        theirs.append(copy.deepcopy(sync.step(actions)))
        ended = ours[-1][2]
        ends += ended.sum()
        if mode is AutoresetMode.DISABLED and ended.any():
            ours.append(native.reset(options={"reset_mask": ended}))
            theirs.append(sync.reset(options={"reset_mask": ended}))
    assert ends > 5
    # Compared only now, so that an array that a later step overwrote would show.
    for got, wanted in zip(ours, theirs, strict=True):
        assert data_equivalence(got, wanted, exact=True)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
@pytest.mark.parametrize(
    ("name", "options"),
    [
        (TEAM, {"side": "both", "offense": "*", "situation": [{"yardline": 9}, {"down": 3}]}),
        (CARRIER, {"expert": "baseline", "ticks": 3}),
        (CALLS, LAST_MINUTE),
    ],
)
def test_any_number_of_threads_gives_the_same(name, options, mode):
    runs = []
    for threads in (1, 2, 5):
        envs = gymnasium.make_vec(name, 70, autoreset_mode=mode, threads=threads, **options)
        envs.action_space.seed(0)
        runs.append([envs.reset(seed=0)])
        runs[-1] += [envs.step(envs.action_space.sample()) for _ in range(50)]
        envs.close()
    assert sum(step[2].sum() for step in runs[0][1:]) > 20
    assert all(data_equivalence(run, runs[0], exact=True) for run in runs[1:])


@pytest.mark.parametrize("is_closed", [True, False])
def test_threads_end_with_their_environment(is_closed):
    before = set(threading.enumerate())
    envs = gymnasium.make_vec(CARRIER, 3, threads=8)
    helpers = set(threading.enumerate()) - before
    envs.reset()
    envs.step([0] * 3)
    if is_closed:
        envs.close()
        assert (envs.step([0] * 3)[0][:, FIELDS["tick"]] == np.float32(2 / 50)).all()
    else:
        del envs
        gc.collect()
    for thread in helpers:
        thread.join(30)
    assert len(helpers) == 2 and not any(thread.is_alive() for thread in helpers)


@pytest.mark.parametrize("threads", [0, 1.5, "2", 10**6])
def test_a_bad_number_of_threads_is_refused(threads):
    with pytest.raises(rushsim.RushsimError, match="threads is"):
        gymnasium.make_vec(TEAM, 4, threads=threads)


@pytest.mark.parametrize("threads", [1, 3])
def test_one_bad_action_moves_no_game(threads):
    envs = gymnasium.make_vec(TEAM, 9, threads=threads)
    envs.reset(seed=0)
    snapshot, actions = envs.snapshot(), np.ones((9, 8))
    wanted = envs.step(actions)
    envs.restore(snapshot)
    bad = actions.copy()
    bad[8, 2] = np.nan
    with pytest.raises(ActionError, match="index 2 for game 8"):
        envs.step(bad)
    with pytest.raises(ActionError, match=r"shape \(9, 8\)"):
        envs.step(actions[0])
    assert data_equivalence(envs.step(actions), wanted, exact=True)


def test_without_autoreset_an_ended_game_must_be_reset():
    envs = gymnasium.make_vec(CARRIER, 2, autoreset_mode="Disabled", ticks=300)
    with pytest.raises(rushsim.RushsimError, match="reset"):
        envs.step([0, 0])
    envs.reset()
    assert envs.step([0, 0])[2].all()
    with pytest.raises(rushsim.RushsimError, match="has ended"):
        envs.step([0, 0])


def test_unseeded_games_differ():
    first, second = (gymnasium.make_vec(TEAM, 2).reset()[0] for _ in range(2))
    assert len({row.tobytes() for row in (*first, *second)}) == 4


def test_the_benchmarks_count_game_steps():
    assert benchmarks.vector_steps(3, games=4)() == 12
    assert benchmarks.single_steps(200)() == benchmarks.parallel_steps(200)() == 200
