"""What the league's screens are drawn from: panels, rows of cells, banners and bars."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from rushsim.playbook import Team
from rushsim.render import style
from rushsim.render.figures import draw_portrait
from rushsim.render.style import GOLD, MUTED, NIGHT, PANEL, RAISED, WHITE, Color, mix, rgb, write
from rushsim.season.league import Franchise

FULL_BAR = 8.0  # rating points above the league's mean; as many below it leave a bar empty
POSES = {"carry": (1, 2.75), "cheer": (4, 3.5)}  # his heading, and the yards that a banner spans


class Column(NamedTuple):
    title: str
    width: float  # in layout units
    is_figure: bool = False  # flush right


Cell = str | int | Franchise  # a team is shown as its colored tag


def paint_panel(surface: Surface, panel: Rect, title: str, u: float) -> Rect:
    """Returns the room inside it, under any title."""
    surface.fill(PANEL, panel)
    inside = panel.inflate(-28 * u, -16 * u)
    if title:
        write(surface, title, 15 * u, GOLD, room=inside.width, topleft=inside.topleft)
        inside = Rect(inside.x, inside.y + 26 * u, inside.width, inside.height - 26 * u)
    return inside


def rows_in(area: Rect, count: int, tallest: float) -> list[Rect]:
    height = min(area.height / max(count, 1), tallest)
    return [Rect(area.x, area.y + k * height, area.width, height) for k in range(count)]


def paint_cells(
    surface: Surface,
    row: Rect,
    columns: Sequence[Column],
    cells: Sequence[Cell],
    u: float,
    color: Color = WHITE,
    size: float = 15,
) -> None:
    """Bold if it is gold, which marks headings and the user's own."""
    x, size = float(row.x), min(size * u, 0.72 * row.height)
    face: style.Face = "Bold" if color == GOLD else "Regular"
    for (_, width, is_figure), cell in zip(columns, cells, strict=False):
        room = width * u - (0 if is_figure else 6 * u)
        if isinstance(cell, Franchise):
            middle, paint = (x + room / 2, row.centery), rgb(cell.colors["primary"])
            style.tag(surface, cell.abbreviation, min(11 * u, 0.56 * row.height), paint, middle)
        elif is_figure:
            write(surface, str(cell), size, color, face, room, midright=(x + room, row.centery))
        else:
            write(surface, str(cell), size, color, face, room, midleft=(x, row.centery))
        x += width * u


def paint_headings(surface: Surface, panel: Rect, columns: Sequence[Column], u: float) -> None:
    """In a strip of its own, over a list that scrolls."""
    surface.fill(PANEL, panel)
    titles = [column.title for column in columns]
    paint_cells(surface, panel.inflate(-28 * u, 0), columns, titles, u, MUTED, 13)


def paint_banner(
    surface: Surface, area: Rect, team: Team, caption: str, u: float, pose: str = "carry"
) -> None:
    """A player in the team's colors, with its name beside him."""
    color, (heading, yards) = style.lightened(rgb(team.colors.primary)), POSES[pose]
    surface.fill(mix(color, NIGHT, 0.65), area)
    surface.fill(color, (area.x, area.bottom - 5 * u, area.width, 5 * u))
    feet = area.x + 0.5 * area.height, area.bottom - 0.14 * area.height
    kit, shirt = style.home_kit(team), team.players[1].number
    draw_portrait(surface, kit, pose, heading, shirt, feet, area.height / yards)
    left, size = area.x + 0.92 * area.height, 0.165 * area.height
    words = Rect(left, area.y + 0.17 * area.height, area.right - left - 10 * u, 2.8 * size)
    below = style.write_block(surface, team.name, size, words, WHITE, "BoldItalic")
    write(surface, caption, 0.62 * size, GOLD, room=words.width, topleft=(left, below + 4 * u))


def paint_bar(surface: Surface, bar: Rect, strength: float, from_right: bool = False) -> None:
    """Half full at the league's mean, where it has a notch."""
    filled = Rect(bar)
    filled.width = round(bar.width * min(max(0.5 + strength / (2 * FULL_BAR), 0.03), 1))
    filled.right = bar.right if from_right else filled.right
    surface.fill(RAISED, bar)
    surface.fill(GOLD, filled)
    surface.fill(NIGHT, (bar.centerx, bar.y, max(bar.height // 5, 1), bar.height))


def paint_strengths(surface: Surface, area: Rect, strengths: Mapping[str, float], u: float) -> None:
    for row, (unit, strength) in zip(
        rows_in(area, len(strengths), 26 * u), strengths.items(), strict=True
    ):
        style.write_plain(surface, unit, 14 * u, midleft=row.midleft)
        bar = Rect(row.x + 84 * u, row.centery - 4 * u, row.width - 84 * u, 9 * u)
        paint_bar(surface, bar, strength)


def paint_notes(surface: Surface, area: Rect, notes: Sequence[str], u: float) -> None:
    """A paragraph for each, for as many as fit."""
    top = area.y
    for note in filter(None, notes):
        if top + 20 * u <= area.bottom:
            room = Rect(area.x, top, area.width, area.bottom - top)
            top = style.write_block(surface, note, 15 * u, room, WHITE) + round(5 * u)
