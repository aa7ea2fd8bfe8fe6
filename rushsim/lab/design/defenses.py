"""The defenses and defensive formations that Invent can make."""

from itertools import pairwise

from rushsim.engine.model.units import SIDE
from rushsim.lab.design.blueprints import Blueprint, PlayerGenes, Steps, blueprint, lined_up
from rushsim.lab.design.genes import Genes
from rushsim.playbook import Formation
from rushsim.playbook.model.formations import WIDE_MARKS, Stance

# Each lists what is usual most often, so that a search begins among sound defenses.
JOBS = {
    "line": "rush " * 9 + "cover zone spy",
    "box": "rush rush rush cover cover cover zone zone deep spy pursue",
    "back": "cover " * 6 + "zone zone deep deep deep rush",
}
LEVELS = ("back", "back", "back", "back", "line", "line", "line", "box")  # of a new formation
POSITIONS = {
    "line": "DL DL DL DL DL LB LB LB S CB OL TE",
    "box": "LB LB LB S S S CB DL RB",
    "back": "CB CB CB CB S S S S LB LB WR",
}
MARKS = {"L1": -12, "R1": 12, "L2": -4, "R2": 4}  # and about how far across each man stands
BLITZ, RUN_STOP = 4, 2  # the rushers, or the men who fill a gap, that make it one


def _stance(man: PlayerGenes, job: str, mark: str) -> Stance:
    level = {"rush": "line", "cover": "back", "deep": "back"}.get(job, "box")
    position = man.pick(f"{level} position", POSITIONS[level])
    if job == "rush":
        return Stance("", *man.spot("rush stance", 10, (0.5, 1, 6)), position, None)
    if job == "cover" and mark in MARKS:
        spot = man.spot("cover stance", 8, (0.5, 4, 14), MARKS[mark])
        return Stance("", *spot, position, mark if man.chance("over", 0.85) else None)
    spot = man.spot(f"{job} stance", 18, (3, 11, 25) if job == "deep" else (0.5, 4.5, 14))
    over = man.pick("stands over", WIDE_MARKS) if man.chance("widens", 0.2) else None
    return Stance("", *spot, position, over)


def _plan(man: PlayerGenes, stance: Stance, job: str, mark: str) -> Steps:
    plan: Steps = []
    if man.chance("moves up", 0.08):
        plan.append({"line-up": man.yards("depth at the snap", (1, 4, 20))})
    start = man.pick("start", "none " * 9 + "step fit fit")
    if start == "step":
        step = man.point("step", 4, (-3, 0, 4))
        plan.append({"step": step, "timeout": man.seconds("step time", (0.1, 0.4, 1.5))})
    elif start == "fit":
        plan.append({"fit": man.point("fit", 8, (-1, 2, 6), stance.across / 2)})
    if job == "rush":
        return [*plan, {"rush": man.yards("lane", (-8, 0, 8))}]
    if job == "cover":
        cover = {"cover": mark, "cushion": man.yards("cushion", (0, 2, 10))}
        leverage = man.pick("leverage", "over " * 6 + "under inside outside")
        return [*plan, cover | ({} if leverage == "over" else {"leverage": leverage})]
    if job == "zone":
        at = man.point("zone", 16, (0, 6, 18), stance.across)
        return [*plan, {"zone": {"at": at, "radius": man.yards("radius", (2, 7, 20))}}]
    if job == "deep":
        at = man.point("deep", 16, (4, 15, 35), stance.across)
        radius = man.yards("deep radius", (4, 12, 25))
        return [*plan, {"zone": {"at": at, "radius": radius, "deep": "true"}}]
    return [*plan, job]


def defensive_play(formation: Formation | None, genes: Genes) -> Blueprint:
    stances, plans, jobs = [], [], []
    for slot in range(SIDE):
        man, level, usual = PlayerGenes(genes, slot), LEVELS[slot], list(MARKS)[slot % len(MARKS)]
        if formation:
            _, across, _, position, over = formation.stances[slot]
            level = {"DL": "line", "LB": "box"}.get(position, "back")
            usual = over or ("L2" if across < 0 else "R2")
        job = man.pick("job", JOBS[level])
        mark = (
            man.pick("mark", [*[usual] * 8, *MARKS, "L3", "R3", "nearest"])
            if job == "cover"
            else ""
        )
        stances.append(formation.stances[slot] if formation else _stance(man, job, mark))
        plans.append(_plan(man, stances[-1], job, mark))
        jobs.append(job)
    rushers = [slot for slot, job in enumerate(jobs) if job == "rush"]
    stances = stances if formation else lined_up(stances, 1)
    for slot, other in pairwise(rushers):
        if genes.chance(slot, "stunts", 0.06):
            plans[slot][-1] = {"stunt": stances[other].role}
    rush, cover, zone = (
        jobs.count("rush"),
        jobs.count("cover"),
        sum(map(jobs.count, ("zone", "deep"))),
    )
    family = "man" if cover >= zone else "zone"
    if rush >= BLITZ:
        family = "blitz"
    elif sum(len(plan) > 1 and "fit" in plan[-2] for plan in plans) >= RUN_STOP:
        family = "run-stop"
    return blueprint(
        stances,
        plans,
        description=f"A rush of {rush}, with {cover} in man and {zone} in zones",
        family=family,
        tags=[],
    )
