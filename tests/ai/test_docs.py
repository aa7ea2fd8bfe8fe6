import re
from dataclasses import replace
from pathlib import Path

import numpy as np

import rushsim

DOCS = Path(__file__).parents[2] / "docs"


def example(page):
    names = {"__name__": "example"}
    exec(re.search(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)[1], names)
    return names


def test_the_reader_names_the_offense(scout):
    coach = example("switching.md")["Reader"]
    plays = scout.opponent_plays("offense"), scout.plays("defense")
    calls = scout.run_plays(*plays, 2, side="defense", coach=coach).log.plays["calls"]
    assert np.mean(calls["recognized"][:, 1] == calls["called"][:, 0]) > 0.8


def test_the_example_study_runs(scout, tmp_path):
    study = rushsim.Study(tmp_path, replace(scout, quick=True), quick=True)
    summary = example("studies.md")["run"](study)
    assert "pro/curls" in summary
    assert (tmp_path / "gains.png").exists()
