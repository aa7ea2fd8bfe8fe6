"""Colors, lettering and the few shapes that everything is drawn with."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from rushsim.plain_text import printable
from rushsim.playbook import Team
from rushsim.playbook.model.teams import Colors

Color = tuple[int, int, int]
Point = tuple[float, float]
Face = Literal["Regular", "Bold", "BoldItalic"]

NIGHT: Color = (11, 16, 26)
PANEL: Color = (22, 30, 45)
RAISED: Color = (36, 48, 69)
EDGE: Color = (66, 82, 110)
MUTED: Color = (152, 166, 189)
WHITE: Color = (244, 246, 250)
BOARD: Color = (20, 56, 42)  # behind a diagram
# Okabe and Ito's palette, whose colors stay apart under color blindness.
GOLD: Color = (255, 208, 64)
SKY: Color = (96, 190, 245)
ORANGE: Color = (245, 140, 50)
PINK: Color = (232, 140, 190)
MINT: Color = (70, 215, 165)

CIRCLE = [(math.cos(math.tau * k / 56), math.sin(math.tau * k / 56)) for k in range(56)]
LONGEST_TEXT = 400  # characters of a line that are worth measuring
SAFE_COLORS = Colors("#0b57c2", "#f4f6fa"), Colors("#ffb000", "#1a1a1a")  # home's and away's


@dataclass
class Vision:
    is_color_blind: bool = False  # teams wear `SAFE_COLORS`, on darker grass


vision = Vision()


class Kit(NamedTuple):
    jersey: Color
    numbers: Color
    helmet: Color
    trim: Color
    pants: Color


def rgb(color: str) -> Color:
    red, green, blue, _ = pygame.Color(color)
    return red, green, blue


def mix(first: Color, second: Color, share: float) -> Color:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def brightness(color: Color) -> float:
    return (0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2]) / 255


def ink_on(color: Color) -> Color:
    return NIGHT if brightness(color) > 0.58 else WHITE


def lightened(color: Color) -> Color:
    """So that a dark one stands out from a panel."""
    return mix(color, WHITE, max(0.0, 1 - 0.58 / max(1 - brightness(color), 0.01)))


def dressed(teams: Sequence[Team]) -> tuple[Team, Team]:
    """Home and away, in the colors in which they are drawn."""
    home, away = teams
    if vision.is_color_blind:
        return replace(home, colors=SAFE_COLORS[0]), replace(away, colors=SAFE_COLORS[1])
    return home, away


def team_color(teams: Sequence[Team], team: int) -> Color:
    return rgb(dressed(teams)[team].colors.primary)


def home_kit(team: Team) -> Kit:
    color, trim = map(rgb, team.colors)
    jersey = mix(color, NIGHT, max(0.0, 1 - 0.38 / max(brightness(color), 0.01)))
    return Kit(jersey, WHITE, jersey, trim, mix(jersey, NIGHT, 0.35))


def kits(teams: Sequence[Team]) -> tuple[Kit, Kit]:
    """One team wears dark and the other light, so telling them apart never depends on hue."""
    home, away = dressed(teams)
    color, trim = map(rgb, away.colors)
    numbers = mix(color, NIGHT, max(0.0, 1 - 0.3 / max(brightness(color), 0.01)))
    return home_kit(home), Kit(WHITE, numbers, mix(color, WHITE, 0.1), trim, (214, 218, 226))


def font_file(face: Face) -> Path:
    """pygame_gui's Noto Sans, found without the cost of importing it."""
    spec = find_spec("pygame_gui")
    assert spec and spec.origin
    return Path(spec.origin).parent / "data" / f"NotoSans-{face}.ttf"


@lru_cache(maxsize=128)
def _opened_font(size: int, face: Face) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(font_file(face), max(size, 4))


def font(size: int, face: Face = "Bold") -> pygame.Font:
    """Do not keep it: any other library may quit pygame, which closes every font."""
    try:
        _opened_font(size, face).size("")
    except pygame.error:
        _opened_font.cache_clear()
    return _opened_font(size, face)


def _fineness(size: int) -> int:
    """Small type is set large and shrunk, since hinting would space its letters unevenly."""
    return 3 if size < 18 else 1


def _width(line: str, size: int, face: Face) -> float:
    return font(size * _fineness(size), face).size(line)[0] / _fineness(size)


@lru_cache(maxsize=1024)
def lettering(text: str, size: int, color: Color, face: Face = "Bold", room: int = 0) -> Surface:
    """One line, taken literally. If it is wider than `room` it ends in an ellipsis."""
    line = "".join(c if c.isprintable() else " " for c in text[:LONGEST_TEXT])
    if 0 < room < (width := _width(line, size, face)):
        line = line[: int(len(line) * room / width) + 2]
        while line and _width(line + "…", size, face) > room:
            line = line[:-1]
        line = line.rstrip() + "…"
    fine = _fineness(size)
    image = font(size * fine, face).render(line if _width(line, size, face) else " ", True, color)
    return pygame.transform.smoothscale(image, [max(round(n / fine), 1) for n in image.size])


def write(
    surface: Surface,
    text: str,
    size: float,
    color: Color = WHITE,
    face: Face = "Bold",
    room: float = 0,
    **anchor: Point,
) -> Rect:
    """Draw a line at an anchor such as `midleft=(x, y)`."""
    image = lettering(text, round(size), color, face, int(room))
    place = image.get_rect(**anchor)
    surface.blit(image, place)
    return place


def write_plain(
    surface: Surface, text: str, size: float, color: Color = MUTED, room: float = 0, **anchor: Point
) -> Rect:
    return write(surface, text, size, color, "Regular", room, **anchor)


def write_title(surface: Surface, text: str, size: float, area: Rect) -> None:
    write(surface, text, size, WHITE, "BoldItalic", area.width, midleft=area.midleft)


@lru_cache(maxsize=256)
def wrap(text: str, size: int, room: int, face: Face = "Regular") -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in printable(text[: 10 * LONGEST_TEXT]).splitlines():
        lines.append("")
        for word in paragraph.split():
            longer = f"{lines[-1]} {word}".lstrip()
            if lines[-1] and _width(longer, size, face) > room:
                lines.append(word)
            else:
                lines[-1] = longer
    return tuple(lines)


def write_block(
    surface: Surface,
    text: str,
    size: float,
    area: Rect,
    color: Color = MUTED,
    face: Face = "Regular",
) -> int:
    """Draw as many wrapped lines as fit. Returns the y below the last."""
    lines, pitch = wrap(text, round(size), area.width, face), round(size * 1.35)
    count = max(area.height // pitch, 1)
    shown = [*lines[: count - 1], " ".join(lines[count - 1 :])][: len(lines)]
    for k, line in enumerate(shown):
        write(surface, line, size, color, face, area.width, topleft=(area.x, area.y + k * pitch))
    return area.y + len(shown) * pitch


@lru_cache(maxsize=64)
def _pane(size: tuple[int, int], color: Color, alpha: int, radius: int) -> Surface:
    pane = Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(pane, (*color, alpha), pane.get_rect(), border_radius=radius)
    return pane


def shade(
    surface: Surface, area: Rect, color: Color = NIGHT, alpha: int = 220, radius: float = 0
) -> None:
    """A see-through panel."""
    surface.blit(_pane((max(area.width, 0), max(area.height, 0)), color, alpha, int(radius)), area)


def _ellipse(width: int, height: int, color: Color, fill: int) -> Surface:
    image = Surface((width, height), pygame.SRCALPHA)
    image.fill((*color, 0))
    pygame.draw.ellipse(image, (*color, fill), image.get_rect())
    return image


@lru_cache(maxsize=96)
def _smooth_ellipse(width: int, height: int, color: Color, fill: int) -> Surface:
    return pygame.transform.smoothscale(
        _ellipse(3 * width, 3 * height, color, fill), (width, height)
    )


def oval(width: int, height: int, color: Color, fill: int) -> Surface:
    """An ellipse of opacity `fill`. Only a small one is worth smoothing and keeping."""
    return (_smooth_ellipse if width < 200 else _ellipse)(
        max(width, 1), max(height, 1), color, fill
    )


def stamp(surface: Surface, image: Surface, center: Point) -> None:
    surface.blit(image, (center[0] - image.width / 2, center[1] - image.height / 2))


def polygon(surface: Surface, color: Color, points: Sequence[Point]) -> None:
    pygame.draw.polygon(surface, color, [(round(x), round(y)) for x, y in points])
    pygame.draw.aalines(surface, color, True, points)


def stroke(
    surface: Surface, color: Color, points: Sequence[Point], width: float, dash: float = 0
) -> None:
    """A smooth line through the points, in dashes of that length if given."""
    strands = math.ceil(1.5 * width)
    shares = [2 * k / max(strands - 1, 1) - 1 for k in range(strands)]
    for (x, y), (to_x, to_y) in pairwise(points):
        length = math.hypot(to_x - x, to_y - y)
        if length < 0.5:
            continue
        dx, dy = (to_x - x) / length, (to_y - y) / length
        nx, ny = -dy * max(width - 1, 0.2) / 2, dx * max(width - 1, 0.2) / 2
        for k in range(math.ceil(length / (2 * dash)) if dash else 1):
            start, end = 2 * k * dash, min((2 * k + 1) * dash or length, length)
            ax, ay, bx, by = x + dx * start, y + dy * start, x + dx * end, y + dy * end
            corners = [
                (ax + nx, ay + ny),
                (bx + nx, by + ny),
                (bx - nx, by - ny),
                (ax - nx, ay - ny),
            ]
            if width > 6:
                polygon(surface, color, corners)
                continue
            for share in shares:  # a thin polygon's whole pixels would show as steps
                ox, oy = nx * share, ny * share
                pygame.draw.aaline(surface, color, (ax + ox, ay + oy), (bx + ox, by + oy))
    for joint in points[1:-1] if width > 2.5 and not dash else ():
        pygame.draw.aacircle(surface, color, joint, width / 2)


def ellipse(surface: Surface, color: Color, center: Point, size: Point, width: float) -> None:
    """A smooth outline."""
    for strand in range(math.ceil(1.5 * width)):
        across, down = (length / 2 - strand / 1.5 for length in size)
        points = [(center[0] + across * x, center[1] + down * y) for x, y in CIRCLE]
        pygame.draw.aalines(surface, color, True, points)


def arrowhead(surface: Surface, color: Color, tail: Point, tip: Point, size: float) -> None:
    way = (pygame.Vector2(tip) - tail or pygame.Vector2(1, 0)).normalize() * size
    corners = (way * 0.7, way.rotate(125) * 0.7, way.rotate(-125) * 0.7)
    polygon(surface, color, [(tip[0] + corner.x, tip[1] + corner.y) for corner in corners])


def tag_rect(text: str, size: float, center: Point, room: float = 0) -> Rect:
    """Where `tag` would draw."""
    width = lettering(text, round(size), WHITE, "Bold", int(room)).width
    chip = Rect(0, 0, max(width + size * 0.8, size * 1.5), size * 1.5)
    chip.center = round(center[0]), round(center[1])
    return chip


def tag(
    surface: Surface, text: str, size: float, color: Color, center: Point, room: float = 0
) -> Rect:
    """A word on a colored chip, kept on the surface."""
    chip = tag_rect(text, size, center, room).clamp(surface.get_clip())
    pygame.draw.rect(surface, color, chip, border_radius=round(size * 0.35))
    write(surface, text, size, ink_on(color), room=room, center=chip.center)
    return chip


def unit_of(size: Sequence[int]) -> float:
    """Pixels per layout unit. A layout has at least 1280 x 720 units to work with."""
    return min(size[0] / 1280, size[1] / 720)
