"""The closed-form pass success of the paper's section 5.6."""

import numpy as np

import rushsim
from rushsim_ai.toolkit.drills import PASSER, lengths
from rushsim_ai.toolkit.pairs import Array
from rushsim_ai.toolkit.targets import Targets

HALF_WINDOW = 5.0  # the angle is that of this many yards on each side of the receiver
NEAR = 5.0  # yards within which a defender interferes
CROWD = 1  # the paper's n0


def closed_form(passer: Array, receiver: Array, ability: Array, interfering: Array) -> Array:
    """`ability` is the paper's f / f_max, and `interfering` its n."""
    dx, dy = np.moveaxis(receiver - passer, -1, 0).astype(float)
    d = np.abs(dx)
    angle = np.arctan2(dy + HALF_WINDOW, d) - np.arctan2(dy - HALF_WINDOW, d)
    by_sight = angle / np.pi / (1 + d) ** 2
    by_skill = ability * angle / np.pi / (1 + d)
    success: Array = (by_sight + by_skill * (1 - by_sight)) / (1 + interfering / CROWD / 2)
    return success


def pass_success(views: rushsim.Views, targets: Targets) -> Array:
    """Defenders near either end of the throw interfere."""
    players = views.positions[targets.rows]
    passer, receiver = players[:, PASSER], views.positions[targets.rows, targets.slots]
    apart = np.minimum(
        *(lengths(players[:, rushsim.DEFENSE_PLAYERS] - end[:, None]) for end in (passer, receiver))
    )
    ability = views.skill[targets.rows, PASSER]
    return closed_form(passer, receiver, ability, (apart < NEAR).sum(axis=1))
