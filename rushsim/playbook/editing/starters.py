"""The ways that a new play or formation begins. Each gives a draft that is not yet saved."""

import re
from typing import Any

from rushsim.engine.model.codes import Unit
from rushsim.engine.model.units import OFFENSE, PASSER
from rushsim.errors import RushsimError
from rushsim.playbook import Formation, Play, Playbook
from rushsim.playbook.editing.draft import Draft
from rushsim.playbook.editing.rewriting import rewritten
from rushsim.playbook.editing.sketch import point_text
from rushsim.playbook.editing.trees import Tree
from rushsim.playbook.editing.writing import new_file
from rushsim.playbook.model.formations import SIDE_NAMES
from rushsim.playbook.names import field_name, plain, quoted

FIRST_PLAY = "base"  # of a new formation


def clean_name(typed: str) -> str:
    """A name that is safe as a file's on any system."""
    name = "-".join(plain(typed).split())
    if not re.fullmatch(r"\w[\w-]{0,39}", name) or re.fullmatch(
        r"con|prn|aux|nul|(com|lpt)\d", name
    ):
        fix = "Use up to 40 letters, digits and hyphens."
        raise RushsimError(f"{quoted(typed)} cannot be a file's name. {fix}")
    return name


def _with_play(
    playbook: Playbook,
    formation: Formation,
    name: str,
    content: bytes,
    is_special: bool = False,
    more: dict[str, bytes] | None = None,
) -> Draft:
    play_id = f"{formation.name}/{clean_name(name)}"
    if play_id in playbook.plays:
        raise RushsimError(f"There is already a play {play_id}.")
    is_special = is_special or formation.unit != Unit.SCRIMMAGE
    folder = "special" if is_special else SIDE_NAMES[formation.side]
    return Draft(playbook, play_id, (more or {}) | {f"{folder}/{play_id}.yaml": content})


def _formation_file(playbook: Playbook, name: str, content: bytes) -> tuple[Formation, Tree]:
    name = clean_name(name)
    if name in playbook.formations:
        raise RushsimError(f"There is already a formation {name}.")
    files = {f"formations/{name}.yaml": content}
    return playbook.with_files(files).formations[name], files


def _plain_plan(formation: Formation, slot: int) -> Any:
    _, across, depth, position, over = formation.stances[slot]
    if formation.side != OFFENSE:
        if formation.unit != Unit.SCRIMMAGE:
            return ["field" if position == "KR" else "block"]
        if position == "DL" or over:
            return [{"cover": over} if over else "rush"]
        zone = {"at": point_text(across * 1.5, min(depth + 4, 20)), "radius": "7"}
        return [{"zone": zone | ({"radius": "12", "deep": "true"} if position == "S" else {})}]
    if formation.unit != Unit.SCRIMMAGE:
        return [{"kick": plain(formation.unit.name)} if slot == PASSER else "pursue"]
    if slot == PASSER:
        receivers = [s for s, ok in zip(formation.stances, formation.eligible, strict=True) if ok]
        reads = [each.role for each in sorted(receivers, key=lambda each: -abs(each.across))]
        return [{"drop": "6"}, {"progression": reads[:3]}]
    if formation.eligible[slot]:
        return [{"route": "flat" if depth < -3 else "hitch"}]
    return ["protect"]


def _plain_play(formation: Formation) -> bytes:
    plans = {field_name(role): _plain_plan(formation, k) for k, role in enumerate(formation.roles)}
    needs_family = formation.side != OFFENSE and formation.unit == Unit.SCRIMMAGE
    family: Tree = {"family": "zone"} if needs_family else {}
    return new_file(family | {"players": plans})


def new_play(playbook: Playbook, formation: Formation, name: str) -> Draft:
    return _with_play(playbook, formation, name, _plain_play(formation))


def copy_of(playbook: Playbook, play: Play, name: str) -> Draft:
    content = playbook.source_of(play.id).content
    return _with_play(playbook, play.lineup, name, content, play.special)


def mirror_of(playbook: Playbook, play: Play, name: str) -> Draft:
    """In the same formation if that is symmetric, and otherwise in a mirrored one."""
    lineup, content = play.lineup, new_file({"mirror": play.id})
    for formation in (lineup, *playbook.formations.values()):
        is_alike = (formation.side, formation.unit) == (lineup.side, lineup.unit)
        pairs = zip(formation.reflections(lineup), formation.eligible, strict=True)
        if is_alike and all(k is not None and lineup.eligible[k] == ok for k, ok in pairs):
            return _with_play(playbook, formation, name, content, play.special)
    mirror = new_file({"mirror": lineup.name})
    formation, files = _formation_file(playbook, f"{lineup.name}-flipped", mirror)
    return _with_play(playbook, formation, name, content, play.special, files)


def new_formation(playbook: Playbook, model: Formation, name: str, mirrored: bool = False) -> Draft:
    """A copy or a mirror image of `model`, with a first play."""
    content = playbook.source_at(model.source).content
    if mirrored:
        content = new_file({"mirror": model.name})
    formation, files = _formation_file(playbook, name, content)
    return _with_play(playbook, formation, FIRST_PLAY, _plain_play(formation), more=files)


def under_new_name(draft: Draft, name: str) -> Draft:
    """The play as it now is, which leaves the one that was opened as it was saved."""
    play, more = draft.saved_play, draft.unsaved_formation
    return _with_play(draft.saved_playbook, play.lineup, name, draft.texts.play, play.special, more)


def in_new_formation(draft: Draft, name: str) -> Draft:
    """The play and its players as they now are, which leaves the old formation's plays alone."""
    playbook, play, sketch = draft.saved_playbook, draft.saved_play, draft.sketch
    lineup = rewritten(draft.texts.formation, sketch.lineup_tree)  # mirrors are written out
    formation, files = _formation_file(playbook, name, lineup)
    content = rewritten(draft.texts.play, sketch.tree)
    return _with_play(playbook, formation, play.name, content, play.special, files)


def open_formation(playbook: Playbook, formation: Formation) -> Draft:
    """A formation is edited under one of its plays."""
    for play in playbook.plays.values():
        if play.formation == formation.name:
            return Draft(playbook, play.id)
    return new_play(playbook, formation, FIRST_PLAY)
