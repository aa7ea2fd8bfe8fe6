import pandas as pd
import pytest

import rushsim
from rushsim_ai.studies.measures import difference, percent, ratio
from rushsim_ai.studies.report import Report


def test_the_study_writes_its_tables_and_charts(playbook_of, tmp_path):
    playbook = playbook_of(["pro/s*", "pro/curls"], ["23/co*"])
    out = tmp_path / "out"
    summary = rushsim.run_study("laviers", out, playbook=playbook, quick=True, workers=1)
    page = (out / "report.md").read_text()
    for name in ("recognition", "confusion", "threshold", "yards", "pairs", "groups", "ticks"):
        assert len(pd.read_csv(out / f"{name}.csv"))
        assert (out / f"{name}.png").stat().st_size
        assert f"({name}.png)" in page
    assert "(switch.png)" in page
    yards = pd.read_csv(out / "yards.csv", index_col="coach")
    assert yards.gain["oracle"] == pytest.approx(yards.yards["oracle"] - yards.yards["baseline"])
    assert f"{yards.yards['best-switch']:.2f}" in summary
    groups = pd.read_csv(out / "groups.csv", index_col="group")
    assert [len(groups.players[f"best {size}"].split()) for size in (1, 2, 3, 4)] == [1, 2, 3, 4]
    assert groups["rank"]["best 3"] == "1 of 56"
    assert groups.players["backs"] == "QB RB FB"
    assert (groups.kept["team"] == 1) == (groups.gain["team"] > 0)  # no share of a loss
    exact = pd.read_csv(out / "recognition.csv", index_col="tick").exact
    assert exact[0] < 0.6 < 0.95 < exact[3]


def test_a_table_keeps_names_as_text_and_intervals_as_columns(tmp_path, scout):
    report = Report(rushsim.Study(tmp_path, scout), "Title")
    report.table("t", [{"name": "=a|<b>"}, {"name": "c", "gain": rushsim.mean_of([1, 2, 3])}])
    report.finish()
    assert r"=a\|\<b>" in (tmp_path / "report.md").read_text()
    table = pd.read_csv(tmp_path / "t.csv")
    assert list(table) == ["name", "gain", "gain_low", "gain_high"]
    assert not table.name[0].startswith("=")
    assert table.gain_high[1] == pytest.approx(2 + 4.303 / 3**0.5, abs=1e-3)


def test_pairing_removes_the_scatter_that_both_share():
    assert difference([1, 51, 101], [0, 50, 100]) == (1, 1, 1)
    assert ratio([3, 30, 300], [4, 40, 400]) == pytest.approx((0.75, 0.75, 0.75))
    assert percent([3, 30, 300], [2, 20, 200]) == pytest.approx((50, 50, 50))
