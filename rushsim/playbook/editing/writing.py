"""Trees as YAML, in the style of the shipped plays."""

import json
import re
from typing import Any

from rushsim.playbook.files.yaml_tree import NULLS
from rushsim.playbook.model.call_sheet import FACTS
from rushsim.playbook.names import field_name, plain, role_name
from rushsim.playbook.plans.conditions import CONDITIONS

WIDTH = 84  # of a value that stays on its line
BY_ROLE = ("players", "reached")  # the mappings whose keys are roles
_SHEET_KEYS = FACTS.keys() - map(field_name, CONDITIONS)  # which have `_` where plans have `-`
_WORD = re.compile(r"(-?\.?\w)[\w./+*-]*|(tag|family):\w[\w-]*")
_SENTENCE = re.compile(r"\w[\w ,.;'()/+-]*")


def _scalar(text: str | None, plain_if: re.Pattern[str] = _WORD) -> str:
    if text is None:
        return "null"
    if plain_if.fullmatch(text) and text not in NULLS:
        return text
    return json.dumps(text, ensure_ascii=not text.isprintable())


def key_text(key: str, parent: str) -> str:
    """`parent` is the key of the mapping that holds it."""
    if parent == "when" and key in _SHEET_KEYS:
        return key
    return _scalar(role_name(key) if parent in BY_ROLE else plain(key))


def inline(value: Any, key: str = "") -> str:
    """On one line. `key` is the one that it stands under."""
    if isinstance(value, dict):
        pairs = (inline_pair(key_text(k, key), k, each) for k, each in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        if len(value) == 1 and _is_pair(value[0]):
            return f"[{inline(value[0])[1:-1]}]"
        return "[" + ", ".join(map(inline, value)) + "]"
    return _scalar(value)


def inline_pair(spelled: str, key: str, value: Any) -> str:
    return spelled if value is None else f"{spelled}: {inline(value, key)}"


def _is_pair(value: Any) -> bool:
    return isinstance(value, dict) and len(value) == 1 and None not in value.values()


def _needs_lines(value: Any) -> bool:
    """Whether it holds a row of steps or options, or a page of a call sheet."""
    if isinstance(value, dict):
        return any(_needs_lines(v) for key, v in value.items() if key not in ("all", "any"))
    items = [v for v in value if isinstance(v, dict)] if isinstance(value, list) else []
    return bool(items) and (len(value) > 1 or "call" in items[0])


def _fits(value: Any) -> bool:
    return not value or (not _needs_lines(value) and len(inline(value)) <= WIDTH)


def pair_lines(spelled: str, key: str, value: Any) -> list[str]:
    """An entry of a mapping that has a line for each."""
    if value is None:
        return [f"{spelled}:"]
    if isinstance(value, str):
        return [f"{spelled}: {_scalar(value, _SENTENCE if key == 'description' else _WORD)}"]
    if _fits(value):
        return [f"{spelled}: {inline(value, key)}"]
    return [f"{spelled}:", *(f"  {line}" for line in _lines(value, key))]


def item_lines(value: Any) -> list[str]:
    """An item of a list that has a line for each."""
    is_inline = not isinstance(value, dict | list) or (_fits(value) and not _is_pair(value))
    first, *rest = [inline(value)] if is_inline else _lines(value, "")
    return [f"- {first}", *(f"  {line}" for line in rest)]


def _lines(value: Any, key: str) -> list[str]:
    if isinstance(value, list):
        return [line for item in value for line in item_lines(item)]
    return [line for k, each in value.items() for line in pair_lines(key_text(k, key), k, each)]


def new_file(tree: dict[str, Any]) -> bytes:
    return "".join(f"{line}\n" for line in _lines(tree, "")).encode()
