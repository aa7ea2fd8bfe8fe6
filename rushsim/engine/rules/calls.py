"""The call sheet: what a team does when its coach says nothing."""

from rushsim.engine.basics.dice import uniform
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import FACTS, Book, SheetRow
from rushsim.engine.model.codes import Fact, Stage, Unit
from rushsim.engine.model.state import Game
from rushsim.engine.model.status import GameStatus
from rushsim.engine.model.units import GOAL_LINE, OFFENSE


@inlined
def _fact(situation: GameStatus, team: int, fact: int) -> int:
    if fact == Fact.STAGE:
        return situation.stage
    if fact == Fact.UNIT:
        return situation.unit
    if fact == Fact.HAS_BALL:
        return int(situation.offense == team)
    if fact == Fact.DOWN:
        return situation.down
    if fact == Fact.TO_GO:
        return situation.to_go
    if fact == Fact.TO_GOAL:
        return int(GOAL_LINE) - situation.yardline
    if fact == Fact.LEAD:
        return situation.score[team] - situation.score[1 - team]
    if fact == Fact.QUARTER:
        return situation.quarter
    if fact == Fact.SECONDS:
        return situation.clock
    if fact == Fact.TIMEOUTS:
        return situation.timeouts[team]
    return int(situation.clock_running)


@inlined
def _fits(situation: GameStatus, team: int, row: SheetRow) -> bool:
    for fact in range(FACTS):
        if not row.low[fact] <= _fact(situation, team, fact) <= row.high[fact]:
            return False
    return True


@kernel
def consult_sheet(game: Game, book: Book, team: int, page_number: int) -> int:
    page = book.pages[team][page_number]
    number = page.first_row
    last = number + page.rows - 1
    while number < last and not _fits(game.situation, team, book.sheet_rows[number]):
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
