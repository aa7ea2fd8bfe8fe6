"""What a solution says, in the pieces that its text, charts and call sheet share."""

from typing import NamedTuple

import numpy as np

from rushsim.coach.arrays import Floats, Ints, picked
from rushsim.coach.measures import FIELD_LENGTH
from rushsim.engine.model.codes import Stage
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import HOME, OFFENSE
from rushsim.playbook import Rules
from rushsim.runs.tables.lineups import SIDES
from rushsim.values.sampling import frequencies
from rushsim.values.solution import Solution

NEVER = (
    0.002  # a share of the calls below which a play is in the mixes only by the luck of the dice
)
BANDS = (1, 4), (5, 10), (11, 22), (23, 90), (91, 99)  # yards to goal


class DownGroup(NamedTuple):
    """Similar downs, which share a mix. Ranges are inclusive."""

    down: tuple[int, int]
    to_go: tuple[int, int]
    to_goal: tuple[int, int]
    mix: Floats


class CallRating(NamedTuple):
    play: str
    share: float  # of the calls, roughly
    cost: float  # points a call beside the best one, if it were called everywhere


def downs_for(solution: Solution, side: int) -> Records:
    """Every down that was solved, with the home team on that side."""
    grid = solution.odds.grid
    states = picked(grid.situations, np.arange(grid.downs))
    states["offense"] = HOME ^ side
    return states


def ids_of(solution: Solution, side: int, team: int = HOME) -> list[str]:
    return [solution.book.ids[number] for number in solution.plays(team, SIDES[side])]


def _ranges(ends: list[int], last: int) -> list[tuple[int, int]]:
    highs = sorted({end for end in ends if 0 < end < last} | {last})
    return list(zip([1, *(high + 1 for high in highs[:-1])], highs, strict=True))


def down_groups(solution: Solution, side: int) -> list[DownGroup]:
    """The home team's mixes. Between them they cover every down."""
    rules, states = solution.rules, downs_for(solution, side)
    mixes, weights = solution.usual_mix(states, SIDES[side]), frequencies(solution.odds.grid)
    facts = states["down"], states["to_go"], FIELD_LENGTH - states["yardline"]
    downs = _ranges([1, rules.downs - 2, rules.downs - 1], rules.downs)
    distances = _ranges([2, 4, 7, rules.first_down_yards + 1], FIELD_LENGTH - 1)
    groups = []
    for down in downs:
        for to_goal in BANDS[::-1]:
            for to_go in distances if down != (1, 1) else [(1, FIELD_LENGTH - 1)]:
                ranges = down, to_go, to_goal
                inside = [
                    (low <= fact) & (fact <= high)
                    for fact, (low, high) in zip(facts, ranges, strict=True)
                ]
                if to_go[0] <= to_goal[1]:
                    rows = np.all(inside, axis=0)
                    rows = rows if rows.any() else inside[0] & inside[2]
                    groups.append(DownGroup(*ranges, np.average(mixes[rows], 0, weights[rows])))
    return groups


def call_ratings(solution: Solution, side: int) -> list[CallRating]:
    """The home team's plays on that side, the most called first."""
    states, weights = downs_for(solution, side), frequencies(solution.odds.grid)
    payoffs = solution.payoffs(states)
    payoffs = payoffs if side == OFFENSE else -payoffs.swapaxes(1, 2)
    worth = (payoffs * solution.usual_mix(states, SIDES[1 - side])[:, None]).sum(axis=2)
    shares = weights @ solution.usual_mix(states, SIDES[side])
    costs = weights @ (worth.max(axis=1, keepdims=True) - worth)
    ratings = map(CallRating, ids_of(solution, side), shares.tolist(), costs.tolist())
    return sorted(ratings, key=lambda each: (-max(each.share, NEVER), each.cost))


def as_tries(situations: Records, rules: Rules) -> Records:
    situations["stage"], situations["yardline"] = Stage.TRY, rules.two_point_line
    situations["down"] = situations["to_go"] = 0
    return situations


def last_down_choices(solution: Solution, to_go: Ints) -> Ints:
    """[to go, yards to goal less 1]: the home team's `Choice` early in a tied game."""
    distance, place = np.meshgrid(to_go, np.arange(1, FIELD_LENGTH), indexing="ij")
    situations = picked(downs_for(solution, OFFENSE), np.full(distance.size, -1))
    situations["to_go"] = np.minimum(distance, place).ravel()
    situations["yardline"] = FIELD_LENGTH - place.ravel()
    return solution.best_choices(situations).reshape(distance.shape)
