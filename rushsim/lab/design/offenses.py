"""The passes, runs and offensive formations that Invent can make."""

from rushsim.engine.model.units import PASSER, SIDE
from rushsim.lab.design.blueprints import (
    Blueprint,
    PlayerGenes,
    Steps,
    blueprint,
    inbounds,
    lined_up,
    side_of,
)
from rushsim.lab.design.genes import Genes
from rushsim.playbook import Formation
from rushsim.playbook.editing.sketch import point_text
from rushsim.playbook.editing.trees import Tree
from rushsim.playbook.model.formations import Stance
from rushsim.playbook.plans.verbs import DEFENDERS

RECEIVERS = "WR WR WR WR WR RB RB RB TE TE TE FB CB S LB"
QUICK, DEEP = 8, 20  # yards to the end of the first read's route
OUTSIDE = 4  # yards from the ball to the hole


def _stances(genes: Genes, formation: Formation | None) -> list[Stance]:
    """The passer, two guards, a man who is most often the center, and four more."""
    if formation:
        return list(formation.stances)
    passer = PlayerGenes(genes, PASSER)
    position = passer.pick("position", "QB QB QB QB QB QB RB WR")
    stances = [Stance("QB", 0, passer.number("depth", (-15, -5, -1.5)), position, None)]
    for slot in range(1, SIDE):
        man = PlayerGenes(genes, slot)
        if slot < 3 or (slot < SIDE - 1 and man.chance("lineman", 0.75 if slot == 3 else 0.03)):
            home = {1: -1.5, 2: 1.5}.get(slot, 0)
            spot = (home, -0.5)
            if man.chance("split", 0.1):
                spot = man.spot("split stance", 10, (-4, -0.5, -0.5), home)
            stances.append(Stance("", *spot, "OL", None))
            continue
        if man.chance("back", 0.3):
            spot = man.spot("back stance", 9, (-13, -5, -2))
        else:
            width = man.number("width", (3, 14, 29)) * (-1 if man.chance("left", 0.5) else 1)
            spot = (width, man.number("stance", (-5, -0.5, -0.5)))
        stances.append(Stance("", *spot, man.pick("position", RECEIVERS), None))
    return lined_up(stances, -1)


def _eligible(stances: list[Stance]) -> list[int]:
    return [k for k, stance in enumerate(stances) if k != PASSER and stance.position != "OL"]


def _route(man: PlayerGenes, stance: Stance) -> Steps:
    across, depth = man.spot("leg 1", 30, (-6, 7, 35), stance.across)
    path = [point_text(across, depth)]
    for leg in range(2, int(man.pick("legs", "1 2 2 2 3")) + 1):
        across = inbounds(across + man.number(f"leg {leg} across", (-45, 0, 45)))
        depth = min(max(depth + man.number(f"leg {leg}", (-8, 10, 40)), -8), 60)
        path.append(point_text(across, depth))
    route: Tree = {
        "route": {"path": path} | ({"settle": "true"} if man.chance("settle", 0.2) else {})
    }
    if man.chance("breaks off", 0.08):
        when = man.pick("sign", "blitz inside outside under")
        other = {"path": [man.point("other way", 30, (0, 8, 35), stance.across)]}
        sign = (
            when
            if when == "blitz"
            else {"time": man.seconds("look", (0.3, 1.2, 3)), "covered": when}
        )
        route["branches"] = [{"when": sign, "route": other}]
    delay = man.pick("delay", "no no no no no no wait protect")
    if delay == "no":
        return [route]
    seconds = man.seconds("delay time", (0.1, 0.8, 3))
    return [{"wait": seconds} if delay == "wait" else {"protect": None, "timeout": seconds}, route]


def _job(man: PlayerGenes, stance: Stance, job: str) -> Steps:
    """The plan of a man who neither takes the snap nor runs with the ball."""
    if job == "route":
        return _route(man, stance)
    if job == "protect":
        side = man.pick("side", "none none left right")
        return [{"protect": None if side == "none" else side}]
    if job == "block-man":
        return [{"block": None, man.pick("how", "man man leave"): man.pick("man", list(DEFENDERS))}]
    if job == "pull":
        return [{"pull": man.point("pull", 12, (-1, 2, 8))}]
    if job == "block-at":
        return [{"block": man.point("block", 18, (-4, 2, 15), stance.across)}]
    if job == "lead":
        through = man.spot("lead", 22, (-6, -1, 5))
        return [
            {"go": point_text(*through)},
            {"block": man.point("lead block", 8, (-1, 3, 15), through[0])},
        ]
    if job == "show-pass":
        return [{"protect": None, "timeout": man.seconds("show", (0.2, 0.6, 2.5))}, "block"]
    return [job]


def _add_motion(passer: PlayerGenes, stances: list[Stance], plans: dict[int, Steps]) -> None:
    way = passer.pick("before the snap", "still " * 6 + "motion shift")
    if way == "still":
        return
    slot = int(passer.pick("mover", list(map(str, _eligible(stances)))))
    end = Stance("", *passer.spot("motion", 29, (-10, -2, -1)), "", None)
    end = lined_up([*stances[:slot], *stances[slot + 1 :], end], -1)[-1]
    plans[slot].insert(0, {way: point_text(end.across, end.depth)})


def _drop(passer: PlayerGenes) -> Steps:
    way = passer.pick("drop", "stand drop drop go go roll")
    if way == "stand":
        return []
    if way == "drop":
        return [{"drop": passer.yards("drop depth", (2, 8, 18))}]
    first: Tree = {"go": passer.point("launch", 18, (-20, -9, -2))}
    if way == "roll":
        return [first, {"go": passer.point("roll", 28, (-22, -8, -1))}]
    return [first | ({"settle": "true"} if passer.chance("set", 0.7) else {})]


def _option(passer: PlayerGenes, back: str) -> Tree:
    return {"option": back, "key": passer.pick("key", list(DEFENDERS))}


def _throw(passer: PlayerGenes, drop: Steps, reads: list[str]) -> Steps:
    """The passer's plan from his drop on."""
    style = passer.pick("style", "progression progression timed timed choose")
    if style == "progression":
        pause = passer.seconds("pause", (0, 0.3, 3))
        read: Tree = {"progression": reads[: int(passer.pick("reads", "1 2 3 4 5"))]}
        if passer.chance("impatient", 0.3):
            last = {"throw": "any"} if passer.chance("forces", 0.6) else "scramble"
            read |= {"timeout": passer.seconds("patience", (0.2, 1.5, 5)), "else": last}
        return [*drop, *([{"wait": pause}] if pause != "0" else []), read]
    due: Tree = {"time": passer.seconds("time", (0.3, 2.4, 6))}
    hurried = {"pressure": passer.yards("pressure", (1, 3, 8))}
    throw = {"throw": "any" if passer.chance("anyone", 0.6) else reads[0]}
    if style == "timed":
        due = {"any": [due, hurried]}
        if drop and passer.chance("on the move", 0.4):
            drop = [step | {"until": due} for step in drop]
        return [*drop, {"wait": due}, throw]
    opening = {"open": {"who": reads[0], "by": passer.yards("margin", (-3, 0, 5))}}
    way_out = {"scramble": None} if passer.chance("escapes", 0.25) else throw
    options = [{"when": due | opening, "throw": reads[0]}, {"when": hurried} | way_out]
    patience = passer.seconds("patience", (0.2, 2.5, 5))
    return [*drop, {"choose": options, "timeout": patience, "else": throw}]


def passing_play(formation: Formation | None, genes: Genes) -> Blueprint:
    stances, men = _stances(genes, formation), [PlayerGenes(genes, slot) for slot in range(SIDE)]
    passer, eligible = men[PASSER], _eligible(stances)
    jobs = {
        slot: men[slot].pick("job", "route " * 9 + "protect protect protect block-at wait")
        if slot in eligible
        else men[slot].pick("line job", "protect " * 14 + "block block-at")
        for slot in range(1, SIDE)
    }
    if "route" not in jobs.values():
        jobs[eligible[-1]] = "route"
    plans = {slot: _job(men[slot], stances[slot], job) for slot, job in jobs.items()}
    runners = [slot for slot in eligible if jobs[slot] == "route"]
    runners.sort(key=lambda slot: men[slot].number("read", (0, 50, 100)))
    reads, drop = [stances[slot].role for slot in runners], _drop(passer)
    if passer.chance("pumps", 0.1):
        drop.append({"pump": passer.pick("pump", reads)})
    plan = _throw(passer, drop, reads)
    across, depth = map(float, plans[runners[0]][-1]["route"]["path"][-1])
    tags = ["quick" if depth < QUICK else "middle" if depth < DEEP else "deep"]
    back = min(eligible, key=lambda slot: abs(stances[slot].across))
    mesh = passer.pick("backfield", "none " * 16 + "fake fake fake option flea-flicker halfback")
    if mesh == "halfback" and back in runners:
        mesh = "fake"
    if mesh != "none":
        role, take = stances[back].role, {"take": passer.point("mesh", 4, (-10, -4.5, -2))}
        if mesh == "halfback":
            plan, plans[back] = [{"hand-off": role}], plan
        elif mesh == "flea-flicker":
            plan[:0] = [{"hand-off": role}, {"take": passer.point("toss", 4, (-14, -8, -4))}]
            plans[back].insert(0, {"pitch": stances[PASSER].role})
        else:
            plan.insert(0, _option(passer, role) if mesh == "option" else {"fake": role})
        plans[back].insert(0, take)
        tags.append("play-action")
    _add_motion(passer, stances, plans)
    description = (
        f"{'Play-action' if tags[1:] else 'A pass'} with {len(runners)} out, led by "
        f"{stances[runners[0]].role} at {depth:g} yards on the {side_of(across)}"
    )
    return blueprint(stances, [plan, *plans.values()], description=description, tags=tags)


def running_play(formation: Formation | None, genes: Genes) -> Blueprint:
    stances, men = _stances(genes, formation), [PlayerGenes(genes, slot) for slot in range(SIDE)]
    passer, eligible = men[PASSER], _eligible(stances)
    way = passer.pick("exchange", "hand-off hand-off pitch pitch keep option")
    # The ball's path is in the passer's genes, so that it outlasts a change of runner.
    eligible.sort(key=lambda slot: men[slot].number("carries", (0, 50, 100)))
    runner = PASSER if way == "keep" else eligible.pop(0)
    plans: dict[int, Steps] = {PASSER: []}
    for slot in range(1, SIDE):
        jobs = "block block block block-at block-at block-man pull lead show-pass protect"
        if slot in eligible:
            job = men[slot].pick("job", f"{jobs} route route route wait")
        else:
            job = "" if slot == runner else men[slot].pick("line job", jobs)
        plans[slot] = _job(men[slot], stances[slot], job) if job else []
    if eligible and passer.chance("fake", 0.15):
        plans[PASSER].append({"fake": stances[eligible[0]].role})
        mesh = passer.point("mesh", 4, (-10, -4.5, -2))
        plans[eligible[0]] = [{"take": mesh}, {"carry": passer.point("decoy", 20, (-2, 0, 4))}]
    if is_draw := passer.chance("draw", 0.25):
        plans[PASSER] += [*_drop(passer), {"wait": passer.seconds("pause", (0.1, 0.3, 2.5))}]
    if runner != PASSER:
        role = stances[runner].role
        plans[PASSER].append(_option(passer, role) if way == "option" else {way: role})
        if way == "option":
            plans[PASSER].append({"go": passer.point("keep", 16, (-8, -3, 2))})
            plans[PASSER].append({"carry": passer.point("keeper's hole", 29, (-4, 1, 12))})
        if passer.chance("late", 0.2):
            plans[runner].append({"wait": passer.seconds("lateness", (0.1, 0.5, 2))})
        reach, around = (14, stances[runner].across) if way == "pitch" else (8, 0)
        plans[runner].append({"take": passer.point(way, reach, (-12, -3.5, -0.5), around)})
    if passer.chance("bends", 0.25):
        plans[runner].append({"go": passer.point("bend", 28, (-12, -3, 3))})
    hole = passer.spot("hole", 29, (-4, 1, 12))
    plans[runner].append({"carry": point_text(*hole)})
    _add_motion(passer, stances, plans)
    tags = ["inside" if abs(hole[0]) < OUTSIDE else "outside", *["draw"] * is_draw]
    what = "keeper by" if way == "keep" else f"{way} to"
    description = (
        f"A {'delayed ' * is_draw}{what} {stances[runner].role}, {tags[0]} {side_of(hole[0])}"
    )
    return blueprint(stances, list(plans.values()), description=description, tags=tags)
