"""numba's pages about a mistake, cut down to its cause and the author's line."""

import dis
import linecache
import re
from collections.abc import Sequence
from pathlib import Path
from types import FunctionType

from numba.core.errors import TypingError

from rushsim.coach import answers
from rushsim.coach.orders import Order

_OPENING, _CLOSING = "[[[", "]]]"  # round our own words
_COLOUR = re.compile(r"\x1b\[\d+m")
_PLACE = re.compile(r'File "(.+)", line (\d+)|Raised from (.+) \((\d+)\)')
_ANSWERS = {name for name, each in vars(answers).items() if Order in getattr(each, "__mro__", ())}
_UNUSABLE = re.compile(r"(?:Untyped global name|Unknown attribute(?=.*of type Module)) '(\w+)'")
_CHATTER = re.compile(
    r"Failed in |- Resolution |No implementation of |There are \d|- Of which |With argument"
    r"|No match|(Operator )?Overload |Intrinsic in |Rejected as |raised from |During: "
    r"|Known signatures|\* "
)


def mistake(problem: str, place: object = None) -> TypingError:
    """To be raised as a coach is compiled."""
    return TypingError(f"{_OPENING}{problem}{_CLOSING}", place)


def shortened(error: Exception, functions: Sequence[FunctionType], key: str) -> str:
    """`functions` are the coach's. The names of their copies, and of his types, end in `key`."""
    text = _COLOUR.sub("", str(error))
    cause = _cause(text, key).replace(f"_{key}", "")
    if (place := _line_named(text, functions) or _line_using(cause, functions)) is None:
        return cause
    return f'{cause}\n  File "{place[0]}", line {place[1]}\n    {linecache.getline(*place).strip()}'


def _cause(text: str, key: str) -> str:
    if _OPENING in text:
        return text.partition(_OPENING)[2].partition(_CLOSING)[0]
    if (named := _UNUSABLE.search(text)) and named[1] in _ANSWERS:
        return f"A CompiledCoach cannot use `{named[1]}`. He calls the methods of `orders`."
    found = []
    for line in text.partition('File "')[0].splitlines():
        line = re.sub(r"^\w*Typ\w+Error: |\.* Raised from .*", "", line.strip())
        line = re.sub(r"Literal\[(\w+)\]\([^()]*\)", r"\1", line)
        if line and not _CHATTER.match(line) and not re.match(rf">>> (_|\w+\(self_{key})", line):
            found.append(re.sub(r">>> (.*)", r"There is no \1", line).rstrip("."))
    return f"numba cannot compile it. {'. '.join(list(dict.fromkeys(found))[:2])}."


def _line_named(text: str, functions: Sequence[FunctionType]) -> tuple[str, int] | None:
    """numba names the innermost place first."""
    files = {Path(each.__code__.co_filename).resolve(): each.__code__ for each in functions}
    for match in _PLACE.finditer(text):
        file, line = filter(None, match.groups())
        if code := files.get(Path(file).resolve()):
            return code.co_filename, int(line)
    return None


def _line_using(cause: str, functions: Sequence[FunctionType]) -> tuple[str, int] | None:
    """For a name that is not defined, numba gives no place."""
    for function in functions:
        for step in dis.get_instructions(function):
            if step.opname == "LOAD_GLOBAL" and f"name '{step.argval}' is not" in cause:
                return function.__code__.co_filename, (step.positions and step.positions[0]) or 0
    return None
