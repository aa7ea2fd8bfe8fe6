"""A play in the making, read without its text and in spite of its mistakes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from rushsim.engine.model.units import OFFENSE
from rushsim.playbook import Formation, Play, Playbook
from rushsim.playbook.compile.layout import Plan
from rushsim.playbook.editing.trees import (
    Address,
    Node,
    Tree,
    get,
    number_text,
    outline,
    put,
    step_at,
    verb_of,
)
from rushsim.playbook.files.documents import Document
from rushsim.playbook.model.assembly import Contents
from rushsim.playbook.model.formations import Stance, put_snap_taker_first
from rushsim.playbook.model.plays import read_play
from rushsim.playbook.names import field_name, plain, role_name
from rushsim.playbook.plans.scope import Library, PlayText, Point, Scope
from rushsim.playbook.plans.steps import PlanReader
from rushsim.playbook.plans.verbs import VERBS, Act, spot_at_snap
from rushsim.playbook.problems import Mistake, Problems

LANE_DEPTH = -0.5  # where a rusher's lane is shown


class Handle(NamedTuple):
    """A point of a plan that can be moved."""

    kind: Literal["route", "zone", "rim", "point", "step", "drop", "lane", "early"]
    role: str
    node: Node
    at: Point
    address: Address  # of its step's argument
    argument: Any  # with a named route or zone spelled out
    part: Address = ()  # within the argument
    origin: Point = (0.0, 0.0)  # what the file measures it from

    def moved(self, tree: Tree, to: Point) -> Tree:
        across, depth = to[0] - self.origin[0], to[1] - self.origin[1]
        single = {"drop": min(max(-depth, 0), 30), "lane": across, "rim": min(max(depth, 1), 40)}
        value = number_text(single[self.kind]) if self.kind in single else point_text(across, depth)
        argument = get(tree, self.address)
        if self.part and not (isinstance(argument, dict) and {"path", "at"} & argument.keys()):
            argument = self.argument
        changed: Tree = put(tree, self.address, put(argument, self.part, value))
        return changed


def point_text(across: float, depth: float) -> list[str]:
    return [number_text(across), number_text(depth)]


def drawn_route(acts: Sequence[Act]) -> Tree:
    path = [point_text(act.across, act.depth) for act in acts]
    return {"path": path} | ({"settle": "true"} if acts[-1].settle else {})


def drawn_zone(act: Act) -> Tree:
    zone = {"at": point_text(act.across, act.depth), "radius": number_text(act.yards)}
    return zone | ({"deep": "true"} if act.deep else {})


@dataclass(frozen=True, eq=False)
class Sketch:
    """The trees of a play's file and of its formation's. `original` is what they began as."""

    original: Play
    library: Library
    tree: Tree
    lineup_tree: Tree

    def with_tree(self, tree: Tree) -> "Sketch":
        return replace(self, tree=tree)

    def with_lineup(self, tree: Tree) -> "Sketch":
        return replace(self, lineup_tree=tree)

    def with_stance(self, role: str, stance: Tree) -> "Sketch":
        return self.with_lineup(put(self.lineup_tree, _plan(role), stance))

    def stance(self, role: str) -> Tree:
        return dict(get(self.lineup_tree, _plan(role)))

    def renamed(self, role: str, name: str) -> "Sketch":
        """With a role called something else, in the formation and in this play."""

        def rename(value: Any, key: str = "") -> Any:
            if isinstance(value, dict):
                keys = {field_name(role): field_name(name)} if key in ("players", "reached") else {}
                return {keys.get(k, k): rename(each, k) for k, each in value.items()}
            if isinstance(value, list):
                return [rename(each, key) for each in value]
            return name if names_roles(key) and role_name(value) == role else value

        return replace(self, tree=rename(self.tree), lineup_tree=rename(self.lineup_tree))

    @cached_property
    def formation(self) -> Formation:
        stances = [
            Stance(
                role_name(key),
                float(each["at"][0]),
                float(each["at"][1]),
                role_name(each["position"]),
                role_name(each["over"]) if each.get("over") else None,
            )
            for key, each in self.lineup_tree["players"].items()
        ]
        if self.original.side == OFFENSE:
            put_snap_taker_first(stances, self.original.unit)
        return replace(self.original.lineup, stances=tuple(stances))

    @cached_property
    def _document(self) -> Document:
        document = self.original.script.document
        plans = {key: self.tree.get(key) for key in ("players", "abort")}
        return Document(document.source, document.data | plans, {})

    def scope(self, role: str) -> Scope:
        roles = self.formation.roles
        script = PlayText(self._document, roles, 1)
        return Scope(script, self.formation, self.library, roles.index(role))

    @cached_property
    def rough(self) -> Play:
        """Good for drawing only: steps with mistakes are left out."""
        plans = {}
        for role in self.formation.roles:
            reader = PlanReader(self.scope(role), Problems())
            plans[role] = Plan(role, reader.steps(get(self.tree, _plan(role)), ""), None)
        return replace(self.original, lineup=self.formation, plans=plans)

    def checked(self) -> Play:
        """The play, ready to run. Raises `PlaybookError`, with no lines."""
        play = self.original
        uncached = read_play.__wrapped__  # a search would push the real plays out of the cache
        return uncached(play.id, self._document, self.formation, self.library, play.special, None)

    def acts(self, role: str, step: Tree) -> list[Act]:
        """Empty for a step that has a mistake in it."""
        verb, given = verb_of(step), {plain(key): value for key, value in step.items()}
        try:
            return VERBS[verb].acts(verb, given, self.scope(role)) if verb in VERBS else []
        except Mistake:
            return []

    @cached_property
    def handles(self) -> list[Handle]:
        return [
            handle
            for role in self.formation.roles
            for node in outline(self.tree, role)
            if node.kind == "step"
            for handle in self._find_handles(role, node)
        ]

    def handles_of(self, role: str, node: Node) -> list[Handle]:
        return [handle for handle in self.handles if (handle.role, handle.node) == (role, node)]

    def _find_handles(self, role: str, node: Node) -> Iterator[Handle]:
        step = step_at(self.tree, node)
        acts, verb = self.acts(role, step), verb_of(step)
        if not acts or not acts[0].aimed:
            return
        act, form, key = acts[-1], VERBS[verb].argument.form, field_name(verb)
        at = (act.across, act.depth)
        base = Handle("point", role, node, at, (*node.address, key), step[key])
        if form == "route":
            route = base._replace(kind="route", argument=drawn_route(acts))
            for k, leg in enumerate(acts):
                yield route._replace(at=(leg.across, leg.depth), part=("path", k))
        elif form == "zone":
            zone = base._replace(kind="zone", argument=drawn_zone(act), part=("at",))
            yield zone
            yield zone._replace(
                kind="rim", at=(at[0], at[1] + act.yards), part=("radius",), origin=at
            )
        elif form == "yards":
            yield base._replace(kind="drop")
        elif form == "lane":
            yield base._replace(kind="lane", at=(act.across, LANE_DEPTH))
        elif form == "point" and act.from_stance:
            x, y = spot_at_snap(self.scope(role))
            yield base._replace(kind="step", at=(x + at[0], y + at[1]), origin=(x, y))
        elif form == "point":
            yield base._replace(kind="early" if act.pre_snap else "point")


def _plan(role: str) -> Address:
    return ("players", field_name(role))


def names_roles(key: str) -> bool:
    """Whether the words under that key of a plan are roles."""
    if verb := VERBS.get(plain(key)):
        return verb.argument.form in ("teammate", "receiver", "receivers")
    return key in ("who", "open", "has_ball")


class Shortlist(Playbook):
    """Some checked plays and no call sheet: quick to compile. It has no files to pickle as."""

    def __init__(self, plays: Sequence[Play]) -> None:
        self._name, self._own, self._bases = "shortlist", (), ()
        formations = {play.formation: play.lineup for play in plays}
        by_id = {play.id: play for play in plays}
        self._contents = Contents(formations, by_id, Library({}, {}), ((), (), ()))
