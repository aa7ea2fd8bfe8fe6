import numpy as np
import pytest

import rushsim
from rushsim_ai.recognizer import Reading, Recognizer, train_recognizer
from rushsim_ai.toolkit.pairs import pairs_of


def readings(trained, book, side, tick, offense, defense, situation=None):
    """What a recognizer that was trained by one scout makes of plays in a book."""
    recognizer = Recognizer(train_recognizer(trained, side, tick), book, 0, side, tick)
    found = []

    class Reader(rushsim.BatchCoach):
        wake_at = (tick,)

        def adjust(self, views, orders):
            reading = recognizer.read(views)
            found.append(reading)
            orders.note(recognized=reading.recognized)

    trials = rushsim.Scout(book).run_plays(
        offense, defense, 10, side=side, coach=Reader(), stream="test", situation=situation
    )
    calls, ours = trials.log.plays["calls"], int(side == "defense")
    accuracy = np.mean(calls["recognized"][:, ours] == calls["called"][:, 1 - ours])
    return accuracy, Reading(*map(np.concatenate, zip(*found, strict=True)))


@pytest.mark.parametrize(("yardline", "across"), [(25, 0), (1, -3.5), (93, 3.5), (99, 0)])
def test_the_defense_is_named_at_tick_3_anywhere_on_the_field(scout, book, yardline, across):
    where = rushsim.Situation(yardline=yardline, across=across)
    accuracy, reading = readings(scout, book, "offense", 3, *pairs_of(scout)[0], where)
    assert accuracy >= 0.985
    assert reading.sure.mean() > 0.98


def test_nothing_shows_before_the_snap(scout, book):
    accuracy, reading = readings(scout, book, "offense", 0, *pairs_of(scout)[0])
    assert accuracy == pytest.approx(1 / 8, abs=0.05)
    assert not reading.sure.any()


def test_the_offense_can_be_named_too(scout, book):
    assert readings(scout, book, "defense", 8, *pairs_of(scout)[0])[0] > 0.9


def test_a_defense_that_was_never_seen_is_strange(playbook_of, book, scout):
    offense, defense = pairs_of(scout)[0]
    known = [play for play in defense if play != "23/fire-zone"]
    trained = rushsim.Scout(rushsim.compile_book(playbook_of(offense, known)))
    _, reading = readings(trained, book, "offense", 3, offense, ["23/fire-zone"])
    assert np.mean(reading.strangeness > 1) > 0.9


def test_a_kick_is_not_read(scout, book):
    _, reading = readings(scout, book, "offense", 3, ["punt/punt"], ["23/cover-3"])
    assert (reading.recognized == -1).all()
    assert not reading.sure.any()
