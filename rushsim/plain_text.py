"""Tables, figures, names and commands as plain text."""

import re
import shlex
import sys
from collections.abc import Iterable, Sequence

# Control codes but for tabs and line ends, marks that reorder a line, and surrogates.
_UNSAFE = re.compile(
    r"(?!\r\n)[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)


def _escape(found: re.Match[str]) -> str:
    code = ord(found[0])
    if 0xDC80 <= code <= 0xDCFF:  # how Python holds a byte of a file's name that is not UTF-8
        code -= 0xDC00
    return f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}"


def printable(text: str) -> str:
    """With escapes such as `\\x1b` for whatever a terminal would obey or could not encode."""
    return _UNSAFE.sub(_escape, text)


def one_line(text: str) -> str:
    """A printable name that cannot break the line or the table in which it stands."""
    return text if text.isprintable() else re.sub(r"\r?\n|[\t\u2028\u2029]", " ", printable(text))


def shell_line(words: Iterable[str]) -> str:
    """A command that can be pasted into this system's shell."""
    if sys.platform == "win32":
        return " ".join(map(_windows_word, words))
    return shlex.join(words)


def _windows_word(word: str) -> str:
    """Double quotes suit both cmd and PowerShell. `list2cmdline` would leave `&` or `,` bare."""
    if re.fullmatch(r"[\w+=:./\\-]+", word):
        return word
    doubled = re.sub(r'\\+(?="|\Z)', lambda slashes: slashes[0] * 2, word)
    return '"' + doubled.replace('"', '""') + '"'


def aligned(rows: Iterable[Sequence[object]], left: int = 1) -> str:
    """Rows in columns, of which the first `left` are flush left and the rest flush right."""
    cells = [[one_line(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = (
        "  ".join(
            cell.ljust(width) if place < left else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in cells
    )
    return "\n".join(line.rstrip() for line in lines)


def figure(value: float | None, form: str = ".2f") -> str:
    return "-" if value is None else format(value, form)


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
