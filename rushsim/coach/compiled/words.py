"""What the strings in a coach's code mean in one book. They are looked up as he is compiled."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import numpy as np
from numba import types

from rushsim.coach.arrays import Bools
from rushsim.coach.book_index import index_of
from rushsim.coach.compiled.mistakes import mistake
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook

LONGEST = 200  # a string that is longer names nothing, and is not worth looking up


class Words:
    def __init__(self, book: CompiledBook, team: int) -> None:
        self.book, self.team = book, team

    def players(self, word: str) -> Bools:
        """[formations + 1, 8]: the slots that a role or group means. The last row is NOBODY's."""
        return index_of(self.book).players(word, np.arange(len(self.book.formations) + 1))

    def play(self, word: str) -> int:
        return self.book.number(word, self.team)

    def meanings(self, texts: Iterable[str]) -> list[object]:
        """Whatever could be compiled into a coach who has those strings."""
        found: list[object] = []
        for text in sorted(each for each in texts if len(each) <= LONGEST):
            with suppress(RushsimError):
                found.append((text, self.players(text).tobytes()))
            with suppress(RushsimError):
                found.append((text, self.play(text)))
        return found


def is_text(kind: Any) -> bool:
    return bool(types.unliteral(kind) == types.unicode_type)


def meaning(kind: Any, look_up: Callable[[str], Any]) -> Any:
    """Of the string that has that numba type."""
    if not isinstance(kind, types.StringLiteral):
        raise mistake('A name must be one fixed string, such as "QB". Use a number otherwise.')
    try:
        return look_up(kind.literal_value)
    except RushsimError as error:
        raise mistake(str(error)) from None
