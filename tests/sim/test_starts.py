import numpy as np
import pytest

from rushsim import RushsimError, Situation, game_starts, play_starts
from rushsim.coach.seeds import Dice, mix
from rushsim.sim.simulation import Simulation


@pytest.mark.parametrize(
    "wrong",
    [
        {"offense": "us"},
        {"down": 0},
        {"down": None},
        {"yardline": 100},
        {"to_go": 2.5},
        {"across": float("nan")},
        {"across": 20},
        {"clock": 0},
        {"home_score": -1},
    ],
)
def test_a_wrong_situation_names_its_field(wrong):
    with pytest.raises(RushsimError, match=next(iter(wrong))):
        Situation(**wrong)


def test_a_situation_must_fit_the_rules(book):
    with pytest.raises(RushsimError, match="no down 5"):
        game_starts(book, [0], situation=Situation(down=5))
    with pytest.raises(RushsimError, match="clock"):
        game_starts(book, [0], situation=Situation(clock=3000))


def test_a_situation_reaches_the_view_from_each_team(book):
    where = Situation("away", 3, 10, 96, quarter=4, clock=50, home_score=7, away_timeouts=1)
    simulation = Simulation(book, 1)
    simulation.listen(1, calls=True)
    simulation.start(game_starts(book, [0], situation=where))
    simulation.advance()
    away, home = simulation.views(1).view(0), simulation.views(0, [0]).view(0)
    assert (away.on_offense, away.down, away.to_go, away.to_goal) == (True, 3, 4, 4)
    assert (away.lead, away.timeouts, away.clock) == (-7, 1, 50)
    assert (home.side, home.lead, home.timeouts) == ("defense", 7, book.rules.timeouts)


def test_a_matchup_has_the_same_seeds_alone_or_among_others(book):
    among = play_starts(book, [["pro/draw"], ["pro/curls"]], "23/cloud", np.arange(3), seed=5)
    alone = play_starts(book, book.number("pro/curls"), "23/cloud", np.arange(3), seed=5)
    assert among.records["seed"][3:].tolist() == alone.records["seed"].tolist()
    assert len(set(among.records["seed"])) == 6


def test_a_coach_seed_ignores_the_opposing_call(book):
    seeds = play_starts(book, "pro/draw", ["23/cloud", "31/press"], 0).coach_seeds
    assert seeds[0, 0] == seeds[1, 0]
    assert seeds[0, 1] != seeds[1, 1]


def test_training_seeds_lie_apart_from_run_seeds(book):
    run, training = (game_starts(book, np.arange(500), training=flag) for flag in (False, True))
    assert run.records["seed"].max() < 2**63 <= training.records["seed"].min()


def test_shuffling_mixes_the_matchups(book):
    starts = play_starts(book, "pro/draw", [["23/cloud"], ["23/pinch"]], np.arange(200))
    starts = starts[starts.shuffle_order()]
    is_cloud = starts.records["called"][:, 1] == book.number("23/cloud")
    assert 70 < is_cloud[:200].sum() < 130
    assert sorted(starts.records["game_id"]) == list(range(400))


@pytest.mark.parametrize(
    ("offense", "defense", "said"),
    [
        ("23/cloud", "23/cloud", "not a play for the offense"),
        ("kickoff/deep", "23/cloud", "cannot line up"),
        ("pro/drew", "23/cloud", "Did you mean pro/draw"),
        (9999, "23/cloud", "no play number 9999"),
    ],
)
def test_an_impossible_matchup_is_refused(book, offense, defense, said):
    with pytest.raises(RushsimError, match=said):
        play_starts(book, offense, defense, 0)


def test_dice_have_the_right_distributions():
    dice = Dice(mix(np.arange(20000)))
    assert abs(dice.random().mean() - 0.5) < 0.01
    assert abs(dice.normal(2).std() - 1) < 0.02
    assert set(dice.integers(3)) == {0, 1, 2}
    assert np.allclose(np.bincount(dice.choice([1, 0, 3])) / 20000, [0.25, 0, 0.75], atol=0.01)


def test_drawing_for_some_games_leaves_the_others_streams_alone():
    plain, disturbed = Dice(mix(np.arange(4))), Dice(mix(np.arange(4)))
    disturbed[np.array([1, 3])].random()
    assert (plain.random() == disturbed.random()).tolist() == [True, False, True, False]
