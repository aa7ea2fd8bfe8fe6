import numpy as np
import pytest

import rushsim
from rushsim_ai.coaches import best_switch
from rushsim_ai.coaches.best_switch import is_fair, spots_of
from rushsim_ai.studies.measures import difference
from rushsim_ai.toolkit.pairs import pairs_of
from rushsim_ai.toolkit.switching import members
from rushsim_ai.toolkit.yardage import yardage_table

COACH = "best-switch[budget=600]"


def test_it_beats_the_best_fixed_play_on_unseen_dice(run, scout):
    fixed = yardage_table(scout, pairs_of(scout)[0], 200).mean(axis=1).argmax()
    ours, base = (run(coach, reps=150).results.yards for coach in (COACH, None))
    assert difference(ours.mean(axis=(0, 1)), base[fixed].mean(axis=0)).low > 0


def test_a_price_on_turnovers_makes_them_rarer(run):
    reckless, careful = (
        run(f"best-switch[budget=300,situational=false,turnover={cost}]", reps=100).results.turnover
        for cost in (0, 300)
    )
    assert careful.mean() < reckless.mean()


def test_at_the_goal_line_its_own_table_scores_more(run):
    where = rushsim.Situation(yardline=97)
    fitted, plain = (
        run(coach, reps=60, situation=where).results.touchdown.mean(axis=(0, 1))
        for coach in (COACH, "best-switch[budget=600,situational=false]")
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


@pytest.mark.parametrize(
    ("called", "target", "group", "fair"),
    [
        ("lead", "curls", "team", True),
        ("lead", "curls", "backs", False),
        ("curls", "lead", "line", False),
        ("curls", "screen-left", "receivers", False),
        ("curls", "lead", "backs", True),
        ("curls", "slants", "receivers", True),
    ],
)
def test_nobody_blocks_downfield_for_a_throw(book, called, target, group, fair):
    plays = [book.playbooks[0].plays[f"pro/{name}"] for name in (called, target)]
    assert is_fair(*plays, members(book, 0, "pro/curls", [[group]])[0]) == fair


def test_it_makes_only_fair_switches(run, book):
    calls = run(COACH, reps=1).log.plays["calls"]
    calls = calls[calls["switched_to"][:, 0] >= 0]
    masks = calls["switched_players"][:, :1] >> np.arange(8) & 1 > 0
    assert 0 < masks.all(axis=1).mean() < 1
    for call, mask in zip(calls, masks, strict=True):
        assert is_fair(book.plays[call["called"][0]], book.plays[call["switched_to"][0]], mask)
