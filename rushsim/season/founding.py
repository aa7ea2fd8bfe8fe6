"""A new league, from team files."""

import os
from collections import Counter
from collections.abc import Sequence

import numpy as np

from rushsim.errors import RushsimError
from rushsim.playbook import Team, load_team, shipped_teams
from rushsim.playbook.model.teams import RATINGS
from rushsim.playbook.names import plain, quoted, suggest
from rushsim.runs.requests.request import whole_number
from rushsim.season.league import (
    FEWEST_TEAMS,
    MOST_ROUNDS,
    MOST_TEAMS,
    Franchise,
    League,
    LeagueSettings,
    RosterPlayer,
    seed_of,
)
from rushsim.season.offseason import FIRST_AGES
from rushsim.season.schedule import round_robin

Named = str | os.PathLike[str]
USUAL_PLAYBOOK, USUAL_RULES, USUAL_QUARTER = "modern", "arcade", 180


def league_settings(
    seed: int | None = None,
    rounds: int | None = None,
    playbook: Named | None = None,
    rules: Named | None = None,
    quarter_seconds: int | None = None,
    teams: Sequence[Named] | None = None,
    team: Named | None = None,
    coach: str | None = None,
) -> LeagueSettings:
    """Checked, and with the usual value for whatever is None."""
    teams = shipped_teams() if teams is None else teams
    if isinstance(teams, str) or not FEWEST_TEAMS <= len(teams) <= MOST_TEAMS:
        raise RushsimError(f"A league takes from {FEWEST_TEAMS} to {MOST_TEAMS} teams.")
    if coach and not team:
        raise RushsimError("A coach needs a team: give --team.")
    if quarter_seconds is not None:
        quarter_seconds = whole_number("quarter_seconds", quarter_seconds, 10, 3600)
    return LeagueSettings(
        seed=whole_number("seed", 0 if seed is None else seed, 0, 2**63 - 1),
        rounds=whole_number("rounds", 1 if rounds is None else rounds, 1, MOST_ROUNDS),
        playbook=os.fspath(playbook or USUAL_PLAYBOOK),
        rules=os.fspath(rules or USUAL_RULES),
        quarter_seconds=quarter_seconds or (None if rules else USUAL_QUARTER),
        teams=[os.fspath(each) for each in teams],
        team=os.fspath(team) if team else None,
        coach=coach,
    )


def _franchise(team: Team, rng: np.random.Generator) -> Franchise:
    players = [
        RosterPlayer.model_validate(
            player._asdict()
            | {"age": rng.integers(*FIRST_AGES), "usual": [getattr(player, r) for r in RATINGS]}
        )
        for player in team.players
    ]
    return Franchise(
        name=team.name,
        abbreviation=team.abbreviation,
        description=team.description,
        colors=team.colors._asdict(),
        style=team.style,
        depth_chart={position: list(chart) for position, chart in team.depth_chart.items()},
        players=players,
    )


def _place_of(name: str, settings: LeagueSettings, teams: Sequence[Team]) -> int:
    for place, (given, team) in enumerate(zip(settings.teams, teams, strict=True)):
        if plain(name) in map(plain, (given, team.name, team.abbreviation)):
            return place
    raise RushsimError(f"The league has no team {quoted(name)}. {suggest(name, settings.teams)}")


def found_league(settings: LeagueSettings) -> League:
    teams = list(map(load_team, settings.teams))
    for field in ("name", "abbreviation"):
        (name, count), *_ = Counter(getattr(team, field) for team in teams).most_common(1)
        if count > 1:
            raise RushsimError(f"Two teams of the league have the {field} {quoted(name)}.")
    rng = np.random.default_rng(seed_of(settings.seed, 1, "ages"))
    return League(
        settings=settings,
        user=_place_of(settings.team, settings, teams) if settings.team else None,
        franchises=[_franchise(team, rng) for team in teams],
        fixtures=round_robin(len(teams), settings.rounds, seed_of(settings.seed, 1, "schedule"), 0),
    )
