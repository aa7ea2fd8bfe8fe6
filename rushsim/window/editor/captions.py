"""The words round the field: the play's title, its problems, and hints."""

from collections.abc import Sequence

from pygame import Rect, Surface

from rushsim.playbook.editing.draft import Draft, PlanProblem
from rushsim.render import style
from rushsim.render.style import MUTED, NIGHT, ORANGE, WHITE, Color, write, write_plain

MOST_FAULTS, MOST_LINES = 3, 3
HINTS = {  # by the kind of the chosen box, or of its handles
    "route": "Click the grass to draw his route. Right-click a point to remove it.",
    "zone": "Drag the zone by its middle, and size it by its rim.",
    "stance": "Drag a player to move him, in every play of this formation.",
}
USUAL_HINT = "Click a player to edit his plan. Drag players and points, and scroll to zoom."


def draw_title(surface: Surface, area: Rect, u: float, draft: Draft) -> None:
    room = 0.7 * area.width
    name = write(surface, draft.id, 24 * u, WHITE, "BoldItalic", room, midleft=area.midleft)
    place, words = (name.right + 16 * u, name.centery + 2 * u), draft.sketch.tree.get("description")
    write_plain(surface, words or "", 14 * u, room=area.right - place[0], midleft=place)


def draw_faults(surface: Surface, field: Rect, u: float, faults: Sequence[PlanProblem]) -> None:
    """The first few, along the foot of the field."""
    bottom, size, room = field.bottom, round(13 * u), field.width - round(30 * u)
    for problem, places in reversed(faults[:MOST_FAULTS]):
        text = f"{problem.cause} {problem.fix}"
        if places and places[0][0] not in problem.cause:
            text = f"{places[0][0]}: {text}"
        height = min(len(style.wrap(text, size, room)), MOST_LINES) * round(size * 1.35) + 10 * u
        strip = Rect(field.x, bottom - round(height), field.width, round(height))
        style.shade(surface, strip, NIGHT, 235)
        surface.fill(ORANGE, (*strip.topleft, 4 * u, strip.height))
        words = Rect(strip.x + 16 * u, strip.y + 4 * u, room, strip.height - 4 * u)
        style.write_block(surface, text, size, words, ORANGE)
        bottom = strip.top


def draw_hint(surface: Surface, field: Rect, u: float, text: str, color: Color = MUTED) -> None:
    strip = Rect(field.x, field.bottom - round(26 * u), field.width, round(26 * u))
    style.shade(surface, strip, NIGHT, 190)
    write_plain(surface, text, 13 * u, color, field.width - 16 * u, center=strip.center)
