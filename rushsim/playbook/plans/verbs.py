"""The verbs of a plan. A new behaviour is one entry in `VERBS`."""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from rushsim.engine.model.codes import Action, Defender, KickKind, Leverage, Mark, PreSnap, Unit
from rushsim.engine.model.units import ANYONE, DEFENSE, NOBODY, OFFENSE, PASSER
from rushsim.playbook import limits
from rushsim.playbook.model.formations import OTHER_MARK
from rushsim.playbook.names import plain, quoted, suggest, swap_sides, words
from rushsim.playbook.plans import values
from rushsim.playbook.plans.scope import SIDELINE, Point, Route, Scope, Zone
from rushsim.playbook.problems import Mistake

MARKS = words(Mark)
KICKS = words(KickKind)
DEFENDERS = words(Defender)
LEVERAGES = {word: code for word, code in words(Leverage).items() if code < Leverage.MAN}
KICK_UNITS = {
    KickKind.PUNT: Unit.PUNT,
    KickKind.FIELD_GOAL: Unit.FIELD_GOAL,
    KickKind.KICKOFF: Unit.KICKOFF,
    KickKind.ONSIDE: Unit.KICKOFF,
}
# These are never done: only a branch or a time-out leads on from them.
ENDLESS = {
    *(Action.WAIT, Action.CHOOSE, Action.ROUTE, Action.BLOCK, Action.PROTECT, Action.SCRAMBLE),
    *(Action.SPIKE, Action.KNEEL, Action.RUSH, Action.COVER, Action.ZONE, Action.SPY),
    *(Action.PURSUE, Action.FIELD),
}
# These end the plan, unless a branch or a time-out comes before the ball has gone.
FINAL = {Action.THROW, Action.THROW_AWAY, Action.KICK}
EARLY_VERBS = ("motion", "shift", "line-up")  # nothing can interrupt these
READ_SECONDS = 0.5  # that the passer gives each read of a progression
PULL_DEPTH = -2.0  # at which a lineman runs behind his teammates
LOOP_WIDTH, LOOP_DEPTH = 1.5, 1.5  # of the point, beyond a teammate, round which a stunt goes
ROUTE_ROOM = 1.0  # a named route is kept this many yards inside the sideline


def progression(reads: list[Any]) -> dict[str, Any]:
    """The choice point that `progression: reads` stands for, as a file would write it."""

    def both(*conditions: Any) -> dict[str, Any]:
        return {"all": list(conditions)}

    def either(*conditions: Any) -> dict[str, Any]:
        return {"any": list(conditions)}

    def after(looks: int) -> dict[str, str]:
        return {"after": f"{READ_SECONDS * looks:g}"}

    hot, hurried = {"hurried": "0.5"}, {"hurried": "0.25"}
    must_decide = either(hurried, both("blitz", {"hurried": "0.64"}), after(len(reads) + 2))
    tight = {"open": {"who": "any", "by": "-1.8"}}
    lane = both({"time": "1.5"}, after(1), {"room": "5"}, {"not": hot})
    return {
        "choose": [
            *({"when": both(after(k), {"open": man}), "throw": man} for k, man in enumerate(reads)),
            {
                "when": both(either("blitz", hot, after(len(reads))), {"open": "any"}),
                "throw": "any",
            },
            {"when": lane, "scramble": None},
            {"when": both(must_decide, either(tight, "last-chance")), "throw": "any"},
            {"when": both({"time": "1"}, hurried), "throw-away": None},
        ],
        "timeout": "3.5",
        "else": "throw-away",
    }


class Act(NamedTuple):
    """What a verb asks of the engine: these fields of `engine.book.Step`."""

    action: Action
    man: int = NOBODY
    across: float = 0.0
    depth: float = 0.0
    yards: float = 0.0
    aimed: bool = False
    from_stance: bool = False
    looking: bool = False
    settle: bool = False
    deep: bool = False
    foe: int = NOBODY
    leaves: bool = False
    leverage: int = Leverage.OVER.value
    pre_snap: int = PreSnap.NONE.value

    def moved(self, spot: Point) -> Point:
        """Where a man who lines up there is at the snap, if his plan begins with this."""
        if not self.pre_snap:
            return spot
        return spot[0] if self.pre_snap == PreSnap.LINE_UP else self.across, self.depth


class Use(NamedTuple):
    """One use of a verb."""

    verb: str  # in backticks, for messages
    action: Action
    argument: Any
    step: dict[str, Any]
    scope: Scope

    def at(self, point: Point, **more: Any) -> list[Act]:
        return [Act(self.action, across=point[0], depth=point[1], aimed=True, **more)]


class Argument(NamedTuple):
    form: str  # what kind of value it is, for editors and the JSON Schema
    read: Callable[[Use], list[Act]]
    optional: bool = False


def spot_at_snap(scope: Scope) -> Point:
    spot, step = scope.formation.spots[scope.slot], scope.first_step
    for verb in filter(step.__contains__, EARLY_VERBS):
        with suppress(Mistake):  # the step itself reports it
            return VERBS[verb].acts(verb, step, scope)[0].moved(spot)
    return spot


def _nothing(use: Use) -> list[Act]:
    raise Mistake(f"{use.verb} takes no value.", f"Write just {use.verb}.")


def _elsewhere(use: Use) -> list[Act]:
    """The argument shapes the plan and not the act, so `steps` reads it."""
    return [Act(use.action)]


def _point(use: Use, **more: Any) -> list[Act]:
    settle = values.flag(use.step.get("settle", "false"), "`settle`")
    return use.at(use.scope.point(use.argument, use.verb), settle=settle, **more)


def _drop(use: Use) -> list[Act]:
    return use.at((0.0, 0.0 - values.number(use.argument, use.verb, 0, 30)), settle=True)


def _toward(yards: float) -> Argument:
    return Argument(
        "side", lambda use: use.at((yards * use.scope.direction(use.argument, use.verb), 0)), True
    )


def _lane(use: Use) -> list[Act]:
    return use.at((use.scope.across(use.argument, use.verb), 0.0))


def _teammate(use: Use) -> list[Act]:
    man = use.scope.teammate(use.argument, f"has a {use.verb} to")
    if man == use.scope.slot:
        raise Mistake(f"{use.scope.role} has a {use.verb} to himself.", "Name a teammate.")
    return [Act(use.action, man)]


def _receiver(use: Use) -> list[Act]:
    return [Act(use.action, use.scope.receiver(use.argument, "throws to"))]


def _foe(use: Use, key: str) -> int:
    if use.scope.formation.side != OFFENSE:
        raise Mistake(f"`{key}` is only for the offense.", "Remove it.")
    name = values.word(use.step[key], f"`{key}`", {word: word for word in DEFENDERS})
    return int(DEFENDERS[name if use.scope.script.hand > 0 else swap_sides(name)])


def _block(use: Use) -> list[Act]:
    acts = [Act(use.action)] if use.argument is None else _point(use)
    if "man" in use.step and "leave" in use.step:
        raise Mistake("One step has both `man` and `leave`.", "Give `leave` to a teammate.")
    for key in use.step.keys() & {"man", "leave"}:
        acts = [acts[0]._replace(foe=_foe(use, key), leaves=key == "leave")]
    return acts


def _pull(use: Use) -> list[Act]:
    (block,) = _block(use)
    return [Act(Action.GO, across=block.across, depth=PULL_DEPTH, aimed=True), block]


def _stunt(use: Use) -> list[Act]:
    (act,), spots = _teammate(use), use.scope.formation.spots
    (own, depth), other = spot_at_snap(use.scope), spots[act.man][0]
    lane = other + math.copysign(LOOP_WIDTH, other - own)
    loop = Act(Action.GO, NOBODY, lane - own, LOOP_DEPTH - depth, aimed=True, from_stance=True)
    return [loop, *use.at((lane, 0.0))]


def _option(use: Use) -> list[Act]:
    if "key" not in use.step:
        raise Mistake("An `option` has no `key`.", "Name the man to read, as in `key: right-end`.")
    return [_teammate(use)[0]._replace(foe=_foe(use, "key"), leaves=True)]


def _pump(use: Use) -> list[Act]:
    man = use.scope.receiver(use.argument, "pumps to")
    if man == ANYONE:
        raise Mistake("A `pump` needs one receiver.", "Name him.")
    return [Act(use.action, man)]


def _early(kind: PreSnap) -> Argument:
    def read(use: Use) -> list[Act]:
        if kind != PreSnap.LINE_UP:
            return use.at(use.scope.point(use.argument, use.verb), pre_snap=int(kind))
        depth = values.number(use.argument, use.verb, 0, 30)
        return [Act(use.action, depth=depth, pre_snap=int(kind))]

    return Argument("depth" if kind == PreSnap.LINE_UP else "point", read)


def _kick(use: Use) -> list[Act]:
    kick, formation = values.word(use.argument, use.verb, KICKS), use.scope.formation
    if formation.unit != KICK_UNITS[kick]:
        fix = f"Use a formation with `unit: {plain(KICK_UNITS[kick].name)}`."
        raise Mistake(f"Formation {formation.name} cannot make this kick.", fix)
    return [Act(use.action, int(kick))]


def _cover(use: Use) -> list[Act]:
    mark = values.word(use.argument, use.verb, MARKS)
    if use.scope.script.hand < 0:
        mark = Mark[OTHER_MARK.get(mark.name, mark.name)]
    cushion = values.number(use.step.get("cushion", "2"), "`cushion`", -5, 20)
    leverage = values.word(use.step.get("leverage", "over"), "`leverage`", LEVERAGES)
    return [Act(use.action, int(mark), yards=cushion, leverage=int(leverage))]


def _named(value: Any, kind: str, known: Any) -> Any:
    if values.name(value, f"A {kind}") not in known:
        raise Mistake(f"No {kind} is named {quoted(value)}.", suggest(value, known))
    return known[plain(value)]


def _zone(use: Use) -> list[Act]:
    scope = use.scope
    if isinstance(use.argument, dict):
        given = values.mapping(use.argument, use.verb, ("at", "radius", "deep"), needed=["at"])
        zone = Zone(
            scope.point(given["at"], use.verb),
            values.number(given.get("radius", "7"), "`radius`", 1, 40),
            values.flag(given.get("deep", "false"), "`deep`"),
        )
    else:
        zone = _named(use.argument, "zone", scope.library.zones)
        zone = zone._replace(at=(scope.flip(zone.at[0]), zone.at[1]))
    return use.at(zone.at, yards=zone.radius, deep=zone.deep)


def _route(use: Use) -> list[Act]:
    scope = use.scope
    if not scope.formation.eligible[scope.slot]:
        raise Mistake(f"{scope.role} runs a route but is not an eligible receiver.", "Use `go`.")
    given = use.argument if isinstance(use.argument, dict) else {"name": use.argument}
    route = _drawn_route(given, scope) if "path" in given else _named_route(given, scope)
    settle = values.flag(given["settle"], "`settle`") if "settle" in given else route.settle
    legs = [leg for point in route.path[:-1] for leg in use.at(point)]
    return legs + use.at(route.path[-1], looking=True, settle=settle)


def _drawn_route(given: dict[str, Any], scope: Scope) -> Route:
    path = values.mapping(given, "a `route` with a `path`", ("path", "settle"))["path"]
    if not isinstance(path, list) or not 1 <= len(path) <= limits.ROUTE_POINTS:
        fix = f"Give 1 to {limits.ROUTE_POINTS} points, such as [[12, 5], [20, 5]]."
        raise Mistake(f"`path` cannot be {quoted(path)}.", fix)
    return Route(tuple(scope.point(point, "`path`") for point in path), False)


def _named_route(given: dict[str, Any], scope: Scope) -> Route:
    values.mapping(given, "`route`", ("name", "side", "depth", "settle"), needed=["name"])
    route: Route = _named(given["name"], "route", scope.library.routes)
    start = spot_at_snap(scope)[0]
    outward = start / abs(start) if start else scope.flip(1)
    if "side" in given:
        outward = scope.direction(given["side"], "`side`")
    scale, first_break = 1.0, route.path[0][1]
    if "depth" in given:
        scale = scope.depth(given["depth"], "`route`") / first_break if first_break else 0
        if scale <= 0 or any(abs(scale * depth) > limits.DEPTH for _, depth in route.path):
            cause = f"Route {given['name']} breaks at {first_break:g} and cannot be scaled to "
            raise Mistake(f"{cause}{given['depth']}.", "Give another depth, or draw a `path`.")
    edge = SIDELINE - ROUTE_ROOM
    path = [(min(max(start + outward * out, -edge), edge), scale * d) for out, d in route.path]
    return Route(tuple(path), route.settle)


NOTHING = Argument("nothing", _nothing, optional=True)
POINT = Argument("point", _point)
AIM = POINT._replace(optional=True)
TEAMMATE = Argument("teammate", _teammate)

OFF, DEF, BOTH = (OFFENSE,), (DEFENSE,), (OFFENSE, DEFENSE)


class Verb(NamedTuple):
    action: Action
    sides: tuple[int, ...]
    argument: Argument
    summary: str
    modifiers: tuple[str, ...] = ()  # beside those that every step takes
    passer_only: bool = False  # for the man who takes the snap
    timeout: str = ""  # that it has unless the file gives another

    def acts(self, name: str, step: dict[str, Any], scope: Scope) -> list[Act]:
        if scope.formation.side not in self.sides:
            side = "offense" if self.sides == OFF else "defense"
            usable = [word for word, verb in VERBS.items() if scope.formation.side in verb.sides]
            raise Mistake(f"`{name}` is only for the {side}.", f"Use {', '.join(usable)}.")
        if self.passer_only and scope.slot != PASSER:
            passer = scope.formation.roles[PASSER]
            raise Mistake(
                f"{scope.role} cannot `{name}`.", f"Only {passer} can: he takes the snap."
            )
        if step[name] is None and self.argument.optional and not self.modifiers:
            return [Act(self.action)]
        return self.argument.read(Use(f"`{name}`", self.action, step[name], step, scope))


VERBS: dict[str, Verb] = {
    "go": Verb(Action.GO, BOTH, POINT, "Run to a point", ("settle",)),
    "step": Verb(
        Action.GO,
        BOTH,
        Argument("point", lambda use: _point(use, from_stance=True)),
        "Run to a point measured from his own stance",
        ("settle",),
    ),
    "motion": Verb(
        Action.GO, OFF, _early(PreSnap.MOTION), "Be running through a point at the snap"
    ),
    "shift": Verb(Action.GO, BOTH, _early(PreSnap.SHIFT), "Move to a point before the snap"),
    "line-up": Verb(Action.GO, DEF, _early(PreSnap.LINE_UP), "Move to this depth before the snap"),
    "drop": Verb(Action.GO, OFF, Argument("yards", _drop), "Drop straight back and set up"),
    "wait": Verb(
        Action.WAIT,
        BOTH,
        Argument("wait", _elsewhere, optional=True),
        "Stand for some seconds, or until a condition holds",
    ),
    "route": Verb(Action.ROUTE, OFF, Argument("route", _route), "Run a pass route"),
    "block": Verb(
        Action.BLOCK,
        BOTH,
        Argument("point", _block, optional=True),
        "Block a named man, or the one nearest to him or to a point",
        ("man", "leave"),
    ),
    "double": Verb(Action.BLOCK, OFF, TEAMMATE, "Help a teammate to block his man"),
    "pull": Verb(
        Action.BLOCK,
        OFF,
        Argument("point", _pull),
        "Run behind the line, and block at a point",
        ("man",),
    ),
    "protect": Verb(Action.PROTECT, OFF, _toward(4), "Protect the passer"),
    "hand-off": Verb(Action.HAND_OFF, OFF, TEAMMATE, "Hand the ball to a teammate"),
    "option": Verb(
        Action.HAND_OFF,
        OFF,
        Argument("teammate", _option),
        "Hand off, or keep the ball if one defender goes for the back",
        ("key",),
    ),
    "fake": Verb(Action.FAKE, OFF, TEAMMATE, "Fake a hand-off"),
    "pitch": Verb(Action.PITCH, OFF, TEAMMATE, "Toss the ball to a teammate"),
    "take": Verb(Action.TAKE, OFF, POINT, "Meet a hand-off, pitch or fake at a point"),
    "carry": Verb(Action.CARRY, BOTH, AIM, "Run with the ball, through the hole at a point"),
    "scramble": Verb(Action.SCRAMBLE, OFF, _toward(12), "Leave the pocket"),
    "throw": Verb(Action.THROW, OFF, Argument("receiver", _receiver), "Pass"),
    "pump": Verb(Action.WAIT, OFF, Argument("receiver", _pump), "Fake a pass", timeout="0.4"),
    "throw-away": Verb(Action.THROW_AWAY, OFF, NOTHING, "Throw the ball away"),
    "spike": Verb(Action.SPIKE, OFF, NOTHING, "Stop the clock", passer_only=True),
    "kneel": Verb(Action.KNEEL, OFF, NOTHING, "Take a knee", passer_only=True),
    "kick": Verb(Action.KICK, OFF, Argument("kick", _kick), "Kick the ball", passer_only=True),
    "rush": Verb(Action.RUSH, DEF, Argument("lane", _lane, optional=True), "Rush the passer"),
    "stunt": Verb(
        Action.RUSH, DEF, Argument("teammate", _stunt), "Loop round a teammate, and rush"
    ),
    "cover": Verb(
        Action.COVER, DEF, Argument("mark", _cover), "Cover one man", ("cushion", "leverage")
    ),
    "zone": Verb(Action.ZONE, DEF, Argument("zone", _zone), "Cover an area"),
    "spy": Verb(Action.SPY, DEF, NOTHING, "Shadow the passer"),
    "fit": Verb(Action.FIT, DEF, POINT, "Fill a gap until he reads pass"),
    "pursue": Verb(Action.PURSUE, BOTH, NOTHING, "Chase the ball"),
    "field": Verb(Action.FIELD, DEF, NOTHING, "Wait for a kick and return it"),
    "choose": Verb(
        Action.CHOOSE,
        BOTH,
        Argument("options", _elsewhere),
        "Take the first option that holds, unless a coach picks another",
    ),
    "progression": Verb(
        Action.CHOOSE,
        OFF,
        Argument("receivers", _elsewhere),
        "Read receivers in order",
    ),
}
