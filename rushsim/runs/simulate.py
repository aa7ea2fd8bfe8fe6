"""`simulate_plays` and `simulate_games`."""

from collections.abc import Mapping
from typing import Unpack

from rushsim.coach.loading.prepared import CoachSpec
from rushsim.playbook import Playbook, Rules, Team
from rushsim.runs.execution.runner import How, Runner
from rushsim.runs.requests.request import (
    DEFAULT_REPS,
    GamesRequest,
    Place,
    Plays,
    PlaysRequest,
    Request,
)
from rushsim.runs.run import Run
from rushsim.runs.tables.columns import Label
from rushsim.sim.starts import Situation


def simulate(request: Request, **how: Unpack[How]) -> Run:
    with Runner(f"sim {request.COMMAND}", **how) as runner:
        runner.settings |= runner.add(request).request.as_json()
        for _ in runner.digests():
            pass
        return runner.finish(Run)


def simulate_plays(
    offense: Plays = "*",
    defense: Plays = "*",
    reps: int = DEFAULT_REPS,
    *,
    offense_ai: CoachSpec = None,
    defense_ai: CoachSpec = None,
    offense_team: Team | Place = None,
    defense_team: Team | Place = None,
    playbook: Playbook | Place = None,
    offense_playbook: Playbook | Place = None,
    defense_playbook: Playbook | Place = None,
    rules: Rules | Place = None,
    situation: Situation | None = None,
    changes: Mapping[str, Label] | None = None,
    seed: int = 0,
    first: int = 0,
    **how: Unpack[How],
) -> Run:
    """Play every matchup of those plays `reps` times, by default on 1st and 10 at the own 25.

    `how` takes out, tracking, csv, resume, overwrite, workers, scheduler, progress and tables.
    """
    request = PlaysRequest(
        offense=offense,
        defense=defense,
        reps=reps,
        offense_ai=offense_ai,
        defense_ai=defense_ai,
        offense_team=offense_team,
        defense_team=defense_team,
        playbook=playbook,
        offense_playbook=offense_playbook,
        defense_playbook=defense_playbook,
        rules=rules,
        situation=situation,
        changes=changes or {},
        seed=seed,
        first=first,
    )
    return simulate(request, **how)


def simulate_games(
    home: CoachSpec = None,
    away: CoachSpec = None,
    games: int = 1,
    *,
    home_team: Team | Place = None,
    away_team: Team | Place = None,
    playbook: Playbook | Place = None,
    home_playbook: Playbook | Place = None,
    away_playbook: Playbook | Place = None,
    rules: Rules | Place = None,
    situation: Situation | None = None,
    changes: Mapping[str, Label] | None = None,
    seed: int = 0,
    first: int = 0,
    **how: Unpack[How],
) -> Run:
    """Play whole games between two coaches, from the coin toss or from a situation.

    `how` takes out, tracking, csv, resume, overwrite, workers, scheduler, progress and tables.
    """
    request = GamesRequest(
        home=home,
        away=away,
        games=games,
        home_team=home_team,
        away_team=away_team,
        playbook=playbook,
        home_playbook=home_playbook,
        away_playbook=away_playbook,
        rules=rules,
        situation=situation,
        changes=changes or {},
        seed=seed,
        first=first,
    )
    return simulate(request, **how)
