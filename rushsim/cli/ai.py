"""`rushsim ai`: list, write, check, train and exploit coaches."""

import json
import os
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

import rushsim
from rushsim.cli.options import CONDITIONS, PlaybookFolder, echo, option, with_options
from rushsim.errors import RushsimError
from rushsim.plain_text import shell_line

app = typer.Typer(help="List, write, check, train and exploit coaches.", no_args_is_help=True)

CoachName = Annotated[
    str, typer.Argument(help="A name, FILE.py or module:Class, with any [options].")
]
Threads = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Cores to train on.  [default: all]")
]


@app.command("list")
def list_coaches() -> None:
    """List the installed coaches, with their options."""
    from rushsim.coach.loading.discovery import find_coach, installed_coaches
    from rushsim.coach.loading.options import usage_of

    for name in installed_coaches():
        try:
            kind = find_coach(name).kind
        except RushsimError as error:
            echo(f"{name}\n    Cannot be loaded. {str(error).splitlines()[0]}")
        else:
            summary = " ".join((kind.__doc__ or "").strip().split("\n\n")[0].split())
            echo(f"{name}{usage_of(kind)}\n    {summary}".rstrip())


@app.command()
def new(
    file: Annotated[Path, typer.Argument(help="The file to write, or with --package the folder.")],
    package: Annotated[
        bool, typer.Option("--package", help="Write an installable project with a test.")
    ] = False,
) -> None:
    """Write a working coach to start from."""
    from rushsim.coach.loading.scaffold import write_package, write_plug_in
    from rushsim.playbook.files.locations import user_path

    file = user_path(file)
    if package:
        name, written = write_package(file), file
        install = ["pip", "install", "-e", os.path.join(os.curdir, file)]  # noqa: PTH118
        steps = [install]  # without the ./ that Path drops, pip would look the name up
    else:
        written = write_plug_in(file)
        name, steps = str(written), []
    steps += [["rushsim", "ai", "check", name], ["rushsim", "sim", "plays", "--offense-ai", name]]
    echo(f"Wrote {written}. Next:\n" + "\n".join(f"    {shell_line(step)}" for step in steps))


@app.command()
def check(
    coach: CoachName,
    playbook: PlaybookFolder = None,
    plays: Annotated[int, typer.Option(min=0, help="Single plays on each side.")] = 256,
    games: Annotated[int, typer.Option(min=0, help="Short games.")] = 8,
    workers: Threads = None,
) -> None:
    """Check that a coach's orders are valid and its results repeat, and time it."""
    from rushsim.lab.contract import check_coach
    from rushsim.runs.execution.progress import reporting
    from rushsim.runs.execution.workers import cores

    book, threads = rushsim.compile_book(playbook), workers or cores()
    with reporting(True) as progress:
        report = check_coach(coach, book, plays, games, threads, progress)
    for name, passed, detail in report.findings:
        echo(f"{'ok  ' if passed else 'FAIL'}  {name}{': ' if detail else ''}{detail}")
    echo(f"{report.coach} {'passes' if report.passed else 'fails'}.")
    if not report.passed:
        raise typer.Exit(1)


@app.command()
def train(
    coach: CoachName,
    playbook: PlaybookFolder = None,
    workers: Threads = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Ignore what is cached.")] = False,
) -> None:
    """Train a coach now, so that its first run starts at once."""
    from rushsim.runs.execution.progress import reporting
    from rushsim.runs.execution.workers import cores
    from rushsim.training.model_cache import model_folder
    from rushsim.training.prepare import prepare_coach

    book, threads = rushsim.compile_book(playbook), workers or cores()
    with reporting(True) as progress:
        ready = prepare_coach(coach, book, workers=threads, progress=progress, fresh=fresh)
    models = {each.name: each.arrays for each in ready.recipes if each.arrays is not None}
    for name, arrays in models.items():
        size = sum(array.nbytes for array in arrays.values())
        echo(f"{name} is trained: {len(arrays)} arrays, {size / 1000:,.1f} kB.")
    echo(f"The cache is {model_folder()}" if models else f"{ready.name} learns nothing.")


@app.command()
@with_options({"rules": CONDITIONS["rules"]})
def exploit(
    coach: CoachName,
    playbook: PlaybookFolder = None,
    plays: Annotated[int | None, option("N", "Plays to learn his habits from.")] = None,
    games: Annotated[int | None, option("N", "Games in which the answer is tested.")] = None,
    seed: Annotated[int, option("N", "The dice of those games.")] = 0,
    solved: Annotated[
        bool, option(None, "Solve the game first, and start from its plays.", "--solved")
    ] = False,
    workers: Threads = None,
    as_json: Annotated[bool, option(None, "Print one JSON object.", "--json")] = False,
    **options: Any,
) -> None:
    """Train the best play caller against a coach, and say by how much it wins and how."""
    with redirect_stdout(sys.stderr if as_json else sys.stdout):  # coaches may print
        book = rushsim.compile_book(playbook, rules=options["rules"])
        found = rushsim.exploit(
            coach, book, plays, games, seed, workers, progress=True, solved=solved
        )
    echo(json.dumps(found.summary) if as_json else str(found))
