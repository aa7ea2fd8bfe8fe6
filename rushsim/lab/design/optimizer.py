"""The optimizer of Improve and Invent, for designs whose worth shows only through noisy plays."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Generic, TypeVar

import numpy as np

from rushsim.coach.arrays import Array
from rushsim.errors import RushsimError
from rushsim.lab.design.genes import Genes, Key
from rushsim.training.scout import Progress

D = TypeVar("D")
Trial = Callable[[Sequence[int], range], Array]  # (some designs' places, repetitions) -> scores

LEAST_BUDGET = 20_000
POPULATION = 16  # of CMA-ES
PARENTS, CHILDREN = 6, 42  # of an island
HEATS = ((64, 12), (128, 4), (256, 0))  # plays for each newcomer, and how many of them go on
PLAYS_AN_ISLAND = 120_000  # of the whole budget
MOST_ISLANDS = 16
# The shares of the budget that are spent when each stage ends.
SAMPLED, ISLANDS_MERGED, BRED, REFINED, BRED_AGAIN = 0.08, 0.55, 0.7, 0.88, 0.97
REFINING_SPREAD = 0.07  # of a gene's range
REFINING_PLAYS = 256


def check_budget(budget: int) -> None:
    if budget < LEAST_BUDGET:
        raise RushsimError(f"A search needs a budget of at least {LEAST_BUDGET:,} plays.")


@dataclass(eq=False)
class Candidate(Generic[D]):
    genes: Genes
    design: D
    total: float = 0.0  # of its scores, over all its repetitions
    reps: int = 0

    @property
    def mean(self) -> float:
        return self.total / self.reps


def _ranked(candidates: Sequence[Candidate[D]]) -> list[Candidate[D]]:
    return sorted(candidates, key=lambda each: -each.mean)


class Optimizer(Generic[D]):
    """Every comparison is on dice that its designs share and that no earlier one has used.

    `prepare` makes designs ready to be tried, and a repetition is a play against each opponent.
    """

    def __init__(self, prepare: Callable[[Sequence[D]], Trial], opponents: int, seed: int) -> None:
        self._prepare, self._opponents, self.seed = prepare, opponents, seed % 2**32
        self._next_rep = 0
        self.spent = 0  # plays

    def _try(self, trial: Trial, places: Sequence[int], plays: float) -> tuple[list[float], int]:
        reps = range(self._next_rep, self._next_rep + ceil(plays / self._opponents))
        self._next_rep = reps.stop
        self.spent += len(places) * len(reps) * self._opponents
        return trial(places, reps).tolist(), len(reps)

    def scores(self, designs: Sequence[D], plays: float) -> list[float]:
        return self._try(self._prepare(designs), range(len(designs)), plays)[0]

    def race(
        self, newcomers: Sequence[Candidate[D]], veterans: Sequence[Candidate[D]] = ()
    ) -> list[Candidate[D]]:
        """Drop the worst newcomers after a few plays. Returns the rest, best first.

        Veterans play in the last heat too, so that none lives on one stroke of luck.
        """
        field = [*newcomers, *veterans]
        trial, running = self._prepare([each.design for each in field]), list(newcomers)
        for plays, kept in HEATS:
            running += () if kept else veterans
            scores, reps = self._try(trial, [field.index(each) for each in running], plays)
            for each, score in zip(running, scores, strict=True):
                each.total, each.reps = each.total + score * reps, each.reps + reps
            running = _ranked(running)[: kept or None]
        return running

    def refine(
        self, design_at: Callable[[Array], D], bounds: Sequence[Sequence[float]], plays: float
    ) -> Iterator[Array]:
        """CMA-ES from zero, with first steps of about 1, for as long as it is asked.

        It yields the middle of each generation, which noise sways less than the best.
        """
        from cmaes import CMA

        size = len(bounds)
        padded = np.array([*bounds, *[[-1, 1]] * (size == 1)])  # it needs two dimensions
        strategy = CMA(np.zeros(len(padded)), 1.0, padded, 10, self.seed, POPULATION)
        while True:
            tries = [strategy.ask() for _ in range(POPULATION)]
            scores = self.scores([design_at(each[:size]) for each in tries], plays)
            strategy.tell([(each, -score) for each, score in zip(tries, scores, strict=True)])
            yield strategy.mean[:size]

    def search(self, build: Callable[[Genes], D], budget: int, progress: Progress | None) -> D:
        """The best design that `build` can be found to make, in about `budget` plays."""
        check_budget(budget)
        return _Evolution(self, build, budget, progress).run()


class _Evolution(Generic[D]):
    """Islands breed apart, and the worse half is dropped until one is left to be refined."""

    def __init__(
        self,
        optimizer: Optimizer[D],
        build: Callable[[Genes], D],
        budget: int,
        progress: Progress | None,
    ) -> None:
        self.optimizer, self.build, self.budget = optimizer, build, budget
        self.report = progress or (lambda *_: None)
        self.rng = np.random.default_rng(optimizer.seed)

    def run(self) -> D:
        founders = self.sample()
        while self.is_before(SAMPLED):
            founders += self.sample()
        count = min(max(self.budget // PLAYS_AN_ISLAND, 1), MOST_ISLANDS)
        founders = _ranked(founders)[: 2 * count]
        islands = [founders[k::count] for k in range(min(count, len(founders)))]
        rounds = (len(islands) - 1).bit_length()
        for done in range(1, rounds + 1):
            while self.is_before(SAMPLED + (ISLANDS_MERGED - SAMPLED) * done / rounds):
                islands = [self.breed(island) for island in islands]
            islands.sort(key=lambda island: -np.mean([each.mean for each in island[:3]]))
            islands = islands[: ceil(len(islands) / 2)]
        best = islands[0]
        while self.is_before(BRED):
            best = self.breed(best)
        best = self.optimizer.race([self.refined(best[0])], best)
        while self.is_before(BRED_AGAIN):
            best = self.breed(best)
        designs = [each.design for each in best]
        scores = self.optimizer.scores(designs, self.budget * (1 - BRED_AGAIN) / len(best))
        self.report("Searching", self.budget, self.budget)
        return designs[int(np.argmax(scores))]

    def is_before(self, share: float) -> bool:
        self.report("Searching", min(self.optimizer.spent, self.budget), self.budget)
        return self.optimizer.spent < share * self.budget

    def candidate(self, values: Mapping[Key, float]) -> Candidate[D]:
        genes = Genes(values, self.rng)
        return Candidate(genes, self.build(genes))

    def sample(self) -> list[Candidate[D]]:
        return self.optimizer.race([self.candidate({}) for _ in range(CHILDREN)])

    def breed(self, parents: list[Candidate[D]]) -> list[Candidate[D]]:
        children: list[Candidate[D]] = []
        for _ in range(CHILDREN):
            for _ in range(10):  # rounding can undo a change
                child = self.candidate(self.varied(parents))
                if all(child.design != each.design for each in (*parents, *children)):
                    break
            children.append(child)
        return self.optimizer.race(children, parents)[:PARENTS]

    def varied(self, parents: list[Candidate[D]]) -> dict[Key, float]:
        """One parent's genes, with some players from another, or with some genes changed."""
        rng = self.rng
        genes = parents[rng.integers(len(parents), size=2).min()].genes
        values, numbers, picks = dict(genes.values), list(genes.numbers), list(genes.picks)
        slots, way = sorted({slot for slot, _ in values}), rng.random()
        if way < 0.2:
            mate = parents[rng.integers(len(parents))].genes.values
            taken = {slot for slot in slots if rng.random() < 0.5}
            return values | {key: value for key, value in mate.items() if key[0] in taken}
        if way < 0.3:
            redrawn = rng.choice(slots)
            return {key: value for key, value in values.items() if key[0] != redrawn}
        if way < 0.55 or not numbers:
            for k in rng.integers(len(picks), size=rng.geometric(0.6)):
                values[picks[k]] = rng.random()
            return values
        spread = rng.choice([0.08, 0.2, 0.4])
        for k in rng.integers(len(numbers), size=rng.geometric(spread * 1.2)):
            values[numbers[k]] = min(max(values[numbers[k]] + spread * rng.normal(), 0), 1)
        return values

    def refined(self, start: Candidate[D]) -> Candidate[D]:
        """With the same structure, and all its numbers tuned together."""
        keys, values = list(start.genes.numbers), start.genes.values
        origin = np.array([values[key] for key in keys])

        def moved(offsets: Array) -> Candidate[D]:
            numbers = np.clip(origin + REFINING_SPREAD * offsets, 0, 1).tolist()
            return self.candidate(values | dict(zip(keys, numbers, strict=True)))

        bounds = [[(end - each) / REFINING_SPREAD for end in (-0.1, 1.1)] for each in origin]
        middles = self.optimizer.refine(lambda each: moved(each).design, bounds, REFINING_PLAYS)
        middle = np.zeros(len(keys))
        while keys and self.is_before(REFINED):
            middle = next(middles)
        return moved(middle)
