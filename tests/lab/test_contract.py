import random
import threading

import pytest

import rushsim
from rushsim.lab.contract import check_coach


class Jittery(rushsim.Coach):
    def adjust(self, view):
        return rushsim.Steer("team", random.random(), 0, ticks=9)


class SharedDice(rushsim.BatchCoach):
    def adjust(self, views, orders):
        orders.steer("team", views.rng.random()[0], 0, 9)


class OneFormation(rushsim.Coach):
    sides = ("offense",)

    def adjust(self, view):
        return rushsim.Switch("pro/draw")


def failures(spec):
    report = check_coach(spec, plays=10, games=1)
    assert report.passed == all(finding.passed for finding in report.findings)
    return {finding.check: finding.detail for finding in report.findings if not finding.passed}


def test_sound_coaches_pass():
    assert failures("random") == failures("baseline") == {}


def test_outside_randomness_and_mixing_games_are_caught():
    for coach in (Jittery, SharedDice):
        assert "Same plays on offense in batches of 1, 7, 256" in failures(coach)


def test_an_illegal_order_is_reported():
    found = failures(OneFormation)
    assert "Cannot switch to pro/draw" in found["Valid orders in plays on offense"]
    assert "Valid orders in plays on defense" not in found


def test_a_coach_that_cannot_reach_workers_is_reported():
    coach = type("Locked", (rushsim.BatchCoach,), {"review": lambda self, views, orders: None})()
    coach.lock = threading.Lock()
    assert list(failures(coach)) == ["Can be sent to workers"]


def test_a_misspelt_method_is_caught_but_not_a_helper():
    class Typist(rushsim.Coach):
        def adjsut(self, view):
            return None

        def reviews(self):
            return None

        def call_play(self, view):
            return self.reviews()

    findings = check_coach(Typist, plays=0, games=0).findings
    assert [each.detail for each in findings if not each.passed] == [
        "Typist has `adjsut`, which is never used. Did you mean `adjust`?"
    ]


STATEFUL = """\
import rushsim
import notes
total, memo, model = 0, {{}}, None

class Mine(rushsim.Coach):
    seen = []
    last = None

    def review(self, view, held=[]):
        global total, model
        {line}
"""


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("self.seen.append(1)", "Mine.seen"),
        ("Mine.last = view.called", "Mine.last"),
        ("total += 1", "coach.total"),
        ("memo[view.side] = memo.get(view.side, 0) + 1", "coach.memo"),
        ("notes.formations.add(view.formation)", "notes.formations"),
        ("held.append(1)", "Mine.review"),
        ("self.last = view.called", None),
        ("memo.setdefault(view.down, view.down * 2); model = model or [1]", None),
    ],
)
def test_state_that_games_share_is_caught_but_not_a_memo(tmp_path, line, name):
    (tmp_path / "coach.py").write_text(STATEFUL.format(line=line))
    (tmp_path / "notes.py").write_text("formations = set()")
    found = list(failures(tmp_path / "coach.py").values())
    assert [name in each for each in found] == ([True] if name else [])
