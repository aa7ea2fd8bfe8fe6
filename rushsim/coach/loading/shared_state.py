"""What a coach keeps on his classes and modules, where all his games would share it."""

import sys
from collections.abc import Iterator, Mapping
from types import ModuleType

from rushsim.coach.loading.plug_ins import plain_name
from rushsim.coach.loading.prepared import PreparedCoach
from rushsim.coach.loading.values import SCALARS, Describer, is_users, members_of

Place = tuple[str, str, str]  # the holder, the variable's name and a key in it


class SharedState:
    """Filling in a gap once, as a memo or a model that is loaded late does, is no change."""

    def __init__(self, coach: PreparedCoach) -> None:
        self._coach = coach
        self._known: dict[Place, object] = {}
        self.changed: set[str] = set()
        self.look()

    def look(self) -> None:
        values = dict(self._variables())
        now = {place: Describer()(value) for place, value in values.items()}
        for place, was in self._known.items():
            is_filled = was == "None" and not isinstance(values.get(place), SCALARS)
            if now.get(place) != was and not is_filled:
                self.changed.add(plain_name(f"{place[0]}.{place[1]}").removeprefix("__coach__."))
        self._known = now

    def _variables(self) -> Iterator[tuple[Place, object]]:
        holders: list[type | ModuleType] = []
        for recipe in self._coach.recipes:
            modules = [sys.modules[name] for name in recipe.identity.code if name in sys.modules]
            inner = (each for module in modules for each in members_of(module).values())
            classes = [*recipe.kind.__mro__, *(each for each in inner if isinstance(each, type))]
            names = recipe.identity.code
            holders += modules + [k for k in classes if k.__module__ in names or is_users(k)]
        for holder in dict.fromkeys(holders):
            where = holder.__name__
            where = f"{holder.__module__}.{where}" if isinstance(holder, type) else where
            for name, value in members_of(holder).items():
                if isinstance(value, Mapping):
                    for key, each in list(value.items()):
                        yield (where, name, repr(key)), each
                elif not isinstance(value, type | ModuleType):
                    yield (where, name, ""), value
