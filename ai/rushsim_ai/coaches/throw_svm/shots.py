"""Training data: moments in the pocket, and the share of noisy throws from each that are caught."""

import itertools
from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.coaches.throw_svm.formula import pass_success
from rushsim_ai.toolkit.drills import PASSER
from rushsim_ai.toolkit.pairs import Array
from rushsim_ai.toolkit.targets import CUES, is_reading, targets_of

SAMPLES = 24  # the paper's N
THINKING_TICKS = range(2, 61, 2)  # the offense decides on even ticks
SAMPLED_SHARE = 0.15  # of the moments: those of one play are much alike
HELD_SHARE = 0.7  # so that he also meets moments later than the plan would wait for
SPOTS = tuple(rushsim.Situation(yardline=line) for line in (25, 25, 40, 60, 80, 93))


class Shots(NamedTuple):
    cues: Array
    formula: Array  # the closed form's figure for the same throw
    caught: Array  # the paper's M
    play: Array  # the same number for the shots of one play


class _Sampler(rushsim.BatchCoach):
    sides = ("offense",)
    wake_at = THINKING_TICKS

    def __init__(self, defense: str, first_play: int) -> None:
        self.defense, self.numbers = defense, itertools.count(first_play)
        self.play_in: dict[int, int] = {}  # by slot
        none = np.zeros(0, int)
        self.found = [Shots(np.zeros((0, CUES), np.float32), np.zeros(0), none, none)]

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        for slot in views.slots[views.tick == THINKING_TICKS.start].tolist():
            self.play_in[slot] = next(self.numbers)
        rows = np.flatnonzero(is_reading(views))
        holding, sampling = views.rng[rows].random(2).T
        orders[rows[holding < HELD_SHARE]].hold(PASSER, 2)
        sampled = views[rows[sampling < SAMPLED_SHARE]]
        targets = targets_of(sampled)
        if len(targets.rows):
            futures = sampled[targets.rows].imagine(self.defense, SAMPLES)
            futures.orders.throw(targets.slots[futures.source])
            caught = futures.run().complete_pass.sum(axis=(1, 2))
            plays = np.array([self.play_in[slot] for slot in sampled.slots[targets.rows].tolist()])
            self.found.append(Shots(targets.cues, pass_success(sampled, targets), caught, plays))


def sample_shots(scout: rushsim.Scout, count: int, stream: str) -> Shots:
    """At most `count` of them, against each of the opponent's plays."""
    ours, theirs, rng = scout.plays("offense"), scout.opponent_plays("defense"), scout.rng(stream)
    plays = -(-count // len(theirs))
    offense, spots = rng.choice(ours, (len(theirs), plays)), rng.choice(len(SPOTS), plays)

    def against(k: int) -> list[Shots]:
        sampler = _Sampler(theirs[k], k * plays)
        scout.run_rows(
            offense[k], theirs[k], k * plays + np.arange(plays),
            stream=stream, situation=[SPOTS[spot] for spot in spots], coach=sampler,
        )  # fmt: skip
        return sampler.found

    parts = [each for part in scout.each("Throwing", range(len(theirs)), against) for each in part]
    columns = [np.concatenate(column) for column in zip(*parts, strict=True)]
    kept = rng.permutation(len(columns[0]))[:count]
    return Shots(*(column[kept] for column in columns))
