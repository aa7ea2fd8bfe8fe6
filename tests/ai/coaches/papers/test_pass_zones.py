import numpy as np
import pytest
from scipy.spatial import KDTree

import rushsim
from rushsim_ai.coaches.pass_zones import densities
from rushsim_ai.coaches.pass_zones.passes import Passes, passes_in_log, passes_in_run


def test_a_density_has_scotts_width():
    points = np.random.default_rng(0).normal([15, 0], [3, 5], (64, 2))
    cells = densities.density(points)
    assert cells.sum() == pytest.approx(1, abs=1e-3)
    spread = np.cov(densities.WIDTHS, aweights=cells.sum(axis=0), ddof=0)
    assert spread == pytest.approx(points[:, 1].var() * (1 + 64 ** (-1 / 3)), rel=1e-2)


def test_the_loss_has_the_gradient_that_it_states():
    scores, temperatures = np.random.default_rng(0).normal(size=(3, 4)), np.array([2, 1.2, 1.5])
    loss, slope = densities.contrastive_loss(scores, 1, temperatures)
    for cell in np.ndindex(scores.shape):
        moved = scores.copy()
        moved[cell] += 1e-6
        change = densities.contrastive_loss(moved, 1, temperatures)[0] - loss
        assert change / 1e-6 == pytest.approx(slope[cell], abs=1e-4)


def test_only_failed_passes_as_negatives_tell_a_good_place_from_a_busy_one():
    rng, spots = np.random.default_rng(0), np.array([[5.0, -20], [15, -20], [10, 0], [10, 20]])
    spot = rng.integers(4, size=4000)
    is_valid = rng.random(4000) < np.array([0.8, 0.3, 0.5, 0.5])[spot]
    passes = Passes(np.zeros((4000, 2)), rng.normal(spots[spot], 1.5), is_valid)
    plain, contrasted = (
        densities.key_areas(passes, failures, rng)[0][densities.cells_of(spots[:2])]
        for failures in (False, True)
    )
    assert (plain > 0).all()
    assert contrasted[0] > 0 > contrasted[1]


def test_a_run_folder_gives_the_passes_that_its_games_log_does(book, playbook, tmp_path):
    rushsim.simulate_games(games=8, playbook=playbook, tracking=True, out=tmp_path, workers=1)
    match = rushsim.Match(book, None, None, 8, film=True)
    match.play(rushsim.game_starts(book, np.arange(8)))
    log = match.take_log()

    stored = np.column_stack(passes_in_run(tmp_path))
    logged = np.concatenate([np.column_stack(passes_in_log(log, team)) for team in (0, 1)])
    assert 0 < stored[:, -1].mean() < 1
    assert len(stored) == len(logged)
    assert KDTree(stored).query(logged)[0].max() < 1e-3
    assert (
        rushsim.prepare_coach(f"pass-zones[run={tmp_path}]", book).recipes[0].arrays["areas"].any()
    )


@pytest.mark.parametrize(("tracking", "message"), [(False, "--tracking"), (True, "too few")])
def test_a_run_with_nothing_to_learn_from_is_refused(book, playbook, tmp_path, tracking, message):
    where = {"playbook": playbook, "rules": "short-quarters", "out": tmp_path, "workers": 1}
    rushsim.simulate_games(games=1, tracking=tracking, **where)
    with pytest.raises(rushsim.RushsimError, match=message):
        rushsim.prepare_coach(f"pass-zones[run={tmp_path}]", book)
