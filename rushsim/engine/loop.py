"""The resumable loop: every game runs until a listener is due, it ends or the log is full."""

from typing import Annotated

from rushsim.engine.basics.dice import CALLS, reseed
from rushsim.engine.jit import entry, inlined, kernel, lowest_bit
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Phase, Stage, Unit
from rushsim.engine.model.log import has_room, log_play, take_frame
from rushsim.engine.model.records import Records
from rushsim.engine.model.state import Game, Start
from rushsim.engine.model.units import DEFENSE, MAX_TICKS, NOBODY, OFFENSE, SIDE
from rushsim.engine.rules.calls import consult_sheet
from rushsim.engine.rules.clock import (
    end_period,
    get_set,
    huddle,
    is_decided,
    start_half,
    time_the_play,
    toss_coin,
)
from rushsim.engine.rules.downs import move_the_chains
from rushsim.engine.stages.lineup import BLANK, line_up
from rushsim.engine.tick import tick

WATCHER_BIT = 1 << 2  # a listener that coaches nobody; the teams are bits 0 and 1


class Wake:
    """Masks of the listeners that want the game to stop for them."""

    calls: int  # before their own side's call
    ticks: Annotated[list[int], MAX_TICKS + 1]  # at that tick of a live play
    choices: int  # when one of their players is about to take an option
    whistle: int
    huddle: int  # while the clock runs between plays


@inlined
def _clear_calls(game: Game) -> None:
    game.calls = BLANK[0].calls
    for side in (OFFENSE, DEFENSE):
        game.calls.called[side] = game.calls.switched_to[side] = NOBODY
        game.calls.recognized[side] = game.situation.formation[side] = NOBODY
    game.situation.tick, game.situation.unit = 0, Unit.SCRIMMAGE


@kernel
def _make_call(game: Game, book: Book, side: int) -> None:
    situation = game.situation
    if game.calls.called[side] == NOBODY:
        reseed(game, CALLS + side)
        game.calls.called[side] = consult_sheet(game, book, situation.offense ^ side, side)
    if side == OFFENSE:
        situation.unit, situation.phase = (
            book.plays[game.calls.called[side]].unit,
            Phase.DEFENSE_CALL,
        )
        if situation.stage == Stage.TRY and situation.unit == Unit.FIELD_GOAL:
            situation.yardline = book.rules.extra_point_line


@kernel
def _between_plays(game: Game, book: Book) -> None:
    """Go from any phase but LIVE to the next."""
    situation = game.situation
    if situation.phase == Phase.OFFENSE_CALL or situation.phase == Phase.DEFENSE_CALL:
        side = situation.phase - Phase.OFFENSE_CALL.value
        _make_call(game, book, side)
        if side == DEFENSE:
            get_set(game, book)
            line_up(game, book)
    elif situation.phase == Phase.HUDDLE:
        huddle(game, book)
        is_over = situation.clock == 0 and situation.stage != Stage.TRY and end_period(game, book)
        situation.phase = Phase.OVER if is_over else Phase.OFFENSE_CALL
    else:
        time_the_play(game, book)
        move_the_chains(game, book)
        _clear_calls(game)
        situation.play_id += 1
        is_over = situation.one_play or is_decided(situation, book.rules)
        situation.phase = Phase.OVER if is_over else Phase.HUDDLE


@inlined
def _listeners_due(game: Game, wake: Wake) -> int:
    situation = game.situation
    if situation.phase == Phase.LIVE:
        due = wake.ticks[situation.tick]
        choosing = game.schedule.choosing if wake.choices else 0
        while choosing:
            i = lowest_bit(choosing)
            choosing &= choosing - 1
            if game.intents.choice[i] >= 0:
                due |= wake.choices & (1 << (situation.offense ^ i // SIDE) | WATCHER_BIT)
        return due
    if situation.phase == Phase.WHISTLE:
        return wake.whistle
    if situation.phase == Phase.HUDDLE:
        return wake.huddle if situation.clock_running and situation.clock > 0 else 0
    side = situation.phase - Phase.OFFENSE_CALL.value
    if situation.phase == Phase.OVER or game.calls.called[side] != NOBODY:
        return 0
    return wake.calls & (1 << (situation.offense ^ side) | WATCHER_BIT)


@kernel
def begin(game: Game, start: Start, book: Book) -> None:
    blank = BLANK[0]
    game.players, game.ball, game.outcome = blank.players, blank.ball, blank.outcome
    game.game_id, game.seed, game.situation = start.game_id, start.seed, start.situation
    game.schedule.waiting = 0
    situation = game.situation
    situation.phase, situation.play_id = Phase.HUDDLE, 1
    _clear_calls(game)
    for side in (OFFENSE, DEFENSE):
        game.calls.called[side] = start.called[side]
    if situation.offense == NOBODY:
        situation.quarter, situation.opening_kicker = 1, toss_coin(game)
        start_half(game, book, situation.opening_kicker)


@entry
def start_games(games: Records, slots: Records, starts: Records, books: Records) -> None:
    """Put a new game into each of those slots."""
    for k in range(len(slots)):
        begin(games[slots[k]], starts[k], books[0])


@entry
def advance(
    games: Records,
    frames: Records,
    film: Records,
    logs: Records,
    wakes: Records,
    books: Records,
    heard: int,
) -> bool:
    """Run every game that waits for nobody but the listeners in the mask `heard`.

    `frames[game, tick]` gets as much of the play under way as it has room for, and `film` each
    finished play. Either may be empty, but the film needs frames for every tick. Returns True if
    it stopped because the log or the film was full: empty them and call again with `heard` 0.
    """
    log, wake, book = logs[0], wakes[0], books[0]
    for slot in range(len(games)):
        games[slot].schedule.waiting &= ~heard
    for slot in range(len(games)):
        game = games[slot]
        situation = game.situation
        if game.schedule.waiting or situation.phase == Phase.OVER:
            continue
        for kind in range(len(game.schedule.ordered)):
            game.schedule.ordered[kind] = 0
        while not game.schedule.waiting and situation.phase != Phase.OVER:
            if not has_room(log) or 0 < len(film) <= log.film_count + MAX_TICKS:
                return True
            if situation.phase == Phase.LIVE:
                tick(game, book)
            else:
                _between_plays(game, book)
            is_on = Phase.LIVE <= situation.phase <= Phase.WHISTLE
            if is_on and len(frames) and situation.tick < frames.shape[1]:
                take_frame(game, frames[slot, situation.tick])
            if situation.phase == Phase.WHISTLE:
                log_play(game, log)
                for k in range(situation.tick + 1 if len(film) else 0):
                    film[log.film_count] = frames[slot, k]
                    log.film_count += 1
            game.schedule.waiting = _listeners_due(game, wake)
    return False
