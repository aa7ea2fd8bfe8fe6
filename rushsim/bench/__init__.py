"""Timings of everything that users wait for. `GROUPS` names them."""

from collections.abc import Callable, Iterator

from rushsim.bench import batches, engine, tools
from rushsim.bench.timing import Timing

GROUPS: dict[str, Callable[[float], Iterator[Timing]]] = {
    "engine": engine.whole_ticks,
    "stages": engine.stages,
    "batches": batches.batches,
    "coaches": batches.coaches,
    "environments": tools.environments,
    "drawing": tools.drawing,
    "editor": tools.editor,
    "training": batches.training,
    "studies": batches.studies,
}
