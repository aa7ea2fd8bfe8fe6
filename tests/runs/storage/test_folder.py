import errno
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pandas as pd
import psutil
import pyarrow as pa
import pytest

import rushsim
from rushsim import RushsimError, open_run, simulate_plays
from rushsim.runs.storage.folder import chunk_numbers, chunk_path
from rushsim.runs.storage.writer import FolderWriter
from tests.runs.helpers import (
    COACHES,
    FEW,
    assert_same,
    coach,
    stalled_pid,
    wait_for_end,
    wait_until,
)

LONG = {**FEW, "reps": 100, "offense_ai": coach("Staller")}


@pytest.fixture(scope="module")
def unbroken():
    return simulate_plays(**LONG, workers=1)


def assert_reads_and_resumes(out, unbroken):
    plays, events = (pd.read_parquet(out / name) for name in ("plays", "events"))
    assert 0 < len(plays) < 1600 and set(plays.game_id) <= set(events.game_id)
    assert open_run(out).summary["missing_chunks"] and "Unfinished" in str(open_run(out))
    assert open_run(out).events["game_id"].unique().to_pylist() == plays.game_id.tolist()
    resumed = simulate_plays(**LONG, out=out, resume=True, workers=1)
    assert resumed.summary["resumed_plays"] == len(plays)
    assert_same(resumed, unbroken)
    assert open_run(out).missing_chunks == 0
    assert len(pd.read_parquet(out / "events")) == len(unbroken.events)


@pytest.mark.skipif(os.name != "posix", reason="signals")
@pytest.mark.parametrize(("name", "workers"), [("SIGINT", 1), ("SIGINT", 2), ("SIGKILL", 2)])
def test_a_stopped_run_reads_and_resumes(tmp_path, unbroken, name, workers):
    out, flag = tmp_path / "out", tmp_path / "flag"
    words = [f"--{key.replace('_', '-')}={value}" for key, value in LONG.items()]
    with subprocess.Popen(
        [
            sys.executable,
            "-m",
            "rushsim",
            "sim",
            "plays",
            *words,
            f"--out={out}",
            f"--workers={workers}",
        ],
        env=os.environ | {"STALL_FLAG": str(flag)},
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            stalled = psutil.Process(stalled_pid(flag))
            wait_until(lambda: chunk_numbers(out))
            with pytest.raises(RushsimError, match="Another run is writing"):
                simulate_plays(**LONG, out=out, resume=True)
            process.send_signal(getattr(signal, name))
            said = process.communicate(timeout=60)[1]  # so no worker still holds the pipe
        finally:
            process.kill()
    assert process.returncode != 0 and "Traceback" not in said
    assert ("--resume" in said) == (name == "SIGINT")
    wait_for_end(stalled)
    assert_reads_and_resumes(out, unbroken)


@pytest.mark.parametrize("step", ["write_bytes", "replace"])
def test_a_disk_that_fills_in_the_middle_of_a_chunk(tmp_path, unbroken, monkeypatch, step):
    real = getattr(Path, step)

    def fail(path, argument):
        if path.name == "plays" and len(chunk_numbers(tmp_path)) == 2:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, argument)

    with monkeypatch.context() as patch, pytest.raises(RushsimError, match=r"No space.*--resume"):
        patch.setattr(Path, step, fail)
        simulate_plays(**LONG, out=tmp_path, workers=1)
    assert chunk_numbers(tmp_path, "events") == chunk_numbers(tmp_path, "plays")
    assert_reads_and_resumes(tmp_path, unbroken)


def test_resume_plays_a_damaged_chunk_again(tmp_path, unbroken):
    simulate_plays(**LONG, out=tmp_path, workers=1)
    chunk_path(tmp_path, "events", 1).write_bytes(b"")
    chunk_path(tmp_path, "plays", 3).write_bytes(b"PAR1")
    with pytest.raises(RushsimError, match="damaged"):
        open_run(tmp_path).table("plays")
    assert_same(simulate_plays(**LONG, out=tmp_path, resume=True, workers=1), unbroken)


def test_resume_reads_each_stored_file_once(tmp_path, monkeypatch):
    simulate_plays(**FEW, reps=1, out=tmp_path)
    opened, open_file = [], pa.OSFile
    monkeypatch.setattr(pa, "OSFile", lambda path: opened.append(path) or open_file(path))
    simulate_plays(**FEW, reps=1, out=tmp_path, resume=True)
    assert len(opened) == len(set(opened)) == 2


def test_resume_says_what_differs(tmp_path):
    mine, team, out = tmp_path / "mine.py", tmp_path / "team.yaml", tmp_path / "out"
    mine.write_bytes(COACHES.read_bytes())
    team.write_bytes(rushsim.load_team().source.content)
    given = {**FEW, "reps": 1, "offense_ai": f"{mine}:Switcher", "offense_team": team, "out": out}
    simulate_plays(**given, resume=True)

    def refusal(**changes):
        with pytest.raises(RushsimError, match="Cannot resume") as caught:
            simulate_plays(**given | changes, resume=True)
        return str(caught.value)

    assert "seed was 0 and is now 5" in refusal(seed=5)
    assert "tracking was false and is now true" in refusal(tracking=True)
    team.write_text(re.sub(r"speed: \d+", "speed: 1", team.read_text()))
    assert "the home team changed" in refusal()
    mine.write_text(mine.read_text().replace("0.5", "0.6"))
    assert "the home coach changed" in refusal()
    manifest = json.loads((out / "run.json").read_text())
    (out / "run.json").write_text(json.dumps(manifest | {"engine_version": "old"}))
    assert 'engine_version was "old"' in refusal()


def test_nothing_is_overwritten_unasked_and_then_only_the_runs_own_files(tmp_path):
    out, outside = tmp_path / "out", tmp_path / "outside.txt"
    simulate_plays(**FEW, reps=1, out=out, tracking=True, offense_ai=coach("Switcher"))
    assert (out / "inputs/coaches/sample_coaches.py").read_bytes() == COACHES.read_bytes()
    with pytest.raises(RushsimError, match="already holds a run"):
        simulate_plays(**FEW, out=out)
    mine = [outside, out / "plays.csv", out / "inputs/notes.txt", out / "events/_mine.txt"]
    for path in mine:
        path.write_text("mine")
    manifest = json.loads((out / "run.json").read_text())
    manifest["files"] += ["../outside.txt", str(outside)]
    (out / "run.json").write_text(json.dumps(manifest))
    assert len(simulate_plays(**FEW, reps=2, out=out, overwrite=True).plays) == 32
    assert all(path.read_text() == "mine" for path in mine)
    assert not (out / "tracking").exists() and not (out / "inputs/coaches").exists()


@pytest.mark.parametrize("name", ["thesis.txt", "run.json"])
def test_a_folder_of_other_files_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("{}")
    with pytest.raises(RushsimError, match=r"holds other files|not a run folder"):
        simulate_plays(**FEW, out=tmp_path, overwrite=True)
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_writer_frees_the_folder_when_it_closes(tmp_path):
    manifest = simulate_plays(**FEW, reps=1, out=tmp_path).manifest
    with FolderWriter(tmp_path, manifest, {}, resume=True), pytest.raises(RushsimError):
        FolderWriter(tmp_path, manifest, {}, overwrite=True)
    assert len(simulate_plays(**FEW, reps=1, out=tmp_path, resume=True).plays) == 16


@pytest.mark.parametrize(
    ("text", "message"),
    [("{", "damaged"), ('{"format": "rushsim run", "format_version": 9}', "format version 9")],
)
def test_an_unreadable_manifest_is_named(tmp_path, text, message):
    (tmp_path / "run.json").write_text(text)
    with pytest.raises(RushsimError, match=message):
        open_run(tmp_path)


@pytest.mark.filterwarnings("ignore:.*DLPack")  # numpy's second try at a column with nulls
def test_a_lost_or_edited_file_is_never_passed_over(tmp_path):
    run = simulate_plays(**LONG, out=tmp_path, workers=1)
    chunk_path(tmp_path, "events", 1).unlink()
    with pytest.raises(RushsimError, match=r"part-00000001\.parquet is missing"):
        open_run(tmp_path).table("events")
    file = chunk_path(tmp_path, "plays", 2)
    rows = pd.read_parquet(file)
    for edited, said in (
        (rows.drop(columns="ticks"), 'no column "ticks"'),
        (rows.assign(yards_gained=rows.yards_gained.where(rows.sack == 1)), "has been edited"),
    ):
        edited.to_parquet(file)
        with pytest.raises(RushsimError, match=said):
            str(open_run(tmp_path))
        with pytest.raises(RushsimError, match="differ in columns"):
            open_run(tmp_path).table("plays")
    (tmp_path / "run.json").write_text(json.dumps(run.manifest | {"files": [], "batches": [{}]}))
    with pytest.raises(RushsimError, match="damaged"):
        open_run(tmp_path)


@pytest.mark.parametrize("out", [None, "é [1]+x", *["run:1/a"] * (os.name == "posix")])
def test_any_name_will_do_for_a_folder_but_not_for_a_column(tmp_path, monkeypatch, out):
    monkeypatch.chdir(tmp_path)
    run = simulate_plays(**FEW, reps=1, out=out)
    assert run.table("plays", ["yards_gained"]).shape == (16, 1)
    with pytest.raises(RushsimError, match="Did you mean yards_gained"):
        run.table("plays", ["yards_gaind"])
