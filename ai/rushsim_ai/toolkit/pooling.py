"""Mean results of many plans from few runs of each.

One play's yards vary far more than two plans do. So each mean borrows from like plans and from
the other defenses, as the mean of a Gaussian process.
"""

import numpy as np

import rushsim
from rushsim_ai.toolkit.drills import PASSER
from rushsim_ai.toolkit.pairs import Array
from rushsim_ai.toolkit.scrimmage import Scrimmage

# The correlation that is left between two means when they differ wholly in that.
OTHER_PASSER, OTHER_LINEMAN, OTHER_PLAYER = 0.5, 0.9, 0.75
OTHER_CALL, OTHER_DEFENSE = 0.97, 0.5
PATH_TICKS, PATH_RUNS = 20, 32  # of a play, to see where it sends each player
PATH_YARDS = 1.0  # two paths that are this far apart on average are mostly unlike
LONG_GAIN = 15  # yards; what a play gains beyond them is mostly luck
# The variance of one play over that of the plans' means.
YARD_NOISE, LONG_NOISE, PRIZE_NOISE, TURNOVER_NOISE = 3.0, 40.0, 6.0, 150.0


def player_likeness(field: Scrimmage) -> Array:
    """[player, play, play]: the correlation that is left when he follows one for the other."""
    is_offense, (plays, theirs) = field.side == "offense", map(len, field.pair)
    ours = rushsim.OFFENSE_PLAYERS if is_offense else rushsim.DEFENSE_PLAYERS
    called, dice = np.indices((plays, PATH_RUNS)).reshape(2, -1)
    trials = field.trials(
        called, dice % theirs, [], "paths", None, dice, trail=PATH_TICKS, stop=True
    )
    trails = trials.trail[:, :PATH_TICKS, ours]
    paths = trails.reshape(plays, PATH_RUNS, *trails.shape[1:]).mean(axis=1)
    gaps = np.array([np.linalg.norm(paths - path, axis=3).mean(axis=1) for path in paths]).T
    is_lineman = is_offense & ~np.array(field.plays[0].lineup.eligible)
    least = np.where(is_lineman, OTHER_LINEMAN, OTHER_PLAYER)[:, None, None]
    alike: Array = (least + (1 - least) * np.exp(-gaps / PATH_YARDS)).astype(np.float32)
    if is_offense:  # his path does not show whom he reads
        alike[PASSER] = np.where(np.eye(plays), 1, OTHER_PASSER)
    return alike


def likeness(plans: Array, called: Array, by_player: Array) -> Array:
    """The correlations between plans of [plan, 8] that come from those calls."""
    alike = np.where(called[:, None] == called, np.float32(1), np.float32(OTHER_CALL))
    for table, column in zip(by_player, plans.T, strict=True):
        alike *= table[:, column][column]
    return alike


def smoothed(totals: Array, counts: Array, alike: Array, noise: float) -> Array:
    """The posterior means of [their play, plan], given the `totals` of `counts` runs."""
    from scipy.sparse.linalg import LinearOperator, cg

    mean, roots = totals.sum() / counts.sum(), np.sqrt(counts, dtype=np.float32)

    def spread(weights: Array) -> Array:
        own = (roots * weights.reshape(roots.shape)) @ alike
        both: Array = (1 - OTHER_DEFENSE) * own + OTHER_DEFENSE * own.sum(axis=0)
        return both

    def covariance(weights: Array) -> Array:
        product: Array = (roots * spread(weights)).ravel() + noise * weights
        return product

    excess = ((totals - mean * counts) / np.maximum(roots, 1)).astype(np.float32).ravel()
    operator = LinearOperator((excess.size, excess.size), covariance, dtype=np.float32)
    means: Array = mean + spread(cg(operator, excess, rtol=0.01)[0])
    return means


class Tally:
    """The runs so far of plans with the correlations `alike`. Means are [their play, plan]."""

    def __init__(self, defenses: int, alike: Array) -> None:
        self.alike = alike
        self.counts, self.short, self.long, self.won, self.lost = np.zeros(
            (5, defenses, len(alike))
        )

    def add(self, facing: Array, tried: Array, results: rushsim.Results) -> None:
        short = np.minimum(results.yards, LONG_GAIN)
        np.add.at(self.counts, (facing, tried), 1)
        np.add.at(self.short, (facing, tried), short)
        np.add.at(self.long, (facing, tried), results.yards - short)
        np.add.at(self.won, (facing, tried), results.first_down | results.touchdown)
        np.add.at(self.lost, (facing, tried), results.turnover)

    def yards(self) -> Array:
        short = smoothed(self.short, self.counts, self.alike, YARD_NOISE)
        yards: Array = short + smoothed(self.long, self.counts, self.alike, LONG_NOISE)
        return yards

    def first_downs(self) -> Array:
        return smoothed(self.won, self.counts, self.alike, PRIZE_NOISE)

    def turnovers(self) -> Array:
        return smoothed(self.lost, self.counts, self.alike, TURNOVER_NOISE)
