"""Key and gamepad events as each player's commands, and the stick that they add up to."""

from contextlib import suppress

import pygame
from pygame import Event
from pygame._sdl2 import controller

from rushsim.render.style import Point
from rushsim.window.ui.keys import ARROWS, PAD, PAIR, Changes, Command, Keymap, key_name, keymap

DEAD_ZONE = 0.25
FLICK = 0.6  # a stick pushed this far counts as an arrow key
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
}
_PAD_EVENTS = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION


class Controls:
    """One player's keys and gamepad. It follows the events, so posted ones count as real ones."""

    def __init__(self, keys: Keymap) -> None:
        self.keys = keys
        self.on_pad = False  # whether his last input came from a gamepad
        self.pressed: list[Command] = []  # what the last event may mean
        self.is_repeat = False  # whether the last press was of a key that was already down
        self.pushes = 0  # how often he has begun to push in some direction
        self._held: dict[tuple[bool, int], list[Command]] = {}
        self._inherited: set[tuple[bool, int]] = set()  # held since an earlier screen
        self._axes = dict.fromkeys(_AXES, 0.0)
        # By axis, the ticks that pushes are still owed: each one's sign, and whether it is a first
        self._taps: tuple[list[tuple[int, bool]], ...] = [], []

    def is_held(self, command: Command) -> bool:
        return any(command in held for held in self._held.values())

    @property
    def stick(self) -> Point:
        """Right and down, of length 1 at most. A tap counts until `take_stick` has had it twice."""
        way = pygame.Vector2(*self._axes.values())
        way *= way.length() > DEAD_ZONE
        for command in filter(self.is_held, ARROWS):
            way += ARROWS[command]
        for axis, taps in enumerate(self._taps):
            if taps and taps[0][0] * way[axis] <= 0:
                way[axis] = taps[0][0]
        way /= max(way.length(), 1)
        return way.x, way.y

    def take_stick(self) -> Point:
        stick = self.stick
        for taps in filter(None, self._taps):
            del taps[0]
        return stick

    def settle(self) -> None:
        """From now on, keys that are down do not repeat and earlier taps do not count."""
        self._inherited = set(self._held)
        for taps in self._taps:
            taps.clear()

    def let_go(self) -> None:
        self._held, self._axes = {}, dict.fromkeys(_AXES, 0.0)
        self.settle()

    def name_of(self, command: Command) -> str:
        if self.on_pad:
            return str(command.value.pad_name)
        return "".join(map(key_name, self.keys[command][:1]))

    @property
    def stick_name(self) -> str:
        names = [self.name_of(command) for command in ARROWS]
        if names == [command.name.title() for command in ARROWS]:
            return "Stick" if self.on_pad else "Arrows"
        return ("" if max(map(len, names)) == 1 else " ").join(names)

    def follow(self, event: Event) -> None:
        self.pressed = []
        if event.type in (pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN):
            self._press(event)
        elif event.type in (pygame.KEYUP, pygame.CONTROLLERBUTTONUP):
            button = (False, event.key) if event.type == pygame.KEYUP else (True, event.button)
            self._held.pop(button, None)
            self._inherited.discard(button)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            before, now = self._axes[event.axis], event.value / 32767
            self._axes[event.axis] = now
            if abs(now) >= FLICK and (abs(before) < FLICK or before * now < 0):
                self.on_pad, self.pressed = True, [_AXES[event.axis][now > 0]]
                self._push()

    def _press(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            button = True, event.button
            commands = [each for each in Command if PAD.get(each.value.pad_name) == event.button]
        elif event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            return
        else:
            button = False, event.key
            commands = [each for each in Command if event.key in self.keys[each]]
        self.on_pad = button[0] if commands else self.on_pad
        self.is_repeat = button in self._held
        if not self.is_repeat:
            self._held[button] = self.pressed = commands
            self._push()
        elif button not in self._inherited:
            self.pressed = [each for each in commands if each in ARROWS]

    def _push(self) -> None:
        for command in ARROWS.keys() & self.pressed:
            x, y = ARROWS[command]
            taps = self._taps[abs(y)]
            taps[:] = [*[tap for tap in taps if tap[1]][-1:], (x + y, True), (x + y, False)]
            self.pushes += 1


class InputState(Controls):
    """All keys, gamepads and the mouse as one player's, and in `pair` as two players'."""

    def __init__(self, changes: Changes) -> None:
        super().__init__({})
        self.pair = Controls({}), Controls({})
        self.pointer: Point | None = None  # while the left button is down
        self._pads: list[controller.Controller] = []
        self._pad_ids: list[int] = []  # in the order in which they came
        self.use_keys(changes)
        controller.init()

    def use_keys(self, changes: Changes) -> None:
        self.keys = keymap("alone", changes)
        for player, layout in zip(self.pair, PAIR, strict=True):
            player.keys = keymap(layout, changes)

    def settle(self) -> None:
        super().settle()
        for player in self.pair:
            player.settle()

    def is_players_key(self, event: Event) -> bool:
        """Whether one of the pair has that key, so that it means nothing to them both."""
        return event.type == pygame.KEYDOWN and any(player.pressed for player in self.pair)

    def _add_pad(self, instance_id: int) -> None:
        if instance_id not in self._pad_ids:
            self._pad_ids.append(instance_id)

    def _owner(self, instance_id: int) -> Controls:
        """A lone gamepad is the second player's, which leaves the first the keyboard."""
        self._add_pad(instance_id)
        return self.pair[len(self._pad_ids) == 1 or self._pad_ids.index(instance_id) > 0]

    def read(self, event: Event) -> list[Command]:
        """The commands that the event may mean."""
        self.follow(event)
        for player in self.pair:
            player.pressed = []
            if event.type not in _PAD_EVENTS or self._owner(event.instance_id) is player:
                player.follow(event)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.pointer, self.on_pad = event.pos, False
            self.pushes += 1
        elif event.type == pygame.MOUSEMOTION and self.pointer:
            self.pointer = event.pos
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self.pointer = None
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):  # it may be gone again already
                self._pads.append(pad := controller.Controller(event.device_index))
                self._add_pad(pad.as_joystick().get_instance_id())
        elif event.type in (pygame.CONTROLLERDEVICEREMOVED, pygame.WINDOWFOCUSLOST):
            gone = getattr(event, "instance_id", None)
            self._pad_ids = [each for each in self._pad_ids if each != gone]
            self._pads, self.pointer = [pad for pad in self._pads if pad.attached()], None
            for player in (self, *self.pair):
                player.let_go()
                player.on_pad &= bool(self._pads)
        return self.pressed
