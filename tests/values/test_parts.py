import numpy as np
import pytest
from scipy.optimize import linprog

import rushsim
from rushsim.engine.model.codes import TempoCode
from rushsim.values.grid import COARSE, FINE, grid_of
from rushsim.values.outcomes import YARDS, after, reduced, tally
from rushsim.values.solving import _Doubts
from rushsim.values.tempo import TEMPOS, snap_clock


@pytest.mark.parametrize("shape", [(1, 1), (1, 4), (5, 1), (3, 3), (24, 32)])
def test_matrix_games_agree_with_a_linear_program(shape):
    rng = np.random.default_rng(0)
    games = np.stack([rng.normal(size=shape), rng.integers(2, size=shape), np.ones(shape)])
    for payoffs, rows, columns, value in zip(games, *rushsim.solve_matrices(games), strict=True):
        best = linprog(-np.ones(shape[1]), payoffs + 9, np.ones(shape[0]))
        assert value == pytest.approx(-1 / best.fun - 9)
        assert (rows.sum(), columns.sum()) == pytest.approx((1, 1))
        assert ((rows @ payoffs).min(), (payoffs @ columns).max()) == pytest.approx((value, value))


@pytest.mark.parametrize("payoffs", [[[1, 2]], [[[np.nan]]], np.zeros((1, 0, 2))])
def test_what_is_no_matrix_game_is_refused(payoffs):
    with pytest.raises(rushsim.RushsimError, match="finite numbers"):
        rushsim.solve_matrices(payoffs)


def test_a_call_that_looks_best_on_few_plays_is_tried_but_not_yet_called():
    payoffs, errors = np.array([[[0.0], [0.05], [-0.9]]]), np.array([[[0.01], [0.1], [0.1]]])
    doubts = _Doubts(payoffs, errors)
    assert doubts.cautious_mix()[0] == pytest.approx([1, 0, 0])
    known, doubtful, poor = doubts.contenders(doubts.cautious_mix(), np.ones((1, 1)))[0]
    assert doubtful > known > 100 * poor


def test_a_reduced_play_leads_where_the_real_one_did(book):
    plays = rushsim.Scout(book).run_games(20)[1].plays
    plays = plays[np.argsort(plays["game_id"], kind="stable")]
    now, then, outcomes = plays["situation"][:-1], plays["situation"][1:], plays["outcome"][:-1]
    ends = after(now, *reduced(outcomes, now["yardline"]), outcomes["ticks"], book)
    goes_on = (now["quarter"] == then["quarter"]) & (outcomes["fumble_count"] == 0)
    goes_on &= np.diff(plays["game_id"]) == 0
    assert len(set(outcomes["ending"][goes_on])) >= 6
    for field in ("offense", "stage", "down", "to_go", "score"):
        assert (ends[field] == then[field])[goes_on].all(), field
    assert (ends["yardline"] == then["yardline"])[goes_on & (then["down"] > 0)].all()


def test_codes_keep_the_mean_gain():
    yards = np.arange(-15, 70)
    counts = tally(yards * 0, yards, yards * 0, 1)[0]
    assert (counts.sum(), counts @ YARDS) == pytest.approx((len(yards), yards.sum()))


@pytest.mark.parametrize("spacing", [FINE, COARSE])
def test_interpolation_keeps_the_place_on_the_field(book, spacing):
    grid = grid_of(book.rules, spacing)
    places = [rushsim.Situation(down=2, to_go=6, yardline=each) for each in range(1, 100)]
    situations = rushsim.game_starts(book, range(99), situation=places).records["situation"]
    corners, weights = grid.corners(situations)
    around = grid.situations[corners]
    assert (around["yardline"] * weights).sum(axis=1) == pytest.approx(range(1, 100))
    assert (around["down"] == 2).all()


@pytest.mark.parametrize("tempo", TEMPOS)
def test_the_clock_at_the_snap_is_the_engine_s(book, tempo):
    clocks = np.arange(1, 110)
    places = [
        rushsim.Situation(quarter=4, clock=t, home_score=9, home_timeouts=0, away_timeouts=0)
        for t in clocks
    ]
    starts = rushsim.play_starts(book, None, None, 0, situation=places)
    starts.records["situation"]["clock_running"] = True
    simulation = rushsim.Simulation(book, len(clocks))
    simulation.listen(0, ticks=[0])
    simulation.start(starts)
    simulation.games["calls"]["tempo"] = tempo, TempoCode.NORMAL
    simulation.advance()
    expected = snap_clock(clocks, tempo, book.rules.warning_seconds, book.rules)
    assert expected.tolist() == simulation.situations["clock"].tolist()
