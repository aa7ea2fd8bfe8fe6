"""Where a game stands among its periods, and the time between plays."""

from rushsim.engine.jit import inlined
from rushsim.engine.model.book import RuleValues
from rushsim.engine.model.codes import Overtime
from rushsim.engine.model.status import GameStatus

HALFTIME, LAST_QUARTER, OVERTIME = 2, 4, 5  # quarter numbers; halftime follows its quarter
SETTING_SECONDS = 6  # from the call to the snap, unless the rules allow a quicker snap
LATE_FIRST_HALF, LATE_GAME = 120, 300  # seconds from which going out of bounds stops the clock


@inlined
def ends_half(situation: GameStatus) -> bool:
    """Whether the drive under way ends with this period."""
    return situation.quarter == HALFTIME or situation.quarter >= LAST_QUARTER


@inlined
def warning_at(situation: GameStatus, rules: RuleValues) -> int:
    """The seconds left at this period's warning, or 0 if it has none."""
    return rules.warning_seconds if ends_half(situation) else 0


@inlined
def seconds_left(situation: GameStatus, rules: RuleValues) -> int:
    """In the half, or in overtime."""
    return situation.clock + (0 if ends_half(situation) else rules.quarter_seconds)


@inlined
def setting_seconds(rules: RuleValues) -> int:
    """The part of the time between plays that follows the call."""
    return min(SETTING_SECONDS, rules.hurry_seconds)


@inlined
def huddle_seconds(rules: RuleValues, between_plays: int) -> int:
    """The part of that time that comes before the call."""
    return max(between_plays - setting_seconds(rules), 0)


@inlined
def is_sudden_death(situation: GameStatus, rules: RuleValues) -> bool:
    """Whether the offense wins by going ahead."""
    has_had_turn = rules.overtime == Overtime.SUDDEN_DEATH or situation.overtime_possessions > 0
    return situation.quarter == OVERTIME and has_had_turn


@inlined
def is_late_in_half(situation: GameStatus) -> bool:
    late = LATE_FIRST_HALF if situation.quarter == HALFTIME else LATE_GAME
    return ends_half(situation) and situation.clock <= late
