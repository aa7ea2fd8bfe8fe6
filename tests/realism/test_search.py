import numpy as np
import yaml

import rushsim
from rushsim.lab.design.matchups import Outcomes, opponents_of, play_out
from tests.realism.search import TRICKS, best_answer, search
from tests.realism.steering import Field


def test_each_trick_of_a_batch_steers_its_own_games():
    field = Field()
    plain = {"play": "pro/curls"}
    backward = plain | {"steer": {"QB": [[3, 180, 1]]}, "throw": "keep"}
    first, lost, again = field.play([plain, backward, plain], range(12))
    play = field.playbook.play("pro/curls")
    opponents = sorted(opponents_of(field.playbook, play), key=lambda each: each.id)
    (unsteered,) = play_out([play], opponents, range(12))
    assert np.array_equal(first.yards, unsteered.yards) and np.array_equal(first.yards, again.yards)
    assert lost.yards.mean() < -3


def test_the_best_answer_is_scored_on_dice_that_did_not_choose_it():
    yards = np.array([[0, 9, 0, 9], [5, 1, 5, 1]])
    answers = [best_answer(Outcomes(yards, yards < 0), side) for side in (0, 1)]
    assert [(row, mean.value) for row, mean in answers] == [(0, 9), (1, 1)]


def test_plays_and_tricks_share_a_folder_that_loads(tmp_path):
    for kind in ("steering", "run"):
        search(kind, 1, 20_000, out=tmp_path)
    book = rushsim.load_playbook(tmp_path)
    assert "run" in book.play("run-1/invented").tags
    assert yaml.safe_load((tmp_path / TRICKS / "steering-1.yaml").read_text())["play"] in book.plays
