"""JSON Schemas for text editors. `python -m rushsim.playbook.schema` rewrites `assets/schema`."""

import json
from collections.abc import Iterable
from typing import Any

from rushsim.engine.model.codes import Leverage, Stage, Unit, Urgency
from rushsim.playbook.files.locations import data_dir
from rushsim.playbook.files.shapes import SHAPES
from rushsim.playbook.model.call_sheet import FACTS, FLAG_FACTS, URGENCY_FACTS
from rushsim.playbook.names import field_name, plain, words
from rushsim.playbook.plans.conditions import CONDITIONS
from rushsim.playbook.plans.verbs import DEFENDERS, KICKS, LEVERAGES, MARKS, VERBS

Schema = dict[str, Any]

NUMBER, FLAG, NULL = {"type": "number"}, {"type": "boolean"}, {"type": "null"}
NAME = {"type": ["string", "integer"]}
PAIR = {"type": "array", "items": NUMBER, "minItems": 2, "maxItems": 2}
WHEN, STEPS = {"$ref": "#/$defs/When"}, {"$ref": "#/$defs/Steps"}
OPTIONS = {"$ref": "#/$defs/Options"}


def _either(*choices: Schema) -> Schema:
    return {"anyOf": list(choices)}


def _one_or_more(item: Schema) -> Schema:
    return _either(item, {"type": "array", "items": item, "minItems": 1})


def _words(choices: Iterable[str]) -> Schema:
    return {"enum": list(choices)}


def _object(properties: Schema) -> Schema:
    spelled = {spell(key): v for key, v in properties.items() for spell in (plain, field_name)}
    return {"type": "object", "properties": spelled, "additionalProperties": False}


def _by_name(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


SIDE = _words(("left", "right"))
ARGUMENTS: dict[str, Schema] = {
    "nothing": NULL,
    "point": PAIR,
    "yards": NUMBER,
    "lane": NUMBER,
    "depth": NUMBER,
    "side": SIDE,
    "teammate": NAME,
    "receiver": NAME,
    "receivers": _one_or_more(NAME),
    "kick": _words(KICKS),
    "mark": _words(mark if mark == "nearest" else mark.upper() for mark in MARKS),
    "wait": _either(NUMBER, WHEN),
    "options": OPTIONS,
    "zone": _either(NAME, _object({"at": PAIR, "radius": NUMBER, "deep": FLAG})),
    "route": _either(
        NAME,
        _object({"name": NAME, "side": SIDE, "depth": NUMBER, "settle": FLAG}),
        _object({"path": {"type": "array", "items": PAIR}, "settle": FLAG}),
    ),
}
MODIFIERS: dict[str, Schema] = {
    "label": NAME,
    "pace": NUMBER,
    "timeout": NUMBER,
    "else": STEPS,
    "until": WHEN,
    "branches": OPTIONS,
    "settle": FLAG,
    "cushion": NUMBER,
    "leverage": _words(LEVERAGES),
    **dict.fromkeys(("man", "leave", "key"), _words(DEFENDERS)),
}
TESTS: dict[str, Schema] = {
    "nothing": _either(FLAG, NULL),
    "seconds": NUMBER,
    "nearness": _either(NUMBER, NULL),
    "yards": NUMBER,
    "gain": NUMBER,
    "opening": _either(NAME, _object({"who": NAME, "by": NUMBER})),
    "teammate": NAME,
    "area": _object({"who": NAME, "across": PAIR, "depth": PAIR, "count": {"type": "integer"}}),
    "look": _words(("run", "pass")),
    "coverage": _words(words(Leverage)),
    "progress": _by_name(NAME),
    "conditions": _one_or_more(WHEN),
    "condition": WHEN,
}


def _add_plans(schema: Schema) -> None:
    keys: Schema = {"goto": NAME}
    for name, verb in VERBS.items():
        value = ARGUMENTS[verb.argument.form]
        value = _either(value, NULL) if verb.argument.optional and value != NULL else value
        keys[name] = {**value, "description": verb.summary}
    keys |= MODIFIERS
    bare = _words(name for name, verb in VERBS.items() if verb.argument.optional)
    tests = _object({name: TESTS[kind.form] for name, kind in CONDITIONS.items()})
    alone = (name for name, kind in CONDITIONS.items() if NULL in TESTS[kind.form].get("anyOf", ()))
    schema["$defs"] |= {
        "When": _either(_words(alone), tests),
        "Steps": _one_or_more({"$ref": "#/$defs/Step"}),
        "Step": _either(bare, _object(keys)),
        "Options": _one_or_more({"$ref": "#/$defs/Option"}),
        "Option": _either(bare, _object({"when": WHEN, "do": STEPS} | keys)),
    }
    schema["properties"]["players"] = _by_name(STEPS)
    schema["$defs"]["AbortShape"]["properties"] = {"when": WHEN, "players": _by_name(STEPS)}


def _span(end: Schema) -> Schema:
    return _either(end, PAIR | {"items": end}, _object({"min": end, "max": end}))


def _add_rows(schema: Schema) -> None:
    facts = {name: FLAG if fact in FLAG_FACTS else _span(NUMBER) for name, fact in FACTS.items()}
    facts |= {field_name(fact.name): _span(_words(words(Urgency))) for fact in URGENCY_FACTS}
    facts["stage"] = _one_or_more(_words(words(Stage)))
    facts["unit"] = _one_or_more(_words(words(Unit)))
    call = _one_or_more(_either(NAME, _by_name(NUMBER)))
    schema["$defs"]["RowShape"]["properties"] = {"when": _object(facts), "call": call}


def schemas() -> dict[str, Schema]:
    """A schema for each kind of file that users write, by its file name."""
    found = {name: shape.model_json_schema() for name, shape in SHAPES.items() if name != "tuning"}
    _add_plans(found["play"])
    _add_rows(found["call-sheet"])
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {f"{name}.json": dialect | schema for name, schema in found.items()}


if __name__ == "__main__":
    for file_name, each in schemas().items():
        (data_dir("assets") / "schema" / file_name).write_text(json.dumps(each, indent=1) + "\n")
