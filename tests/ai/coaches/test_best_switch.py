import numpy as np
import pytest

import rushsim
from rushsim_ai.coaches import best_switch
from rushsim_ai.coaches.best_switch import spots_of
from rushsim_ai.studies.measures import difference
from rushsim_ai.toolkit.pairs import pairs_of
from rushsim_ai.toolkit.yardage import yardage_table

COACH = "best-switch[budget=240]"


def test_it_beats_the_best_fixed_play_on_unseen_dice(run, scout):
    fixed = yardage_table(scout, pairs_of(scout)[0], 200).mean(axis=1).argmax()
    ours, base = (run(coach, reps=80).results.yards for coach in (COACH, None))
    assert difference(ours.mean(axis=(0, 1)), base[fixed].mean(axis=0)).low > 0


def test_a_price_on_turnovers_makes_them_rarer(run):
    reckless, careful = (
        run(f"best-switch[budget=240,situational=false,turnover={cost}]", reps=100).results.turnover
        for cost in (0, 300)
    )
    assert careful.mean() < reckless.mean()


def test_at_the_goal_line_its_own_table_scores_more(run):
    where = rushsim.Situation(yardline=97)
    fitted, plain = (
        run(coach, reps=60, situation=where).results.touchdown.mean(axis=(0, 1))
        for coach in (COACH, "best-switch[budget=240,situational=false]")
    )
    assert difference(fitted, plain).low > 0


@pytest.mark.parametrize(
    ("situation", "name"),
    [
        ({}, "open field"),
        ({"down": 2, "to_go": 1}, "open field"),
        ({"down": 3, "to_go": 1}, "short yardage"),
        ({"down": 4, "to_go": 9}, "middle yardage"),
        ({"yardline": 90}, "red zone"),
        ({"yardline": 98, "down": 3}, "goal line"),
        ({"down": 3, "to_go": 15}, "open field"),
    ],
)
def test_each_down_has_its_table(book, situation, name):
    simulation = rushsim.Simulation(book, 1)
    simulation.listen(0, ticks=[3])
    where = rushsim.Situation(**situation)
    simulation.start(rushsim.play_starts(book, "pro/curls", "23/cover-3", 0, situation=where))
    simulation.advance()
    assert best_switch.SPOTS[spots_of(simulation.views(0))[0]].name == name


def test_it_moves_the_team_on_some_plays_and_a_group_on_others(run):
    calls = run(COACH, reps=1).log.plays["calls"]
    players = calls["switched_players"][calls["switched_to"][:, 0] >= 0, 0]
    assert 0 < np.mean(players == 0xFF) < 1
