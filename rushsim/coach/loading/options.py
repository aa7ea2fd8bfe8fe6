"""The options in `name[a=1,b=2]`: a constructor's keywords, converted by their annotations."""

import inspect
import re
from contextlib import suppress
from typing import Any, get_args, get_type_hints

from rushsim.errors import RushsimError
from rushsim.playbook.names import field_name, quoted


def parameters_of(kind: type) -> dict[str, inspect.Parameter]:
    """A coach's options, with those of its bases if it passes `**options` on."""
    found: dict[str, inspect.Parameter] = {}
    for base in kind.__mro__[:-1]:
        if (constructor := vars(base).get("__init__")) is None:
            continue
        hints = {}
        with suppress(NameError):  # a name that is imported only for type checkers
            hints = get_type_hints(constructor, include_extras=True)
        parameters = list(inspect.signature(constructor).parameters.values())[1:]
        for each in parameters:
            if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
                found.setdefault(each.name, each.replace(annotation=hints.get(each.name, Any)))
        if not any(each.kind == each.VAR_KEYWORD for each in parameters):
            break
    return found


def is_output(parameter: inspect.Parameter) -> bool:
    """Whether it is an `Annotated[Path, "output"]`: a file that he writes and never reads."""
    hints = parameter.annotation, *get_args(parameter.annotation)
    return any("output" in getattr(hint, "__metadata__", ()) for hint in hints)


def usage_of(kind: type) -> str:
    """The options with their defaults, as they would follow the coach's name."""
    pairs = []
    for name, parameter in parameters_of(kind).items():
        value = "..." if parameter.default is parameter.empty else parameter.default
        listed = value if isinstance(value, list | tuple) else [value]
        pairs.append(f"{name}={','.join(map(str, listed))}")
    return f"[{','.join(pairs)}]" if pairs else ""


def option_pairs(text: str) -> list[str]:
    """Each `name=value`. A comma that no `name=` follows belongs to a list, as in ticks=3,5."""
    text = text.strip().rstrip(",")
    return re.split(r",(?=\s*[\w-]+\s*=)", text) if text else []


def read_options(coach: str, kind: type, text: str) -> dict[str, Any]:
    known, options = parameters_of(kind), {}
    names = {field_name(name): name for name in known}
    for pair in option_pairs(text):
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise RushsimError(f"In {coach}, write {quoted(pair)} as name=value.")
        if field_name(key) not in names:
            listed = f"Its options are {', '.join(known)}." if known else "It has none."
            raise RushsimError(f"{coach} has no option {quoted(key)}. {listed}")
        name = names[field_name(key)]
        if name in options:
            raise RushsimError(f"In {coach}, {name} is given twice.")
        options[name] = _converted(coach, known[name], value)
    for name, parameter in known.items():
        if parameter.default is parameter.empty and name not in options:
            raise RushsimError(f"{coach} needs an option, as in {coach}[{name}=...].")
    return options


def _converted(coach: str, parameter: inspect.Parameter, text: str) -> Any:
    from pydantic import PydanticUserError, TypeAdapter, ValidationError

    hint, default = parameter.annotation, parameter.default
    if hint is Any and default not in (None, parameter.empty):
        hint = int | float if type(default) is int else type(default)
        if isinstance(default, list | tuple) and default:
            hint = list[type(default[0])]  # type: ignore[misc]
    readings: list[Any] = [text, [item.strip() for item in text.split(",")]]
    with suppress(ValueError):
        readings.insert(0, float(text))
        readings.insert(0, int(text))
    if text.lower() == "none":
        readings.insert(0, None)
    try:
        adapter = TypeAdapter(hint)
    except PydanticUserError:
        raise RushsimError(f"In {coach}, {parameter.name} can be set only from Python.") from None
    problems = []
    for reading in readings:
        try:
            return adapter.validate_python(reading)
        except ValidationError as error:
            problems.append(error.errors()[0]["msg"])
    raise RushsimError(f"In {coach}, {parameter.name} cannot be {quoted(text)}. {problems[-2]}.")
