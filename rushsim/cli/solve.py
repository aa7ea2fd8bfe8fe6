"""`rushsim solve`: the best calls and decisions for a playbook."""

from typing import Annotated, Any

from rushsim.cli.options import CONDITIONS, RUNNING, echo, keywords_of, option, sides, with_options
from rushsim.errors import RushsimError


@with_options(sides("home", "away"), CONDITIONS, {"playbook": RUNNING["playbook"]})
def solve(
    out: Annotated[str | None, option("DIR", "Write charts and a call sheet here.")] = None,
    is_try: Annotated[bool, option(None, "The situation is a try.", "--try")] = False,
    quick: Annotated[bool, option(None, "A rough answer for ordinary teams.", "--quick")] = False,
    overwrite: Annotated[
        bool, option(None, "Replace files of the same names in the folder.", "--overwrite")
    ] = False,
    workers: Annotated[int | None, option("N", "Cores to use.  [default: all]", min=1)] = None,
    **options: Any,
) -> None:
    """Work out the best mix of calls, and the best kicks, tries and uses of the clock.

    Given a situation, it prints each choice there with its win probability.
    """
    from contextlib import nullcontext

    from rushsim.lab.solved.advice import describe_situation, describe_solution
    from rushsim.lab.solved.files import write_solution
    from rushsim.lab.study import results_folder
    from rushsim.playbook.files.locations import user_path
    from rushsim.runs.execution.progress import reporting
    from rushsim.runs.execution.workers import cores
    from rushsim.runs.requests.changes import apply_changes, book_of, setup_of
    from rushsim.runs.requests.request import GamesRequest
    from rushsim.sim.starts import Situation, game_starts
    from rushsim.training.scout import Scout
    from rushsim.values import solving

    request = apply_changes(GamesRequest(**keywords_of(options)))
    book, situation = (
        book_of(setup_of(request)),
        request.situation or (Situation() if is_try else None),
    )
    game_starts(book, [0], situation=situation)  # refuse an impossible one now
    if out == "":
        raise RushsimError("--out was given an empty value.")
    if overwrite and not out:
        raise RushsimError("--overwrite needs a folder: give --out DIR.")
    with results_folder(user_path(out), overwrite) if out else nullcontext() as place:
        with reporting(True) as report:
            solution = solving.solve(Scout(book, workers=workers or cores(), report=report), quick)
        if place:
            write_solution(solution, place)
    echo(
        describe_situation(solution, situation, is_try)
        if situation
        else describe_solution(solution)
    )
    if out:
        echo(f"\nThe charts and the call sheet are in {out}.")
    elif not situation:
        echo("\nAdd --out DIR for charts and a call sheet.")
