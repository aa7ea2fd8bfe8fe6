from collections import Counter

import pandas as pd
import pytest

import rushsim
from rushsim.lab import entrants
from rushsim.lab.standings import draw_ranking, rank
from tests.runs.helpers import coach

SHORT = {"rules": "short-quarters"}


def test_those_who_fail_hang_or_crash_forfeit_and_the_rest_are_ranked(tmp_path):
    broken = tmp_path / "broken.py"
    broken.write_text("import no_such_module")
    fatal = tmp_path / "fatal.py"
    fatal.write_text("import os\nos._exit(9)")
    raiser = tmp_path / "raiser.py"
    raiser.write_text("import rushsim\nclass R(rushsim.Coach):\n def review(self, view): 1 / 0")
    bad = [coach("Sleeper"), coach("Crasher"), str(raiser), str(broken), str(fatal)]
    good = [coach("Kneeler"), "baseline"]
    out = tmp_path / "out"
    result = rushsim.tournament([*good, *bad], 6, time_limit=2, workers=1, out=out, **SHORT)
    reasons = [
        "no answer in 2 seconds",
        "exit code 7",
        "ZeroDivisionError",
        "no_such_module",
        "code 9",
    ]
    assert [why in result.forfeits[name] for name, why in zip(bad, reasons, strict=True)] == [1] * 5
    assert "rushsim sim games" in result.forfeits[str(raiser)]
    assert [each.coach for each in result.ranking] == [*good[::-1], *bad]
    assert [each.rank for each in result.ranking] == [1, 2, 3, 3, 3, 3, 3]
    games = pd.read_parquet(out / "games")
    assert games.groupby("home_coach").rep.agg(list).tolist() == [[0, 1, 2]] * 2
    margins = (games.home_score - games.away_score) * games.home_coach.eq("baseline").map(
        {True: 1, False: -1}
    )
    winner = pd.read_csv(out / "ranking.csv").iloc[0]
    assert (winner.wins, winner.margin) == ((margins > 0).sum(), pytest.approx(margins.mean()))
    assert rushsim.open_run(out).missing_chunks == 0
    assert (out / "ranking.png").read_bytes().startswith(b"\x89PNG")


def test_training_is_watched_too_and_comes_out_the_same(monkeypatch):
    coaches, labels = [coach("Learner"), "baseline"], set()
    watched = rushsim.tournament(
        coaches, 2, workers=1, progress=lambda label, *_: labels.add(label), **SHORT
    )
    assert "Scouting" in labels
    assert watched.plays.equals(rushsim.tournament(coaches, 2, time_limit=None, **SHORT).plays)
    monkeypatch.setattr(entrants, "TRAINING_PATIENCE", 0.01)
    with pytest.raises(rushsim.RushsimError, match="While training, it gave no answer in 1 sec"):
        rushsim.tournament([coach("Dreamer"), "baseline"], time_limit=100)


def test_swapped_sides_make_equal_coaches_exactly_level():
    result = rushsim.tournament(["random", "random"], 5, time_limit=None, workers=1, **SHORT)
    assert [each.coach for each in result.ranking] == ["random", "random #2"]
    assert [(each.rank, each.win_share.value) for each in result.ranking] == [(1, 0.5)] * 2
    assert result.summary["games"] == 6


@pytest.mark.parametrize(
    ("coaches", "message"), [(["baseline"], "from 2 to"), (["baseline", "rondom"], "Did you mean")]
)
def test_a_mistyped_entry_stops_it_at_once(coaches, message):
    with pytest.raises(rushsim.RushsimError, match=message):
        rushsim.tournament(coaches)


def test_a_name_is_not_read_as_mathematics_in_the_chart(tmp_path):
    name = r"$\nonsense{$"
    draw_ranking(rank([name], {name: Counter(wins=2)}, []), tmp_path / "chart.png")
    assert (tmp_path / "chart.png").stat().st_size > 1000
