"""What a form is made of. Using a field gives the edited thing as it would then be."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from rushsim.playbook import limits
from rushsim.playbook.editing.sketch import Sketch
from rushsim.playbook.editing.trees import Tree, mapped, number_text, outline, step_at, without
from rushsim.playbook.names import plain
from rushsim.playbook.plans.scope import SIDELINE
from rushsim.playbook.plans.values import FLAGS

NONE = "none"
Edited = Sketch | Tree  # a play, or a row of the call sheet
Put = Callable[[Any], Edited]


class Pick(NamedTuple):
    """One of several words, each with a summary. Of two, a click takes the other."""

    text: str
    choices: Mapping[str, str]
    put: Put


class Number(NamedTuple):
    """With a `blank`, which says what that means, it may be left out. `start` then begins it."""

    text: str | None
    low: float
    high: float
    step: float
    put: Put
    unit: str = ""
    blank: str = ""
    start: float = 0.0

    def stepped(self, steps: int) -> Edited:
        if self.text is None:
            return self.put(number_text(self.start))
        value = float(self.text) + steps * self.step
        if self.blank and value < self.low - self.step / 2:
            return self.put(None)
        return self.put(number_text(min(max(value, self.low), self.high)))


class Text(NamedTuple):
    text: str
    put: Put


class Press(NamedTuple):
    text: str
    act: Callable[[], Edited]


Field = Pick | Number | Text | Press


class FormRow(NamedTuple):
    label: str
    fields: list[Field]
    indent: int = 0


class PlanOwner(NamedTuple):
    """Whose plan a form is about."""

    sketch: Sketch
    role: str

    @property
    def teammates(self) -> list[str]:
        return [role for role in self.sketch.formation.roles if role != self.role]

    def labels(self, role: str) -> list[str]:
        tree = self.sketch.tree
        steps = (step_at(tree, node) for node in outline(tree, role) if node.kind == "step")
        return [step["label"] for step in steps if step.get("label")]


class Form(NamedTuple):
    """How one kind of value begins, and the rows that edit it."""

    start: Callable[[PlanOwner], Any]
    rows: Callable[[PlanOwner, Any, Put], Iterator[FormRow]]


def pick(value: Any, choices: Iterable[str], put: Put, blank: str = "") -> Pick:
    """With a `blank`, that word stands for no value."""
    words = dict.fromkeys([*filter(None, [blank]), *choices], "")
    text = next((word for word in words if plain(word) == plain(value or blank)), str(value))
    return Pick(text, words, lambda word: put(None if word == blank else word))


def toggle(value: Any, put: Put, off: str | None = None) -> Pick:
    """`off` is what is written for no."""
    text = "yes" if FLAGS.get(plain(value)) else "no"
    return Pick(text, {"yes": "", "no": ""}, lambda word: put("true" if word == "yes" else off))


def into(holder: Any, key: str, put: Put) -> Put:
    """Set one key of a mapping, or with None leave it out."""
    return lambda value: put(
        without(holder, key) if value is None else mapped(holder) | {key: value}
    )


def among(items: list[Any], place: int, put: Put) -> Put:
    """Set one item of a list, or with None leave it out."""
    return lambda item: put(
        [*items[:place], *([] if item is None else [item]), *items[place + 1 :]]
    )


def remover(put: Put) -> Press:
    return Press("\N{MULTIPLICATION SIGN}", lambda: put(None))


def across(text: str, put: Put) -> Number:
    return Number(text, -SIDELINE, SIDELINE, 0.5, put)


def depth(text: str, put: Put) -> Number:
    return Number(text, -limits.DEPTH, limits.DEPTH, 0.5, put)


def point(value: list[str], put: Put) -> list[Field]:
    return [across(value[0], among(value, 0, put)), depth(value[1], among(value, 1, put))]


def word_form(label: str, choices: Callable[[PlanOwner], list[str]]) -> Form:
    def rows(player: PlanOwner, value: Any, put: Put) -> Iterator[FormRow]:
        yield FormRow(label, [pick(value, choices(player), put)])

    return Form(lambda player: next(iter(choices(player)), NONE), rows)


NO_VALUE = Form(lambda _: None, lambda *_: iter(()))
