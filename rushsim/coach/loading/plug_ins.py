"""A coach's file with the modules beside it, as a package of their own.

Its `import utils` means `rushsim_plugin_<hash>.utils`, so that two `utils.py` never meet. The hash
covers the texts, so an edit gives a new package. The texts travel with the coach, so every worker
runs the same code.
"""

import builtins
import importlib
import importlib.util
import linecache
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any

from rushsim.coach.loading.sources import Modules, ModuleSource, is_library, source_in
from rushsim.playbook import cache_dir
from rushsim.playbook.names import fingerprint_of

PREFIX = "rushsim_plugin_"
_DIRECTIONS = """\
from pathlib import Path
from {module} import read_plug_in
__path__ = [read_plug_in(Path({path!r}), __name__).folder]
"""

_plug_ins: dict[str, "PlugIn"] = {}  # by package


def plain_name(module: str) -> str:
    """Without a plug-in's package."""
    return re.sub(rf"^{PREFIX}\w*\.?", "", module)


def modules_of(module: str) -> Modules:
    """Those among which that module's imports are looked up."""
    return _plug_ins.get(module.partition(".")[0]) or Modules()


def read_plug_in(path: Path, package: str = "") -> "PlugIn":
    file, folder = ModuleSource(str(path), path.read_bytes()), str(path.parent)
    entry, draft = path.stem, PlugIn(PREFIX, folder, "", {})
    if not draft.owns(entry) or source_in([folder], entry) != file:
        entry = "__coach__"  # no import could name it
    draft.sources[entry] = file
    reached = draft.reached_from(f"{PREFIX}.{entry}").items()
    sources = {plain_name(name): each for name, each in reached if name.startswith(f"{PREFIX}.")}
    if not package:
        package = PREFIX + fingerprint_of(sorted(sources.items()))
        if len(sources) > 1:
            _leave_directions(package, path)
    return _installed(package, folder, entry, sources)


def _leave_directions(package: str, path: Path) -> None:
    """For processes that the coach starts himself, as joblib does. They know only `sys.path`."""
    file = cache_dir() / "plug-ins" / f"{package}.py"
    with suppress(OSError):
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(_DIRECTIONS.format(module=__name__, path=str(path)), "utf-8")
        if str(file.parent) not in sys.path:
            sys.path.append(str(file.parent))


def _installed(package: str, *contents: Any) -> "PlugIn":
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)
    return _plug_ins.setdefault(package, PlugIn(package, *contents))


class PlugIn(Modules):
    def __init__(
        self, package: str, folder: str, entry: str, sources: dict[str, ModuleSource]
    ) -> None:
        """`entry` names the coach's file among the `sources`, which go by their plain names."""
        self.package, self.folder, self.entry, self.sources = package, folder, entry, sources
        self.builtins = vars(builtins) | {"__import__": self._import}
        self._owned: dict[tuple[str, int], bool] = {}
        self._importlib = ModuleType("importlib")
        vars(self._importlib).update(
            import_module=self.import_module, __getattr__=lambda name: getattr(importlib, name)
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return _installed, (self.package, self.folder, self.entry, self.sources)

    def module(self) -> ModuleType:
        return importlib.import_module(f"{self.package}.{self.entry}")

    def folders(self) -> list[str]:
        """His own, and those inside it that he has put on `sys.path`."""
        added = (Path(each).resolve() for each in sys.path if not is_library(str(each)))
        return [self.folder, *(str(each) for each in added if Path(self.folder) in each.parents)]

    def owns(self, name: str) -> bool:
        """Whether a top-level module is one of his. Nothing of his hides an installed one."""
        key = name, len(sys.path)
        if key not in self._owned:
            self._owned[key] = name in self.sources or (self._has(name) and not _is_installed(name))
        return self._owned[key]

    def _has(self, name: str) -> bool:
        if not name.isidentifier():
            return False
        if (found := source_in(self.folders(), name)) is None:
            return any(Path(self.folder, name + each).is_file() for each in EXTENSION_SUFFIXES)
        # A folder of data, or the checkout of a library, may have the name of a module elsewhere.
        place = Path(found.path)
        if place.is_file():
            return True
        is_project = any((place / each).exists() for each in ("pyproject.toml", "setup.py"))
        return not is_project and any(place.rglob("*.py"))

    def full_name(self, name: str) -> str:
        return f"{self.package}.{name}" if self.owns(name.partition(".")[0]) else name

    def source(self, name: str) -> ModuleSource | None:
        if name == self.package:
            return ModuleSource(self.folder, b"", tuple(self.folders()))
        if not name.startswith(f"{self.package}."):
            return super().source(name)
        if (plain := plain_name(name)) not in self.sources:
            parent, _, last = name.rpartition(".")
            package = self.source(parent)
            if (found := package and source_in(package.folders, last)) is None:
                return None
            self.sources[plain] = found
        return self.sources[plain]

    def import_module(self, name: str, package: str | None = None) -> ModuleType:
        return importlib.import_module(self.full_name(name), package and self.full_name(package))

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        # C code, such as pickle's, passes an empty list and then looks for the plain name.
        if level or fromlist == []:
            return builtins.__import__(name, globals, locals, fromlist, level)
        module = builtins.__import__(full := self.full_name(name), globals, locals, fromlist)
        if full != name and not fromlist:
            return sys.modules[f"{self.package}.{name.partition('.')[0]}"]
        return self._importlib if module is importlib else module


def _is_installed(name: str) -> bool:
    if name in ("rushsim", "rushsim_ai", "__main__") or name in sys.stdlib_module_names:
        return True
    spec = PathFinder.find_spec(name, [each for each in sys.path if is_library(str(each))])
    return bool(spec and spec.origin)


class _Loader(SourceFileLoader):
    """Runs the text that was read, whatever is on this disk by now."""

    def __init__(self, name: str, source: ModuleSource, plug_in: PlugIn) -> None:
        super().__init__(name, source.path)
        self.source, self.plug_in = source, plug_in

    def get_code(self, fullname: str) -> CodeType:
        text = importlib.util.decode_source(self.source.text)
        linecache.cache[self.path] = len(text), None, text.splitlines(True), self.path
        return compile(text, self.path, "exec", dont_inherit=True)

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self.plug_in.builtins
        super().exec_module(module)


def _caller() -> PlugIn | None:
    """The plug-in on whose behalf this thread is working."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if plug_in := _plug_ins.get(str(frame.f_globals.get("__name__")).partition(".")[0]):
            return plug_in
        frame = frame.f_back
    return None


class _Forwarder(SourceFileLoader):
    """For a library that imports a plug-in's module by its plain name, as pickle does.

    What it gets stands for the module of whichever plug-in is at work.
    """

    def exec_module(self, module: ModuleType) -> None:
        name, first = plain_name(self.name), _caller()
        assert first

        def forward(attribute: str) -> Any:
            caller = _caller()
            if caller is None and not attribute.startswith("__"):  # a script has its own
                sys.modules.pop(self.name, None)
                with suppress(ModuleNotFoundError):
                    return getattr(importlib.import_module(self.name), attribute)
            owner = caller if caller and caller.owns(name.partition(".")[0]) else first
            return getattr(importlib.import_module(f"{owner.package}.{name}".strip(".")), attribute)

        forward("__name__")  # so that it fails now if there is no such module
        vars(module).clear()
        vars(module)["__getattr__"] = forward


class _Finder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: Any = None) -> ModuleSpec | None:
        top = name.partition(".")[0]
        if plug_in := _plug_ins.get(top):
            if (source := plug_in.source(name)) is None:
                return None
            loader, folders = _Loader(name, source, plug_in), list(source.folders) or None
            return importlib.util.spec_from_file_location(
                name, source.path, loader=loader, submodule_search_locations=folders
            )
        # A file that was pickled before an edit names the package of that time.
        if (caller := _caller()) and (top.startswith(PREFIX) or caller.owns(top)):
            return ModuleSpec(name, _Forwarder(name, ""))
        return None
