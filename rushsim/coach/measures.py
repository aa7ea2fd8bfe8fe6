"""The engine's sizes as plain Python numbers, in yards and seconds."""

from rushsim.engine.model import units

TEAM_SIZE = units.SIDE
PLAYERS = units.PLAYERS
OFFENSE_PLAYERS = slice(0, TEAM_SIZE)
DEFENSE_PLAYERS = slice(TEAM_SIZE, PLAYERS)
FIELD_LENGTH = int(units.GOAL_LINE)
HALF_WIDTH = float(units.HALF_WIDTH)
HASH_MARK = float(units.HASH_MARK)
END_ZONE = int(units.END_ZONE)
TICK_SECONDS = 1 / units.TICKS_PER_SECOND
