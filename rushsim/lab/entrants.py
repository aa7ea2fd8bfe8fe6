"""Loading and training a tournament's coaches, where one that hangs or crashes stops nobody."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager

from rushsim.coach.base import defines
from rushsim.coach.errors import CoachCode, CoachError
from rushsim.coach.kernels import warm_up
from rushsim.coach.loading.prepared import CoachSpec, PreparedCoach, recipes_of
from rushsim.engine.model.units import AWAY, HOME
from rushsim.playbook import CompiledBook
from rushsim.runs.execution.chunks import OnCall
from rushsim.runs.execution.process import WorkerLost, WorkerProcess, send_progress
from rushsim.runs.execution.workers import pack, unpack
from rushsim.training.prepare import prepare_coach
from rushsim.training.scout import Progress

TRAINING_PATIENCE = 10  # time limits for which a coach in training may show no progress

HomeAndAway = list[PreparedCoach]  # a coach as he is trained for the home and for the away team


def _prepared(
    spec: CoachSpec, book: CompiledBook, threads: int, progress: Progress | None
) -> HomeAndAway:
    teams = HOME, AWAY
    return [prepare_coach(spec, book, team, workers=threads, progress=progress) for team in teams]


def _load(packed: bytes, on_call: OnCall) -> bool:
    """Whether he needs training."""
    on_call(HOME)
    recipes = recipes_of(unpack(packed))
    for recipe in recipes:
        with CoachCode(recipe.name):
            recipe.make()
    return any(defines(recipe.kind, "train") and recipe.arrays is None for recipe in recipes)


def _train(packed: bytes, book: CompiledBook, threads: int, on_call: OnCall) -> bytes:
    def progress(label: str, done: int, total: int) -> None:
        on_call(HOME)
        send_progress(label, done, total)

    warm_up()
    on_call(HOME)
    return pack(_prepared(unpack(packed), book, threads, progress))


@contextmanager
def _forfeiting(forfeits: dict[str, str], name: str, doing: str) -> Iterator[None]:
    try:
        yield
    except CoachError as error:
        forfeits[name] = str(error)
    except WorkerLost as lost:
        forfeits[name] = f"While {doing}, it {lost.cause}.\n{lost.trace}".rstrip()


def _needing_training(
    specs: Mapping[str, CoachSpec], limit: float, forfeits: dict[str, str]
) -> set[str]:
    """Everyone is loaded before anyone trains, so that a mistyped name is refused at once."""
    learners = set()
    with closing(WorkerProcess()) as process:
        for name, spec in specs.items():
            with _forfeiting(forfeits, name, "loading"):
                if process.call(_load, pack(spec), limit=limit):
                    learners.add(name)
    return learners


def prepare_entrants(
    specs: Mapping[str, CoachSpec],
    book: CompiledBook,
    limit: float | None,
    threads: int,
    progress: Progress | None,
) -> tuple[dict[str, HomeAndAway], dict[str, str]]:
    """Those who are ready to play, and why the others forfeit."""
    entrants: dict[str, HomeAndAway] = {}
    forfeits: dict[str, str] = {}
    learners = _needing_training(specs, limit, forfeits) if limit else set()
    for name in [name for name in specs if name not in forfeits]:
        with _forfeiting(forfeits, name, "training"):
            if limit and name in learners:
                work, patience = (pack(specs[name]), book, threads), limit * TRAINING_PATIENCE
                with closing(WorkerProcess()) as process:
                    trained = process.call(_train, *work, limit=patience, progress=progress)
                entrants[name] = unpack(trained)
            else:
                entrants[name] = _prepared(specs[name], book, threads, progress)
    return entrants, forfeits
