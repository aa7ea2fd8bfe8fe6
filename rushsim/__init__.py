"""An 8-on-8 football simulator. Names load on first use, so that `--help` stays quick."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rushsim.playbook import Playbook as Playbook
    from rushsim.playbook import PlaybookError as PlaybookError
    from rushsim.playbook import Rules as Rules
    from rushsim.playbook import Team as Team
    from rushsim.playbook import load_playbook as load_playbook
    from rushsim.playbook import load_rules as load_rules
    from rushsim.playbook import load_team as load_team

__version__ = "0.1.0"

_HOMES: dict[str, str] = {
    "Playbook": "rushsim.playbook",
    "PlaybookError": "rushsim.playbook",
    "Rules": "rushsim.playbook",
    "Team": "rushsim.playbook",
    "load_playbook": "rushsim.playbook",
    "load_rules": "rushsim.playbook",
    "load_team": "rushsim.playbook",
}

__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'rushsim' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(_HOMES[name]), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
