"""The marked field and the far stand.

A camera that only slides sideways sees each row of pixels shift as a whole, so the field is put
into perspective once, row by row. A frame is one blit for each row, and one squeeze for the zoom.
"""

import math
from collections.abc import Iterator

import numpy as np
import pygame
from pygame import Rect, Surface

from rushsim.coach.measures import FIELD_LENGTH, HALF_WIDTH
from rushsim.engine.model.units import CROSSBAR, HASH_MARK, UPRIGHT
from rushsim.playbook import Team
from rushsim.render import style
from rushsim.render.camera import APRON, MAGNIFIED, STANDS, WIDEST, Camera
from rushsim.render.style import NIGHT, WHITE, Color, mix, rgb

Grass = tuple[Color, Color, Color]  # the two stripes, and what lies round the field
GREEN: Grass = ((54, 128, 62), (47, 117, 56), (35, 92, 48))
DARK: Grass = ((52, 84, 74), (45, 75, 66), (33, 56, 50))  # every mark is lighter, whatever its hue
MARGIN = 12.0  # yards that are painted beyond each goal line
STAND_LENGTH = 64.0  # yards after which the stand repeats
ROUGHNESS = 10
KEPT_PIXELS = 2 * 1280 * 720  # of the windows whose stadiums are kept: each pixel takes 40 bytes
PAINT: Color = (230, 238, 230)
POST: Color = (250, 214, 60)


class _Turf:
    """The field from above, painted in yards."""

    def __init__(self, grass: Grass, across: float, down: float) -> None:
        self.grass, self.across, self.down = grass, across, down  # the last two: pixels a yard
        self.image = Surface(
            (round((FIELD_LENGTH + 2 * MARGIN) * across), round(2 * APRON * down) + 1)
        )
        self.image.fill(grass[2])

    def area(self, x: float, y: float, length: float, width: float) -> Rect:
        """The rectangle of that size centered on the point."""
        left, top = (
            (x - length / 2 + MARGIN) * self.across,
            (y - width / 2 + APRON) * self.down,
        )
        size = max(round(length * self.across), 1), max(round(width * self.down), 1)
        return Rect((round(left), round(top)), size)

    def paint(self, color: Color, x: float, y: float, length: float, width: float) -> None:
        self.image.fill(color, self.area(x, y, length, width))

    def letter(
        self,
        text: str,
        color: Color,
        at: style.Point,
        height: float,
        turn: int = 0,
        most: float = 44,
    ) -> None:
        image = style.font(160, "Bold" if text.isdigit() else "BoldItalic").render(
            text, True, color
        )
        if not (inked := image.get_bounding_rect()):
            return
        length = min(height * inked.width / inked.height, most)
        image = pygame.transform.rotate(image.subsurface(inked), turn)
        place = self.area(*at, *((height, length) if turn else (length, height)))
        self.image.blit(pygame.transform.smoothscale(image, place.size), place)

    def mark(self, left: Team, right: Team) -> None:
        self.paint(PAINT, 50, 0, 122.4, 2 * HALF_WIDTH + 2.4)
        for k in range(20):
            self.paint(self.grass[k % 2], 5 * k + 2.5, 0, 5.1, 2 * HALF_WIDTH)
        for x, team, turn in ((-5, left, 90), (105, right, -90)):
            color = mix(rgb(team.colors.primary), NIGHT, 0.22)
            self.paint(color, x, 0, 10, 2 * HALF_WIDTH)
            name = "".join(filter(str.isprintable, team.name[:40])).upper() or "-"
            self.letter(name, mix(style.ink_on(color), color, 0.5), (x, 0), 4.5, turn)
        emblem = self.area(50, 0, 11, 11)
        self.image.blit(style.oval(*emblem.size, mix(self.grass[1], NIGHT, 0.3), 150), emblem)
        for x in range(101):
            if x % 5 == 0:
                self.paint(PAINT, x, 0, 0.16 if x % FIELD_LENGTH else 0.36, 2 * HALF_WIDTH)
                continue
            for y in (-HALF_WIDTH + 0.7, -HASH_MARK, HASH_MARK, HALF_WIDTH - 0.7):
                self.paint(mix(PAINT, self.grass[0], 0.25), x, float(y), 0.12, 0.75)
        self.letter("8", mix(PAINT, self.grass[1], 0.35), (50, 0), 7)
        for x in range(10, FIELD_LENGTH, 10):
            for y in (-20, 20):
                self.number(x, y)
        for x in (2, 98):
            self.paint(PAINT, x, 0, 0.14, 1.2)
        for x in range(-12, 113, 2):
            for y in (-1, 1):
                self.paint(mix(POST, self.grass[2], 0.4), x, y * (HALF_WIDTH + 3.2), 1, 0.16)

    def number(self, x: int, y: int) -> None:
        ink = mix(PAINT, self.grass[0], 0.12)
        self.letter(str(min(x, FIELD_LENGTH - x) // 10), ink, (x - 1.15, y), 2.7)
        self.letter("0", ink, (x + 1.25, y), 2.7)
        if way := (x > 50) - (x < 50):
            corners = ((2.7, -1.1), (2.7, -0.3), (3.6, -0.7))
            points = [self.area(x + way * dx, y + dy, 0, 0).topleft for dx, dy in corners]
            style.polygon(self.image, ink, points)

    def painted(self, teams: tuple[Team, Team], grain: bool) -> Surface:
        self.mark(*teams)
        if grain:
            self.roughen()
        return self.image

    def roughen(self) -> None:
        noise = np.random.default_rng(0).integers(0, ROUGHNESS + 1, (160, 160, 1), dtype=np.uint8)
        tile = pygame.transform.smoothscale(
            pygame.surfarray.make_surface(noise.repeat(3, 2)), (640, 240)
        )
        for x in range(0, self.image.width, tile.width):
            for y in range(0, self.image.height, tile.height):
                self.image.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_SUB)


def _stand(length: float, scale: float, teams: tuple[Team, Team]) -> Surface:
    """Tiers of spectators above a wall of banners."""
    image = Surface((math.ceil(length * scale), math.ceil((STANDS + 3) * scale)))
    image.fill((24, 29, 42))
    dice, wall = np.random.default_rng(1), round(1.5 * scale)
    coats = [rgb(color) for team in teams for color in team.colors] + [WHITE, (70, 78, 96)]
    skins = [(236, 196, 160), (186, 132, 92), (120, 80, 54)]
    for tier in range(11, -1, -1):
        y, gloom = image.height - wall - tier * 0.75 * scale, 0.3 + 0.045 * tier
        seats = np.arange(0, length, 0.8) + 0.4 * (tier % 2)
        for seat, (pick, slouch) in zip(seats, dice.random((len(seats), 2)), strict=True):
            if slouch < 0.88:
                x, top = seat * scale, y - (0.65 - 0.2 * slouch) * scale
                coat = mix(coats[int(pick * len(coats))], NIGHT, gloom)
                body = (x - 0.3 * scale, top, 0.6 * scale, scale)
                pygame.draw.rect(image, coat, body, border_radius=round(0.22 * scale))
                skin = mix(skins[int(pick * 97) % 3], NIGHT, gloom)
                pygame.draw.aacircle(image, skin, (x, top - 0.13 * scale), 0.18 * scale)
    for k, x in enumerate(range(0, image.width, round(16 * scale))):
        team, banner = teams[k // 2 % 2], Rect(x, image.height - wall, 16 * scale + 1, wall)
        color, text = (rgb(team.colors.primary), team.name) if k % 2 else (style.PANEL, "rushsim")
        image.fill(mix(color, NIGHT, 0.2), banner)
        ink, room = style.ink_on(color), banner.width * 0.9
        style.write(image, text.upper(), 0.9 * scale, ink, "BoldItalic", room, center=banner.center)
    return image


class Stadium:
    def __init__(
        self, size: tuple[int, int], teams: tuple[Team, Team], grain: bool, grass: Grass
    ) -> None:
        camera = Camera(size)
        wide = camera.wide_scale
        self.scale = min(2 * wide, max(56, 1.15 * wide))  # pixels a yard, before the squeeze
        self.down = min(wide, max(24, 0.45 * wide))  # rows a yard
        self.beyond = [part - grain * ROUGHNESS // 2 for part in grass[2]]
        self.rows = list(
            self._in_perspective(camera, _Turf(grass, self.scale, self.down).painted(teams, grain))
        )
        self.widths = np.array([row.width for row in self.rows])
        self.far = self.scale * camera.scale_at(-APRON) / wide
        stand = _stand(STAND_LENGTH, self.far, teams)
        self.tiers = [stand.subsurface(0, y, stand.width, 1) for y in range(stand.height)][::-1]
        self.canvas = Surface((size[0] * self.scale / (wide * MAGNIFIED**WIDEST) + 2, size[1]))
        self.picture = Surface(size)

    def _in_perspective(self, camera: Camera, turf: Surface) -> Iterator[Surface]:
        for line in range(turf.height):
            width = turf.width * camera.scale_at(line / self.down - APRON) / camera.scale
            strip = turf.subsurface(0, line, turf.width, 1)
            yield pygame.transform.smoothscale(strip, (round(width), 1))

    def draw(self, surface: Surface, camera: Camera) -> None:
        (width, height), top, squeeze = camera.size, camera.top, self.scale / camera.scale
        canvas = self.canvas.subsurface(0, 0, round(width * squeeze), height)
        wall = min(max(math.ceil(camera.row_of(-APRON)) - top, 0), height)
        lines = (camera.y_of(np.arange(wall, height) + top) + APRON) * self.down
        lines = lines.round().astype(int).clip(0, len(self.rows) - 1)
        widths = self.widths[lines]
        lefts = canvas.width / 2 - widths * (camera.x + MARGIN) / (FIELD_LENGTH + 2 * MARGIN)
        if (lefts > 0).any() or (lefts + widths < canvas.width).any():
            canvas.fill(self.beyond)
        places = zip(lefts.round().astype(int).tolist(), range(wall, height), strict=True)
        canvas.fblits(zip(map(self.rows.__getitem__, lines.tolist()), places, strict=True))
        canvas.fill(NIGHT, (0, 0, canvas.width, wall))
        length = self.tiers[0].width
        first = round(canvas.width / 2 - camera.x * self.far) % length - length
        canvas.fblits(
            (self.tiers[tier], (left, wall - 1 - k))
            for k in range(wall)
            if (tier := int(k * squeeze)) < len(self.tiers)
            for left in range(first, canvas.width, length)
        )
        surface.blit(pygame.transform.smoothscale(canvas, camera.size, self.picture))


_kept: dict[tuple[object, ...], Stadium] = {}


def grass() -> Grass:
    return DARK if style.vision.is_color_blind else GREEN


def stadium(size: tuple[int, int], teams: tuple[Team, Team], left: int, grain: bool) -> Stadium:
    """Of home and away, `left` owns the left end zone."""
    teams = style.dressed(teams)
    key = size, (teams[left], teams[1 - left]), grain, grass()
    if key not in _kept:
        if (len(_kept) + 1) * size[0] * size[1] > KEPT_PIXELS:
            _kept.clear()
        _kept[key] = Stadium(*key)
    return _kept[key]


def draw_posts(surface: Surface, camera: Camera) -> None:
    at, bar, side, width = camera.project, float(CROSSBAR), float(UPRIGHT), camera.scale * 0.2
    for x in (-10, 110):
        if abs(x - camera.x) * camera.scale > camera.size[0] * 0.7:
            continue
        style.stroke(surface, mix(POST, NIGHT, 0.15), [at(x, 0), at(x, 0, bar)], width * 1.3)
        style.stroke(surface, style.RAISED, [at(x, 0), at(x, 0, 1.8)], width * 2.6)
        # The posts are turned a little toward the camera, or they would be seen edge on.
        turn = 1.1 if x > 0 else -1.1
        fork = [
            (x - turn, -side, 14),
            (x - turn, -side, bar),
            (x + turn, side, bar),
            (x + turn, side, 14),
        ]
        style.stroke(surface, POST, [at(*corner) for corner in fork], width)
        for pylon in (x, 0 if x < 0 else FIELD_LENGTH):
            for y in (-HALF_WIDTH, HALF_WIDTH):
                style.stroke(surface, style.ORANGE, [at(pylon, y), at(pylon, y, 0.7)], width * 1.5)
