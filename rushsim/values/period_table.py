"""A value for every situation of a period, from the offense's side."""

from typing import NamedTuple

import numpy as np

from rushsim.coach.arrays import Array, Floats, Ints, Model
from rushsim.engine.jit import entry
from rushsim.engine.model.records import Records
from rushsim.engine.rules.periods import HALFTIME, LAST_QUARTER
from rushsim.playbook import Rules
from rushsim.values.grid import Grid


def seconds_left(situations: Records, rules: Rules) -> Ints:
    """In the half, or in overtime."""
    quarter = situations["quarter"]
    goes_on = (quarter != HALFTIME) & (quarter < LAST_QUARTER)
    seconds: Ints = situations["clock"] + goes_on * rules.quarter_seconds
    return seconds


def by_side(situations: Records, field: str) -> tuple[Ints, Ints]:
    """The offense's and the defense's `score` or `timeouts`."""
    home, away = situations[field][..., 0], situations[field][..., 1]
    is_away = situations["offense"] == 1
    return np.where(is_away, away, home), np.where(is_away, home, away)


def lead_of(situations: Records) -> Ints:
    lead: Ints = np.subtract(*by_side(situations, "score"))
    return lead


class PeriodTable(NamedTuple):
    """A stopped clock stands for the moment of the snap, and a running one for the whistle."""

    values: Array  # int16 [layer, clock running, page, state, lead]; the middle lead is a tie
    scale: Array
    times: Ints
    timeouts: Ints  # the counts that have layers
    layers: Ints  # [time, the offense's time-outs, the defense's]

    def arrays(self, name: str) -> Model:
        return {f"{name} {field}": np.asarray(each) for field, each in self._asdict().items()}

    @classmethod
    def of(cls, arrays: Model, name: str) -> "PeriodTable":
        return cls(*(arrays[f"{name} {field}"] for field in cls._fields))

    def look_up(self, grid: Grid, situations: Records, pages: Ints) -> Floats:
        reach = self.values.shape[-1] // 2
        amounts = seconds_left(situations, grid.rules), *by_side(situations, "timeouts")
        places = [
            np.interp(amount, nodes, np.arange(len(nodes)))
            for amount, nodes in zip(
                amounts, (self.times, self.timeouts, self.timeouts), strict=True
            )
        ]
        keys = situations["clock_running"], pages, lead_of(situations).clip(-reach, reach) + reach
        found = np.zeros(len(situations))
        _interpolate(
            self.values, self.layers, np.array(places), np.array(keys, np.int64),
            *grid.corners(situations), found,
        )  # fmt: skip
        values: Floats = found * self.scale
        return values


@entry
def _interpolate(
    values: Array,
    layers: Array,
    places: Array,
    keys: Array,
    corners: Array,
    weights: Array,
    found: Array,
) -> None:
    for k in range(len(found)):
        time, own, other = int(places[0, k]), int(places[1, k]), int(places[2, k])
        later, more, most = places[0, k] - time, places[1, k] - own, places[2, k] - other
        for i in range(1 + (later > 0)):
            for a in range(1 + (more > 0)):
                for b in range(1 + (most > 0)):
                    weight = (later if i else 1 - later) * (more if a else 1 - more)
                    weight *= most if b else 1 - most
                    layer = layers[time + i, own + a, other + b]
                    for c in range(corners.shape[1]):
                        value = values[layer, keys[0, k], keys[1, k], corners[k, c], keys[2, k]]
                        found[k] += weight * weights[k, c] * value
