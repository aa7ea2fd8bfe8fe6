import numpy as np
import pytest

import rushsim
from rushsim_ai.coaches.svm_switch import choose_targets, peak_of
from rushsim_ai.studies.laviers import ShuffledSvm
from rushsim_ai.studies.measures import difference
from rushsim_ai.toolkit.switching import KEEP


@pytest.mark.parametrize(
    ("threshold", "targets"),
    [(0, [KEEP, KEEP, KEEP]), (2, [1, KEEP, KEEP]), (5, [2, 2, KEEP]), (np.inf, [2, 2, KEEP])],
)
def test_the_target_is_the_nearest_good_play_or_else_the_best(threshold, targets):
    yards, places = np.array([[1.0], [4.0], [9.0]]), np.array([0, 1, 5])
    distances = np.abs(places[:, None] - places)[..., None]
    assert choose_targets(yards, distances, threshold)[:, 0].tolist() == targets


def test_the_threshold_is_the_top_of_the_parabola_within_the_trials():
    trials = np.arange(6.0)
    assert peak_of(trials, -((trials - 1.95) ** 2)) == pytest.approx(1.95)
    assert peak_of(trials, -((trials - 9) ** 2)) == 5
    assert peak_of(trials, (trials - 4) ** 2) == 0
    lopsided = np.array([-1.9, 3.7, 5.6, 7.7, 9.6, 14.6]), np.array([5.7, 6, 6.1, 5.4, 4.8, 4.6])
    assert 3.7 < peak_of(*lopsided) < 7.7


def test_it_beats_the_baseline_and_itself_with_shuffled_recognitions(run, book):
    coaches = "svm-switch[group=team]", None, rushsim.prepare_coach(ShuffledSvm("team"), book)
    ours, *others = (run(coach).results.yards.mean(axis=(0, 1)) for coach in coaches)
    assert all(difference(ours, other).low > 0 for other in others)


def test_by_default_the_backs_switch_at_tick_3(run, book):
    calls = run("svm-switch", reps=2).log.plays["calls"]
    calls = calls[calls["switched_to"][:, 0] >= 0]
    roles = book.plays[book.number("pro/curls", 0)].lineup.roles
    assert set(calls["switch_tick"][:, 0]) == {3}
    assert set(calls["switched_players"][:, 0]) == {
        sum(1 << roles.index(role) for role in ("QB", "RB", "FB"))
    }


def test_greedy_always_ends_in_one_play_against_each_defense(run):
    calls = run("svm-switch[greedy=true,tick=5,cautious=false]", reps=1).log.plays["calls"]
    switched, (called, defense) = calls["switched_to"][:, 0], calls["called"].T
    assert len(set(zip(defense, np.where(switched < 0, called, switched), strict=True))) == 8


def test_under_a_low_threshold_every_play_is_kept(run):
    kept = run("svm-switch[threshold=-99]", reps=2).results.yards
    assert np.array_equal(kept, run(reps=2).results.yards)
