"""The commands, and the keys and gamepad buttons that give them."""

from collections.abc import Mapping
from enum import Enum
from typing import Literal, NamedTuple

import pygame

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
    """The keys are SDL's names: for one player, and for the first and second of two."""

    title: str  # on the options screen, which leaves out a command with none
    pad_name: str
    alone: tuple[str, ...]
    first: tuple[str, ...] = ()
    second: tuple[str, ...] = ()


def _receiver(number: int, pad_name: str) -> Binding:
    digit, keypad, later = str(number), f"Keypad {number}", str((number + 5) % 10)
    return Binding(f"Receiver {number}", pad_name, (digit, keypad), (digit,), (later, keypad))


class Command(Enum):
    """One button may stand for several. The first that the screen offers is meant."""

    FIRST = _receiver(1, "A")
    SECOND = _receiver(2, "B")
    THIRD = _receiver(3, "X")
    FOURTH = _receiver(4, "Y")
    FIFTH = _receiver(5, "RB")
    THROW_AWAY = Binding("", "LB", ())  # it has the keys of DIVE
    JUKE = Binding("Juke, tackle, swat", "X", ("Z", "J"), ("Z",), ("J",))
    DIVE = Binding("Dive, throw away", "B", ("X", "K"), ("X",), ("K",))
    CHANGE = Binding("Stiff-arm, audible", "Y", ("C", "L"), ("C",), ("L",))
    TIME_OUT = Binding("Time-out", "Y", ("T",), ("T",), ("P",))
    HURRY = Binding("Hurry up", "RB", ("H",), ("G",), ("H",))
    REPLAY = Binding("Replay", "X", ("R",))
    PREVIOUS = Binding("Previous page", "LB", ("Q", "PageUp"), ("Q",), ("U",))
    NEXT = Binding("Next page", "RB", ("E", "PageDown"), ("E",), ("O",))
    FINISH = Binding("Skip to the end", "Y", ("F", "End"))
    INSIGHT = Binding("AI overlay", "Back", ("I",))
    STATISTICS = Binding("Box score", "R3", ("B",))
    CONFIRM = Binding(
        "Select, snap",
        "A",
        ("Space", "Return", "Keypad Enter"),
        ("Space",),
        ("Return", "Keypad Enter"),
    )
    PAUSE = Binding("", "Start", ("Escape",))
    BACK = Binding("", "B", ("Escape",))
    UP = Binding("Up", "Up", ("Up", "W"), ("W",), ("Up",))
    DOWN = Binding("Down", "Down", ("Down", "S"), ("S",), ("Down",))
    LEFT = Binding("Left", "Left", ("Left", "A"), ("A",), ("Left",))
    RIGHT = Binding("Right", "Right", ("Right", "D"), ("D",), ("Right",))
    MUTE = Binding("Mute", "L3", ("M",))
    FULL_SCREEN = Binding("", "", ("F11",))


NUMBERED = (Command.FIRST, Command.SECOND, Command.THIRD, Command.FOURTH, Command.FIFTH)
ARROWS = {Command.UP: (0, -1), Command.LEFT: (-1, 0), Command.DOWN: (0, 1), Command.RIGHT: (1, 0)}
FIXED_KEYS = pygame.K_ESCAPE, pygame.K_F11

Layout = Literal["alone", "first", "second"]
Changes = dict[Layout, dict[str, int]]  # the user's own keys, by the command's name in lower case
Keymap = Mapping[Command, tuple[int, ...]]  # the first key is the one that is shown
PAIR: tuple[Layout, Layout] = "first", "second"


def _sharing(layout: Layout) -> tuple[Layout, ...]:
    """The layouts that are on the keyboard together."""
    return PAIR if layout in PAIR else (layout,)


def keymap(layout: Layout, changes: Changes) -> Keymap:
    """A command keeps its usual keys too, but for those that the user has given to another."""
    taken = {key for each in _sharing(layout) for key in changes.get(each, {}).values()}
    keys: dict[Command, tuple[int, ...]] = {}
    for command in Command:
        usual = map(pygame.key.key_code, getattr(command.value, layout))
        own = changes.get(layout, {}).get(command.name.lower())
        keys[command] = (*filter(None, [own]), *(key for key in usual if key not in taken))
    return keys | {Command.THROW_AWAY: keys[Command.DIVE]}


def rebind(changes: Changes, layout: Layout, command: Command, key: int) -> None:
    """A command that had the key gets this one's old key, so none is left without."""
    maps = {each: keymap(each, changes) for each in _sharing(layout)}
    for each, keys in maps.items():
        for other in Command:
            if other.value.title and keys[other][:1] == (key,):
                changes.setdefault(each, {})[other.name.lower()] = maps[layout][command][0]
    changes.setdefault(layout, {})[command.name.lower()] = key


def key_name(key: int) -> str:
    name = pygame.key.name(key, use_compat=False)
    return {"Return": "Enter", "Escape": "Esc"}.get(name, name)
