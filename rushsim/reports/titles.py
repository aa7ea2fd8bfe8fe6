"""What plays and formations are called on the screen."""

import re
from collections import Counter
from collections.abc import Iterable

from rushsim.engine.model.codes import Unit
from rushsim.engine.model.units import OFFENSE
from rushsim.playbook import Formation, Play

WORD = re.compile(r"[^\W\d_]{3}")  # a name without one is a code, such as 2222 or f1
ON_THE_LINE, DEEP, SHOTGUN = 2.0, 10.0, 3.0  # yards from the ball
IN_THE_BOX, STACKED = 6.0, 1.0  # yards across


def _worded(name: str) -> str:
    words = re.split(r"[-_ ]+", name)
    return " ".join(w.upper() if w in ("qb", "rpo") else w.capitalize() for w in words)


def _offense_title(formation: Formation) -> str:
    across, depth = formation.spots[0]
    others = [spot for spot, ok in zip(formation.spots, formation.eligible, strict=True) if ok]
    backs = [spot for spot in others if abs(spot[0]) < IN_THE_BOX and -spot[1] > SHOTGUN]
    is_stacked = all(abs(spot[0] - across) < STACKED for spot in backs)
    if not backs:
        name = "Empty"
    elif -depth > SHOTGUN:
        name = "Pistol" if is_stacked else "Shotgun"
    else:
        name = "Singleback" if len(backs) == 1 else "I-Form" if is_stacked else "Split Backs"
    wide = max(sum(hand * spot[0] >= IN_THE_BOX for spot in others) for hand in (-1, 1))
    return name + ("", "", " Twins", " Trips", " Quads")[min(wide, 4)]


def _defense_title(formation: Formation) -> str:
    """Its front, and its safeties."""
    linemen = sum(depth < ON_THE_LINE and abs(a) < IN_THE_BOX for a, depth in formation.spots)
    deep = sum(depth >= DEEP for _, depth in formation.spots)
    front = "Stack" if formation.positions.count("LB") >= 3 else ("Even", "Odd")[linemen % 2]
    return f"{front} {('Zero', 'One-High', 'Two-High', 'Umbrella')[min(deep, 3)]}"


def formation_title(formation: Formation) -> str:
    """Its own name if that is a word, or else football's name for how it lines up."""
    if WORD.search(formation.name) or formation.unit != Unit.SCRIMMAGE:
        return _worded(formation.name)
    return (_offense_title if formation.side == OFFENSE else _defense_title)(formation)


def formation_titles(formations: Iterable[Formation]) -> dict[str, str]:
    """By name. Those that would share a title keep their names after it."""
    titles = {formation.name: formation_title(formation) for formation in formations}
    uses = Counter(titles.values())
    return {name: title + f" ({name})" * (uses[title] > 1) for name, title in titles.items()}


def play_title(play: Play) -> str:
    return _worded(play.name)
