"""Readers for the small values inside plans and call sheets. Each raises a `Mistake`."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeVar

from rushsim.playbook.names import field_name, plain, quoted, suggest
from rushsim.playbook.problems import Mistake

T = TypeVar("T")

DECIMAL_COMMA = "Decimals take a point, not a comma."
FLAGS = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}
NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


def is_number(value: Any) -> bool:
    return isinstance(value, str) and NUMBER.fullmatch(value) is not None


def number(value: Any, what: str, low: float, high: float) -> float:
    if not is_number(value):
        comma = re.fullmatch(r"-?\d+,\d+", str(value))
        fix = DECIMAL_COMMA if comma else f"Give one from {low:g} to {high:g}."
        raise Mistake(f"{what} must be a number, not {quoted(value)}.", fix)
    if not low <= float(value) <= high:
        raise Mistake(f"{what} cannot be {value[:20]}.", f"Keep it from {low:g} to {high:g}.")
    return float(value) + 0.0


def whole(value: Any, what: str, low: int, high: int) -> int:
    found = number(value, what, low, high)
    if not found.is_integer():
        raise Mistake(f"{what} must be a whole number, not {value}.")
    return int(found)


def pair(value: Any, what: str, form: str) -> list[Any]:
    if not isinstance(value, list) or len(value) != 2:
        fix = DECIMAL_COMMA if isinstance(value, list) and len(value) > 2 else "Give two numbers."
        raise Mistake(f"{what} must be {form}, not {quoted(value)}.", fix)
    return value


def word(value: Any, what: str, choices: Mapping[str, T]) -> T:
    if not isinstance(value, str) or plain(value) not in choices:
        raise Mistake(f"{what} cannot be {quoted(value)}.", suggest(value, choices))
    return choices[plain(value)]


def flag(value: Any, what: str) -> bool:
    return word(value, what, FLAGS)


def name(value: Any, what: str) -> str:
    if not isinstance(value, str) or not value:
        raise Mistake(f"{what} must be a name, not {quoted(value)}.")
    return plain(value)


def mapping(
    value: Any, what: str, keys: Collection[str], needed: Iterable[str] = ()
) -> dict[str, Any]:
    if not isinstance(value, dict):
        fix = f"Its keys are {', '.join(keys)}."
        raise Mistake(f"{what} must be a mapping, not {quoted(value)}.", fix)
    for key in value:
        if key not in keys:
            raise Mistake(f"{quoted(key)} does not belong in {what}.", stray_key_fix(key, keys))
    for key in needed:
        if key not in value:
            raise Mistake(f"{what} has no `{key}`.", "Add it.")
    return value


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def stray_key_fix(key: str, known: Iterable[str]) -> str:
    """Inside braces, `0,5` and `a:1` each turn into a key that nobody meant."""
    if key.isdigit():
        return DECIMAL_COMMA
    if ":" in key:
        return "Put a space after the colon."
    return suggest(field_name(key), known)
