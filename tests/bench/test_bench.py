import json

import pytest
from typer.testing import CliRunner

import rushsim
from rushsim.bench.engine import STAGES, all_matchups, play_by_stages
from rushsim.cli import app
from tests.field import BOOK


def test_the_timed_stages_are_the_tick():
    starts = all_matchups(BOOK(), 1)
    whole, staged = (rushsim.Simulation(BOOK(), len(starts)) for _ in range(2))
    whole.start(starts)
    whole.advance()
    assert len(play_by_stages(staged, starts)) == len(STAGES)
    assert (whole.games["players"]["x"] == staged.games["players"]["x"]).all()
    assert (whole.games["outcome"] == staged.games["outcome"]).all()


@pytest.mark.parametrize(
    "group", ["engine", "stages", "batches", "environments", "drawing", "editor"]
)
def test_a_group_gives_readings(group):
    result = CliRunner().invoke(
        app, ["bench", group, "--scale", "0.005", "--json"], catch_exceptions=False
    )
    readings = json.loads(result.stdout)[group]
    assert len(readings) >= 2
    assert all(reading["value"] > 0 and reading["unit"] for reading in readings)


def test_an_unknown_group_lists_the_known_ones():
    with pytest.raises(rushsim.RushsimError, match="engine, stages"):
        CliRunner().invoke(app, ["bench", "engin"], catch_exceptions=False)
