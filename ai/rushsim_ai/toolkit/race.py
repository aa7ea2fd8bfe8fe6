"""Rate plans by simulation, spending most runs on those that could be the best."""

from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.toolkit.drills import TURNOVER_YARDS
from rushsim_ai.toolkit.pairs import Array
from rushsim_ai.toolkit.pooling import Tally, likeness, player_likeness
from rushsim_ai.toolkit.scrimmage import Scrimmage, Signal
from rushsim_ai.toolkit.yardage import SIGN

FEWEST_ROUNDS, MOST_ROUNDS = 2, 10
ROUND_RUNS = 20  # of a matchup; with fewer, rating the plans would take longer than running them
FINALISTS = 4  # of each matchup's plans, in the last round


class Stakes(NamedTuple):
    """A kind of down, and what counts on it beside yards."""

    situations: tuple[rushsim.Situation, ...] = (rushsim.Situation(),)
    turnover: float = TURNOVER_YARDS  # its cost
    prize: float = 0.0  # what a first down or a touchdown adds


class Ratings(NamedTuple):
    """Arrays of [call, their play, plan]."""

    yards: Array
    worth: Array  # to our side


def race(field: Scrimmage, plans: Array, tick: int, stakes: Stakes, budget: int) -> Ratings:
    """Rate switches at that tick to `plans` of [call, plan, 8], with `budget` plays a matchup.

    Each round runs fewer of each matchup's plans, and those that rate best so far.
    """
    calls, width = plans.shape[:2]
    rows = np.column_stack([np.arange(calls).repeat(width), plans.reshape(calls * width, -1)])
    distinct, firsts, places = np.unique(rows, axis=0, return_index=True, return_inverse=True)
    called, mixes, places = distinct[:, 0], distinct[:, 1:], places.reshape(calls, width)
    is_new = np.isin(np.arange(calls * width), firsts).reshape(calls, width)
    defenses = len(field.pair.theirs)
    tally = Tally(defenses, likeness(mixes, called, player_likeness(field)))
    rng, sizes = field.scout.rng("race"), is_new.sum(axis=1, keepdims=True)
    rounds = min(max(budget // ROUND_RUNS, FEWEST_ROUNDS), MOST_ROUNDS)
    scores, runs = rng.random(tally.counts.shape), np.arange(max(budget // rounds, 1))
    for number in range(rounds):
        ranked = np.argsort(np.where(is_new, -scores[:, places], np.inf), kind="stable")
        left = np.minimum(np.rint(sizes * (FINALISTS / sizes) ** (number / (rounds - 1))), sizes)
        each = np.arange(calls)[:, None]
        tried = places[each, ranked[:, each, runs % left.astype(int)]].ravel()
        facing = np.arange(defenses).repeat(len(tried) // defenses)
        cues = [Signal(tick, mixes[tried])]
        where = [
            stakes.situations[k] for k in rng.integers(len(stakes.situations), size=len(tried))
        ]
        results = field.run(called[tried], facing, cues, f"race {number}", where)
        tally.add(facing, tried, results)
        means = tally.yards()
        scores = means - stakes.turnover * tally.turnovers()
        if stakes.prize:
            scores += stakes.prize * tally.first_downs()
        scores *= SIGN[field.side]
    return Ratings(*(each[:, places].swapaxes(0, 1).astype(np.float32) for each in (means, scores)))
