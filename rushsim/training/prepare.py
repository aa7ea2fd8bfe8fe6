"""From a coach's name to a trained stack."""

from collections.abc import Sequence

from rushsim.coach.loading.prepared import CoachSpec, PreparedCoach
from rushsim.engine.model.units import HOME
from rushsim.playbook import CompiledBook
from rushsim.training.scout import Progress, Scout


def prepare_coach(
    spec: CoachSpec,
    book: CompiledBook,
    team: int = HOME,
    sides: Sequence[str] = ("offense", "defense"),
    workers: int = 1,
    progress: Progress | None = None,
    *,
    fresh: bool = False,
    quick: bool = False,
) -> PreparedCoach:
    """Find the coaches that `spec` names and train those that learn, for that team and sides.

    `progress` gets a label, how much is done and the total. `fresh` ignores the model cache.
    `quick` tells the coaches that a rough model will do.
    """
    scout = Scout(book, workers=workers, report=progress, quick=quick)
    return scout.prepare(spec, team, sides, fresh=fresh, train_instances=True)
