"""Who can be picked on the field: receivers by their keys, and anyone by a click."""

import pygame
from pygame import Rect, Surface

from rushsim.engine.model.units import SIDE
from rushsim.render import Renderer, style
from rushsim.render.hud import HEAD
from rushsim.render.motion import Moment
from rushsim.render.style import GOLD, MINT, NIGHT, WHITE
from rushsim.window.game.controller import HumanController, Pass
from rushsim.window.ui.screen import BAR

SLACK = 24  # layout units by which a click may miss a moving man


def draw_badges(
    surface: Surface, renderer: Renderer, moment: Moment, controller: HumanController
) -> dict[int, Rect]:
    """Draw each receiver's key. Returns, by slot, where a click picks him or a defender."""
    u, players = style.unit_of(surface.size), renderer.placer.players
    if controller.is_chasing:
        return {slot: players[controller.first + slot] for slot in range(SIDE)}
    if not controller.shows_receivers:
        return {}
    # A receiver who is out of the picture still shows his key, at its edge.
    picture = Rect(0, HEAD * u, surface.width, surface.height - (HEAD + BAR) * u)
    targets, lit = {}, controller.open_receivers if controller.is_passing else ()
    for command, slot in controller.targets.items():
        key, man = controller.controls.name_of(command), players[slot]
        chip, near = style.tag_rect(key, 17 * u, (0, 0)), man.inflate(6 * u, 4 * u)
        ahead, behind = chip.move_to(midleft=near.midright), chip.move_to(midright=near.midleft)
        choices = [chip.move_to(midbottom=near.midtop), *(behind, ahead)[:: renderer.hand]]
        choices += [chip.move_to(midtop=near.midbottom)]
        choices += [
            each.move(each.centerx - man.centerx, each.centery - man.centery) for each in choices
        ]
        chip = renderer.placer.place(("key", slot), [each.clamp(picture) for each in choices])
        is_aimed = controller.aimed is not None and controller.aimed.slot == slot
        color = GOLD if is_aimed else MINT if slot in lit else NIGHT
        if not chip.colliderect(near.inflate(4 * u, 4 * u)):
            _draw_leader(surface, chip, man, u)
        style.tag(surface, key, 17 * u, color, chip.center)
        pygame.draw.rect(surface, WHITE, chip, max(round(1.5 * u), 1), round(6 * u))
        if moment.tick > 0:
            targets[slot] = chip.union(man).clip(picture).inflate(SLACK * u, SLACK * u)
    if controller.aimed:
        _draw_aim(surface, renderer, moment, controller.aimed, u)
    return targets


def _draw_leader(surface: Surface, chip: Rect, man: Rect, u: float) -> None:
    """A line from a key that has had to move away, toward its man."""
    inside = man.clipline(chip.center, man.center)
    style.stroke(surface, WHITE, [chip.center, inside[0] if inside else man.center], 1.5 * u)


def _draw_aim(surface: Surface, renderer: Renderer, moment: Moment, aimed: Pass, u: float) -> None:
    """The throw's arc, which rises with its loft, to the receiver and his lead."""
    x, y, _ = moment.ball
    to_x, to_y = moment.x[aimed.slot] + aimed.lead[0], moment.y[aimed.slot] + aimed.lead[1]
    height = 1.0 + 5.0 * aimed.loft
    for share in (k / 16 for k in range(1, 16)):
        z = 1.8 * (1 - share) + 4 * height * share * (1 - share)
        dot = renderer.pixel(x + (to_x - x) * share, y + (to_y - y) * share, z)
        pygame.draw.aacircle(surface, WHITE, dot, 2.5 * u)
    renderer.ring(surface, to_x, to_y, 0.8, GOLD)
