"""A player's plan as a graph: steps run down the page, and conditions lead off to the right."""

from collections.abc import Callable, Collection
from typing import Any

import pygame
from pygame import Rect, Surface

from rushsim.playbook.editing import trees
from rushsim.playbook.editing.arranging import has_no_way_on
from rushsim.playbook.editing.sketch import Sketch
from rushsim.playbook.editing.trees import Node, get, outline
from rushsim.playbook.names import field_name, plain
from rushsim.playbook.plans.conditions import read_condition
from rushsim.playbook.problems import Mistake
from rushsim.render import style
from rushsim.render.style import (
    EDGE,
    GOLD,
    MINT,
    MUTED,
    ORANGE,
    PANEL,
    RAISED,
    SKY,
    WHITE,
    write,
    write_plain,
)
from rushsim.window.ui.widgets import Listing

ROW, BOX, INDENT = 31, 22, 17  # layout units
LAST_VERBS = ("throw", "throw-away", "kick", "goto")  # no step follows these
NOTES = {"man": "{}", "leave": "not {}", "key": "reads {}", "leverage": "{}"}  # by modifier
NOTES |= {"label": "#{}", "pace": "pace {}"}


def _value_text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(value) if all(isinstance(each, str) for each in value) else ""
    if not isinstance(value, dict):
        return value or ""
    if "path" in value:
        return f"to {_value_text(value['path'][-1])}"
    return f"at {_value_text(value['at'])}" if "at" in value else str(value.get("name", ""))


def texts_of(sketch: Sketch, role: str, node: Node) -> tuple[str, str]:
    """What a box says, and its small print."""
    tree = sketch.tree
    if node.kind == "stance":
        stance = sketch.stance(role)
        return f"{role} lines up at {_value_text(stance['at'])}", stance["position"]
    if node.kind == "else":
        return f"after {get(tree, trees.timer_of(tree, node)) or '?'} s", ""
    if node.kind == "step":
        step = trees.step_at(tree, node)
        verb = trees.verb_of(step)
        notes = NOTES | ({} if "else" in step else {"timeout": "{} s"})
        small = [note.format(step[key]) for key, note in notes.items() if step.get(key)]
        value = "" if verb == "choose" else _value_text(step[field_name(verb)])
        return f"{verb} {value}", " · ".join(small)
    condition = get(tree, node.condition) or "always"
    try:
        text = read_condition(condition, sketch.scope(role)).text
    except Mistake:
        text = " and ".join(map(plain, trees.mapped(condition)))
    word = {"option": "if", "until": "until", "abort": "abort if"}[node.kind]
    return ("otherwise" if (word, text) == ("if", "always") else f"{word} {text}"), ""


class Graph(Listing):
    def __init__(
        self,
        rect: Rect,
        u: float,
        sketch: Sketch,
        role: str,
        index: int,
        faulty: Collection[Node],
        moved: Callable[[int], object],
    ) -> None:
        self.nodes = outline(sketch.tree, role)
        super().__init__(rect, len(self.nodes), ROW * u, lambda *_: None, None, index, moved)
        self.texts = [texts_of(sketch, role, node) for node in self.nodes]
        self.faulty = faulty
        steps = {
            k: trees.step_at(sketch.tree, node)
            for k, node in enumerate(self.nodes)
            if node.kind == "step"
        }
        labels = {plain(step["label"]): k for k, step in steps.items() if step.get("label")}
        self.jumps = [
            (k, labels[label])
            for k, step in steps.items()
            if "goto" in step and (label := plain(step["goto"])) in labels
        ]
        ends = {
            k
            for k, step in steps.items()
            if trees.verb_of(step) in LAST_VERBS or has_no_way_on(step)
        }
        self.jumps += [
            (k, after)
            for k, node in enumerate(self.nodes)
            if node.depth and node.kind in ("step", "until") and k not in ends
            if (after := self._next(k)) and self.nodes[after].depth < node.depth
        ]

    def _next(self, index: int) -> int | None:
        """The step that the plan goes on with after that box."""
        depth = self.nodes[index].depth
        for k, node in enumerate(self.nodes[index + 1 :], index + 1):
            if node.kind == "abort":
                break
            if node.kind == "step" and node.depth <= depth:
                return k
            depth = min(depth, node.depth)
        return None

    def _parent(self, index: int) -> int | None:
        """The box from which a line comes down to that one."""
        node = self.nodes[index]
        if node.kind in ("stance", "abort"):
            return None
        level = node.depth - (node.kind != "step")
        return next(k for k in range(index - 1, -1, -1) if self.nodes[k].depth <= level)

    def box(self, index: int) -> Rect:
        u, rect = self.u, self.rect
        left = rect.x + (10 + INDENT * min(self.nodes[index].depth, 9)) * u
        top = rect.y + (index - self.first) * self.row_height + (ROW - BOX) / 2 * u
        return Rect(left, top, rect.right - (26 if self.jumps else 12) * u - left, BOX * u)

    def reveal(self, first: int) -> None:
        """Scroll to that row, or as near to it as keeps the chosen box in view."""
        self.scroll(min(max(first, self.index - self.shown + 1), self.index) - self.first)

    def scroll(self, rows: int) -> None:
        self.first = max(min(self.first + rows, self.count - self.shown), 0)

    def paint(self, surface: Surface, is_focused: bool) -> None:
        u, clip = self.u, surface.get_clip()
        surface.set_clip(self.rect)
        for k in range(self.count):
            if (parent := self._parent(k)) is None:
                continue
            above, box = self.box(parent), self.box(k)
            tail = (above.x + 7 * u, above.bottom)
            turn = [(tail[0], box.centery), (box.x - 3 * u, box.centery)]
            self._arrow(surface, [tail, *(turn if box.x > above.x else [(tail[0], box.y - 3 * u)])])
        for start, end in self.jumps:
            tail, tip = self.box(start).midright, self.box(end).midright
            x = tail[0] + (10 if end > start else 15) * u
            self._arrow(surface, [tail, (x, tail[1]), (x, tip[1]), (tip[0] + 4 * u, tip[1])])
        for k in range(self.first, min(self.first + self.shown + 1, self.count)):
            self._paint_box(surface, k)
        if self.count > self.shown:
            top, length = (self.rect.height * n / self.count for n in (self.first, self.shown))
            surface.fill(MUTED, (self.rect.right - 7 * u, self.rect.y + top, 4 * u, length))
        surface.set_clip(clip)

    def _arrow(self, surface: Surface, points: list[Any]) -> None:
        pygame.draw.lines(surface, MUTED, False, points, max(round(1.2 * self.u), 1))
        style.arrowhead(surface, MUTED, points[-2], points[-1], 5.5 * self.u)

    def _paint_box(self, surface: Surface, index: int) -> None:
        u, node, box = self.u, self.nodes[index], self.box(index)
        text, small = self.texts[index]
        is_step, is_chosen = node.kind == "step", index == self.index
        color = WHITE if is_step else MINT if node.kind == "stance" else SKY
        color = ORANGE if node in self.faulty else color
        fill = (EDGE if is_chosen else RAISED) if is_step else style.mix(PANEL, color, 0.16)
        corner = round((3 if is_step else BOX / 2) * u)
        pygame.draw.rect(surface, fill, box, 0, corner)
        if is_chosen or node in self.faulty:
            pygame.draw.rect(
                surface, GOLD if is_chosen else ORANGE, box, max(round(2 * u), 1), corner
            )
        end = (box.right - 9 * u, box.centery)
        aside = write_plain(surface, small, 12 * u, room=box.width / 2, midright=end)
        room = aside.x - box.x - 12 * u
        write(surface, text, 13 * u, color, room=room, midleft=(box.x + 10 * u, box.centery))
