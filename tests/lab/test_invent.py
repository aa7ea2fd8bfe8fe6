from functools import partial

import numpy as np
import pytest

import rushsim
from rushsim.errors import RushsimError
from rushsim.lab.design.genes import Genes
from rushsim.lab.design.invent import KINDS, _files
from rushsim.lab.design.matchups import Matchups, opponents_of, play_out
from rushsim.lab.design.optimizer import Optimizer
from rushsim.playbook import limits, load_playbook


@pytest.fixture(scope="module")
def search():
    return partial(rushsim.invent, "pass", new_formation="wide", against="31/press", budget=20_000)


@pytest.fixture(scope="module")
def found(search):
    return search(workers=1)


def test_the_optimizer_finds_the_right_picks_and_numbers_through_noise():
    def build(genes):
        return [
            genes.number(slot, "x", (-10, 0, 10)) if genes.pick(slot, "job", "abc") == "b" else -9
            for slot in range(6)
        ]

    def prepare(designs):
        def trial(places, reps):
            noise = np.random.default_rng(reps.start).normal(size=len(places)) / len(reps) ** 0.5
            return 10 * noise - [np.abs(np.subtract(designs[k], 4)).sum() for k in places]

        return trial

    optimizer = Optimizer(prepare, 8, seed=1)
    assert optimizer.search(build, 400_000, None) == pytest.approx([4] * 6, abs=1)
    assert optimizer.spent == pytest.approx(400_000, rel=0.05)


@pytest.mark.parametrize(
    ("kind", "formation"), [("pass", "power"), ("run", "pro"), ("defense", "2231")]
)
@pytest.mark.parametrize("is_new", [False, True])
def test_whatever_the_genes_say_is_a_play_of_that_kind_that_loads(kind, formation, is_new):
    book, rng, files = load_playbook(), np.random.default_rng(0), {}
    build = partial(KINDS[kind], None if is_new else book.formations[formation])
    for k in range(40):
        genes = Genes({}, rng)
        design = build(genes)
        if k % 2:
            ends = {key: rng.choice([0.0, 1.0]) for key in genes.numbers}
            design = build(Genes(genes.values | ends, rng))
        play_id = f"{f'f{k}' if is_new else formation}/p{k}"
        files |= _files(design, play_id, int(kind == "defense"), is_new)
    plays = [play for play in book.with_files(files).plays.values() if "invented" in play.tags]
    assert len(plays) == 40
    assert all(play.description and (play.family or kind in play.tags) for play in plays)


def test_the_saved_play_gains_what_was_reported(found, tmp_path):
    found.save(tmp_path)
    run = rushsim.simulate_plays("wide/invented", "31/press", reps=500, seed=9, playbook=tmp_path)
    value, low, high = found.after.mean_yards
    assert run.summary["yards_per_play"] == pytest.approx(value, abs=1.5 * (high - low))
    with pytest.raises(RushsimError, match="already a formation wide"):
        found.save(tmp_path)


def test_workers_and_names_change_nothing(search, found):
    other = search(workers=3, name="other")
    assert list(other.files.values()) == list(found.files.values())
    assert other.gain == found.gain


def test_tuning_reaches_the_plays(search, found):
    assert search(workers=1, tuning={"grip": 3}).before.mean_yards != found.before.mean_yards


def test_more_versions_than_a_book_holds_each_keep_their_formation_and_the_dice(monkeypatch):
    book = load_playbook()
    plays = [book.play(key) for key in ("pro/curls", "power/dive", "split/smash")] * 2
    opponents = opponents_of(book, plays[0])[:2]
    together = play_out(plays, opponents, range(20))
    monkeypatch.setattr(limits, "FORMATIONS", 3)
    apart = Matchups(plays, opponents).play([5, 1, 3], range(20), 0)
    assert [each.yards.tolist() for each in apart] == [
        together[k].yards.tolist() for k in (2, 1, 0)
    ]
