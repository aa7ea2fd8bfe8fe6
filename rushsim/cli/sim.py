"""`rushsim sim`: batches of single plays or whole games."""

from typing import Annotated, Any

import typer

import rushsim
from rushsim.cli.options import CONDITIONS, RUNNING, SeriesLength, option, sides, taking
from rushsim.errors import RushsimError

app = typer.Typer(help="Simulate single plays or whole games.", no_args_is_help=True)


def _glob(side: str) -> Any:
    return option("GLOB", f"The {side}'s plays: ids, patterns or formations.")


@app.command()
@taking(sides("offense", "defense"), CONDITIONS, RUNNING)
def plays(
    offense: Annotated[str, _glob("offense")] = "*",
    defense: Annotated[str, _glob("defense")] = "*",
    reps: Annotated[int, option("N", "Plays of each matchup.")] = 10,
    first: Annotated[int, option("N", "The number of the first rep.")] = 0,
    offense_ai: Annotated[str | None, option("COACH", "The offense's coach.")] = None,
    defense_ai: Annotated[str | None, option("COACH", "The defense's coach.")] = None,
    compare: Annotated[str | None, option("COACH", "Measure the coach against this one.")] = None,
    compare_side: Annotated[
        str | None, option("SIDE", "offense, or defense if only it has a coach.")
    ] = None,
    **options: Any,
) -> "rushsim.Run":
    """Play every matchup of some plays, by default on 1st and 10 at the own 25."""
    options |= {"offense": offense, "defense": defense, "reps": reps, "first": first}
    options |= {"offense_ai": offense_ai, "defense_ai": defense_ai}
    if compare is None:
        if compare_side:
            raise RushsimError("--compare-side needs --compare COACH.")
        return rushsim.simulate_plays(**options)
    side = compare_side or ("defense" if defense_ai and not offense_ai else "offense")
    own = options.pop(f"{side}_ai", None)
    return rushsim.compare(own or compare, own and compare, side, **options)


def describe_games(run: "rushsim.Run") -> str:
    """One game's play-by-play and box score, or the summary of many."""
    if run.settings.get("games") != 1:
        return str(run)
    rows, teams = run.plays.to_pylist(), run.teams()
    lines = "\n".join(rushsim.play_by_play(rows, teams))
    return f"{teams[1].name} at {teams[0].name}\n\n{lines}\n\n{rushsim.box_score(rows, teams)}"


@app.command()
@taking(sides("home", "away"), CONDITIONS, RUNNING, describe=describe_games)
def games(
    home: Annotated[str | None, option("COACH", "The home team's coach.")] = None,
    away: Annotated[str | None, option("COACH", "The away team's coach.")] = None,
    games: Annotated[int, option("N", "How many games.")] = 1,
    first: Annotated[int, option("N", "The number of the first game.")] = 0,
    series: SeriesLength = None,
    compare: Annotated[str | None, option("COACH", "Measure the coach against this one.")] = None,
    compare_team: Annotated[
        str | None, option("TEAM", "home, or away if only it has a coach.")
    ] = None,
    **options: Any,
) -> "rushsim.Run":
    """Play whole games. A single game prints its play-by-play and box score."""
    options |= {"home": home, "away": away, "games": games, "first": first, "series": series}
    if compare is None:
        if compare_team:
            raise RushsimError("--compare-team needs --compare COACH.")
        options["tables"] = games == 1 and not options["tracking"]
        return rushsim.simulate_games(**options)
    team = compare_team or ("away" if away and not home else "home")
    own = options.pop(team, None)
    return rushsim.compare_games(own or compare, own and compare, team, **options)
