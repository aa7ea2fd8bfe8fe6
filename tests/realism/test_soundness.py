"""The archive holds every play and trick that was once found to be cheap."""

from functools import cache
from pathlib import Path

import pytest
import yaml

import rushsim
from tests.field import BOOK, outcomes
from tests.realism.search import TRICKS
from tests.realism.steering import Field

# Two folders, since one playbook holds only so many formations.
ARCHIVE, RUNS, TEXTBOOK = map(Path(__file__).with_name, ("archive", "archive-of-runs", "textbook"))
MOST_YARDS, MOST_FOR_A_TRICK, LEAST_ALLOWED, BEST_ANSWER = 12, 10, 3.5, 6

# Those that still miss the aim, held to what they come to now. Mend one, and strike it out.
STILL_CHEAP = {
    "pass-1100/invented": 12.5,
    "pass-2004/invented": 13.5,
    "pass-9502/invented": 12.5,
    "pass-9711/invented": 13.5,
    "run-9403/invented": 12.5,
    "defense-9722/invented": 3,
    "steering-8005": 10.5,
    "steering-9502": 11,
    "steering-9702": 10.5,
    "steering-9721": 11,
}
STILL_UNANSWERED = {
    "pass-9201/invented": 7,
    "run-9205/invented": 7,
    "run-9605/invented": 7.5,
}

book_in = cache(rushsim.compile_book)


def found(side):
    paths = sorted(path for each in (ARCHIVE, RUNS) for path in each.glob(f"{side}/*/*.yaml"))
    plays = {f"{path.parent.name}/{path.stem}": path.parents[2] for path in paths}
    return [pytest.param(play, folder, id=play) for play, folder in plays.items()]


def shipped(side):
    return BOOK().playbooks[0].select("*", side)


@pytest.mark.parametrize(("play", "folder"), found("offense"))
def test_a_cheap_play_stays_mended(play, folder):
    yards = outcomes([play], shipped("defense"), 100, book=book_in(folder))["yards_gained"]
    assert yards.mean() <= STILL_CHEAP.get(play, MOST_YARDS)
    assert yards.reshape(-1, 100).mean(axis=1).min() <= STILL_UNANSWERED.get(play, BEST_ANSWER)


@pytest.mark.parametrize(("play", "folder"), found("defense"))
def test_a_cheap_defense_stays_mended(play, folder):
    yards = outcomes(shipped("offense"), [play], 150, book=book_in(folder))["yards_gained"]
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
