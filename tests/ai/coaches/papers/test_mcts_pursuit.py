from itertools import product

import numpy as np
import pytest

import rushsim
from rushsim_ai.coaches.mcts_pursuit.tree import Trees


def test_each_tree_finds_its_own_best_line():
    wanted = np.array([[2, 0, 1], [1, 3, 3], [0, 0, 0]])
    trees = Trees(games=3, levels=3, moves=4, expansions=12)
    for _ in range(12):
        paths = trees.select()
        rewards = 2.0 * (trees.expand(paths) == wanted[:, None]).sum(axis=2, keepdims=True)
        trees.back_up(paths, rewards.repeat(8, axis=2))
    assert trees.best().tolist() == wanted.tolist()
    assert trees.visits[:, 0].tolist() == [12 * 4 * 8] * 3


def test_a_play_takes_no_more_rollouts_than_its_budget(run, monkeypatch):
    imagine, counts = rushsim.Views.imagine, []

    def counted(*arguments):
        futures = imagine(*arguments)
        counts.append(len(futures))
        return futures

    monkeypatch.setattr(rushsim.Views, "imagine", counted)
    totals = []
    for offense, defense in product(("pro/sweep-right", "pro/slants"), ("23/cover-3", "2231/zero")):
        counts.clear()
        run("mcts-pursuit", "defense", 1, [offense], [defense])
        totals.append(sum(counts))
    assert 400 < max(totals) <= 500


def test_too_small_a_budget_is_refused(book):
    with pytest.raises(rushsim.RushsimError, match="rollouts"):
        rushsim.prepare_coach("mcts-pursuit[rollouts=10]", book)


def test_he_gives_up_fewer_yards(playbook_of):
    scout = rushsim.Scout(rushsim.compile_book(playbook_of(["pro/*"], ["23/*"])))
    matchups = scout.opponent_plays("offense"), scout.plays("defense"), 10
    coached, plain = (
        scout.run_plays(*matchups, side="defense", stream="test", coach=coach).results
        for coach in ("mcts-pursuit", None)
    )
    assert coached.yards.mean() < plain.yards.mean()
