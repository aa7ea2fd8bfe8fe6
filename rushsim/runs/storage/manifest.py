"""`run.json`, which says what a run folder holds and how it was made."""

import json
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from rushsim import __version__
from rushsim.engine.version import engine_version
from rushsim.errors import RushsimError
from rushsim.playbook.files.locations import MANIFEST

FORMAT_VERSION = 4


def read_manifest(folder: Path) -> dict[str, Any]:
    path = folder / MANIFEST
    try:
        manifest = json.loads(path.read_bytes())
    except OSError as error:
        cause = f"its {MANIFEST} cannot be read ({error.strerror})"
        cause = cause if os.path.exists(folder) else "it does not exist"  # noqa: PTH110
        raise RushsimError(f"{folder} is not a run folder: {cause}.") from None
    except (ValueError, RecursionError) as error:
        raise RushsimError(f"{path} is damaged: {error}.") from None
    if not isinstance(manifest, dict) or manifest.get("format") != "rushsim run":
        raise RushsimError(f"{folder} is not a run folder: rushsim did not write its {MANIFEST}.")
    if manifest.get("format_version") not in range(1, FORMAT_VERSION + 1):
        found = f"{folder} has format version {manifest.get('format_version')}"
        known = f"this rushsim reads up to {FORMAT_VERSION}"
        raise RushsimError(f"{found}, and {known}. Upgrade rushsim.")
    shape = {"engine_version": str, "settings": dict, "files": list, "batches": list}
    for key, kind in shape.items():
        if not isinstance(manifest.get(key), kind):
            raise RushsimError(f"{path} is damaged: `{key}` is missing.")
    firsts = [isinstance(each, dict) and each.get("first_game_id") for each in manifest["batches"]]
    if not firsts or any(type(n) is not int for n in (*firsts, manifest.get("chunks", 0))):
        raise RushsimError(f"{path} is damaged: its `batches` or `chunks` have been changed.")
    return manifest


def new_manifest(settings: Mapping[str, Any], batches: list[dict[str, Any]]) -> dict[str, Any]:
    manifest = {
        "format": "rushsim run",
        "format_version": FORMAT_VERSION,
        "rushsim_version": __version__,
        "engine_version": engine_version(),
        "settings": settings,
        "batches": batches,
    }
    return dict(json.loads(json.dumps(manifest)))


def reasons_not_to_resume(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[str]:
    def among(*keys: str) -> list[str]:
        found = (each for key in keys for each in differences(old.get(key), new[key], key))
        return list(dict.fromkeys(found))[:8]

    if versions := among("rushsim_version", "engine_version"):  # fingerprints need not compare
        return [*versions, "finish it with the rushsim that began it, or use --overwrite"]
    return among("settings", "batches")


def differences(was: Any, now: Any, name: str) -> Iterator[str]:
    if isinstance(was, dict) and isinstance(now, dict):
        for key in was | now:
            if key == "fingerprints" and was.get(key) != now.get(key):
                old = was[key] if isinstance(was.get(key), dict) else {}
                changed = (k for k, v in now.get(key, {}).items() if old.get(k) != v)
                yield from (f"the {each.replace('_', ' ')} changed" for each in changed)
            elif key != "files":  # the fingerprints say whether they matter
                yield from differences(was.get(key), now.get(key), key)
    elif name == "batches" and len(was) == len(now):
        for pair in zip(was, now, strict=True):
            yield from differences(*pair, "")
    elif name == "batches":
        yield f"it had {len(was)} batches and now has {len(now)}"
    elif was != now:
        yield f"{name} was {json.dumps(was)[:200]} and is now {json.dumps(now)[:200]}"
