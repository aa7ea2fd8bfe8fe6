"""Search a play's points and timings for more yards, or on defense for fewer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from rushsim.coach.arrays import Array
from rushsim.engine.model.units import GOAL_LINE
from rushsim.errors import RushsimError
from rushsim.lab.design.blueprints import EDGE
from rushsim.lab.design.genes import SECOND_GRAIN, YARD_GRAIN
from rushsim.lab.design.matchups import TURNOVER_YARDS, Contrast, Matchups, play_out
from rushsim.lab.design.optimizer import POPULATION, Optimizer, Trial, check_budget
from rushsim.playbook import Play
from rushsim.playbook.editing.sketch import Handle, Sketch
from rushsim.playbook.editing.trees import (
    Address,
    Tree,
    get,
    number_text,
    outline,
    put,
    step_at,
)
from rushsim.playbook.names import field_name, plain
from rushsim.playbook.plans.conditions import CONDITIONS
from rushsim.playbook.plans.scope import LONGEST_PLAY
from rushsim.playbook.plans.values import is_number
from rushsim.training.scout import Progress

BUDGET = 800_000  # plays simulated in the search
PLAYS_A_CANDIDATE = 1000
FEWEST_GENERATIONS = 12
WORTH_KEEPING = 0.03  # yards a play; a player's changes that add less are taken back
REACH = {"route": 12, "zone": 8, "rim": 3, "point": 4, "step": 3, "drop": 4, "lane": 3}  # yards
GAIN_REACH = 6  # yards, for the gain that `room` asks for


class Dial(NamedTuple):
    """One number to search, with the usual size of a first try."""

    start: float
    low: float
    high: float
    spread: float
    grain: float

    def tidy(self, offset: float) -> float:
        """The number that many spreads from the start, rounded, or the start if that is as near."""
        if abs(offset * self.spread) < self.grain / 2:
            return self.start
        rounded = round((self.start + offset * self.spread) / self.grain) * self.grain
        return min(max(rounded, self.low), self.high)


class Knob(NamedTuple):
    """A point or a timing of one player."""

    role: str
    dials: tuple[Dial, ...]
    turned: Callable[[Tree, list[float]], Tree]


def _dial(start: float, reach: float, low: float, high: float) -> Dial:
    low, high = max(start - reach, min(low, start)), min(start + reach, max(high, start))
    return Dial(start, low, high, reach / 5, YARD_GRAIN)


def _point_knob(handle: Handle) -> Knob:
    (x, y), reach = handle.at, REACH[handle.kind]
    if handle.kind == "rim":
        middle = handle.origin[1]
        radius = _dial(y - middle, reach, 3, 20)
        return Knob(
            handle.role, (radius,), lambda tree, to: handle.moved(tree, (x, middle + to[0]))
        )
    across = _dial(x, reach, -EDGE, EDGE)
    if handle.kind == "lane":
        return Knob(handle.role, (across,), lambda tree, to: handle.moved(tree, (to[0], y)))
    if handle.kind == "drop":
        drop = _dial(y, reach, -10, -2)
        return Knob(handle.role, (drop,), lambda tree, to: handle.moved(tree, (x, to[0])))
    # What happens behind the line stays behind it, and only a route turns back toward it.
    low, high = {"route": (-2, 45), "zone": (2, 30)}.get(
        handle.kind, (-12, -1) if y < 0 else (0, 45)
    )
    dials = (across, _dial(y, reach, low, high))
    return Knob(handle.role, dials, lambda tree, to: handle.moved(tree, (to[0], to[1])))


def _seconds_dial(start: float) -> Dial:
    low, high = min(start, SECOND_GRAIN), min(start + 2, LONGEST_PLAY)
    return Dial(start, low, high, max(start / 3, 0.25), SECOND_GRAIN)


DIALS: dict[str, Callable[[float], Dial]] = {  # by the form of a condition's value
    "seconds": _seconds_dial,
    "gain": lambda start: _dial(start, GAIN_REACH, 0, float(GOAL_LINE)),
}


def _thresholds(value: Any, address: Address) -> Iterator[tuple[Address, str]]:
    """The numbers in a condition that have a dial, each with its form."""
    if isinstance(value, list):
        for k, each in enumerate(value):
            yield from _thresholds(each, (*address, k))
    for key, each in value.items() if isinstance(value, dict) else ():
        form = CONDITIONS[plain(key)].form
        if form in DIALS:
            yield (*address, key), form
        elif form in ("condition", "conditions"):
            yield from _thresholds(each, (*address, key))


def _timing_knobs(tree: Tree, role: str) -> Iterator[Knob]:
    def turned(address: Address, tree: Tree, to: list[float]) -> Tree:
        changed: Tree = put(tree, address, number_text(to[0]))
        return changed

    for node in outline(tree, role):
        found: list[tuple[Address, str]] = []
        if node.kind == "step":
            timers = [k for k in ("wait", "timeout") if is_number(step_at(tree, node).get(k))]
            found = [((*node.address, k), "seconds") for k in timers]
        elif node.kind in ("option", "until"):
            found = list(_thresholds(get(tree, node.condition), node.condition))
        for address, form in found:
            yield Knob(role, (DIALS[form](float(get(tree, address))),), partial(turned, address))


def knobs_of(sketch: Sketch) -> list[Knob]:
    timings = [knob for role in sketch.formation.roles for knob in _timing_knobs(sketch.tree, role)]
    points = [handle for handle in sketch.handles if handle.kind != "early"]  # stances stay put
    return [*map(_point_knob, points), *timings]


def _turned(sketch: Sketch, knobs: Sequence[Knob], offsets: Array) -> Sketch:
    tree, rest = sketch.tree, iter(offsets.tolist())
    for knob in knobs:
        numbers = [dial.tidy(next(rest)) for dial in knob.dials]
        if numbers != [dial.start for dial in knob.dials]:
            tree = knob.turned(tree, numbers)
    return sketch.with_tree(tree)


@dataclass(frozen=True, eq=False)
class Improvement(Contrast):
    """The best play found, and how it and the old one did on dice that the search never saw."""

    sketch: Sketch
    roles: list[str]  # whose plans have changed

    def __str__(self) -> str:
        if not self.roles:
            return "The search found no change that helps."
        verdict = f"Changed: {', '.join(self.roles)}."
        return f"{super().__str__()}\n{verdict if self.is_confirmed else 'That is no clear gain.'}"


def _pruned(
    optimizer: Optimizer[Sketch], first: Sketch, best: Sketch, role: str, plays: float
) -> Sketch:
    """With that player's first plan back, unless his new one earns its place."""
    tree = best.tree
    for address in _plans_of(role):
        if old := get(first.tree, address):
            tree = put(tree, address, old)
    if tree == best.tree:
        return best
    kept, taken_back = optimizer.scores([best, best.with_tree(tree)], plays)
    return best if kept - taken_back > WORTH_KEEPING else best.with_tree(tree)


def improve(
    sketch: Sketch,
    opponents: Sequence[Play],
    budget: int = BUDGET,
    seed: int = 0,
    progress: Progress | None = None,
) -> Improvement:
    """Search with about `budget` simulated plays, and then try the result on fresh ones."""
    play, knobs = sketch.checked(), knobs_of(sketch)
    if play.special:
        raise RushsimError(f"{play.id} is a special play, which yards gained do not measure.")
    if not knobs:
        raise RushsimError(f"{play.id} has no points or timings to search.")
    check_budget(budget)

    def prepare(sketches: Sequence[Sketch]) -> Trial:
        matchups = Matchups([each.checked() for each in sketches], opponents)
        return partial(matchups.scores, seed, TURNOVER_YARDS)

    optimizer, report = Optimizer(prepare, len(opponents), seed), progress or (lambda *_: None)
    generations = max(budget // (POPULATION * PLAYS_A_CANDIDATE), FEWEST_GENERATIONS)
    roles, best = sketch.formation.roles, sketch
    total = generations + len(roles) + 1
    report("Searching", 0, total)
    dials = [dial for knob in knobs for dial in knob.dials]
    bounds = [[(end - d.start) / d.spread for end in (d.low, d.high)] for d in dials]
    turned = partial(_turned, sketch, knobs)
    middles = optimizer.refine(turned, bounds, budget / generations / POPULATION)
    for done in range(1, generations + 1):
        best = turned(next(middles))
        report("Searching", done, total)
    check = min(budget, BUDGET) / 64
    for done, role in enumerate(roles, generations + 1):
        best = _pruned(optimizer, sketch, best, role, check)
        report("Taking back what does not help", done, total)
    changed = [
        role
        for role in roles
        if any(get(best.tree, plan) != get(sketch.tree, plan) for plan in _plans_of(role))
    ]
    reps = range(ceil(3 * check / len(opponents)))
    before, after = play_out([play, best.checked()], opponents, reps, seed)
    return Improvement(play.side, before, after, TURNOVER_YARDS, best, changed)


def _plans_of(role: str) -> list[Address]:
    return [("players", field_name(role)), ("abort", "players", field_name(role))]
