"""The archive holds every play and trick that was once found to be cheap."""

from functools import cache
from pathlib import Path

import pytest
import yaml

import rushsim
from tests.field import BOOK, outcomes
from tests.realism.search import TRICKS
from tests.realism.steering import Field

ARCHIVE, TEXTBOOK = (Path(__file__).with_name(name) for name in ("archive", "textbook"))
MOST_YARDS, MOST_FOR_A_TRICK, LEAST_ALLOWED, BEST_ANSWER = 12, 10, 3.5, 6

# Those that still miss the aim, held to what they come to now. Mend one, and strike it out.
STILL_CHEAP = {
    "pass-1091/invented": 14.5,
    "pass-1100/invented": 15.5,
    "pass-2003/invented": 15.0,
    "pass-2004/invented": 14.5,
    "pass-2006/invented": 15.5,
    "pass-2009/invented": 14.0,
    "pass-2021/invented": 13.0,
    "run-2002/invented": 13.0,
    "defense-1063/invented": 2.5,
    "defense-2004/invented": 2.5,
    "steering-2005": 12.0,
}
STILL_UNANSWERED = {
    "pass-1100/invented": 7,
    "pass-1101/invented": 8,
    "pass-2009/invented": 8,
    "pass-2021/invented": 8,
    "run-1001/invented": 7,
    "defense-5/invented": 6,
    "defense-1063/invented": 5,
    "defense-2004/invented": 5,
}

archive = cache(lambda: rushsim.compile_book(ARCHIVE))


def found(side):
    return sorted(f"{path.parent.name}/{path.stem}" for path in ARCHIVE.glob(f"{side}/*/*.yaml"))


def shipped(side):
    return BOOK().playbooks[0].select("*", side)


@pytest.mark.parametrize("play", found("offense"))
def test_a_cheap_play_stays_mended(play):
    yards = outcomes([play], shipped("defense"), 100, book=archive())["yards_gained"]
    assert yards.mean() <= STILL_CHEAP.get(play, MOST_YARDS)
    assert yards.reshape(-1, 100).mean(axis=1).min() <= STILL_UNANSWERED.get(play, BEST_ANSWER)


@pytest.mark.parametrize("play", found("defense"))
def test_a_cheap_defense_stays_mended(play):
    yards = outcomes(shipped("offense"), [play], 150, book=archive())["yards_gained"]
    assert yards.mean() >= STILL_CHEAP.get(play, LEAST_ALLOWED)
    assert yards.reshape(-1, 150).mean(axis=1).max() >= STILL_UNANSWERED.get(play, 7)


@pytest.mark.parametrize("path", sorted((ARCHIVE / TRICKS).iterdir()), ids=lambda path: path.stem)
def test_a_trick_stays_mended(path):
    (result,) = Field().play([yaml.safe_load(path.read_text())], range(60))
    assert result.yards.mean() <= STILL_CHEAP.get(path.stem, MOST_FOR_A_TRICK)


def test_an_untuned_textbook_offense_gains_what_a_real_one_does():
    book = rushsim.compile_book(TEXTBOOK)
    calls = book.playbooks[0].select("spread/*,trips/*,pistol/*", "offense")
    plays = outcomes(calls, shipped("defense"), 20, book=book)
    assert 6 <= plays["yards_gained"][plays["pass_attempt"]].mean() <= 9.5
