import numpy as np

from rushsim_ai.coaches.planner.search import race_rollouts


def test_a_race_finds_the_best_open_candidate_within_its_budget():
    rng = np.random.default_rng(0)
    means, is_open = rng.normal(0, 5, (200, 9)), rng.random((200, 9)) < 0.7
    is_open[:, 0] = True
    counted = np.zeros(200, int)

    def trial(rows, candidates, rollouts):
        assert is_open[rows, candidates].all()
        np.add.at(counted, rows, rollouts)
        return rng.normal(means[rows, candidates] * rollouts, 3 * rollouts**0.5)

    scores, used = race_rollouts(trial, is_open, 120, 3)
    assert (used == counted).all()
    assert used.max() <= 120
    assert (scores.argmax(axis=1) == np.where(is_open, means, -99).argmax(axis=1)).mean() > 0.8


def test_a_prior_gives_way_to_enough_rollouts():
    def winner(budget):
        scores, _ = race_rollouts(
            lambda rows, candidates, rollouts: candidates * rollouts,
            np.ones((1, 2), bool), budget, 1, prior=np.array([[1.0, 0.0]]), trust=10,
        )  # fmt: skip
        return scores.argmax()

    assert (winner(4), winner(100)) == (0, 1)
