"""`rushsim study`: run an experiment that writes tables and charts."""

from typing import Annotated

import typer

from rushsim.cli.options import PlaybookFolder, echo, option
from rushsim.errors import RushsimError


def study(
    name: Annotated[str | None, typer.Argument(help="Leave it out to list the studies.")] = None,
    out: Annotated[str | None, option("DIR", "Write the tables and charts here.")] = None,
    playbook: PlaybookFolder = None,
    seed: Annotated[int, typer.Option(min=0, help="The dice on which coaches are tested.")] = 0,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Cores to use.  [default: all]")
    ] = None,
    quick: Annotated[bool, typer.Option("--quick", help="A rough answer from few plays.")] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace files of the same names in the folder.")
    ] = False,
) -> None:
    """Run a study of the coaches, and write its tables and charts."""
    from rushsim.lab.study import installed_studies, load_study, run_study

    if name is None:
        for each in installed_studies():
            try:
                about = (load_study(each).__doc__ or "").strip().split("\n\n")[0]
            except RushsimError as error:
                about = str(error)
            echo(f"{each}\n    {' '.join(about.split())}".rstrip())
        return
    if not out:
        load_study(name)
        raise RushsimError(f"Name a folder for the results: rushsim study {name} --out DIR")
    summary = run_study(
        name, out,
        playbook=playbook, seed=seed, workers=workers,
        quick=quick, overwrite=overwrite, progress=True,
    )  # fmt: skip
    echo(f"{summary}\n\nThe tables and charts are in {out}.")
