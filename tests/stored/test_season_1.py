"""A league of format 1, with the plays of one game. Never write it again."""

from pathlib import Path

import rushsim
from rushsim.season.offseason import Offseason
from rushsim.season.staff import file_on

STORED = Path(__file__).parent / "season-1"


def test_it_opens_whole_and_can_go_on_to_another_year():
    season = rushsim.open_season(STORED)
    league, summary = season.league, season.summary
    final = league.fixtures[-1]
    assert summary["games"] == 9 and summary["champion"] == league.franchises[final.winner].name
    assert set(summary["records"]) == {"game", "season", "career"}
    rows = season.plays_of(final.id).to_pylist()
    assert rushsim.box_score(rows, season.teams(final)).score == final.score
    assert file_on("Timber Stags", league.franchises[0].memories)
    season.league = Offseason(league).finish(None)
    assert season.book(season.league.due[0]).rules.quarter_seconds == 60
