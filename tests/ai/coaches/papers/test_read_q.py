import numpy as np

import rushsim
from rushsim.testing import make_views
from rushsim_ai.coaches.read_q import units_of

COACH = "read-q[plays=10000]"


def test_units_hold_the_covering_defenders_and_no_rusher(book):
    views = make_views(1, 7, side="defense", offense="pro/slants", defense="23/cover-3", book=book)
    roles = np.array(views.view(0).roles)
    units = [set(roles[members]) for members in units_of(views)[0]]
    assert units == [set(), {"LLB", "MLB", "RLB"}, {"LCB", "RCB", "FS"}]


def test_he_learns_to_attack_an_offense_that_only_runs(runs_only):
    scout, matchup = rushsim.Scout(runs_only), (["pro/sweep-right"], ["23/contain"], 400)
    coached, plain = (
        scout.run_plays(*matchup, side="defense", stream="test", coach=coach).results.yards.mean()
        for coach in (COACH, None)
    )
    assert coached < plain - 1


def test_he_loses_nothing_on_a_quick_pass(run):
    coached, plain = (run(c, "defense", offense=["pro/slants"]).results for c in (COACH, None))
    assert (coached.yards - plain.yards).mean() < 0.2
