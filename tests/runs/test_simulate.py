import numpy as np
import pyarrow.compute as pc
import pytest

import rushsim
from rushsim import simulate_games, simulate_plays
from rushsim.playbook.model.tuning import LEAST, load_tuning
from tests.runs.helpers import FEW, coach


@pytest.mark.parametrize("offense_ai", [None, coach("Switcher")])
def test_a_matchup_plays_the_same_alone(offense_ai):
    everything = simulate_plays(**FEW, reps=30, offense_ai=offense_ai, workers=1).plays
    alone = simulate_plays("pro/slants", "23/cloud", 20, first=10, offense_ai=offense_ai).plays
    is_it = (pc.field("offense_play") == "pro/slants") & (pc.field("defense_play") == "23/cloud")
    among = everything.filter(is_it & (pc.field("rep") >= 10))
    assert among.drop_columns("game_id").equals(alone.drop_columns("game_id"))


def test_a_game_plays_the_same_alone():
    among = simulate_games(games=3).plays.filter(pc.field("game_id") == 2)
    assert among.equals(simulate_games(first=2).plays)


def test_no_tuning_value_at_its_least_puts_nan_on_the_field():
    playbook = rushsim.load_playbook()
    offense = playbook.select("*", "offense")[::3]
    for name in load_tuning():
        book = rushsim.compile_book(playbook, tuning={name: LEAST.get(name, 0)})
        match = rushsim.Match(book, None, None, len(offense), film=True)
        match.play(rushsim.play_starts(book, offense, None, 0))
        film = match.take_log().film
        assert all(np.isfinite(film[axis]).all() for axis in ("x", "y", "ball_x", "ball_z")), name
