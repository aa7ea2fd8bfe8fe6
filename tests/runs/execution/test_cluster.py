import os
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import rushsim
from tests.runs.helpers import COACHES, FEW, assert_same, coach, stalled_pid

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=tmp_path_factory.mktemp("dask"),
    ) as cluster:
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
    given = {"games": 2, "rules": "short-quarters"}
    coaches = ["baseline", "baseline", coach("Crasher")]
    far = rushsim.tournament(coaches, **given, scheduler=cluster.scheduler_address, workers=1)
    assert list(far.forfeits) == [coach("Crasher")]
    near = rushsim.tournament(coaches[:2], **given, time_limit=None)
    assert far.games.drop_columns("game_id").equals(near.games.drop_columns("game_id"))
