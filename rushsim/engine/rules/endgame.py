"""A coach's arithmetic with the score, the clock and the time-outs, for the call sheet.

The constants say what football usually gains and takes. All else comes from the rules.
"""

from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import RuleValues
from rushsim.engine.model.codes import Stage, Urgency
from rushsim.engine.model.status import GameStatus
from rushsim.engine.model.units import GOAL_LINE
from rushsim.engine.rules.periods import (
    HALFTIME,
    OVERTIME,
    ends_half,
    huddle_seconds,
    seconds_left,
    setting_seconds,
    warning_at,
)

FIELD_GOAL, BEST_SCORE = 3, 8  # points
PLAY_SECONDS, LONG_PLAY_SECONDS = 6, 8  # from snap to whistle
KNEEL_SECONDS, KNEEL_YARDS = 2, 1
USUAL_GAIN, BEST_GAIN = 8, 15  # yd a play of a drive that scores, and of one that goes perfectly
HEAVE_YARDS = 55  # from which one throw can reach the end zone
ONSIDE_SECONDS = 30  # for the quickest recovery and score
HURRIED_SCORES = 3  # to a quarter: with more time than that for each, a team keeps its usual pace


@inlined
def lead_of(situation: GameStatus, team: int) -> int:
    return situation.score[team] - situation.score[1 - team]


@inlined
def to_goal(situation: GameStatus) -> int:
    return int(GOAL_LINE) - situation.yardline


@inlined
def downs_left(situation: GameStatus, rules: RuleValues) -> int:
    """After this one."""
    return rules.downs - situation.down if situation.stage == Stage.SCRIMMAGE else 0


@inlined
def _rounded_up(amount: int, each: int) -> int:
    return (max(amount, 0) + each - 1) // each


@inlined
def _seconds_to_snap(situation: GameStatus, rules: RuleValues) -> int:
    """What will yet run off before the snap."""
    return min(setting_seconds(rules), situation.clock - 1) if situation.clock_running else 0


@kernel
def can_kneel_out(situation: GameStatus, rules: RuleValues) -> bool:
    """Whether kneeling ends the half, whatever the defense does, and without a safety."""
    if not ends_half(situation) or situation.stage != Stage.SCRIMMAGE:
        return False
    clock, warning = (
        situation.clock - _seconds_to_snap(situation, rules),
        warning_at(situation, rules),
    )
    if situation.clock > warning > clock:
        clock = warning
    timeouts = situation.timeouts[1 - situation.offense]
    kneels = min(downs_left(situation, rules) + 1, (situation.yardline - 1) // KNEEL_YARDS)
    for kneel in range(kneels):
        is_warning_due, clock = clock > warning > 0, clock - KNEEL_SECONDS
        if clock <= 0:
            return True
        if kneel == downs_left(situation, rules) or (is_warning_due and clock <= warning):
            continue  # the clock stops by itself
        if timeouts:
            timeouts -= 1
        elif not is_warning_due and rules.slow_seconds >= clock:
            return True
        else:
            clock -= max(rules.slow_seconds, setting_seconds(rules))
            clock = max(clock, warning if is_warning_due else 1)
    return False


@kernel
def plays_left(situation: GameStatus, rules: RuleValues) -> int:
    """The snaps that the offense can count on, this one included, if it saves all it can."""
    spare = max(seconds_left(situation, rules) - _seconds_to_snap(situation, rules) - 1, 0)
    stopped = min(spare // LONG_PLAY_SECONDS, situation.timeouts[situation.offense])
    spare -= stopped * LONG_PLAY_SECONDS
    return 1 + stopped + spare // (LONG_PLAY_SECONDS + huddle_seconds(rules, rules.hurry_seconds))


@inlined
def _drive_seconds(rules: RuleValues, yards: int, gain: int) -> int:
    """In a hurry. About one play in three stops the clock."""
    return _rounded_up(yards, gain) * (PLAY_SECONDS + 2 * rules.hurry_seconds // 3)


@inlined
def _stop_seconds(rules: RuleValues, downs: int, stoppages: int) -> int:
    """What an opponent uses up with that many downs, the last of them a punt."""
    return downs * PLAY_SECONDS + max(downs - 1 - stoppages, 0) * rules.slow_seconds


@inlined
def _yards_to_score(yards_to_goal: int, deficit: int, kick_range: int) -> int:
    return max(yards_to_goal - (kick_range if deficit <= FIELD_GOAL else 0), 0)


@inlined
def _fresh_drive(rules: RuleValues) -> int:
    return int(GOAL_LINE) - rules.kickoff_touchback_line


@inlined
def _later_scores_seconds(rules: RuleValues, deficit: int, gain: int) -> int:
    """For every score but the first: a stop, and then a whole drive."""
    each = _stop_seconds(rules, rules.downs, 0) + _drive_seconds(rules, _fresh_drive(rules), gain)
    return _rounded_up(deficit - BEST_SCORE, BEST_SCORE) * each


@inlined
def _is_out_of_reach(deficit: int, seconds: int) -> bool:
    """Each onside kick that it takes is less likely to come, so the time grows faster than they."""
    onside_kicks = _rounded_up(deficit - BEST_SCORE, BEST_SCORE)
    return seconds < onside_kicks * onside_kicks * ONSIDE_SECONDS


@inlined
def _deficit(situation: GameStatus, team: int) -> int:
    """Before halftime every team plays for one more score, as if it were tied."""
    return -lead_of(situation, team) if situation.quarter > HALFTIME else 0


@inlined
def _hurry_within(rules: RuleValues, deficit: int, seconds: int, needed: int) -> Urgency:
    """One drive takes most of a short quarter, which is no reason to hurry through all of it."""
    scores = max(_rounded_up(deficit, BEST_SCORE), 1)
    is_pressed = seconds < min(needed, scores * rules.quarter_seconds // HURRIED_SCORES)
    return Urgency.HURRY if is_pressed else Urgency.NONE


@kernel
def offense_urgency(situation: GameStatus, rules: RuleValues, kick_range: int) -> Urgency:
    deficit, seconds = _deficit(situation, situation.offense), seconds_left(situation, rules)
    if deficit < 0:
        return Urgency.NONE
    plays = plays_left(situation, rules)
    yards = _yards_to_score(to_goal(situation), deficit, kick_range)
    is_too_far = to_goal(situation) > HEAVE_YARDS and yards > BEST_GAIN * (plays - 1)
    if _is_out_of_reach(deficit, seconds) or (deficit == 0 and is_too_far):
        return Urgency.TOO_LATE
    yards += USUAL_GAIN * (downs_left(situation, rules) + 1)  # time to use every down at the end
    needed = _drive_seconds(rules, yards, USUAL_GAIN)
    needed += _later_scores_seconds(rules, deficit, USUAL_GAIN)
    # A time-out saves more on defense, so the offense waits until it has two plays to each.
    is_last_drive = plays <= 2 * situation.timeouts[situation.offense] + 2
    if seconds <= rules.hurry_seconds + PLAY_SECONDS or (is_last_drive and seconds < needed):
        return Urgency.STOP_CLOCK
    if deficit > 0:  # if this drive fails, it will want the ball back
        needed += min(needed, _stop_seconds(rules, rules.downs, 0))
    return _hurry_within(rules, deficit, seconds, needed + rules.normal_seconds)


@kernel
def defense_urgency(situation: GameStatus, rules: RuleValues, kick_range: int) -> Urgency:
    """`kick_range` is the offense's. Inside it, the defense counts the kick as made."""
    deficit, seconds = lead_of(situation, situation.offense), seconds_left(situation, rules)
    is_in_range = situation.stage == Stage.SCRIMMAGE and to_goal(situation) <= kick_range
    if deficit <= 0 and is_in_range:
        deficit += FIELD_GOAL
    if situation.quarter <= HALFTIME or deficit <= 0:
        return Urgency.NONE
    if _is_out_of_reach(deficit, seconds):
        return Urgency.TOO_LATE
    yards = _yards_to_score(_fresh_drive(rules), deficit, kick_range)
    needed = _stop_seconds(rules, rules.downs, 0) + _drive_seconds(rules, yards, BEST_GAIN)
    if seconds < needed + _rounded_up(deficit - BEST_SCORE, BEST_SCORE) * ONSIDE_SECONDS:
        return Urgency.STOP_CLOCK
    needed += _drive_seconds(rules, yards, USUAL_GAIN)
    needed += _later_scores_seconds(rules, deficit, USUAL_GAIN)
    return _hurry_within(rules, deficit, seconds, needed)


@kernel
def _spare_seconds(situation: GameStatus, rules: RuleValues, kick_range: int) -> int:
    """What a trailing offense would have to spare if it gave up the ball and still came back."""
    deficit, seconds = _deficit(situation, situation.offense), seconds_left(situation, rules)
    # An onside kick works so seldom that it is worth hoping for a perfect drive instead.
    gain = BEST_GAIN if situation.stage == Stage.KICKOFF else USUAL_GAIN
    stoppages = situation.timeouts[situation.offense] + int(seconds > rules.warning_seconds > 0)
    needed = PLAY_SECONDS + _stop_seconds(rules, rules.downs, stoppages)
    needed += _drive_seconds(rules, _yards_to_score(_fresh_drive(rules), deficit, kick_range), gain)
    return seconds - needed - _later_scores_seconds(rules, deficit, gain)


@inlined
def must_keep_ball(situation: GameStatus, rules: RuleValues, kick_range: int) -> bool:
    """Whether a punt or a deep kickoff would give up the game."""
    if _deficit(situation, situation.offense) <= 0:
        return False
    return situation.quarter == OVERTIME or _spare_seconds(situation, rules, kick_range) < 0


@kernel
def needs_touchdown(situation: GameStatus, rules: RuleValues, kick_range: int) -> bool:
    """Whether a field goal would leave the offense as far from winning, with too little time."""
    deficit, seconds = _deficit(situation, situation.offense), seconds_left(situation, rules)
    if deficit <= FIELD_GOAL:
        return False
    if situation.quarter == OVERTIME:
        return True
    scores_after = _rounded_up(deficit - FIELD_GOAL, BEST_SCORE)
    if scores_after < _rounded_up(deficit, BEST_SCORE):
        return _is_out_of_reach(deficit, seconds)
    another_drive = _drive_seconds(rules, _fresh_drive(rules), USUAL_GAIN)
    return _spare_seconds(situation, rules, kick_range) < another_drive
