"""Reading and changing the tree of a play file. A change returns a new tree.

A file may write a lone item for a list of one, and a bare word for a mapping with one blank key.
An address reads them as if they were written in full, and leaves them short where it can.
"""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from rushsim.playbook.names import field_name, plain
from rushsim.playbook.plans.steps import STEP_WORDS, is_condition
from rushsim.playbook.plans.values import is_number

Tree = dict[str, Any]
Address = tuple[str | int, ...]


def listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list) else [] if value is None else [value]


def mapped(value: Any) -> Tree:
    return {field_name(value): None} if isinstance(value, str) else dict(value or {})


def bare(step: Any) -> Any:
    """A verb or condition with nothing to it, as one word."""
    is_bare = isinstance(step, dict) and list(step.values()) == [None]
    return plain(*step) if is_bare else step


def number_text(number: float) -> str:
    return f"{round(number, 2) + 0.0:g}"


def get(tree: Any, address: Address) -> Any:
    for key in address:
        tree = listed(tree)[key] if isinstance(key, int) else mapped(tree).get(key)
    return tree


def put(tree: Any, address: Address, value: Any) -> Any:
    if not address:
        return value
    key, changed = address[0], put(get(tree, address[:1]), address[1:], value)
    if isinstance(key, str):
        return mapped(tree) | {key: changed}
    return [*tree[:key], changed, *tree[key + 1 :]] if isinstance(tree, list) else changed


def without(value: Any, *keys: str | int) -> Tree:
    return {key: each for key, each in mapped(value).items() if key not in keys}


def headed(tree: Tree, key: str, value: Any) -> Tree:
    """With a key of the file set, or left out if empty. A new one goes above the players."""
    if not value or key in tree:
        return tree | {key: value} if value else without(tree, key)
    entries = list(tree.items())
    entries.insert(list(tree).index("players"), (key, value))
    return dict(entries)


def remove(tree: Tree, address: Address) -> Tree:
    """Take away a key or an item, and a list that this leaves empty."""
    *above, key = address
    holder = get(tree, tuple(above))
    if isinstance(key, str):
        rest = bare(without(holder, key))
    elif not (rest := [item for k, item in enumerate(listed(holder)) if k != key]):
        return remove(tree, tuple(above))
    changed: Tree = put(tree, tuple(above), rest)
    return changed


def path_of(tree: Any, address: Address) -> str:
    """The address as the parser's table of lines spells it."""
    keys = [
        key
        for depth, key in enumerate(address)
        if isinstance(key, str) or isinstance(get(tree, address[:depth]), list)
    ]
    return "".join(f"/{key}" for key in keys)


def verb_of(step: Any) -> str:
    return next(plain(key) for key in mapped(step) if plain(key) in STEP_WORDS)


class Node(NamedTuple):
    """One box of a plan's graph. Steps hang under the nearest node above that is less deep."""

    kind: Literal["stance", "step", "option", "until", "else", "abort"]
    address: Address
    depth: int = 0
    line: Address = ()  # of a step: the row of steps that holds it
    place: int = 0  # in that row

    @property
    def condition(self) -> Address:
        if self.kind == "abort":
            return ("abort", "when")
        return (*self.address, "when") if self.kind == "option" else self.address


def _is_inline(tree: Tree, line: Address) -> bool:
    """Whether it is an option's only step, written beside the `when`."""
    return line[-1] == "do" and line[-2] != "players" and "do" not in mapped(get(tree, line[:-1]))


def steps_at(tree: Tree, line: Address) -> list[Any]:
    if _is_inline(tree, line):
        return [without(get(tree, line[:-1]), "when")]
    return listed(get(tree, line))


def with_steps(tree: Tree, line: Address, steps: list[Any]) -> Tree:
    """With none left, the option, `else` or abort plan that held them goes too."""
    changed: Tree
    if line[-1] == "do" and line[-2] != "players":
        if not steps:
            return remove(tree, line[:-1])
        when = {key: v for key, v in mapped(get(tree, line[:-1])).items() if key == "when"}
        option = when | (mapped(steps[0]) if len(steps) == 1 else {"do": list(map(bare, steps))})
        changed = put(tree, line[:-1], bare(option))
    elif steps or line[:-1] == ("players",):
        steps = list(map(bare, steps)) or ["wait"]
        is_lone = len(steps) == 1 and not isinstance(get(tree, line), list)
        changed = put(tree, line, steps[0] if is_lone else steps)
    elif line[:-1] == ("abort", "players"):
        others = without(get(tree, line[:-1]), line[-1])
        changed = put(tree, line[:-1], others) if others else without(tree, "abort")
    else:
        changed = remove(tree, line)
    return changed


def step_at(tree: Tree, node: Node) -> Tree:
    return mapped(steps_at(tree, node.line)[node.place])


def with_step(tree: Tree, node: Node, step: Tree) -> Tree:
    steps = steps_at(tree, node.line)
    steps[node.place] = step
    return with_steps(tree, node.line, steps)


def timer_of(tree: Tree, otherwise: Node) -> Address:
    """Where the seconds stand after which an `else` runs."""
    step = otherwise.address[:-1]
    return (*step, "wait" if is_number(get(tree, (*step, "wait"))) else "timeout")


def _nodes(tree: Tree, line: Address, depth: int) -> Iterator[Node]:
    for place, written in enumerate(steps_at(tree, line)):
        address = line[:-1] if _is_inline(tree, line) else (*line, place)
        step = mapped(written)
        yield Node("step", address, depth, line, place)
        for key in ("choose", "branches"):
            for k in range(len(listed(step.get(key)))):
                yield Node("option", (*address, key, k), depth + 1)
                yield from _nodes(tree, (*address, key, k, "do"), depth + 2)
        for key in ("wait", "until"):
            if is_condition(step.get(key)):
                yield Node("until", (*address, key), depth + 1)
        if "else" in step:
            yield Node("else", (*address, "else"), depth + 1)
            yield from _nodes(tree, (*address, "else"), depth + 2)


def outline(tree: Tree, role: str) -> list[Node]:
    """A player's stance and then all of his plan, in reading order."""
    line = ("players", field_name(role))
    nodes = [Node("stance", line), *_nodes(tree, line, 0)]
    if get(tree, ("abort", *line)):
        nodes += [Node("abort", ("abort", *line)), *_nodes(tree, ("abort", *line), 1)]
    return nodes
