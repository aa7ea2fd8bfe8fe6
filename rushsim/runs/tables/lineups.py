"""Who was on the field, under the names that the tables use."""

import numpy as np

from rushsim.engine.model.records import Records
from rushsim.engine.model.units import PLAYERS, ROSTER, SIDE
from rushsim.playbook import CompiledBook
from rushsim.playbook.model.formations import SIDE_NAMES
from rushsim.runs.tables.columns import Array
from rushsim.sim.starts import TEAM_NAMES

TEAMS, SIDES = TEAM_NAMES, SIDE_NAMES
BALL_ID = 0
ID_BASE = 100  # home players are 100 + their shirt number, away players 200 +


def team_of(player_id: int) -> int:
    return player_id // ID_BASE - 1


def shirt_of(player_id: int) -> int:
    return player_id % ID_BASE


def player_ids(book: CompiledBook) -> Array:
    """By the engine's roster number."""
    ids = np.zeros((len(TEAMS), ROSTER), np.int32)
    for place, team in enumerate(book.teams):
        shirts = [player.number for player in team.players]
        ids[place, : len(shirts)] = np.add(shirts, ID_BASE * (place + 1))
    return ids.ravel()


def role_names(book: CompiledBook) -> list[str]:
    return [role for roles in book.roles for role in roles]


def role_codes(rows: Records) -> Array:
    """By play and player, the place of his role in `role_names`."""
    codes = rows["situation"]["formation"][:, :, None] * SIDE + np.arange(SIDE, dtype=np.int32)
    return np.asarray(codes.reshape(len(rows), PLAYERS))
