import numpy as np

from rushsim_ai.coaches.planner.search import race_rollouts, settle


def noisy(means, is_open, spread):
    rng, counted = np.random.default_rng(1), np.zeros(len(means), int)

    def trial(rows, candidates, rollouts):
        assert is_open[rows, candidates].all()
        np.add.at(counted, rows, rollouts)
        return rng.normal(means[rows, candidates] * rollouts, spread * rollouts**0.5)

    return trial, counted


def test_a_race_finds_the_best_open_candidate_within_its_budget():
    rng = np.random.default_rng(0)
    means, is_open = rng.normal(0, 5, (200, 9)), rng.random((200, 9)) < 0.7
    is_open[:, 0] = True
    trial, counted = noisy(means, is_open, 3)
    scores = race_rollouts(trial, is_open, 120, 3, 2)
    assert counted.max() <= 120
    assert (scores.argmax(axis=1) == np.where(is_open, means, -99).argmax(axis=1)).mean() > 0.8


def test_a_race_that_is_decided_ends_and_a_close_one_goes_on():
    means = np.array([[0.0, 2, 0], [0, 0.01, -2], [0, 5, 5]])
    is_open = np.array([[True] * 3, [True] * 3, [True, False, False]])
    trial, counted = noisy(means, is_open, 0)
    best, used = settle(trial, np.zeros((3, 3)), is_open, 1, 100)
    assert best.tolist() == [1, 1, 0]
    assert (used == counted).all()
    assert 0 == used[2] < used[0] < 20 < 50 < used[1] <= 100


def test_an_estimate_gives_way_to_enough_rollouts():
    is_open = np.ones((1, 2), bool)
    trial, _ = noisy(np.array([[0.0, 1.0]]), is_open, 0)
    few, many = (settle(trial, np.array([[1.0, 0]]), is_open, 10, n)[0][0] for n in (8, 400))
    assert (few, many) == (0, 1)
