"""What a coach can see, decided in one place, and futures imagined from nothing more."""

import numpy as np

from rushsim.engine.basics.dice import PLAY, reseed, uniform
from rushsim.engine.basics.geometry import FAR
from rushsim.engine.basics.looks import is_faking
from rushsim.engine.basics.possession import can_pass
from rushsim.engine.basics.sides import first_of
from rushsim.engine.basics.steps import current_step, join_plan, schedule_step
from rushsim.engine.behaviours.exchange import hand_over
from rushsim.engine.behaviours.openness import openness
from rushsim.engine.jit import entry, inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import BallState, Look, Phase, Unit
from rushsim.engine.model.records import Records, new
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import (
    DEFENSE,
    EVERYONE,
    NOBODY,
    OFFENSE,
    PASSER,
    PLAYERS,
    SIDE,
    f32,
)
from rushsim.engine.stages.conditions import open_options
from rushsim.engine.stages.lineup import clear_outcome, forget_assignment, roll_for_players

LIFE_LEFT = f32(1.5)  # times a block's mean life: the most that one under way is guessed to last
VECTOR_WORDS = 8  # that the processor copies at once


def _visible_bytes(side: int, phase: Phase) -> Records:
    game = new(Game)
    _light(game["situation"])
    if phase != Phase.LIVE:
        _light(game["outcome"])
    if phase in (Phase.LIVE, Phase.WHISTLE):
        _light(game["players"])
        _light(game["ball"])
        for part in ("intents", "calls"):
            for name in game[part].dtype.names or ():
                _light(np.split(game[part][name], 2, axis=1)[side])
    return game.view(np.uint64)


def _light(part: Records) -> None:
    """Set every bit of the fields, and none of the padding between them."""
    for name in part.dtype.names or ():
        _light(part[name])
    if not part.dtype.names:
        part.view(f"i{part.itemsize}")[...] = -1


VISIBLE = np.array(
    [[_visible_bytes(side, phase) for phase in Phase] for side in (OFFENSE, DEFENSE)]
)


def spans_of(*fields: str) -> Records:
    """Runs of a game's words, as (first, end), that cover fields such as "ball" or "players.x"."""
    game = new(Game)
    for field in fields:
        part, _, name = field.partition(".")
        _light(game[part][name] if name else game[part])
    words = game.view(np.uint64)
    spans: list[list[int]] = []
    for word in np.flatnonzero(words).tolist():
        if not spans or word > spans[-1][1]:
            spans.append([word, word])
        if word == spans[-1][1]:
            spans[-1][1] = min(word + VECTOR_WORDS, len(words))
    return np.array(spans, np.uint64)


WHOLE_GAME = np.array([[0, VISIBLE.shape[-1]]], np.uint64)


@inlined
def _copy_visible(
    games: Records, slot: int, views: Records, k: int, visible: Records, spans: Records
) -> None:
    source, copy = games[slot : slot + 1].view(np.uint64), views[k : k + 1].view(np.uint64)
    for span in range(len(spans)):
        for word in range(spans[span, 0], spans[span, 1]):
            copy[word] = source[word] & visible[word]


@kernel
def see(games: Records, slot: int, team: int, views: Records, k: int) -> None:
    """Copy `games[slot]` to `views[k]`, with zeros for all that the team's coach cannot see."""
    see_parts(games, slot, team, views, k, WHOLE_GAME)


@inlined
def see_parts(games: Records, slot: int, team: int, views: Records, k: int, spans: Records) -> None:
    """`see` only some `spans_of` the game, among them the situation, ball, places and blocks."""
    view, situation = views[k], games[slot].situation
    side = situation.offense ^ team
    visible = VISIBLE[side, situation.phase]
    _copy_visible(games, slot, views, k, visible, spans)
    if side == DEFENSE and situation.phase == Phase.LIVE:
        if is_faking(view):
            hand_over(view, view.ball.shown)
            view.ball.since = view.ball.look_since
            _copy_visible(views, k, views, k, visible, spans)
        if view.ball.look == Look.RUN:  # nor may he know that a runner means to throw
            view.ball.running, view.ball.passer = True, PASSER
        if view.ball.exchanges == 0:
            view.ball.gained_x = 0.0  # it would tell a fake from a hand-off


@entry
def observe(games: Records, slots: Records, team: int, views: Records, books: Records) -> None:
    """Let the team's coach `see` those games, and which of his players' options hold."""
    for k in range(len(slots)):
        see(games, slots[k], team, views, k)
        game = games[slots[k]]
        if game.situation.phase == Phase.LIVE:
            first = first_of(game.situation.offense ^ team)
            for i in range(first, first + SIDE):
                step = current_step(game, books[0], i)
                views[k].intents.open_options[i] = open_options(game, books[0], i, step)
                is_target = i < SIDE and can_pass(game)
                views[k].intents.openness[i] = openness(game, books[0], i) if is_target else -FAR


@inlined
def _recall_outcome(game: Game) -> None:
    """What has happened to the ball so far, as far as it shows."""
    ball, outcome = game.ball, game.outcome
    clear_outcome(outcome)
    is_thrown = ball.state == BallState.PASSED or ball.state == BallState.FALLING
    if (
        game.situation.unit == Unit.SCRIMMAGE
        and ball.look == Look.BALL_OUT
        and ball.state != BallState.LOOSE
    ):
        outcome.pass_attempt = True
        outcome.complete_pass = not is_thrown and ball.exchanges == 0
        outcome.interception = not is_thrown and ball.exchanges > 0
    elif ball.running and ball.exchanges == 0:
        outcome.rusher = game.players.number[ball.shown]
    elif ball.exchanges:
        outcome.kicker = game.players.number[PASSER]


@kernel
def _fill_in_play(game: Game, book: Book, opponents: int, guess: int) -> None:
    """Give the opponents a plan and everybody new luck."""
    players, intents, schedule = game.players, game.intents, game.schedule
    reseed(game, PLAY)
    roll_for_players(game, book)
    _recall_outcome(game)
    for i in range(first_of(opponents), first_of(opponents) + SIDE):
        rival = players.rival[i]
        intents.blocks[i] = rival if players.blocking >> i & 1 else NOBODY
        intents.want_vx[i], intents.want_vy[i] = players.vx[i], players.vy[i]
        is_read = game.situation.tick >= game.ball.look_since + game.rolls.lag[i]
        intents.read[i] = game.ball.look if is_read or game.ball.running else Look.NOTHING.value
        forget_assignment(game, i)
        join_plan(game, book, i, guess)
    for i in range(PLAYERS):
        game.rolls.hold[i] = book.tuning.run_block_seconds * LIFE_LEFT * uniform(game)
        schedule_step(game, book, i)
        schedule.switching |= (intents.switch_at[i] > 0) << i
    schedule.due = EVERYONE


@entry
def imagine(
    views: Records,
    rows: Records,
    team: int,
    guesses: Records,
    seeds: Records,
    games: Records,
    books: Records,
) -> None:
    """Make `games[k]` a one-play game from `views[rows[k]]`, a guessed opposing play and a seed.

    In a live play the guess must be from the formation on the field; before the calls it may be
    NOBODY, which leaves it to the call sheet. The new games have ids 0, 1, 2 and so on.
    """
    for k in range(len(rows)):
        games[k] = views[rows[k]]
        game = games[k]
        situation, calls = game.situation, game.calls
        game.game_id, game.seed, situation.one_play = k, seeds[k], True
        opponents = 1 - (situation.offense ^ team)
        for side in (OFFENSE, DEFENSE):
            if side == opponents or situation.phase != Phase.LIVE:
                calls.called[side] = calls.switched_to[side] = calls.recognized[side] = NOBODY
        calls.called[opponents] = guesses[k]
        if situation.phase == Phase.LIVE:
            _fill_in_play(game, books[0], opponents, guesses[k])
        elif situation.phase == Phase.DEFENSE_CALL and guesses[k] == NOBODY:
            situation.phase = Phase.OFFENSE_CALL
