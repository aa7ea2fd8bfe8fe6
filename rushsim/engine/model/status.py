"""The parts of a game that are logged with each play: where it stands, the calls, the outcome."""

from typing import Annotated

IntPair = Annotated[list[int], 2]
FloatPair = Annotated[list[float], 2]

MAX_FUMBLES = 2  # in a play: whoever recovers the last one falls on it


class GameStatus:
    phase: int  # Phase
    stage: int  # Stage
    unit: int  # Unit, once the offense has called
    offense: int  # HOME or AWAY; the kicking team at a kickoff
    tick: int  # since the snap
    quarter: int  # 5 is overtime
    clock: int  # seconds left in the quarter
    down: int
    to_go: int
    yardline: int  # from the offense's own goal line
    across: float  # the ball's y at the snap
    score: IntPair  # by team
    timeouts: IntPair  # by team
    formation: IntPair  # by side; NOBODY until they line up
    drive: int
    play_id: int  # from 1
    opening_kicker: int  # the team that kicked off the game
    overtime_receiver: int
    overtime_possessions: int  # that have ended
    clock_running: bool
    one_play: bool  # the game ends at the first whistle


class Calls:
    """What each side's coach has said about this down."""

    called: IntPair  # a play's number, or NOBODY
    switched_to: IntPair  # the first switch, or NOBODY
    switch_tick: IntPair
    switched_players: IntPair  # mask of slots, over all switches
    recognized: IntPair  # the opposing play that the coach named, or NOBODY
    tempo: IntPair  # TempoCode
    timed_out: IntPair  # 1 if the side took a time-out before this down
    kick_power: FloatPair  # share of the kicker's leg; 0 leaves the kick to him
    kick_aim: FloatPair  # radians to the right of his own aim
    lead_x: FloatPair  # yards from the passer's own aim
    lead_y: FloatPair
    loft: FloatPair  # from 0 for his usual ball to 1 for a lob


class Fumble:
    """Players are roster numbers, or NOBODY."""

    player: int
    forced_by: int
    recovered_by: int
    recovery_yards: int
    lost: bool


class Outcome:
    """What the play came to. Players are roster numbers, or NOBODY."""

    play_type: int  # PlayType
    ending: int  # Ending
    ticks: int
    ball_side: int  # the side that has the ball, or scored or gave up the safety
    spot: int  # the yardline of the dead ball, from the offense's goal line
    spot_across: float
    yards_gained: int  # up to the first fumble
    air_yards: int
    yards_after_catch: int
    kick_distance: int
    return_yards: int  # of the kick or the first takeaway, up to the next fumble
    points: IntPair  # by side
    passer: int
    receiver: int
    rusher: int
    tackler: int
    interceptor: int
    sacker: int
    fumbler: int  # the last
    kicker: int
    returner: int
    scorer: int  # of a touchdown, a two-point try or a safety
    fumble_count: int
    fumbles: Annotated[list[Fumble], MAX_FUMBLES]  # zeros past `fumble_count`
    pass_attempt: bool
    complete_pass: bool
    incomplete_pass: bool
    interception: bool
    sack: bool
    qb_scramble: bool
    fumble: bool
    fumble_lost: bool
    muffed: bool  # the last fumble was of a kick or a lateral that he never held
    blocked: bool  # a punt or a place kick was
    touchdown: bool
    safety: bool
    first_down: bool
    turnover_on_downs: bool
