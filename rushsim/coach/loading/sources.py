"""A hash of the code behind a class or a function."""

import ast
import inspect
import sys
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any

from rushsim.playbook.names import fingerprint_of

CONTENT = "__plug_in_content__"  # on the module of a plug-in file, which may not be on this disk


def code_fingerprint(thing: Any) -> str | None:
    """Of its module and all that this imports from its own package or, with none, its folder.

    None if there is no source to read, as in a notebook.
    """
    while isinstance(thing, partial):
        thing = thing.func
    module = sys.modules.get(getattr(inspect.unwrap(thing), "__module__", ""))
    return _module_fingerprint(module) if module else None


@cache
def _module_fingerprint(module: ModuleType) -> str | None:
    first = Path(getattr(module, "__file__", None) or "")
    content = getattr(module, CONTENT, None)
    if content is None and (first.suffix != ".py" or not first.is_file()):
        return None
    package = module.__package__
    top = first.parents[package.count(".")] if package else None
    found, waiting = {first: first.read_bytes() if content is None else content}, [first]
    while waiting:
        importer = waiting.pop()
        for path in _imported(found[importer], importer, top):
            if path not in found and path.is_file():
                found[path] = path.read_bytes()
                waiting.append(path)
    return fingerprint_of(sorted(found.values()))


def _imported(content: bytes, importer: Path, top: Path | None) -> Iterator[Path]:
    """The files that its imports could mean. `top` is the folder of its top-level package."""
    root = top.parent if top else importer.parent
    for node in ast.walk(ast.parse(content)):
        if isinstance(node, ast.Import):
            places = [root.joinpath(*alias.name.split(".")) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = importer.parents[node.level - 1] if node.level else root
            base = base.joinpath(*(node.module or "").split("."))
            places = [base, *(base / alias.name for alias in node.names)]
        else:
            continue
        for place in places:
            if top is None or place.is_relative_to(top):
                yield place.with_suffix(".py")
            if top and place.is_relative_to(top):
                yield place / "__init__.py"
