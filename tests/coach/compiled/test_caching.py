import numba
import numpy as np
import pytest
from numba.core import event

import rushsim
from rushsim.coach.compiled import compiler

COACH = """\
import rushsim
import helpers

class Caller(rushsim.CompiledCoach):
    def review(self, view, orders):
        self.said = helpers.number()

    said = 0
"""
HELPERS = """\
import numba
import numpy as np
from constants import TABLE

@numba.njit(cache=True)
def number():
    return inner() + TABLE[0]

def inner(extra={default}):
    return {inner} + extra
"""


@pytest.fixture
def said(book, play, monkeypatch):
    """What he works out in a new process, and whether anything had to be compiled."""
    play(reps=1)  # the engine itself may not have been compiled yet

    def run(coach, is_new_process=True):
        if is_new_process:
            monkeypatch.setattr(compiler, "_compiled", {})
        with event.install_recorder("numba:compile") as compiles:
            match = rushsim.Match(book, rushsim.prepare_coach(coach, book), None, 1)
            match.play(rushsim.play_starts(book, "pro/curls", None, 0))
        names = {each.data["dispatcher"].__name__ for _, each in compiles.buffer}
        assert "advance" not in names
        return int(match._drivers[0].coach.memory["said"][0]), "review" in names

    return run


def test_he_is_compiled_again_for_any_change_that_counts_and_for_no_other(tmp_path, said):
    def write(inner=1, default=10, table=100, comment=""):
        (tmp_path / "caller.py").write_text(comment + COACH)
        (tmp_path / "helpers.py").write_text(HELPERS.format(inner=inner, default=default))
        (tmp_path / "constants.py").write_text(f"import numpy\nTABLE = numpy.array([{table}])")
        return tmp_path / "caller.py"

    assert said(write()) == (111, True)
    assert said(write(comment="# A comment.\n")) == (111, False)
    assert said(write(inner=2)) == (112, True)
    assert said(write(default=20)) == (121, True)
    assert said(write(table=200)) == (211, True)
    assert said(write()) == (111, False)


def test_options_and_weights_compile_nothing_but_a_closure_does(said):
    def kind_with(bonus):
        class Weigher(rushsim.CompiledCoach):
            def __init__(self, weight):
                self.said = self.weight = weight

            def load(self, arrays, book, team):
                return {"weights": np.full(2, self.weight)}

            def review(self, view, orders):
                self.said += self.model["weights"][1] + bonus

        return Weigher

    assert said(kind_with(100)(1)) == (102, True)
    assert said(kind_with(100)(2)) == (104, False)
    assert said(kind_with(200)(2)) == (204, True)


def test_what_cannot_be_described_is_never_taken_from_the_disk(said):
    @numba.extending.intrinsic
    def seven(context):
        return numba.int64(), lambda context, *_: context.get_constant(numba.int64, 7)

    class Opaque(rushsim.CompiledCoach):
        said = 0

        def review(self, view, orders):
            self.said = seven()

    assert [said(Opaque), said(Opaque, False), said(Opaque)] == [(7, True), (7, False), (7, True)]
