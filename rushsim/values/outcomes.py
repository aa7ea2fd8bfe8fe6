"""Plays reduced to a few codes, each a kind of ending and its yards, and what follows from them.

The yards count from the line, so what was seen at one spot can be tried at another.
"""

from enum import IntEnum

import numpy as np

from rushsim.coach.arrays import Array, Floats, Ints, copied
from rushsim.coach.measures import FIELD_LENGTH
from rushsim.engine.jit import entry
from rushsim.engine.model.codes import Ending, Stage
from rushsim.engine.model.records import Records, new
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import DEFENSE, NOBODY, OFFENSE
from rushsim.engine.rules.clock import time_the_play
from rushsim.engine.rules.downs import move_the_chains
from rushsim.playbook import CompiledBook

ALL_THE_WAY = FIELD_LENGTH  # yards that reach a goal line from anywhere
TOUCHDOWN, FIELD_GOAL, SAFETY, TWO_POINT_TRY, KICKED_TRY = 6, 3, 2, 2, 1  # points


class OutcomeKind(IntEnum):
    KEPT = 0  # the offense has the ball, in bounds
    OUT_OF_BOUNDS = 1
    LOST = 2  # the other team has it, from a turnover or a kick
    INCOMPLETE = 3
    KICK_GOOD = 4


_GAINS = [-20, -12, -8, -6, *range(-4, 21), 22, 25, 29, 33, 38, 45, 55, 70, ALL_THE_WAY]
_LOSSES = [-ALL_THE_WAY, -60, -40, *range(-20, 71, 5), ALL_THE_WAY]
_YARDS_BY_KIND = [_GAINS, _GAINS, _LOSSES, [0], [0]]
KINDS = np.repeat(np.arange(len(OutcomeKind)), [len(each) for each in _YARDS_BY_KIND])
YARDS = np.concatenate(_YARDS_BY_KIND)
CODES = len(KINDS)
_APART = 4 * ALL_THE_WAY  # puts the yards of all the kinds on one line


def between(nodes: Array, values: Array) -> tuple[Ints, Ints, Floats]:
    """The nodes below and above each value, and the share of the one above."""
    place = np.interp(values, nodes, np.arange(len(nodes)))
    below = place.astype(np.int64)
    return below, np.minimum(below + 1, len(nodes) - 1), place - below


def reduced(outcomes: Records, yardline: Array) -> tuple[Ints, Ints]:
    """The kinds and yards of the engine's outcomes."""
    ending, is_lost = outcomes["ending"], outcomes["ball_side"] == DEFENSE
    kinds = np.where(is_lost, OutcomeKind.LOST.value, OutcomeKind.KEPT.value)
    kinds[~is_lost & (ending == Ending.OUT_OF_BOUNDS.value)] = OutcomeKind.OUT_OF_BOUNDS
    kinds[ending == Ending.INCOMPLETE.value] = OutcomeKind.INCOMPLETE
    kinds[ending == Ending.KICK_GOOD.value] = OutcomeKind.KICK_GOOD
    spot = outcomes["spot"]
    yards = np.where(spot >= FIELD_LENGTH, ALL_THE_WAY, spot - yardline)
    return kinds, np.where(is_lost & (spot <= 0), -ALL_THE_WAY, yards)


def tally(kinds: Ints, yards: Ints, cells: Ints, size: int, weights: Array | int = 1) -> Floats:
    """[size, CODES]: the plays of each cell. One between two codes is shared, to keep the mean."""
    least, most = np.array([(each[0], each[-1]) for each in _YARDS_BY_KIND])[kinds].T
    below, above, share = between(KINDS * _APART + YARDS, kinds * _APART + yards.clip(least, most))
    counts = np.bincount(cells * CODES + below, (1 - share) * weights, size * CODES)
    counts += np.bincount(cells * CODES + above, share * weights, size * CODES)
    return np.asarray(counts, float).reshape(size, CODES)


def after(
    situations: Records, kinds: Array, yards: Array, ticks: Array, book: CompiledBook
) -> Records:
    """Where each game stands after such a play, by the engine's own rules."""
    shape = np.broadcast_shapes(situations.shape, kinds.shape)
    rows: Array = np.arange(situations.size).reshape(situations.shape)
    rows, kinds, yards, ticks = (
        np.broadcast_to(each, shape).astype(np.int64).ravel()
        for each in (rows, kinds, yards, ticks)
    )
    results = np.empty(shape, situations.dtype)
    _play_out(
        copied(situations).ravel(),
        rows,
        kinds,
        yards,
        ticks,
        results.ravel(),
        new(Game),
        book.record,
    )
    return results


@entry
def _play_out(
    situations: Records,
    rows: Array,
    kinds: Array,
    yards: Array,
    ticks: Array,
    results: Records,
    games: Records,
    books: Records,
) -> None:
    game = games[0]
    outcome = game.outcome
    game.ball.kick = NOBODY
    for k in range(len(rows)):
        game.situation = situations[rows[k]]
        kind, is_try = kinds[k], game.situation.stage == Stage.TRY
        side = DEFENSE if kind == OutcomeKind.LOST else OFFENSE
        spot = game.situation.yardline + yards[k]
        spot -= side == OFFENSE and spot == FIELD_LENGTH  # a gain that was rounded up to the line
        reach = spot if side == OFFENSE else FIELD_LENGTH - spot
        outcome.points[OFFENSE] = outcome.points[DEFENSE] = 0
        outcome.ending = Ending.TACKLE.value
        if kind == OutcomeKind.KICK_GOOD:
            outcome.ending = Ending.KICK_GOOD.value
            outcome.points[OFFENSE] = KICKED_TRY if is_try else FIELD_GOAL
        elif kind == OutcomeKind.INCOMPLETE:
            outcome.ending = Ending.INCOMPLETE.value
        elif reach >= FIELD_LENGTH:
            outcome.ending = Ending.TOUCHDOWN.value
            outcome.points[side] = TWO_POINT_TRY if is_try else TOUCHDOWN
        elif reach <= 0 and side == DEFENSE:
            outcome.ending = Ending.TOUCHBACK.value
        elif reach <= 0:
            outcome.ending, outcome.points[DEFENSE] = Ending.SAFETY.value, SAFETY
        elif kind == OutcomeKind.OUT_OF_BOUNDS:
            outcome.ending = Ending.OUT_OF_BOUNDS.value
        outcome.ball_side, outcome.spot, outcome.ticks = side, spot, ticks[k]
        outcome.first_down = (
            side == OFFENSE and spot >= game.situation.yardline + game.situation.to_go
        )
        game.ball.exchanges = side
        time_the_play(game, books[0])
        move_the_chains(game, books[0])
        results[k] = game.situation
