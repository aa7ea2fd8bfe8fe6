"""Plays: a plan for each role of a formation, checked to be able to run."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from rushsim.engine.model.codes import Action, KickKind, PlayType, Unit
from rushsim.engine.model.units import DEFENSE, OFFENSE, PASSER, SIDE
from rushsim.playbook import limits
from rushsim.playbook.compile.layout import Layout, Plan, lay_out, steps_of
from rushsim.playbook.files.documents import Document
from rushsim.playbook.model.formations import Formation
from rushsim.playbook.model.motion import motion_problems
from rushsim.playbook.names import (
    field_name,
    fingerprint_of,
    plain,
    quoted,
    role_name,
    suggest,
    swap_sides,
)
from rushsim.playbook.plans.conditions import is_bound_to_hold
from rushsim.playbook.plans.scope import Library, PlayText, Scope
from rushsim.playbook.plans.steps import Option, PlanReader, PlanStep
from rushsim.playbook.problems import PlaybookError, Problem, Problems

FAMILIES = ("man", "zone", "blitz", "run-stop")
PASSING_VERBS = ("throw", "throw-away", "pump", "scramble", "progression")
KICK_KINDS = {
    KickKind.PUNT: PlayType.PUNT,
    KickKind.FIELD_GOAL: PlayType.FIELD_GOAL,
    KickKind.KICKOFF: PlayType.KICKOFF,
    KickKind.ONSIDE: PlayType.KICKOFF,
}
ACTION_KINDS = {
    Action.KNEEL: PlayType.QB_KNEEL,
    Action.SPIKE: PlayType.QB_SPIKE,
    Action.THROW: PlayType.PASS,
}


@dataclass(frozen=True, eq=False)
class Play:
    id: str  # formation/name
    lineup: Formation = field(repr=False)
    kind: PlayType  # RUN on defense
    family: str | None
    tags: tuple[str, ...]
    description: str
    special: bool  # left out of "all matchups"
    source: str  # its file
    mirror: str | None  # the play that it mirrors
    plans: dict[str, Plan] = field(repr=False)  # by role, in slot order
    layout: Layout = field(repr=False)
    script: PlayText = field(repr=False)

    @property
    def name(self) -> str:
        return self.id.partition("/")[2]

    @property
    def formation(self) -> str:
        return self.lineup.name

    @property
    def side(self) -> int:
        """OFFENSE (0) or DEFENSE (1)."""
        return self.lineup.side

    @property
    def unit(self) -> Unit:
        return self.lineup.unit

    @cached_property
    def fingerprint(self) -> str:
        """A hash of all that affects how the play runs, and of nothing else."""
        layout = self.layout
        tables = (self.lineup.stances, layout.acts, layout.links, layout.branches, layout.checks)
        rows = [list(map(tuple, table)) for table in tables]
        return fingerprint_of(self.side, self.unit, self.kind, layout.first_step, rows)

    def _repr_html_(self) -> str:
        from rushsim.render.notebook import play_html  # only drawing loads pygame

        return play_html(self)


@lru_cache(maxsize=2 * limits.PLAYS)
def read_play(
    play_id: str,
    document: Document,
    formation: Formation,
    library: Library,
    special: bool,
    original: Play | None,
) -> Play:
    """Check a play's file. `original` is the play that it mirrors."""
    problems, data = Problems(document.problems), document.data
    script = PlayText(document, formation.roles, 1)
    if original:
        script = _mirrored(document, formation, original)
    elif not isinstance(data, dict) or not isinstance(data.get("players"), dict):
        missing = document.problem("", "The play has no `players`.", "Add them, or `mirror: ID`.")
        raise PlaybookError(problems or [missing])
    special = special or formation.unit != Unit.SCRIMMAGE
    family = data.get("family") or (original.family if original else None)
    if formation.side == DEFENSE and not special and not family:
        fix = f"Add `family:` with one of {', '.join(FAMILIES)}."
        problems.append(document.problem("", "A defensive play needs a family.", fix))
    if formation.side == OFFENSE and family:
        cause = "Only defensive plays have a family."
        problems.append(document.problem("/family", cause, "Use `tags` on offense."))
    plans, faulty = _read_plans(script, formation, library, problems)
    problems += _ball_problems(plans, faulty, formation, script.document)
    problems += motion_problems(plans, formation, script.document)
    with problems.gathering():
        layout = lay_out(plans, script.document, faulty)
    problems.raise_any()

    kind = _kind(layout)
    tags = [plain(tag) for tag in data["tags"] or ()]
    if original and data["tags"] is None:
        tags = [swap_sides(tag) for tag in original.tags]
    if formation.side == OFFENSE:
        kicks = [plain(KickKind(act.man).name) for act in layout.acts if act.action == Action.KICK]
        tags += kicks or [plain(kind.name).removeprefix("qb-")]
    return Play(
        play_id,
        formation,
        kind,
        family,
        tuple(dict.fromkeys(tags)),
        data["description"] or (swap_sides(original.description) if original else ""),
        special or kind in (PlayType.QB_KNEEL, PlayType.QB_SPIKE),
        document.source.path,
        original.id if original else None,
        {plan.role: plan for plan in plans},
        layout,
        script,
    )


def _mirrored(document: Document, formation: Formation, original: Play) -> PlayText:
    for key in ("players", "abort"):
        if document.checked()[key] is not None:
            raise document.error(f"/{key}", f"A mirror has no `{key}` of its own.", "Keep one key.")
    if (formation.side, formation.unit) != (original.side, original.unit):
        cause = f"{original.id} is for another side or unit than formation {formation.name}."
        raise document.error("/mirror", cause, "Mirror a play of the same kind.")
    roles = []
    for role, slot in zip(formation.roles, formation.reflections(original.lineup), strict=True):
        if slot is None:
            cause = f"Nobody in {original.formation} stands at the mirror image of {role}'s spot."
            fix = f"Put this play in a formation that has `mirror: {original.formation}`."
            raise document.error("/mirror", cause, fix)
        roles.append(original.script.roles[slot])
    return PlayText(original.script.document, tuple(roles), -original.script.hand)


def _read_plans(
    script: PlayText, formation: Formation, library: Library, problems: Problems
) -> tuple[list[Plan], set[int]]:
    """The plans, and the slots of those with mistakes. One that cannot be read has no steps."""
    document, before = script.document, len(problems)
    players, abort = document.data["players"], document.data.get("abort")
    if not (isinstance(abort, dict) and isinstance(abort.get("players"), dict) and "when" in abort):
        abort = {"players": {}}  # a malformed one is among the document's own problems
    for path, given in (("/players", players), ("/abort/players", abort["players"])):
        problems += _strangers(given, path, script, formation)
    missing = [role for role in script.roles if field_name(role) not in players]
    if missing and len(problems) == before:
        cause = f"There is no plan for {', '.join(missing)}."
        problems.append(document.problem("/players", cause, "Every role needs one."))
    plans, faulty = [Plan(role, (), None) for role in formation.roles], set(range(SIDE))
    for slot, key in enumerate(map(field_name, script.roles)):
        if key not in players:
            continue
        reader = PlanReader(Scope(script, formation, library, slot), Problems())
        steps, way_out = reader.steps(players[key], f"/players/{key}"), None
        if key in abort["players"]:
            way_out = Option(
                reader.when(abort["when"], "/abort/when"),
                reader.steps(abort["players"][key], f"/abort/players/{key}"),
                document.line("/abort/when"),
            )
        problems += reader.problems
        if not reader.problems:
            faulty.remove(slot)
        if steps and not reader.has_gaps:
            plans[slot] = Plan(formation.roles[slot], steps, way_out)
    return plans, faulty


def _strangers(
    given: dict[str, Any], path: str, script: PlayText, formation: Formation
) -> list[Problem]:
    unused = [role for role in script.roles if field_name(role) not in given]
    return [
        script.document.problem(
            f"{path}/{key}",
            f"{quoted(role_name(key))} is not in formation {formation.name}.",
            suggest(key, unused or script.roles),
        )
        for key in given
        if role_name(key) not in script.roles
    ]


def _ball_problems(
    plans: list[Plan], faulty: set[int], formation: Formation, document: Document
) -> Problems:
    """Whoever is given the ball must expect it, and whoever holds it must do something."""
    problems, roles = Problems(), formation.roles
    steps = [(slot, step) for slot, plan in enumerate(plans) for step in steps_of(plan)]
    rows = [(act, slot, step) for slot, step in steps for act in step.acts]
    exchanges = (Action.HAND_OFF, Action.PITCH)
    takers = {slot for slot, step in steps if step.verb == "take"}
    takers |= {slot for slot, plan in enumerate(plans) if not plan.steps}  # for all we know
    holders = {act.man for act, _, _ in rows if act.action in exchanges}
    holders |= {PASSER} if formation.side == OFFENSE else set()
    for act, slot, step in rows:
        cause = fix = ""
        if act.action in exchanges and act.man not in takers:
            cause = f"{roles[slot]} has a `{step.verb}` to {roles[act.man]}, who never takes it."
            fix = f"Give {roles[act.man]} a step `take: [across, depth]`."
        elif step.verb in PASSING_VERBS and slot not in holders and not faulty - {slot}:
            cause = f"{roles[slot]} cannot `{step.verb}`, since he is never given the ball."
            fix = f"{roles[PASSER]} takes the snap. Give him a `hand-off` or a `pitch`."
        elif act.action == Action.THROW and act.man == slot:
            cause, fix = f"{roles[slot]} throws to himself.", "Name a teammate."
        elif (
            act.action == Action.CHOOSE and slot in holders - faulty and not _is_bound_to_end(step)
        ):
            cause = f"{roles[slot]} could wait at this `choose` for ever, holding the ball."
            fix = "Add a `timeout`, or a last option with no `when`."
        if cause:
            problems.append(Problem(document.source.path, step.line, cause, fix))
    kicking_off = formation.side == OFFENSE and formation.unit == Unit.KICKOFF
    if kicking_off and PASSER not in faulty and all(step.verb != "kick" for _, step in steps):
        path, fix = f"/players/{field_name(roles[PASSER])}", "Add `kick: kickoff`."
        problems.append(document.problem(path, f"{roles[PASSER]} never kicks off.", fix))
    return problems


def _is_bound_to_end(step: PlanStep) -> bool:
    ways = (*step.options, *step.branches)
    return step.timeout > 0 or any(is_bound_to_hold(way.when) for way in ways)


def _kind(layout: Layout) -> PlayType:
    acts = {act.action: act for act in layout.acts}
    if Action.KICK in acts:
        return KICK_KINDS[KickKind(acts[Action.KICK].man)]
    return next((kind for action, kind in ACTION_KINDS.items() if action in acts), PlayType.RUN)
