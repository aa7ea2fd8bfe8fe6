import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import rushsim
from rushsim.envs import FIELDS, IDS, PolicyCoach, parallel_env, players_vector_env

CARRIER, TEAM, CALLS = IDS
LAST_MINUTES = {"situation": {"quarter": 4, "clock": 120, "home_score": 3}}


class PerGame(rushsim.Coach):
    wake_at, keeps_history, woken = rushsim.EVERY_TICK, True, 0

    def adjust(self, view):
        self.woken += 1 + len(view.history)
        return rushsim.Steer(0, view.rng.random() - view.trail[-1, 0, 0], self.woken % 7 / 7)


class Recurrent(PolicyCoach):
    env, options = TEAM, {"side": "both"}

    def __init__(self):
        self.sums = {}

    def act_recurrent(self, observations, masks, slots, episode_starts):
        for slot, is_first, seen in zip(slots, episode_starts, observations, strict=True):
            self.sums[slot] = (0 if is_first else self.sums[slot]) + int(seen.sum() * 100)
        return [[self.sums[slot] % 10] * 8 for slot in slots]


class Reflex(PolicyCoach):
    env, options = TEAM, {"side": "both"}

    def act(self, observations, masks):
        return (observations[:, FIELDS["separation"]] * 100).astype(int) % 10


def steps(envs, count):
    envs.action_space.seed(0)
    return [envs.step(envs.action_space.sample()) for _ in range(count)]


def test_both_sides_rows_are_pettingzoos_game():
    options = {"side": "both", "offense": "*", "ticks": 3}
    teams = gymnasium.make_vec(TEAM, 4, **options)
    players, zoo = players_vector_env(32, **options), parallel_env(**options)
    teams.reset(seed=[1, None, 5, None])
    players.reset(seed=[1] * 16 + [5] * 16)
    zoo.reset(seed=5)
    teams.action_space.seed(0)
    while zoo.agents:
        actions = teams.action_space.sample()
        by_team, by_player = teams.step(actions), players.step(actions.ravel())
        named = zoo.step(dict(zip(zoo.agents, actions[2:].ravel(), strict=True)))
        assert (by_team[0][2:].ravel() == zoo.state()).all()
        for part in range(3):
            assert (by_player[part][16:] == list(named[part].values())).all()
        for part in (1, 2):
            assert (by_team[part].repeat(8) == by_player[part]).all()
        assert (by_team[4]["action_mask"].reshape(32, -1) == by_player[4]["action_mask"]).all()
    yards = [info["yards"] for info in named[4].values()]
    assert (
        by_player[4]["yards"][16:].tolist() == yards == by_team[4]["yards"][2:].repeat(8).tolist()
    )


def test_two_play_callers_each_call_their_own_teams_plays():
    envs = gymnasium.make_vec(CALLS, 2, side="both", expert="baseline", **LAST_MINUTES)
    sheets = gymnasium.make(CALLS, reward={"points": 1}, **LAST_MINUTES)
    sheets.reset(seed=3)
    while not (last := sheets.step(0))[2]:
        pass
    (seen, info), ended, total = envs.reset(seed=3), [False], 0
    while not ended[0]:
        callers = info["action_mask"][:, 1:].any(axis=1)
        assert seen[0, FIELDS["live"]] or callers.sum() == 1
        assert (info["expert_action"] > 0).tolist() == (callers & ~seen[:, 1].astype(bool)).tolist()
        seen, rewards, ended, _, info = envs.step(info["expert_action"])
        total += rewards
    assert (seen[0] == last[0]).all()
    assert total.tolist() == info["points"].tolist() == [last[4]["points"], -last[4]["points"]]

    seen, _ = envs.reset(seed=3)
    for action in ([1 + envs.calls.index("pro/curls"), 0], [0, 1 + envs.calls.index("23/cover-3")]):
        seen = envs.step(action)[0]
    assert [envs.calls[k] for k in seen[:, FIELDS["play"]].argmax(1)] == ["pro/curls", "23/cover-3"]


def test_both_rows_of_a_game_end_and_begin_together():
    same, manual = (
        gymnasium.make_vec(TEAM, 6, side="both", ticks=5, autoreset_mode=mode)
        for mode in ("SameStep", "Disabled")
    )
    for envs in (same, manual):
        envs.reset(seed=0)
    ends = 0
    for _ in range(30):
        seen, rewards, ended, _, info = same.step(np.zeros((6, 8), int))
        wanted = manual.step(np.zeros((6, 8), int))
        assert (rewards == wanted[1]).all() and (rewards[::2] == -rewards[1::2]).all()
        if ended.any():
            ends += 1
            assert (np.stack(info["final_obs"][ended]) == wanted[0][ended]).all()
            assert (info["final_info"]["yards"] == wanted[4]["yards"]).all()
            wanted = manual.reset(options={"reset_mask": ended})
        assert (seen == wanted[0]).all()
    assert ends > 3
    with pytest.raises(rushsim.RushsimError, match="all 2 rows"):
        manual.reset(options={"reset_mask": np.arange(6) < 3})
    with pytest.raises(rushsim.RushsimError, match="multiple of 2"):
        gymnasium.make_vec(TEAM, 5, side="both")


@pytest.mark.parametrize(
    ("name", "before", "changes"),
    [
        (TEAM, {}, {"opponent": Recurrent}),
        (TEAM, {"opponent": PerGame, "expert": PerGame}, {"opponent": None}),
        (CARRIER, {"opponent": PerGame}, {"situation": [{"down": 3}, {"yardline": 95}]}),
        (CARRIER, {"threads": 2}, {"offense": "split/*", "defense": "23/*"}),
        (CALLS, {}, {"opponent": "random", **LAST_MINUTES}),
    ],
)
def test_a_reset_with_new_options_is_a_new_environment(name, before, changes):
    envs, wanted = (gymnasium.make_vec(name, 3, **given) for given in (before, before | changes))
    envs.reset(seed=0)
    snapshot, old = envs.snapshot(), steps(envs, 50)
    assert data_equivalence(envs.reset(seed=1, options=changes), wanted.reset(seed=1), exact=True)
    twin, new = copy.deepcopy(envs), steps(wanted, 50)
    assert data_equivalence(steps(envs, 50), new, exact=True)
    assert data_equivalence(steps(twin, 50), new, exact=True)
    envs.restore(snapshot)
    assert data_equivalence(steps(envs, 50), old, exact=True)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"opponent": "nobody", "situation": {"down": 2}}, "No coach"),
        ({"opponent": Reflex, "situation": {"down": 7}}, "no down 7"),
        ({"ticks": 2}, "when the environment is made"),
        ({"opponent": Reflex, "reset_mask": np.array([True, False])}, "all the games"),
    ],
)
def test_a_refused_reset_changes_nothing(options, message):
    envs = gymnasium.make_vec(TEAM, 2)
    envs.reset(seed=0)
    twin = copy.deepcopy(envs)
    with pytest.raises(rushsim.RushsimError, match=message):
        envs.reset(options=options)
    assert data_equivalence(steps(envs, 60), steps(twin, 60), exact=True)


@pytest.mark.parametrize(
    ("name", "options", "is_split"),
    [
        (CARRIER, {"expert": "baseline"}, False),
        (CARRIER, {"opponent": Reflex}, False),
        (CARRIER, {"opponent": Recurrent}, True),
        (CARRIER, {"opponent": PerGame, "expert": PerGame}, True),
        (CALLS, {"opponent": PerGame, **LAST_MINUTES}, True),
    ],
)
def test_every_lane_goes_on_from_one_games_snapshot_as_that_game_would(name, options, is_split):
    one, many = gymnasium.make(name, **options).unwrapped, gymnasium.make_vec(name, 3, **options)
    one.reset(seed=1)
    for _ in range(5):
        seen = one.step(0)[0]
    snapshot, actions = one.snapshot(), np.random.default_rng(0).integers(10, size=(6, 3))
    assert (many.restore(snapshot)[0] == seen).all()
    assert many._arena.match._is_split == is_split
    got = [many.step(each) for each in actions[:3]]
    many = copy.deepcopy(many)
    got += [many.step(each) for each in actions[3:]]
    for lane in range(3):
        one.restore(snapshot)
        for action, (observations, *_, info) in zip(actions[:, lane], got, strict=True):
            seen, *_, wanted = one.step(action)
            assert (observations[lane] == seen).all()
            assert all((info[key][lane] == value).all() for key, value in wanted.items())
    new = gymnasium.make_vec(name, 3, **options)
    assert data_equivalence(many.reset(seed=2), new.reset(seed=2), exact=True)
    assert not many._arena.match._is_split
    assert data_equivalence(steps(many, 8), steps(new, 8), exact=True)


@pytest.mark.parametrize("opponent", [None, "random"])
def test_the_lanes_later_episodes_differ(opponent):
    one = gymnasium.make(CARRIER, offense="*", ticks=300, opponent=opponent).unwrapped
    many = gymnasium.make_vec(CARRIER, 4, offense="*", ticks=300, opponent=opponent)
    one.reset(seed=0)
    many.restore(pickle.loads(pickle.dumps(one.snapshot())))
    assert len({row.tobytes() for row in many.step([0] * 4)[0]}) == 1
    later = many.step([0] * 4)[0]
    assert len({row.tobytes() for row in later}) == 4
    assert (later[0] == one.reset()[0]).all()
    with pytest.raises(rushsim.RushsimError, match="has 4 games"):
        one.restore(many.snapshot())
