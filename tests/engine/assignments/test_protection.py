import numpy as np

from tests.scene import Scene, line, passer

BACK = {"RB": ("RB", [2, -6], "protect")}
SURE_HANDS = {"running_start": 0, "whiff_chance": 0}  # so that nobody has to help on a lost block
ENDS = {"LE": ("DL", [-2, 1], "rush"), "RE": ("DL", [2, 1], "rush")}


def has_been_blocked(scene, seconds, roles):
    """[roles, takes]"""
    rivals = [
        [scene.run_to(t / 10).of(role, "rival").copy() for role in roles]
        for t in range(seconds * 10)
    ]
    return (np.array(rivals) >= 0).any(axis=0)


def test_four_blockers_sort_out_four_rushers():
    blitz = ENDS | {"MLB": ("LB", [0, 4], "rush"), "RLB": ("LB", [5, 4], "{rush: 3}")}
    assert (
        has_been_blocked(Scene(passer() | line() | BACK, blitz, tuning=SURE_HANDS), 3, blitz)
        .mean(axis=1)
        .min()
        > 0.8
    )


def test_the_line_takes_the_inside_men_and_leaves_the_widest():
    blitz = ENDS | {"NT": ("DL", [0, 1], "rush"), "CB": ("CB", [9, 1], "rush")}
    receiver = {"WR": ("TE", [-4, -1], "wait")}
    blocked = has_been_blocked(Scene(passer() | line() | receiver, blitz), 1, blitz).mean(axis=1)
    assert blocked[:3].min() > 0.8
    assert blocked[3] < 0.1


def test_a_spare_blocker_buys_time():
    def seconds_to_the_sack(back):
        ends = ENDS | {"NT": ("DL", [0, 1], "rush")}
        return Scene(passer() | line() | back, ends, 256).outcomes()["ticks"].mean() / 10

    assert seconds_to_the_sack(BACK) > seconds_to_the_sack({"RB": ("RB", [9, -6], "wait")}) + 0.2
