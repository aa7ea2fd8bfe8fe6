import json
import shutil
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest

import rushsim
from rushsim.season.folder import FILE, SeasonFolder
from rushsim.season.founding import league_settings
from rushsim.season.season import Season
from tests.runs.helpers import run_command


def games_in(folder):
    with suppress(rushsim.RushsimError):
        return rushsim.open_season(folder).summary["games"]
    return 0


@pytest.fixture
def begun(small, tmp_path):
    """The folder of a league that has played one week."""
    with closing(SeasonFolder(tmp_path / "league")) as folder:
        folder.lock()
        Season.new(league_settings(3, **small), folder).play_week()
    return folder.path


def test_a_killed_command_resumes_to_the_same_seasons(small, two_years, tmp_path, capsys):
    words = ["season", *small["teams"], "--playbook", small["playbook"], "--minutes", "1"]
    words += ["--seed", "3", "--out", str(out := tmp_path / "league"), "--resume", "--json"]
    with subprocess.Popen([sys.executable, "-m", "rushsim", *words, "--seasons", "100"]) as process:
        while not (out / "plays" / "part-00000002.parquet").exists() and process.poll() is None:
            time.sleep(0.002)
        process.kill()
    assert 2 <= games_in(out) < 18
    _, printed, _ = run_command(capsys, *words, "--seasons", "2")
    assert json.loads(printed) == two_years.summary
    stored = rushsim.open_season(out)
    assert stored.league == two_years.league  # the coaches' memories too
    assert stored.plays.equals(two_years.plays)


def test_dying_before_any_rename_loses_at_most_the_game_under_way(small, tmp_path, monkeypatch):
    """Each copy is the folder as a kill at that moment would leave it."""
    copies, replace = [], Path.replace

    def copying(draft, path):
        is_new_step = path.parent.name in ("league", "plays") or path.name == "rules.yaml"
        if path.is_relative_to(tmp_path / "league") and is_new_step:
            copies.append(shutil.copytree(tmp_path / "league", tmp_path / str(len(copies))))
        return replace(draft, path)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", copying)
        whole = rushsim.play_season(3, out=tmp_path / "league", **small)
    assert len(copies) == 2 + 2 * 9
    for copy in (copies[1], copies[13], *copies[-2:]):
        assert rushsim.play_season(3, out=copy, resume=True, **small).league == whole.league


def test_it_keeps_its_own_book_rules_and_teams(small, tmp_path):
    book = shutil.copytree(small["playbook"], tmp_path / "book")
    (rules := tmp_path / "rules.yaml").write_text("downs: 3\n")
    with closing(SeasonFolder(tmp_path / "league")) as folder:
        folder.lock()
        new = Season.new(league_settings(**small | {"playbook": book, "rules": rules}), folder)
    shutil.rmtree(book)
    rules.unlink()
    stored, game = rushsim.open_season(folder.path), new.league.fixtures[0]
    assert (stored.rules.downs, stored.rules.quarter_seconds) == (3, 60)
    assert stored.book(game).fingerprint == new.book(game).fingerprint


def test_a_folder_is_never_taken_over_by_mistake(begun, tmp_path):
    before = (begun / FILE).read_bytes()
    for given, problem in [
        ({"out": begun}, "already holds a season"),
        ({"out": begun, "resume": True, "seed": 0}, "`seed` was 3 and is now 0"),
        ({"out": begun, "resume": True, "team": "bayou"}, "`team` was not given and is now bayou"),
        ({"out": tmp_path}, "holds other files"),
    ]:
        with pytest.raises(rushsim.RushsimError, match=problem):
            rushsim.play_season(**given)
    with closing(SeasonFolder(begun)) as folder:
        folder.lock()
        with pytest.raises(rushsim.RushsimError, match="open in another window"):
            rushsim.play_season(out=begun, resume=True)
    with pytest.raises(rushsim.RushsimError, match="not open for playing"):
        rushsim.open_season(begun).play_week()
    assert (begun / FILE).read_bytes() == before


def test_a_damaged_or_newer_file_is_named(begun):
    text = (begun / FILE).read_text(encoding="utf-8")
    for changed, problem in [
        (text[:999], "season.json is damaged"),
        (text.replace('"version":1', '"version":2'), "format version 2.*Upgrade rushsim"),
        (text.replace('"user":null', '"user":4'), "a team that the league does not have"),
        (text.replace('"year":1,"plays"', '"year":2,"plays"'), "titles do not fit"),
        (text.replace('"LeagueCoach 0":"{', '"LeagueCoach 0":"['), "franchises.0.memories"),
        ("[]", "rushsim did not write"),
    ]:
        (begun / FILE).write_text(changed, encoding="utf-8")
        with pytest.raises(rushsim.RushsimError, match=problem):
            rushsim.open_season(begun)
