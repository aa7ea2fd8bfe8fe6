"""How a timing is taken and told."""

import statistics
import time
from collections.abc import Callable
from typing import NamedTuple

ROUNDS = 3


class Timing(NamedTuple):
    name: str
    value: float
    unit: str


def seconds_of(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def typical_seconds(work: Callable[[], object]) -> float:
    """The median of a few rounds, which leaves out a first round that loads or compiles."""
    return statistics.median(seconds_of(work) for _ in range(ROUNDS))


def sized(count: int, scale: float) -> int:
    return max(round(count * scale), 1)
