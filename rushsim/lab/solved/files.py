"""The folder that `rushsim solve --out` writes."""

from pathlib import Path

from rushsim.engine.model.units import DEFENSE, HOME, OFFENSE
from rushsim.lab.solved.sheet import call_sheet
from rushsim.values.solution import Solution


def write_solution(solution: Solution, folder: Path) -> None:
    """With the home team's own playbook files, so that the folder loads as that playbook."""
    from rushsim.lab.solved import charts

    playbook = solution.book.playbooks[HOME].with_file("call-sheet.yaml", call_sheet(solution))
    for name, content in playbook.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    figures = {
        "payoffs": charts.payoff_matrix(solution),
        "offense-mixes": charts.mixes(solution, OFFENSE),
        "defense-mixes": charts.mixes(solution, DEFENSE),
        "never-called": charts.never_called(solution),
        "fourth-down": charts.fourth_downs(solution),
        "tries": charts.tries(solution),
        "clock": charts.clock(solution),
    }
    for name, figure in figures.items():
        figure.savefig(folder / f"{name}.png")
