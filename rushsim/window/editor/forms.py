"""The form of each box of a plan. A step's is built from the playbook's table of verbs."""

import math
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from rushsim.engine.model.units import DEFENSE
from rushsim.errors import RushsimError
from rushsim.playbook import limits
from rushsim.playbook.editing import arranging, trees
from rushsim.playbook.editing.sketch import Sketch, drawn_route, drawn_zone, point_text
from rushsim.playbook.editing.trees import Node, Tree, get, listed, number_text, without
from rushsim.playbook.model.formations import POSITIONS, WIDE_MARKS
from rushsim.playbook.model.motion import MOTION_DEPTH
from rushsim.playbook.names import field_name, plain, quoted, role_name
from rushsim.playbook.plans.scope import LONGEST_PLAY
from rushsim.playbook.plans.steps import is_condition, modifiers_of
from rushsim.playbook.plans.verbs import (
    DEFENDERS,
    EARLY_VERBS,
    KICKS,
    LEVERAGES,
    VERBS,
    progression,
)
from rushsim.window.editor import fields
from rushsim.window.editor.condition_forms import condition_rows
from rushsim.window.editor.fields import (
    NO_VALUE,
    NONE,
    Edited,
    Field,
    Form,
    FormRow,
    Number,
    Pick,
    PlanOwner,
    Press,
    Put,
    Text,
    among,
    into,
    pick,
    remover,
    toggle,
    word_form,
)

DRAWN = "drawn"
SIDES = ["left", "right"]


def _spot(player: PlanOwner) -> tuple[float, float]:
    formation = player.sketch.formation
    return formation.spots[formation.roles.index(player.role)]


def _seconds(value: Any, put: Put, blank: str) -> Number:
    return Number(value, 0.1, LONGEST_PLAY, 0.1, put, "s", blank, 1)


def _wait(_: PlanOwner, value: Any, put: Put) -> Iterator[FormRow]:
    if not is_condition(value):
        yield FormRow("Seconds", [_seconds(value, put, "for ever")])


def _route(player: PlanOwner, value: Any, put: Put) -> Iterator[FormRow]:
    given, routes = (
        value if isinstance(value, dict) else {"name": value},
        player.sketch.library.routes,
    )

    def short(new: Tree) -> Edited:
        return put(new["name"] if list(new) == ["name"] else new)

    def become(name: str) -> Edited:
        if name != DRAWN:
            return put(name)
        acts = player.sketch.acts(player.role, {"route": value})
        return put(drawn_route(acts) if acts else {"path": [point_text(_spot(player)[0], 8)]})

    names = {DRAWN: "Points of your own"} | dict.fromkeys(sorted(routes), "")
    yield FormRow("Route", [Pick(plain(given.get("name", DRAWN)), names, become)])
    named = routes.get(plain(given.get("name")))
    usual = "true" if named and named.settle else None
    yield FormRow(
        "Stop at end",
        [toggle(given.get("settle", usual), into(given, "settle", short), usual and "false")],
    )
    if named:
        first = named.path[0][1]
        low, high = (1, 40) if first > 0 else (-15, -0.5)
        depth = given.get("depth", number_text(first))
        yield FormRow(
            "Break at", [Number(depth, low, high, 0.5, into(given, "depth", short), "yd")]
        )
        yield FormRow(
            "Out is", [pick(given.get("side"), SIDES, into(given, "side", short), "his own side")]
        )
    path = given.get("path", [])
    for k, point in enumerate(path):
        change = among(path, k, into(given, "path", short))
        yield FormRow(
            f"Point {k + 1}", [*fields.point(point, change), *[remover(change)] * (len(path) > 1)]
        )
    if 0 < len(path) < limits.ROUTE_POINTS:
        further = point_text(float(path[-1][0]), min(float(path[-1][1]) + 3, limits.DEPTH))
        yield FormRow(
            "", [Press("Add a point", partial(into(given, "path", short), [*path, further]))]
        )


def _own_zone(player: PlanOwner) -> Tree:
    across, depth = _spot(player)
    return {"at": point_text(across, depth + 3), "radius": "7"}


def _zone(player: PlanOwner, value: Any, put: Put) -> Iterator[FormRow]:
    def become(name: str) -> Edited:
        acts = player.sketch.acts(player.role, {"zone": value})
        return put(name if name != DRAWN else drawn_zone(acts[0]) if acts else _own_zone(player))

    names = {DRAWN: "A zone of your own"} | dict.fromkeys(player.sketch.library.zones, "")
    yield FormRow("Zone", [Pick(DRAWN if isinstance(value, dict) else plain(value), names, become)])
    if isinstance(value, dict):
        yield FormRow("Middle", fields.point(value["at"], into(value, "at", put)))
        yield FormRow(
            "Radius",
            [Number(value.get("radius", "7"), 1, 40, 0.5, into(value, "radius", put), "yd")],
        )
        yield FormRow("Deep", [toggle(value.get("deep"), into(value, "deep", put))])


def _reads(player: PlanOwner, value: Any, put: Put) -> Iterator[FormRow]:
    reads, everyone = listed(value), arranging.receivers(*player)
    for k, read in enumerate(reads):
        change = among(reads, k, put)
        yield FormRow(
            f"Read {k + 1}", [pick(read, everyone, change), *[remover(change)] * (len(reads) > 1)]
        )
    if unread := [role for role in everyone if role not in map(role_name, reads)]:
        yield FormRow("", [Press("Add a read", partial(put, [*reads, unread[0]]))])


def _row(label: str, make: Callable[[Any, Put], list[Field]]) -> Callable[..., Iterator[FormRow]]:
    return lambda _, value, put: iter([FormRow(label, make(value, put))])


def _ahead(player: PlanOwner) -> list[str]:
    across, depth = _spot(player)
    return point_text(across, depth + 2)


def _backs_first(player: PlanOwner) -> list[str]:
    backs = arranging.receivers(player.sketch)
    return sorted(player.teammates, key=lambda role: role not in backs)


def _nearest_teammate(player: PlanOwner) -> str:
    sketch, here = player.sketch, _spot(player)
    return min(player.teammates, key=lambda role: math.dist(_spot(PlanOwner(sketch, role)), here))


def _toward_the_ball(player: PlanOwner) -> list[str]:
    across, depth = _spot(player)
    return point_text(across - math.copysign(5, across), min(depth, MOTION_DEPTH - 1))


def _defender_row(label: str, blank: str) -> Callable[[Any, Put], FormRow]:
    return lambda value, put: FormRow(label, [pick(value, DEFENDERS, put, blank)])


FORMS: dict[str, Form] = {
    "nothing": NO_VALUE,
    "point": Form(_ahead, _row("Point", fields.point)),
    "yards": Form(lambda _: "6", _row("Yards", lambda v, put: [Number(v, 0, 30, 0.5, put, "yd")])),
    "lane": Form(lambda _: "0", _row("Lane", lambda value, put: [fields.across(value, put)])),
    "depth": Form(lambda _: "2", _row("Depth", lambda v, put: [Number(v, 0, 30, 0.5, put, "yd")])),
    "side": word_form("Side", lambda _: SIDES),
    "teammate": word_form("Teammate", _backs_first),
    "receiver": word_form("To", lambda player: [*arranging.receivers(*player), "any"]),
    "receivers": Form(lambda player: arranging.receivers(*player)[::-1][:3], _reads),
    "kick": word_form("Kick", lambda _: list(KICKS)),
    "mark": word_form("Man", lambda _: ["nearest", "L1", "L2", "L3", "R3", "R2", "R1"]),
    "wait": Form(lambda _: "0.5", _wait),
    "options": Form(lambda p: [arranging.new_option(p.sketch, p.role, [])], NO_VALUE.rows),
    "zone": Form(_own_zone, _zone),
    "route": Form(lambda _: "go", _route),
}
LABEL = word_form("Label", lambda player: player.labels(player.role))
MODIFIER_ROWS: dict[str, Callable[[Any, Put], FormRow]] = {
    "settle": lambda value, put: FormRow("Stop there", [toggle(value, put)]),
    "cushion": lambda value, put: FormRow(
        "Cushion", [Number(value or "2", -5, 20, 0.5, put, "yd")]
    ),
    "leverage": lambda value, put: FormRow("Leverage", [pick(value or "over", LEVERAGES, put)]),
    "man": _defender_row("Man", "the nearest"),
    "leave": _defender_row("Leave", "nobody"),
    "key": _defender_row("Key", ""),
}
STARTS: dict[str, Callable[[PlanOwner], Any]] = {  # where a verb's form would begin badly
    "step": lambda _: ["0", "2"],  # from his stance, where other points are from the ball
    "pull": lambda player: point_text(math.copysign(4, -_spot(player)[0]), 2),
    "motion": _toward_the_ball,
    "shift": lambda p: _ahead(p) if p.sketch.formation.side == DEFENSE else _toward_the_ball(p),
    "double": _nearest_teammate,
    "stunt": _nearest_teammate,
}


def _modifiers(player: PlanOwner, verb: str) -> list[str]:
    """Those of the verb's own that his side may use."""
    barred = ("man", "leave") if player.sketch.formation.side == DEFENSE else ()
    return [name for name in VERBS[verb].modifiers if name not in barred]


def _form_of(verb: str) -> Form:
    return FORMS[VERBS[verb].argument.form] if verb in VERBS else LABEL


def new_step(player: PlanOwner, verb: str, old: Tree | None = None) -> Tree:
    """It keeps what it can of the step that it replaces."""
    key, before = field_name(verb), old and trees.verb_of(old)
    if verb == "goto":
        return {key: LABEL.start(player)}
    kept = {k: v for k, v in (old or {}).items() if k in modifiers_of(verb)}
    value = (
        None if VERBS[verb].argument.optional and verb != "wait" else _form_of(verb).start(player)
    )
    if old and before and _form_of(before) is _form_of(verb):
        value = old[field_name(before)] or value
    if verb in STARTS:
        value = STARTS[verb](player)
    elif verb == "option":
        kept = {"key": "right-end"} | kept
    elif verb == "wait":
        value = kept.pop("timeout", value)
    elif verb == "choose" and old and before == "progression":
        return dict(_keyed(progression(listed(old[before]))) | kept)
    elif verb == "choose" and arranging.is_passer(player.sketch, player.role):
        kept = {"timeout": "2.5", "else": "throw-away"} | kept
    elif "else" in kept and "timeout" not in kept:
        kept["timeout"] = "2"
    return {key: value} | kept


def _step_rows(player: PlanOwner, node: Node) -> Iterator[FormRow]:
    sketch, step = player.sketch, trees.step_at(player.sketch.tree, node)
    verb = trees.verb_of(step)
    key, form = field_name(verb), _form_of(verb)

    def put(new: Tree) -> Sketch:
        return sketch.with_tree(trees.with_step(sketch.tree, node, new))

    def put_value(value: Any) -> Sketch:
        return put(step | {key: value})

    verbs = arranging.verbs_for(sketch, player.role)
    yield FormRow("Step", [Pick(verb, verbs, lambda name: put(new_step(player, name, step)))])
    is_optional = verb in VERBS and VERBS[verb].argument.optional and verb != "wait"
    if is_optional and step[key] is None:
        for row in form.rows(player, form.start(player), put_value):
            yield row._replace(
                fields=[Press("left to him", partial(put_value, form.start(player)))]
            )
    else:
        for row in form.rows(player, step[key], put_value):
            yield row._replace(fields=[*row.fields, *[remover(put_value)] * is_optional])
    if verb in VERBS:
        for name in _modifiers(player, verb):
            yield MODIFIER_ROWS[name](step.get(name), into(step, name, put))
        is_timed = verb == "wait" and not is_condition(step[key])
        if "timeout" in step or not (is_timed or verb in EARLY_VERBS):
            blank = "the usual" if verb == "progression" or VERBS[verb].timeout else NONE
            yield FormRow(
                "Time-out", [_seconds(step.get("timeout"), into(step, "timeout", put), blank)]
            )
        pace = into(step, "pace", put)
        yield FormRow(
            "Pace",
            [Number(step.get("pace", "1"), 0.1, 1, 0.1, lambda p: pace(None if p == "1" else p))],
        )
    if verb not in EARLY_VERBS:
        label = into(step, "label", put)
        yield FormRow("Label", [Text(step.get("label", ""), lambda text: label(text or None))])


def _keyed(value: Any) -> Any:
    """With keys spelled as the parser gives them."""
    if isinstance(value, dict):
        return {field_name(key): _keyed(each) for key, each in value.items()}
    return [_keyed(each) for each in value] if isinstance(value, list) else value


def _stance_rows(player: PlanOwner) -> Iterator[FormRow]:
    sketch, role = player
    stance, put = sketch.stance(role), partial(sketch.with_stance, role)

    def rename(typed: str) -> Sketch:
        name = role_name(typed)
        if name in (*player.teammates, "ANY", "OPPONENT") or not re.fullmatch(
            r"[A-Z][A-Z\d-]{0,15}", name
        ):
            fix = "Use up to 16 letters and digits, and a name that no teammate has."
            raise RushsimError(f"{quoted(typed)} cannot name this role. {fix}")
        return sketch.renamed(role, name)

    yield FormRow("Lines up at", fields.point(stance["at"], into(stance, "at", put)))
    yield FormRow("Position", [pick(stance["position"], POSITIONS, into(stance, "position", put))])
    if sketch.formation.side == DEFENSE:
        yield FormRow(
            "Over", [pick(stance.get("over"), WIDE_MARKS, into(stance, "over", put), "nobody")]
        )
    yield FormRow("Role", [Text(role, rename)])


def _read_in(condition: Any) -> Any:
    """Whom the condition needs to be open, if anyone."""
    tests = trees.mapped(condition)
    return tests.get("open") or next(filter(None, map(_read_in, listed(tests.get("all")))), None)


def _condition_rows(player: PlanOwner, node: Node) -> Iterator[FormRow]:
    sketch = player.sketch
    old = get(sketch.tree, node.condition)

    def put(new: Any) -> Sketch:
        if node.kind != "option":
            return sketch.with_tree(trees.put(sketch.tree, node.condition, new))
        option = {"when": new} | without(get(sketch.tree, node.address), "when")
        was, now = _read_in(old), _read_in(new)
        if isinstance(now, str) and option.get("throw", "") == was:
            option["throw"] = now  # he throws to the man he reads
        return sketch.with_tree(trees.put(sketch.tree, node.address, option))

    return condition_rows(player, old, put)


def rows_of(player: PlanOwner, node: Node) -> list[FormRow]:
    if node.kind == "stance":
        return list(_stance_rows(player))
    if node.kind == "step":
        return list(_step_rows(player, node))
    if node.kind != "else":
        return list(_condition_rows(player, node))
    sketch = player.sketch
    timer = trees.timer_of(sketch.tree, node)

    def put(seconds: str) -> Sketch:
        return sketch.with_tree(trees.put(sketch.tree, timer, seconds))

    return [FormRow("After", [_seconds(get(sketch.tree, timer), put, "")])]
