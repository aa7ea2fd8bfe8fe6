"""Rule sets. A rule file gives only what differs from the standard one."""

import os
from dataclasses import dataclass, field, fields, replace
from typing import Any

from rushsim.errors import RushsimError
from rushsim.plain_text import one_line
from rushsim.playbook.files.documents import Document, Source, find, read, shipped_names
from rushsim.playbook.names import field_name, fingerprint_of

_SCALED = "warning_seconds", "normal_seconds", "hurry_seconds", "slow_seconds"


def _between(low: int, high: int) -> Any:
    return field(metadata={"ge": low, "le": high})


@dataclass(frozen=True)
class Rules:
    """The fields of `engine.book.Rules`, with their limits."""

    name: str = field(compare=False)
    description: str = field(compare=False, repr=False)
    source: Source = field(compare=False, repr=False)
    overtime: str  # none, sudden-death or both-possess
    kicks: bool
    quarter_seconds: int = _between(10, 3600)
    overtime_seconds: int = _between(10, 3600)
    timeouts: int = _between(0, 9)
    overtime_timeouts: int = _between(0, 9)
    warning_seconds: int = _between(0, 3600)
    downs: int = _between(1, 9)
    first_down_yards: int = _between(1, 99)
    kickoff_line: int = _between(5, 80)
    safety_kick_line: int = _between(5, 80)
    kickoff_touchback_line: int = _between(1, 99)
    kickoff_out_line: int = _between(1, 99)
    touchback_line: int = _between(1, 99)
    extra_point_line: int = _between(50, 99)
    two_point_line: int = _between(50, 99)
    normal_seconds: int = _between(0, 120)
    hurry_seconds: int = _between(0, 120)
    slow_seconds: int = _between(0, 120)

    @property
    def values(self) -> dict[str, Any]:
        """Every rule by its name."""
        return {rule.name: getattr(self, rule.name) for rule in fields(self) if rule.compare}

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(self.values)

    def replace(self, **changes: Any) -> "Rules":
        """A copy with some rules changed, checked as a file would be."""
        from rushsim.playbook.files import shapes

        given = {field_name(rule): str(value) for rule, value in changes.items()}
        document = shapes.fit(Document(self.source, given, {}), "rules")
        if document.problems:
            said = (f"{problem.cause} {problem.fix}".strip() for problem in document.problems)
            raise RushsimError("In the rules, " + " ".join(said))
        return replace(self, **_given(document))

    def with_quarters(self, seconds: int) -> "Rules":
        """A copy with quarters of that length, and the clock's other rules scaled to them."""
        standard, share = load_rules().values, seconds / self.quarter_seconds
        scaled = {
            name: min(round(value * share), max(value, standard[name]))
            for name, value in self.values.items()
            if name in _SCALED
        }
        overtime = min(max(self.overtime_seconds, standard["overtime_seconds"]), seconds)
        return self.replace(quarter_seconds=seconds, overtime_seconds=overtime, **scaled)


def _given(document: Document) -> dict[str, Any]:
    data = document.checked()
    return {k: v for k, v in data.items() if v is not None and k not in ("version", "description")}


def shipped_rules() -> list[str]:
    return shipped_names("rules")


def load_rules(name_or_path: str | os.PathLike[str] | Rules | None = None) -> Rules:
    """Load a shipped rule set by name, or a rule file. The default is `standard`."""
    if isinstance(name_or_path, Rules):
        return name_or_path
    standard, chosen = (
        read(find(name, "rules", "rule set"), "rules")
        for name in ("standard", name_or_path or "standard")
    )
    given = _given(standard) | _given(chosen)
    name = chosen.source.name.rpartition(".")[0] or chosen.source.name
    return Rules(one_line(name), chosen.data["description"], chosen.source, **given)
