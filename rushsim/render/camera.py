"""A camera high on the sideline, which slides along the field and follows the ball.

It works in *stadium* coordinates: x from the left goal line and y toward the near sideline.
"""

import math

from rushsim.render.style import Point

DISTANCE = 180.0  # yards from the middle of the field; nearer would be stronger perspective
TILT = 0.55  # how much a yard across the field is foreshortened
UPRIGHT = 0.9  # and a yard of height
LOFTY = 7.0  # heights above this are squeezed, so that a punt and its shadow share the picture
APRON = 37.0  # yards from the middle to the stadium's wall
LEFTMOST, RIGHTMOST = 7.0, 93.0
STANDS = 7.0  # the height of the far stand that can come into view
FOLLOW_SECONDS = 0.35


class Camera:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.scale = max(min(size[0] / 54, size[1] / 30.4), size[0] / 90)  # pixels a yard
        self.x = 50.0
        self.top = 0.0  # the row at the top of the picture
        self.follow(50, 0, math.inf)

    def scale_at(self, y: float) -> float:
        return self.scale / (1 - min(y, DISTANCE / 2) / DISTANCE)

    def row_of(self, y: float) -> float:
        """Pixels below the middle of the field."""
        return TILT * y * self.scale_at(y)

    def y_of(self, row: float) -> float:
        return row / max(self.scale * TILT + row / DISTANCE, 1e-3)

    def project(self, x: float, y: float, z: float = 0.0) -> Point:
        scale, z = self.scale_at(y), min(z, LOFTY + 0.4 * (z - LOFTY))
        return (
            self.size[0] / 2 + (x - self.x) * scale,
            (TILT * y - UPRIGHT * z) * scale - round(self.top),
        )

    def ground_at(self, pixel: Point) -> Point:
        y = self.y_of(pixel[1] + self.top)
        return self.x + (pixel[0] - self.size[0] / 2) / self.scale_at(y), y

    def follow(self, x: float, y: float, seconds: float) -> None:
        """Ease toward a point for that long. Infinity is a cut."""
        height = self.size[1]
        highest = self.row_of(-APRON) - STANDS * self.scale
        top = min(max(self.row_of(y) - 0.47 * height, highest), self.row_of(APRON) - height)
        share = 1 - math.exp(-seconds / FOLLOW_SECONDS)
        self.x += (min(max(x, LEFTMOST), RIGHTMOST) - self.x) * share
        self.top += (top - self.top) * share
