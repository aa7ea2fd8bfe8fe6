"""From a coach's name to a trained stack."""

from collections.abc import Sequence
from dataclasses import replace

from rushsim.coach.base import BaseCoach, defines
from rushsim.coach.directory import side_number
from rushsim.coach.errors import Blame
from rushsim.coach.loading.prepared import BASELINE, CoachSpec, PreparedCoach, recipes_of
from rushsim.engine.model.units import HOME
from rushsim.playbook import CompiledBook
from rushsim.sim.seat import sides_of
from rushsim.training.model_cache import plain_arrays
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
    train_instances: bool = True,
) -> PreparedCoach:
    """Find the coaches that `spec` names and train those that learn, for that team and sides.

    `progress` gets a label, how much is done and the total. `fresh` ignores the model cache.
    """
    if isinstance(spec, PreparedCoach):
        return spec
    recipes, ready = recipes_of(spec), []
    numbers = {side: side_number(side) for side in ([sides] if isinstance(sides, str) else sides)}
    for recipe in recipes:
        is_plug_in_file = isinstance(recipe.source, tuple)  # so its author is likely the user
        with Blame(recipe.name, traces_refusals=is_plug_in_file):
            coach = recipe.make()
            needed = tuple(side for side, number in numbers.items() if sides_of(coach)[number])
            if recipe.is_silent or not needed:
                continue
            learns = defines(recipe.kind, "train") and recipe.arrays is None
            if learns and (train_instances or not isinstance(recipe.source, BaseCoach)):
                scout = Scout(book, team, needed, workers, progress, recipe.settings, fresh)
                recipe = replace(recipe, arrays=plain_arrays(coach.train(scout), "`train`"))
        ready.append(recipe)
    return PreparedCoach("+".join(recipe.name for recipe in recipes) or BASELINE, tuple(ready))
