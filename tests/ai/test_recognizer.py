import numpy as np
import pytest

import rushsim
from rushsim_ai.recognizer import Reading, Recognizer, train_recognizer
from rushsim_ai.toolkit.pairs import pairs_of


def readings(trained, book, side, tick, offense, defense, situation=None, noise=0):
    """What a recognizer that was trained by one scout makes of plays in a book."""
    recognizer = Recognizer(
        train_recognizer(trained, side, tick, noise), book, 0, side, tick, noise
    )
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


def test_under_noise_the_belief_is_as_high_as_he_is_right_and_grows(scout, book):
    (early, unsure), (late, sure) = (
        readings(scout, book, "offense", tick, *pairs_of(scout)[0], noise=0.1) for tick in (2, 5)
    )
    assert early < 0.9 < late
    assert unsure.confidence.mean() == pytest.approx(early, abs=0.08)
    assert sure.confidence.mean() == pytest.approx(late, abs=0.05)


def test_he_keeps_watching_and_sees_a_defense_change(scout, book):
    ticks, offense, named = (3, 10), scout.plays("offense"), {}
    recognizer = Recognizer(train_recognizer(scout, "offense", ticks), book, 0, "offense", ticks)

    class Reader(rushsim.BatchCoach):
        sides, wake_at = ("offense",), (3, 9, 10)

        def adjust(self, views, orders):
            named[views.tick[0]] = np.array(book.ids)[recognizer.read(views).recognized]

    class Turncoat(rushsim.BatchCoach):
        sides, wake_at = ("defense",), (3,)

        def adjust(self, views, orders):
            orders.switch("23/double-edge")

    shown = [play for play in scout.opponent_plays("defense") if play != "23/double-edge"]
    scout.run_plays(offense, shown, 2, coach=Reader(), opponent=Turncoat())
    assert np.mean(named[3] == "23/double-edge") < 0.05
    assert np.array_equal(named[9], named[3])
    assert np.mean(named[10] == "23/double-edge") > 0.4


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
