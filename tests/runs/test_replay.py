import json

import numpy as np
import pytest

import rushsim
from rushsim import RushsimError, load_replay, open_run, simulate_games, simulate_plays
from rushsim.runs.storage.folder import chunk_path
from rushsim.runs.storage.recorder import Recorder
from tests.runs.helpers import FEW, coach


def assert_same_frames(first, second):
    assert len(first) == len(second)
    for name in first.dtype.names:
        np.testing.assert_allclose(first[name], second[name], atol=1e-4, err_msg=name)


def test_a_recorded_game_gives_back_the_engines_frames_and_a_batchs_tables(tmp_path):
    book = rushsim.compile_book(rules="short-quarters")
    match = rushsim.Match(book, None, None, 1, film=True)
    match.simulation.listen(rushsim.WATCHER, whistle=True)
    match.start(rushsim.game_starts(book, [0], 5))
    films = []
    with Recorder(tmp_path, book, ["baseline"] * 2, {"seed": 5}) as recorder:
        for _ in range(3):
            match.step(rushsim.WATCHER)
            recorder.add(log := match.take_log())
            films.append(log.film)
    with Recorder(
        tmp_path, book, ["baseline"] * 2, {"seed": 5, "more": 1}, resume=True
    ) as recorder:
        match.run()
        recorder.add(match.take_log())
        recorder.add(match.take_log(), match.simulation.games)
    run = open_run(tmp_path)
    for play_id, film in enumerate(films, 1):
        assert_same_frames(load_replay(run, 0, play_id).frames, film)
    assert load_replay(run, 0, len(run.plays)).row == run.plays.to_pylist()[-1]
    batch = simulate_games(rules="short-quarters", seed=5)
    assert run.plays.equals(batch.plays.drop_columns("rep"))
    assert run.games.equals(batch.games.drop_columns("rep"))
    assert run.summary["plays"] == batch.summary["plays"]


def test_a_replay_reads_only_its_own_chunk(tmp_path):
    simulate_plays(**FEW, reps=45, out=tmp_path, tracking=True)
    chunk_path(tmp_path, "tracking", 1).unlink()
    replay = load_replay(open_run(tmp_path), 400)
    assert (replay.row["game_id"], len(replay.frames)) == (400, replay.row["ticks"] + 1)
    assert (replay.roles[0], replay.events[0]["event"]) == ("QB", "ball_snap")
    assert set(replay.shirts[8:]) <= {player.number for player in replay.teams[1].players}
    with pytest.raises(RushsimError, match="missing or damaged"):
        load_replay(open_run(tmp_path), 700)
    with pytest.raises(RushsimError, match="no play 1 of game 720"):
        load_replay(open_run(tmp_path), 720)


@pytest.mark.parametrize(
    ("simulate", "given", "place"),
    [
        (simulate_plays, {**FEW, "reps": 2, "first": 3, "changes": {"situation.down": 2}}, (70, 1)),
        (simulate_games, {"home": "random", "games": 2, "rules": "short-quarters"}, (1, 9)),
    ],
)
def test_a_play_without_tracking_is_simulated_again(tmp_path, simulate, given, place):
    book, out = tmp_path / "book", tmp_path / "out"
    (book / "offense/pro").mkdir(parents=True)
    play = book / "offense/pro/mine.yaml"
    play.write_bytes(rushsim.load_playbook().source_of("pro/draw").content)
    given = given | {"playbook": book, "changes": given.get("changes", {}) | {"tuning.grip": 6}}
    tracked = load_replay(simulate(**given, tracking=True), *place)
    simulate(**given, out=out)
    play.unlink()
    again = load_replay(open_run(out), *place)
    assert_same_frames(again.frames, tracked.frames)
    assert (again.row, again.events) == (tracked.row, tracked.events)


def test_it_says_why_a_play_cannot_be_simulated_again(tmp_path):
    simulate_plays(**FEW, reps=1, out=tmp_path, offense_ai=coach("Switcher"))
    with pytest.raises(RushsimError, match="not an installed coach"):
        load_replay(open_run(tmp_path), 0)
    simulate_plays(**FEW, reps=1, out=tmp_path, overwrite=True)
    manifest = json.loads((tmp_path / "run.json").read_text())
    manifest["batches"][0]["fingerprints"]["tuning"] = "old"
    for changed, reason in (({}, "tuning has"), ({"engine_version": "old"}, "engine has changed")):
        (tmp_path / "run.json").write_text(json.dumps(manifest | changed))
        with pytest.raises(RushsimError, match=reason):
            load_replay(open_run(tmp_path), 0)


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        ({"offense_ai": "FILE.py"}, "not an installed coach"),
        ({"offense_ai": ["random", "baseline+FILE.py"]}, "not an installed coach"),
        (
            {"offense_ai": "svm-switch", "changes": {"offense_ai.tick": "3]+FILE.py[a=1"}},
            "not an installed coach",
        ),
        ({"offense_ai": "setplay-q[plays=100,save=FILE.ran]"}, "names a file"),
    ],
)
def test_a_folder_cannot_have_code_run_or_a_file_written(tmp_path, request_, reason):
    out, stem = tmp_path / "out", tmp_path / "guest"
    stem.with_suffix(".py").write_text("open(__file__[:-2] + 'ran', 'w').close()")
    simulate_plays(**FEW, reps=1, out=out)
    manifest = json.loads((out / "run.json").read_text())
    manifest["batches"][0]["request"] |= request_
    (out / "run.json").write_text(json.dumps(manifest).replace("FILE", stem.as_posix()))
    with pytest.raises(RushsimError, match=reason):
        load_replay(open_run(out), 0)
    assert not stem.with_suffix(".ran").exists()
