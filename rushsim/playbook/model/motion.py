"""The rules for movement before the snap."""

import math

from rushsim.engine.model.codes import PreSnap, Unit
from rushsim.engine.model.units import OFFENSE
from rushsim.playbook.compile.layout import Plan, steps_of
from rushsim.playbook.files.documents import Document
from rushsim.playbook.model.formations import DEEPEST, ELBOW_ROOM, Formation
from rushsim.playbook.plans.steps import PlanStep
from rushsim.playbook.problems import Problem, Problems

MOTION_DEPTH = -1  # a man in motion must be off the line


def motion_problems(plans: list[Plan], formation: Formation, document: Document) -> Problems:
    problems, spots, moving = Problems(), list(formation.spots), {}
    for slot, plan in enumerate(plans):
        for step in steps_of(plan):
            if not (step.acts and step.acts[0].pre_snap):
                continue
            if fault := _fault(step, plan, slot, formation):
                problems.append(Problem(document.source.path, step.line, *fault))
            elif formation.side == OFFENSE:
                moving[slot], spots[slot] = step, step.acts[0].moved(spots[slot])
    runners = [slot for slot, step in moving.items() if step.acts[0].pre_snap == PreSnap.MOTION]
    for slot, step in moving.items():
        role, cause, fix = formation.roles[slot], "", ""
        if slot in runners[1:]:
            cause = f"{role} and {formation.roles[runners[0]]} are both in motion at the snap."
            fix = "Only one may be. Give the other a `shift`."
        for other, spot in enumerate(spots):
            if other != slot and math.dist(spot, spots[slot]) < ELBOW_ROOM:
                cause = f"{role} is on top of {formation.roles[other]} at the snap."
                fix = f"Keep them {ELBOW_ROOM} yards apart."
        if cause:
            problems.append(Problem(document.source.path, step.line, cause, fix))
    return problems


def _fault(step: PlanStep, plan: Plan, slot: int, formation: Formation) -> tuple[str, str] | None:
    act, verb = step.acts[0], f"`{step.verb}`"
    if step is not plan.steps[0]:
        return f"{verb} comes before the snap.", f"Make it {plan.role}'s first step."
    if formation.unit == Unit.KICKOFF:
        return f"A kickoff has no {verb}.", "Move him in the formation."
    if formation.side == OFFENSE and not formation.eligible[slot]:
        return f"{plan.role} cannot {verb}.", "Only an eligible receiver can."
    line = MOTION_DEPTH if act.pre_snap == PreSnap.MOTION else 0
    low, high = sorted((line, DEEPEST[formation.side]))
    if not low <= act.depth <= high:
        cause = f"{plan.role} cannot end a {verb} at depth {act.depth:g}."
        return cause, f"Keep it from {low} to {high}."
    return None
