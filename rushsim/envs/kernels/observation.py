"""From a coach's view to flat observations. No game is read here but through `sight`."""

import math

import numpy as np

from rushsim.engine.basics.geometry import FAR, scrimmage
from rushsim.engine.basics.possession import can_pass
from rushsim.engine.basics.sides import first_of
from rushsim.engine.basics.steps import current_step
from rushsim.engine.behaviours.openness import is_looking
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import BallState, Phase
from rushsim.engine.model.records import Records, dtype_of, new
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import GOAL_LINE, NOBODY, OFFENSE, PASSER, PLAYERS, SIDE, TICK, f32
from rushsim.engine.sight import spans_of
from rushsim.envs.kernels.actions import first_row, mark_allowed
from rushsim.envs.kernels.state import AgentJob, AgentObservation, EnvTask

SIZE = dtype_of(AgentObservation).itemsize // 4
LIMIT = f32(12)  # the length of the field, scaled
SCALE = f32(0.1)  # of yards, and of yards a second
_BLANK = new(AgentObservation)

# All that observations, masks and rewards read of a view. The rest is not worth copying.
NEEDED = spans_of(
    *("situation", "ball", "calls", "outcome"),
    *(f"players.{name}" for name in ("x", "y", "vx", "vy", "top_speed", "eligible", "blocking")),
    *(f"players.{name}" for name in ("rival", "stumble_until", "move_until")),
    *(f"intents.{name}" for name in ("step", "action", "goal_x", "goal_y")),
    *(f"intents.{name}" for name in ("play", "switch_to", "switch_at")),
)


@inlined
def _see_situation(view: Game, book: Book, team: int, seen: AgentObservation) -> None:
    situation = view.situation
    seen.on_offense, seen.live = situation.offense == team, situation.phase == Phase.LIVE
    seen.tick, seen.down = f32(situation.tick) * 0.02, f32(situation.down) * 0.25
    seen.to_go, seen.across = f32(situation.to_go) * SCALE, situation.across * SCALE
    seen.to_goal = (GOAL_LINE - f32(situation.yardline)) * 0.01
    seen.quarter, seen.clock_running = f32(situation.quarter) * 0.25, situation.clock_running
    seen.clock = f32(situation.clock) / f32(book.rules.quarter_seconds)
    seen.lead = f32(situation.score[team] - situation.score[1 - team]) * 0.1
    for k in range(2):
        seen.timeouts[k] = f32(situation.timeouts[team ^ k]) * (1 / 3)
    seen.stage[situation.stage] = 1.0
    seen.unit[situation.unit] = situation.phase != Phase.OFFENSE_CALL


@inlined
def _see_ball(view: Game, x: float, y: float, seen: AgentObservation) -> None:
    ball, position, velocity = view.ball, seen.ball_position, seen.ball_velocity
    position[0], position[1] = (ball.x - x) * SCALE, (ball.y - y) * SCALE
    position[2] = ball.z * SCALE
    seen.ball_state[ball.state] = seen.look[ball.look] = 1.0
    if ball.state == BallState.HELD:
        velocity[0] = view.players.vx[ball.holder] * SCALE
        velocity[1] = view.players.vy[ball.holder] * SCALE
        return
    velocity[0], velocity[1], velocity[2] = ball.vx * SCALE, ball.vy * SCALE, ball.vz * SCALE
    if ball.state != BallState.LOOSE:
        seen.ball_landing[0] = (ball.land_x - x) * SCALE
        seen.ball_landing[1] = (ball.land_y - y) * SCALE
        seen.ball_seconds = f32(max(ball.lands_at - view.situation.tick, 0)) * TICK


@inlined
def _see_player(view: Game, i: int, x: float, y: float, seen: AgentObservation, place: int) -> None:
    players = view.players
    seen.x[place], seen.y[place] = (players.x[i] - x) * SCALE, (players.y[i] - y) * SCALE
    seen.vx[place], seen.vy[place] = players.vx[i] * SCALE, players.vy[i] * SCALE
    seen.top_speed[place] = players.top_speed[i] * SCALE
    seen.has_ball[place], seen.engaged[place] = i == view.ball.holder, players.rival[i] >= 0


@inlined
def _see_nearest_first(view: Game, first: int, x: float, y: float, task: EnvTask) -> None:
    apart = task.apart
    for j in range(SIDE):
        dx, dy = view.players.x[first + j] - x, view.players.y[first + j] - y
        apart[j] = dx * dx + dy * dy
    for j in range(SIDE):
        place = 0
        for other in range(SIDE):
            place += (apart[other] < apart[j]) | ((apart[other] == apart[j]) & (other < j))
        _see_player(view, first + j, x, y, task.seen, SIDE + place)


@inlined
def _see_plans(
    view: Game, book: Book, first: int, x: float, y: float, seen: AgentObservation
) -> None:
    for slot in range(SIDE):
        i = first + slot
        scale = SCALE * f32(current_step(view, book, i).aimed)  # a branch would be a guess
        seen.goal_x[slot] = (view.intents.goal_x[i] - x) * scale + 0.0  # never -0.0
        seen.goal_y[slot] = (view.intents.goal_y[i] - y) * scale + 0.0
        is_eligible = view.players.eligible >> i & 1
        seen.eligible[slot] = is_eligible
        seen.looking[slot] = is_eligible & is_looking(view, book, i)


@inlined
def _see_separation(view: Game, own: int, theirs: int, task: EnvTask) -> None:
    players = view.players
    for i in range(PLAYERS):  # all 16 take one pass of vector code, and 8 would take eight
        least = FAR
        for j in range(SIDE):
            dx, dy = players.x[theirs + j] - players.x[i], players.y[theirs + j] - players.y[i]
            squared = dx * dx + dy * dy
            least = squared if squared < least else least
        task.apart[i] = math.sqrt(least) * SCALE
    for slot in range(SIDE):
        task.seen.separation[slot] = task.apart[own + slot]


@inlined
def _see_field(view: Game, book: Book, side: int, focus: int, task: EnvTask) -> None:
    """Points count from the slot in focus or, with NOBODY, from the ball at the snap."""
    players, own, theirs = view.players, first_of(side & 1), first_of(~side & 1)
    x, y, seen = scrimmage(view), view.situation.across, task.seen
    if focus == NOBODY:
        for j in range(SIDE):
            _see_player(view, theirs + j, x, y, seen, SIDE + j)
    else:
        i = own + focus
        seen.focus[focus] = 1.0
        position, velocity = seen.focus_position, seen.focus_velocity
        position[0], position[1] = (players.x[i] - x) * SCALE, players.y[i] * SCALE
        velocity[0], velocity[1] = players.vx[i] * SCALE, players.vy[i] * SCALE
        x, y = players.x[i], players.y[i]
        _see_nearest_first(view, theirs, x, y, task)
    for slot in range(SIDE):
        _see_player(view, own + slot, x, y, seen, slot)
    _see_ball(view, x, y, seen)
    _see_plans(view, book, own, x, y, seen)
    _see_separation(view, own, theirs, task)
    seen.can_throw = side == OFFENSE and view.situation.phase == Phase.LIVE and can_pass(view)


@inlined
def play_of(game: Game, i: int) -> int:
    """The play that he follows, or has been switched to."""
    return game.intents.switch_to[i] if game.intents.switch_at[i] else game.intents.play[i]


@inlined
def _focus(view: Game, task: EnvTask, row: int) -> int:
    if task.job == AgentJob.CARRIER:
        ball = view.ball
        i = PASSER if ball.state == BallState.SNAPPED else ball.holder
        i = ball.target if i == NOBODY else i
        return i if i < SIDE else NOBODY
    return row if task.job == AgentJob.PLAYERS else NOBODY


@kernel
def describe(
    view: Game, book: Book, tasks: Records, team: int, observations: Records, masks: Records
) -> None:
    """Fill in the team's rows of `observations[agent, field]`, and of the masks."""
    task, floats = tasks[0], tasks.view(np.float32)
    side, phase = view.situation.offense ^ team, view.situation.phase
    is_lined_up = Phase.LIVE <= phase <= Phase.WHISTLE
    agents = SIDE if task.job == AgentJob.PLAYERS else 1
    first = first_row(task, team, agents)
    for row in range(agents):
        task.seen = _BLANK[0]
        _see_situation(view, book, team, task.seen)
        if is_lined_up:
            _see_field(view, book, side, _focus(view, task, row), task)
        observation = observations[first + row]
        for k in range(SIZE):
            observation[k] = math.copysign(min(abs(floats[k]), LIMIT), floats[k])
    if task.job == AgentJob.CALLS:
        play = play_of(view, first_of(side))
        for k in range(task.options - 1):
            observations[first, SIZE + k] = is_lined_up and task.plays[team][k] == play
    mark_allowed(view, book, task, team, masks)
