"""Conditions: when a branch fires or an option holds."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rushsim.engine.model.codes import Condition, Leverage
from rushsim.engine.model.units import GOAL_LINE, NOBODY, OFFENSE, SIDE
from rushsim.playbook import limits
from rushsim.playbook.names import plain, quoted, words
from rushsim.playbook.plans import values
from rushsim.playbook.plans.scope import LONGEST_PLAY, Scope
from rushsim.playbook.problems import Mistake

UNBOUNDED = 1000.0
Box = tuple[float, float, float, float]


class Test(NamedTuple):
    condition: Condition
    text: str
    man: int = NOBODY
    value: float = 0.0
    box: Box = (0.0, 0.0, 0.0, 0.0)  # left, right, near, far
    label: str = ""  # in the plan of `man`


class Group(NamedTuple):
    joiner: str  # all, any or not
    parts: tuple["When", ...]

    @property
    def text(self) -> str:
        texts = [f"({p.text})" if isinstance(p, Group) else p.text for p in self.parts]
        if self.joiner == "not":
            return f"not {texts[0]}"
        return (" and " if self.joiner == "all" else " or ").join(texts)


When = Test | Group
ALWAYS = Test(Condition.ALWAYS, "always")


def tests_of(when: When) -> list[Test]:
    if isinstance(when, Test):
        return [when]
    return [test for part in when.parts for test in tests_of(part)]


def is_bound_to_hold(when: When) -> bool:
    """Whether waiting is enough to make it true."""
    if isinstance(when, Test):
        return when.condition in (Condition.ALWAYS, Condition.TIME, Condition.AFTER)
    held = [is_bound_to_hold(part) for part in when.parts]
    return {"all": all(held), "any": any(held), "not": False}[when.joiner]


def _measure(condition: Condition, most: float, default: str | None = None) -> "Reader":
    name = plain(condition.name)

    def read(value: Any, scope: Scope) -> When:
        amount = values.number(default if value is None else value, f"`{name}`", 0, most)
        return Test(condition, f"{name} {amount:g}", value=amount)

    return read


def _open(value: Any, scope: Scope) -> When:
    given = value if isinstance(value, dict) else {"who": value}
    values.mapping(given, "`open`", ("who", "by"), needed=["who"])
    man = scope.receiver(given["who"], "looks for")
    margin = values.number(given.get("by", "0"), "`by`", -20, 20)
    text = f"open {scope.name_of(man)}" + (f" by {margin:g}" if margin else "")
    return Test(Condition.OPEN, text, man, margin)


def _has_ball(value: Any, scope: Scope) -> When:
    man = scope.teammate(value, "watches")
    return Test(Condition.HAS_BALL, f"has-ball {scope.name_of(man)}", man)


def _in(value: Any, scope: Scope) -> When:
    given = values.mapping(value, "`in`", ("who", "across", "depth", "count"), needed=["who"])
    edges: list[float] = []
    for axis, read in (("across", scope.across), ("depth", scope.depth)):
        if axis in given:
            ends = values.pair(given[axis], f"`{axis}`", "[from, to]")
            edges += sorted(read(end, "`in`") for end in ends)
        else:
            edges += [-UNBOUNDED, UNBOUNDED]
    box = (edges[0], edges[1], edges[2], edges[3])
    count = values.whole(given.get("count", "1"), "`count`", 1, SIDE)
    if plain(given["who"]) == "opponent":
        return Test(Condition.OPPONENTS_IN, f"{count}+ opponents in area", value=count, box=box)
    if count > 1:
        raise Mistake("`count` is only for `who: opponent`.", "Remove it.")
    man = scope.teammate(given["who"], "watches")
    return Test(Condition.TEAMMATE_IN, f"{scope.name_of(man)} in area", man, box=box)


def _read(value: Any, scope: Scope) -> When:
    reads = {"run": Condition.READ_RUN, "pass": Condition.READ_PASS}
    return Test(values.word(value, "`read`", reads), f"read {plain(value)}")


def _covered(value: Any, scope: Scope) -> When:
    if scope.formation.side != OFFENSE:
        raise Mistake("`covered` is only for the offense.", "Use `in` or `read` to watch it.")
    leverage = values.word(value, "`covered`", words(Leverage))
    return Test(Condition.COVERED, f"covered {plain(value)}", int(leverage))


def _reached(value: Any, scope: Scope) -> When:
    if not isinstance(value, dict) or not value:
        raise Mistake(f"`reached` cannot be {quoted(value)}.", "Write `reached: {ROLE: LABEL}`.")
    tests: list[When] = []
    for role, written in value.items():
        man, label = scope.teammate(role.upper(), "waits for"), values.name(written, "A label")
        text = f"{scope.name_of(man)} reached {label}"
        tests.append(Test(Condition.REACHED, text, man, label=label))
    return _join("all", tests)


def _fact(condition: Condition) -> "Reader":
    test = Test(condition, plain(condition.name))

    def read(value: Any, scope: Scope) -> When:
        holds = value is None or values.flag(value, f"`{test.text}`")
        return test if holds else Group("not", (test,))

    return read


def _join(joiner: str, parts: list[When]) -> When:
    if not parts:
        raise Mistake("This condition is empty.", "Write `always`, or give it a test.")
    return parts[0] if len(parts) == 1 else Group(joiner, tuple(parts))


def _group(joiner: str) -> "Reader":
    return lambda value, scope: _join(joiner, [_when(v, scope) for v in values.as_list(value)])


Reader = Callable[[Any, Scope], When]


class Kind(NamedTuple):
    form: str  # what kind of value it takes, for editors and the JSON Schema
    read: Reader
    summary: str


CONDITIONS: dict[str, Kind] = {
    "always": Kind("nothing", _fact(Condition.ALWAYS), "At once"),
    "time": Kind(
        "seconds", _measure(Condition.TIME, LONGEST_PLAY), "This long has passed since the snap"
    ),
    "after": Kind(
        "seconds", _measure(Condition.AFTER, LONGEST_PLAY), "He has been in this step this long"
    ),
    "hurried": Kind(
        "seconds",
        _measure(Condition.HURRIED, LONGEST_PLAY),
        "A free rusher could reach the passer this soon",
    ),
    "room": Kind("gain", _measure(Condition.ROOM, float(GOAL_LINE)), "He could run for this gain"),
    "last-chance": Kind(
        "nothing", _fact(Condition.LAST_CHANCE), "It is the last down, a try or the last play"
    ),
    "blitz": Kind("nothing", _fact(Condition.BLITZ), "The passer has seen an unblocked rusher"),
    "arrived": Kind(
        "nearness",
        _measure(Condition.ARRIVED, limits.DEPTH, default="1"),
        "He is this near to the step's point",
    ),
    "pressure": Kind(
        "yards", _measure(Condition.PRESSURE, limits.DEPTH), "An unblocked opponent is this near"
    ),
    "open": Kind("opening", _open, "A receiver is open"),
    "covered": Kind("coverage", _covered, "The nearest defender plays him this way"),
    "has-ball": Kind("teammate", _has_ball, "A teammate has the ball"),
    "in": Kind("area", _in, "A teammate, or some opponents, are in an area"),
    "read": Kind("look", _read, "The play looks like a run, or like a pass"),
    "reached": Kind("progress", _reached, "A teammate has come to a labelled step"),
    "all": Kind("conditions", _group("all"), "All of several conditions hold"),
    "any": Kind("conditions", _group("any"), "One of several conditions holds"),
    "not": Kind(
        "condition",
        lambda value, scope: Group("not", (_when(value, scope),)),
        "A condition does not hold",
    ),
}


def _when(value: Any, scope: Scope) -> When:
    given = {value: None} if isinstance(value, str) else value
    if not isinstance(given, dict):
        fix = "Write one such as `{time: 1.5}`, or join several with `all` or `any`."
        raise Mistake(f"A condition cannot be {quoted(value)}.", fix)
    parts = []
    for key, argument in given.items():
        if plain(key) not in CONDITIONS:
            fix = values.stray_key_fix(key, CONDITIONS)
            raise Mistake(f"{quoted(plain(key))} is not a condition.", fix)
        parts.append(CONDITIONS[plain(key)].read(argument, scope))
    return _join("all", parts)


def read_condition(value: Any, scope: Scope) -> When:
    when = _when(value, scope)
    if len(tests_of(when)) > limits.CONDITION_TESTS:
        raise Mistake(f"This condition has more than {limits.CONDITION_TESTS} tests.", "Split it.")
    return when
