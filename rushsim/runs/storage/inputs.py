"""The copy of a run's input files, and what `run.json` says about each batch."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

from rushsim.coach.loading.prepared import PreparedCoach
from rushsim.playbook import CompiledBook, data_dir
from rushsim.playbook.names import fingerprint_of
from rushsim.runs.requests.changes import Setup
from rushsim.runs.tables.lineups import TEAMS


class InputFiles:
    """`files` by their paths in the run folder. The same content is kept once."""

    def __init__(self) -> None:
        self._kept: dict[str, Mapping[str, bytes]] = {}

    @property
    def files(self) -> dict[str, bytes]:
        return {"inputs/tuning.yaml": (data_dir("assets") / "tuning.yaml").read_bytes()} | {
            str(PurePosixPath(place, name)): content
            for place, files in self._kept.items()
            for name, content in files.items()
        }

    def keep(self, name: str, content: bytes | Mapping[str, bytes]) -> str:
        """Keep a file or a folder under that name, numbered if it is taken, and say where."""
        files = {"": content} if isinstance(content, bytes) else content
        path = place = PurePosixPath("inputs", name)
        copies = 1
        while self._kept.setdefault(str(place), files) != files:
            copies += 1
            place = path.with_stem(f"{path.stem}-{copies}")
        return str(place)

    def describe(
        self, setup: Setup | CompiledBook, coaches: tuple[PreparedCoach, ...] = ()
    ) -> dict[str, Any]:
        """Keep these inputs, and give their `files` and `fingerprints`."""
        files: dict[str, str | None] = {}
        for name, playbook, team in zip(TEAMS, setup.playbooks, setup.teams, strict=True):
            own = playbook.files
            for base, contents in playbook.extended.items():
                self.keep(base, contents)
            files[f"{name}_playbook"] = self.keep("playbook", own) if own else None
            files[f"{name}_team"] = self.keep(f"teams/{team.source.name}", team.source.content)
        files["rules"] = self.keep(f"rules/{setup.rules.source.name}", setup.rules.source.content)
        for coach in coaches:
            for name, content in coach.files.items():
                self.keep(f"coaches/{name}", content)
        return {"files": files, "fingerprints": fingerprints(setup, coaches)}


def fingerprints(setup: Setup | CompiledBook, coaches: tuple[PreparedCoach, ...]) -> dict[str, str]:
    found = {
        "rules": setup.rules.fingerprint,
        "tuning": fingerprint_of(sorted(setup.tuning.items())),
    }
    for name, playbook, team in zip(TEAMS, setup.playbooks, setup.teams, strict=True):
        found[f"{name}_playbook"] = playbook.fingerprint
        found[f"{name}_team"] = fingerprint_of(team.name, team.fingerprint)
    return found | {f"{name}_coach": c.fingerprint for name, c in zip(TEAMS, coaches, strict=False)}
