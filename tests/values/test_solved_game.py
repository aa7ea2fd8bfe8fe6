import numpy as np
import pytest
from typer.testing import CliRunner

import rushsim
from rushsim import Situation
from rushsim.cli import app
from rushsim.testing import make_views
from rushsim.values.outcomes import YARDS
from rushsim.values.solving import best_response
from rushsim_ai.coaches.adaptive import Adaptive
from rushsim_ai.coaches.equilibrium import Equilibrium
from tests.values.figures import OneCall, margin, scores

SIDES = "offense", "defense"
HABIT = OneCall("power/dive", "2231/press")  # not 23/pinch, which is this book's equilibrium


@pytest.fixture(scope="module")
def solve(small_setting):
    words = ["solve", "--quick", *(f"--{name}={value}" for name, value in small_setting.items())]
    return lambda *more: CliRunner().invoke(app, [*words, *more], catch_exceptions=False).stdout


@pytest.mark.parametrize("where", [Situation(), Situation("away", down=3, to_go=2, yardline=60)])
def test_no_call_gains_much_on_the_mixes(solution, where):
    payoffs = solution.payoffs(where)[0]
    offense, defense = (solution.usual_mix(where, side)[0] for side in SIDES)
    assert (payoffs @ defense).max() - (offense @ payoffs).min() < 0.4 * np.ptp(payoffs)


def test_equilibrium_beats_a_habit(book):
    assert margin(book, Equilibrium(quick=True), HABIT, 30).value > 0


def test_adaptive_finds_the_answer_to_a_habit_on_both_sides_within_a_dozen_plays(book, solution):
    scores, log = rushsim.Scout(book).run_games(
        30, rushsim.prepare_coach(Adaptive(quick=True), book), HABIT
    )
    assert rushsim.mean_of(np.subtract(*scores.T)).low > 3
    plays = log.plays[np.argsort(log.plays["game_id"], kind="stable")]
    for side, name in enumerate(SIDES):
        own, theirs = solution.plays(0, name), solution.plays(1, SIDES[1 - side])
        rows = plays[np.isin(plays["calls"]["called"][:, side], own)]
        rows = rows[rows["situation"]["offense"] == side]
        seen = np.arange(len(rows)) - np.searchsorted(rows["game_id"], rows["game_id"])
        rows = rows[(seen >= 12) & ~solution.has_choice(rows["situation"])]
        where, calls = rows["situation"].copy(), rows["calls"]["called"]
        payoffs = solution.payoffs(where)
        payoffs = -payoffs.swapaxes(1, 2) if side else payoffs
        worth = payoffs[:, :, theirs == book.number(HABIT.calls[1 - side], 1)][:, :, 0]
        regret = worth.max(axis=1, keepdims=True) - worth
        his = regret[calls[:, [side]] == own].mean()
        assert his < 0.5 * (regret * solution.usual_mix(where, name)).sum(axis=1).mean()


def test_adaptive_begins_a_rematch_with_what_he_knows_of_that_opponent_alone(book):
    def play(memories, opponent):
        match.start(rushsim.game_starts(book, range(match.size), situation=Situation(quarter=4)))
        for slot, kept in enumerate(memories):
            match.recall(0, slot, kept, opponent)
        match.run()
        calls = match.take_log().plays["calls"]["called"].tolist()
        return [match.remember(0, slot) for slot in range(match.size)], calls

    adaptive = rushsim.prepare_coach(Adaptive(quick=True), book)
    match = rushsim.Match(book, adaptive, rushsim.prepare_coach(HABIT, book, 1), 12)
    memories, first = play([{}] * match.size, "habit")
    rematch = play(memories, "habit")[1]
    assert rematch != first
    both, calls = play(memories, "stranger")
    assert calls == first and play(both, "habit")[1] == rematch


def test_a_game_does_not_depend_on_its_batch(book):
    coach = Adaptive(quick=True)
    assert (scores(book, coach, None, 1) == scores(book, coach, None, 3)[:1]).all()


def test_the_last_play_goes_to_the_end_zone(solution, book):
    late = {"quarter": 4, "clock": 1, "yardline": 60, "away_score": 5}
    orders = rushsim.Orders(make_views(40, book=book, **late))
    solution.call_play(orders.views, orders)
    assert all(book.plays[call].kind == rushsim.PlayType.PASS for call in orders.records["call"])


def test_exploit_finds_a_habit_and_wins_by_it(book):
    found = rushsim.exploit(HABIT, book, plays=4000, games=20, workers=1)
    assert found.summary["margin_low"] > 3
    early = [each.his_calls for each in found.tendencies if each.downs == "Early downs"]
    assert early == [{"power/dive": 1}, {"2231/press": 1}]
    assert "power/dive 100%" in str(found)


def test_a_response_can_start_from_the_plays_of_a_solution(book, solution):
    coach = rushsim.prepare_coach(HABIT, book, 1)
    response = best_response(rushsim.Scout(book), coach, 200, known=solution)
    assert response.arrays["plays seen 1"].sum() == pytest.approx(
        solution.arrays["plays seen 0"].sum() + 100, rel=1e-3
    )
    found, known = (YARDS @ each.arrays["matchups 0"][0] for each in (response, solution))
    # Within a yard or a tenth: a matchup has as few as 150 plays, gets more, and is smoothed anew.
    assert found == pytest.approx(known, rel=0.1, abs=1)


def test_solve_writes_charts_and_a_playbook_whose_sheet_follows_the_solution(
    solve, solution, tmp_path
):
    assert "Share of calls" in solve("--out", str(tmp_path))
    assert len(list(tmp_path.glob("*.png"))) == 7
    book = rushsim.compile_book(tmp_path, rules="short-quarters")
    assert book.ids == solution.book.ids
    scout, where = rushsim.Scout(book), Situation(down=3, to_go=1, yardline=50)
    trials = scout.run_rows(None, None, np.arange(400), situation=where, trail=0, stop=True)
    for side, calls in (("offense", trials.offense), ("defense", trials.defense)):
        shares = (calls[:, None] == solution.plays(0, side)).mean(axis=0)
        assert shares == pytest.approx(solution.usual_mix(where, side)[0], abs=0.4)
    punt = scout.run_rows(None, None, 0, situation=Situation(down=4, to_go=25)).offense[0]
    assert book.ids[punt] == "punt/punt"
    with pytest.raises(rushsim.RushsimError, match="not empty"):
        solve("--out", str(tmp_path))


def test_solve_ranks_the_choices_of_one_situation(solve):
    late = "--quarter", "4", "--clock", "2", "--set", "situation.away_score=2"
    lines = solve(*late, "--yardline", "85", "--down", "4").splitlines()
    assert lines[3].startswith("Field goal") and "If the clock is running" in lines[-7]
    assert lines[-1].startswith("A time-out by the defense would make it")
    assert solve(*late, "--try").splitlines()[3].startswith("Go for two")
    with pytest.raises(rushsim.RushsimError, match="no down 5"):
        solve("--down", "5")
