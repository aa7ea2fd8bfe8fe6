"""Plans laid out as rows of the engine's tables, numbered within their own play."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from rushsim.engine.model.book import END, NO, YES
from rushsim.engine.model.codes import Action
from rushsim.playbook import limits
from rushsim.playbook.files.documents import Document
from rushsim.playbook.names import quoted, suggest
from rushsim.playbook.plans.conditions import ALWAYS, Group, When, tests_of
from rushsim.playbook.plans.steps import Option, PlanStep
from rushsim.playbook.plans.verbs import ENDLESS, FINAL, Act
from rushsim.playbook.problems import Problem, Problems


class Plan(NamedTuple):
    role: str
    steps: tuple[PlanStep, ...]
    abort: Option | None


class Links(NamedTuple):
    """The fields of `engine.book.Step` that an `Act` leaves open."""

    pace: float
    timeout: int
    next: int
    on_timeout: int
    first_branch: int
    branches: int
    first_option: int
    options: int


class Origin(NamedTuple):
    slot: int
    step: PlanStep
    leg: int


class BranchRow(NamedTuple):
    check: int
    goto: int


class CheckRow(NamedTuple):
    condition: int
    man: int
    step: int
    value: float
    left: float
    right: float
    near: float
    far: float
    if_true: int
    if_false: int


class Layout(NamedTuple):
    """Step number n is `acts[n - 1]`, `links[n - 1]` and `origins[n - 1]`, since 0 is END."""

    first_step: tuple[int, ...]  # by slot
    acts: tuple[Act, ...]
    links: tuple[Links, ...]
    origins: tuple[Origin, ...]
    branches: tuple[BranchRow, ...]
    branch_labels: tuple[str, ...]
    checks: tuple[CheckRow, ...]

    @property
    def throwers(self) -> int:
        """Mask of the slots whose plans have a throw."""
        pairs = zip(self.acts, self.origins, strict=True)
        return sum({1 << origin.slot for act, origin in pairs if act.action == Action.THROW})


class _Place(NamedTuple):
    slot: int
    after: PlanStep | None  # where the plan goes on
    abort: Option | None


def lay_out(plans: Sequence[Plan], document: Document, faulty: Collection[int]) -> Layout:
    """Plans in `faulty` slots have mistakes, and those with no steps could not be read.

    Nothing is said that could merely follow from those, and the layout is then of no use.
    """
    return _Builder(plans, document, faulty).build()


def steps_of(plan: Plan) -> list[PlanStep]:
    """All of them, with those of its options, branches and abort rule."""
    steps = [*plan.steps, *(plan.abort.steps if plan.abort else ())]
    for step in steps:
        steps += (inner for line in _inner(step) for inner in line)
    return steps


def _inner(step: PlanStep) -> Iterator[tuple[PlanStep, ...]]:
    for option in (*step.options, *step.branches):
        yield option.steps
    yield step.otherwise


class _Builder:
    def __init__(self, plans: Sequence[Plan], document: Document, faulty: Collection[int]) -> None:
        self.plans, self.faulty = plans, set(faulty)
        self.file = document.source.path
        self.problems = Problems()
        self.places: dict[PlanStep, _Place] = {}
        self.numbers: dict[PlanStep, int] = {}
        self.labels: list[dict[str, PlanStep]] = [{} for _ in plans]
        self.origins: list[Origin] = []
        self.branches: list[BranchRow] = []
        self.branch_labels: list[str] = []
        self.checks: list[CheckRow] = []

    def note(self, slot: int, line: int, cause: str, fix: str) -> None:
        self.faulty.add(slot)
        self.problems.append(Problem(self.file, line, cause, fix))

    def build(self) -> Layout:
        for slot, plan in enumerate(self.plans):
            before = len(self.places), len(self.origins)
            self.place(plan.steps, _Place(slot, None, plan.abort))
            if plan.abort:
                self.place(plan.abort.steps, _Place(slot, None, None))
            if max(len(self.places) - before[0], len(self.origins) - before[1]) > limits.PLAN_STEPS:
                cause = f"{plan.role}'s plan has more than {limits.PLAN_STEPS} steps."
                self.note(slot, plan.steps[0].line, cause, "Shorten it.")
                self.problems.raise_any()  # the checks below take time by the square
        for step in self.places:
            self.target(step)
        links = [each for step in self.numbers for each in self.link(step)]
        self.check_flow()
        self.problems.raise_any()
        return Layout(
            tuple(self.number(step) for plan in self.plans for step in plan.steps[:1]),
            tuple(origin.step.acts[origin.leg] for origin in self.origins),
            tuple(links),
            tuple(self.origins),
            tuple(self.branches),
            tuple(self.branch_labels),
            tuple(self.checks),
        )

    def place(self, steps: tuple[PlanStep, ...], place: _Place) -> None:
        """Number a line of steps, and then the side steps that hang from it."""
        labels = self.labels[place.slot]
        for step, after in zip(steps, (*steps[1:], place.after), strict=False):
            self.places[step] = _Place(place.slot, after, place.abort)
            if step.label and labels.setdefault(step.label, step) is not step:
                cause = f"Label {quoted(step.label)} is already on line {labels[step.label].line}."
                self.note(place.slot, step.line, cause, "Rename one.")
            if step.acts:
                self.numbers[step] = len(self.origins) + 1
                self.origins += [Origin(place.slot, step, leg) for leg in range(len(step.acts))]
        for step in steps:
            for side_steps in _inner(step):
                if side_steps:
                    self.place(side_steps, self.places[step])

    def labelled(self, slot: int, label: str, line: int) -> PlanStep | None:
        labels = self.labels[slot]
        if label not in labels and self.plans[slot].steps:
            cause = f"{self.plans[slot].role}'s plan has no step labelled {quoted(label)}."
            fix = suggest(label, labels) or f"Add `label: {label}` to one."
            self.note(slot, line, cause, fix)
        return labels.get(label)

    def target(self, step: PlanStep | None) -> PlanStep | None:
        """The step that is really run when the plan comes to this one."""
        passed: list[PlanStep] = []
        while step and step.goto:
            if step in passed:
                self.note_loop(min(passed[passed.index(step) :], key=lambda each: each.line))
                return None
            passed.append(step)
            step = self.labelled(self.places[step].slot, step.goto, step.line)
        return step

    def note_loop(self, step: PlanStep) -> None:
        slot = self.places[step].slot
        cause = f"{self.plans[slot].role}'s plan loops here with no time passing."
        self.note(
            slot, step.line, cause, "Put a step that takes time, or a condition, in the loop."
        )

    def number(self, step: PlanStep | None) -> int:
        target = self.target(step)
        return self.numbers.get(target, END) if target else END

    def first_of(self, steps: tuple[PlanStep, ...], owner: PlanStep) -> PlanStep | None:
        return steps[0] if steps else self.places[owner].after

    def branches_of(self, step: PlanStep) -> tuple[Option, ...]:
        abort = self.places[step].abort
        return (abort, *step.branches) if abort else step.branches

    def link(self, step: PlanStep) -> list[Links]:
        branches = self.add_branches(self.branches_of(step), step)
        options = self.add_branches(step.options, step)
        first = self.numbers[step]
        legs = [
            Links(step.pace, 0, first + leg, first + leg, *branches, *options)
            for leg in range(1, len(step.acts))
        ]
        after = self.number(self.places[step].after)
        on_timeout = self.number(self.first_of(step.otherwise, step))
        return [*legs, Links(step.pace, step.timeout, after, on_timeout, *branches, *options)]

    def add_branches(self, options: tuple[Option, ...], owner: PlanStep) -> tuple[int, int]:
        first = len(self.branches)
        for option in options:
            goto = self.first_of(option.steps, owner)
            self.branches.append(BranchRow(len(self.checks), self.number(goto)))
            kind = "abort, " if option is self.places[owner].abort else ""
            self.branch_labels.append(f"{kind}{option.when.text}: {goto.text if goto else 'done'}")
            self.add_checks(option.when, YES, NO, option.line)
        return first, len(options)

    def add_checks(self, when: When, if_true: int, if_false: int, line: int) -> None:
        """Chain the tests so that each one points only forward."""
        if not isinstance(when, Group):
            step = self.number(self.labelled(when.man, when.label, line)) if when.label else END
            row = (int(when.condition), when.man, step, when.value, *when.box, if_true, if_false)
            self.checks.append(CheckRow(*row))
        elif when.joiner == "not":
            self.add_checks(when.parts[0], if_false, if_true, line)
        else:
            for part in when.parts[:-1]:
                following = len(self.checks) + len(tests_of(part))
                if when.joiner == "all":
                    self.add_checks(part, following, if_false, line)
                else:
                    self.add_checks(part, if_true, following, line)
            self.add_checks(when.parts[-1], if_true, if_false, line)

    def exits(self, step: PlanStep) -> list[PlanStep | None]:
        if step.goto:
            return [self.labels[self.places[step].slot][step.goto]]
        found = [self.first_of(o.steps, step) for o in (*self.branches_of(step), *step.options)]
        if step.timeout:
            found.append(self.first_of(step.otherwise, step))
        is_done = step.acts[-1].action not in ENDLESS | FINAL
        return [*found, self.places[step].after] if is_done else found

    def instant_exit(self, step: PlanStep) -> PlanStep | None:
        """Where the step leads at once when no condition but `always` holds."""
        for option in (*self.branches_of(step), *step.options):
            if option.when == ALWAYS:
                return self.target(self.first_of(option.steps, step))
        return None

    def check_flow(self) -> None:
        reached: set[PlanStep] = set()
        sound = [plan for slot, plan in enumerate(self.plans) if slot not in self.faulty]
        waiting: list[PlanStep | None] = [plan.steps[0] for plan in sound]
        while waiting:
            if (step := waiting.pop()) and step not in reached:
                reached.add(step)
                waiting += self.exits(step)
        # Main lines are placed first, so the step that is blamed is the one just before.
        blamed = {place.after: step for step, place in reversed(self.places.items())}
        for lost, step in blamed.items():
            if lost and lost not in reached and step in reached:
                slot, fix = self.places[lost].slot, "Remove that step"
                if step.acts and step.acts[-1].action in ENDLESS and not step.options:
                    fix += f", or give `{step.verb}` an `until` or a `timeout`"
                cause = (
                    f"{self.plans[slot].role} can never get past `{step.text}` to `{lost.text}`."
                )
                self.note(slot, lost.line, cause, f"{fix}.")
        for step in filter(reached.__contains__, self.numbers):
            passed: list[PlanStep] = []
            ahead: PlanStep | None = step
            while ahead and ahead not in passed:
                passed.append(ahead)
                ahead = self.instant_exit(ahead)
            if ahead is step:
                self.note_loop(min(passed, key=lambda each: each.line))
