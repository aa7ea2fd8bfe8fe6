"""Keys and gamepad buttons as commands, and the stick that they add up to."""

from contextlib import suppress
from enum import Enum
from typing import NamedTuple

import pygame
from pygame import Event
from pygame._sdl2 import controller

from rushsim.render.style import Point

DEAD_ZONE = 0.25
FLICK = 0.6  # a stick pushed this far counts as an arrow key in a menu
PAD = {
    "A": pygame.CONTROLLER_BUTTON_A,
    "B": pygame.CONTROLLER_BUTTON_B,
    "X": pygame.CONTROLLER_BUTTON_X,
    "Y": pygame.CONTROLLER_BUTTON_Y,
    "LB": pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    "RB": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "L3": pygame.CONTROLLER_BUTTON_LEFTSTICK,
    "R3": pygame.CONTROLLER_BUTTON_RIGHTSTICK,
    "Back": pygame.CONTROLLER_BUTTON_BACK,
    "Start": pygame.CONTROLLER_BUTTON_START,
    "Up": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "Down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "Left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "Right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
}


class Binding(NamedTuple):
    key_name: str
    pad_name: str
    keys: tuple[int, ...]


class Command(Enum):
    """One button may stand for several. The first that the screen offers is meant."""

    FIRST = Binding("1", "A", (pygame.K_1, pygame.K_KP1))
    SECOND = Binding("2", "B", (pygame.K_2, pygame.K_KP2))
    THIRD = Binding("3", "X", (pygame.K_3, pygame.K_KP3))
    FOURTH = Binding("4", "Y", (pygame.K_4, pygame.K_KP4))
    FIFTH = Binding("5", "RB", (pygame.K_5, pygame.K_KP5))
    THROW_AWAY = Binding("X", "LB", (pygame.K_x, pygame.K_k))
    JUKE = Binding("Z", "X", (pygame.K_z, pygame.K_j))
    DIVE = Binding("X", "B", (pygame.K_x, pygame.K_k))
    CHANGE = Binding("C", "Y", (pygame.K_c,))
    TIME_OUT = Binding("T", "Y", (pygame.K_t,))
    HURRY = Binding("H", "RB", (pygame.K_h,))
    REPLAY = Binding("R", "X", (pygame.K_r,))
    PREVIOUS = Binding("Q", "LB", (pygame.K_q, pygame.K_PAGEUP))
    NEXT = Binding("E", "RB", (pygame.K_e, pygame.K_PAGEDOWN))
    FINISH = Binding("F", "Y", (pygame.K_f, pygame.K_END))
    INSIGHT = Binding("I", "Back", (pygame.K_i,))
    STATISTICS = Binding("B", "R3", (pygame.K_b,))
    CONFIRM = Binding("Space", "A", (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER))
    PAUSE = Binding("Esc", "Start", (pygame.K_ESCAPE,))
    BACK = Binding("Esc", "B", (pygame.K_ESCAPE,))
    UP = Binding("Up", "Up", (pygame.K_UP, pygame.K_w))
    DOWN = Binding("Down", "Down", (pygame.K_DOWN, pygame.K_s))
    LEFT = Binding("Left", "Left", (pygame.K_LEFT, pygame.K_a))
    RIGHT = Binding("Right", "Right", (pygame.K_RIGHT, pygame.K_d))
    MUTE = Binding("M", "L3", (pygame.K_m,))
    FULL_SCREEN = Binding("F11", "", (pygame.K_F11,))


NUMBERED = (Command.FIRST, Command.SECOND, Command.THIRD, Command.FOURTH, Command.FIFTH)
ARROWS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
}


class InputState:
    """Follows the events, so that posted ones count as real ones do."""

    def __init__(self) -> None:
        self.on_pad = False  # whether the last input came from a gamepad
        self.pointer: Point | None = None  # while the left button is down
        self._held: dict[tuple[bool, int], list[Command]] = {}
        self._axes = dict.fromkeys(_AXES, 0.0)
        self._pads: list[controller.Controller] = []
        controller.init()

    @property
    def stick(self) -> Point:
        """Right and down, of length 1 at most."""
        way = pygame.Vector2(*self._axes.values())
        way *= way.length() > DEAD_ZONE
        for command in {command for held in self._held.values() for command in held}:
            way += ARROWS.get(command, (0, 0))
        way /= max(way.length(), 1)
        return way.x, way.y

    def name_of(self, command: Command) -> str:
        return str(command.value.pad_name if self.on_pad else command.value.key_name)

    def read(self, event: Event) -> list[Command]:
        """The commands that the event may mean."""
        if event.type in (pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN):
            return self._press(event)
        if event.type == pygame.KEYUP:
            self._held.pop((False, event.key), None)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._held.pop((True, event.button), None)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            before, now = self._axes[event.axis], event.value / 32767
            self._axes[event.axis] = now
            if abs(before) < FLICK <= abs(now):
                self.on_pad = True
                return [_AXES[event.axis][now > 0]]
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.pointer, self.on_pad = event.pos, False
        elif event.type == pygame.MOUSEMOTION and self.pointer:
            self.pointer = event.pos
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self.pointer = None
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):  # it may be gone again already
                self._pads.append(controller.Controller(event.device_index))
        elif event.type in (pygame.CONTROLLERDEVICEREMOVED, pygame.WINDOWFOCUSLOST):
            self._pads = [pad for pad in self._pads if pad.attached()]
            self._held, self._axes = {}, dict.fromkeys(_AXES, 0.0)
            self.on_pad, self.pointer = self.on_pad and bool(self._pads), None
        return []

    def _press(self, event: Event) -> list[Command]:
        self.on_pad = event.type != pygame.KEYDOWN
        if self.on_pad:
            code = event.button
            commands = [each for each in Command if PAD.get(each.value.pad_name) == code]
        elif event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            return []
        else:
            code = event.key
            commands = [each for each in Command if code in each.value.keys]
        is_repeat = (self.on_pad, code) in self._held
        self._held[self.on_pad, code] = commands
        return [each for each in commands if each in ARROWS or not is_repeat]
