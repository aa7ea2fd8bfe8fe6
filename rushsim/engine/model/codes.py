"""The engine's vocabulary. Tables and views show these as lower-case names."""

from enum import IntEnum


class Action(IntEnum):
    """What a step of a plan asks of a player."""

    FREE = 0  # the plan has run out: he plays the ball by his own sense
    WAIT = 1
    GO = 2
    ROUTE = 3  # one leg of a pass route
    BLOCK = 4
    PROTECT = 5
    HAND_OFF = 6
    FAKE = 7
    PITCH = 8
    TAKE = 9  # meet a hand-off, pitch or fake
    CARRY = 10
    SCRAMBLE = 11
    CHOOSE = 12
    THROW = 13
    THROW_AWAY = 14
    SPIKE = 15
    KNEEL = 16
    KICK = 17
    RUSH = 18
    COVER = 19
    ZONE = 20
    SPY = 21
    FIT = 22
    PURSUE = 23
    FIELD = 24  # wait for a kick


class Mark(IntEnum):
    """Whom a man defender covers: receivers counted from each sideline at the snap."""

    L1 = 0
    L2 = 1
    R2 = 2
    R1 = 3
    L3 = 4
    R3 = 5
    NEAREST = 6


class Defender(IntEnum):
    """What the offense calls a defender, by where he lined up."""

    LEFT_END = 0
    NOSE = 1
    RIGHT_END = 2
    LEFT_BACKER = 3
    MIKE = 4
    RIGHT_BACKER = 5
    LEFT_CORNER = 6
    RIGHT_CORNER = 7
    LEFT_SAFETY = 8
    RIGHT_SAFETY = 9


class Leverage(IntEnum):
    """Where a defender plays against a receiver, and what the receiver can tell of his eyes."""

    OVER = 0
    UNDER = 1
    INSIDE = 2
    OUTSIDE = 3
    MAN = 4
    ZONE = 5


class PreSnap(IntEnum):
    """How a player uses the time before the snap."""

    NONE = 0
    SHIFT = 1  # he moves and sets
    MOTION = 2  # he is still running at the snap
    LINE_UP = 3  # a defender changes only his depth


class KickKind(IntEnum):
    PUNT = 0
    FIELD_GOAL = 1
    KICKOFF = 2
    ONSIDE = 3


class Condition(IntEnum):
    """What a check asks. `man`, `value` and the box are the fields of `book.Check`."""

    ALWAYS = 0
    TIME = 1  # `value` seconds since the snap
    AFTER = 2  # `value` seconds in this step
    ARRIVED = 3  # within `value` yards of this step's point
    PRESSURE = 4  # an unblocked opponent within `value` yards
    OPEN = 5  # receiver `man`, or ANYONE, is open by `value` yards more than usual
    HAS_BALL = 6  # teammate `man` has the ball
    TEAMMATE_IN = 7  # teammate `man` is in the box
    OPPONENTS_IN = 8  # at least `value` opponents are in the box
    READ_RUN = 9
    READ_PASS = 10
    REACHED = 11  # teammate `man` is at step `step` or past it
    HURRIED = 12  # a free rusher is within `value` seconds of the passer
    ROOM = 13  # he could run for `value` yards past the line
    LAST_CHANCE = 14
    BLITZ = 15  # a rusher is coming for whom the offense has no blocker
    COVERED = 16  # the nearest defender plays him with the Leverage in `man`


class Unit(IntEnum):
    """Which players take the field. The other side sees this before it calls."""

    SCRIMMAGE = 0
    PUNT = 1
    FIELD_GOAL = 2
    KICKOFF = 3


class Stage(IntEnum):
    """Which kind of down comes next."""

    SCRIMMAGE = 0
    KICKOFF = 1
    TRY = 2


class Phase(IntEnum):
    """Where a game stands in the cycle of a down. A coach can be woken in each."""

    OFFENSE_CALL = 0
    DEFENSE_CALL = 1
    LIVE = 2  # tick 0 is the line-up
    WHISTLE = 3  # the outcome is known and the situation is still the play's own
    HUDDLE = 4  # the chains have moved and the clock is running
    OVER = 5


class TempoCode(IntEnum):
    """What a team does about a running clock."""

    UNSAID = 0
    NORMAL = 1
    HURRY = 2
    SLOW = 3
    TIME_OUT = 4
    LAST_SECOND = 5  # as slow as still leaves time for the snap


class Urgency(IntEnum):
    """What a team must do about the time if it is to get the scores that it needs."""

    NONE = 0
    HURRY = 1
    STOP_CLOCK = 2
    TOO_LATE = 3


class Overtime(IntEnum):
    NONE = 0
    SUDDEN_DEATH = 1
    BOTH_POSSESS = 2


class Fact(IntEnum):
    """What a row of a call sheet can depend on, from the calling team's side."""

    STAGE = 0
    UNIT = 1  # the offense's, for defensive calls
    HAS_BALL = 2
    DOWN = 3
    TO_GO = 4
    TO_GOAL = 5  # the offense's yards to the goal line
    LEAD = 6
    QUARTER = 7
    SECONDS = 8  # left in the quarter
    TIMEOUTS = 9
    CLOCK_RUNNING = 10
    OPPONENT_TIMEOUTS = 11
    URGENCY = 12
    OPPONENT_URGENCY = 13
    DOWNS_LEFT = 14  # this and the rest are the offense's
    PLAYS_LEFT = 15
    KICK_CHANCE = 16  # percent
    CAN_KNEEL_OUT = 17
    MUST_KEEP_BALL = 18
    NEEDS_TOUCHDOWN = 19
    SUDDEN_DEATH = 20


class BallState(IntEnum):
    SNAPPED = 0
    HELD = 1
    PITCHED = 2
    PASSED = 3
    KICKED = 4
    LOOSE = 5
    FALLING = 6  # a pass that nobody can catch any more


class Look(IntEnum):
    """What the offense appears to be doing, and so what a defender can believe."""

    NOTHING = 0
    PASS = 1
    RUN_BLOCKS = 2
    RUN = 3
    BALL_OUT = 4  # thrown, kicked or fumbled
    ESCAPE = 5  # the passer has left the pocket, and may run or throw


class Job(IntEnum):
    """What the call asks of a defender against a pass."""

    NONE = 0
    RUSH = 1
    MAN = 2
    UNDERNEATH = 3
    DEEP = 4
    SPY = 5


class Duty(IntEnum):
    """What his side has settled that he does now, while the ball may yet be thrown."""

    NONE = 0
    COVER = 1  # a receiver is his, and he must stay on top of him
    KEY = 2  # he waits for a back or a blocker who has not gone out
    HELP_OVER = 3  # he is the second man on a receiver
    HELP_UNDER = 4
    FORCE = 5  # he goes for the passer
    HOT = 6  # the passer has seen a free rusher, and his receivers cut their stems short


class Pursuit(IntEnum):
    """A defender's part in running a carrier down."""

    INSIDE_OUT = 0
    CONTAIN = 1  # he keeps his outside arm free, and turns the runner in
    LAST_MAN = 2  # he takes the safe angle


class CommitCode(IntEnum):
    """A coach's word on when a defender leaves his assignment."""

    UNSAID = 0
    READ = 1  # by his own eyes
    ATTACK = 2  # go for the ball now
    STAY = 3  # not until the ball is thrown or crosses the line


class Move(IntEnum):
    NONE = 0
    JUKE = 1
    DIVE = 2
    STIFF_ARM = 3
    SWAT = 4
    TACKLE = 5


class Pose(IntEnum):
    """How to draw a player."""

    RUNNING = 0
    BLOCKING = 1
    CARRYING = 2
    THROWING = 3
    JUKING = 4
    DIVING = 5
    STUMBLING = 6
    TACKLING = 7
    TACKLED = 8
    STIFF_ARMING = 9
    SWATTING = 10
    LUNGING = 11


class PlayType(IntEnum):
    RUN = 0
    PASS = 1
    PUNT = 2
    FIELD_GOAL = 3
    KICKOFF = 4
    EXTRA_POINT = 5
    QB_KNEEL = 6
    QB_SPIKE = 7


class Ending(IntEnum):
    """Why the whistle blew."""

    NONE = 0
    TACKLE = 1
    OUT_OF_BOUNDS = 2
    INCOMPLETE = 3
    TOUCHDOWN = 4
    SAFETY = 5
    TOUCHBACK = 6
    FAIR_CATCH = 7
    DOWNED = 8
    KICK_GOOD = 9
    KICK_MISSED = 10
    TICK_LIMIT = 11


class Happening(IntEnum):
    """Events, named as in NFL tracking data where it has a name."""

    BALL_SNAP = 0
    HANDOFF = 1
    PLAY_ACTION = 2
    LATERAL = 3
    RUN = 4  # the passer tucks the ball
    PASS_FORWARD = 5
    PASS_TIPPED = 6
    PASS_DROPPED = 7
    PASS_OUTCOME_CAUGHT = 8
    PASS_OUTCOME_INCOMPLETE = 9
    PASS_OUTCOME_INTERCEPTION = 10
    TACKLE_BROKEN = 11
    TACKLE = 12
    QB_SACK = 13
    FUMBLE = 14
    FUMBLE_OFFENSE_RECOVERED = 15
    FUMBLE_DEFENSE_RECOVERED = 16
    OUT_OF_BOUNDS = 17
    TOUCHDOWN = 18
    SAFETY = 19
    TOUCHBACK = 20
    FAIR_CATCH = 21
    DOWNED = 22
    FIELD_GOAL = 23
    FIELD_GOAL_MISSED = 24
    TICK_LIMIT = 25
    PUNT = 26
    FIELD_GOAL_ATTEMPT = 27
    KICKOFF = 28
    ONSIDE_KICK = 29
    KICK_RECEIVED = 30
    KICK_BLOCKED = 31
    PUMP_FAKE = 32
    BRANCH = 33  # `detail` is the number of the branch in the book
    SWITCH = 34  # `detail` is the number of the new play, `other` a mask of the slots that switch
