"""The shape of each kind of file. Plans and call-sheet rows are read further elsewhere."""

import re
from dataclasses import fields, replace
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    create_model,
    model_validator,
)
from pydantic_core import ErrorDetails, PydanticCustomError

from rushsim.engine.model.codes import Overtime, Unit
from rushsim.engine.model.units import HALF_WIDTH
from rushsim.plain_text import one_line, printable
from rushsim.playbook import limits
from rushsim.playbook.files.documents import Document
from rushsim.playbook.files.locations import built_in_books
from rushsim.playbook.model.formations import POSITIONS, WIDE_MARKS
from rushsim.playbook.model.plays import FAMILIES
from rushsim.playbook.model.rules import Rules
from rushsim.playbook.model.teams import STYLES
from rushsim.playbook.names import field_name, plain, quoted, role_name, suggest, words
from rushsim.playbook.plans.values import DECIMAL_COMMA, stray_key_fix
from rushsim.playbook.problems import Problem


def _mistake(cause: str, fix: str) -> PydanticCustomError:
    return PydanticCustomError("mistake", "{cause}", {"cause": cause, "fix": fix})


def _one_of(*choices: str) -> BeforeValidator:
    spellings = {plain(choice): choice for choice in choices}

    def check(value: Any) -> str:
        if plain(value) not in spellings or value is None:
            raise _mistake(f"cannot be {quoted(value)}.", suggest(value, choices))
        return spellings[plain(value)]

    return BeforeValidator(check, json_schema_input_type=Literal[choices])


def _pair(value: Any) -> Any:
    if not isinstance(value, list) or len(value) != 2:
        fix = f"Write two numbers, such as [-4, 2.5]. {DECIMAL_COMMA}"
        raise _mistake(f"must be a point, not {quoted(value)}.", fix)
    return value


def _color(value: Any) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", str(value)):
        fix = 'Write it in quotes, such as "#1d4e89": a bare # starts a comment.'
        raise _mistake(f"must be a color, not {quoted(value)}.", fix)
    return str(value).lower()


def _list_of_words(value: Any) -> Any:
    return value.split(",") if isinstance(value, str) else value


Across = Annotated[float, Field(ge=-float(HALF_WIDTH), le=float(HALF_WIDTH))]
Depth = Annotated[float, Field(ge=-limits.DEPTH, le=limits.DEPTH)]
Point = Annotated[tuple[Across, Depth], BeforeValidator(_pair)]
Position = Annotated[str, _one_of(*POSITIONS)]
Rating = Annotated[int, Field(ge=0, le=100)]
Color = Annotated[str, BeforeValidator(_color)]
Name = Annotated[str, BeforeValidator(str, json_schema_input_type=str | int)]
_ONE_LINE = AfterValidator(one_line)


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _skip_blanks(cls, data: Any) -> Any:
        """An optional key left blank is as if it were not there."""
        if not isinstance(data, dict):
            return data
        optional = {name for name, field in cls.model_fields.items() if not field.is_required()}
        return {key: v for key, v in data.items() if v is not None or key not in optional}


class File(Shape):
    version: int = Field(default=1, ge=1, le=limits.FORMAT_VERSION)
    description: Annotated[str, AfterValidator(printable)] = ""


class SettingsFile(File):
    extends: Annotated[str, _one_of(*built_in_books(), "none")] = "shipped"


class StanceShape(Shape):
    at: Point = Field(description="[across, depth] in yards from the ball")
    position: Position
    over: Annotated[str, _one_of(*WIDE_MARKS)] | None = None


class FormationFile(File):
    side: Annotated[str, _one_of("offense", "defense")] | None = None
    unit: Annotated[str, _one_of(*words(Unit))] | None = None
    players: dict[str, StanceShape] | None = None
    mirror: Name | None = None


class AbortShape(Shape):
    when: Any
    players: dict[str, Any]


class PlayFile(File):
    family: Annotated[str, _one_of(*FAMILIES)] | None = None
    tags: Annotated[list[str], BeforeValidator(_list_of_words)] | None = None
    players: dict[str, Any] | None = None
    abort: AbortShape | None = None
    mirror: str | None = None


class RouteShape(Shape):
    path: list[Point] = Field(min_length=1, max_length=limits.ROUTE_POINTS)
    settle: bool = False


class RoutesFile(File):
    routes: dict[str, RouteShape] = {}


class ZoneShape(Shape):
    at: Point
    radius: float = Field(default=7, ge=1, le=40)
    deep: bool = False


class ZonesFile(File):
    zones: dict[str, ZoneShape] = {}


class RowShape(Shape):
    when: dict[str, Any] = {}
    call: Any


class CallSheetFile(File):
    offense: list[RowShape] = []
    defense: list[RowShape] = []
    clock: list[RowShape] = []


class ColorsShape(Shape):
    primary: Color
    secondary: Color


class PlayerShape(Shape):
    number: int = Field(ge=0, le=99)
    position: Position
    speed: Rating
    power: Rating
    skill: Rating
    kick: Rating = 30
    name: Annotated[str, Field(max_length=60), _ONE_LINE] = ""


class TeamFile(File):
    name: Annotated[str, Field(min_length=1, max_length=60), _ONE_LINE]
    abbreviation: Annotated[str, Field(min_length=1, max_length=5), _ONE_LINE]
    colors: ColorsShape
    players: list[PlayerShape]
    depth_chart: dict[Position, list[int]] = {}
    style: dict[Annotated[str, _one_of(*STYLES)], Annotated[float, Field(ge=0.1, le=10)]] = {}


class TuningFile(File):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, float]


def _rule_fields() -> dict[str, Any]:
    found: dict[str, Any] = {
        rule.name: (Annotated[rule.type, Field(**rule.metadata)] | None, None)
        for rule in fields(Rules)
        if rule.metadata
    }
    overtime = Annotated[str, _one_of(*words(Overtime))]
    others = {"overtime": overtime, "kicks": bool, "tuning": dict[str, float]}
    return found | {name: (Annotated[kind, Field()] | None, None) for name, kind in others.items()}


SHAPES: dict[str, type[File]] = {
    "playbook": SettingsFile,
    "formation": FormationFile,
    "play": PlayFile,
    "routes": RoutesFile,
    "zones": ZonesFile,
    "call-sheet": CallSheetFile,
    "team": TeamFile,
    "rules": create_model("RulesFile", __base__=File, **_rule_fields()),
    "tuning": TuningFile,
}

_WANTED = {
    "dict_type": "a mapping (`key: value` lines)",
    "model_type": "a mapping (`key: value` lines)",
    "list_type": "a list",
    "string_type": "text",
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "finite_number": "a finite number",
    "greater_than_equal": "at least {ge:g}",
    "less_than_equal": "at most {le:g}",
}


def fit(document: Document, shape: str) -> Document:
    """The document with its data in shape, or else with its problems."""
    data = {} if document.data is None else document.data
    version = str(data.get("version")) if isinstance(data, dict) else ""
    if re.fullmatch(r"\d+(\.\d+)?", version) and float(version) > limits.FORMAT_VERSION:
        cause = f"This file is version {version}, and this rushsim reads {limits.FORMAT_VERSION}."
        raise document.error("/version", cause, "Upgrade rushsim.")
    try:
        return replace(document, data=SHAPES[shape].model_validate(data).model_dump(mode="json"))
    except ValidationError as error:
        problems = [_explain(document, shape, each) for each in error.errors(include_url=False)]
        return replace(document, problems=problems)


def _explain(document: Document, shape: str, error: ErrorDetails) -> Problem:
    place = [part for part in error["loc"] if part != "[key]"]
    path = "".join(f"/{field_name(part)}" for part in place)
    keys = [part for part in place if isinstance(part, str)]
    subject = f"`{keys[-1]}`" if keys else "The file"
    if len(place) > 2 and place[0] == "players" and isinstance(place[1], str):
        subject = f"{role_name(place[1])}'s {subject}"
    kind, value, context = error["type"], error["input"], error.get("ctx", {})
    if kind == "mistake":
        return document.problem(path, f"{subject} {context['cause']}", context["fix"])
    if kind == "missing":
        return document.problem(path, f"{subject} is missing.", f"Add `{keys[-1]}: ...` here.")
    if kind == "extra_forbidden":
        fix = stray_key_fix(keys[-1], _keys_at(SHAPES[shape], place[:-1]))
        return document.problem(path, f"{subject} does not belong here.", fix)
    wanted = _WANTED.get(kind) or _WANTED.get(kind.partition("_")[0])
    if not wanted:
        return document.problem(path, f"{subject}: {error['msg']}.")
    fix = DECIMAL_COMMA if re.fullmatch(r"-?\d+,\d+", str(value)) else ""
    cause = f"{subject} must be {wanted.format(**context)}, not {quoted(value)}."
    return document.problem(path, cause, fix)


def _keys_at(model: Any, place: list[int | str]) -> list[str]:
    """The keys allowed in the mapping at `place`."""
    for part in place:
        if part in model.model_fields:
            hints = [model.model_fields[part].annotation]
            for hint in hints:
                hints.extend(getattr(hint, "__args__", ()))
            model = next((hint for hint in hints if hasattr(hint, "model_fields")), model)
    return list(model.model_fields)
