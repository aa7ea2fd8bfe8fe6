import pytest
from scipy import stats

import rushsim
from tests.runs.helpers import FEW, coach


@pytest.mark.parametrize(("reps", "unit"), [(12, ["rep"]), (7, ["rep"]), (1, ["offense_play"])])
def test_the_interval_is_the_paired_t_interval_also_after_a_resume(tmp_path, reps, unit):
    given = {
        "offense": "pro",
        "defense": "23/c*,23/pinch",
        "reps": reps,
        "out": tmp_path,
        "workers": 1,
    }
    result = rushsim.compare(coach("Switcher"), "baseline", **given)
    plays = result.plays.to_pandas()
    means = plays.groupby(["compared", *unit]).yards_gained.mean()
    first, second = (means[name] for name in result.coaches)
    expected = stats.ttest_rel(first, second).confidence_interval()
    assert result.yards.difference[1:] == pytest.approx(tuple(expected))
    assert result.yards.percent.value == pytest.approx(100 * (first.sum() / second.sum() - 1))
    assert plays.game_id.is_unique
    next((tmp_path / "plays").iterdir()).unlink()
    resumed = rushsim.compare(coach("Switcher"), "baseline", **given, resume=True)
    assert resumed.summary["comparison"] == result.summary["comparison"]


def test_one_rep_between_two_coaches_gives_no_interval():
    result = rushsim.compare(coach("Switcher"), **FEW, reps=1, defense_ai=coach("Gambler"))
    assert result.yards.difference[1:] == (None, None)
    assert "more reps" in str(result)


def test_a_coach_does_not_differ_from_himself():
    result = rushsim.compare(coach("Switcher"), coach("Switcher"), **FEW)
    assert result.yards.difference == (0, 0, 0)
    assert "gained the same" in str(result)


def test_fewer_yards_are_better_on_defense():
    class Idle(rushsim.Coach):
        def adjust(self, view):
            return rushsim.Steer("team", 0, 0, ticks=200)

    result = rushsim.compare(Idle, side="defense", **FEW)
    assert result.yards.difference.low > 0
    assert str(result).endswith("baseline does better.")
