"""One game's view as a record, filled in by kernels from what the engine's `sight` has shown.

Its fields are the attributes of `Views`, and a test holds them equal. They come in groups, and a
coach pays only for the groups that his code names.
"""

import math
from typing import Annotated, get_type_hints

import numpy as np

from rushsim.coach.kernels import find_legal_calls, find_looking, has_passer
from rushsim.coach.measures import FIELD_LENGTH
from rushsim.engine.basics.geometry import FAR
from rushsim.engine.basics.sides import first_of
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import END, MAX_OPTIONS, MAX_PLAYS, Book
from rushsim.engine.model.codes import Action, Phase
from rushsim.engine.model.records import Records
from rushsim.engine.model.state import Floats, Game, Ints
from rushsim.engine.model.units import DEFENSE, MAX_TICKS, NOBODY, OFFENSE, PLAYERS, SIDE, f32
from rushsim.engine.orders import BySlot

Flag = Annotated[bool, np.uint8]  # numba's records cannot hold an array of bools
Point = Annotated[list[float], 2]
Point3 = Annotated[list[float], 3]
Points = Annotated[list[list[float]], PLAYERS, 2]
Flags = Annotated[list[Flag], SIDE]


class _Basics:
    team: int
    side: int
    phase: int
    stage: int
    unit: int
    tick: int
    lead_in: int
    play_id: int
    drive: int
    quarter: int
    clock: int
    down: int
    to_go: int
    yardline: int
    to_goal: int
    across: float
    score: int
    opponent_score: int
    lead: int
    timeouts: int
    opponent_timeouts: int
    formation: int
    opponent_formation: int
    called: int
    ball_state: int
    ball_target: int
    holder: int
    look: int
    look_since: int
    on_offense: bool
    lined_up: bool
    clock_running: bool
    going_down: bool
    can_throw: bool
    origin: Point
    ball: Point3
    ball_velocity: Point3
    ball_landing: Point
    positions: Points
    velocities: Points


class _Bodies:
    field_positions: Points
    stances: Points
    motion_start: Points
    facings: Points
    top_speed: Floats
    power: Floats
    skill: Floats
    rivals: Ints
    blocking: Annotated[list[Flag], PLAYERS]
    eligible: Flags


class _Plans:
    plays: BySlot
    actions: BySlot
    reads: BySlot
    steps: BySlot
    options: BySlot
    choices: BySlot
    goals: Annotated[list[list[float]], SIDE, 2]
    looking: Flags


class _Targets:
    option_targets: Annotated[list[list[int]], SIDE, MAX_OPTIONS]


class _Judgments:
    """Only `observe` works these out."""

    openness: Annotated[list[float], SIDE]
    open_options: Annotated[list[list[Flag]], SIDE, MAX_OPTIONS]


class ResultRecord:
    play_type: int
    ending: int
    yards: int
    air_yards: int
    points: int
    ticks: int
    first_down: bool
    touchdown: bool
    turnover: bool
    pass_attempt: bool
    complete_pass: bool
    interception: bool
    fumble_lost: bool
    sack: bool


class _Result:
    result: ResultRecord


class _Calls:
    legal_calls: Annotated[list[Flag], MAX_PLAYS]


class _Trail:
    trail: Annotated[list[list[list[float]]], MAX_TICKS + 1, PLAYERS, 2]


class ViewRecord(_Trail, _Calls, _Result, _Judgments, _Targets, _Plans, _Bodies, _Basics):
    pass


class PlayTables:
    """What a view needs of the book that the engine's record lacks."""

    count: int
    owned: Annotated[list[Flag], MAX_PLAYS]  # whether it is in his team's playbook
    steps_before: Annotated[list[int], MAX_PLAYS]


_GROUPS = _Bodies, _Plans, _Targets, _Judgments, _Result, _Calls, _Trail
BODIES, PLANS, TARGETS, JUDGMENTS, RESULT, CALLS, TRAIL = (1 << k for k in range(len(_GROUPS)))
ALL_GROUPS = (1 << len(_GROUPS)) - 1


def groups_with(names: set[str]) -> int:
    """A mask of the groups that have any of those attributes."""
    return sum(1 << k for k, group in enumerate(_GROUPS) if names & set(get_type_hints(group)))


@inlined
def _pair(points: list[list[float]], x: Floats, y: Floats, less_x: float, less_y: float) -> None:
    for i in range(PLAYERS):
        points[i][0], points[i][1] = x[i] - less_x, y[i] - less_y


@inlined
def _fill_situation(game: Game, team: int, view: ViewRecord) -> None:
    situation = game.situation
    side = situation.offense ^ team
    view.team, view.side, view.on_offense = team, side, side == OFFENSE
    view.phase, view.stage, view.unit = situation.phase, situation.stage, situation.unit
    view.lined_up = Phase.LIVE <= situation.phase <= Phase.WHISTLE
    view.tick, view.play_id, view.drive = situation.tick, situation.play_id, situation.drive
    view.quarter, view.clock = situation.quarter, situation.clock
    view.clock_running = situation.clock_running
    view.down, view.to_go, view.across = situation.down, situation.to_go, situation.across
    view.yardline, view.to_goal = situation.yardline, FIELD_LENGTH - situation.yardline
    view.origin[0], view.origin[1] = situation.yardline, situation.across
    view.score, view.opponent_score = situation.score[team], situation.score[1 - team]
    view.lead = view.score - view.opponent_score
    view.timeouts, view.opponent_timeouts = situation.timeouts[team], situation.timeouts[1 - team]
    view.formation = situation.formation[side]
    view.opponent_formation = situation.formation[1 - side]
    view.called = game.calls.called[side] if view.lined_up else NOBODY


@inlined
def _fill_ball(game: Game, view: ViewRecord, x: float, y: float) -> None:
    ball = game.ball
    view.ball[0], view.ball[1], view.ball[2] = ball.x - x, ball.y - y, ball.z
    view.ball_velocity[0], view.ball_velocity[1], view.ball_velocity[2] = ball.vx, ball.vy, ball.vz
    view.ball_landing[0], view.ball_landing[1] = ball.land_x - x, ball.land_y - y
    view.ball_state, view.look, view.look_since = ball.state, ball.look, ball.look_since
    view.holder = ball.holder if view.lined_up else NOBODY
    view.ball_target = ball.target if view.lined_up else NOBODY
    view.going_down, view.can_throw = ball.down_at > 0, has_passer(game, view.team)


@kernel
def _fill_bodies(game: Game, view: ViewRecord, x: float, y: float) -> None:
    players = game.players
    _pair(view.field_positions, players.x, players.y, 0.0, 0.0)
    _pair(view.stances, players.stance_x, players.stance_y, x, y)
    _pair(view.facings, players.face_x, players.face_y, 0.0, 0.0)
    if players.lead_in:
        _pair(view.motion_start, players.from_x, players.from_y, x, y)
    else:
        _pair(view.motion_start, players.stance_x, players.stance_y, x, y)
    for i in range(PLAYERS):
        view.top_speed[i], view.power[i] = players.top_speed[i], players.power[i]
        view.skill[i], view.blocking[i] = players.skill[i], players.blocking >> i & 1 == 1
        view.rivals[i] = players.rival[i] if view.lined_up else NOBODY
    for slot in range(SIDE):
        view.eligible[slot] = players.eligible >> slot & 1 == 1


@kernel
def _fill_plans(
    game: Game, book: Book, tables: PlayTables, view: ViewRecord, x: float, y: float
) -> None:
    intents = game.intents
    for slot in range(SIDE):
        i = first_of(view.side) + slot
        step, play = intents.step[i], intents.play[i]
        coming = intents.switch_to[i] if intents.switch_at[i] > 0 else play
        view.plays[slot] = coming if view.lined_up else NOBODY
        view.actions[slot], view.reads[slot] = intents.action[i], intents.read[i]
        view.steps[slot] = END if step == END else step - tables.steps_before[play]
        view.options[slot] = book.steps[step].options if view.phase == Phase.LIVE else 0
        view.choices[slot] = intents.choice[i] if view.options[slot] else NOBODY
        view.goals[slot][0], view.goals[slot][1] = intents.goal_x[i] - x, intents.goal_y[i] - y
    find_looking(game, view.team, view.looking, book)


@kernel
def _fill_targets(game: Game, book: Book, view: ViewRecord) -> None:
    for slot in range(SIDE):
        step = book.steps[game.intents.step[first_of(view.side) + slot]]
        for k in range(MAX_OPTIONS):
            view.option_targets[slot][k] = NOBODY
        for k in range(step.options if view.phase == Phase.LIVE else 0):
            then = book.steps[book.branches[step.first_option + k].goto]
            if then.action == Action.THROW:
                view.option_targets[slot][k] = max(then.man, NOBODY)


@kernel
def _fill_judgments(game: Game, view: ViewRecord) -> None:
    for slot in range(SIDE):
        yards = game.intents.openness[slot]
        view.openness[slot] = yards if view.can_throw and yards > -FAR else -math.inf
        holding = game.intents.open_options[first_of(view.side) + slot]
        for k in range(MAX_OPTIONS):
            view.open_options[slot][k] = holding >> k & 1 == 1


@kernel
def _fill_result(game: Game, result: ResultRecord) -> None:
    outcome = game.outcome
    result.play_type, result.ending, result.ticks = outcome.play_type, outcome.ending, outcome.ticks
    result.yards, result.air_yards = outcome.yards_gained, outcome.air_yards
    result.points = outcome.points[OFFENSE] - outcome.points[DEFENSE]
    result.first_down, result.sack = outcome.first_down, outcome.sack
    result.touchdown = outcome.touchdown and outcome.ball_side == OFFENSE
    result.pass_attempt, result.complete_pass = outcome.pass_attempt, outcome.complete_pass
    result.interception, result.fumble_lost = outcome.interception, outcome.fumble_lost
    result.turnover = outcome.interception or outcome.fumble_lost


@kernel
def fill_view(
    game: Game,
    team: int,
    book: Book,
    tables: PlayTables,
    groups: int,
    view: ViewRecord,
) -> None:
    """`game` is what he may see of it."""
    players = game.players
    _fill_situation(game, team, view)
    x, y = (f32(view.yardline), view.across) if view.lined_up else (0.0, 0.0)
    _fill_ball(game, view, x, y)
    view.lead_in = players.lead_in
    _pair(view.positions, players.x, players.y, x, y)
    _pair(view.velocities, players.vx, players.vy, 0.0, 0.0)
    if groups & BODIES:
        _fill_bodies(game, view, x, y)
    if groups & PLANS:
        _fill_plans(game, book, tables, view, x, y)
    if groups & TARGETS:
        _fill_targets(game, book, view)
    if groups & JUDGMENTS:
        _fill_judgments(game, view)
    if groups & RESULT:
        _fill_result(game, view.result)
    if groups & CALLS:
        find_legal_calls(game, team, view.legal_calls[: tables.count], book)
        for number in range(tables.count):
            view.legal_calls[number] &= tables.owned[number]


@kernel
def fill_trail(frames: Records, view: ViewRecord) -> None:
    for tick in range(view.tick + 1):
        _pair(view.trail[tick], frames[tick].x, frames[tick].y, view.origin[0], view.origin[1])
