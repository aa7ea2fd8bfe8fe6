"""The options that `sim`, `sweep` and `tournament` share."""

import json
import sys
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

import typer

import rushsim
from rushsim.errors import RushsimError
from rushsim.plain_text import printable

Command = Callable[..., None]
BatchCommand = Callable[..., "rushsim.Run"]


def echo(text: str, err: bool = False) -> None:
    """Print, with nothing in it that a terminal would obey."""
    typer.echo(printable(text), err=err)


def option(metavar: str | None, text: str, *names: str, **limits: Any) -> Any:
    return typer.Option(*names, metavar=metavar, help=text, **limits)


PlaybookFolder = Annotated[str | None, option("DIR", "Your own playbook folder.")]
SeriesLength = Annotated[
    int | None, option("N", "Coaches keep what they learn through each N games in a row.")
]


def _typed(kind: Any, metavar: str | None, text: str, *names: str) -> Any:
    return Annotated[kind, option(metavar, text, *names)]


def _number(text: str) -> Any:
    return _typed(int | None, "N", text)


def _flag(name: str, text: str) -> Any:
    return _typed(bool, None, text, f"--{name}")


def sides(first: str, second: str) -> dict[str, Any]:
    return {
        f"{side}_{thing}": _typed(str | None, metavar, text.format(side))
        for thing, metavar, text in (
            ("team", "TEAM", "The {} team: a shipped team's name or a team file."),
            ("playbook", "DIR", "A playbook for the {} team alone."),
        )
        for side in (first, second)
    }


CONDITIONS = {
    "rules": _typed(str | None, "RULES", "A shipped rule set's name or a rule file."),
    "down": _number("Start on this down."),
    "to_go": _number("Start with this many yards to go."),
    "yardline": _number("Start this far from the offense's own goal line."),
    "quarter": _number("Start in this quarter; 5 is overtime."),
    "clock": _typed(int | None, "SECONDS", "Start with this much of the quarter left."),
    "changes": _typed(
        list[str] | None,
        "KEY=VALUE",
        "Change one thing, such as situation.away_score=7, rules.downs=3 or tuning.grip=6.",
        "--set",
    ),
}
RUNNING = {
    "seed": _number("The same seed gives the same results.  [default: 0]"),
    "playbook": PlaybookFolder,
    "workers": _number("Cores to use.  [default: all, if the run is long enough]"),
    "scheduler": _typed(str | None, "ADDRESS", "Run on this Dask cluster."),
    "out": _typed(str | None, "DIR", "Write the tables to this folder."),
    "tracking": _flag("tracking", "Also write every player's position on every frame."),
    "values": _flag("values", "Add expected points and win probability to every play."),
    "csv": _flag("csv", "Also write each table as a CSV file."),
    "resume": _flag("resume", "Finish the run that is in the folder."),
    "overwrite": _flag("overwrite", "Replace the run that is in the folder."),
    "as_json": _flag("json", "Print the summary as one JSON object."),
}
_SITUATION = ("down", "to_go", "yardline", "quarter", "clock")


def taking(
    *groups: Mapping[str, Any], describe: Callable[["rushsim.Run"], str] = str
) -> Callable[[BatchCommand], Command]:
    """Give a command those options, as the Python call's, and print the run that it returns."""

    def decorate(command: BatchCommand) -> Command:
        @wraps(command)
        def call(as_json: bool, **given: Any) -> None:
            with redirect_stdout(sys.stderr if as_json else sys.stdout):  # coaches may print
                run = command(**keywords_of(given), progress=True, tables=False)
            echo(json.dumps(run.summary) if as_json else describe(run))
            if run.path and not as_json:
                echo(f"\nThe tables are in {run.path}.")

        return with_options(*groups)(call)

    return decorate


def with_options(*groups: Mapping[str, Any]) -> Callable[[Command], Command]:
    """Give a command those options in place of its `**` parameter."""

    def decorate(command: Command) -> Command:
        own = [p for p in signature(command).parameters.values() if p.kind != p.VAR_KEYWORD]
        shared = [
            Parameter(name, Parameter.KEYWORD_ONLY, annotation=hint, default=_unset(hint))
            for group in groups
            for name, hint in group.items()
        ]
        command.__signature__ = Signature(own + shared)  # type: ignore[attr-defined]
        command.__annotations__ = {each.name: each.annotation for each in own + shared}
        return command

    return decorate


def _unset(hint: Any) -> bool | None:
    return False if hint.__origin__ is bool else None


def keywords_of(given: dict[str, Any]) -> dict[str, Any]:
    given = {name: value for name, value in given.items() if value is not None}
    changes = {f"situation.{name}": given.pop(name) for name in _SITUATION if name in given}
    for change in given.pop("changes", ()):
        key, equals, value = change.partition("=")
        if not equals:
            raise RushsimError(f"--set takes KEY=VALUE, such as tuning.grip=6, not {change!r}.")
        changes[key] = value
    for name in (name for name, value in given.items() if value == ""):  # an unset shell variable
        raise RushsimError(f"--{name.replace('_', '-')} was given an empty value.")
    return given | ({"changes": changes} if changes else {})
