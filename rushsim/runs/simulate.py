"""`simulate_plays` and `simulate_games`."""

from collections.abc import Mapping
from typing import Any, Unpack

from rushsim.coach.loading.prepared import CoachSpec
from rushsim.playbook import Playbook, Rules, Team
from rushsim.runs.execution.runner import Runner
from rushsim.runs.requests.options import RunOptions
from rushsim.runs.requests.request import (
    DEFAULT_REPS,
    FilePath,
    GamesRequest,
    Plays,
    PlaysRequest,
    Request,
)
from rushsim.runs.run import Run
from rushsim.runs.tables.columns import Label
from rushsim.sim.starts import Situation


def simulate(request: Request, **options: Unpack[RunOptions]) -> Run:
    with Runner(f"sim {request.COMMAND}", **options) as runner:
        runner.settings |= runner.add(request).request.as_json()
        runner.play()
        return runner.finish(Run)


def _simulate_arguments(
    kind: type[Request], options: RunOptions, changes: Any, **settings: Any
) -> Run:
    """The two calls spell out a request's fields, so that editors and `help` show them."""
    return simulate(kind(changes=changes or {}, **settings), **options)


def simulate_plays(
    offense: Plays = "*",
    defense: Plays = "*",
    reps: int = DEFAULT_REPS,
    *,
    offense_ai: CoachSpec = None,
    defense_ai: CoachSpec = None,
    offense_team: Team | FilePath = None,
    defense_team: Team | FilePath = None,
    playbook: Playbook | FilePath = None,
    offense_playbook: Playbook | FilePath = None,
    defense_playbook: Playbook | FilePath = None,
    rules: Rules | FilePath = None,
    situation: Situation | None = None,
    changes: Mapping[str, Label] | None = None,
    seed: int = 0,
    first: int = 0,
    **options: Unpack[RunOptions],
) -> Run:
    """Play every matchup of those plays `reps` times, by default on 1st and 10 at the own 25.

    `options` takes out, tracking, values, csv, resume, overwrite, workers, scheduler, progress
    and tables.
    """
    return _simulate_arguments(PlaysRequest, **locals())


def simulate_games(
    home: CoachSpec = None,
    away: CoachSpec = None,
    games: int = 1,
    *,
    series: int | None = None,
    home_team: Team | FilePath = None,
    away_team: Team | FilePath = None,
    playbook: Playbook | FilePath = None,
    home_playbook: Playbook | FilePath = None,
    away_playbook: Playbook | FilePath = None,
    rules: Rules | FilePath = None,
    situation: Situation | None = None,
    changes: Mapping[str, Label] | None = None,
    seed: int = 0,
    first: int = 0,
    **options: Unpack[RunOptions],
) -> Run:
    """Play whole games between two coaches, from the coin toss or from a situation.

    In each `series` of that many games the coaches keep what they have learned.
    `options` takes out, tracking, values, csv, resume, overwrite, workers, scheduler, progress
    and tables.
    """
    return _simulate_arguments(GamesRequest, **locals())
