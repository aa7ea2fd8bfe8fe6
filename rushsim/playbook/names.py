"""Names, which ignore letter case and treat `_` as `-`."""

import hashlib
import re
from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches
from enum import Enum
from typing import TypeVar
from unicodedata import normalize

from rushsim.plain_text import one_line

E = TypeVar("E", bound=Enum)

MOST_LISTED = 26


def plain(name: object) -> str:
    """The one spelling of a play, formation, route, verb or label."""
    text = normalize("NFC", str(name))  # macOS spells an accent in a file's name as two characters
    return one_line(text.strip()).lower().replace("_", "-")


def role_name(name: object) -> str:
    return plain(name).upper()


def field_name(name: object) -> str:
    return plain(name).replace("-", "_")


def words(codes: type[E]) -> dict[str, E]:
    """The engine's codes by the words that files use for them."""
    return {plain(code.name): code for code in codes}


def swap_sides(text: str) -> str:
    other = {"left": "right", "right": "left", "Left": "Right", "Right": "Left"}
    return re.sub(r"\b([Ll]eft|[Rr]ight)\b", lambda match: other[match[0]], text)


def quoted(value: object) -> str:
    """A user's value, short enough for a message."""
    if value is None:
        return "nothing"
    if isinstance(value, dict):
        return "a mapping"
    if isinstance(value, list):
        return f"a list of {len(value)}"
    text = " ".join(str(value).split())
    return f'"{text[:60]}..."' if len(text) > 60 else f'"{text}"'


def suggest(name: object, known: Iterable[str]) -> str:
    """A sentence offering the nearest known names, or else all of them."""
    spellings = {plain(each): each for each in known}
    typed = normalize("NFKC", plain(name))[:100]  # full-width letters count as the usual ones
    near = get_close_matches(typed, spellings, n=3, cutoff=0.66)
    if near:
        # A name that is much closer than the rest stands alone.
        scores = [SequenceMatcher(None, each, typed).ratio() for each in near]
        near = [each for each, score in zip(near, scores, strict=True) if score > scores[0] - 0.08]
        return f"Did you mean {' or '.join(spellings[each] for each in near)}?"
    listed = list(spellings.values())
    more = ", ..." if len(listed) > MOST_LISTED else "."
    return f"Choose from {', '.join(listed[:MOST_LISTED])}{more}" if listed else ""


def fingerprint_of(*parts: object) -> str:
    """A hash of plain values, the same in every process."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]
