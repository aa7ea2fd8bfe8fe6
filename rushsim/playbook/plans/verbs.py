"""The verbs of a plan. A new behaviour is one entry in `VERBS`."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rushsim.engine.model.codes import Action, KickKind, Mark, Unit
from rushsim.engine.model.units import DEFENSE, NOBODY, OFFENSE, PASSER
from rushsim.playbook import limits
from rushsim.playbook.model.formations import OTHER_MARK
from rushsim.playbook.names import plain, quoted, suggest, words
from rushsim.playbook.plans import values
from rushsim.playbook.plans.scope import SIDELINE, Point, Route, Scope, Zone
from rushsim.playbook.problems import Mistake

MARKS = words(Mark)
KICKS = words(KickKind)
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
READ_SECONDS = 0.5  # that the passer gives each read of a progression
ROUTE_ROOM = 1.0  # a named route is kept this many yards inside the sideline


def progression(reads: list[Any]) -> dict[str, Any]:
    """The choice point that `progression: reads` stands for, as a file would write it."""

    def both(*conditions: Any) -> dict[str, Any]:
        return {"all": list(conditions)}

    def either(*conditions: Any) -> dict[str, Any]:
        return {"any": list(conditions)}

    def after(looks: int) -> dict[str, str]:
        return {"after": f"{READ_SECONDS * looks:g}"}

    hot, hurried = {"hurried": "0.5"}, {"hurried": "0.28"}
    must_decide = either(hurried, after(len(reads) + 2))
    tight = {"open": {"who": "any", "by": "-1.8"}}
    lane = both({"time": "1.5"}, after(1), {"room": "5"}, {"not": hot})
    return {
        "choose": [
            *({"when": both(after(k), {"open": man}), "throw": man} for k, man in enumerate(reads)),
            {"when": both(either(hot, after(len(reads))), {"open": "any"}), "throw": "any"},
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
    return [Act(use.action, int(mark), yards=cushion)]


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
    start = scope.formation.spots[scope.slot][0]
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
    passer_only: bool = False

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
        if step[name] is None and self.argument.optional:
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
    "drop": Verb(Action.GO, OFF, Argument("yards", _drop), "Drop straight back and set up"),
    "wait": Verb(
        Action.WAIT,
        BOTH,
        Argument("wait", _elsewhere, optional=True),
        "Stand for some seconds, or until a condition holds",
    ),
    "route": Verb(Action.ROUTE, OFF, Argument("route", _route), "Run a pass route"),
    "block": Verb(Action.BLOCK, BOTH, AIM, "Block the free man nearest to him or to a point"),
    "protect": Verb(Action.PROTECT, OFF, _toward(4), "Protect the passer"),
    "hand-off": Verb(Action.HAND_OFF, OFF, TEAMMATE, "Hand the ball to a teammate"),
    "fake": Verb(Action.FAKE, OFF, TEAMMATE, "Fake a hand-off"),
    "pitch": Verb(Action.PITCH, OFF, TEAMMATE, "Toss the ball to a teammate"),
    "take": Verb(Action.TAKE, OFF, POINT, "Meet a hand-off, pitch or fake at a point"),
    "carry": Verb(Action.CARRY, BOTH, AIM, "Run with the ball, through the hole at a point"),
    "scramble": Verb(Action.SCRAMBLE, OFF, _toward(12), "Leave the pocket", passer_only=True),
    "throw": Verb(Action.THROW, OFF, Argument("receiver", _receiver), "Pass", passer_only=True),
    "throw-away": Verb(Action.THROW_AWAY, OFF, NOTHING, "Throw the ball away", passer_only=True),
    "spike": Verb(Action.SPIKE, OFF, NOTHING, "Stop the clock", passer_only=True),
    "kneel": Verb(Action.KNEEL, OFF, NOTHING, "Take a knee", passer_only=True),
    "kick": Verb(Action.KICK, OFF, Argument("kick", _kick), "Kick the ball", passer_only=True),
    "rush": Verb(Action.RUSH, DEF, Argument("lane", _lane, optional=True), "Rush the passer"),
    "cover": Verb(Action.COVER, DEF, Argument("mark", _cover), "Cover one man", ("cushion",)),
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
        passer_only=True,
    ),
}
