import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import gymnasium
import numpy as np
import pytest

pytest.importorskip("stable_baselines3")

from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.vec_env import DummyVecEnv

import rushsim
from rushsim.envs import IDS
from rushsim.envs.sb3 import FootballVecEnv

EXAMPLE = Path(__file__).parents[2] / "ai" / "examples" / "ppo"
LAST_MINUTE = {"situation": {"quarter": 4, "clock": 40, "home_score": 3}}
CASES = [*((name, LAST_MINUTE) for name in IDS), (IDS[1], {"continuous": True, "ticks": 5})]
CASES.append((IDS[0], {"expert": "baseline", "ticks": 2}))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "options"), CASES)
def test_the_checker_passes(name, options):
    check_env(gymnasium.make(name, **options))


@pytest.mark.parametrize(("name", "options"), CASES)
def test_it_matches_the_dummy_environment(name, options):
    ours = FootballVecEnv(name, 3, **options)
    theirs = DummyVecEnv([partial(gymnasium.make, name, **options)] * 3)
    assert ours.seed(4) == theirs.seed(4)
    np.testing.assert_equal(ours.reset(), theirs.reset())
    ours.action_space.seed(0)
    ends = 0
    for _ in range(80):
        actions = np.array([ours.action_space.sample() for _ in range(3)])
        result = ours.step(actions)
        for info in result[3]:
            info.setdefault("TimeLimit.truncated", False)
        np.testing.assert_equal(result, theirs.step(actions))
        np.testing.assert_equal(ours.reset_infos, theirs.reset_infos)
        ends += result[2].sum()
    assert ends > 3


def test_the_masks_after_an_episodes_end_are_the_next_ones():
    envs = FootballVecEnv(IDS[0], 2, ticks=300)
    envs.reset()
    assert envs.step(np.zeros(2, int))[2].all()
    assert envs.has_attr("action_masks")
    masks = [info["action_mask"] for info in envs.reset_infos]
    np.testing.assert_equal(envs.env_method("action_masks"), masks)


def test_the_tutorial_trains_a_coach(tmp_path):
    for name in ("train.py", "coach.py"):
        shutil.copy(EXAMPLE / name, tmp_path)
    subprocess.run([sys.executable, "train.py", "--steps", "1"], cwd=tmp_path, check=True)
    assert (tmp_path / "curve.png").exists()
    coach = tmp_path / "coach.py"
    run = rushsim.simulate_plays("pro/curls", "23/cover-3", reps=3, offense_ai=coach, workers=1)
    assert len(run.plays) == 3


def test_the_self_play_example_trains_a_coach_for_both_sides(tmp_path):
    shutil.copytree(EXAMPLE.with_name("self_play"), tmp_path, dirs_exist_ok=True)
    command = [sys.executable, "train.py", "--steps", "1", "--plays", "16"]
    said = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stdout
    assert "Trained offense" in said
    coaches = dict.fromkeys(["offense_ai", "defense_ai"], tmp_path / "coach.py")
    run = rushsim.simulate_plays("pro/curls", "23/cover-3", reps=3, workers=1, **coaches)
    assert len(run.plays) == 3


def test_a_video_recorder_finds_the_frame_rate():
    assert FootballVecEnv(IDS[0], 1, ticks=2).metadata["render_fps"] == 5
