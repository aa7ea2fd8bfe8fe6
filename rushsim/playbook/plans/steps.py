"""A player's plan as its author wrote it: steps, with their options and branches."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from rushsim.engine.model.units import TICK, TICKS_PER_SECOND
from rushsim.playbook import limits
from rushsim.playbook.names import plain, quoted, swap_sides
from rushsim.playbook.plans import values
from rushsim.playbook.plans.conditions import ALWAYS, When, read_condition
from rushsim.playbook.plans.scope import LONGEST_PLAY, Scope
from rushsim.playbook.plans.verbs import EARLY_VERBS, VERBS, Act, progression
from rushsim.playbook.problems import Mistake, Problems

T = TypeVar("T")

MODIFIERS = ("label", "pace", "timeout", "else", "until", "branches")
STEP_WORDS = (*VERBS, "goto")


class Option(NamedTuple):
    """An option or a branch. After its steps, the plan goes on after the step that holds it."""

    when: When
    steps: tuple["PlanStep", ...]
    line: int


@dataclass(frozen=True, eq=False)
class PlanStep:
    """`argument` and `modifiers` are the file's own text, unflipped in a mirrored play."""

    verb: str
    argument: Any
    modifiers: dict[str, Any]
    line: int
    text: str  # such as "throw RWR"
    acts: tuple[Act, ...] = ()  # one for each leg; none for a `goto`
    label: str = ""
    goto: str = ""
    pace: float = 1.0
    timeout: int = 0  # ticks
    otherwise: tuple["PlanStep", ...] = ()
    branches: tuple[Option, ...] = ()  # `until` is a branch with no steps
    options: tuple[Option, ...] = ()


class PlanReader:
    """Reads one player's steps. A mistake is noted and skipped, so that the next is found too."""

    def __init__(self, scope: Scope, problems: Problems) -> None:
        self.scope = scope
        self.document = scope.script.document
        self.problems = problems
        self.has_gaps = False  # whether a step was skipped, and any labels with it

    def attempt(self, path: str, read: Callable[..., T], *arguments: Any) -> T | None:
        try:
            return read(*arguments)
        except Mistake as mistake:
            self.problems.append(self.document.problem(path, mistake.cause, mistake.fix))
            return None

    def each(self, read: Callable[[Any, str], T], value: Any, path: str) -> tuple[T, ...]:
        """Read a list, or a lone item as a list of one."""
        if value is None or value == []:
            cause = f"{self.scope.role} has nothing to do here."
            self.problems.append(self.document.problem(path, cause, "Add a step, such as `wait`."))
            return ()
        listed = isinstance(value, list)
        items = {f"{path}/{n}": item for n, item in enumerate(value)} if listed else {path: value}
        found = [self.attempt(at, read, item, at) for at, item in items.items()]
        self.has_gaps |= None in found
        return tuple(item for item in found if item is not None)

    def steps(self, value: Any, path: str) -> tuple[PlanStep, ...]:
        return self.each(self.step, value, path)

    def when(self, value: Any, path: str) -> When:
        return self.attempt(path, read_condition, value, self.scope) or ALWAYS

    def option(self, value: Any, path: str) -> Option:
        given = dict(_as_mapping(value))
        when = self.when(given.pop("when"), f"{path}/when") if "when" in given else ALWAYS
        if "do" in given:
            values.mapping(given, "an option with `do`", ("when", "do"))
            steps = self.steps(given["do"], f"{path}/do")
        else:
            steps = (self.step(given, path),)
        return Option(when, steps, self.document.line(path))

    def options(self, value: Any, path: str) -> tuple[Option, ...]:
        if isinstance(value, list) and len(value) > limits.OPTIONS:
            raise Mistake(f"A step has at most {limits.OPTIONS} options or branches.", "Drop some.")
        return self.each(self.option, value, path)

    def step(self, value: Any, path: str) -> PlanStep:
        given = _as_mapping(value)
        verb = _verb_of(given)
        argument, line = given[verb], self.document.line(path)
        modifiers = {key: each for key, each in given.items() if key != verb}
        label = values.name(given["label"], "`label`") if "label" in given else ""
        if verb == "goto":
            values.mapping(modifiers, "a `goto`", ("label",))
            goto = values.name(argument, "`goto`")
            return PlanStep(verb, argument, modifiers, line, f"goto {goto}", label=label, goto=goto)

        if VERBS[verb].timeout:
            given = {"timeout": VERBS[verb].timeout} | given
        self.attempt(path, values.mapping, modifiers, f"a `{verb}` step", modifiers_of(verb))
        acts = self.attempt(f"{path}/{verb}", VERBS[verb].acts, verb, given, self.scope) or []
        if verb == "progression":
            given = self.expand_progression(given) if acts else {verb: argument}
        branches: tuple[Option, ...] = ()
        if "branches" in given:
            branches = self.options(given["branches"], f"{path}/branches")
        timed = verb == "wait" and not is_condition(argument)
        for key in ("until", "wait"):
            if key in given and not (key == "wait" and timed):
                branches += (Option(self.when(given[key], f"{path}/{key}"), (), line),)
        timer = "wait" if timed and argument is not None else "timeout"
        if timer == "wait" and "timeout" in given:
            raise Mistake("A timed `wait` is its own `timeout`.", "Keep one of the two.")
        if "else" in given and timer not in given:
            raise Mistake("`else` never runs without a `timeout`.", "Add `timeout: SECONDS`.")
        timeout = self.attempt(f"{path}/{timer}", _ticks, given, timer)
        pace = self.attempt(f"{path}/pace", values.number, given.get("pace", "1"), "`pace`", 0.1, 1)
        return PlanStep(
            verb,
            argument,
            modifiers,
            line,
            self.describe(verb, argument, acts),
            tuple(acts),
            label,
            pace=pace or 1.0,
            timeout=timeout or 0,
            otherwise=self.steps(given["else"], f"{path}/else") if "else" in given else (),
            branches=branches,
            options=self.options(given["choose"], f"{path}/choose") if "choose" in given else (),
        )

    def expand_progression(self, given: dict[str, Any]) -> dict[str, Any]:
        reads = values.as_list(given["progression"])
        for read in reads:
            self.scope.receiver(read, "reads")
        if not 1 <= len(reads) <= len(self.scope.formation.roles):
            raise Mistake(f"A `progression` cannot have {len(reads)} reads.", "List 1 to 8.")
        return progression(reads) | given

    def describe(self, verb: str, argument: Any, acts: list[Act]) -> str:
        if acts and VERBS[verb].argument.form in ("teammate", "receiver") and verb != "stunt":
            return f"{verb} {self.scope.name_of(acts[0].man)}"
        if not isinstance(argument, str):
            return verb
        if self.scope.script.hand > 0:
            return f"{verb} {argument}"
        return (
            verb if verb in ("cover", "rush", "stunt") else f"{verb} {swap_sides(plain(argument))}"
        )


def modifiers_of(verb: str) -> tuple[str, ...]:
    return ("pace",) if verb in EARLY_VERBS else (*MODIFIERS, *VERBS[verb].modifiers)


def _as_mapping(value: Any) -> dict[str, Any]:
    if isinstance(value, str):
        return {plain(value): None}
    if not isinstance(value, dict):
        fix = "Write a verb, such as `block` or `go: [3, 5]`."
        raise Mistake(f"A step cannot be {quoted(value)}.", fix)
    return {plain(key): each for key, each in value.items()}


def _verb_of(given: dict[str, Any]) -> str:
    verbs = [key for key in given if key in VERBS or key == "goto"]
    if len(verbs) > 1:
        cause = f"One step has both `{verbs[0]}` and `{verbs[1]}`."
        raise Mistake(cause, "Start each step with its own `- `.")
    if verbs:
        return verbs[0]
    for key in given:
        if key not in MODIFIERS:
            fix = values.stray_key_fix(key, STEP_WORDS)
            if key.partition(" ")[0] in STEP_WORDS:
                fix = "Put a colon and a space after the verb."
            raise Mistake(f"{quoted(key)} is not a verb.", fix)
    fix = "Put modifiers with their verb, under the same `- ` or inside the same braces."
    raise Mistake("This step has no verb.", fix)


def is_condition(argument: Any) -> bool:
    return isinstance(argument, dict) or (isinstance(argument, str) and argument[:1].isalpha())


def _ticks(given: dict[str, Any], key: str) -> int:
    if key not in given:
        return 0
    seconds = values.number(given[key], f"`{key}`", round(float(TICK), 3), LONGEST_PLAY)
    return int(seconds * TICKS_PER_SECOND + 0.5)
