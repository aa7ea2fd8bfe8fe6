import numpy as np
import pytest

import rushsim
from rushsim_ai.coaches.svm_switch import SvmSwitch, choose_plans, peak_of
from rushsim_ai.studies.laviers import ShuffledSvm
from rushsim_ai.studies.measures import difference

COACH = "svm-switch[budget=300]"


@pytest.mark.parametrize(
    ("threshold", "targets"),
    [(0, [0, 1, 2]), (2, [1, 1, 2]), (5, [2, 2, 2]), (np.inf, [2, 2, 2])],
)
def test_the_target_is_the_nearest_good_play_or_else_the_best(threshold, targets):
    yards, places = np.tile([1.0, 4.0, 9.0], (3, 1)), np.array([0, 1, 5])
    assert choose_plans(yards, np.abs(places[:, None] - places), threshold).tolist() == targets


def test_the_threshold_is_the_top_of_the_parabola_within_the_trials():
    trials = np.arange(6.0)
    assert peak_of(trials, -((trials - 1.95) ** 2)) == pytest.approx(1.95)
    assert peak_of(trials, -((trials - 9) ** 2)) == 5
    assert peak_of(trials, (trials - 4) ** 2) == 0
    lopsided = np.array([-1.9, 3.7, 5.6, 7.7, 9.6, 14.6]), np.array([5.7, 6, 6.1, 5.4, 4.8, 4.6])
    assert 3.7 < peak_of(*lopsided) < 7.7


@pytest.mark.parametrize("options", [{"budget": 300}, {"group": "team", "literal": True}])
def test_it_beats_the_baseline_and_itself_with_shuffled_recognitions(run, book, options):
    coaches = SvmSwitch(**options), None, ShuffledSvm(**options, watch=False)
    ours, *others = (
        run(rushsim.prepare_coach(coach, book), reps=80).results.yards.mean(axis=(0, 1))
        for coach in coaches
    )
    assert all(difference(ours, other).low > 0 for other in others)


def test_under_noise_he_sometimes_waits_and_keeps_much_of_his_gain(run):
    coaches = "svm-switch[budget=300,noise=0.1]", COACH, None
    noisy, exact, base = (run(coach, reps=80) for coach in coaches)
    gains = [each.results.yards.mean() - base.results.yards.mean() for each in (noisy, exact)]
    assert gains[0] > 0.5 * gains[1]
    calls = noisy.log.plays["calls"]
    assert 0 < np.mean(calls["switch_tick"][calls["switched_to"][:, 0] >= 0, 0] > 3) < 1


def test_by_default_only_the_backs_switch_and_at_tick_3(run, book):
    calls = run(COACH, reps=2).log.plays["calls"]
    calls = calls[calls["switched_to"][:, 0] >= 0]
    roles = book.plays[book.number("pro/curls", 0)].lineup.roles
    assert np.mean(calls["switch_tick"][:, 0] == 3) > 0.9
    assert np.bitwise_or.reduce(calls["switched_players"][:, 0]) == sum(
        1 << roles.index(role) for role in ("QB", "RB", "FB")
    )


def test_he_answers_from_the_play_of_an_audible(scout, book):
    def switches(called, **audible):
        trials = scout.run_plays([called], defenses, 1, coach=coach, **audible)
        return sorted(line.text.partition(" (")[0] for notes in trials.log.notes for line in notes)

    coach, defenses = "svm-switch[budget=300,watch=false]", scout.opponent_plays("defense")
    assert switches("pro/lead", switch_to="pro/curls") == switches("pro/curls")


def test_by_the_papers_table_greedy_ends_in_one_play_against_each_defense(run):
    coach = "svm-switch[literal=true,greedy=true,tick=5,cautious=false]"
    calls = run(coach, reps=1).log.plays["calls"]
    switched, (called, defense) = calls["switched_to"][:, 0], calls["called"].T
    assert len(set(zip(defense, np.where(switched < 0, called, switched), strict=True))) == 8


def test_the_mixed_plays_yards_beat_the_papers_table(run):
    coaches = COACH, "svm-switch[literal=true]"
    assert difference(*(run(c, reps=60).results.yards.mean(axis=(0, 1)) for c in coaches)).low > 0


def test_under_a_low_threshold_every_play_is_kept(run):
    kept = run("svm-switch[budget=300,threshold=-99]", reps=2).results.yards
    assert np.array_equal(kept, run(reps=2).results.yards)
