import numpy as np

from rushsim.testing import make_views
from rushsim_ai.coaches.read_q import units_of

COACH = "read-q[plays=10000]"


def test_units_hold_the_covering_defenders_and_no_rusher(book):
    views = make_views(1, 7, side="defense", offense="pro/slants", defense="23/cover-3", book=book)
    roles = np.array(views.view(0).roles)
    units = [set(roles[members]) for members in units_of(views)[0]]
    assert units == [set(), {"LLB", "MLB", "RLB"}, {"LCB", "RCB", "FS"}]


def test_he_jumps_a_quick_pass_and_is_not_drawn_in_by_a_fake(run):
    def change(play):
        coached, plain = (run(c, "defense", offense=[play]).results for c in (COACH, None))
        return (coached.yards - plain.yards).mean()

    assert change("pro/slants") < -0.5
    assert change("pro/sweep-right") < 0.2
    assert change("pro/flood-right") < 1
