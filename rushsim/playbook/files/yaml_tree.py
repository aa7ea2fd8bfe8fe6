"""YAML as plain lists, mappings and text, with the line of every value.

Values stay text until something asks for a number, so `23` can be a name and `"7"` a depth.
The tree is built from the parser's events, which lets every limit act before the work is done.
"""

import re
from io import BytesIO
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from rushsim.playbook import limits
from rushsim.playbook.names import field_name, quoted
from rushsim.playbook.problems import PlaybookError, Problem, Problems

NULLS = ("", "~", "null", "Null", "NULL")


def parse(file: str, content: bytes) -> tuple[Any, dict[str, int]]:
    """The file's tree, and lines by path, such as `/players/qb/0`."""
    if len(content) > limits.FILE_BYTES:
        cause = f"The file is larger than {limits.FILE_BYTES // 1024} kB."
        raise PlaybookError([Problem(file, 0, cause, "Make it smaller.")])
    if content.startswith(rb"{\rtf"):
        raise PlaybookError([Problem(file, 0, "This is rich text.", "Save it as plain text.")])
    try:
        builder = TreeBuilder(file, content)
        return builder.document(), builder.lines
    except ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        problem = Problem(file, line, "This is not UTF-8 text.", "Save the file as UTF-8.")
    except MarkedYAMLError as error:
        problem = _syntax_problem(file, content, error)
    except (AssertionError, ValueError, OverflowError) as error:  # a bad directive or escape
        problem = Problem(file, 1, f"This is not valid YAML: {error}.")
    raise PlaybookError([problem])


def _syntax_problem(file: str, content: bytes, error: MarkedYAMLError) -> Problem:
    line = error.problem_mark.line + 1
    text = b"".join(content.splitlines()[line - 1 : line])
    if b"\t" in text:
        return Problem(file, line, "This line has a tab, which YAML forbids.", "Use spaces.")
    if odd := re.search(rb"(:|-|^) *\xc2\xa0", content, re.MULTILINE):
        line = content.count(b"\n", 0, odd.end()) + 1
        return Problem(file, line, "This line has a non-breaking space.", "Type a plain one.")
    if "mapping values" in error.problem and text.count(b": ") > 1:
        fix = "Put a step in braces, as in `RB: {route: flat}`, and text in quotes."
        return Problem(file, line, "YAML cannot read the second colon on this line.", fix)
    if "`" in error.problem:
        return Problem(file, line, "YAML has no backticks.", "Remove the code fence.")
    fix = "Check the indentation and brackets, and put quotes round text with `: `, `#` or `*`."
    if error.context_mark and "flow" in error.context and error.context_mark.line + 1 < line:
        fix = f"Is the bracket on line {error.context_mark.line + 1} closed?"
    return Problem(file, line, f"This is not valid YAML: {error.problem}.", fix)


def _text(scalar: str) -> str:
    """JSON spells an emoji as two escapes, which the parser leaves apart."""
    return scalar.strip().encode("utf-16", "surrogatepass").decode("utf-16", "replace")


class TreeBuilder:
    def __init__(self, file: str, content: bytes) -> None:
        self.file = file
        self.events = YAML(typ="safe", pure=True).parse(BytesIO(content))
        self.lines: dict[str, int] = {}
        self.anchors: dict[str, Any] = {}
        self.values = self.characters = 0
        self.problems = Problems()

    def document(self) -> Any:
        tree = None
        for event in self.events:
            if isinstance(event, events.NodeEvent):
                found = self.node(event, "", 0)
                if tree is not None and found is not None:
                    raise self.refusal(event, "A second document starts here.", "Remove the `---`.")
                tree = tree if found is None else found
        self.problems.raise_any()
        return tree

    def refusal(self, event: Any, cause: str, fix: str) -> PlaybookError:
        problem = Problem(self.file, event.start_mark.line + 1, cause, fix)
        return PlaybookError([*self.problems, problem])

    def count(self, event: Any, depth: int, text: str = "") -> None:
        self.values += 1
        self.characters += len(text)
        if depth > limits.NESTING:
            cause = f"This is nested more than {limits.NESTING} levels deep."
            raise self.refusal(event, cause, "Flatten it with labels and `goto`.")
        if self.values > limits.VALUES or self.characters > limits.CHARACTERS:
            most = f"{limits.VALUES:,} values or {limits.CHARACTERS:,} characters"
            cause = f"The file has more than {most}, with aliases expanded."
            raise self.refusal(event, cause, "Make it smaller.")

    def count_copy(self, value: Any, event: Any, depth: int) -> None:
        self.count(event, depth, "".join(value) if isinstance(value, str | dict) else "")
        if isinstance(value, dict | list):
            for part in value.values() if isinstance(value, dict) else value:
                self.count_copy(part, event, depth + 1)

    def node(self, event: Any, path: str, depth: int) -> Any:
        self.lines.setdefault(path, event.start_mark.line + 1)
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                cause = f"No anchor above is named {quoted(event.anchor)}."
                raise self.refusal(event, cause, "Put quotes round text that starts with `*`.")
            self.count_copy(self.anchors[event.anchor], event, depth)
            return self.anchors[event.anchor]
        self.count(event, depth)
        if event.tag is not None:
            raise self.refusal(event, "YAML tags are not allowed.", "Remove the word with `!`.")
        value: Any
        if isinstance(event, events.ScalarEvent):
            value = None if event.value in NULLS and not event.style else _text(event.value)
        elif isinstance(event, events.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self.events), events.SequenceEndEvent):
                value.append(self.node(item, f"{path}/{len(value)}", depth + 1))
        else:
            value = self.mapping(path, depth)
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def mapping(self, path: str, depth: int) -> dict[str, Any]:
        found: dict[str, Any] = {}
        while not isinstance(event := next(self.events), events.MappingEndEvent):
            if not isinstance(event, events.ScalarEvent):
                raise self.refusal(event, "A key must be a word.", "Check the brackets and colons.")
            if len(event.value) > limits.KEY_LENGTH:  # every path below it holds a copy
                cause = f"A key has at most {limits.KEY_LENGTH} characters."
                raise self.refusal(event, cause, "Put quotes round text with `: ` in it.")
            key, line = field_name(event.value), event.start_mark.line + 1
            first = self.lines.setdefault(f"{path}/{key}", line)
            if key in found:
                cause = f"{quoted(event.value)} is given twice, first on line {first}."
                self.problems.append(Problem(self.file, line, cause, "Keep one."))
            found[key] = self.node(next(self.events), f"{path}/{key}", depth + 1)
        return _merged(found)


def _merged(own: dict[str, Any]) -> dict[str, Any]:
    """`<<` takes a mapping or a list of them. Its own keys win, and then the earlier mapping's."""
    others: Any = own["<<"] if isinstance(own.get("<<"), list) else [own.get("<<")]
    if not all(isinstance(other, dict) for other in others):
        return own
    merged: dict[str, Any] = {}
    for other in others:
        for key, value in other.items():
            merged.setdefault(key, value)
    return merged | {key: value for key, value in own.items() if key != "<<"}
