import copy
import pickle
import re
from functools import partial
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import rushsim
from rushsim.envs import FIELDS, IDS, ActionError, Control, MoveControl
from rushsim.envs.options import TERMS

CARRIER, TEAM, CALLS = IDS
ROOT = Path(__file__).parents[2]


class Forgetful(rushsim.Coach):
    """Has a memory, and dice, that a snapshot must keep."""

    wake_at = rushsim.EVERY_TICK
    woken = 0

    def adjust(self, view):
        self.woken += 1
        return rushsim.Steer(0, view.rng.random() - 0.5, self.woken % 7 / 7)


class Silent(rushsim.BatchCoach):
    wake_at = (0, 1, 5)

    def call_play(self, views, orders):
        pass

    def adjust(self, views, orders):
        pass


def steps(env, count, seed=0):
    env.action_space.seed(seed)
    seen = []
    for _ in range(count):
        seen.append(env.step(env.action_space.sample()))
        if seen[-1][2]:
            seen.append(env.reset())
    return seen


def play_out(env, action):
    seen = [env.step(action)]
    while not seen[-1][2]:
        seen.append(env.step(action))
    return seen


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in IDS),
        (CARRIER, {"continuous": True}),
        (TEAM, {"moves": True, "rules": "arcade", "expert": "baseline"}),
        (TEAM, {"continuous": True, "side": "defense", "opponent": "random"}),
    ],
)
def test_gymnasiums_checker_passes(name, options):
    check_env(gymnasium.make(name, **options).unwrapped, skip_render_check=True)


@pytest.mark.parametrize("name", IDS)
def test_an_opponent_in_python_who_says_nothing_changes_nothing(name):
    runs = []
    for opponent in (None, Silent):
        env = gymnasium.make(name, opponent=opponent)
        runs.append([env.reset(seed=1), *steps(env, 300)])
    assert data_equivalence(*runs, exact=True)
    assert all(env.observation_space.contains(each[0]) for each in runs[0])


@pytest.mark.parametrize("opponent", [None, Forgetful])
@pytest.mark.parametrize("name", IDS)
def test_a_snapshot_or_a_copy_goes_on_the_same(name, opponent):
    env = gymnasium.make(name, opponent=opponent).unwrapped
    env.reset(seed=2)
    last = steps(env, 3)[-1]
    snapshot, twin = env.snapshot(), copy.deepcopy(env)
    count = 6 if name == CALLS else 60
    first = steps(env, count)
    for _ in range(2):
        assert data_equivalence(env.restore(snapshot), (last[0], last[-1]), exact=True)
        assert data_equivalence(steps(env, count), first, exact=True)
    assert data_equivalence(steps(twin, count), first, exact=True)


def test_an_environment_pickles_before_and_after_a_reset():
    env = pickle.loads(pickle.dumps(gymnasium.make(TEAM).unwrapped))
    env.reset(seed=0)
    twin = pickle.loads(pickle.dumps(env))
    assert data_equivalence(steps(env, 40), steps(twin, 40), exact=True)


def test_a_snapshot_of_another_environment_is_refused():
    env = gymnasium.make(TEAM).unwrapped
    env.reset()
    with pytest.raises(rushsim.RushsimError, match="not a snapshot"):
        gymnasium.make(TEAM, side="defense").unwrapped.restore(env.snapshot())


@pytest.mark.parametrize("opponent", [None, Silent])
@pytest.mark.parametrize(
    ("name", "options", "actions"),
    [
        (CARRIER, {}, [-1, 20, 1.5, np.nan, np.inf, [1], "1", None, 2**70]),
        (TEAM, {}, [[0] * 7, [1] * 7 + [20], [1] * 7 + [np.nan], [[1], [1, 2]], 1]),
        (TEAM, {"continuous": True}, [[0.0] * 15 + [np.nan], [1.01] * 16, np.zeros((8, 2))]),
        (CALLS, {}, [-1, 10_000, np.nan, "pro/curls"]),
    ],
)
def test_a_bad_action_is_refused_and_leaves_the_state_whole(name, options, actions, opponent):
    env = gymnasium.make(name, opponent=opponent, **options).unwrapped
    env.reset(seed=3)
    twin = copy.deepcopy(env)
    for action in actions:
        with pytest.raises(ActionError, match=r"must|made of numbers"):
            env.step(action)
    assert data_equivalence(steps(env, 20), steps(twin, 20), exact=True)


@pytest.mark.parametrize(
    ("name", "options"), [(CARRIER, {}), (CARRIER, {"moves": True}), (CALLS, {})]
)
def test_an_action_that_the_mask_forbids_is_the_same_as_none(name, options):
    env, dice = gymnasium.make(name, **options).unwrapped, np.random.default_rng(0)
    _, info = env.reset(seed=4)
    for _ in range(150):
        forbidden, snapshot = np.flatnonzero(info["action_mask"] == 0), env.snapshot()
        result = env.step(dice.choice(forbidden))
        env.restore(snapshot)
        assert data_equivalence(env.step(0), result, exact=True)
        info = env.reset()[1] if result[2] else result[4]


def test_the_passer_keeps_the_ball_while_steered_and_throws_when_told():
    env = gymnasium.make(CARRIER, offense="split/smash", defense="2222/cover-4")
    env.reset(seed=0)
    for _ in range(18):
        seen, *_, info = env.step(Control.STAND)
    assert seen[FIELDS["can_throw"]] == 1
    assert info["action_mask"][Control.THROW_1 :].tolist() == seen[FIELDS["eligible"]][1:].tolist()
    env.step(Control.THROW_7)
    for _ in range(6):
        seen = env.step(Control.PLAN)[0]
    assert seen[FIELDS["look"]][rushsim.Look.BALL_OUT] == 1
    assert seen[FIELDS["focus"]].argmax() == 7


@pytest.mark.parametrize("side", ["offense", "defense"])
def test_each_player_goes_his_own_way(side):
    env = gymnasium.make(TEAM, side=side, offense="pro/curls", ticks=8)
    env.reset(seed=0)
    seen = env.step([Control.PLAN] * 6 + [Control.LEFT, Control.RIGHT])[0]
    assert seen[FIELDS["vy"]][6] < -0.2 < 0.2 < seen[FIELDS["vy"]][7]
    assert seen[FIELDS["on_offense"]] == (side == "offense")
    assert seen[FIELDS["tick"]] == pytest.approx(8 / 50)


def test_the_opponents_call_does_not_show_at_the_line_up():
    seen = []
    for offense in ("pro/curls", "pro/draw"):
        env = gymnasium.make(TEAM, side="defense", offense=offense, defense="23/cover-3")
        seen.append(env.reset(seed=5))
    assert data_equivalence(*seen, exact=True)


def test_a_fake_fools_the_defenses_observation():
    env = gymnasium.make(TEAM, side="defense", offense="pro/flood-right")
    env.reset(seed=0)
    holders = [step[0][FIELDS["has_ball"]][8:] for step in play_out(env, [0] * 8)[:25]]
    assert re.search("0+1+0", "".join(str(each.argmax()) for each in holders if each.any()))


@pytest.mark.parametrize("side", ["offense", "defense"])
def test_rewards_add_up_to_the_totals(side):
    reward = {"progress": 2, "first_down": 3, "turnover": -5, "touchdown": 7}
    env, yards = gymnasium.make(TEAM, side=side, reward=reward), 0
    for seed in range(30):
        env.reset(seed=seed)
        seen = play_out(env, [0] * 8)
        info = seen[-1][4]
        assert info["progress"] == pytest.approx(info["yards"], abs=1e-3)
        total = sum(weight * info[name] for name, weight in reward.items())
        assert sum(step[1] for step in seen) == pytest.approx(total, abs=1e-3)
        yards += info["yards"]
    assert (yards > 0) == (side == "offense")


def test_a_games_rewards_are_its_margin_and_its_result():
    env = gymnasium.make(CALLS, rules="short-quarters", reward={"points": 1, "win": 100})
    for seed in range(8):
        env.reset(seed=seed)
        seen = play_out(env, 0)
        margin = round(seen[-1][0][FIELDS["lead"]].item() * 10)
        assert sum(step[1] for step in seen) == margin + 100 * np.sign(margin)


def test_a_call_and_a_switch_are_run():
    env = gymnasium.make(CALLS, situation={"yardline": 40}, switch_ticks=[2, 6])
    calls = env.unwrapped.calls
    env.reset(seed=0)
    for play in ("pro/curls", "pro/post-go"):
        seen, *_, info = env.step(calls.index(play) + 1)
        assert calls[seen[FIELDS["play"]].argmax()] == play
    allowed = [calls[k] for k in np.flatnonzero(info["action_mask"][1:])]
    assert allowed == [play for play in calls if play.startswith("pro/")]


def test_episodes_begin_from_the_situations_given():
    env = gymnasium.make(CARRIER, situation=[{"yardline": 10}, rushsim.Situation(yardline=90)])
    env.reset(seed=0)
    assert {round(env.reset()[0][FIELDS["to_goal"]].item() * 100) for _ in range(30)} == {10, 90}


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        (CARRIER, {"oponent": "random"}, "opponent"),
        (CARRIER, {"side": "defense"}, "no option"),
        (CALLS, {"offense": "*"}, "no option"),
        (TEAM, {"side": "neither"}, "No side"),
        (TEAM, {"side": "both"}, "make_vec"),
        (CALLS, {"side": "offense"}, "has both"),
        (TEAM, {"moves": True, "continuous": True}, "no moves"),
        (CARRIER, {"expert": "random"}, "never be woken"),
        (TEAM, {"ticks": 0}, "ticks is"),
        (TEAM, {"reward": "win"}, "no reward"),
        (TEAM, {"reward": {"yards": np.nan}}, "maps names to numbers"),
        (TEAM, {"situation": {"yard_line": 3}}, "yardline"),
        (TEAM, {"offense": "kickoff/deep"}, "no kickoffs"),
        (TEAM, {"defense": "punt-return/return"}, "cannot line up"),
        (TEAM, {"opponent": "nobody"}, "No coach"),
    ],
)
def test_a_bad_option_is_named(name, options, message):
    with pytest.raises(rushsim.RushsimError, match=message):
        gymnasium.make(name, **options)


def test_no_step_without_an_episode():
    env = gymnasium.make(CARRIER).unwrapped
    for _ in range(2):
        with pytest.raises(rushsim.RushsimError, match="reset"):
            env.step(0)
        env.reset()
        play_out(env, 0)


@pytest.mark.parametrize("mode", ["rgb_array", "human"])
@pytest.mark.parametrize("name", [CARRIER, CALLS])
def test_drawn_equals_headless(name, mode, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("rushsim.envs.display.FRAMES_PER_TICK", 1)
    monkeypatch.setattr("rushsim.envs.display.TICKS_PER_SECOND", 1000)  # no waiting
    shown, plain = gymnasium.make(name, render_mode=mode), gymnasium.make(name)
    assert data_equivalence(shown.reset(seed=0), plain.reset(seed=0), exact=True)
    pictures = [shown.render()]
    for _ in range(3):
        assert data_equivalence(shown.step(0), plain.step(0), exact=True)
        pictures.append(shown.render())
    shown.close()
    if mode == "rgb_array":
        assert {each.shape for each in pictures} == {(540, 960, 3)}
        assert (pictures[0] != pictures[-1]).any()


def test_the_manual_lists_every_field_action_and_reward():
    manual = (ROOT / "docs" / "environments.md").read_text(encoding="utf-8")
    starts = dict(re.findall(r"^\| `(\w+)` \| (\d+)", manual, re.MULTILINE))
    assert {name: int(starts[name]) for name in FIELDS} == {n: s.start for n, s in FIELDS.items()}
    names = [*TERMS, *(each.name for each in Control if each <= Control.THROW_1)]
    names += [each.name for each in MoveControl if not each.name.endswith(tuple("234567"))]
    assert [name for name in names if f"`{name}`" not in manual] == []


def test_the_manuals_examples_run():
    manual = (ROOT / "docs" / "environments.md").read_text(encoding="utf-8")
    names = {"__name__": __name__}
    exec("\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)), names)
    assert len(names["run"].plays) == 40


@pytest.mark.parametrize("count", [None, 3])
@pytest.mark.parametrize("name", IDS)
def test_the_action_space_samples_with_the_mask_as_it_is_given(name, count):
    env = gymnasium.make_vec(name, count) if count else gymnasium.make(name)
    mask = env.reset(seed=0)[1]["action_mask"]
    env.action_space.seed(0)
    drawn = np.zeros_like(mask)
    for _ in range(600):
        action = env.action_space.sample(mask=mask)
        np.put_along_axis(drawn, np.asarray(action)[..., None], 1, -1)
    assert env.action_space.contains(action)
    assert (drawn == mask).all() and not mask.all()


@pytest.mark.parametrize("make", [gymnasium.make, partial(gymnasium.make_vec, num_envs=2)])
def test_episodes_follow_a_generator_that_is_assigned(make):
    def seen(seed, is_used):
        env = make(TEAM, offense="*", defense="*")
        if is_used:
            env.reset()
        env.np_random = np.random.default_rng(seed)
        return np.array([env.reset()[0] for _ in range(4)])

    first = seen(1, False)
    assert (first == seen(1, True)).all() and (first != seen(2, False)).any()
    assert (first != first[0]).any()


def test_a_snapshot_fixes_the_later_episodes_of_a_new_environment():
    env, other = (gymnasium.make(TEAM, offense="*", defense="*").unwrapped for _ in range(2))
    env.reset()
    other.restore(env.snapshot())
    assert data_equivalence(steps(env, 200), steps(other, 200), exact=True)


@pytest.mark.parametrize("mode", ["rgb_array", "human"])
def test_drawing_goes_on_after_another_library_quits_pygame(mode, monkeypatch):
    import pygame

    monkeypatch.setattr("rushsim.envs.display.TICKS_PER_SECOND", 1000)  # no waiting
    env = gymnasium.make(CARRIER, render_mode=mode)
    env.reset(seed=0)
    env.render()
    for end in (pygame.quit, pygame.display.quit):
        end()
        env.step(0)
        assert env.render().any() if mode == "rgb_array" else pygame.display.get_init()
    pygame.quit()
    env.close()
