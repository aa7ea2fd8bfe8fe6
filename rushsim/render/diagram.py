"""Play diagrams, with the offense going up the page."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from rushsim.engine.model.codes import Unit
from rushsim.engine.model.units import DEFENSE, HALF_WIDTH, HASH_MARK, OFFENSE
from rushsim.playbook import Formation, Play
from rushsim.render import style
from rushsim.render.chalk import (
    COLORS,
    USUAL_RECEIVERS,
    Spots,
    draw_lines,
    lines_of,
    receivers_of,
    spots_at_snap,
    stances,
)
from rushsim.render.placement import Placer
from rushsim.render.style import BOARD, MUTED, NIGHT, PANEL, SKY, WHITE, Point, mix

USUAL_OFFENSE: Spots = (*USUAL_RECEIVERS, (0, -2), (-1.5, -0.6), (0, -0.5), (1.5, -0.6))
CELL = (480, 440)
Trace = tuple[int, Spots]  # a side, and where one of its players ran


@dataclass(frozen=True)
class Chalkboard:
    """A part of a surface that shows the yards round the ball, as (across, depth)."""

    area: Rect
    near: float = -9.0
    far: float = 21.0
    half_width: float = 24.0

    @property
    def scale(self) -> float:
        """Pixels a yard."""
        return min(
            self.area.width / (2 * self.half_width), self.area.height / (self.far - self.near)
        )

    def pixel(self, point: Point) -> Point:
        middle = (self.near + self.far) / 2
        return self.area.centerx + point[0] * self.scale, self.area.centery - (
            point[1] - middle
        ) * self.scale

    def point(self, pixel: Point) -> Point:
        x, y = self.pixel((0, 0))
        return (pixel[0] - x) / self.scale, (y - pixel[1]) / self.scale

    def draw_field(self, surface: Surface) -> None:
        surface.fill(BOARD, self.area)
        faint, thin = mix(BOARD, WHITE, 0.1), max(round(self.scale / 12), 1)
        top, bottom = self.point(self.area.topleft)[1], self.point(self.area.bottomleft)[1]
        for depth in range(math.ceil(bottom), math.floor(top) + 1):
            spans = [(side * HASH_MARK - 0.3, 0.6) for side in (-1, 1) if self.scale > 7]
            for left, width in spans if depth % 5 else [(-HALF_WIDTH, 2 * HALF_WIDTH)]:
                mark = Rect(self.pixel((float(left), depth)), (float(width) * self.scale, thin))
                surface.fill(faint if depth else mix(BOARD, SKY, 0.5), mark.clip(self.area))

    def draw_players(
        self,
        surface: Surface,
        spots: Spots,
        side: int,
        roles: Sequence[str] = (),
        faint: bool = False,
    ) -> None:
        """The offense as discs and the defense as crosses, with their roles if there is room."""
        color, radius = mix(BOARD, WHITE, 0.35) if faint else WHITE, max(self.scale * 0.68, 2.5)
        placer, disc = Placer(), Rect(0, 0, 1.6 * radius, 1.6 * radius)
        placer.begin_frame([disc.move_to(center=self.pixel(spot)) for spot in spots], is_cut=True)
        for slot, spot in enumerate(spots):
            x, y = self.pixel(spot)
            if side == OFFENSE:
                pygame.draw.aacircle(surface, NIGHT if not faint else BOARD, (x, y), radius + 1)
                pygame.draw.aacircle(surface, color, (x, y), radius)
            for way in (-0.8, 0.8) if side == DEFENSE else ():
                ends = [(x - way * radius, y - 0.8 * radius), (x + way * radius, y + 0.8 * radius)]
                style.stroke(surface, color, ends, radius * 0.55)
            if roles and self.scale >= 7 and self.area.height >= 220 and math.hypot(*spot) > 2.9:
                size = min(1.3 * self.scale, self.area.height / 22)
                word = style.lettering(roles[slot], round(size), MUTED)
                behind = (radius + 0.7 * size) * (1 if side == OFFENSE else -1)
                beside = radius + 0.3 * size + word.width / 2
                middles = (x, y + behind), (x + beside, y), (x - beside, y)
                places = [word.get_rect(center=middle) for middle in middles]
                surface.blit(word, placer.place(slot, places))


def _board_for(area: Rect, play: Play, against: Formation | None) -> Chalkboard:
    """As near as still shows the players and the play, but for the ends of deep routes."""
    spots = stances(play.lineup)
    points = [*spots, *(point for line in lines_of(play, spots) for point in line.points)]
    spots += spots_at_snap(play, spots) + (against.spots if against else ())
    if against or (play.side == DEFENSE and not play.special):
        spots += ((21.5, 19),)  # room for the other side, and for the zones
    far = max(min(max(depth for _, depth in points) + 2, 21), *(depth + 4 for _, depth in spots), 9)
    wide = max(*(min(abs(a), float(HALF_WIDTH)) + 2 for a, _ in points), 11)
    wide = max(wide, *(abs(a) + 2.5 for a, _ in spots))
    return Chalkboard(area, min(-9, *(depth - 2 for _, depth in spots)), far, wide)


def draw_diagram(
    surface: Surface,
    area: Rect | Chalkboard,
    play: Play,
    against: Formation | None = None,
    traces: Sequence[Trace] = (),
) -> Chalkboard:
    """Draw a play, facing a formation if given. Returns the board, to turn pixels into yards."""
    if isinstance(area, Rect):
        area = _board_for(area, play, against)
    board = area
    offense = play.lineup if play.side == OFFENSE else against
    receivers = receivers_of(offense) if offense else USUAL_RECEIVERS
    spots, clip = stances(play.lineup, receivers), surface.get_clip()
    surface.set_clip(board.area.clip(clip))
    board.draw_field(surface)
    if against:
        board.draw_players(surface, stances(against, receivers), against.side, faint=True)
    elif play.side == DEFENSE and not play.special:
        board.draw_players(surface, USUAL_OFFENSE, OFFENSE, faint=True)
    for side, path in traces:
        color = mix(BOARD, COLORS["route"] if side == OFFENSE else SKY, 0.45)
        pygame.draw.aalines(surface, color, False, [board.pixel(point) for point in path])
    draw_lines(surface, lines_of(play, spots, receivers), board.pixel, max(board.scale * 0.3, 1.8))
    board.draw_players(surface, spots, play.side, play.lineup.roles)
    surface.set_clip(clip)
    return board


def kind_of(play: Play) -> str:
    """Such as `pass`, `punt` or `blitz`."""
    unnamed = {Unit.SCRIMMAGE: "special", Unit.FIELD_GOAL: "block"}.get(play.unit, "return")
    kind = (play.family or unnamed) if play.side == DEFENSE else play.kind.name
    return kind.lower().removeprefix("qb_").replace("_", " ")


def draw_sheet(
    plays: Sequence[Play],
    against: Play | None = None,
    traces: Mapping[str, Sequence[Trace]] | None = None,
    captions: Mapping[str, str] | None = None,
) -> Surface:
    """A page of titled diagrams. `traces` and `captions` are by play id."""
    columns, gap = min(len(plays), max(4, math.ceil(math.sqrt(len(plays))))), 12
    rows = math.ceil(len(plays) / columns)
    sheet = Surface((columns * (CELL[0] + gap) + gap, rows * (CELL[1] + gap) + gap))
    sheet.fill(NIGHT)
    for k, play in enumerate(plays):
        row, column = divmod(k, columns)
        cell = Rect((gap + column * (CELL[0] + gap), gap + row * (CELL[1] + gap)), CELL)
        sheet.fill(PANEL, cell)
        kind = style.write(
            sheet, kind_of(play).upper(), 14, style.GOLD, midright=(cell.right - 14, cell.y + 23)
        )
        style.write(
            sheet, play.id, 21, room=kind.x - cell.x - 24, midleft=(cell.x + 14, cell.y + 22)
        )
        area = Rect(cell.x, cell.y + 44, cell.width, cell.height - 100)
        draw_diagram(
            sheet, area, play, against.lineup if against else None, (traces or {}).get(play.id, ())
        )
        foot = Rect(cell.x + 14, area.bottom + 7, cell.width - 28, 44)
        if caption := (captions or {}).get(play.id):
            style.write(sheet, caption, 15, room=foot.width, topleft=(foot.x, foot.y + 21))
            foot.height = 21
        style.write_block(sheet, play.description, 15, foot)
    return sheet
