"""Players and the ball: a jointed figure, posed, turned and drawn as a sprite."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface, Vector3

from rushsim.render.style import NIGHT, WHITE, Color, Kit, Point, mix, oval, stamp, write

HEADINGS = 16
STRIDES = 8  # pictures in two steps
FALLS = 4  # pictures from upright to flat
LARGER = 1.2  # than life, so that numbers can be read
LEATHER: Color = (150, 78, 36)
SKIN: Color = (190, 138, 100)
MASK: Color = (214, 219, 228)
THIGH, SHIN, ARM = 0.42, 0.42, 0.3


class Posture(NamedTuple):
    """Angles are radians forward of straight down, for limbs, or of straight up, for the back."""

    lean: float = 0.08
    crouch: float = 0.15
    swing: float = 0.0  # of the legs, and of arms that have nothing else to do
    left: tuple[float, float] | None = None  # upper arm and forearm
    right: tuple[float, float] | None = None
    roll: float = 0.0


REACH, TUCK, RAISED = (1.35, 1.75), (0.1, 1.9), (2.8, 3.1)
POSTURES = {
    "stand": Posture(),
    "ready": Posture(0.45, 0.5, left=(0.3, 0.9), right=(0.3, 0.9)),
    "set": Posture(1.15, 0.95, left=(-0.2, 0.9), right=(0.25, 0.1)),
    "jog": Posture(0.2, 0.2, 0.5),
    "run": Posture(0.38, 0.2, 0.9),
    "backpedal": Posture(0.7, 0.75, 0.35, (0.1, 1.3), (0.1, 1.3)),
    "block": Posture(0.62, 0.45, 0.3, REACH, REACH),
    "carry": Posture(0.4, 0.2, 0.85, right=TUCK),
    "pocket": Posture(0.08, 0.25, 0.25, (0.4, 2.2), (0.1, 2.2)),
    "throw": Posture(-0.12, 0.25, 0.4, (1.4, 1.7), (-1.9, -3.2)),
    "reach": Posture(0.15, 0.2, 0.7, (2.1, 2.4), (2.1, 2.4)),
    "juke": Posture(0.35, 0.5, 0.6, (1.2, 1.4), TUCK, 0.5),
    "stiff-arm": Posture(0.3, 0.25, 0.85, (1.6, 1.65), TUCK, -0.2),
    "swat": Posture(0.0, 0.05, 0.5, (0.6, 1.2), (2.9, 2.9)),
    "lunge": Posture(0.95, 0.45, 0.8, REACH, REACH),
    "stumble": Posture(0.95, 0.35, 0.6, (1.0, 0.6), (-0.9, -0.5)),
    "dive": Posture(0.1, 0.1, 0.0, RAISED, RAISED),
    "tackle": Posture(0.4, 0.3, 0.0, (1.7, 2.2), (1.7, 2.2)),
    "down": Posture(0.25, 0.35, 0.0, (1.2, 2.2), TUCK),
    "cheer": Posture(-0.05, 0.1, 0.0, RAISED, RAISED),
}


class Sprite(NamedTuple):
    """An image, and places as offsets from the ground under him."""

    image: Surface
    corner: Point
    chest: Point
    hand: Point


class _Limb(NamedTuple):
    start: Vector3  # x is forward, y to his right and z up
    end: Vector3
    radius: float
    color: Color


def _hang(joint: Vector3, angle: float, length: float) -> Vector3:
    return joint + Vector3(math.sin(angle), 0, -math.cos(angle)) * length


def _body(kit: Kit, posture: Posture, phase: float) -> tuple[list[_Limb], Vector3, Vector3]:
    """His limbs with the hips at the origin, his chest and his right hand."""
    spine = Vector3(math.sin(posture.lean), 0, math.cos(posture.lean))
    limbs, hand = [], Vector3()
    for side, held in ((-1, posture.left), (1, posture.right)):
        beat, out = phase + (side > 0) * math.pi, Vector3(0, side, 0)
        thigh = (
            posture.crouch + posture.swing * math.sin(beat) + (0 if posture.swing else side * 0.16)
        )
        bend = 1.7 * posture.crouch + posture.swing * (0.85 + 0.85 * math.cos(beat + 0.4))
        knee = _hang(out * 0.17, thigh, THIGH)
        ankle = _hang(knee, thigh - bend, SHIN)
        upper = -1.1 * posture.swing * math.sin(beat)
        upper, fore = held or (upper, upper + 0.4 + 1.3 * posture.swing)
        shoulder = spine * 0.56 + out * 0.31
        elbow = _hang(shoulder + out * (0.2 if held == RAISED else 0.07), upper, ARM)
        hand = _hang(elbow - out * 0.08, fore, ARM)
        limbs += [
            _Limb(out * 0.13, knee, 0.14, kit.pants),
            _Limb(knee, ankle, 0.09, mix(kit.jersey, kit.trim, 0.15)),
            _Limb(ankle, _hang(ankle, thigh - bend + 1.5, 0.14), 0.085, (28, 30, 36)),
            _Limb(shoulder, shoulder.lerp(elbow, 0.3), 0.16, mix(kit.jersey, NIGHT, 0.12)),
            _Limb(shoulder.lerp(elbow, 0.6), elbow, 0.085, SKIN),
            _Limb(elbow, hand, 0.08, SKIN),
        ]
    head = spine * 0.7 + Vector3(0.04, 0, 0.22)

    def on_helmet(color: Color, radius: float, *joints: tuple[float, float, float]) -> list[_Limb]:
        return [_Limb(head + a, head + b, radius, color) for a, b in pairwise(joints)]

    limbs += [
        _Limb(spine * 0.2, spine * 0.46, 0.285, kit.jersey),
        _Limb(head, head, 0.235, kit.helmet),
        *on_helmet(
            kit.trim, 0.04, (-0.17, 0, 0.11), (-0.06, 0, 0.195), (0.07, 0, 0.19), (0.17, 0, 0.11)
        ),
        *on_helmet(mix(SKIN, NIGHT, 0.55), 0.1, (0.14, -0.05, -0.05), (0.14, 0.05, -0.05)),
    ]
    for z in (-0.08, -0.17):
        limbs += on_helmet(
            MASK, 0.022, (0.1, -0.2, z), (0.26, -0.09, z), (0.26, 0.09, z), (0.1, 0.2, z)
        )
    return limbs, spine * 0.32, hand


def _capsule(image: Surface, color: Color, start: Point, end: Point, radius: float) -> None:
    pygame.draw.circle(image, color, start, radius)
    if way := pygame.Vector2(end) - start:
        side = way.normalize().rotate(90) * radius
        pygame.draw.circle(image, color, end, radius)
        pygame.draw.polygon(image, color, [start + side, end + side, end - side, start - side])


@lru_cache(maxsize=800)
def figure(kit: Kit, pose: str, heading: int, stride: int, fall: int, scale: int) -> Sprite:
    """`heading` counts clockwise from screen right, and `scale` is pixels a yard."""
    posture = POSTURES[pose]
    limbs, chest, hand = _body(kit, posture, math.tau * stride / STRIDES)
    pitch, turn, fine = 1.4 * fall / FALLS, math.tau * heading / HEADINGS, 2
    pixels = scale * LARGER * fine

    def posed(joint: Vector3) -> Vector3:
        return joint.rotate_x_rad(posture.roll).rotate_y_rad(pitch).rotate_z_rad(turn)

    limbs = [limb._replace(start=posed(limb.start), end=posed(limb.end)) for limb in limbs]
    lift = max(limb.radius - limb.end.z for limb in limbs) + 0.25 * (
        pose == "dive" and fall < FALLS
    )

    def flat(joint: Vector3) -> Point:
        return joint.x * pixels, (0.5 * joint.y - 0.92 * (joint.z + lift)) * pixels

    ends = [flat(joint) for limb in limbs for joint in limb[:2]]
    pad, (xs, ys) = 0.36 * pixels, zip(*ends, strict=True)
    left, top = min(xs) - pad, min(ys) - pad
    size = math.ceil((max(xs) + pad - left) / fine), math.ceil((max(ys) + pad - top) / fine)
    image = Surface((size[0] * fine, size[1] * fine), pygame.SRCALPHA)
    nearness = Vector3(0, 0.85, 0.5)
    order = sorted(range(len(limbs)), key=lambda k: (limbs[k].start + limbs[k].end) * nearness)
    ends = [(x - left, y - top) for x, y in ends]
    for k in order:
        _capsule(image, NIGHT, ends[2 * k], ends[2 * k + 1], (limbs[k].radius + 0.035) * pixels)
    for k in order:
        radius, color = limbs[k].radius * pixels, limbs[k].color
        if limbs[k].radius < 0.2:
            _capsule(image, color, ends[2 * k], ends[2 * k + 1], radius)
            continue
        _capsule(image, mix(color, NIGHT, 0.3), ends[2 * k], ends[2 * k + 1], radius)
        start, end = ((x - 0.1 * radius, y - 0.12 * radius) for x, y in ends[2 * k : 2 * k + 2])
        _capsule(image, mix(color, WHITE, 0.06), start, end, 0.84 * radius)
    chest_at, hand_at = ((x / fine, y / fine) for x, y in (flat(posed(chest)), flat(posed(hand))))
    return Sprite(
        pygame.transform.smoothscale(image, size), (left / fine, top / fine), chest_at, hand_at
    )


def draw_portrait(
    surface: Surface, kit: Kit, pose: str, heading: int, shirt: int, feet: Point, scale: float
) -> None:
    """One large player, for a menu."""
    (x, y), sprite = feet, figure(kit, pose, heading, 2, 0, round(scale))
    stamp(
        surface, oval(round(1.45 * scale), round(0.35 * scale), NIGHT, 110), (x, y - 0.04 * scale)
    )
    surface.blit(sprite.image, (x + sprite.corner[0], y + sprite.corner[1]))
    chest = x + sprite.chest[0], y + sprite.chest[1] - 0.1 * scale
    write(surface, str(shirt), 0.42 * scale, kit.numbers, center=chest)


@lru_cache(maxsize=256)
def resized(sprite: Sprite, share: float) -> Sprite:
    """Far cheaper than a new `figure`, so the camera can zoom."""
    corner, chest, hand = ((x * share, y * share) for x, y in sprite[1:])
    return Sprite(pygame.transform.smoothscale_by(sprite.image, share), corner, chest, hand)


@lru_cache(maxsize=256)
def football(length: int, degrees: int) -> Surface:
    fine = 4 * length
    image = Surface((fine, fine), pygame.SRCALPHA)
    steps = [k / 8 - 1 for k in range(17)]
    for color, size in ((NIGHT, 0.49), (LEATHER, 0.43)):
        arc = [(x * size, (1 - x * x) * (size - 0.19)) for x in steps]
        outline = [
            (fine * (0.5 + side * x), fine * (0.5 + side * y)) for side in (1, -1) for x, y in arc
        ]
        pygame.draw.polygon(image, color, outline)
    image.fill(WHITE, (fine * 0.37, fine * 0.4, fine * 0.26, fine * 0.07))
    for x in (0.24, 0.71):
        image.fill(WHITE, (fine * x, fine * 0.36, fine * 0.05, fine * 0.28))
    return pygame.transform.smoothscale_by(pygame.transform.rotate(image, degrees), 0.25)
