import numpy as np
import pytest

from rushsim_ai.coaches.formation_coach import FormationCoach
from rushsim_ai.coaches.formation_coach.network import Network
from rushsim_ai.coaches.formation_coach.snapshots import labelled_snapshots, occupancy
from rushsim_ai.studies.visser import Habit


@pytest.fixture(scope="module")
def arrays(scout):
    return FormationCoach(plays=2000).train(scout)


@pytest.fixture(scope="module")
def unseen(scout):
    return labelled_snapshots(scout, 300, "unseen")


def test_the_grid_does_not_depend_on_the_size_or_place_of_the_box():
    points = np.array([[[0.0, 0], [8, 16], [4.5, 3], [4.6, 3.1]]])
    grids, boxes = occupancy(np.concatenate([points, 3 * points + 7]))
    assert [np.flatnonzero(grid).tolist() for grid in grids] == [[0, 33, 63]] * 2
    assert boxes.tolist() == [[128, 4], [1152, 19]]


def test_unseen_snapshots_are_recognized(arrays, unseen):
    snapshots, plays = unseen
    named = Network.of(arrays).outputs(snapshots.grids).argmax(axis=1)
    assert np.mean(named == arrays["system_of"][plays]) > 0.85


def test_outputs_have_the_same_bits_in_any_batch(arrays, unseen):
    network, grids = Network.of(arrays), unseen[0].grids
    alone = np.concatenate([network.outputs(grid[None]) for grid in grids])
    assert (alone == network.outputs(grids)).all()


def test_the_tally_comes_to_expect_the_opponents_habit(scout):
    def reasons(coach):
        _, log = scout.run_games(1, coach, Habit(np.array(["2231/zero"])))
        return [line.text for notes in log.notes for line in notes if line.tick == 0]

    watching = reasons("formation-coach[plays=2000]")
    assert watching[0].startswith("Nothing recognized")
    assert watching[-1].startswith("Expects 2231 blitz")
    blind = reasons("formation-coach[plays=2000,threshold=1]")
    assert all(text.startswith("Nothing recognized") for text in blind)
