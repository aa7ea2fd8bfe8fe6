"""`rushsim season`."""

import json
import sys
from contextlib import redirect_stdout
from typing import Annotated, Any

import typer

import rushsim
from rushsim.cli.options import CONDITIONS, RUNNING, echo, keywords_of, option, with_options

_SHARED = {name: (CONDITIONS | RUNNING)[name] for name in ("seed", "playbook", "rules", "as_json")}


@with_options(_SHARED)
def season(
    teams: Annotated[
        list[str] | None,
        typer.Argument(metavar="[TEAM]...", help="From 4 to 16.  [default: the shipped teams]"),
    ] = None,
    seasons: Annotated[int | None, option("N", "Go on until N seasons are over.")] = None,
    rounds: Annotated[int | None, option("N", "How often two teams meet.  [default: 1]")] = None,
    minutes: Annotated[int | None, option("N", "The length of a quarter.", min=1, max=60)] = None,
    team: Annotated[str | None, option("TEAM", "Your team.", "--team")] = None,
    coach: Annotated[str | None, option("COACH", "Your team's coach.", "--coach")] = None,
    out: Annotated[str | None, option("DIR", "Save each game to this folder.")] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with the season that is in the folder.")
    ] = False,
    **options: Any,
) -> None:
    """Simulate a league's season. Quarters last 3 minutes unless --minutes or --rules says."""
    as_json, seconds = options.pop("as_json"), minutes and 60 * minutes
    options |= {"teams": teams or None, "seasons": seasons, "rounds": rounds, "team": team}
    options |= {"coach": coach, "out": out, "resume": resume, "quarter_seconds": seconds}
    with redirect_stdout(sys.stderr if as_json else sys.stdout):  # coaches may print
        played = rushsim.play_season(**keywords_of(options), progress=True)
    echo(json.dumps(played.summary) if as_json else str(played))
