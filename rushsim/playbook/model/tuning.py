"""The values of `engine.tuning.Tuning`, from `assets/tuning.yaml`."""

import warnings
from collections.abc import Iterator, Mapping
from numbers import Real

from rushsim.engine.model.tuning import Tuning
from rushsim.errors import RushsimError, RushsimWarning
from rushsim.playbook.files.documents import Source, read
from rushsim.playbook.files.locations import data_dir
from rushsim.playbook.names import field_name, quoted, suggest
from rushsim.playbook.problems import Problems

LARGEST = 1e6
# The engine divides by these; the rest may be 0.
LEAST = dict.fromkeys(
    (
        "sprint_seconds",
        "momentum_seconds",
        "leg_drive",
        "playing_yards",
        "cushion_depth",
        "crosser_depth",
        "shift_speed",
    ),
    0.01,
)

# Names that a release had, which stored sweeps may still use. Each has the value that now means
# the same in the same unit, or None if nothing does.
RETIRED: dict[str, str | None] = {
    "bail_share": None,
    "carrying_pace": "breakaway_pace",
    "coverage_lag_ticks": None,
    "double_team_seconds": None,
    "downfield_yards": None,
    "drop_pace": None,
    "fall_seconds": None,
    "force_yards": None,
    "lead_share": None,
    "match_pace": None,
    "zone_anticipation": None,
    "zone_pull": None,
}


def load_tuning(overrides: Mapping[str, float] | None = None) -> dict[str, float]:
    """Every tuning value by its name, with some replaced."""
    document = read(Source.at(data_dir("assets") / "tuning.yaml", "tuning.yaml"), "tuning")
    data, names, problems = document.checked(), list(Tuning.__annotations__), Problems()
    for name in data.keys() - {*names, "version", "description"}:
        problems.append(document.problem(f"/{name}", _unknown(name), suggest(name, names)))
    problems += [
        document.problem("", f"`{n}` is missing.", "Add it.") for n in names if n not in data
    ]
    problems.raise_any()
    return {name: float(data[name]) for name in names} | checked_tuning(overrides or {})


def checked_tuning(overrides: Mapping[str, float]) -> dict[str, float]:
    """Those values, under the engine's own names."""
    names = list(Tuning.__annotations__)
    tuning: dict[str, float] = {}
    for name, value in _under_present_names(overrides):
        if field_name(name) not in names:
            raise RushsimError(f"{_unknown(name)} {suggest(name, names)}")
        least = LEAST.get(field_name(name), 0)
        if not isinstance(value, Real) or not least <= float(value) <= LARGEST:
            wanted = f"an ordinary number of at least {least}"
            raise RushsimError(f"Tuning value {name} must be {wanted}, not {value!r}.")
        tuning[field_name(name)] = float(value)
    return tuning


def _under_present_names(overrides: Mapping[str, float]) -> Iterator[tuple[str, float]]:
    given = set(map(field_name, overrides))
    for name, value in overrides.items():
        if field_name(name) not in RETIRED:
            yield name, value
        elif (successor := RETIRED[field_name(name)]) is None:
            cause = f"Tuning value {name} is no longer in the engine, so setting it has no effect."
            warnings.warn(cause, RushsimWarning, stacklevel=1)  # one place, so it is said once
        elif successor in given:
            raise RushsimError(f"Tuning value {name} is now {successor}. Set only one of them.")
        else:
            yield successor, value


def _unknown(name: str) -> str:
    return f"No tuning value is named {quoted(name)}."
