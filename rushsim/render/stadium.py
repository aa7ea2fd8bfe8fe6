"""The marked field and the far stand.

A camera that only slides sideways sees each row of pixels shift as a whole, so the field is put
into perspective once, row by row, and a frame is one blit for each row.
"""

import math
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from rushsim.coach.measures import FIELD_LENGTH, HALF_WIDTH
from rushsim.engine.model.units import CROSSBAR, HASH_MARK, UPRIGHT
from rushsim.playbook import Team
from rushsim.render import style
from rushsim.render.camera import APRON, LEFTMOST, RIGHTMOST, STANDS, TILT, Camera
from rushsim.render.style import NIGHT, WHITE, Color, mix, rgb

GRASS: tuple[Color, Color] = ((54, 128, 62), (47, 117, 56))
SURROUND: Color = (35, 92, 48)
PAINT: Color = (230, 238, 230)
POST: Color = (250, 214, 60)


class _Turf:
    """The field from above, painted in yards."""

    def __init__(self, margin: float, across: float, down: float) -> None:
        self.margin, self.across, self.down = margin, across, down  # the last two: pixels a yard
        self.image = Surface(
            (round((FIELD_LENGTH + 2 * margin) * across), round(2 * APRON * down) + 1)
        )
        self.image.fill(SURROUND)

    def area(self, x: float, y: float, length: float, width: float) -> Rect:
        """The rectangle of that size centered on the point."""
        left, top = (
            (x - length / 2 + self.margin) * self.across,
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
            self.paint(GRASS[k % 2], 5 * k + 2.5, 0, 5.1, 2 * HALF_WIDTH)
        for x, team, turn in ((-5, left, 90), (105, right, -90)):
            color = mix(rgb(team.colors.primary), NIGHT, 0.22)
            self.paint(color, x, 0, 10, 2 * HALF_WIDTH)
            name = "".join(filter(str.isprintable, team.name[:40])).upper() or "-"
            self.letter(name, mix(style.ink_on(color), color, 0.5), (x, 0), 4.5, turn)
        emblem = self.area(50, 0, 11, 11)
        self.image.blit(style.oval(*emblem.size, mix(GRASS[1], NIGHT, 0.3), 150), emblem)
        for x in range(101):
            if x % 5 == 0:
                self.paint(PAINT, x, 0, 0.16 if x % FIELD_LENGTH else 0.36, 2 * HALF_WIDTH)
                continue
            for y in (-HALF_WIDTH + 0.7, -HASH_MARK, HASH_MARK, HALF_WIDTH - 0.7):
                self.paint(mix(PAINT, GRASS[0], 0.25), x, float(y), 0.12, 0.75)
        self.letter("8", mix(PAINT, GRASS[1], 0.35), (50, 0), 7)
        for x in range(10, FIELD_LENGTH, 10):
            for y in (-20, 20):
                self.number(x, y)
        for x in (2, 98):
            self.paint(PAINT, x, 0, 0.14, 1.2)
        for x in range(-12, 113, 2):
            for y in (-1, 1):
                self.paint(mix(POST, SURROUND, 0.4), x, y * (HALF_WIDTH + 3.2), 1, 0.16)

    def number(self, x: int, y: int) -> None:
        ink = mix(PAINT, GRASS[0], 0.12)
        self.letter(str(min(x, FIELD_LENGTH - x) // 10), ink, (x - 1.15, y), 2.7)
        self.letter("0", ink, (x + 1.25, y), 2.7)
        if way := (x > 50) - (x < 50):
            corners = ((2.7, -1.1), (2.7, -0.3), (3.6, -0.7))
            points = [self.area(x + way * dx, y + dy, 0, 0).topleft for dx, dy in corners]
            style.polygon(self.image, ink, points)

    def roughen(self) -> None:
        noise = np.random.default_rng(0).integers(0, 11, (160, 160, 1), dtype=np.uint8)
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
    def __init__(self, size: tuple[int, int], teams: tuple[Team, Team], grain: bool) -> None:
        camera = Camera(size)
        far = camera.scale_at(-APRON)
        self.margin = size[0] / 2 / far - min(LEFTMOST, FIELD_LENGTH - RIGHTMOST) + 1
        self.margin = max(self.margin, 14)
        self.length = FIELD_LENGTH + 2 * self.margin
        turf = _Turf(self.margin, min(2 * camera.scale, 64), min(1.5 * TILT * camera.scale, 36))
        turf.mark(*teams)
        if grain:
            turf.roughen()
        self.stand = _stand(self.length, far, teams)
        self.first_row = math.floor(camera.row_of(-APRON))

        # On a coarse screen each row has a twin half a pixel along, to keep slanted lines smooth.
        shifts = (0, 1) if camera.scale <= 36 else (0,)
        self.rows: list[list[Surface]] = []
        for row in range(self.first_row, math.ceil(camera.row_of(APRON)) + 1):
            y = camera.y_of(row)
            line = min(max(round((y + APRON) * turf.down), 0), turf.image.height - 1)
            strips = [turf.image.subsurface(k, line, turf.image.width - 1, 1) for k in shifts]
            width = round(self.length * camera.scale_at(y))
            self.rows.append([pygame.transform.smoothscale(each, (width, 1)) for each in strips])

    def draw(self, surface: Surface, camera: Camera) -> None:
        width, height = camera.size
        along, wall = (camera.x + self.margin) / self.length, self.first_row - round(camera.top)
        if wall > 0:
            surface.fill(NIGHT, (0, 0, width, wall))
            surface.blit(
                self.stand, (width / 2 - along * self.stand.width, wall - self.stand.height)
            )
        strips = []
        for y in range(max(wall, 0), min(height, wall + len(self.rows))):
            twins = self.rows[y - wall]
            left, twin = divmod(
                round((along * twins[0].width - width / 2) * len(twins)), len(twins)
            )
            strips.append((twins[twin], (-left, y)))
        surface.fblits(strips)


@lru_cache(maxsize=2)
def stadium(size: tuple[int, int], teams: tuple[Team, Team], grain: bool) -> Stadium:
    """`teams` own the left and right end zones."""
    return Stadium(size, teams, grain)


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
