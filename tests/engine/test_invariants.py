import numpy as np
import pytest

import rushsim
from rushsim.engine.model.codes import Ending
from rushsim.playbook import load_tuning
from tests.engine.invariants import check_games
from tests.field import play_games

MAYHEM = {
    "fumble_chance": 0.4,
    "strip_sack_chance": 0.6,
    "muff_chance": 0.4,
    "scoop_chance": 0.8,
    "recovery_chance": 0.1,
    "pick_chance": 1,
    "pop_up_chance": 0.6,
    "missed_tackle_chance": 0.5,
    "protection_seconds": 0.6,
    "kick_aim_error": 0.2,
    "kick_length_error": 0.15,
}


@pytest.mark.parametrize("tuning", [{}, MAYHEM], ids=["ordinary", "mayhem"])
@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"quarter_seconds": 60},
        {"quarter_seconds": 60, "kicks": False, "downs": 3, "warning_seconds": 0},
        {
            "quarter_seconds": 60,
            "overtime": "sudden-death",
            "touchback_line": 2,
            "kickoff_touchback_line": 2,
        },
    ],
    ids=["standard", "short", "no-kicks", "backed-up"],
)
def test_invariants_hold_after_every_play(tuning, rules):
    book = rushsim.compile_book(
        rules=rushsim.load_rules().replace(**rules), tuning=load_tuning(tuning)
    )
    rows, finals = play_games(1000 if rules else 150, book)
    check_games(rows, finals, book.rules)
    if tuning and book.rules.kicks:
        assert set(np.unique(rows["outcome"]["ending"])) >= set(Ending) - {
            Ending.NONE,
            Ending.TICK_LIMIT,
        }
        assert (finals["quarter"] == 5).any() or not rules  # few long games end level
