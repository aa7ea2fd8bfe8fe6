"""Kernel densities of passes, and the key areas that learning against negative examples leaves."""

import numpy as np

from rushsim_ai.coaches.pass_zones.passes import Passes
from rushsim_ai.toolkit.pairs import Array

DIRECTIONS = ("left", "middle", "right")
MIDDLE = np.radians(20)  # to either side of straight downfield
DEPTHS, WIDTHS = np.arange(-8.0, 41.0), np.arange(-32.0, 33.0)  # the cells' middles, in yards
SUBCLASSES = 8
FLOOR = 0.0005  # a square yard's share of passes below which densities hardly differ
WEIGHT_COST = 0.01


def directions_of(starts: Array, ends: Array) -> Array:
    dx, dy = (ends - starts).T
    return np.digitize(np.arctan2(dy, dx), [-MIDDLE, MIDDLE])


def cells_of(points: Array) -> tuple[Array, Array]:
    rows, columns = (
        np.clip(np.round(along - axis[0]), 0, len(axis) - 1).astype(int)
        for along, axis in zip(points.T, (DEPTHS, WIDTHS), strict=True)
    )
    return rows, columns


def density(points: Array) -> Array:
    """[depths, widths]. On each axis the kernel has Scott's width, n^(-1/6) deviations."""
    widths = np.maximum(points.std(axis=0) * len(points) ** (-1 / 6), 0.5)
    deep, wide = (
        np.exp(-0.5 * ((axis - along[:, None]) / width) ** 2) / (width * np.sqrt(2 * np.pi))
        for axis, along, width in zip((DEPTHS, WIDTHS), points.T, widths, strict=True)
    )
    summed: Array = np.einsum("pd,pw->dw", deep, wide) / len(points)
    return summed


def contrastive_loss(scores: Array, own: int, temperatures: Array) -> tuple[float, Array]:
    """The paper's loss for one class, from [classes, subclasses] features, and its gradient."""
    from scipy.special import logsumexp, softmax

    scaled = scores / temperatures[:, None]
    slope = softmax(scaled)
    slope[own] -= softmax(scaled[own])
    return float(logsumexp(scaled) - logsumexp(scaled[own])), slope / temperatures[:, None]


def _encoder(densities: Array, own: int) -> Array:
    """The weight of each cell in the feature that tells one class from the others."""
    from scipy.optimize import minimize

    means = densities.mean(axis=1)
    temperatures = 1 + np.sqrt(means * means[own]).sum(axis=(1, 2))  # closer classes are warmer
    inputs = np.log(densities + FLOOR).reshape(*densities.shape[:2], -1)
    inputs -= inputs[own].mean(axis=0)

    def cost(weights: Array) -> tuple[float, Array]:
        loss, slope = contrastive_loss(np.einsum("csk,k->cs", inputs, weights), own, temperatures)
        gradient = np.einsum("cs,csk->k", slope, inputs) + WEIGHT_COST * weights
        return loss + WEIGHT_COST * (weights**2).sum() / 2, gradient

    weights: Array = minimize(cost, np.zeros(inputs.shape[2]), jac=True, method="L-BFGS-B").x
    return weights.reshape(densities.shape[2:])


def key_areas(passes: Passes, failures: bool, rng: np.random.Generator) -> Array:
    """[directions, depths, widths], from -1 to 1. A direction with too few passes has none.

    With `failures`, the passes that are not valid make classes too, as negative examples.
    """
    classes = directions_of(passes.starts, passes.ends) + len(DIRECTIONS) * ~passes.is_valid
    groups = {
        number: rng.permutation(passes.ends[classes == number])
        for number in range(len(DIRECTIONS) * (2 if failures else 1))
        if np.sum(classes == number) >= 2 * SUBCLASSES
    }
    densities = np.array(
        [[density(part) for part in np.array_split(ends, SUBCLASSES)] for ends in groups.values()]
    )
    areas = np.zeros((len(DIRECTIONS), len(DEPTHS), len(WIDTHS)))
    for own, number in enumerate(groups):
        if number < len(DIRECTIONS) and len(groups) > 1:
            weights = _encoder(densities, own)
            areas[number] = weights / np.abs(weights).max()
    return areas
