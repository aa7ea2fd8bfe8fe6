"""The form of a condition, built from the playbook's table of conditions."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rushsim.engine.model.codes import Leverage
from rushsim.engine.model.units import GOAL_LINE, OFFENSE, SIDE
from rushsim.playbook import limits
from rushsim.playbook.editing.arranging import receivers
from rushsim.playbook.editing.trees import bare, listed, mapped
from rushsim.playbook.names import field_name, plain, words
from rushsim.playbook.plans.conditions import CONDITIONS
from rushsim.playbook.plans.scope import LONGEST_PLAY
from rushsim.window.editor import fields
from rushsim.window.editor.fields import (
    NO_VALUE,
    Edited,
    Field,
    Form,
    FormRow,
    Number,
    Pick,
    PlanOwner,
    Press,
    Put,
    among,
    into,
    pick,
    remover,
    word_form,
)

NEW_TEST = {"after": "0.5"}
DEEPEST = 3  # groups within groups that the form offers to add


def _number(start: str, most: float, step: float, label: str, unit: str) -> Form:
    def rows(_: PlanOwner, value: Any, put: Put) -> Iterator[FormRow]:
        yield FormRow(label, [Number(value or start, 0, most, step, put, unit)])

    return Form(lambda _: start, rows)


def _opening(player: PlanOwner, value: Any, put: Put) -> Iterator[FormRow]:
    given = value if isinstance(value, dict) else {"who": value}

    def short(new: Any) -> Edited:
        return put(new if float(new.get("by", 0)) else new["who"])

    who = pick(given["who"], [*receivers(player.sketch), "any"], into(given, "who", short))
    yield FormRow("Receiver", [who])
    yield FormRow(
        "Extra room", [Number(given.get("by", "0"), -20, 20, 0.5, into(given, "by", short), "yd")]
    )


def _area(player: PlanOwner, value: Any, put: Put) -> Iterator[FormRow]:
    def watch(who: str) -> Edited:
        return put({k: v for k, v in value.items() if k != "count"} | {"who": who})

    yield FormRow("Who", [pick(value["who"], ["opponent", *player.sketch.formation.roles], watch)])
    if plain(value["who"]) == "opponent":
        yield FormRow(
            "At least", [Number(value.get("count", "1"), 1, SIDE, 1, into(value, "count", put))]
        )
    for axis, number in (("across", fields.across), ("depth", fields.depth)):
        change, ends = into(value, axis, put), value.get(axis)
        if ends:
            numbers = [number(end, among(ends, k, change)) for k, end in enumerate(ends)]
            yield FormRow(axis.title(), [*numbers, remover(change)])
        else:
            yield FormRow(axis.title(), [Press("anywhere", partial(change, ["0", "8"]))])


def _first_mark(player: PlanOwner, role: str | None = None) -> dict[str, str]:
    role = role or max(player.teammates, key=lambda mate: bool(player.labels(mate)))
    return {field_name(role): next(iter(player.labels(role)), "set")}


def _progress(player: PlanOwner, value: Any, put: Put) -> Iterator[FormRow]:
    def swap(old: str, role: str) -> Edited:
        return put({k: v for k, v in value.items() if k != old} | _first_mark(player, role))

    for key, label in value.items():
        who = pick(key, player.sketch.formation.roles, partial(swap, key))
        labels = player.labels(who.text) if who.text in who.choices else []
        yield FormRow("Teammate", [who])
        yield FormRow("Label", [pick(label, labels, into(value, key, put))])


FORMS: dict[str, Form] = {
    "nothing": NO_VALUE,
    "seconds": _number("1", LONGEST_PLAY, 0.1, "Seconds", "s"),
    "nearness": _number("1", limits.DEPTH, 0.5, "Within", "yd"),
    "yards": _number("2.5", limits.DEPTH, 0.5, "Within", "yd"),
    "gain": _number("4", float(GOAL_LINE), 0.5, "Gain", "yd"),
    "opening": Form(lambda player: next(reversed(receivers(player.sketch)), "any"), _opening),
    "teammate": word_form("Teammate", lambda player: [*player.teammates, player.role]),
    "area": Form(lambda _: {"who": "opponent", "across": ["-4", "4"], "depth": ["0", "6"]}, _area),
    "look": word_form("Looks like", lambda _: ["run", "pass"]),
    "coverage": word_form("Played", lambda _: list(words(Leverage))),
    "progress": Form(_first_mark, _progress),
}


def _tests(value: Any) -> list[Any]:
    """A mapping of several tests, one by one."""
    return [bare({key: each}) for key, each in mapped(value).items()]


def _test_rows(
    player: PlanOwner, test: Any, put: Put, indent: int, is_alone: bool
) -> Iterator[FormRow]:
    """One test or group, which may be negated."""
    is_negated = list(mapped(test)) == ["not"]
    inner = mapped(test)["not"] if is_negated else test
    if len(mapped(inner)) > 1 or "not" in mapped(inner):
        inner = {"all": _tests(inner)}
    ((key, value),) = mapped(inner).items()
    kind = CONDITIONS[plain(key)]

    def put_inner(new: Any) -> Edited:
        return put({"not": bare(new)} if is_negated else bare(new))

    def become(name: str) -> Edited:
        form = CONDITIONS[name].form
        if form == "conditions":
            return put_inner({name: value if form == kind.form else [inner, NEW_TEST]})
        return put_inner(
            {field_name(name): value if form == kind.form else FORMS[form].start(player)}
        )

    barred = {"condition"} | ({"conditions"} if indent >= DEEPEST else set())
    barred |= set() if player.sketch.formation.side == OFFENSE else {"opening", "coverage"}
    names = {name: each.summary for name, each in CONDITIONS.items() if each.form not in barred}
    sense = pick(
        "if not" if is_negated else "if",
        ["if", "if not"],
        lambda word: put(inner if word == "if" else {"not": inner}),
    )
    head: list[Field] = [sense, Pick(plain(key), names, become)]
    yield FormRow("", head if is_alone else [*head, remover(put)], indent)
    if kind.form != "conditions":
        rows = FORMS[kind.form].rows(player, value, lambda new: put_inner({key: new}))
        yield from (row._replace(indent=indent + 1) for row in rows)
        return
    parts = listed(value)

    def put_parts(new: list[Any]) -> Edited:
        return put_inner({key: new} if len(new) > 1 else new[0])

    for k, part in enumerate(parts):
        yield from _test_rows(player, part, among(parts, k, put_parts), indent + 1, len(parts) == 1)
    yield FormRow(
        "", [Press("Add a condition", partial(put_parts, [*parts, NEW_TEST]))], indent + 1
    )


def condition_rows(player: PlanOwner, condition: Any, put: Put) -> Iterator[FormRow]:
    condition = condition or "always"
    yield from _test_rows(player, condition, put, 0, True)
    if len(mapped(condition)) == 1 and not {"all", "any", "always"} & mapped(condition).keys():
        more = {"And": "all", "Or": "any"}.items()
        yield FormRow(
            "", [Press(f"{w} …", partial(put, {key: [condition, NEW_TEST]})) for w, key in more]
        )
