"""A row of the call sheet in words, and the form that edits it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rushsim.engine.model.book import CLOCK_PAGE
from rushsim.engine.model.codes import Stage, Unit, Urgency
from rushsim.engine.model.units import DEFENSE, OFFENSE
from rushsim.plain_text import counted
from rushsim.playbook import Playbook
from rushsim.playbook.editing.sheet import call_of, weights_of
from rushsim.playbook.editing.trees import Tree, listed, without
from rushsim.playbook.model.call_sheet import (
    FACTS,
    FLAG_FACTS,
    RANGES,
    TEMPOS,
    URGENCY_FACTS,
    matching,
)
from rushsim.playbook.names import field_name, plain, words
from rushsim.playbook.plans.values import FLAGS
from rushsim.window.editor.fields import (
    Edited,
    Field,
    FormRow,
    Number,
    Pick,
    Put,
    into,
    pick,
    remover,
    toggle,
)

ANY, EVERY_PLAY = "any", "Every usual play"
MOST_WEIGHT = 1_000_000
KEYS: dict[str, tuple[Any, str]] = {  # how each condition begins, and what it means
    "down": ("3", "From 1"),
    "to_go": ({"min": "7"}, "Yards to a first down"),
    "to_goal": ({"max": "20"}, "The offense's yards to the goal line"),
    "lead": ({"max": "-1"}, "The calling team's; below 0 when it trails"),
    "quarter": ("4", "5 is overtime"),
    "seconds": ({"max": "120"}, "Left in the quarter"),
    "stage": ("try", "A scrimmage down, a kickoff or a try"),
    "unit": ("punt", "What the offense has sent out"),
    "timeouts": ({"min": "1"}, "The calling team's"),
    "opponent_timeouts": ("0", "The other team's"),
    "has_ball": ("true", "The calling team is on offense"),
    "clock_running": ("true", "Since the last whistle"),
    "urgency": ("none", "What the calling team must do about the time"),
    "opponent_urgency": ("none", "The same for the other team"),
    "downs_left": ({"min": "1"}, "After this one, so 0 is the last down"),
    "plays_left": ({"max": "2"}, "Snaps that the offense can count on in this half"),
    "kick_chance": ({"min": "60"}, "The percent chance of a field goal from here"),
    "can_kneel_out": ("false", "Kneeling would end the half"),
    "must_keep_ball": ("true", "The offense trails, with no time to give the ball up"),
    "needs_touchdown": ("true", "A field goal would not help the offense"),
    "sudden_death": ("true", "The offense wins by going ahead"),
}
_CALM = {"down": "1", "urgency": "none", "opponent_urgency": "none"}  # leaves the endgame alone
NEW_ROWS: dict[int, Tree] = {
    OFFENSE: {"when": _CALM | {"can_kneel_out": "false"}, "call": "*"},
    DEFENSE: {"when": _CALM, "call": "*"},
    CLOCK_PAGE: {"when": {"has_ball": "true", "quarter": "1"}, "call": "hurry"},
}
_WORDS = {"stage": list(words(Stage)), "unit": list(words(Unit))}
_URGENCIES = list(words(Urgency))


def label_of(key: str) -> str:
    return key.replace("_", " ")


def _ends(value: Any) -> tuple[Any, Any]:
    if isinstance(value, dict):
        return value.get("min"), value.get("max")
    return (value[0], value[-1]) if isinstance(value, list) else (value, value)


def _condition_text(key: str, value: Any) -> str:
    if key in _WORDS:
        return f"{key} {' or '.join(listed(value))}"
    if FACTS[key] in FLAG_FACTS:
        return label_of(key) + ("" if FLAGS[plain(value)] else ": no")
    low, high = _ends(value)
    if low is None or high is None:
        span = f"{low} or more" if low else f"{high} or less" if high else ANY
    else:
        span = low if low == high else f"{low} to {high}"
    return f"{label_of(key)} {span}"


def when_text(row: Tree) -> str:
    texts = [_condition_text(key, value) for key, value in (row.get("when") or {}).items()]
    text = ", ".join(texts) or "always"
    return text[0].upper() + text[1:]


def call_text(row: Tree) -> str:
    weights = weights_of(row["call"])
    total = sum(map(float, weights.values()))
    if len(weights) == 1 or not total:
        return EVERY_PLAY if list(weights) == ["*"] else ", ".join(weights)
    return ", ".join(f"{call} {float(weight) / total:.0%}" for call, weight in weights.items())


def _range_fields(key: str, value: Any, put: Put) -> list[Field]:
    is_urgency, ends = FACTS[key] in URGENCY_FACTS, _ends(value)

    def rank(end: str) -> float:
        return _URGENCIES.index(plain(end)) if is_urgency else float(end)

    def change(place: int, new: str | None) -> Edited:
        low, high = (new, ends[1]) if place == 0 else (ends[0], new)
        if low is None or high is None:
            return put({name: end for name, end in (("min", low), ("max", high)) if end})
        return put([low, high] if rank(low) < rank(high) else new)  # one end pushes the other

    if is_urgency:
        return [pick(end, _URGENCIES, partial(change, k), ANY) for k, end in enumerate(ends)]
    least, most = RANGES[FACTS[key]]
    start = float(ends[0] or ends[1] or max(least, 0))
    return [
        Number(end, least, most, 1, partial(change, k), blank=ANY, start=start)
        for k, end in enumerate(ends)
    ]


def when_rows(page: int, row: Tree) -> Iterator[FormRow]:
    """Each field gives the row as it would then be."""
    when = row.get("when") or {}

    def put(new: Tree) -> Tree:
        return ({"when": new} if new else {}) | without(row, "when")

    for key, value in when.items():
        change, fields = into(when, key, put), list[Field]()
        if key in _WORDS:
            fields.append(pick(" or ".join(listed(value)), _WORDS[key], change))
        elif FACTS[key] in FLAG_FACTS:
            fields.append(toggle(value, change, "false"))
        else:
            fields += _range_fields(key, value, change)
        yield FormRow(label_of(key).capitalize(), [*fields, remover(change)])

    def add(label: str) -> Tree:
        key = field_name(label.replace(" ", "_"))
        return put(when | {key: KEYS[key][0]})

    unused = [key for key in KEYS if key not in when and (key != "unit" or page == DEFENSE)]
    if unused:
        yield FormRow("", [Pick("Add a condition", {label_of(k): KEYS[k][1] for k in unused}, add)])


def patterns_of(playbook: Playbook, page: int) -> dict[str, str]:
    """All that a row can call, each with a summary."""
    if page == CLOCK_PAGE:
        return dict.fromkeys(TEMPOS, "")
    plays = [play for play in playbook.plays.values() if play.side == page]
    plays.sort(key=lambda play: play.special)
    groups = sorted({f"family:{play.family}" for play in plays if play.family})
    groups += sorted({f"tag:{tag}" for play in plays for tag in play.tags})
    groups += sorted({f"{play.formation}/*" for play in plays if not play.special})
    sizes = {group: counted(len(matching(group, plays)), "play") for group in groups}
    return {"*": EVERY_PLAY} | sizes | {play.id: play.description for play in plays}


def call_rows(patterns: dict[str, str], row: Tree) -> Iterator[FormRow]:
    weights = weights_of(row["call"])
    unused = {pattern: summary for pattern, summary in patterns.items() if pattern not in weights}

    def put(new: Tree) -> Tree:
        return row | {"call": call_of(new, row["call"])}

    def swap(old: str, new: str) -> Tree:
        return put({new if pattern == old else pattern: w for pattern, w in weights.items()})

    for pattern, weight in weights.items():
        change = into(weights, pattern, put)
        choices = {
            each: text for each, text in patterns.items() if each == pattern or each in unused
        }
        fields: list[Field] = [Pick(pattern, choices, partial(swap, pattern))]
        if len(weights) > 1:
            fields += [Number(weight, 0, MOST_WEIGHT, 1, change), remover(change)]
        yield FormRow("", fields)
    if unused:
        yield FormRow("", [Pick("Add a call", unused, lambda new: put(weights | {new: "1"}))])
