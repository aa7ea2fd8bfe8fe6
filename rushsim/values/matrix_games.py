"""Zero-sum games in which both sides choose at once."""

import numpy as np
from numpy.typing import ArrayLike

from rushsim.coach.arrays import Array, Floats
from rushsim.engine.jit import entry
from rushsim.errors import RushsimError


def solve_matrices(payoffs: ArrayLike) -> tuple[Floats, Floats, Floats]:
    """For each of [games, rows, columns]: the rows' best mix, the columns', and the value.

    The rows want the payoff high and the columns want it low.
    """
    matrices = np.ascontiguousarray(payoffs, np.float64)
    if matrices.ndim != 3 or 0 in matrices.shape[1:] or not np.isfinite(matrices).all():
        raise RushsimError("Payoffs are finite numbers, shaped [games, rows, columns].")
    games, rows, columns = matrices.shape
    least = matrices.min(axis=(1, 2))
    spread = np.maximum(matrices.max(axis=(1, 2)) - least, 1e-30)
    tableaus = np.ones((games, rows + 1, columns + 1))
    tableaus[:, :-1, :-1] += (matrices - least[:, None, None]) / spread[:, None, None]
    tableaus[:, -1, :-1], tableaus[:, -1, -1] = -1, 0
    labels, weights = (
        np.tile(np.arange(rows + columns), (games, 1)),
        np.zeros((games, rows + columns)),
    )
    _simplex(tableaus, labels, weights)
    weights, total = np.maximum(weights, 0), tableaus[:, -1, -1:]
    return (
        weights[:, :rows] / total,
        weights[:, rows:] / total,
        least + spread * (1 / total[:, 0] - 1),
    )


@entry
def _simplex(tableaus: Array, labels: Array, weights: Array) -> None:
    """Maximize sum(y) where A y <= 1. A general solver takes longer just to set up."""
    rows, columns = tableaus.shape[1] - 1, tableaus.shape[2] - 1
    for game in range(len(tableaus)):
        table, label = tableaus[game], labels[game]
        for _ in range(50 * (rows + columns)):
            column = 0
            for j in range(columns):
                column = j if table[rows, j] < table[rows, column] else column
            row, tightest = -1, np.inf
            for i in range(rows):
                if table[i, column] > 1e-9 and table[i, columns] < tightest * table[i, column]:
                    row, tightest = i, table[i, columns] / table[i, column]
            if table[rows, column] > -1e-9 or row < 0:
                break
            pivot, table[row, column] = table[row, column], 1.0
            for j in range(columns + 1):
                table[row, j] /= pivot
            for i in range(rows + 1):
                if i != row:
                    factor, table[i, column] = table[i, column], 0.0
                    for j in range(columns + 1):
                        table[i, j] -= factor * table[row, j]
            label[row], label[rows + column] = label[rows + column], label[row]
        for i in range(rows):
            if label[i] >= rows:
                weights[game, label[i]] = table[i, columns]
        for j in range(columns):
            if label[rows + j] < rows:
                weights[game, label[rows + j]] = table[rows, j]


def expected_payoffs(odds: Floats, picks: Array, worth: Floats) -> Floats:
    """[games, cells] from odds of [pick, code, cell] and each game's worth by code.

    A matrix product would differ in its last bits with the number of games.
    """
    sums = np.zeros((len(picks), odds.shape[2]), np.float32)
    middle = worth.mean(axis=1, keepdims=True)  # single precision is spent on the differences
    _add_up(odds, picks.astype(np.int64), (worth - middle).astype(np.float32), sums)
    payoffs: Floats = sums + middle
    return payoffs


@entry
def _add_up(odds: Array, picks: Array, worth: Array, sums: Array) -> None:
    for game in range(len(picks)):
        total = sums[game]
        for code in range(odds.shape[1]):
            row, value = odds[picks[game], code], worth[game, code]
            for cell in range(len(total)):
                total[cell] += value * row[cell]
