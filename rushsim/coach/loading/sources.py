"""The text of modules as it was when they were imported, and what each of them imports.

Imports inside methods have not happened when a coach is identified, so they are read from the text.
"""

import ast
import importlib.util
import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from importlib.machinery import PathFinder
from itertools import count
from pathlib import Path
from typing import NamedTuple

_STANDARD = (sysconfig.get_path("stdlib") + os.sep, f"{Path(__file__).parents[2]}{os.sep}")
_IMPORTERS = ("import_module", "__import__")
_ANY = "*"  # ends the name of an import whose last part is worked out as the code runs
_KEPT = "__rushsim_text__"  # on a module, so that it goes when the module is run afresh

_imports: dict[str, tuple[str, bytes]] = {}  # by name: the file and text, until they are asked for
_texts: dict[str, bytes] = {}  # by file
_loaded_at: dict[str, int] = {}  # by file, on `_clock`
_changed_at: dict[str, int] = {}  # when it was last imported with a new text
_clock = count(1)


class ModuleSource(NamedTuple):
    path: str  # a folder for a package that has no `__init__.py`
    text: bytes
    folders: tuple[str, ...] = ()  # where a package keeps its modules
    is_behind: bool = False  # whether it holds names from a module that has been reloaded since


def is_library(path: str) -> bool:
    """Whether a file or folder is Python's, rushsim's or installed."""
    inside = path + os.sep
    return inside.startswith(_STANDARD) or "site-packages" in path or "dist-packages" in path


def read_text(path: str) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError:
        return b""


def loaded_text(path: str) -> bytes:
    """What was imported from that file or, if nothing was, what is in it."""
    return _texts[path] if path in _texts else read_text(path)


class _Recorder:
    """An import hook that finds nothing, and keeps the text of the user's modules."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: object = None) -> None:
        folders = [each for each in path or sys.path if not is_library(str(each))]
        spec = PathFinder.find_spec(name, folders) if folders else None
        if spec and spec.origin and spec.origin.endswith(".py"):
            file, text, now = spec.origin, read_text(spec.origin), next(_clock)
            if _texts.get(file, text) != text:
                _changed_at[file] = now
            _imports[name], _texts[file], _loaded_at[file] = (file, text), text, now


def record_imports() -> None:
    """From now on, an edit to a file is not mistaken for the code that runs."""
    for module in list(sys.modules.values()):
        with suppress(AttributeError):  # asking a lazy module in the usual way would load it
            members = object.__getattribute__(module, "__dict__")
            path = members.get("__file__")
            if isinstance(path, str) and path.endswith(".py") and not is_library(path):
                members[_KEPT] = _texts[path] = read_text(path)
    sys.meta_path.insert(0, _Recorder)


def source_in(folders: Iterable[str], name: str) -> ModuleSource | None:
    """The module that Python would import from those folders."""
    places = [Path(folder, name) for folder in folders]
    for place in places:
        for file, inside in ((place / "__init__.py", (str(place),)), (Path(f"{place}.py"), ())):
            if os.path.isfile(file):  # noqa: PTH113 - Path may raise
                return ModuleSource(str(file), read_text(str(file)), inside)
    bare = tuple(filter(os.path.isdir, map(str, places)))
    return ModuleSource(bare[0], b"", bare) if bare else None


class Modules:
    """Those that Python finds by itself."""

    def full_name(self, name: str) -> str:
        """The module that an `import name` means."""
        return name

    def folders(self) -> Sequence[str]:
        """Where an import of a name that is worked out may lead."""
        return ()

    def source(self, name: str) -> ModuleSource | None:
        """As it was loaded, or else as it would be. It imports nothing."""
        if module := sys.modules.get(name):
            path, folders = getattr(module, "__file__", None), vars(module).get("__path__", ())
            if path and path.endswith(".py"):
                file, text = _imports.pop(name, ("", b""))
                if file == path or _KEPT not in vars(module):
                    vars(module)[_KEPT] = _texts[path] = text if file == path else read_text(path)
                return ModuleSource(path, vars(module)[_KEPT], tuple(folders))
            return next((ModuleSource(each, b"", tuple(folders)) for each in folders), None)
        parent, _, last = name.rpartition(".")
        if parent:
            package = self.source(parent)
            return source_in(package.folders, last) if package else None
        spec = importlib.util.find_spec(name) if name.isidentifier() else None
        places = spec and (spec.submodule_search_locations or filter(None, [spec.origin]))
        return source_in([str(Path(each).parent) for each in places or ()], name)

    def reached_from(self, root: str) -> dict[str, ModuleSource]:
        """A module with all that it imports, but for libraries other than its own."""
        found: dict[str, ModuleSource] = {}
        top = root.partition(".")[0]
        first = self.source(top)
        is_loose = first is not None and is_library(first.path) and not first.folders
        waiting, seen = list(_with_parents(root)), {"rushsim", *sys.stdlib_module_names}
        while waiting:
            name = waiting.pop()
            parent = name.rpartition(".")[0]
            if name in seen or (parent and parent not in found):
                continue
            seen.add(name)
            if (source := self.source(name)) is None:
                continue
            is_own = parent or name == top or (is_loose and not source.folders)
            if is_own or not is_library(source.path):
                found[name] = source
                for each in self._imported(name, source):
                    waiting += _with_parents(each)
        return {name: self._marked(name, found) for name in found}

    def _marked(self, name: str, found: dict[str, ModuleSource]) -> ModuleSource:
        source = found[name]
        taken = (each for each in self._imported(name, source) if each not in found)
        givers = filter(None, (found.get(each.rpartition(".")[0]) for each in taken))
        changes = (_changed_at.get(giver.path, 0) for giver in givers)
        is_behind = name in sys.modules and max(changes, default=0) > _loaded_at.get(source.path, 0)
        return source._replace(is_behind=is_behind)

    def _imported(self, importer: str, source: ModuleSource) -> Iterator[str]:
        package = importer if source.folders else importer.rpartition(".")[0]
        for name in _imports_in(source.text):
            if name.startswith("."):
                with suppress(ImportError):
                    yield from self._matching(importlib.util.resolve_name(name, package))
            elif name == _ANY:
                beside = self.folders() or ([] if package else [str(Path(source.path).parent)])
                own = [each for each in beside if not is_library(each)]
                yield from map(self.full_name, _modules_in(own))
                yield from self._matching(f"{package}.{_ANY}") if package else ()
            else:
                yield from self._matching(self.full_name(name))

    def _matching(self, name: str) -> Iterator[str]:
        package, _, last = name.rpartition(".")
        yield package if last == _ANY else name
        if last == _ANY and (source := self.source(package)) and not is_library(source.path):
            yield from (f"{package}.{each}" for each in _modules_in(source.folders))


def _with_parents(name: str) -> list[str]:
    """The outermost package comes last."""
    parts = name.split(".")
    return [".".join(parts[:end]) for end in range(len(parts), 0, -1)]


def _modules_in(folders: Iterable[str]) -> Iterator[str]:
    for folder in map(Path, folders):
        files = (file.stem for file in folder.glob("*.py") if not file.stem.startswith("__"))
        yield from filter(str.isidentifier, files)
        for package in (file.parent for file in folder.glob("*/__init__.py")):
            yield package.name
            yield from (f"{package.name}.{each}" for each in _modules_in([str(package)]))


@lru_cache(maxsize=1024)
def _imports_in(text: bytes) -> list[str]:
    """Every name that could be a module, as it is written."""
    names = []
    with suppress(SyntaxError, ValueError):  # importing it will say so
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Import):
                names += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                package = "." * node.level + (f"{node.module}." if node.module else "")
                names += [package + alias.name for alias in node.names]
            elif isinstance(node, ast.Call):
                called = getattr(node.func, "attr", getattr(node.func, "id", ""))
                names += map(_spelt, node.args[:1] if called in _IMPORTERS else ())
    return names


def _spelt(name: ast.expr) -> str:
    if isinstance(name, ast.Constant):
        return str(name.value)
    start = name.values[0] if isinstance(name, ast.JoinedStr) else getattr(name, "left", None)
    known = str(start.value) if isinstance(start, ast.Constant) else ""
    return known[: known.rfind(".") + 1] + _ANY
