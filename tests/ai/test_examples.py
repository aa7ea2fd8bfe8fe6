from pathlib import Path

import numpy as np
import pytest

import rushsim
from rushsim.lab.contract import check_coach, first_difference

EXAMPLES = Path(__file__).parents[2] / "ai" / "examples"


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.getbasetemp() / "examples"
    monkeypatch.setattr("rushsim.training.model_cache.cache_dir", lambda: folder)


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.stem)
def test_an_example_keeps_the_contract_and_changes_the_game(path):
    book = rushsim.compile_book(rules="short-quarters")
    report = check_coach(path, book, plays=9, games=1)
    assert report.passed, report.findings
    logs = []
    for spec in (path, None):
        match = rushsim.Match(book, rushsim.prepare_coach(spec, book), None, 8)
        match.play(rushsim.game_starts(book, np.arange(8)))
        logs.append(match.take_log()._replace(notes=[]))
    assert first_difference(*logs) is not None


def test_the_rival_gives_up_less_once_he_has_a_book_on_his_opponent():
    def yards_allowed(**series):
        run = rushsim.simulate_games(
            EXAMPLES / "rival.py", games=144, changes={"rules.quarter_seconds": 240}, **series
        )
        rows = [row for row in run.plays.to_pylist() if row["game_id"] % 24 >= 10]
        rows = [row for row in rows if row["play_type"] in ("run", "pass")]
        return np.mean([row["yards_gained"] for row in rows if row["posteam"] == "away"])

    assert yards_allowed(series=24) < yards_allowed()


def test_the_blitz_reader_tells_blitzes_from_the_rest():
    book = rushsim.compile_book()
    scout = rushsim.Scout(book)
    defense = scout.opponent_plays("defense")
    coach = EXAMPLES / "blitz_reader.py"
    trials = scout.run_plays(["pro/curls"], defense, 4, coach=coach, stream="unseen")
    calls = trials.log.plays["calls"]
    is_blitz = np.array([book.plays[number].family == "blitz" for number in calls["called"][:, 1]])
    assert ((calls["switched_to"][:, 0] >= 0) == is_blitz).mean() > 0.8
