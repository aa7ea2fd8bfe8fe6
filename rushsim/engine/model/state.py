"""One game as one fixed-size record. A snapshot is a copy and a batch is an array.

`GameStatus`, `Players` and `Ball` are what anyone can see. Each side sees its own half of `Intents`
and `Calls`. Nobody sees the rest. `sight` is the one place that applies this.
"""

from typing import Annotated

from rushsim.engine.model.records import Long, Seed, Short
from rushsim.engine.model.status import Calls, GameStatus, IntPair, Outcome
from rushsim.engine.model.units import PLAYERS, SIDE

Floats = Annotated[list[float], PLAYERS]
Ints = Annotated[list[int], PLAYERS]

MAX_EVENTS = 48


class Players:
    x: Floats
    y: Floats
    vx: Floats
    vy: Floats
    face_x: Floats  # unit vector
    face_y: Floats
    push_x: Floats  # velocity that other bodies will add in the next tick
    push_y: Floats
    seen_vx: Floats  # his velocity as others perceive it, a reaction time behind
    seen_vy: Floats
    seen_ax: Floats  # and how that is changing, which his lean gives away
    seen_ay: Floats
    stance_x: Floats  # where he lined up
    stance_y: Floats
    from_x: Floats  # where he stood `lead_in` ticks before the snap
    from_y: Floats
    top_speed: Floats
    power: Floats
    skill: Floats
    number: Ints  # team * ROSTER + his place in the roster
    rival: Ints  # the opponent he is locked with in a block, or NOBODY
    stumble_until: Ints  # tick
    move: Ints  # his last Move
    move_until: Ints  # tick
    marks: Annotated[list[int], 6]  # the receiver behind each Mark
    lead_in: int  # ticks of motion and shifts; 0 if nobody moved, and then `from_x` is unset
    eligible: int  # mask of those who may catch a pass
    stepped_out: int  # mask of those who were steered out of bounds, and so may not catch one
    blocking: int  # mask of the blockers in those locked pairs
    has_shed: int  # mask of those who have beaten a block, and are harder to stop again
    jammed: int  # mask of those who have already been held up as they left the line


class Ball:
    state: int  # BallState
    since: int  # the tick at which that state began
    x: float
    y: float
    z: float
    vx: float
    vy: float
    vz: float
    side: int  # who has it, had it last, or is to receive the kick
    holder: int  # or NOBODY
    passer: int  # who may throw it while it is not `running`
    target: int  # whom a ball in the air is meant for, or NOBODY
    lands_at: int  # tick
    land_x: float
    land_y: float
    cleared: int  # mask of the defenders who have had their chance at this flight
    kick: int  # the Kick that nobody has yet fielded, or NOBODY
    exchanges: int  # times that it has changed sides in this play
    gained_x: float  # where it last changed hands or came loose
    look: int  # Look
    look_since: int  # tick
    shown: int  # who appears to have it
    tackler: int  # or NOBODY
    falls_at: int  # the tick at which the holder's forward progress ends
    down_at: int  # the tick at which the referee will call him down; 0 while he runs free
    ending: int  # the Ending that will then be called
    progress: float  # the x of his forward progress
    sidestep_vx: float  # the velocity that a juking holder is trying for
    sidestep_vy: float
    running: bool  # it can no longer be passed
    is_surprise: bool  # it was thrown to a man who is running no route
    is_in_the_clear: bool  # no free opponent is ahead of the man who seems to have it
    brought_out: bool  # its side would give up a safety, not get a touchback, in its end zone


class Intents:
    """Each player's place in his plan and what he means to do."""

    play: Ints  # the play whose plan he follows
    step: Ints
    began: Ints  # the tick at which he began the step
    action: Ints  # Action
    man: Ints  # the step's teammate, mark or kick
    goal_x: Floats  # the step's point
    goal_y: Floats
    leg_x: Floats  # unit vector toward the point from where he began
    leg_y: Floats
    want_vx: Floats  # the velocity that he is trying for
    want_vy: Floats
    eyes_x: Floats  # unit vector to what he watches; 0 if he looks where he runs
    eyes_y: Floats
    blocks: Ints  # the opponent he is after; below 0 if none
    job_step: Ints  # the step from which the next five come
    job: Ints  # Job
    mark: Ints  # his own man, or NOBODY
    zone_x: Floats
    zone_y: Floats
    zone_radius: Floats
    duty: Ints  # Duty
    charge: Ints  # the receiver whom that duty is about, or NOBODY
    pursuit: Ints  # Pursuit
    openness: Floats  # as the passer judges it; filled only in a coach's view
    read: Ints  # the Look that a defender believes
    commit: Ints  # CommitCode
    choice: Ints  # the option that he takes next tick, or NOBODY
    open_options: Ints  # mask of the options that hold; filled only in a coach's view
    hold_until: Ints  # tick until which a coach keeps him from choosing
    steer_until: Ints  # tick
    steer_vx: Floats
    steer_vy: Floats
    switch_to: Ints  # the play that he is about to join
    switch_at: Ints  # tick; 0 if none is coming


class Rolls:
    dice: Seed
    delay: Floats  # seconds until his first step
    veer: Floats  # radians by which his first steps stray
    turn: Ints  # the players in the order in which they decide
    lag: Ints  # ticks that he needs to read the offense
    misjudged: Floats  # yards by which the passer overrates how open he is
    hold: Floats  # seconds that his block has left
    drive: Floats  # yards a second at which he moves his man
    helped_until: Ints  # tick until which a second blocker leans on his man


class Schedule:
    """Bookkeeping that spans both sides."""

    waiting: int  # mask of the listeners that must be heard before the game goes on
    due: int  # mask of the players who think next tick
    alert: int  # mask of those who think out of turn
    choosing: int  # mask of those at a choice point
    stepping: int  # mask of those on a step that can end
    switching: int  # mask of those with a switch to come
    reaching: int  # mask of those in a swat or a lunge, which will leave them off balance
    left_alone: int  # mask of the defenders whom the offense means not to block
    ordered: Annotated[list[int], 8]  # by kind of order, masks of those who have one at this stop


class Workspace:
    """Room for sums in progress, since kernels allocate nothing."""

    values: Floats
    costs: Annotated[list[list[float]], SIDE, SIDE]  # for `match_up`, by target and taker
    order: Annotated[list[float], SIDE]  # by target; the lowest picks first
    taker: Annotated[list[int], SIDE]
    stays_with: Ints  # the route that a defender keeps even if a teammate takes it, or NOBODY
    near: Annotated[list[int], SIDE]  # by turn: mask of those who are about to run into him
    settled: int  # mask of the blockers whose blocks are under way
    biting: int  # mask of the defenders who have bitten on a pump fake
    biting_until: int  # tick; 0 if there has been none
    topped: int  # mask of the receivers over whom a safety is helping
    openness: Annotated[list[float], SIDE]
    judged: int  # mask of the receivers whose `openness` is current
    claim: Ints  # the blocker who last picked this player
    claim_cost: Floats
    claim_until: Ints  # tick


class Event:
    tick: Short
    happening: Short  # Happening
    player: Short  # 0-15, or NOBODY
    other: Short
    detail: int


class Game:
    players: Players
    intents: Intents
    rolls: Rolls
    schedule: Schedule
    work: Workspace
    situation: GameStatus
    ball: Ball
    calls: Calls
    outcome: Outcome
    game_id: Long
    seed: Seed
    event_count: int
    events: Annotated[list[Event], MAX_EVENTS]


class Start:
    """How a game begins."""

    game_id: Long
    seed: Seed
    called: IntPair  # the first down's plays by side, or NOBODY
    situation: GameStatus  # `offense` NOBODY means a coin toss and a kickoff
