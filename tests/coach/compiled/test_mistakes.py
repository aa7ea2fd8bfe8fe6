import pytest

import rushsim

TEMPLATE = """\
import numba
import numpy as np
import rushsim

@numba.njit(boundscheck=False)
def past_the_end(array):
    array[len(array)] = 1

class Faulty(rushsim.CompiledCoach):
    def __init__(self):
        self.count, self.four, self.names = 0, np.zeros(4), {{}}

    def load(self, arrays, book, team):
        return {{"weights": np.zeros(3)}}

    def add_words(self, view):
        return view.tick + "a"

    def adjust(self, view, orders):
        {line}
"""
HELPER, METHOD, OWN = 7, 17, 20


@pytest.fixture
def failure(tmp_path, play):
    def run(line):
        (path := tmp_path / "faulty.py").write_text(TEMPLATE.format(line=line))
        with pytest.raises(rushsim.CoachError) as raised:
            play(path)
        return raised.value

    return run


@pytest.mark.parametrize(
    ("line", "said", "number"),
    [
        ("x = view.postions", "Did you mean positions?", OWN),
        ("x = view.history", "Keep what he needs on `self`", OWN),
        ("x = view.tick[0]", "no getitem(int32, int)", OWN),
        ("x = nowhere + 1", "'nowhere' is not defined", OWN),
        ("import os", "unsupported opcode", OWN),
        ("self.add_words(view)", "no add(int32, str)", METHOD),
        ("past_the_end(view.tick)", "no len(int32)", HELPER),
        ("orders.steer(0, 1.0)", "missing a required argument: 'y'", OWN),
        ("orders.hold('QBB')", "Did you mean QB?", OWN),
        ("orders.call('pro/curl')", "pro/curls", OWN),
        ("orders.choose(0, 1.5)", "takes a whole number", OWN),
        ("self.count = 0.5", "`self.count` is int64", OWN),
        ("self.new = 1", "first value in `__init__`", OWN),
        ("x = self.names", "It is dict", OWN),
        ("view.tick = 1", "cannot be changed", OWN),
        ("self.model['weights'][0] = 1", "readonly", OWN),
        ("x = view.formation == 'pro'", "never equals a string", OWN),
        ("x = view.actions[0] not in ('route', 'block')", "never equals a string", OWN),
        ("if view.holder is None: return", "Test for -1", OWN),
        ("return rushsim.Switch('pro/draw')", "methods of `orders`", OWN),
        ("self.four.flat[9] = 1", "ravel", OWN),
    ],
)
def test_a_typing_mistake_is_short_and_has_his_line(failure, line, said, number):
    message = str(failure(line))
    assert said in message and f'faulty.py", line {number}\n' in message
    assert len(message.splitlines()) == 3


@pytest.mark.parametrize(
    ("line", "said", "number"),
    [
        ("x = view.positions[16 + view.tick]", "index 16 is out of bounds", OWN),
        ("past_the_end(self.four)", "index 4 is out of bounds", HELPER),
        ("self.count = 1 // view.tick", "divide by zero", OWN),
        ("np.add(view.top_speed, 1, self.four)", "broadcast", OWN),
        ("four = self.four; four += view.ball", "broadcast", OWN),
        ("orders.hold(8)", "slot from 0 to 7", OWN),
        ("orders.switch(2**32)", "no play number", OWN),
    ],
)
def test_an_error_in_play_has_his_line_and_the_game(failure, line, said, number):
    error = failure(line)
    assert said in error.problem and f'faulty.py", line {number},' in error.trace
    assert len(error.games) == 1


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("orders.throw()", "cannot throw now"),
        ("orders.choose(1, 2**32)", "cannot take option"),
        ("return 'pro/curls'", "returns nothing"),
    ],
)
def test_an_illegal_answer_is_refused_in_the_usual_words(failure, line, said):
    assert said in failure(line).problem


def test_too_much_memory_is_refused(play):
    class Hoarder(rushsim.CompiledCoach):
        weights = (0.0,) * 40_000

        def adjust(self, view, orders):
            orders.steer(0, self.weights[0], 0)

    with pytest.raises(rushsim.CoachError, match="from `load`"):
        play(Hoarder)


def test_one_who_hangs_forfeits_and_his_compiled_opponent_does_not(tmp_path):
    (path := tmp_path / "pair.py").write_text(
        "import rushsim\n"
        "class Quiet(rushsim.CompiledCoach):\n"
        "    def adjust(self, view, orders): pass\n"
        "class Stuck(rushsim.CompiledCoach):\n"
        "    count = 1\n"
        "    def adjust(self, view, orders):\n"
        "        while view.play_id > 2 and self.count: self.count = self.count * 3 % 7\n"
    )
    played = rushsim.tournament([f"{path}:Quiet", f"{path}:Stuck"], 2, time_limit=0.3, workers=1)
    assert [name[-5:] for name in played.forfeits] == ["Stuck"]
