"""The constant tables: plans, line-ups, call sheets, rules and tuning.

All of it is one record of fixed size, so no edit to a data file compiles anything. Points are
yards from the ball at the snap: `across` toward the offense's right, `depth` past the line.
"""

from typing import Annotated

from rushsim.engine.model.codes import Fact
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import SIDE

MAX_PLAYS = 4096
MAX_FORMATIONS = 256
MAX_STEPS = 1 << 17
MAX_BRANCHES = 1 << 17
MAX_CHECKS = 1 << 18
MAX_OPTIONS = 16  # of one choice point
NICKELS = 3  # fast men whom a defense can send in for its linebackers
MAX_SHEET_ROWS = 2048
MAX_SHEET_CALLS = 1 << 16
FACTS = len(Fact)

END = 0  # step 0 stays zeroed: it is the FREE step at which every plan ends
YES, NO = -1, -2  # where a chain of checks ends


class Step:
    """One step of one player's plan. A plan's steps stand together, in order."""

    action: int  # Action
    man: int  # a teammate's slot or ANYONE; a Mark for COVER; a KickKind for KICK
    foe: int  # the Defender whom he blocks, reads or leaves; or NOBODY
    leverage: int  # COVER: Leverage
    pre_snap: int  # PreSnap
    across: float
    depth: float
    pace: float  # share of top speed
    yards: float  # ZONE: radius. COVER: cushion
    timeout: int  # ticks; 0 is none
    next: int  # the step that follows when this one is done
    on_timeout: int
    first_branch: int  # branches fire by themselves, in order
    branches: int
    first_option: int  # options are branches among which a coach may pick
    options: int
    aimed: bool  # whether the step has a point
    from_stance: bool  # the point counts from where he lined up, not from the ball
    looking: bool  # the last leg of a route: he looks for the ball, and arriving does not end it
    settle: bool  # he stops at the point and does not run through it
    deep: bool  # ZONE: he lets nobody get behind him
    leaves: bool  # nobody blocks his foe


class Branch:
    check: int
    goto: int


class Check:
    """One test in a chain. And, or and not are compiled into where the chain goes next."""

    condition: int  # Condition
    man: int
    step: int
    value: float
    left: float  # the box
    right: float
    near: float
    far: float
    if_true: int  # a later check, YES or NO
    if_false: int


class PlayEntry:
    side: int
    formation: int
    unit: int  # Unit
    kind: int  # PlayType that an offensive play means to be
    throwers: int  # mask of the slots whose plans have a throw
    movers: int  # mask of those with a step before the snap
    early_step: Annotated[list[int], SIDE]  # that step
    first_step: Annotated[list[int], SIDE]


class Spot:
    """One role of a formation, filled from a team's depth chart."""

    across: float
    depth: float
    over: int  # a Mark whose width he matches when that is wider than his own; or NOBODY
    eligible: bool  # may catch a pass
    player: int  # team * ROSTER + his place in the roster
    speed: float  # ratings, from 0 to 1
    power: float
    skill: float
    kick: float
    passing: float


class SheetRow:
    """A line of a call sheet. The first row that fits the facts makes the call."""

    low: Annotated[list[int], FACTS]  # inclusive
    high: Annotated[list[int], FACTS]
    first_call: int
    calls: int


class SheetCall:
    answer: int  # a play's number, or a TempoCode on the clock page
    share: float  # the running total of the row's weights; its last is 1


CLOCK_PAGE = 2  # pages 0 and 1 are OFFENSE and DEFENSE


class SheetPage:
    """A team's rows for one kind of call. Some row must fit every situation."""

    first_row: int
    rows: int


class RuleValues:
    quarter_seconds: int
    overtime: int  # Overtime
    overtime_seconds: int
    kicks: bool
    timeouts: int  # a half
    overtime_timeouts: int
    warning_seconds: int  # the clock stops here in each half; 0 is never
    downs: int
    first_down_yards: int
    kickoff_line: int  # these lines are yards from a team's own goal line
    safety_kick_line: int
    kickoff_touchback_line: int
    kickoff_out_line: int
    touchback_line: int
    extra_point_line: int
    two_point_line: int
    normal_seconds: int  # from whistle to snap while the clock runs
    hurry_seconds: int
    slow_seconds: int


class Book:
    tuning: Tuning
    rules: RuleValues
    play_count: int
    pages: Annotated[list[list[SheetPage]], 2, 3]  # by team and page
    plays: Annotated[list[PlayEntry], MAX_PLAYS]
    spots: Annotated[list[list[list[Spot]]], 2, MAX_FORMATIONS, SIDE]  # by team, formation, slot
    nickels: Annotated[list[list[list[Spot]]], 2, MAX_FORMATIONS, NICKELS]  # the fastest first
    steps: Annotated[list[Step], MAX_STEPS]
    branches: Annotated[list[Branch], MAX_BRANCHES]
    checks: Annotated[list[Check], MAX_CHECKS]
    sheet_rows: Annotated[list[SheetRow], MAX_SHEET_ROWS]
    sheet_calls: Annotated[list[SheetCall], MAX_SHEET_CALLS]
