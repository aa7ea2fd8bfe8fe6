import numpy as np
import pytest

from rushsim_ai.toolkit.q_learning import DISCOUNT, EMPTY, Decisions, Learner


def decide(learner, slots, state, actions, agent=0):
    same = np.zeros(len(slots), int)
    learner.remember(Decisions(slots, same + agent, same + state, actions, same))


def test_a_late_reward_reaches_the_first_state():
    """Action 0 ends with 3. Action 1 leads to a state in which action 1 pays 10."""
    learner, slots = Learner(np.random.default_rng(0), caution=1), np.arange(400)
    first, second = slots % 2, slots // 2 % 2
    decide(learner, slots, 70, first)
    decide(learner, slots[first == 1], 5, second[first == 1])
    learner.end_wave(np.where(first == 0, 3.0, 10.0 * second))
    learner.update()
    assert learner.table.values == pytest.approx(np.array([[0, 10], [3, 10 * DISCOUNT]]))
    assert learner.table.actions(np.array([70, 5, 6, 99])).tolist() == [1, 1, 0, 0]


def test_agents_of_one_play_do_not_follow_each_other():
    learner, slots = Learner(np.random.default_rng(0), caution=0), np.arange(2)
    decide(learner, slots, 1, np.zeros(2, int), agent=0)
    decide(learner, slots, 2, np.zeros(2, int), agent=1)
    learner.end_wave(np.array([4.0, 8.0]))
    learner.update()
    assert learner.table.values.tolist() == [[6], [6]]


def test_one_lucky_try_does_not_displace_the_default():
    learner, slots = Learner(np.random.default_rng(0), caution=1), np.arange(101)
    decide(learner, slots, 1, (slots == 100).astype(int))
    learner.end_wave(np.append(np.resize([10.0, -10.0], 100), 5))
    learner.update()
    assert learner.table.values[0, 1] > learner.table.values[0, 0]
    assert learner.table.best.tolist() == [0]


def test_a_fifth_of_the_actions_are_drawn_at_random():
    learner = Learner(np.random.default_rng(0), caution=1)
    assert learner.table is EMPTY
    shares = np.bincount(learner.explore(np.zeros(20_000, int), 4)) / 20_000
    assert shares == pytest.approx([0.85, 0.05, 0.05, 0.05], abs=0.01)
