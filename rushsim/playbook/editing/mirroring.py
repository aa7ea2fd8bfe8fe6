"""What a file that says `mirror:` stands for, written out so that it can be changed."""

from typing import Any

from rushsim.playbook import Formation, Play
from rushsim.playbook.editing.sketch import names_roles, point_text
from rushsim.playbook.editing.trees import Tree, number_text, without
from rushsim.playbook.model.formations import OTHER_MARK, SIDE_NAMES
from rushsim.playbook.names import field_name, plain, role_name, swap_sides
from rushsim.playbook.plans.scope import Library, Scope
from rushsim.playbook.plans.verbs import VERBS, spot_at_snap


def formation_tree(formation: Formation) -> Tree:
    players = {
        field_name(each.role): {
            "at": point_text(each.across, each.depth),
            "position": each.position,
        }
        | ({"over": each.over} if each.over else {})
        for each in formation.stances
    }
    tree = {"description": formation.description, "side": SIDE_NAMES[formation.side]}
    tree |= {"unit": plain(formation.unit.name)} if formation.unit.name != "SCRIMMAGE" else {}
    return {key: value for key, value in tree.items() if value} | {"players": players}


def play_tree(play: Play, written: Tree, library: Library) -> Tree:
    """`written` is the mirror's own tree."""
    data = play.script.document.data
    tags = [tag for tag in play.tags if tag in {swap_sides(plain(t)) for t in data["tags"] or ()}]
    inherited = {"description": play.description, "family": play.family, "tags": tags}
    tree = without(written, "mirror")
    tree |= {key: value for key, value in inherited.items() if value and not written.get(key)}
    plans = {key: data[key] for key in ("players", "abort") if data[key]}
    flipped: Tree = _Flipper(play, library).flip(plans, "", 0.0)
    return tree | flipped


class _Flipper:
    def __init__(self, play: Play, library: Library) -> None:
        self.roles = dict(zip(play.script.roles, play.lineup.roles, strict=True))
        self.across = {
            role: spot_at_snap(Scope(play.script, play.lineup, library, slot))[0]
            for slot, role in enumerate(play.script.roles)
        }
        self.zones, self.hand = library.zones, play.script.hand

    def flip(self, value: Any, key: str, stance: float) -> Any:
        """`stance` is how far across the player whose plan this is stands at the snap."""
        if value is None:
            return None
        if self.hand < 0 and (flipped := self.argument(value, key, stance)) is not None:
            return flipped
        if isinstance(value, list):
            return [self.flip(each, key, stance) for each in value]
        if not isinstance(value, dict):
            return self.roles.get(role_name(value), value) if names_roles(key) else value
        if key == "reached":
            return {field_name(self.roles[role_name(k)]): label for k, label in value.items()}
        if key == "players":
            return {
                field_name(new): self.flip(value[field_name(old)], "", self.across[old])
                for old, new in self.roles.items()
                if field_name(old) in value
            }
        return {k: self.flip(each, k, stance) for k, each in value.items()}

    def argument(self, value: Any, key: str, stance: float) -> Any:
        """The value flipped, if it is one that has a left and a right."""
        verb = VERBS.get(plain(key))
        form = verb.argument.form if verb else key
        if form in ("point", "at"):
            return [_negated(value[0]), value[1]]
        if form == "path":
            return [self.argument(point, "at", stance) for point in value]
        if form == "across":
            return [_negated(end) for end in reversed(value)]
        if form == "lane":
            return _negated(value)
        if form in ("side", "man", "leave", "key"):
            return swap_sides(plain(value))
        if form == "mark":
            return OTHER_MARK.get(role_name(value), value)
        if form == "zone" and isinstance(value, str):
            return self.zone(plain(value))
        if form == "route" and not stance:  # from the middle, a named route breaks to the right
            route = {"name": value} if isinstance(value, str) else value
            return route | {"side": "left"} if not {"path", "side"} & route.keys() else None
        return None

    def zone(self, name: str) -> Any:
        (across, depth), radius, deep = zone = self.zones[name]
        if self.zones.get(swap_sides(name)) == zone._replace(at=(-across, depth)):
            return swap_sides(name)
        drawn = {"at": point_text(-across, depth), "radius": number_text(radius)}
        return drawn | ({"deep": "true"} if deep else {})


def _negated(number: str) -> str:
    return f"{0.0 - float(number):.10g}"
