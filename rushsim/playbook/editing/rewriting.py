"""Make a file say something new by replacing only the text of what differs.

No YAML library gives a file back exactly as it was typed, so the parser is used only to learn
where each value stands.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any, NamedTuple

from ruamel.yaml import events
from ruamel.yaml.reader import Reader

from rushsim.errors import RushsimError
from rushsim.playbook.editing import writing
from rushsim.playbook.files.yaml_tree import TreeBuilder, parse
from rushsim.playbook.names import field_name
from rushsim.playbook.problems import PlaybookError

_UP_TO_DASH = re.compile(r"(?:\s|#[^\r\n]*|&\S+)*")
_COLON = re.compile(r"([ \t]*:)?")
_REST_OF_LINE = re.compile(r"[^\r\n]*")


@dataclass(eq=False)
class _Node:
    """Where a value stands. `head` is where its key or its dash does."""

    head: int
    start: int
    key: str = ""
    spelled: str = ""  # the key, as it was typed
    end: int = 0
    value: Any = None
    is_flow: bool = False  # in brackets
    parts: list["_Node"] = field(default_factory=list)


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


class _Survey(TreeBuilder):
    """A file that is known to parse, with the place of every value."""

    def __init__(self, content: bytes) -> None:
        super().__init__("", content)
        self.encoding = str(Reader(content).encoding)
        self.text = content.decode(self.encoding)
        self.aliases: list[tuple[_Node, _Node]] = []  # each with the node that it stands for
        self._anchored: dict[str, _Node] = {}
        self._seen: list[Any] = []
        self._open = [(_Node(0, 0), False)]  # and whether each is a mapping
        self.events = self._remembered(self.events)
        self.document()
        self.root = next((node for node in self._open[0][0].parts if node.value is not None), None)

    def _remembered(self, parsed: Iterator[Any]) -> Iterator[Any]:
        for event in parsed:
            self._seen.append(event)
            yield event

    def _past(self, pattern: re.Pattern[str], index: int) -> int:
        found = pattern.match(self.text, index)
        return found.end() if found else index

    def node(self, event: Any, path: str, depth: int) -> Any:
        (parent, is_keyed), before = self._open[-1], self._seen[-2]
        node = _Node(event.start_mark.index, event.start_mark.index)
        if is_keyed:
            node.head, node.key = before.start_mark.index, field_name(before.value)
            node.spelled = self.text[node.head : before.end_mark.index]
        elif depth and not parent.is_flow:
            after = parent.parts[-1].end if parent.parts else parent.start
            node.head = self._past(_UP_TO_DASH, after)
        node.is_flow = bool(getattr(event, "flow_style", False))
        parent.parts.append(node)
        self._open.append((node, isinstance(event, events.MappingStartEvent)))
        node.value = super().node(event, path, depth)
        self._open.pop()
        node.end = len(self.text[: self._seen[-1].end_mark.index].rstrip())
        is_bracketed = self.text.startswith(("[", "{"), self._past(_UP_TO_DASH, node.start))
        if node.parts and not (node.is_flow and is_bracketed):
            node.end = node.parts[-1].end
        elif is_keyed and event.start_mark.index == event.end_mark.index and not node.parts:
            node.end = self._past(_COLON, before.end_mark.index)  # the parser misplaces a blank
        if isinstance(event, events.AliasEvent):
            self.aliases.append((node, self._anchored[event.anchor]))
        elif event.anchor:
            self._anchored[event.anchor] = node
        return node.value

    def end_of_line(self, index: int) -> int:
        return self._past(_REST_OF_LINE, index)

    def margin(self, index: int) -> str:
        """What stands before it on its line."""
        start = max(self.text.rfind(mark, 0, index) for mark in "\r\n\ufeff") + 1
        return self.text[start:index]


class _Rewriter:
    def __init__(self, survey: _Survey) -> None:
        self.survey = survey
        self.newline = next(iter(re.findall(r"\r\n|\r|\n", survey.text)), "\n")
        self.changed: set[_Node] = set()

    def text(self, tree: dict[str, Any]) -> str:
        text, root = self.survey.text, self.survey.root
        if root is None:  # nothing but comments
            lines = writing.new_file(tree).decode().replace("\n", self.newline)
            return text + self.newline * bool(self.survey.margin(len(text))) + lines
        edits = self.within(root, tree)
        if edits is None:
            edits = [_Edit(root.start, root.end, writing.inline(tree))]

        def is_replaced(node: _Node) -> bool:
            return any(edit.start <= node.start < edit.end for edit in edits)

        # An alias must go on meaning what it did.
        edits += [
            _Edit(alias.start, alias.end, writing.inline(alias.value, alias.key))
            for alias, anchored in self.survey.aliases
            if (anchored in self.changed or is_replaced(anchored)) and not is_replaced(alias)
        ]
        for edit in reversed(sorted(edits, key=lambda edit: edit[:2])):  # noqa: C413 - keeps ties
            text = text[: edit.start] + edit.text + text[edit.end :]
        return text

    def within(self, node: _Node, new: Any) -> list[_Edit] | None:
        """Edits inside the node, or None if it has to be written again as a whole."""
        old = node.value
        if old == new:
            return []
        self.changed.add(node)
        if new is None and node.key and isinstance(old, list) and not node.is_flow:
            return self.splice(node, 0, len(old), [])  # which spares the comments between them
        if not node.parts or not new or type(old) is not type(new):
            return None
        is_list = isinstance(new, list)
        if not is_list and [part.key for part in node.parts] != list(old):  # it has a `<<`
            return None
        entries = [("", item) for item in new] if is_list else list(new.items())
        before, after = ([repr(each) for each in value] for value in (old, new))
        edits, opcodes = [], SequenceMatcher(None, before, after, False).get_opcodes()
        removed = [p for kind, i, j, *_ in opcodes if kind == "delete" for p in node.parts[i:j]]
        for kind, i, j, k, m in opcodes:
            if kind == "equal" or j - i == m - k:
                for part, (key, value) in zip(node.parts[i:j], entries[k:m], strict=True):
                    edits += self.in_place(node, part, key, value)
            elif node.is_flow and (is_list or node.end == node.parts[-1].end):
                return None
            else:
                texts = [
                    (is_list and self.as_typed(removed, value)) or self.written(node, key, value)
                    for key, value in entries[k:m]
                ]
                edits += self.splice(node, i, j, texts)
        return edits

    def in_place(self, node: _Node, part: _Node, key: str, value: Any) -> list[_Edit]:
        """Edits that make one entry of the node into that one."""
        if key != part.key and value == part.value:
            end = part.head + len(part.spelled)
            return [_Edit(part.head, end, writing.key_text(key, node.key))]
        if key == part.key and (edits := self.within(part, value)) is not None:
            return edits
        words = self.written(node, key, value, part.spelled * (key == part.key))
        return [_Edit(part.head, part.end, words)]

    def as_typed(self, removed: list[_Node], value: Any) -> str:
        """An item that only moves keeps its text and its comments, unless an anchor ties it."""
        survey = self.survey
        for part in removed:
            ties = (node.start for pair in survey.aliases for node in pair)
            if part.value == value and not any(part.start <= tie < part.end for tie in ties):
                return survey.text[part.head : survey.end_of_line(part.end)]
        return ""

    def separator(self, node: _Node) -> str:
        if node.is_flow:
            return ", "
        return self.newline + " " * len(self.survey.margin(node.parts[0].head))

    def written(self, node: _Node, key: str, value: Any, spelled: str = "") -> str:
        """One entry of the node."""
        if isinstance(node.value, list):
            lines = [writing.inline(value)] if node.is_flow else writing.item_lines(value)
        elif node.is_flow:
            lines = [writing.inline_pair(spelled or writing.key_text(key, node.key), key, value)]
            if value is None:  # a bare word with no braces round it would be no mapping
                lines[0] += ": null" * (node.end == node.parts[-1].end)
        else:
            lines = writing.pair_lines(spelled or writing.key_text(key, node.key), key, value)
        return self.separator(node).join(lines)

    def splice(self, node: _Node, i: int, j: int, entries: list[str]) -> list[_Edit]:
        """Put `entries` in place of the node's parts from `i` up to `j`."""
        parts, gap, survey = node.parts, self.separator(node), self.survey
        words = gap.join(entries)
        if entries and i < j:
            return [_Edit(parts[i].head, parts[j - 1].end, words)]
        if entries and i == 0:
            return [_Edit(parts[0].head, parts[0].head, words + gap)]
        if entries:
            at = parts[i - 1].end if node.is_flow else survey.end_of_line(parts[i - 1].end)
            return [_Edit(at, at, gap + words)]
        if not node.is_flow and survey.text.endswith(gap, 0, parts[i].head):
            return [
                _Edit(part.head - len(gap), survey.end_of_line(part.end), "") for part in parts[i:j]
            ]
        if i:
            return [_Edit(parts[i - 1].end, parts[j - 1].end, "")]
        return [_Edit(parts[0].head, parts[j].head, "")]


@lru_cache(maxsize=16)
def tree_of(content: bytes) -> tuple[Any, dict[str, int]]:
    """The file's tree, which must not be changed in place, and its lines by path."""
    return parse("", content)


def rewritten(content: bytes, tree: dict[str, Any]) -> bytes:
    """The file, changed to hold `tree`. Comments, layout, line ends and encoding are kept."""
    survey = _Survey(content)
    result = _Rewriter(survey).text(tree).encode(survey.encoding)
    try:
        cause = "" if tree_of(result)[0] == tree else "It would mean something else."
    except PlaybookError as error:
        cause = error.problems[0].cause
    if cause:
        raise RushsimError(f"That change cannot be written into this file. {cause}")
    return result
