"""A solution in words: as a whole, and for one situation."""

import numpy as np

from rushsim.coach.arrays import Floats
from rushsim.engine.model.units import DEFENSE, OFFENSE
from rushsim.lab.solved.findings import NEVER, as_tries, call_ratings, ids_of
from rushsim.plain_text import aligned, one_line
from rushsim.runs.tables.lineups import SIDES
from rushsim.sim.starts import Situation
from rushsim.values.matrix_games import solve_matrices
from rushsim.values.odds import Choice
from rushsim.values.solution import Solution

NFL_POINTS = {"Own 25": (25, 1.0), "Midfield": (50, 2.6), "Opponent's 15": (85, 5.0)}
CHOICES = "Run or pass", "Punt", "Field goal", "Kneel"
TRIES = "Go for two", "", "Kick", ""
CLOCK = "Normal", "Hurry", "Slow", "Last second", "Time-out"
SMALLEST = 0.01  # share of a mix that is printed


def describe_solution(solution: Solution) -> str:
    points = [["Expected points on first down", "Solved", "NFL"]]
    for name, (yardline, nfl) in NFL_POINTS.items():
        first_down = Situation(yardline=yardline, to_go=solution.rules.first_down_yards)
        points.append([name, f"{solution.expected_points(first_down)[0]:z.1f}", f"{nfl:.1f}"])
    parts = [aligned(points)]
    for side in (OFFENSE, DEFENSE):
        ratings = call_ratings(solution, side)
        lines = [[each.play, f"{each.share:.1%}"] for each in ratings if each.share >= NEVER]
        never = ", ".join(one_line(each.play) for each in ratings if each.share < NEVER)
        table = aligned([[SIDES[side].title(), "Share of calls"], *lines])
        parts.append(f"{table}\nNever worth calling: {never}" if never else table)
    return "\n\n".join(parts)


def _chances(title: str, names: tuple[str, ...], chances: Floats) -> str:
    places = [place for place in np.argsort(-chances, kind="stable") if np.isfinite(chances[place])]
    lines = [[names[place], f"{chances[place]:.1%}"] for place in places]
    return aligned([[title, "Win probability"], *lines])


def describe_situation(solution: Solution, situation: Situation, is_try: bool = False) -> str:
    """Every figure is the offense's."""
    where = solution.situations(situation)
    where = as_tries(where, solution.rules) if is_try else where
    payoffs = solution.payoffs(where, solution.chances)
    *mixes, _ = solve_matrices(solution.payoffs(where, solution.utility))
    by_choice = solution.by_choice(where, solution.chances)[0]
    by_choice[Choice.PLAY] = mixes[OFFENSE][0] @ payoffs[0] @ mixes[DEFENSE][0]
    parts = [
        f"Expected points for the offense: {solution.expected_points(where)[0]:+.2f}",
        _chances("Choice", TRIES if is_try else CHOICES, by_choice),
    ]
    for side, (mix,) in enumerate(mixes):
        ids = ids_of(solution, side, situation.team ^ side)
        called = [place for place in np.argsort(-mix, kind="stable") if mix[place] >= SMALLEST]
        lines = [[ids[place], f"{mix[place]:.0%}"] for place in called]
        parts.append(aligned([[f"The {SIDES[side]}'s mix", "Share"], *lines]))
    if not is_try and solution.is_endgame(where)[0] and situation.quarter in (2, 4):
        *own, stopped = solution.by_tempo(where, solution.chances)[0]
        table = _chances("If the clock is running", CLOCK, np.array(own))
        answer = f"\nA time-out by the defense would make it {stopped:.1%}."
        parts.append(table + answer * bool(np.isfinite(stopped)))
    return "\n\n".join(parts)
