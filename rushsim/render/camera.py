"""A camera high on the sideline, which follows the play and comes in as close as it can.

It works in *stadium* coordinates: x from the left goal line and y toward the near sideline.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from rushsim.render.style import Point, unit_of

DISTANCE = 180.0  # yards from the middle of the field; nearer would be stronger perspective
# A zoom of 0 shows a spread formation whole, and one of 1 the gaps in the line.
WIDEST = -0.3
ZOOMS = [step / 50 for step in range(round(50 * WIDEST), 51)]
MAGNIFIED = 1.8  # at a zoom of 1
LOW_TILT, HIGH_TILT = 0.55, 0.86  # a yard across the field, at 0 and at 1: it rises as it nears
UPRIGHT = 0.9  # how much a yard of height is foreshortened
LOFTY = 7.0  # heights above this are squeezed, so that a punt and its shadow share the picture
APRON = 37.0  # yards from the middle to the stadium's wall
LEFTMOST, RIGHTMOST = -16.0, 116.0  # beyond these there is only bare grass
STANDS = 7.0  # the height of the far stand that can come into view
FOLLOW_SECONDS, ZOOM_SECONDS = 0.3, 0.4
ABOVE, BELOW, BESIDE = 68, 62, 50  # layout units kept for the scoreboard, the bars and the edges
HEADROOM = 2.2  # yards


def _between(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


class Camera:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.wide_scale = max(min(size[0] / 54, size[1] / 30.4), size[0] / 90)
        self._set_zoom(0)
        self.x, self.y = 50.0, 0.0  # the point in the middle of the picture

    def _set_zoom(self, zoom: float) -> None:
        self.zoom = zoom
        self.scale: float = self.wide_scale * MAGNIFIED**zoom  # pixels a yard
        self.tilt = LOW_TILT + (HIGH_TILT - LOW_TILT) * max(zoom, 0)

    @property
    def top(self) -> int:
        """The row at the top of the picture."""
        return round(self.row_of(self.y) - self.size[1] / 2)

    def scale_at(self, y: float) -> float:
        return self.scale / (1 - min(y, DISTANCE / 2) / DISTANCE)

    def row_of(self, y: float) -> float:
        """Pixels below the middle of the field."""
        return self.tilt * y * self.scale_at(y)

    def y_of(self, row: Any) -> Any:
        """Of a row, or an array of them."""
        return row / (self.scale * self.tilt + row / DISTANCE)

    def project(self, x: float, y: float, z: float = 0.0) -> Point:
        scale, z = self.scale_at(y), min(z, LOFTY + 0.4 * (z - LOFTY))
        return (
            self.size[0] / 2 + (x - self.x) * scale,
            (self.tilt * y - UPRIGHT * z) * scale - self.top,
        )

    def ground_at(self, pixel: Point) -> Point:
        y = self.y_of(max(pixel[1] + self.top, self.row_of(-2 * APRON)))
        return self.x + (pixel[0] - self.size[0] / 2) / self.scale_at(y), y

    def behind(self, x: float, y: float, z: float) -> Point:
        """The point of the ground that one at that height hides."""
        return self.ground_at(self.project(x, y, z))

    def _range(self, points: Sequence[Point]) -> tuple[Point, Point]:
        """The least and most `x`, and row of `y`, from which men at those points are all seen."""
        u, (width, height) = unit_of(self.size), self.size
        reaches = [(x, (width / 2 - BESIDE * u) / self.scale_at(y)) for x, y in points]
        rows = [self.row_of(y) for _, y in points]
        above = height / 2 - ABOVE * u - UPRIGHT * HEADROOM * self.scale
        return (
            (max(x - reach for x, reach in reaches), min(x + reach for x, reach in reaches)),
            (max(rows) - height / 2 + BELOW * u, min(rows) + above),
        )

    def _zoom_for(self, points: Sequence[Point], closest: float) -> float:
        def is_too_close(zoom: float) -> bool:
            self._set_zoom(zoom)
            return zoom > closest or any(low > high for low, high in self._range(points))

        now = self.zoom
        found = ZOOMS[max(bisect_left(ZOOMS, True, key=is_too_close) - 1, 0)]
        self._set_zoom(now)
        return found

    def _showing(self, aim: Point, points: Sequence[Point]) -> Point:
        """The middle that is nearest to `aim` and shows the points, or else is between them."""
        x, row = (
            _between(value, low, high) if low <= high else (low + high) / 2
            for value, (low, high) in zip(
                (aim[0], self.row_of(aim[1])), self._range(points), strict=True
            )
        )
        return x, self.y_of(row)

    def follow(
        self,
        aim: Point,
        seconds: float,
        wanted: Sequence[Point] = (),
        kept: Sequence[Point] = (),
        closest: float = 0.0,
    ) -> None:
        """Ease toward `aim` for that long, as close as shows the `wanted` points too.

        The `kept` points never leave the picture, and the last of them comes first. Infinity is
        a cut.
        """
        points = [*wanted, *kept] or [aim]
        zoom = self._zoom_for(points, closest)
        self._set_zoom(zoom + (self.zoom - zoom) * math.exp(-seconds / ZOOM_SECONDS))
        (x, y), share = self._showing(aim, points), 1 - math.exp(-seconds / FOLLOW_SECONDS)
        middle = self.x + (x - self.x) * share, self.y + (y - self.y) * share
        reach, half = self.size[0] / 2 / self.scale, self.size[1] / 2
        nearest = self.y_of(self.row_of(APRON) - half)
        middle = _between(middle[0], LEFTMOST + reach, RIGHTMOST - reach), min(middle[1], nearest)
        for point in kept:
            middle = self._showing(middle, [point])
        farthest = self.y_of(self.row_of(-APRON) - STANDS * self.scale + half)
        self.x, self.y = middle[0], max(middle[1], farthest)
