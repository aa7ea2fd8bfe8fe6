"""The few sounds, made from sine waves and noise at start-up."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

RATE = 22050
Wave = Any  # an array of samples, or of their times


def _noise(time: Wave, low: float, high: float) -> Wave:
    """Hiss between two pitches, with a peak of 1."""
    spectrum = np.fft.rfft(np.random.default_rng(0).normal(size=len(time)))
    pitches = np.fft.rfftfreq(len(time), 1 / RATE)
    wave = np.fft.irfft(spectrum * (pitches > low) / (1 + (pitches / high) ** 4), len(time))
    return wave / np.abs(wave).max()


def _tone(time: Wave, pitch: float, decay: float) -> Wave:
    return np.sin(2 * np.pi * pitch * time) * np.exp(-time / decay)


def _whistle(time: Wave) -> Wave:
    trill = np.sin(2 * np.pi * 34 * time)  # the pea
    return 0.11 * np.sin(2 * np.pi * 2750 * time + 3 * trill) * (0.8 + 0.2 * trill)


def _crowd(time: Wave, low: float, high: float) -> Wave:
    return _noise(time, low, high) * np.sin(np.pi * np.sqrt(time / time[-1])) ** 2


def _fanfare(time: Wave) -> Wave:
    """Four rising notes, of which the last is held."""
    note = np.minimum(time // 0.13, 3).astype(int)
    age, pitch = time - 0.13 * note, np.array([392, 523.3, 659.3, 784])[note]
    brass = sum(np.sin(2 * np.pi * k * pitch * age) / k for k in (1, 2, 3, 4))
    return 0.1 * brass * np.minimum(age / 0.01, 1) * np.exp(-age / np.where(note < 3, 0.06, 0.4))


RECIPES: dict[str, tuple[float, Callable[[Wave], Wave]]] = {  # seconds, and the wave
    "tick": (0.05, lambda t: 0.1 * _tone(t, 900, 0.012)),
    "select": (0.14, lambda t: 0.1 * (_tone(t, 660, 0.04) + _tone(t, 990, 0.04))),
    "snap": (0.12, lambda t: 0.3 * _noise(t, 200, 900) * np.exp(-t / 0.03)),
    "throw": (0.25, lambda t: 0.15 * _crowd(t, 700, 2500)),
    "catch": (
        0.12,
        lambda t: 0.3 * (_tone(t, 210, 0.025) + _noise(t, 500, 2500) * np.exp(-t / 0.01)),
    ),
    "kick": (0.25, lambda t: 0.6 * _tone(t, 105, 0.05)),
    "hit": (0.3, lambda t: 0.35 * (_tone(t, 70, 0.06) + _noise(t, 100, 1400) * np.exp(-t / 0.035))),
    "whistle": (0.4, _whistle),
    "cheer": (2.6, lambda t: 0.5 * _crowd(t, 350, 1500)),
    "fanfare": (1.6, _fanfare),
    "groan": (1.5, lambda t: 0.35 * _crowd(t, 130, 420)),
}


def synthesize(name: str) -> NDArray[np.int16]:
    seconds, recipe = RECIPES[name]
    time = np.arange(round(seconds * RATE)) / RATE
    fade = np.clip(np.minimum(time, seconds - time) / 0.004, 0, 1)  # or it would click
    return np.asarray(recipe(time) * fade * 32767).astype(np.int16)


class Sounds:
    """Silent when muted, or when there is no audio device."""

    def __init__(self) -> None:
        self.is_muted = False
        try:
            pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
            self._sounds = {
                name: pygame.mixer.Sound(buffer=synthesize(name).tobytes()) for name in RECIPES
            }
        except pygame.error:
            self._sounds = {}

    def play(self, name: str) -> None:
        if self._sounds and not self.is_muted:
            self._sounds[name].play()

    def set_volume(self, share: float) -> None:
        for sound in self._sounds.values():
            sound.set_volume(share**2)  # so that equal steps sound equal

    def toggle(self) -> None:
        self.is_muted = not self.is_muted
        for sound in self._sounds.values():
            sound.stop()
