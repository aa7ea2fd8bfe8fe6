"""Who can be picked on the field: receivers by their keys, and anyone by a click."""

import pygame
from pygame import Rect, Surface

from rushsim.engine.model.codes import PlayType
from rushsim.engine.model.units import OFFENSE, SIDE
from rushsim.render import Renderer, style
from rushsim.render.motion import Moment
from rushsim.render.style import MINT, NIGHT, WHITE
from rushsim.window.game.controller import HumanController
from rushsim.window.ui.inputs import InputState
from rushsim.window.ui.screen import BAR

SNAP_TICKS = 3  # by which the passer has the ball


def draw_badges(
    surface: Surface,
    renderer: Renderer,
    moment: Moment,
    controller: HumanController,
    inputs: InputState,
) -> dict[int, Rect]:
    """Draw each receiver's key. Returns, by slot, where a click picks him or a defender."""
    u, scale, targets = style.unit_of(surface.size), renderer.camera.scale, {}
    for slot in range(SIDE) if controller.is_chasing else ():
        chest = renderer.pixel(
            moment.x[controller.first + slot], moment.y[controller.first + slot], 1.2
        )
        targets[slot] = Rect(chest, (0, 0)).inflate(1.6 * scale, 2.4 * scale)
    is_about_to = (
        controller.side == OFFENSE
        and controller.kind == PlayType.PASS
        and moment.tick <= SNAP_TICKS
    )
    if not is_about_to and not controller.is_passing:
        return targets
    # A tag is kept inside the clip, so a receiver out of the picture still shows his key.
    surface.set_clip((0, 62 * u, surface.width, surface.height - (62 + BAR) * u))
    for command, slot in controller.targets.items():
        color = MINT if slot in controller.open_receivers else NIGHT
        overhead = renderer.pixel(moment.x[slot], moment.y[slot], 3.4)
        chip = style.tag(surface, inputs.name_of(command), 17 * u, color, overhead)
        pygame.draw.rect(surface, WHITE, chip, max(round(1.5 * u), 1), round(6 * u))
        if moment.tick > 0:
            targets[slot] = chip.move(0, scale).inflate(scale, 3 * scale)
    surface.set_clip(None)
    return targets
