"""The call sheet: what a team does when its coach says nothing."""

from rushsim.engine.basics.dice import uniform
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import FACTS, Book, SheetRow
from rushsim.engine.model.codes import Stage, Unit
from rushsim.engine.model.state import Game
from rushsim.engine.model.status import GameStatus
from rushsim.engine.model.units import OFFENSE, i64
from rushsim.engine.rules.endgame import (
    can_kneel_out,
    defense_urgency,
    downs_left,
    lead_of,
    must_keep_ball,
    needs_touchdown,
    offense_urgency,
    plays_left,
    to_goal,
)
from rushsim.engine.rules.kick_range import judge_field_goal
from rushsim.engine.rules.periods import is_sudden_death


@kernel
def _facts(situation: GameStatus, book: Book, team: int) -> tuple[int, ...]:
    """In the order of `Fact`, and of one type so that a loop can index them."""
    rules, has_ball = book.rules, situation.offense == team
    kick_chance, kick_range = judge_field_goal(book, situation.offense, to_goal(situation))
    offense = offense_urgency(situation, rules, kick_range).value
    defense = defense_urgency(situation, rules, kick_range).value
    return (
        i64(situation.stage),
        i64(situation.unit),
        i64(has_ball),
        i64(situation.down),
        i64(situation.to_go),
        i64(to_goal(situation)),
        i64(lead_of(situation, team)),
        i64(situation.quarter),
        i64(situation.clock),
        i64(situation.timeouts[team]),
        i64(situation.clock_running),
        i64(situation.timeouts[1 - team]),
        i64(offense if has_ball else defense),
        i64(defense if has_ball else offense),
        i64(downs_left(situation, rules)),
        i64(plays_left(situation, rules)),
        i64(kick_chance),
        i64(can_kneel_out(situation, rules)),
        i64(must_keep_ball(situation, rules, kick_range)),
        i64(needs_touchdown(situation, rules, kick_range)),
        i64(is_sudden_death(situation, rules)),
    )


@inlined
def _fits(facts: tuple[int, ...], row: SheetRow) -> bool:
    fits = True
    for fact in range(FACTS):
        fits &= (row.low[fact] <= facts[fact]) & (facts[fact] <= row.high[fact])
    return fits


@kernel
def consult_sheet(game: Game, book: Book, team: int, page_number: int) -> int:
    page, facts = book.pages[team][page_number], _facts(game.situation, book, team)
    number = page.first_row
    last = number + page.rows - 1
    while number < last and not _fits(facts, book.sheet_rows[number]):
        number += 1
    row, draw = book.sheet_rows[number], uniform(game)
    call = row.first_call
    while call < row.first_call + row.calls - 1 and book.sheet_calls[call].share <= draw:
        call += 1
    return book.sheet_calls[call].answer


@inlined
def is_legal_call(situation: GameStatus, book: Book, side: int, number: int) -> bool:
    if not 0 <= number < book.play_count or book.plays[number].side != side:
        return False
    unit = book.plays[number].unit
    if side != OFFENSE:
        return unit == situation.unit or (unit == Unit.SCRIMMAGE and situation.unit != Unit.KICKOFF)
    if situation.stage == Stage.KICKOFF or unit == Unit.KICKOFF:
        return situation.stage == Stage.KICKOFF and unit == Unit.KICKOFF
    if unit == Unit.SCRIMMAGE:
        return True
    return book.rules.kicks and (unit == Unit.FIELD_GOAL or situation.stage != Stage.TRY)
