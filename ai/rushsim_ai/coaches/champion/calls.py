"""Play calls: the best ones most often, and none so often that one answer would do."""

import numpy as np

import rushsim
from rushsim_ai.toolkit.drills import numbers_of
from rushsim_ai.toolkit.pairs import OTHER_SIDE, Array
from rushsim_ai.toolkit.yardage import SIGN
from rushsim_ai.toolkit.yardstick import rules_that_count

CALL_DECAY = 0.8  # each call is this likely beside the next better one


def mix(values: Array, decay: float) -> Array:
    """Shares along the last axis that fall off with rank, so that noise in the values does not
    hand everything to one. The highest value comes first, and -inf gets nothing."""
    ranks = np.argsort(np.argsort(-values, axis=-1, kind="stable"), axis=-1)
    weights = np.where(np.isneginf(values), 0.0, decay**ranks)
    shares: Array = weights / np.maximum(weights.sum(axis=-1, keepdims=True), 1.0)
    return shares


def rate_calls(
    scout: rushsim.Scout,
    values: rushsim.Values,
    side: str,
    coach: rushsim.BatchCoach,
    plays: int,
    settings: object,
) -> Array:
    """What each of our plays is worth to us when `coach`, made with `settings`, runs it."""
    ours, theirs = scout.plays(side), scout.opponent_plays(OTHER_SIDE[side])

    def build() -> rushsim.Model:
        # Every call meets the same opponents.
        count = max(plays // len(ours), 1)
        facing = np.resize(scout.rng("calls").permutation(theirs), count)
        offense, defense = (np.array(ours)[:, None], facing)[:: SIGN[side]]
        trials = scout.run_rows(
            offense, defense, np.arange(count), side=side, stream="calls", coach=coach
        )
        worth = values.worth(rushsim.Situation(), trials.results)
        return {"worth": SIGN[side] * worth.reshape(-1, count).mean(axis=1)}

    depends_on = [ours, theirs, plays, settings, rules_that_count(scout)]
    return scout.cached(f"champion calls on {side}", depends_on, build, options={})["worth"]


def by_number(
    book: rushsim.CompiledBook, team: int, ids: Array, values: Array, decay: float = CALL_DECAY
) -> Array:
    """Shares of the calls, over all the plays of the book."""
    shares = np.zeros(len(book.ids))
    shares[numbers_of(book, ids, team)] = mix(values, decay)
    return shares


def special_calls(values: rushsim.Values, views: rushsim.Views, go_for_it: int) -> Array:
    """Kicks and kneels, or -1 where the offense should snap the ball in earnest.

    Until the endgame he overrules the values on a last down with at most `go_for_it` yards to go.
    """
    goes = (views.down == views.book.rules.downs) & (views.to_go <= go_for_it)
    return np.where(goes & ~values.is_endgame(views), -1, values.special_calls(views))
