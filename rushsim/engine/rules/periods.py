"""Where a game stands among its periods."""

from rushsim.engine.jit import inlined
from rushsim.engine.model.book import RuleValues
from rushsim.engine.model.status import GameStatus

HALFTIME, LAST_QUARTER, OVERTIME = 2, 4, 5  # quarter numbers; halftime follows its quarter


@inlined
def ends_half(situation: GameStatus) -> bool:
    """Whether the drive under way ends with this period."""
    return situation.quarter == HALFTIME or situation.quarter >= LAST_QUARTER


@inlined
def warning_at(situation: GameStatus, rules: RuleValues) -> int:
    """The seconds left at this period's warning, or 0 if it has none."""
    return rules.warning_seconds if ends_half(situation) else 0
