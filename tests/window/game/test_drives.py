import pytest

import rushsim
from rushsim.window.game.drives import drives_of


@pytest.mark.parametrize("downs", [2, 5])
def test_a_drive_ends_on_downs_only_after_the_last_one(downs):
    rules = rushsim.load_rules("no-kicks").replace(downs=downs, first_down_yards=25)
    rows = rushsim.simulate_games(rules=rules, workers=1, progress=False).plays.to_pylist()
    last_plays = {row["drive"]: row for row in rows if row["down"]}.values()
    results = [drive.result for drive in drives_of(rows, True)]
    lost = [row for row, result in zip(last_plays, results, strict=True) if result == "Downs"]
    assert len(lost) > 3 and {row["down"] for row in lost} == {downs}
    assert results.count("Time") <= 3

    earlier_format = [row | {"turnover_on_downs": None} for row in rows]
    inferred = [drive.result for drive in drives_of(earlier_format, True)]
    assert sum(a != b for a, b in zip(results, inferred, strict=True)) <= 3  # as a half ends
