"""The `rushsim` command. Commands import what they need when they run, so `--help` is quick."""

import io
import sys
import warnings
from typing import Any

import typer

from rushsim.cli import (
    ai,
    bench,
    draw,
    edit,
    improve,
    invent,
    lab,
    play,
    playbook,
    season,
    sim,
    solve,
    study,
    watch,
)
from rushsim.cli.options import echo
from rushsim.errors import RushsimError, RushsimWarning

app = typer.Typer(
    help="An 8-on-8 football simulator.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(play.menu)
app.command()(play.play)
app.command()(watch.watch)
playbook.app.command()(draw.draw)
playbook.app.command()(edit.edit)
playbook.app.command()(improve.improve)
playbook.app.command()(invent.invent)
app.add_typer(sim.app, name="sim")
app.command()(lab.tournament)
app.command()(season.season)
app.command()(lab.sweep)
app.command()(solve.solve)
app.command()(study.study)
app.command()(bench.bench)
app.add_typer(playbook.app, name="playbook")
app.add_typer(ai.app, name="ai")


def _show_our_warnings_plainly() -> None:
    """Without the file and line of Python that raised them."""
    usual = warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *rest: Any, **more: Any) -> None:
        if issubclass(category, RushsimWarning):
            echo(f"Warning: {message}", err=True)
        else:
            usual(message, category, *rest, **more)

    warnings.showwarning = show


def main() -> None:
    _show_our_warnings_plainly()
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may be beyond the terminal's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="rushsim", windows_expand_args=False)  # "*" means plays, not files
    except (RushsimError, OSError) as error:
        echo(str(error), err=True)
        sys.exit(1)
