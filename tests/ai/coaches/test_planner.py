from collections import Counter

import numpy as np
import pytest

import rushsim
from rushsim.lab.contract import check_coach


def notes_of(trials):
    return [line for notes in trials.log.notes for line in notes]


class Turncoat(rushsim.BatchCoach):
    sides = ("defense",)
    wake_at = (3,)

    def adjust(self, views, orders):
        orders.switch("23/fire-zone")


def test_it_gains_far_more_than_the_baseline(run, planner):
    assert run(planner, reps=8).results.yards.mean() > 1.3 * run(reps=40).results.yards.mean()


def test_it_keeps_the_ball_on_the_ground_with_a_late_lead(run, planner):
    late = rushsim.Situation(quarter=4, clock=150, home_score=10, away_timeouts=0)
    assert run(planner, reps=1, situation=late).results.pass_attempt.mean() < 0.3


def test_its_notes_name_the_defense_the_plan_and_the_read(run, planner, book):
    trials = run(planner, reps=2)
    notes = notes_of(trials)
    first = [line for line in notes if line.tick == 3]
    truth = [book.ids[trials.defense.flat[line.game_id]] for line in first]
    assert len(first) == trials.defense.size
    assert np.mean([line.recognized == id for line, id in zip(first, truth, strict=True)]) > 0.95
    assert all(sum(line.belief.values()) == pytest.approx(1, abs=0.02) for line in first)
    for words in ("Looks like 23/", " as in ", "Throw to ", "Hold the ball"):
        assert any(words in line.text for line in notes)


def test_it_sees_a_defense_change_after_its_first_look(run, planner, book):
    trials = run(planner, reps=2, opponent=Turncoat())
    named = [line.recognized for line in notes_of(trials) if line.text.startswith("Now it is")]
    changes = (trials.defense != book.number("23/fire-zone", 1)).sum()
    assert named.count("23/fire-zone") > 0.45 * changes


def test_it_keeps_to_its_rollouts(scout, planner, monkeypatch):
    imagine, used = rushsim.Views.imagine, Counter()

    def counting(views, *arguments, **keywords):
        futures = imagine(views, *arguments, **keywords)
        used.update(views.slots[futures.source].tolist())
        return futures

    monkeypatch.setattr(rushsim.Views, "imagine", counting)
    plays = scout.plays("offense"), scout.opponent_plays("defense")
    scout.run_plays(*plays, 2, coach=planner, opponent=Turncoat())
    assert 50 < max(used.values()) <= 150


def test_no_plan_has_a_run_blocker_downfield_on_a_pass(planner, book):
    recipe = planner.recipes[0]
    library = recipe.make().load(recipe.arrays, book, 0)
    plans = [[book.plays[k] for k in plan] for plan in library.plans[library.plans[..., 0] >= 0]]
    passes = [plan for plan in plans if "pass" in plan[0].tags]
    assert any(len({play.id for play in plan}) > 1 for plan in passes)
    for plan in passes:
        assert all("pass" in play.tags for play in plan)
        assert plan[0].id == plan[3].id == plan[4].id == plan[5].id


def test_a_small_budget_when_somebody_waits_still_gains(run, book, monkeypatch):
    monkeypatch.setattr("rushsim_ai.coaches.planner.coach.QUICK_BUDGET", 1200)
    hurried = rushsim.prepare_coach("planner[rollouts=150]", book, quick=True)
    plans = hurried.recipes[0].arrays["Repairing plays/0/plans"]
    assert (plans == plans[..., :1]).all()  # there was no time for repairs
    assert run(hurried, reps=8).results.yards.mean() > 1.1 * run(reps=40).results.yards.mean()


def test_the_plan_suits_the_down(run, planner):
    short, long = (
        run(planner, reps=2, situation=rushsim.Situation(down=4, to_go=to_go, yardline=50)).results
        for to_go in (1, 15)
    )
    assert short.pass_attempt.mean() < long.pass_attempt.mean() - 0.2


def test_it_passes_the_contract(planner, book):
    report = check_coach(planner, book, plays=24, games=1)
    assert report.passed, report


@pytest.mark.parametrize("option", ["rollouts=5", "budget=0", "rollouts=1000000"])
def test_options_out_of_range_are_refused(book, option):
    with pytest.raises(rushsim.RushsimError, match=option.partition("=")[0]):
        rushsim.prepare_coach(f"planner[{option}]", book)
