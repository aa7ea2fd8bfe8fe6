import csv

import numpy as np
import pytest

import rushsim
from rushsim.testing import make_views
from rushsim_ai.studies.disguise import imitated

DISGUISED = [play for play in rushsim.load_playbook("disguises").plays.values() if imitated(play)]


def test_every_formation_has_disguises_and_the_shipped_playbook_none():
    assert {play.formation for play in DISGUISED} == {"23", "31", "2222", "2231"}
    assert not any(play.id in rushsim.load_playbook().plays for play in DISGUISED)


@pytest.mark.parametrize("play", DISGUISED, ids=lambda play: play.id)
def test_a_disguise_is_its_model_for_half_a_second_and_then_something_else(play):
    book = rushsim.compile_book("disguises")
    views = make_views(1, 0, offense="split/smash", defense=play.id, book=book)
    seeds = views.rng.seeds(1)
    futures = [views.imagine(guess, seeds=seeds) for guess in (play.id, imitated(play))]

    def gap_after(ticks):
        for future in futures:
            future.step(ticks)
        return np.abs(futures[0].views.positions - futures[1].views.positions).max()

    assert gap_after(5) == 0
    assert gap_after(15) > 1


def test_the_study_shows_what_survives(playbook, tmp_path):
    rushsim.run_study("disguise", tmp_path, playbook=playbook, quick=True, workers=1)
    with (tmp_path / "gains.csv").open(encoding="utf-8-sig") as file:
        rows = {(row["defense"], row["offense"]): row for row in csv.DictReader(file)}
    assert len(rows) == 4 * 3
    for coach in ("best-switch", "planner"):
        kept, usual = (float(rows[each, coach]["gain"]) for each in ("counter-switch", "ordinary"))
        share = rows["counter-switch", coach]["survives"]  # so few plays may show no gain to share
        assert float(share) == pytest.approx(kept / usual, 0.01) if usual > 0 else share == ""
    assert (tmp_path / "gains.png").stat().st_size > 0


def test_the_study_refuses_a_playbook_that_is_disguised_already(tmp_path):
    with pytest.raises(rushsim.RushsimError, match="adds them itself"):
        rushsim.run_study("disguise", tmp_path, playbook="disguises", quick=True)
