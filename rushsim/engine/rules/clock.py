"""The game clock, time-outs, periods and overtime."""

from rushsim.engine.basics.dice import TOSS, chance, reseed
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import CLOCK_PAGE, Book, RuleValues
from rushsim.engine.model.codes import Ending, Overtime, PlayType, Stage, TempoCode
from rushsim.engine.model.state import Game
from rushsim.engine.model.status import GameStatus
from rushsim.engine.model.units import DEFENSE, NOBODY, OFFENSE, TICKS_PER_SECOND
from rushsim.engine.rules.calls import consult_sheet
from rushsim.engine.rules.downs import change_possession
from rushsim.engine.rules.endgame import lead_of
from rushsim.engine.rules.periods import (
    HALFTIME,
    LAST_QUARTER,
    OVERTIME,
    huddle_seconds,
    is_late_in_half,
    setting_seconds,
    warning_at,
)

TRY_POINTS = 2  # the most that either team can get from one


@inlined
def _run_clock(situation: GameStatus, rules: RuleValues, seconds: int, is_play_on: bool) -> None:
    """Take that much off. The warning stops the clock at once between plays, or after a play."""
    warning = warning_at(situation, rules)
    before, situation.clock = situation.clock, max(situation.clock - seconds, 0)
    if warning and before > warning >= situation.clock:
        situation.clock_running = False
        situation.clock = situation.clock if is_play_on else warning


@kernel
def time_the_play(game: Game, book: Book) -> None:
    situation, outcome = game.situation, game.outcome
    ticks = outcome.ticks
    if situation.stage == Stage.KICKOFF:
        is_returned = game.ball.kick == NOBODY and outcome.ending != Ending.TOUCHBACK
        ticks = ticks - game.ball.since if is_returned else 0
    situation.clock_running = outcome.ending != Ending.INCOMPLETE
    if situation.stage != Stage.TRY and ticks > 0:
        _run_clock(situation, book.rules, ticks // TICKS_PER_SECOND + 1, True)
    if outcome.ending == Ending.OUT_OF_BOUNDS and is_late_in_half(situation):
        situation.clock_running = False


@kernel
def huddle(game: Game, book: Book) -> None:
    """Either side may stop a running clock; otherwise it runs at the offense's tempo."""
    situation, rules, tempo = game.situation, book.rules, game.calls.tempo
    if not situation.clock_running or situation.clock == 0:
        return
    for side in (OFFENSE, DEFENSE):
        team = situation.offense ^ side
        if tempo[side] == TempoCode.UNSAID:
            tempo[side] = consult_sheet(game, book, team, CLOCK_PAGE)
        is_too_late = side == OFFENSE and situation.clock <= huddle_seconds(
            rules, rules.hurry_seconds
        )
        if tempo[side] == TempoCode.LAST_SECOND and is_too_late:
            tempo[side] = TempoCode.TIME_OUT
        if tempo[side] == TempoCode.TIME_OUT and situation.timeouts[team] > 0:
            situation.timeouts[team] -= 1
            game.calls.timed_out[side] = 1
            situation.clock_running = False
            return
    seconds = rules.hurry_seconds
    if tempo[OFFENSE] == TempoCode.NORMAL or tempo[OFFENSE] == TempoCode.SLOW:
        seconds = rules.slow_seconds if tempo[OFFENSE] == TempoCode.SLOW else rules.normal_seconds
        if seconds >= situation.clock:
            seconds += setting_seconds(rules)  # nobody hurries to beat the end of a quarter
    elif tempo[OFFENSE] == TempoCode.LAST_SECOND:
        seconds = max(min(rules.slow_seconds, situation.clock - 1), seconds)
    _run_clock(situation, rules, huddle_seconds(rules, seconds), False)


@inlined
def get_set(game: Game, book: Book) -> None:
    """The seconds between the call and the snap, which a spike all but saves."""
    situation = game.situation
    if situation.clock_running:
        is_spike = book.plays[game.calls.called[OFFENSE]].kind == PlayType.QB_SPIKE
        seconds = min(1 if is_spike else setting_seconds(book.rules), situation.clock - 1)
        _run_clock(situation, book.rules, seconds, False)


@kernel
def start_half(game: Game, book: Book, kicker: int) -> None:
    situation, rules = game.situation, book.rules
    is_overtime = situation.quarter == OVERTIME
    situation.clock = rules.overtime_seconds if is_overtime else rules.quarter_seconds
    timeouts = rules.overtime_timeouts if is_overtime else rules.timeouts
    situation.timeouts[0] = situation.timeouts[1] = timeouts
    situation.across = 0.0
    change_possession(situation, rules, kicker, Stage.KICKOFF, rules.kickoff_line)
    situation.overtime_receiver, situation.overtime_possessions = 1 - kicker, 0


@inlined
def toss_coin(game: Game) -> int:
    """The team that kicks off."""
    reseed(game, TOSS)
    return int(chance(game, 0.5))


@inlined
def is_decided(situation: GameStatus, rules: RuleValues) -> bool:
    """Whether a game ends at this whistle: overtime has a winner, or the try cannot matter."""
    lead = lead_of(situation, situation.offense)
    is_try = situation.stage == Stage.TRY
    is_time_up = situation.quarter >= LAST_QUARTER and situation.clock == 0
    if is_try and is_time_up and abs(lead) > TRY_POINTS:
        return True
    if situation.quarter != OVERTIME or lead == 0:
        return False
    if is_try and -TRY_POINTS <= lead < 0:
        return False
    if rules.overtime == Overtime.SUDDEN_DEATH or situation.overtime_possessions >= 2:
        return True
    is_receiver_behind = (lead < 0) == (situation.offense == situation.overtime_receiver)
    return is_receiver_behind or (is_try and lead < 0)


@kernel
def end_period(game: Game, book: Book) -> bool:
    """The one way in which a period ends. Returns whether the game has ended with it."""
    situation, rules = game.situation, book.rules
    is_tied = situation.score[0] == situation.score[1]
    if situation.quarter == OVERTIME:
        return True
    if situation.quarter == LAST_QUARTER and (not is_tied or rules.overtime == Overtime.NONE):
        return True
    situation.quarter += 1
    if situation.quarter == OVERTIME:
        start_half(game, book, toss_coin(game))
    elif situation.quarter == HALFTIME + 1:
        start_half(game, book, 1 - situation.opening_kicker)
    else:
        situation.clock, situation.clock_running = rules.quarter_seconds, False
    return False
