"""A hash of the code behind a class or a function."""

import ast
import inspect
import linecache
import sys
from functools import cache, partial
from importlib.util import resolve_name
from pathlib import Path
from types import ModuleType
from typing import Any

from rushsim.playbook.names import fingerprint_of


def code_fingerprint(thing: Any) -> str | None:
    """Of its module and all that this imports from its own package or folder.

    None if there is no source to read, as in a notebook.
    """
    while isinstance(thing, partial):
        thing = thing.func
    module = sys.modules.get(getattr(inspect.unwrap(thing), "__module__", ""))
    return _module_fingerprint(module) if module and _text(module) else None


def _text(module: ModuleType) -> str:
    return "".join(linecache.getlines(getattr(module, "__file__", None) or ""))


@cache
def _module_fingerprint(module: ModuleType) -> str:
    found, waiting = {module.__name__: module}, [module]
    while waiting:
        for name in _imports(waiting.pop()):
            other = sys.modules.get(name)
            if other and name not in found and _is_kin(module, other):
                found[name] = other
                waiting.append(other)
    return fingerprint_of(sorted(_text(each) for each in found.values()))


def _is_kin(module: ModuleType, other: ModuleType) -> bool:
    if module.__package__:
        return other.__name__.partition(".")[0] == module.__package__.partition(".")[0]
    path = getattr(other, "__file__", None)
    return path is not None and Path(path).parent == Path(module.__file__ or "").parent


def _imports(module: ModuleType) -> list[str]:
    """What it imports as it loads. An import inside a function may not have happened yet."""
    names = []
    for node in ast.parse(_text(module)).body:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), module.__package__)
            names += [base, *(f"{base}.{alias.name}" for alias in node.names)]
    return names
