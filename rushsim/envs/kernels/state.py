"""The records that the environments keep beside the games."""

from enum import IntEnum
from typing import Annotated

from rushsim.engine.model.book import MAX_PLAYS
from rushsim.engine.model.codes import BallState, Look, Stage, Unit
from rushsim.engine.model.records import Seed
from rushsim.engine.model.state import Floats, Start
from rushsim.engine.model.status import FloatPair, IntPair
from rushsim.engine.model.units import SIDE
from rushsim.engine.orders import OrderRecord

BySlot = Annotated[list[float], SIDE]


class AgentJob(IntEnum):
    """What the agent is in charge of."""

    CARRIER = 0
    TEAM = 1
    PLAYERS = 2  # a team again, with one agent for each player
    CALLS = 3


class Term(IntEnum):
    """What a reward can be made of."""

    YARDS = 0
    PROGRESS = 1
    FIRST_DOWN = 2
    TOUCHDOWN = 3
    TURNOVER = 4
    POINTS = 5
    WIN = 6


class AgentObservation:
    """Nothing but float32, so that it is also a flat vector. docs/environments.md has the units."""

    on_offense: float
    live: float
    tick: float
    down: float
    to_go: float
    to_goal: float
    across: float
    quarter: float
    clock: float
    clock_running: float
    lead: float
    timeouts: FloatPair
    stage: Annotated[list[float], len(Stage)]
    unit: Annotated[list[float], len(Unit)]
    focus: BySlot
    focus_position: FloatPair
    focus_velocity: FloatPair
    can_throw: float
    ball_position: Annotated[list[float], 3]
    ball_velocity: Annotated[list[float], 3]
    ball_landing: FloatPair
    ball_seconds: float
    ball_state: Annotated[list[float], len(BallState)]
    look: Annotated[list[float], len(Look)]
    x: Floats
    y: Floats
    vx: Floats
    vy: Floats
    top_speed: Floats
    has_ball: Floats
    engaged: Floats
    goal_x: BySlot
    goal_y: BySlot
    eligible: BySlot
    looking: BySlot
    separation: BySlot


class EnvTask:
    """An environment's options, and its scratch space. Each thread has a copy."""

    seen: AgentObservation  # first, so that the task's leading floats are the observation
    apart: Floats
    orders: OrderRecord
    start: Start
    job: int  # AgentJob
    teams: int  # 2 if agents play both sides
    players: int  # for whom a team's agents act: 1, or all
    continuous: bool
    ticks: int  # for which an action lasts
    options: int  # how many discrete actions there are
    plays: Annotated[list[list[int]], 2, MAX_PLAYS]  # by team, each call's number or NOBODY
    pool_sizes: IntPair  # by side
    pools: Annotated[list[list[int]], 2, MAX_PLAYS]  # the plays from which an episode draws
    weights: Annotated[list[float], len(Term)]


class Episode:
    key: Seed  # of the stream of episodes in this slot
    number: int  # how many have begun since it was seeded
    play_id: int  # of the play at the last step
    side: int  # the agent's in that play
    progress: float  # yards already paid for in that play
    totals: Annotated[list[float], len(Term)]
