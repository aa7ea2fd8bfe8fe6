import os
import subprocess
import sys

import pandas as pd
import psutil
import pytest
from scipy import stats

import rushsim
from rushsim.lab import entrants
from rushsim.lab.standings import draw_ranking, rank
from rushsim.reports.intervals import GameRecord
from tests.runs.helpers import coach, stalled_pid, wait_for_end
from tests.runs.sample_coaches import Learner

SHORT = {"rules": "short-quarters"}
HERE = {"time_limit": None, "workers": 1}  # in this process, if a coach is given as an object
posix = pytest.mark.skipif(os.name != "posix", reason="signals")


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
    here, labels = (
        rushsim.tournament([Learner, "baseline"], 2, **HERE, **SHORT),
        ["home_coach", "away_coach"],
    )
    assert watched.plays.drop_columns(labels).equals(here.plays.drop_columns(labels))
    monkeypatch.setattr(entrants, "TRAINING_PATIENCE", 0.01)
    with pytest.raises(rushsim.RushsimError, match="While training, it gave no answer in 1 sec"):
        rushsim.tournament([coach("Dreamer"), "baseline"], time_limit=100)


@posix
@pytest.mark.parametrize(("during", "times"), [("loading", 1), ("training", 1), ("playing", 3)])
def test_nobody_forfeits_because_his_process_was_killed(tmp_path, during, times):
    tally = tmp_path / "tally"
    tally.touch()
    victim = coach(f"Victim[tally={tally},during={during},times={times}]")
    result = rushsim.tournament([victim, "baseline"], 2, workers=1, **SHORT)
    assert len(tally.read_text()) == times
    assert not result.forfeits and result.summary["games"] == 2


@posix
@pytest.mark.parametrize(
    ("fate", "limit", "said"), [("error", 120, "MemoryError"), ("killed", None, "signal 9")]
)
def test_he_who_took_the_memory_forfeits_and_not_he_who_missed_it(fate, limit, said):
    coaches = [coach("Bystander"), coach(f"Hoarder[fate={fate}]"), "baseline"]
    result = rushsim.tournament(coaches, 2, time_limit=limit, workers=1, **SHORT)
    assert list(result.forfeits) == [coaches[1]] and said in result.forfeits[coaches[1]]
    assert result.summary["games"] == 2


@posix
def test_a_hung_worker_ends_with_the_command(tmp_path):
    flag, words = tmp_path / "flag", ["tournament", coach("Spinner"), "baseline", "--workers=1"]
    command = [sys.executable, "-m", "rushsim", *words]
    with subprocess.Popen(command, env=os.environ | {"STALL_FLAG": str(flag)}) as process:
        try:
            hung = psutil.Process(stalled_pid(flag))
        finally:
            process.terminate()
    try:
        wait_for_end(hung)
    except AssertionError:
        hung.kill()
        raise


def test_a_coachs_games_on_one_seed_count_as_one_trial():
    result = rushsim.tournament(["random", rushsim.Coach, rushsim.Coach], 20, **HERE, **SHORT)
    games = result.games.to_pandas().query("home_coach == 'random' or away_coach == 'random'")
    margins = (games.home_score - games.away_score) * (2 * games.home_coach.eq("random") - 1)
    by_seed = margins.groupby(games.rep).mean()
    [found] = [each for each in result.ranking if each.coach == "random"]
    expected = stats.ttest_1samp(by_seed, 0).confidence_interval()
    assert found.margin == pytest.approx((by_seed.mean(), *expected))
    assert found.wins + found.losses + found.ties == 40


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
    record = GameRecord()
    record.add([3, 7])
    draw_ranking(rank([name], {name: record}, []), tmp_path / "chart.png")
    assert (tmp_path / "chart.png").stat().st_size > 1000
