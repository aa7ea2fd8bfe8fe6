"""From one whistle to the next down: points, chains and possession."""

from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book, RuleValues
from rushsim.engine.model.codes import Ending, Stage
from rushsim.engine.model.state import Game
from rushsim.engine.model.status import GameStatus
from rushsim.engine.model.units import DEFENSE, GOAL_LINE, OFFENSE
from rushsim.engine.rules.periods import OVERTIME

LENGTH = int(GOAL_LINE)


@inlined
def first_down(situation: GameStatus, rules: RuleValues, yardline: int) -> None:
    situation.stage, situation.yardline = Stage.SCRIMMAGE, yardline
    situation.down, situation.to_go = 1, min(rules.first_down_yards, LENGTH - yardline)


@kernel
def change_possession(
    situation: GameStatus, rules: RuleValues, team: int, stage: Stage, yardline: int
) -> None:
    """The one way in which a team gets the ball: for a drive, a try or a kickoff."""
    if stage == Stage.KICKOFF and not rules.kicks:
        team, stage, yardline = 1 - team, Stage.SCRIMMAGE, rules.kickoff_touchback_line
    if situation.stage == Stage.KICKOFF:
        has_ended_turn = team == situation.offense  # the receivers lost their chance
    else:
        has_ended_turn = team != situation.offense or stage == Stage.KICKOFF
    situation.overtime_possessions += situation.quarter == OVERTIME and has_ended_turn
    situation.offense, situation.clock_running = team, False
    if stage == Stage.SCRIMMAGE:
        situation.drive += 1
        first_down(situation, rules, yardline)
    else:
        situation.stage, situation.yardline, situation.across = stage, yardline, 0.0
        situation.down = situation.to_go = 0


@inlined
def is_lost_on_downs(game: Game, rules: RuleValues) -> bool:
    is_short = not game.outcome.first_down and not game.outcome.safety
    return game.situation.down >= rules.downs and game.ball.exchanges == 0 and is_short


@kernel
def move_the_chains(game: Game, book: Book) -> None:
    situation, outcome, rules = game.situation, game.outcome, book.rules
    offense, ending = situation.offense, outcome.ending
    situation.score[offense] += outcome.points[OFFENSE]
    situation.score[1 - offense] += outcome.points[DEFENSE]
    situation.across = outcome.spot_across
    team = offense ^ outcome.ball_side
    yardline = outcome.spot if outcome.ball_side == OFFENSE else LENGTH - outcome.spot
    is_kickoff = situation.stage == Stage.KICKOFF
    is_won_back = game.ball.exchanges - is_kickoff >= 2 and situation.stage != Stage.TRY
    if is_won_back and situation.quarter == OVERTIME:
        situation.overtime_possessions += 2  # each team had the ball, or muffed its chance at it

    if situation.stage == Stage.TRY or ending == Ending.KICK_GOOD:
        change_possession(situation, rules, offense, Stage.KICKOFF, rules.kickoff_line)
    elif ending == Ending.TOUCHDOWN:
        change_possession(situation, rules, team, Stage.TRY, rules.two_point_line)
    elif ending == Ending.SAFETY:
        change_possession(situation, rules, team, Stage.KICKOFF, rules.safety_kick_line)
    elif ending == Ending.TOUCHBACK:
        situation.across = 0.0
        line = rules.kickoff_touchback_line if is_kickoff else rules.touchback_line
        change_possession(situation, rules, team, Stage.SCRIMMAGE, line)
    elif is_kickoff or game.ball.exchanges:
        change_possession(situation, rules, team, Stage.SCRIMMAGE, yardline)
    elif outcome.first_down:
        first_down(situation, rules, yardline)
    elif is_lost_on_downs(game, rules):
        change_possession(situation, rules, 1 - team, Stage.SCRIMMAGE, LENGTH - yardline)
    else:
        situation.down += 1
        situation.to_go -= yardline - situation.yardline
        situation.yardline = yardline
