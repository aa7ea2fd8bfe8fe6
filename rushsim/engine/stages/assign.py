"""Stage: the side whose turn it is settles who has whom."""

from rushsim.engine.assignments.coverage import assign_coverage
from rushsim.engine.assignments.jobs import update_jobs
from rushsim.engine.assignments.protection import assign_protection
from rushsim.engine.assignments.pursuit import assign_pursuit
from rushsim.engine.assignments.run_blocks import assign_front
from rushsim.engine.basics.sides import opponents, player, side_of
from rushsim.engine.jit import inlined
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import BallState, Look, Unit
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import DEFENSE_MASK, EVERYONE, OFFENSE_MASK

ASSIGNMENT_TICKS = 4  # between two looks at the routes or the rush, unless a block ends
RUN_IS_PLAIN_TICKS = 10  # by when no fake could still be one


@inlined
def assign(game: Game, book: Book) -> None:
    ball, tick, due = game.ball, game.situation.tick, game.schedule.due
    phase, has_block_ended = tick % ASSIGNMENT_TICKS, due & OFFENSE_MASK and due & DEFENSE_MASK
    if not ball.running and (phase == 0 or has_block_ended):
        assign_protection(game)
    if not ball.running and not tick & 1 and game.situation.unit == Unit.SCRIMMAGE:
        assign_front(game, book)
    is_run_plain = ball.look == Look.RUN and tick >= ball.look_since + RUN_IS_PLAIN_TICKS
    if ball.look != Look.BALL_OUT and not is_run_plain:
        if due & DEFENSE_MASK:
            update_jobs(game, book)
        has_escaped = ball.look == Look.ESCAPE and ball.look_since == tick
        if phase == ASSIGNMENT_TICKS - 1 or due == EVERYONE or has_escaped:
            assign_coverage(game, book)
    runner = ball.target if ball.state == BallState.PASSED else ball.shown
    if ball.look >= Look.RUN and due & opponents(runner) and tick & 1 != side_of(runner):
        assign_pursuit(game, player(runner))
