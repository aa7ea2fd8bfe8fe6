"""A solution as an ordinary call sheet."""

import json
from itertools import groupby
from typing import Any

import numpy as np

from rushsim.coach.arrays import Floats, picked
from rushsim.coach.measures import FIELD_LENGTH
from rushsim.engine.model.units import DEFENSE, HOME, OFFENSE
from rushsim.lab.solved.findings import (
    as_tries,
    down_groups,
    downs_for,
    ids_of,
    last_down_choices,
)
from rushsim.playbook.editing.writing import inline
from rushsim.playbook.limits import FORMAT_VERSION
from rushsim.runs.tables.lineups import SIDES
from rushsim.values.odds import Choice
from rushsim.values.solution import Solution

HEADER = """\
# Written by `rushsim solve`. Weights are percentages. The offense's rows apply while neither team
# is pressed for time; the shipped rows, which follow them, play the ends of the halves.
"""
CALM = "&calm {urgency: none, opponent_urgency: none, sudden_death: false, can_kneel_out: false}"
MOST_CALLS = 12  # of a row, so that the file stays within its limits
LAST_DISTANCES = 1, 2, 3, 4, 5, 7, 10, 15  # the most yards to go of each last-down row
LONGER = 20  # stands for any more

Row = dict[str, Any]


def _weights(ids: list[str], mix: Floats) -> dict[str, int]:
    most = np.argsort(-mix, kind="stable")[:MOST_CALLS]
    return {
        ids[each]: max(round(100 * mix[each]), 1) for each in most if mix[each] >= mix.max() / 50
    }


def _plays_of(solution: Solution, choice: int) -> list[str]:
    return [solution.book.ids[each] for each in np.flatnonzero(solution.odds.calls[HOME, choice])]


def _kicks(solution: Solution) -> list[Row]:
    rows, low = [], 1
    choices = last_down_choices(solution, np.array([*LAST_DISTANCES, LONGER]))
    for high, by_place in zip((*LAST_DISTANCES, FIELD_LENGTH - 1), choices, strict=True):
        for choice, run in groupby(range(low, FIELD_LENGTH), lambda place: by_place[place - 1]):  # noqa: B023
            places = list(run)
            if choice in (Choice.PUNT, Choice.FIELD_GOAL):
                when = {"downs_left": 0, "to_go": [low, high], "to_goal": [places[0], places[-1]]}
                rows.append({"when": when, "call": _plays_of(solution, choice)})
        low = high + 1
    return rows


def _try(solution: Solution, side: int) -> Row:
    """Late in the game the score decides whether to kick, so that is left to the shipped rows."""
    where = as_tries(picked(downs_for(solution, side), np.array([0])), solution.rules)
    mix = _weights(ids_of(solution, side), solution.usual_mix(where, SIDES[side])[0])
    if side == DEFENSE:
        return {"when": {"stage": "try"}, "call": mix}
    is_kicked = solution.best_choices(where)[0] == Choice.FIELD_GOAL
    call = _plays_of(solution, Choice.FIELD_GOAL) if is_kicked else mix
    return {"when": {"stage": "try", "quarter": {"max": 3}}, "call": call}


def _inline(value: object) -> str:
    """In the style of the shipped files, whose writer takes numbers as text."""
    return inline(json.loads(json.dumps(value), parse_int=str))


def _facts(when: Row) -> str:
    """A range with one number in it is that number."""
    is_one = {name: isinstance(fact, list) and fact[0] == fact[1] for name, fact in when.items()}
    return ", ".join(f"{k}: {_inline(fact[0] if is_one[k] else fact)}" for k, fact in when.items())


def _mixes(solution: Solution, side: int) -> list[Row]:
    rows, ids = [], ids_of(solution, side)
    for *ranges, mix in down_groups(solution, side):
        named = zip(("down", "to_go", "to_goal"), ranges, strict=True)
        when = {name: list(span) for name, span in named if span != (1, FIELD_LENGTH - 1)}
        rows.append({"when": when, "call": _weights(ids, mix)})
    return rows


def call_sheet(solution: Solution) -> str:
    """For the home team's playbook."""
    lines = [f"version: {FORMAT_VERSION}", "offense:", f"  - {_inline(_try(solution, OFFENSE))}"]
    for place, row in enumerate(_kicks(solution) + _mixes(solution, OFFENSE)):
        when = f"<<: {'*calm' if place else CALM}, {_facts(row['when'])}"
        lines += [f"  - when: {{{when}}}", f"    call: {_inline(row['call'])}"]
    lines.append("defense:")
    for row in (_try(solution, DEFENSE), *_mixes(solution, DEFENSE)):
        lines += [f"  - when: {{{_facts(row['when'])}}}", f"    call: {_inline(row['call'])}"]
    return HEADER + "\n".join(lines) + "\n"
