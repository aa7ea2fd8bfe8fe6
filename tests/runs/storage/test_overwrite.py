"""A run that takes another's place, and the room that it needs."""

import shutil
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

import rushsim
from rushsim import RushsimError, open_run, simulate_games, simulate_plays
from rushsim.lab import study
from tests.runs.helpers import FEW, assert_same

NEW = {**FEW, "reps": 600, "seed": 1, "workers": 1}  # three chunks


class Failer(rushsim.Coach):
    def adjust(self, view):
        raise ValueError


def interrupt(*progress):
    raise KeyboardInterrupt


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")
    return {path.relative_to(folder): path.read_bytes() for path in files}


@pytest.fixture
def old(tmp_path):
    return simulate_plays(**FEW, reps=1, out=tmp_path, csv=True, tracking=True)


@pytest.mark.parametrize(
    "run",
    [
        partial(simulate_plays, **FEW, offense_ai=Failer),
        partial(rushsim.compare, Failer, **FEW),
        partial(rushsim.sweep, {"offense_ai": [Failer, None]}, **FEW),
        partial(rushsim.tournament, [Failer, None], 2, time_limit=None),
    ],
)
def test_a_run_that_fails_overwrites_nothing(old, run):
    before = contents(old.path)
    with pytest.raises(RushsimError, match="Failer failed"):
        run(out=old.path, overwrite=True, workers=1)
    assert contents(old.path) == before and len(old.plays) == 16


def test_the_old_run_stays_until_the_new_one_is_resumed_to_its_end(old):
    before = contents(old.path)
    with pytest.raises(KeyboardInterrupt):
        simulate_plays(**NEW, out=old.path, overwrite=True, progress=interrupt)
    assert before.items() <= contents(old.path).items()
    assert_same(open_run(old.path), old)
    with pytest.raises(RushsimError, match="Cannot resume"):
        simulate_plays(**NEW | {"seed": 2}, out=old.path, resume=True)
    new = simulate_plays(**NEW, out=old.path, resume=True)
    assert new.summary["resumed_plays"] == 4096
    assert_same(new, simulate_plays(**NEW))
    names = {path.name for path in old.path.iterdir()}
    assert names - {".lock"} == {"run.json", "inputs", "plays", "events"}


def test_an_abandoned_replacement_leaves_nothing_in_the_next(old):
    with pytest.raises(KeyboardInterrupt):
        simulate_plays(**NEW, out=old.path, overwrite=True, progress=interrupt)
    new = simulate_plays(**FEW, reps=2, out=old.path, overwrite=True)
    assert_same(new, simulate_plays(**FEW, reps=2))


@pytest.mark.parametrize(("step", "name"), [("unlink", "tracking"), ("replace", "plays")])
def test_a_run_that_is_stopped_as_it_moves_in_is_resumed(old, monkeypatch, step, name):
    real = getattr(Path, step)

    def stop(path, *target, **options):
        if (*target, path)[0].parent == old.path / name:
            raise KeyboardInterrupt
        return real(path, *target, **options)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, step, stop)
        simulate_plays(**NEW, out=old.path, overwrite=True)
    assert open_run(old.path).missing_chunks
    new = simulate_plays(**NEW, out=old.path, resume=True)
    assert new.summary["resumed_plays"] == 9600
    assert_same(new, simulate_plays(**NEW))


@pytest.mark.parametrize("is_removed", [False, True])
def test_a_run_never_reads_a_later_one(old, is_removed):
    opened = open_run(old.path)
    if is_removed:
        shutil.rmtree(old.path)
    simulate_plays(**FEW, reps=1, seed=1, out=old.path, tracking=True, overwrite=True)
    for read in (
        lambda: old.plays,
        lambda: next(old.chunks("events")),
        lambda: rushsim.load_replay(old, 0),
        lambda: opened.summary,
        opened.teams,
    ):
        with pytest.raises(RushsimError, match="another run has replaced it"):
            read()


def test_nor_does_one_that_is_being_read_or_has_no_id(tmp_path):
    simulate_plays(**NEW, out=tmp_path)
    lines = (tmp_path / "run.json").read_text().splitlines()
    (tmp_path / "run.json").write_text("\n".join(x for x in lines if not x.startswith(' "id"')))
    chunks = open_run(tmp_path).chunks("plays")
    simulate_plays(**NEW, out=tmp_path, resume=True)
    assert len(next(chunks)) == 4096
    simulate_plays(**NEW | {"seed": 2}, out=tmp_path, overwrite=True)
    with pytest.raises(RushsimError, match="another run has replaced it"):
        next(chunks)


def test_a_run_keeps_its_folder_when_the_working_directory_changes(tmp_path, monkeypatch):
    runs = []
    for reps in (1, 2):
        (tmp_path / str(reps)).mkdir()
        monkeypatch.chdir(tmp_path / str(reps))
        runs.append(simulate_plays(**FEW, reps=reps, out="out"))
    assert [len(run.plays) for run in runs] == [16, 32]


def test_a_study_replaces_all_its_files_or_none(tmp_path, monkeypatch):
    def write(given):
        for name in "abc":
            (given.out / name).write_text(str(given.seed))
        return str(1 / given.seed)

    monkeypatch.setattr(study, "load_study", lambda name: write)
    (tmp_path / ".unfinished-killed").mkdir()
    rushsim.run_study("mine", tmp_path, seed=1)
    (tmp_path / "b").unlink()
    (tmp_path / "b").mkdir()
    before = contents(tmp_path)
    for seed, error in ((0, ZeroDivisionError), (2, RushsimError)):
        with pytest.raises(error):
            rushsim.run_study("mine", tmp_path, seed=seed, overwrite=True)
        assert contents(tmp_path) == before


def leave_free(monkeypatch, size):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=size))


@pytest.mark.parametrize(
    "run",
    [
        partial(simulate_plays, **FEW, reps=600),
        partial(simulate_plays, **FEW, reps=60, csv=True),
        partial(simulate_plays, **FEW, reps=6, tracking=True),
        partial(simulate_games, games=1, tracking=True, csv=True),
        partial(simulate_games, games=3, tracking=True, rules="short-quarters"),
    ],
)
def test_a_run_is_refused_before_it_starts_if_it_cannot_fit(tmp_path, monkeypatch, run):
    run(out=tmp_path / "first")
    size = sum(len(v) for k, v in contents(tmp_path / "first").items() if "inputs" not in k.parts)
    leave_free(monkeypatch, size * 0.6)
    with pytest.raises(RushsimError, match="does not fit"):
        run(out=tmp_path / "new/second")
    assert not (tmp_path / "new").exists()
    with pytest.raises(RushsimError, match=r"does not fit.*earlier run is kept"):
        run(out=tmp_path / "first", overwrite=True)
    leave_free(monkeypatch, size * 1.4)
    assert not run(out=tmp_path / "new/second").missing_chunks


def test_a_resume_needs_room_only_for_what_is_missing(tmp_path, monkeypatch):
    simulate_plays(**NEW, out=tmp_path)
    last = max((tmp_path / "plays").iterdir())
    last.unlink()
    leave_free(monkeypatch, 200_000)
    assert len(simulate_plays(**NEW, out=tmp_path, resume=True).plays) == 9600
