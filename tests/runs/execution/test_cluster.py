import os
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import rushsim
from tests.runs.helpers import COACHES, FEW, assert_same, coach, stalled_pid

distributed = pytest.importorskip("distributed")


def local_cluster(folder, workers, **options):
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=folder,
        **options,
    )


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with local_cluster(tmp_path_factory.mktemp("dask"), 2) as cluster:
        yield cluster


def test_a_killed_worker_and_no_shared_files_change_nothing(cluster, tmp_path):
    book, mine, flag = tmp_path / "book", tmp_path / "mine.py", tmp_path / "flag"
    (book / "offense/pro").mkdir(parents=True)
    play = book / "offense/pro/mine.yaml"
    play.write_bytes(rushsim.load_playbook().source_of("pro/lead").content)
    mine.write_bytes(COACHES.read_bytes())
    staller = rushsim.prepare_coach(f"{mine}:Staller", rushsim.compile_book(book))
    given = {**FEW, "reps": 150, "playbook": rushsim.load_playbook(book), "offense_ai": staller}
    play.unlink()
    mine.unlink()
    with distributed.Client(cluster) as client, ThreadPoolExecutor(1) as killer:
        client.run(lambda: os.environ.update(STALL_FLAG=str(flag)))
        killed = killer.submit(lambda: psutil.Process(stalled_pid(flag)).kill())
        run = rushsim.simulate_plays(**given, scheduler=client, out=tmp_path / "out")
        killed.result()
    assert_same(run, rushsim.simulate_plays(**given, workers=1))


def test_a_tournament_by_address_survives_a_crashing_coach(cluster):
    given = {"games": 2, "rules": "short-quarters", "time_limit": None}
    coaches = ["baseline", "baseline", coach("Crasher")]
    far = rushsim.tournament(coaches, **given, scheduler=cluster.scheduler_address, workers=1)
    assert list(far.forfeits) == [coach("Crasher")]
    near = rushsim.tournament(coaches[:2], **given)
    assert far.games.drop_columns("game_id").equals(near.games.drop_columns("game_id"))


@pytest.mark.parametrize("workers", [0, 1])
def test_a_run_without_workers_says_so_and_stops(tmp_path, monkeypatch, capsys, workers):
    monkeypatch.setattr("rushsim.runs.execution.cluster.QUIET_SECONDS", 0)
    monkeypatch.setattr("rushsim.runs.execution.cluster.PATIENCE_SECONDS", 0.5)
    given = {**FEW, "reps": 600, "out": tmp_path / "out", "workers": 1}
    with (
        local_cluster(tmp_path, workers, processes=False, protocol="tcp://") as cluster,
        pytest.raises(rushsim.RushsimError, match="no worker"),
    ):
        rushsim.simulate_plays(
            **given, scheduler=cluster, progress=lambda *_: cluster.sync(close_workers, cluster)
        )
    assert "has no worker" in capsys.readouterr().err
    assert rushsim.simulate_plays(**given, resume=True).summary["resumed_plays"] == 4096 * workers


async def close_workers(cluster):
    for worker in list(cluster.workers.values()):
        await worker.close()
