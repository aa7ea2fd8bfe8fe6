"""Adding, moving and deleting the boxes of a plan. Each change also says which box to show next."""

from collections.abc import Callable
from typing import Any

from rushsim.engine.model.codes import Unit
from rushsim.engine.model.units import OFFENSE, PASSER
from rushsim.playbook import limits
from rushsim.playbook.editing import trees
from rushsim.playbook.editing.sketch import Sketch
from rushsim.playbook.editing.trees import Node, Tree, get, listed, mapped, outline, put
from rushsim.playbook.model.plays import PASSING_VERBS
from rushsim.playbook.names import field_name, role_name
from rushsim.playbook.plans.verbs import EARLY_VERBS, ENDLESS, VERBS

Change = tuple[Tree, Node]
Addition = tuple[str, Callable[[], Change]]  # what it is for, and the making of it


def verbs_for(sketch: Sketch, role: str) -> dict[str, str]:
    """The verbs that this player may use, each with its summary."""
    formation = sketch.formation
    slot = formation.roles.index(role)
    barred = {"kick"} if formation.unit == Unit.SCRIMMAGE else set()
    barred |= set(EARLY_VERBS if formation.unit == Unit.KICKOFF else ())
    if formation.side == OFFENSE and not formation.eligible[slot]:
        barred |= {"route", *EARLY_VERBS, *(() if slot == PASSER else PASSING_VERBS)}
    usable = {
        name: verb.summary
        for name, verb in VERBS.items()
        if formation.side in verb.sides
        and (slot == PASSER or not verb.passer_only)
        and name not in barred
    }
    return usable | {"goto": "Go on from a labelled step"}


def receivers(sketch: Sketch, passer: str = "") -> list[str]:
    formation = sketch.formation
    pairs = zip(formation.roles, formation.eligible, strict=True)
    return [role for role, is_eligible in pairs if is_eligible and role != passer]


def is_passer(sketch: Sketch, role: str) -> bool:
    """Whether he takes the snap, or has a pass in his plan."""
    steps = (node for node in outline(sketch.tree, role) if node.kind == "step")
    if any(trees.verb_of(trees.step_at(sketch.tree, node)) in PASSING_VERBS for node in steps):
        return True
    return sketch.formation.side == OFFENSE and sketch.formation.roles[PASSER] == role


def read_of(receiver: str) -> Tree:
    return {"when": {"open": receiver}, "throw": receiver}


def new_option(sketch: Sketch, role: str, others: list[Any]) -> Tree:
    """For the passer, a read of someone whom he does not read yet."""
    if not is_passer(sketch, role):
        return {"when": {"read": "run"}, "pursue": None}
    read = {role_name(mapped(option).get("throw")) for option in others}
    unread = [receiver for receiver in reversed(receivers(sketch, role)) if receiver not in read]
    return read_of(unread[0] if unread else "any")


def _step_node(tree: Tree, role: str, line: trees.Address, place: int) -> Node:
    return next(node for node in outline(tree, role) if (node.line, node.place) == (line, place))


def step_above(nodes: list[Node], node: Node) -> Node | None:
    """The step itself, or the one that the box hangs from."""
    if node.kind == "step":
        return node
    above = reversed(nodes[: nodes.index(node)])
    return next((each for each in above if each.kind == "step" and each.depth < node.depth), None)


def has_no_way_on(step: Any) -> bool:
    given, verb = mapped(step), trees.verb_of(step)
    is_endless = verb in VERBS and VERBS[verb].action in ENDLESS and verb != "progression"
    ways = ("timeout", "until", "branches", "choose", "wait")
    return is_endless and not VERBS[verb].timeout and not any(given.get(key) for key in ways)


def add_step(tree: Tree, role: str, after: Node, step: Tree) -> Change:
    """After a step, or first in what another box leads to. Motion goes first of all."""
    if trees.verb_of(step) in EARLY_VERBS:
        after = outline(tree, role)[0]
    elif after.kind == "until":
        after = step_above(outline(tree, role), after) or after
    line = {"step": after.line, "option": (*after.address, "do")}.get(after.kind, after.address)
    steps, place = trees.steps_at(tree, line), after.place + (after.kind == "step")
    steps.insert(place, step)
    for k in (place - 1, place):
        if 0 <= k < len(steps) - 1 and has_no_way_on(steps[k]):
            steps[k] = mapped(steps[k]) | {"timeout": "1"}
    tree = trees.with_steps(tree, line, steps)
    return tree, _step_node(tree, role, line, place)


def additions(sketch: Sketch, role: str, node: Node) -> dict[str, Addition]:
    """The conditional things that can be hung on the box's step, by name."""
    tree, found = sketch.tree, dict[str, Addition]()
    way_out = "throw-away" if is_passer(sketch, role) else "pursue"

    def hang(key: str, value: Any, box: Node, **more: Any) -> Change:
        assert owner
        return trees.with_step(tree, owner, step | more | {key: value}), box

    def option(key: str) -> Change:
        assert owner
        others = listed(step.get(key))
        box = Node("option", (*owner.address, key, len(others)), owner.depth + 1)
        return hang(key, [*others, new_option(sketch, role, others)], box)

    def abort() -> Change:
        rule = tree.get("abort") or {"when": {"time": "3"}}
        address = ("abort", "players", field_name(role))
        return put(tree | {"abort": rule}, address, way_out), Node("abort", address)

    owner = step_above(outline(tree, role), node)
    if owner and trees.verb_of(step := trees.step_at(tree, owner)) not in ("goto", *EARLY_VERBS):
        until = Node("until", (*owner.address, "until"), owner.depth + 1)
        otherwise = Node("else", (*owner.address, "else"), owner.depth + 1)
        timer = {} if step.get("wait") or "timeout" in step else {"timeout": "2"}
        if "choose" in step and len(listed(step["choose"])) < limits.OPTIONS:
            found["option"] = "One more to choose from", lambda: option("choose")
        if len(listed(step.get("branches"))) < limits.OPTIONS:
            found["branch"] = "Other steps, once a condition holds", lambda: option("branches")
        if "until" not in step:
            summary = "On to the next step, once a condition holds"
            found["until"] = summary, lambda: hang("until", {"after": "1"}, until)
        if "else" not in step:
            summary = "Other steps, if this one takes too long"
            found["time-out"] = summary, lambda: hang("else", way_out, otherwise, **timer)
    if not get(tree, ("abort", "players", field_name(role))):
        found["abort"] = "Drop the whole plan, on the play's one abort condition", abort
    return found


def shifted(tree: Tree, role: str, node: Node, by: int) -> Change | None:
    """With a step or an option one place earlier or later, if there is room."""
    if node.kind == "step":
        items, place = trees.steps_at(tree, node.line), node.place
    elif node.kind == "option":
        items, place = listed(get(tree, node.address[:-1])), int(node.address[-1])
    else:
        return None
    if not 0 <= place + by < len(items):
        return None
    items.insert(place + by, items.pop(place))
    if node.kind == "option":
        moved = node._replace(address=(*node.address[:-1], place + by))
        return put(tree, node.address[:-1], items), moved
    tree = trees.with_steps(tree, node.line, items)
    return tree, _step_node(tree, role, node.line, place + by)


def deleted(tree: Tree, role: str, node: Node) -> Change | None:
    """Without the box and what hangs from it. A `choose` goes with its last option."""
    nodes = outline(tree, role)
    if node.kind == "stance":
        return None
    if node.kind == "step":
        steps = trees.steps_at(tree, node.line)
        holder = next((n for n in nodes if (*n.address, "do") == node.line), None)
        if len(steps) == 1 and holder and holder.kind == "option":
            return deleted(tree, role, holder)
        del steps[node.place]
        tree = trees.with_steps(tree, node.line, steps)
    elif node.kind == "abort":
        tree = trees.with_steps(tree, node.address, [])
    elif node.address[-2] == "choose" and len(listed(get(tree, node.address[:-1]))) == 1:
        return deleted(tree, role, step_above(nodes, node) or nodes[0])
    elif node.address[-1] == "wait":
        tree = put(tree, node.address, None)
    else:
        tree = trees.remove(tree, node.address)
    left = outline(tree, role)
    return tree, left[min(max(nodes.index(node) - 1, 1), len(left) - 1)]
