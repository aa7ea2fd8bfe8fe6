import rushsim
from rushsim.testing import make_view


def test_every_public_name_loads():
    assert "Coach" in rushsim.__all__
    assert all(hasattr(rushsim, name) for name in rushsim.__all__)


def test_the_slices_part_the_offense_from_the_defense():
    depths = make_view(0).positions[:, 0]
    offense, defense = depths[rushsim.OFFENSE_PLAYERS], depths[rushsim.DEFENSE_PLAYERS]
    assert len(offense) == len(defense) == rushsim.TEAM_SIZE
    assert offense.max() < defense.min()
