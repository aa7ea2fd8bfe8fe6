import gymnasium
import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from rushsim.envs import FIELDS, ActionError, parallel_env

OPTIONS = [
    {},
    {"side": "defense", "opponent": "random"},
    {"side": "both"},
    {"side": "both", "continuous": True},
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", OPTIONS)
def test_pettingzoos_checks_pass(options):
    parallel_api_test(parallel_env(**options), num_cycles=400)
    parallel_seed_test(lambda: parallel_env(**options))


@pytest.mark.parametrize("side", ["offense", "defense"])
def test_sixteen_agents_play_the_team_environments_game(side):
    players = parallel_env(side="both", team="mesa", opponent_team="mesa")
    team = gymnasium.make("rushsim/Team-v0", side=side, team="mesa", opponent_team="mesa")
    team.action_space.seed(0)
    for seed in range(5):
        players.reset(seed=seed)
        seen, _ = team.reset(seed=seed)
        while players.agents:
            assert players.state_space.contains(players.state())
            assert (players.state().reshape(2, -1)[int(side == "defense")] == seen).all()
            actions = team.action_space.sample()
            named = {f"{side}_{slot}": action for slot, action in enumerate(actions)}
            _, rewards, ended, _, infos = players.step(dict.fromkeys(players.agents, 0) | named)
            seen, reward, has_ended, _, info = team.step(actions)
            assert (rewards[f"{side}_3"], ended[f"{side}_3"]) == (reward, has_ended)
            assert (infos[f"{side}_3"]["action_mask"] == info["action_mask"][3]).all()
            assert sum(rewards.values()) == 0
        assert infos[f"{side}_3"]["yards"] == info["yards"]


def test_an_agent_sees_from_where_he_stands_with_the_nearest_opponent_first():
    for name, seen in parallel_env(side="both").reset(seed=0)[0].items():
        slot, apart = int(name[-1]), np.hypot(seen[FIELDS["x"]], seen[FIELDS["y"]])
        assert seen[FIELDS["focus"]].argmax() == slot
        assert apart[slot] == 0
        assert (np.diff(apart[8:]) > -1e-6).all()
        assert seen[FIELDS["separation"]][slot] == pytest.approx(apart[8])


def test_every_agent_needs_an_action():
    env = parallel_env()
    env.reset()
    for actions in ({"offense_0": 0}, dict.fromkeys([*env.agents, "defense_0"], 0), [0] * 8):
        with pytest.raises(ActionError, match="an action for each"):
            env.step(actions)


def test_a_seed_sets_np_random_and_np_random_sets_the_episodes():
    env, other = (parallel_env(offense="*", defense="*") for _ in range(2))
    env.np_random, other.np_random = np.random.default_rng(1), np.random.default_rng(1)
    for _ in range(3):
        np.testing.assert_equal(env.reset(), other.reset())
    env.reset(seed=5)
    assert env.np_random.random() == np.random.default_rng(5).random()


def test_supersuit_skips_frames_the_same_for_a_seed():
    supersuit = pytest.importorskip("supersuit")

    def ticks():
        env = supersuit.frame_skip_v0(parallel_env(), (2, 4))
        env.reset(seed=0)
        seen = [env.step(dict.fromkeys(env.agents, 0))[0]["offense_0"] for _ in range(4)]
        return [round(50 * each[FIELDS["tick"]].item()) for each in seen]

    first = ticks()
    assert first == ticks() and set(np.diff(first)) <= {2, 3, 4}
